#include "formats/xml/syntax_errors.h"

#include "formats/xml/places.h"

typedef struct Wording {
    xmlParserErrors code;
    const char *message, *hint;
} Wording;

#define AMPERSAND "this \"&\" begins no known character", "write an ampersand as &amp;"
#define ATTRIBUTE_FORM "write name=\"value\", with straight quotes"

static const Wording WORDINGS[] = {
    {XML_ERR_DOCUMENT_EMPTY, "this is not XML: an element such as <creature> must come first",
     NULL},
    {XML_ERR_DOCUMENT_END, "there is more after the end of the outermost element",
     "several creatures go inside one <population>"},
    {XML_ERR_ATTRIBUTE_NOT_STARTED, "the value is not in quotes", ATTRIBUTE_FORM},
    {XML_ERR_ATTRIBUTE_WITHOUT_VALUE, "the attribute has no value", ATTRIBUTE_FORM},
    {XML_ERR_SPACE_REQUIRED, "a blank or the end of the tag must come here", NULL},
    {XML_ERR_GT_REQUIRED, "the tag lacks its \">\"", NULL},
    {XML_ERR_NAME_REQUIRED, "a name or the end of the tag must come here", NULL},
    {XML_ERR_COMMENT_NOT_FINISHED, "a comment lacks its \"-->\"", NULL},
    {XML_ERR_HYPHEN_IN_COMMENT, "a comment cannot hold \"--\"", NULL},
    {XML_ERR_UNDECLARED_ENTITY, AMPERSAND},
    {XML_ERR_ENTITYREF_SEMICOL_MISSING, AMPERSAND},
};

// The last of these characters before `offset`, or 0.
static size_t last_before(const char *text, size_t offset, const char *characters) {
    while (offset > 0 && strchr(characters, text[--offset]) == NULL) {
    }
    return offset;
}

// A value that lacks its closing quote runs on, and the parser notices only later. This finds the
// opening quote of the first value in the tag that swallowed a "<", a `name=` or the file's end.
static size_t unclosed_quote(const char *text, size_t offset) {
    size_t at = last_before(text, offset, "<") + 1;
    while (at < offset) {
        at += strcspn(text + at, "\"'<>");
        if (at >= offset || (text[at] != '"' && text[at] != '\'')) {
            break;
        }
        const size_t end = at + 1 + strcspn(text + at + 1, text[at] == '"' ? "\"<" : "'<");
        if (text[end] != text[at] || text[end - 1] == '=') {
            return at;
        }
        at = end + 1;
    }
    return NOT_FOUND;
}

static bool report_quote(const XmlDocument *document, SyntaxError found, Diagnostics *diagnostics) {
    const int code = found.error->code;
    const bool may_be_quote = code == XML_ERR_LT_IN_ATTRIBUTE || code == XML_ERR_SPACE_REQUIRED ||
                              code == XML_ERR_ATTRIBUTE_NOT_FINISHED;
    const size_t quote =
        may_be_quote ? unclosed_quote(document->text.bytes, found.offset) : NOT_FOUND;
    if (quote != NOT_FOUND) {
        Diagnostic *error = diagnose_error(diagnostics, "this value lacks its closing quote");
        if (code == XML_ERR_LT_IN_ATTRIBUTE) {
            diagnostic_hint(error, "add it; or, if the value holds a \"<\", write that as &lt;");
        }
        xml_place(document, error, (Span){quote, quote + 1});
    }
    return quote != NOT_FOUND;
}

static bool report_unclosed(const XmlDocument *document, SyntaxError found,
                            Diagnostics *diagnostics) {
    const int code = found.error->code;
    if (found.open == NOT_FOUND ||
        (code != XML_ERR_TAG_NAME_MISMATCH && code != XML_ERR_TAG_NOT_FINISHED)) {
        return false;
    }
    const XmlElement *open = xml_element(document, found.open);
    const char *closing = code == XML_ERR_TAG_NAME_MISMATCH ? found.error->str2 : NULL;
    size_t outer = open->parent;
    while (outer != NOT_FOUND && !string_equal(xml_element(document, outer)->name, closing)) {
        outer = xml_element(document, outer)->parent;
    }
    if (closing != NULL && outer == NOT_FOUND) {
        const size_t start = last_before(document->text.bytes, found.offset, "<");
        xml_place(document,
                  diagnose_error(diagnostics, "</%s> does not match <%s> on line %u", closing,
                                 open->name, (unsigned)xml_line(document, open->span.start)),
                  (Span){start, found.offset});
    } else {
        Diagnostic *error = diagnose_error(diagnostics, "<%s> is never closed", open->name);
        diagnostic_hint(error,
                        open->parent == NOT_FOUND ? "add </%s>"
                                                  : "end its tag with \"/>\", or add </%s>",
                        open->name);
        xml_place_element(document, error, found.open);
    }
    return true;
}

// Its code does not tell a bare "&" from other missing names, nor a missing ">" from a missing
// blank.
static int cause_of(const XmlDocument *document, SyntaxError found) {
    const char *text = document->text.bytes;
    const int code = found.error->code;
    if (code == XML_ERR_NAME_REQUIRED && found.offset > 0 && text[found.offset - 1] == '&') {
        return XML_ERR_UNDECLARED_ENTITY;
    }
    const bool is_cut = text[found.offset] == '<' || text[found.offset] == '\0';
    return is_cut && (code == XML_ERR_NAME_REQUIRED || code == XML_ERR_SPACE_REQUIRED)
               ? XML_ERR_GT_REQUIRED
               : code;
}

static Diagnostic *reword(const xmlError *error, int cause, Diagnostics *diagnostics) {
    if (cause == XML_ERR_ATTRIBUTE_REDEFINED && error->str1 != NULL) {
        return diagnose_error(diagnostics, "this tag gives \"%s\" twice", error->str1);
    }
    for (size_t i = 0; i < COUNT_OF(WORDINGS); i++) {
        if ((int)WORDINGS[i].code == cause) {
            Diagnostic *added = diagnose_error(diagnostics, "%s", WORDINGS[i].message);
            added->hint = string_copy(WORDINGS[i].hint);
            return added;
        }
    }
    const char *message = error->message != NULL ? error->message : "";
    return diagnose_error(diagnostics, "broken XML: %.*s", (int)strcspn(message, "\n"), message);
}

// The last place before `offset` where `word` begins and one of `followers` comes after it.
static size_t last_word_before(const char *text, size_t offset, const char *word,
                               const char *followers) {
    for (size_t at = offset; word != NULL && at-- > 0;) {
        if (string_starts_with(text + at, word) &&
            (followers == NULL || strspn(text + at + strlen(word), followers) > 0)) {
            return at;
        }
    }
    return offset;
}

// The parser stops where it notices, which may be lines after the cause.
static size_t place_of(const char *text, SyntaxError found, int cause) {
    size_t offset = found.offset;
    switch (cause) {
    case XML_ERR_UNDECLARED_ENTITY:
    case XML_ERR_ENTITYREF_SEMICOL_MISSING:
        return last_before(text, offset, "&");
    case XML_ERR_COMMENT_NOT_FINISHED:
        return last_word_before(text, offset, "<!--", NULL);
    case XML_ERR_ATTRIBUTE_REDEFINED:
        return last_word_before(text, offset, found.error->str1, XML_BLANKS "=");
    case XML_ERR_GT_REQUIRED:
        while (offset > 0 && strchr(XML_BLANKS, text[offset - 1]) != NULL) {
            offset--;
        }
        return offset;
    default:
        return offset;
    }
}

void xml_report_syntax_error(const XmlDocument *document, SyntaxError found,
                             Diagnostics *diagnostics) {
    if (!report_quote(document, found, diagnostics) &&
        !report_unclosed(document, found, diagnostics)) {
        const int cause = cause_of(document, found);
        const size_t offset = place_of(document->text.bytes, found, cause);
        xml_place(document, reword(found.error, cause, diagnostics), (Span){offset, offset});
    }
}
