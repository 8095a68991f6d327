#include "core/base/typed.h"

#include "core/base/memory.h"
#include "core/base/text.h"

static const char *const SPACES[] = {"\u00A0", "\u202F", "\u2007", "\u2009",
                                     "\u200B", "\uFEFF", NULL};
static const char *const MINUSES[] = {"\u2212", "\u2010", "\u2011", "\u2012",
                                      "\u2013", "\u2014", NULL};
static const char *const DEGREES[] = {"\u00B0", "\u00BA", "\u02DA", NULL};
static const char *const DOUBLE_QUOTES[] = {"\u201C", "\u201D", "\u201E", "\u00AB", "\u00BB", NULL};
static const char *const SINGLE_QUOTES[] = {"\u2018", "\u2019", "\u201A", NULL};

static size_t length_among(const char *text, const char *const *spellings) {
    for (; (unsigned char)text[0] >= 0x80 && *spellings != NULL; spellings++) {
        if (string_starts_with(text, *spellings)) {
            return strlen(*spellings);
        }
    }
    return 0;
}

size_t typed_blank(const char *text) {
    const bool is_plain = *text == ' ' || *text == '\t' || *text == '\r' || *text == '\n';
    return is_plain ? 1 : length_among(text, SPACES);
}

size_t typed_blanks(const char *text) {
    size_t at = 0;
    for (size_t step = 1; step > 0; at += step) {
        step = typed_blank(text + at);
    }
    return at;
}

size_t typed_quote(const char *text, char *plain) {
    const size_t length = *text == '"' ? 1 : length_among(text, DOUBLE_QUOTES);
    *plain = length > 0 ? '"' : '\'';
    return length > 0 ? length : (*text == '\'' ? 1 : length_among(text, SINGLE_QUOTES));
}

char *typed_trimmed(const char *text) {
    text += typed_blanks(text);
    size_t end = 0;
    for (size_t at = 0; text[at] != '\0'; at += typed_blanks(text + at)) {
        end = ++at;
    }
    return string_copy_bytes(text, end);
}

char *typed_unquoted(const char *text) {
    char *trimmed = typed_trimmed(text);
    char opening = 0;
    const size_t start = typed_quote(trimmed, &opening);
    for (size_t at = start; start > 0 && trimmed[at] != '\0'; at++) {
        char closing = 0;
        const size_t length = typed_quote(trimmed + at, &closing);
        if (length > 0 && closing == opening && trimmed[at + length] == '\0') {
            trimmed[at] = '\0';
            char *inside = typed_trimmed(trimmed + start);
            free(trimmed);
            return inside;
        }
    }
    return trimmed;
}

char *typed_plain(const char *text) {
    char *bare = typed_unquoted(text);
    Text plain = {0};
    for (const char *at = bare; *at != '\0';) {
        const size_t blank = typed_blank(at);
        const size_t minus = length_among(at, MINUSES);
        const size_t degree = length_among(at, DEGREES);
        if (blank + minus + degree == 0) {
            text_append_char(&plain, *at++);
        } else {
            text_append(&plain, blank > 0 ? " " : (minus > 0 ? "-" : "deg"));
            at += blank + minus + degree;
        }
    }
    free(bare);
    return text_release(&plain);
}

// Returns the bytes that the next step takes from `text`, and sets what it gives: NUL for nothing.
static size_t step_in_form(const char *text, TextForm form, char *given) {
    const size_t minus = length_among(text, MINUSES);
    const size_t blank = form == TEXT_SYMBOLS ? typed_blank(text) : length_among(text, SPACES);
    if (form < TEXT_CODE || minus + blank == 0) {
        *given = *text;
        return 1;
    }
    *given = (char)(minus > 0 ? '-' : (form == TEXT_CODE ? ' ' : '\0'));
    return minus + blank;
}

char *typed_in_form(const char *text, TextForm form) {
    char *result = form == TEXT_TRIMMED ? typed_trimmed(text) : string_copy(text);
    char *out = result;
    for (const char *at = result; *at != '\0'; out += *out != '\0') {
        char given = 0;
        at += step_in_form(at, form, &given);
        *out = given;
    }
    *out = '\0';
    return result;
}

size_t typed_offset(const char *text, TextForm form, size_t offset) {
    size_t at = form == TEXT_TRIMMED ? typed_blanks(text) : 0;
    while (text[at] != '\0') {
        char given = 0;
        const size_t length = step_in_form(text + at, form, &given);
        if (given != '\0' && offset-- == 0) {
            break;
        }
        at += length;
    }
    return at;
}

char *typed_respelt(const char *text, TextForm form, const char *wanted) {
    char *meant = typed_in_form(text, form);
    size_t start = 0;
    size_t old_end = strlen(meant);
    size_t new_end = strlen(wanted);
    while (start < old_end && meant[start] == wanted[start]) {
        start++;
    }
    for (; old_end > start && new_end > start && meant[old_end - 1] == wanted[new_end - 1];
         old_end--) {
        new_end--;
    }
    free(meant);
    const size_t from = typed_offset(text, form, start);
    size_t to = from;
    if (old_end > start) {
        char given = 0;
        to = typed_offset(text, form, old_end - 1);
        to += step_in_form(text + to, form, &given);
    }
    return string_printf("%.*s%.*s%s", (int)from, text, (int)(new_end - start), wanted + start,
                         text + to);
}

bool typed_truth(const char *text, bool *truth) {
    static const char *const WORDS[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        if (string_equal_loosely(text, WORDS[i])) {
            *truth = i % 2 == 1;
            return true;
        }
    }
    return false;
}
