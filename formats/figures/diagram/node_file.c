#include "formats/figures/diagram/node_file.h"

#include "core/base/typed.h"
#include "formats/disk/files.h"
#include "formats/xml/encoding.h"

#include <inttypes.h>

Diagnostic *node_line_blame(Diagnostic *diagnostic, const char *path, uint32_t line) {
    free(diagnostic->file);
    diagnostic->file = string_copy(path);
    diagnostic->line = line;
    return diagnostic;
}

static void node_line_free(NodeLine *line) {
    free(line->network);
    free(line->name);
    free(line->value);
}

void node_lines_free(NodeLines *lines) {
    for (size_t i = 0; i < lines->count; i++) {
        node_line_free(&lines->items[i]);
    }
    LIST_FREE(lines);
}

// `text` is scratch. The name is NULL if the line has no two sides.
static NodeLine split(char *text, uint32_t number) {
    char *divide = strchr(text, '=');
    char *tab = strchr(text, '\t');
    if (tab != NULL && (divide == NULL || tab + typed_blanks(tab) < divide)) {
        divide = tab;
    }
    if (divide == NULL || divide == text) {
        return (NodeLine){.line = number};
    }
    *divide = '\0';
    NodeLine line = {.value = typed_unquoted(divide + 1), .line = number};
    char *key = typed_unquoted(text);
    char *colon = strchr(key, ':');
    if (colon != NULL) {
        *colon = '\0';
        line.network = typed_trimmed(key);
    }
    line.name = typed_trimmed(colon != NULL ? colon + 1 : key);
    free(key);
    return line;
}

static const NodeLine *find_same(const NodeLines *lines, const NodeLine *line) {
    for (size_t i = 0; i < lines->count; i++) {
        if (string_equal(lines->items[i].name, line->name) &&
            string_equal(lines->items[i].network, line->network)) {
            return &lines->items[i];
        }
    }
    return NULL;
}

static void add_line(NodeLines *lines, NodeLine line, const char *path, const char *example,
                     Diagnostics *diagnostics) {
    const NodeLine *same = find_same(lines, &line);
    Diagnostic *error = NULL;
    if (line.name == NULL) {
        error = diagnostic_hint(diagnose_error(diagnostics, "a name and \"=\" are expected"),
                                "write a line such as: %s", example);
    } else if (line.value[0] == '\0') {
        error = diagnostic_hint(diagnose_error(diagnostics, "nothing follows \"%s =\"", line.name),
                                "write a line such as: %s", example);
    } else if (same != NULL && !string_equal(same->value, line.value)) {
        error = diagnose_error(diagnostics, "\"%s\" is given already, in line %" PRIu32, line.name,
                               same->line);
    } else {
        LIST_PUSH(lines, line);
        return;
    }
    node_line_blame(error, path, line.line);
    node_line_free(&line);
}

bool node_file_read(const char *path, const char *example, NodeLines *lines,
                    Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    Text bytes = {0};
    Text text = {0};
    TextEncoding encoding;
    const bool is_text =
        file_read(path, &bytes, diagnostics) &&
        encoding_decode(text_string(&bytes), bytes.length, &encoding, &text, diagnostics);
    diagnostics_name_file(diagnostics, first, path);
    *lines = (NodeLines){0};
    uint32_t number = 1;
    for (const char *at = text_string(&text); is_text && *at != '\0'; number++) {
        const size_t length = strcspn(at, "\r\n");
        char *typed = string_copy_bytes(at, length);
        char *trimmed = typed_trimmed(typed);
        if (trimmed[0] != '\0' && trimmed[0] != '#') {
            add_line(lines, split(trimmed, number), path, example, diagnostics);
        }
        free(trimmed);
        free(typed);
        at += length;
        at += string_starts_with(at, "\r\n") ? 2 : *at != '\0';
    }
    text_free(&bytes);
    text_free(&text);
    if (diagnostics_failed(diagnostics, first)) {
        node_lines_free(lines);
        return false;
    }
    if (lines->count == 0) {
        diagnostic_hint(diagnose_warning(diagnostics, "the file names no node"),
                        "write lines such as: %s", example);
        diagnostics_name_file(diagnostics, first, path);
    }
    return true;
}

bool node_line_is_for(const char *named, const Network *network) {
    return named == NULL || string_equal_loosely(named, network->name);
}

void node_line_report_unknown(const char *path, uint32_t line, const char *network,
                              const char *name, const Networks *networks,
                              Diagnostics *diagnostics) {
    if (network == NULL || networks_require(networks, network, diagnostics) != NOT_FOUND) {
        NearestName nearest = {.wanted = name};
        for (size_t i = 0; i < networks->count; i++) {
            const Network *offered = &networks->items[i];
            for (size_t j = 0; node_line_is_for(network, offered) && j < offered->nodes.count;
                 j++) {
                nearest_name_offer(&nearest, offered->nodes.items[j].name);
                nearest_name_offer(&nearest, offered->nodes.items[j].part);
            }
        }
        diagnostic_suggest(diagnose_error(diagnostics, "no node is named \"%s\"", name), &nearest);
    }
    node_line_blame(&diagnostics->items[diagnostics->count - 1], path, line);
}
