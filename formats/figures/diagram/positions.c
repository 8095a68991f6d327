#include "formats/figures/diagram/positions.h"

#include "core/base/field_text.h"
#include "core/base/numbers.h"
#include "core/base/typed.h"
#include "formats/figures/diagram/node_file.h"

enum { KEPT_DIGITS = 6 };

static const char EXAMPLE[] = "Brain = 120 40";

void positions_add(NodePositions *positions, const char *network, const char *node, Vector place) {
    const Vector rounded = {number_round(place.x, KEPT_DIGITS), number_round(place.y, KEPT_DIGITS)};
    LIST_PUSH(positions, (NodePosition){string_copy(network), string_copy(node), rounded, 0});
}

void positions_free(NodePositions *positions) {
    for (size_t i = 0; i < positions->count; i++) {
        free(positions->items[i].network);
        free(positions->items[i].node);
    }
    LIST_FREE(positions);
}

void positions_to_text(const NodePositions *positions, Text *out) {
    text_append(out, "# Node positions for biotope-inspect --positions: NETWORK:NODE = X Y\n"
                     "# X grows to the right and Y downward. The scale does not matter.\n");
    for (size_t i = 0; i < positions->count; i++) {
        const NodePosition *position = &positions->items[i];
        if (position->network != NULL) {
            text_printf(out, "%s:", position->network);
        }
        text_printf(out, "%s = %s %s\n", position->node,
                    number_rounded(position->place.x, KEPT_DIGITS).text,
                    number_rounded(position->place.y, KEPT_DIGITS).text);
    }
}

bool positions_write(const NodePositions *positions, const char *path, WriteMode mode,
                     Diagnostics *diagnostics) {
    Text text = {0};
    positions_to_text(positions, &text);
    const bool written = file_write(path, text.bytes, text.length, mode, diagnostics);
    text_free(&text);
    return written;
}

// A comma parts the numbers only if nothing else does, so that it can also be a decimal mark.
static char *find_divide(char *text) {
    char *semicolon = strchr(text, ';');
    char *divide = semicolon != NULL ? semicolon : strpbrk(text, " \t");
    if (divide != NULL && semicolon == NULL) {
        char *next = divide + strspn(divide, " \t");
        return *next == ',' ? next : divide[-1] == ',' ? divide - 1 : divide;
    }
    char *comma = strchr(text, ',');
    return divide == NULL && comma == strrchr(text, ',') ? comma : divide;
}

static bool parse_place(const char *typed, Vector *place, Diagnostics *diagnostics) {
    static const Field X = {.name = "X", .type = FIELD_REAL};
    static const Field Y = {.name = "Y", .type = FIELD_REAL};
    char *plain = typed_plain(typed);
    const size_t length = strlen(plain);
    const bool is_bracketed = length > 1 && plain[0] == '(' && plain[length - 1] == ')';
    if (is_bracketed) {
        plain[length - 1] = '\0';
    }
    char *text = typed_trimmed(plain + is_bracketed);
    char *divide = find_divide(text);
    bool parsed = false;
    if (divide == NULL) {
        diagnostic_hint(diagnose_error(diagnostics, "two numbers are expected, not \"%s\"", typed),
                        "write a line such as: %s", EXAMPLE);
    } else {
        *divide = '\0';
        parsed = field_parse_number(&X, text, &place->x, diagnostics) &&
                 field_parse_number(&Y, divide + 1, &place->y, diagnostics);
    }
    free(text);
    free(plain);
    return parsed;
}

bool positions_read(const char *path, NodePositions *positions, Diagnostics *diagnostics) {
    *positions = (NodePositions){0};
    NodeLines lines;
    if (!node_file_read(path, EXAMPLE, &lines, diagnostics)) {
        return false;
    }
    for (size_t i = 0; i < lines.count; i++) {
        const NodeLine *line = &lines.items[i];
        const size_t first = diagnostics->count;
        Vector place = {0};
        if (parse_place(line->value, &place, diagnostics)) {
            positions_add(positions, line->network, line->name, place);
            positions->items[positions->count - 1].line = line->line;
        }
        for (size_t j = first; j < diagnostics->count; j++) {
            node_line_blame(&diagnostics->items[j], path, line->line);
        }
    }
    const bool all_read = positions->count == lines.count;
    node_lines_free(&lines);
    if (!all_read) {
        positions_free(positions);
    }
    return all_read;
}

static size_t node_meant(const NodePosition *position, const Network *network) {
    return node_line_is_for(position->network, network) ? network_find_node(network, position->node)
                                                        : NOT_FOUND;
}

bool positions_check(const NodePositions *positions, const char *path, const Networks *networks,
                     Diagnostics *diagnostics) {
    bool all_known = true;
    for (size_t i = 0; i < positions->count; i++) {
        const NodePosition *position = &positions->items[i];
        bool is_known = false;
        for (size_t j = 0; !is_known && j < networks->count; j++) {
            is_known = node_meant(position, &networks->items[j]) != NOT_FOUND;
        }
        if (!is_known) {
            node_line_report_unknown(path, position->line, position->network, position->node,
                                     networks, diagnostics);
            all_known = false;
        }
    }
    return all_known;
}

void diagram_place(Diagram *diagram, const NodePositions *positions) {
    for (size_t i = 0; i < diagram->panels.count; i++) {
        DiagramPanel *panel = &diagram->panels.items[i];
        for (size_t j = 0; j < positions->count; j++) {
            const NodePosition *position = &positions->items[j];
            const size_t node = node_meant(position, &panel->network);
            // A line that names the network counts before one that does not.
            if (node != NOT_FOUND && (position->network != NULL || !panel->nodes[node].is_placed)) {
                panel->nodes[node].is_placed = true;
                panel->nodes[node].place = position->place;
            }
        }
    }
}
