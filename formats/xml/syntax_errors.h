// libxml2's errors, in words and at places that help to mend the file.
#pragma once

#include "formats/xml/document.h"

#include <libxml/xmlerror.h>

typedef struct SyntaxError {
    const xmlError *error;
    size_t offset; // where the parser stood
    size_t open;   // the innermost element that had not ended, or NOT_FOUND
} SyntaxError;

void xml_report_syntax_error(const XmlDocument *document, SyntaxError found,
                             Diagnostics *diagnostics);
