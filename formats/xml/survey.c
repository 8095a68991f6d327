#include "formats/xml/survey.h"

#include "core/base/numbers.h"
#include "formats/limits.h"

#include <strings.h>

// Up to this size the parser is quick enough, and it can tell a lost "/" or quote from an excess.
enum { SMALL_TEXT = 1 << 18 };

typedef struct Survey {
    const Text *text;
    Diagnostics *diagnostics;
    size_t elements, attributes, creatures, named_files;
    const char *open[DEEPEST_NESTING]; // the names of the elements that have not ended
    size_t depth;
    struct {
        const char *start; // NULL outside one
        size_t depth, elements_before;
    } creature;
} Survey;

static bool ends_line(const char *at) {
    return at[0] == '\n' || (at[0] == '\r' && at[1] != '\n');
}

static size_t line_of(const Text *text, const char *place) {
    size_t line = 1;
    for (const char *at = text->bytes; at < place; at++) {
        line += ends_line(at);
    }
    return line;
}

bool survey_lines(const Text *text, Diagnostics *diagnostics) {
    if (text->length <= MOST_LINES || line_of(text, text->bytes + text->length - 1) <= MOST_LINES) {
        return true;
    }
    diagnose_error(diagnostics, "a file may have at most %s lines", number_grouped(MOST_LINES).text)
        ->line = MOST_LINES + 1;
    return false;
}

static bool is_within(const Survey *survey, const char *place, size_t count, size_t most,
                      const char *whole, const char *parts) {
    if (count > most) {
        diagnose_error(survey->diagnostics, "%s may have at most %s %s", whole,
                       number_grouped((int64_t)most).text, parts)
            ->line = (uint32_t)line_of(survey->text, place);
    }
    return count <= most;
}

static bool ends_name(char next) {
    return (unsigned char)next <= ' ' || next == '/' || next == '>' || next == '<';
}

static bool is_same_name(const char *a, const char *b) {
    size_t length = 0;
    while (!ends_name(a[length]) && !ends_name(b[length])) {
        length++;
    }
    return ends_name(a[length]) && ends_name(b[length]) && strncasecmp(a, b, length) == 0;
}

static bool creature_fits(const Survey *survey, const char *reached) {
    const char *start = survey->creature.start;
    return start == NULL ||
           (is_within(survey, start, (size_t)(reached - start), LARGEST_CREATURE, "a creature",
                      "bytes") &&
            is_within(survey, start, survey->elements - survey->creature.elements_before,
                      MOST_ELEMENTS_OF_A_CREATURE, "a creature", "elements"));
}

static bool names_a_file(const char *tag, const char *equals) {
    static const char NAME[] = " creature";
    const size_t length = strlen(NAME);
    return (size_t)(equals - tag) > length && equals[-1] == 'e' &&
           memcmp(equals - length, NAME, length) == 0;
}

// Returns its ">"; or, if that is missing, the next "<" or the end of the text.
static const char *end_of_tag(Survey *survey, const char *tag, size_t *attributes) {
    const char *at = tag + 1;
    for (char quote = 0; *at != '\0' && *at != '<' && (*at != '>' || quote != 0); at++) {
        if (quote != 0) {
            quote = (char)(*at == quote ? 0 : quote);
        } else if (*at == '"' || *at == '\'') {
            quote = *at;
        } else if (*at == '=') {
            (*attributes)++;
            survey->named_files += names_a_file(tag, at);
        }
    }
    return at;
}

// As the parser does, it also ends those inside that were left open.
static void end_element(Survey *survey, const char *name) {
    size_t depth = survey->depth;
    while (depth > 0 && !is_same_name(survey->open[depth - 1], name)) {
        depth--;
    }
    survey->depth = depth > 0 ? depth - 1 : survey->depth - (survey->depth > 0);
}

static bool start_element(Survey *survey, const char *tag, const char *end, size_t attributes) {
    const char *name = tag + 1;
    if (survey->creature.start == NULL && (*name == 'c' || *name == 'C') &&
        (is_same_name(name, "creature") || is_same_name(name, "cambrium"))) {
        survey->creature.start = tag;
        survey->creature.depth = survey->depth;
        survey->creature.elements_before = survey->elements;
        survey->creatures++;
    }
    survey->elements++;
    survey->attributes += attributes;
    const bool is_large = survey->text->length > SMALL_TEXT;
    if (is_large && survey->depth == DEEPEST_NESTING) {
        Diagnostic *error = diagnose_error(
            survey->diagnostics, "elements are nested more than %d deep", DEEPEST_NESTING);
        error->line = (uint32_t)line_of(survey->text, tag);
        diagnostic_hint(error, "a tag with nothing inside ends with \"/>\"");
        return false;
    }
    while (end > name && (unsigned char)end[-1] <= ' ') {
        end--;
    }
    if (end[-1] != '/' && survey->depth < DEEPEST_NESTING) {
        survey->open[survey->depth++] = name;
    }
    return is_within(survey, tag, is_large ? attributes : 0, MOST_ATTRIBUTES_OF_A_TAG, "a tag",
                     "attributes") &&
           is_within(survey, tag, survey->elements, MOST_XML_ELEMENTS, "a file", "elements") &&
           is_within(survey, tag, survey->attributes, MOST_XML_ATTRIBUTES, "a file",
                     "attributes") &&
           is_within(survey, tag, is_large ? survey->named_files : 0, MOST_NAMED_FILES,
                     "an experiment", "named files") &&
           is_within(survey, tag, survey->creatures, MOST_CREATURES_IN_A_FILE, "a file",
                     "creatures");
}

// Of a comment, a CDATA section or a declaration. One that has no end is left to the parser.
static const char *end_of_section(const char *tag) {
    const char *closing = tag[1] == '?' ? "?>" : (tag[2] == '[' ? "]]>" : "-->");
    const char *end = strstr(tag + (string_starts_with(tag, "<!--") ? 4 : 2), closing);
    return end != NULL ? end : tag + strlen(tag);
}

bool survey_xml(const Text *text, Diagnostics *diagnostics) {
    Survey survey = {.text = text, .diagnostics = diagnostics};
    const char *end = text_string(text);
    for (const char *tag = strchr(end, '<'); tag != NULL; tag = strchr(end, '<')) {
        if (tag[1] == '!' || tag[1] == '?') {
            end = end_of_section(tag);
            continue;
        }
        size_t attributes = 0;
        end = end_of_tag(&survey, tag, &attributes);
        if (tag[1] == '/') {
            end_element(&survey, tag + 2);
        } else if (!start_element(&survey, tag, end, attributes)) {
            return false;
        }
        if (!creature_fits(&survey, end + 1) ||
            !is_within(&survey, tag, (size_t)(end + 1 - tag), LARGEST_CREATURE, "a tag", "bytes")) {
            return false;
        }
        if (survey.depth <= survey.creature.depth) {
            survey.creature.start = NULL;
        }
    }
    return creature_fits(&survey, text_string(text) + text->length);
}
