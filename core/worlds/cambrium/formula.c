#include "core/worlds/cambrium/formula.h"

#include "core/base/field_text.h"

static const char DIGITS[] = "0123456789";

// Each list has the plain character, and then what word processors put in its place.
static const char *const BLANKS[] = {" ", "\t", "\r", "\n", "\u00A0", "\u202F", NULL};
static const char *const MINUSES[] = {"-", "\u2212", "\u2013", NULL};
static const char *const PLUSES[] = {"+", NULL};
static const char *const TIMES[] = {"*", "\u00D7", NULL};

enum { MOST_MISTAKES = 20 };

typedef struct Parser {
    const Genome *genome;
    size_t record;
    const char *text;
    size_t at;
    Diagnostics *diagnostics;
} Parser;

static bool take(Parser *parser, const char *const *spellings) {
    for (; *spellings != NULL; spellings++) {
        if (string_starts_with(parser->text + parser->at, *spellings)) {
            parser->at += strlen(*spellings);
            return true;
        }
    }
    return false;
}

static void skip_blanks(Parser *parser) {
    while (take(parser, BLANKS)) {
    }
}

static bool is_at_term_end(Parser parser) {
    return parser.text[parser.at] == '\0' || take(&parser, PLUSES) || take(&parser, MINUSES);
}

static TextSpan span_since(const Parser *parser, size_t start) {
    return (TextSpan){start, parser->at - start};
}

static Diagnostic *point_at(const Parser *parser, Diagnostic *error, TextSpan span) {
    diagnostic_at_value(error, parser->record, GENE_FORMULA);
    error->value.offset = span.offset;
    error->value.length = span.length;
    return error;
}

static bool report_unexpected(const Parser *parser, const char *expected) {
    const char *found = parser->text + parser->at;
    size_t length = part_id_length(found);
    if (length == 0 && *found != '\0') {
        do {
            length++;
        } while (byte_continues_character(found[length]));
    }
    Diagnostic *error =
        length == 0
            ? diagnose_error(parser->diagnostics, "the formula ends where %s should follow",
                             expected)
            : diagnose_error(parser->diagnostics, "expected %s in the formula, not \"%.*s\"",
                             expected, (int)length, found);
    diagnostic_hint(error, "a formula is a sum of terms, such as LeftEye.green*8 + Brain*-5");
    point_at(parser, error, (TextSpan){length > 0 ? parser->at : 0, length});
    return false;
}

static bool is_at_number(Parser parser) {
    (void)(take(&parser, MINUSES) || take(&parser, PLUSES));
    const char *text = parser.text + parser.at;
    return strspn(text + (text[0] == '.'), DIGITS) > 0;
}

static bool read_factor(Parser *parser, Term *term) {
    const size_t start = parser->at;
    (void)(take(parser, MINUSES) || take(parser, PLUSES));
    parser->at += strspn(parser->text + parser->at, "0123456789.,");
    if ((parser->text[parser->at] | 0x20) == 'e') {
        const char *exponent = parser->text + parser->at + 1;
        const size_t sign = exponent[0] == '-' || exponent[0] == '+';
        const size_t digits = strspn(exponent + sign, DIGITS);
        parser->at += digits > 0 ? 1 + sign + digits : 0;
    }
    term->number = span_since(parser, start);

    const Field field = {"a factor", FIELD_REAL, .low = -LARGEST_FACTOR, .high = LARGEST_FACTOR};
    char *written = string_copy_bytes(parser->text + start, term->number.length);
    double number = 0;
    const bool is_legal = field_parse_number(&field, written, &number, parser->diagnostics);
    free(written);
    if (!is_legal) {
        point_at(parser, &parser->diagnostics->items[parser->diagnostics->count - 1], term->number);
    }
    term->factor *= number;
    return is_legal;
}

static size_t require_part(const Parser *parser, TextSpan span) {
    const Genome *genome = parser->genome;
    char *id = string_copy_bytes(parser->text + span.offset, span.length);
    size_t source = part_find(genome, id);
    if (source == NOT_FOUND) {
        NearestName nearest = {.wanted = id};
        for (size_t record = 1; record < genome->records.count; record++) {
            nearest_name_offer(&nearest, part_id(genome, record));
        }
        Diagnostic *error = diagnose_error(parser->diagnostics, "no part is named \"%s\"", id);
        diagnostic_suggest(point_at(parser, error, span), &nearest);
    } else if (genome->records.items[source].kind == PART_TAIL) {
        point_at(parser,
                 diagnose_error(parser->diagnostics, "\"%s\" is a tail, which has no output", id),
                 span);
        source = NOT_FOUND;
    }
    free(id);
    return source;
}

static size_t require_channel(const Parser *parser, size_t source, TextSpan span) {
    const size_t kind = parser->genome->records.items[source].kind;
    char *name = string_copy_bytes(parser->text + span.offset, span.length);
    NearestName nearest = {.wanted = name};
    for (size_t channel = 0; channel < part_channel_count(kind); channel++) {
        const char *own = part_channel_name(kind, channel);
        if ((name[0] == DIGITS[channel] && name[1] == '\0') ||
            (own != NULL && string_equal_loosely(own, name))) {
            free(name);
            return channel;
        }
        if (own != NULL) {
            nearest_name_offer(&nearest, own);
        }
    }
    const char *id = part_id(parser->genome, source);
    Diagnostic *error = diagnose_error(parser->diagnostics, "the %s \"%s\" has no channel \"%s\"",
                                       CAMBRIUM_KINDS[kind].name, id, name);
    if (kind == PART_EYE) {
        diagnostic_hint(error, "an eye has red, green and blue, or 0, 1 and 2");
    } else {
        diagnostic_hint(error, "it has one output: write just %s", id);
    }
    diagnostic_suggest(point_at(parser, error, span), &nearest);
    free(name);
    return NOT_FOUND;
}

static TextSpan take_name(Parser *parser) {
    const size_t start = parser->at;
    parser->at += part_id_length(parser->text + start);
    return span_since(parser, start);
}

static bool read_source(Parser *parser, Term *term) {
    const TextSpan id = take_name(parser);
    if (id.length == 0) {
        return report_unexpected(parser, "a part's id or a number");
    }
    const bool has_channel = parser->text[parser->at] == '.';
    parser->at += has_channel;
    const TextSpan channel = take_name(parser);
    term->name = span_since(parser, id.offset);
    term->source = require_part(parser, id);
    if (term->source == NOT_FOUND) {
        return false;
    }
    if (channel.length > 0) {
        term->channel = require_channel(parser, term->source, channel);
        return term->channel != NOT_FOUND;
    }
    if (parser->genome->records.items[term->source].kind == PART_EYE) {
        const char *eye = part_id(parser->genome, term->source);
        Diagnostic *error =
            diagnose_error(parser->diagnostics, "the eye \"%s\" needs a channel", eye);
        diagnostic_hint(error, "write %s.red, %s.green or %s.blue", eye, eye, eye);
        point_at(parser, error, term->name);
        return false;
    }
    return !has_channel || report_unexpected(parser, "a channel");
}

// A source, a number, or one of each in either order.
static bool read_term(Parser *parser, Term *term) {
    const size_t start = parser->at;
    const bool number_first = is_at_number(*parser);
    if (!(number_first ? read_factor(parser, term) : read_source(parser, term))) {
        return false;
    }
    term->whole = span_since(parser, start);
    skip_blanks(parser);
    if (take(parser, TIMES)) {
        skip_blanks(parser);
        if (is_at_number(*parser) == number_first) {
            return report_unexpected(parser, number_first ? "a part's id" : "a number");
        }
        if (!(number_first ? read_source(parser, term) : read_factor(parser, term))) {
            return false;
        }
        term->whole = span_since(parser, start);
        skip_blanks(parser);
        return is_at_term_end(*parser) || report_unexpected(parser, "+ or -");
    }
    return is_at_term_end(*parser) || report_unexpected(parser, "*, + or -");
}

// After a mistake, goes on to the next term, so that one pass finds the others too.
static void skip_term(Parser *parser) {
    while (!is_at_term_end(*parser)) {
        if (take(parser, TIMES)) {
            skip_blanks(parser);
            take(parser, MINUSES);
        } else {
            parser->at++;
        }
    }
}

void formula_parse(const Genome *genome, size_t record, Terms *terms, Diagnostics *diagnostics) {
    terms->count = 0;
    if (!part_has_formula(genome->records.items[record].kind)) {
        return;
    }
    Diagnostics unheard = {0};
    Parser parser = {genome, record, value_text(&genome->records.items[record].genes[GENE_FORMULA]),
                     0, diagnostics != NULL ? diagnostics : &unheard};
    skip_blanks(&parser);
    size_t mistakes = 0;
    while (parser.text[parser.at] != '\0' && mistakes < MOST_MISTAKES &&
           terms->count <= MOST_TERMS) {
        const size_t start = parser.at;
        const bool is_subtracted = !take(&parser, PLUSES) && take(&parser, MINUSES);
        Term term = {.source = NOT_FOUND,
                     .factor = is_subtracted ? -1 : 1,
                     .is_subtracted = is_subtracted,
                     .sign = span_since(&parser, start)};
        skip_blanks(&parser);
        if (read_term(&parser, &term)) {
            LIST_PUSH(terms, term);
        } else {
            mistakes++;
            skip_term(&parser);
        }
    }
    diagnostics_free(&unheard);
}
