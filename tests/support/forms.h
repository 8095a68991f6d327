// A clean XML file, written again as editors save it and as people type and paste it.
#pragma once

#include "core/base/text.h"

typedef enum Form {
    FORM_CLEAN,
    FORM_BYTE_ORDER_MARK,
    FORM_CRLF,
    FORM_CR,
    FORM_UTF16_LITTLE,
    FORM_UTF16_BIG,
    FORM_UTF16_UNMARKED,
    FORM_WINDOWS_1252,
    FORM_FIRST_OF_XML, // those before it suit any text
    FORM_WRONG_DECLARATION = FORM_FIRST_OF_XML,
    FORM_BLANK_LINES_FIRST,
    FORM_UPPER_CASE_NAMES,
    FORM_UPPER_CASE_END_TAGS,
    FORM_CURLY_QUOTES,
    FORM_NO_BREAK_SPACES,
    FORM_PADDED_NUMBERS,
    FORM_DECIMAL_COMMAS,
    FORM_PASTED_SIGNS,
    FORM_COUNT,
} Form;

// Appends the bytes. `clean` is UTF-8 with LF, double quotes and no declaration.
void form_apply(size_t form, const char *clean, Text *bytes);
