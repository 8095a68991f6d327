#include "core/base/typed.h"
#include "formats/disk/files.h"
#include "formats/disk/typed_path.h"
#include "formats/framsticks/container.h"
#include "formats/limits.h"
#include "formats/xml/places.h"
#include "formats/xml/scanner.h"

#include <sys/stat.h>

enum { MOST_WARNINGS = 10 };

typedef struct Parser {
    Container *container;
    Diagnostics *diagnostics;
    size_t warnings, includes, bytes;
    LIST(const char *) open_paths; // the chain of #include that led here
    bool has_failed;
} Parser;

// A line of a source, without the blanks around it.
typedef struct Line {
    size_t source;
    const char *text; // all of the source's
    Span content;
    Span whole; // with its line end
} Line;

static void parse_source(Parser *parser, const char *path, const char *bytes, size_t length);

static Line line_at(const Container *container, size_t source, size_t start) {
    const char *text = container_text(container, source);
    const size_t line_end = start + strcspn(text + start, "\n");
    const Span whole = {start, line_end + (text[line_end] == '\n')};
    if (line_end - start > 2 * (size_t)LARGEST_CREATURE) {
        return (Line){source, text, {start, line_end}, whole}; // too long to be worth trimming
    }
    Span content = {line_end, line_end};
    for (size_t at = start; at < line_end;) {
        const size_t blank = typed_blank(text + at);
        if (blank == 0) {
            content = (Span){content.start < at ? content.start : at, at + 1};
        }
        at += blank > 0 ? blank : 1;
    }
    return (Line){source, text, content, whole};
}

static Diagnostic *blame(const Parser *parser, Line line, Diagnostic *diagnostic) {
    return xml_place(parser->container->sources.items[line.source], diagnostic, line.content);
}

static void warn(Parser *parser, Line line, const char *message) {
    if (++parser->warnings <= MOST_WARNINGS) {
        blame(parser, line, diagnose_warning(parser->diagnostics, "%s", message));
    }
}

static void fail(Parser *parser, Line line, Diagnostic *error) {
    blame(parser, line, error);
    parser->has_failed = true;
}

// The names that readers look for get their usual spelling. Others keep theirs, as Framsticks tells
// some apart by case alone. The caller frees.
static char *copy_name(const char *bytes, size_t length) {
    static const char *const USUAL[] = {
        "org",      "sim_params",   "GenePool",   "Population",    "name",      "genotype",
        "expdef",   "f1_mut_exmod", "num",        "gnum",          "instances", "popsiz",
        "fitness",  "lifespan",     "velocity",   "distance",      "vertvel",   "vertpos",
        "numparts", "numjoints",    "numneurons", "numconnections"};
    char *typed = string_copy_bytes(bytes, length);
    char *name = typed_trimmed(typed);
    free(typed);
    for (size_t i = 0; i < COUNT_OF(USUAL); i++) {
        if (string_equal_loosely(name, USUAL[i])) {
            memcpy(name, USUAL[i], strlen(name));
        }
    }
    return name;
}

static char *unescaped(const char *text, Stretch spelling) {
    Text value = {0};
    for (size_t at = spelling.start; at < spelling.end; at++) {
        if (text[at] != '\r' && !string_starts_with(text + at, "\\~")) {
            text_append_char(&value, text[at]);
        }
    }
    char *copy = string_copy(text_string(&value)); // without the spare room
    text_free(&value);
    return copy;
}

static void find_long_value(Parser *parser, Line line, ContainerEntry *entry) {
    size_t end = line.whole.end;
    while (line.text[end] != '\0' && (line.text[end] != '~' || line.text[end - 1] == '\\')) {
        end++;
    }
    if (line.text[end] == '\0') {
        warn(parser, line, "no \"~\" closes this value, so it runs to the end of the file");
    }
    entry->spelling = (Stretch){line.whole.end, end};
    entry->lines.end = line_at(parser->container, line.source, end).whole.end;
}

// Returns where the next line starts.
static size_t parse_entry(Parser *parser, Line line, ContainerObject *object) {
    const char *key = line.text + line.content.start;
    const size_t key_length = strcspn(key, ":\n");
    if (key[key_length] != ':' || key_length == 0) {
        warn(parser, line, "this line is not \"key:value\", and is ignored");
        return line.whole.end;
    }
    const size_t start = line.content.start + key_length + 1;
    ContainerEntry entry = {.key = copy_name(key, key_length),
                            .is_long = line.text[start] == '~' && start + 1 == line.content.end,
                            .spelling = {start, line.whole.end},
                            .lines = {line.whole.start, line.whole.end}};
    while (entry.spelling.end > start && strchr("\r\n", line.text[entry.spelling.end - 1])) {
        entry.spelling.end--;
    }
    if (entry.is_long) {
        find_long_value(parser, line, &entry);
    }
    if (entry.spelling.end - entry.spelling.start > LARGEST_CREATURE) {
        fail(parser, line,
             diagnose_error(parser->diagnostics, "a value may have at most %d MB",
                            LARGEST_CREATURE >> 20));
        free(entry.key);
        return entry.lines.end;
    }
    entry.value = unescaped(line.text, entry.spelling);
    if (entry.value[0] == '\0' && string_equal(entry.key, object->class_name)) {
        warn(parser, line, "without an empty line before it, this does not start a new object");
    }
    LIST_PUSH(&object->entries, entry);
    if (object->entries.count > MOST_OBJECT_KEYS) {
        fail(parser, line,
             diagnose_error(parser->diagnostics, "an object may have at most %d keys",
                            MOST_OBJECT_KEYS));
    }
    return entry.lines.end;
}

static size_t parse_object(Parser *parser, Line heading) {
    const Stretch name = {heading.content.start, heading.content.end - 1};
    ContainerObject object = {.class_name =
                                  copy_name(heading.text + name.start, name.end - name.start),
                              .source = heading.source,
                              .heading = name};
    Line line = line_at(parser->container, heading.source, heading.whole.end);
    while (line.content.end > line.content.start && !parser->has_failed) {
        const bool is_comment = line.text[line.content.start] == '#';
        const size_t next = is_comment ? line.whole.end : parse_entry(parser, line, &object);
        line = line_at(parser->container, line.source, next);
    }
    LIST_PUSH(&parser->container->objects, object);
    return line.whole.end;
}

static bool is_being_read(const Parser *parser, const char *path) {
    for (size_t i = 0; i < parser->open_paths.count; i++) {
        if (file_is_same(parser->open_paths.items[i], path)) {
            return true;
        }
    }
    return false;
}

// Returns the error, or NULL. A pipe or a device could keep us waiting for ever.
static Diagnostic *refuse_include(Parser *parser, const char *path) {
    Diagnostics *diagnostics = parser->diagnostics;
    struct stat status;
    if (stat(path, &status) != 0) {
        return diagnose_error(diagnostics, "cannot include %s: no such file", path);
    }
    if (!S_ISREG(status.st_mode)) {
        return diagnose_error(diagnostics, "cannot include %s: it is not a regular file", path);
    }
    if (parser->open_paths.count > DEEPEST_INCLUDE) {
        return diagnose_error(diagnostics, "#include may be nested at most %d deep",
                              DEEPEST_INCLUDE);
    }
    if (++parser->includes > MOST_INCLUDES) {
        return diagnose_error(diagnostics, "#include may be used at most %d times in all",
                              MOST_INCLUDES);
    }
    if (status.st_size > LARGEST_FILE - (off_t)parser->bytes) {
        return diagnose_error(diagnostics, "a file and all that it includes may have at most %d MB",
                              LARGEST_FILE >> 20);
    }
    return NULL;
}

static void include_file(Parser *parser, Line line, const char *path) {
    if (is_being_read(parser, path)) {
        warn(parser, line, "this file is already being read, and is not included again");
        return;
    }
    Diagnostic *refusal = refuse_include(parser, path);
    Text bytes = {0};
    if (refusal != NULL) {
        fail(parser, line, refusal);
    } else if (file_read_plain(path, &bytes, parser->diagnostics)) {
        parse_source(parser, path, text_string(&bytes), bytes.length);
    } else {
        parser->has_failed = true;
    }
    text_free(&bytes);
}

// Creatures are passed around, and must not reach for their reader's other files.
static bool leaves_folder(const char *typed) {
    char *name = typed_unquoted(typed);
    char *path = string_printf("/%s/", name);
    for (char *slash = strchr(path, '\\'); slash != NULL; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    const bool leaves = path[1] == '/' || strstr(path, "/../") != NULL;
    free(path);
    free(name);
    return leaves;
}

static void parse_include(Parser *parser, Line line) {
    const char *text = line.text;
    size_t start = line.content.start + strlen("#include");
    start += typed_blanks(text + start);
    char quote = 0;
    const size_t opening = typed_quote(text + start, &quote);
    const bool is_opened = opening > 0 && quote == '"';
    start += opening;
    size_t end = start;
    while (end < line.content.end && (typed_quote(text + end, &quote) == 0 || quote != '"')) {
        end++;
    }
    if (!is_opened || end == start || end >= line.content.end) {
        warn(parser, line, "#include needs a name in double quotes, and is ignored");
        return;
    }
    char *name = string_copy_bytes(text + start, end - start);
    if (leaves_folder(name)) {
        fail(parser, line,
             diagnostic_hint(diagnose_error(parser->diagnostics,
                                            "cannot include %s: it is outside this file's folder",
                                            name),
                             "copy it into the folder"));
    } else {
        char *path = typed_path(container_path(parser->container, line.source), name);
        include_file(parser, line, path);
        free(path);
    }
    free(name);
}

static bool is_include(const char *text) {
    char *word = string_copy_bytes(text, text[0] == '#' ? 1 + xml_name_length(text + 1) : 0);
    const bool is_it = string_equal_loosely(word, "#include");
    free(word);
    return is_it;
}

static size_t parse_between_objects(Parser *parser, Line line) {
    const char *start = line.text + line.content.start;
    const size_t length = line.content.end - line.content.start;
    const size_t word = strcspn(start, ": \t\n");
    if (is_include(start)) {
        parse_include(parser, line);
    } else if (length == 0 || start[0] == '#') {
        return line.whole.end;
    } else if (word > 0 && word + strspn(start + word, " \t") == length - 1 &&
               start[length - 1] == ':') {
        return parse_object(parser, line);
    } else {
        warn(parser, line, "this line belongs to no object, and is ignored");
    }
    return line.whole.end;
}

static void parse_source(Parser *parser, const char *path, const char *bytes, size_t length) {
    XmlDocument *source = NEW(XmlDocument);
    source->path = string_copy(path);
    const size_t index = parser->container->sources.count;
    LIST_PUSH(&parser->container->sources, source);
    parser->bytes += length;
    const size_t first = parser->diagnostics->count;
    if (!encoding_decode(bytes, length, &source->encoding, &source->text, parser->diagnostics)) {
        diagnostics_name_file(parser->diagnostics, first, path);
        parser->has_failed = true;
        return;
    }
    // Among other line ends a CR means nothing, as in Framsticks.
    char *text = source->text.bytes;
    source->encoding.has_cr_for_lf = strchr(text, '\n') == NULL && strchr(text, '\r') != NULL;
    for (char *at = text; source->encoding.has_cr_for_lf && *at != '\0'; at++) {
        *at = (char)(*at == '\r' ? '\n' : *at);
    }
    for (size_t at = 0; at <= source->text.length; at++) {
        if (at == 0 || source->text.bytes[at - 1] == '\n') {
            LIST_PUSH(&source->line_starts, at);
        }
    }
    LIST_PUSH(&parser->open_paths, source->path);
    for (size_t at = 0; at < source->text.length && !parser->has_failed;) {
        at = parse_between_objects(parser, line_at(parser->container, index, at));
    }
    parser->open_paths.count--;
}

Container *container_parse(const char *path, const char *bytes, size_t length,
                           Diagnostics *diagnostics) {
    Parser parser = {.container = NEW(Container), .diagnostics = diagnostics};
    parse_source(&parser, path, bytes, length);
    LIST_FREE(&parser.open_paths);
    if (parser.warnings > MOST_WARNINGS) {
        diagnose_note(diagnostics, "%zu more lines have such faults",
                      parser.warnings - MOST_WARNINGS)
            ->file = string_copy(path);
    }
    if (parser.has_failed) {
        container_free(parser.container);
        return NULL;
    }
    return parser.container;
}
