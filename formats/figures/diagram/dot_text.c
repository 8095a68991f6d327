#include "formats/figures/diagram/dot_text.h"

#include "formats/figures/diagram/graph.h"
#include "formats/figures/layout/layout_steps.h"

#include <stdio.h>

static const char TABLE[] =
    "<table border=\"0\" cellborder=\"1\" cellspacing=\"0\" cellpadding=\"2\" color=\"#bbbbbb\">\n";
static const char TABLE_END[] = "      </table>";
static const char ROW[] = "        <tr>";
static const char ROW_END[] = "</tr>\n";

// Graphviz would read backslashes as escapes and '&' as the start of an entity.
static void append_escaped(Text *out, const char *text, const char *as_entities) {
    for (const char *next = text; *next != '\0'; next++) {
        if (strchr(as_entities, *next) != NULL) {
            text_printf(out, "&#%d;", *next);
        } else if (*next == '&') {
            text_append(out, "&amp;");
        } else if (*next == '\\' || *next == '"') {
            text_printf(out, "\\%c", *next);
        } else if ((unsigned char)*next >= ' ' && *next != '\x7f') {
            text_append_char(out, *next);
        }
    }
}

void dot_append_quoted(Text *out, const char *text) {
    append_escaped(out, text, "");
}

// For use in an HTML-like label, or in a comment.
static void dot_append_html(Text *out, const char *text) {
    append_escaped(out, text, "<>\"");
}

static void append_cell(Text *out, const char *text, bool is_heading) {
    text_append(out, is_heading ? "<td bgcolor=\"#eeeeee\">" : "<td>");
    dot_append_html(out, text);
    text_append(out, "</td>");
}

static bool has_link(const Network *network, size_t node, bool as_source) {
    for (size_t i = 0; i < network->links.count; i++) {
        if ((as_source ? network->links.items[i].from : network->links.items[i].to) == node) {
            return true;
        }
    }
    return false;
}

static void append_weight_cell(Text *out, const DiagramPanel *panel, size_t from, size_t to) {
    Text weights = {0};
    for (size_t i = 0; i < panel->network.links.count; i++) {
        const Link *link = &panel->network.links.items[i];
        if (link->from == from && link->to == to) {
            char *words = graph_weight_words(link, panel->links[i]);
            text_printf(&weights, "%s%s", weights.length > 0 ? ", " : "", words);
            free(words);
        }
    }
    append_cell(out, text_string(&weights), false);
    text_free(&weights);
}

void dot_append_weights(Text *out, const DiagramPanel *panel) {
    const Network *network = &panel->network;
    LIST(size_t) targets = {0};
    text_printf(out, "%s%s", TABLE, ROW);
    append_cell(out, "from ↓ to →", true);
    for (size_t i = 0; i < network->nodes.count; i++) {
        if (has_link(network, i, false)) {
            LIST_PUSH(&targets, i);
            append_cell(out, network->nodes.items[i].title, true);
        }
    }
    text_append(out, ROW_END);
    Ranked *rows = NEW_ARRAY(Ranked, network->nodes.count);
    for (size_t i = 0; i < network->nodes.count; i++) {
        rows[i] = (Ranked){.y = layout_given_order(network, i), .index = i};
    }
    ranked_sort(rows, network->nodes.count);
    for (size_t row = 0; row < network->nodes.count; row++) {
        const size_t from = rows[row].index;
        if (has_link(network, from, true)) {
            text_append(out, ROW);
            append_cell(out, network->nodes.items[from].title, true);
            for (size_t i = 0; i < targets.count; i++) {
                append_weight_cell(out, panel, from, targets.items[i]);
            }
            text_append(out, ROW_END);
        }
    }
    text_append(out, TABLE_END);
    LIST_FREE(&targets);
    free(rows);
}

void dot_append_choices(Text *out, const Network *network) {
    size_t switches = 0;
    for (size_t i = 0; i < network->nodes.count; i++) {
        switches += network->nodes.items[i].role == NODE_SWITCH;
    }
    text_append(out, TABLE);
    for (size_t row = 0; row <= (size_t)1 << switches; row++) {
        const char *choice = row == 0 ? "choice" : "";
        size_t column = 0;
        text_append(out, ROW);
        for (size_t i = 0; i < network->nodes.count; i++) {
            const Node *node = &network->nodes.items[i];
            if (node->role == NODE_SWITCH) {
                const char *value = ((row - 1) >> column++ & 1) != 0 ? "yes" : "no";
                append_cell(out, row == 0 ? node->title : value, row == 0);
            } else if (row > 0 && (node->truth_table >> (row - 1) & 1) != 0) {
                choice = node->title;
            }
        }
        append_cell(out, choice, row == 0);
        text_append(out, ROW_END);
    }
    text_append(out, TABLE_END);
}

void dot_append_genes(Text *out, const Diagram *diagram) {
    text_append(out, TABLE);
    for (size_t i = 0; i < diagram->genes.count; i++) {
        const DiagramGene *gene = &diagram->genes.items[i];
        char *value = gene->old_value != NULL
                          ? string_printf("%s → %s", gene->old_value, gene->value)
                          : string_copy(gene->value);
        text_append(out, ROW);
        append_cell(out, gene->name, true);
        append_cell(out, value, false);
        text_append(out, ROW_END);
        free(value);
    }
    text_append(out, TABLE_END);
}

NumberText dot_color(Color color) {
    NumberText text;
    snprintf(text.text, sizeof text.text, "#%02x%02x%02x", color.red, color.green, color.blue);
    return text;
}

static void append_line(Text *out, const char *start, const char *text) {
    if (text != NULL) {
        text_printf(out, "\n    %s", start);
        dot_append_html(out, text);
        text_append(out, "<br align=\"left\"/>");
    }
}

void dot_append_legend(Text *out, const Diagram *diagram, FigurePalette palette) {
    bool has_links = false;
    for (size_t i = 0; i < diagram->panels.count; i++) {
        has_links |=
            diagram->form != DIAGRAM_MATRIX && diagram->panels.items[i].network.links.count > 0;
    }
    text_append(out, "\n  // Title and legend\n  labelloc=b; labeljust=l;\n  label=<");
    append_line(out, "", diagram->title != NULL ? diagram->title : "");
    if (has_links) {
        append_line(out, "", "Box: input. Ellipse: inner node. Hexagon: output.");
        text_printf(out,
                    "\n    <font color=\"%s\">Solid: positive. </font><font color=\"%s\">Dashed: "
                    "negative. </font>",
                    dot_color(palette.positive).text, dot_color(palette.negative).text);
        text_append(out, "Wider links weigh more.<br align=\"left\"/>");
        append_line(out, "Heavy outline, triple line: ", diagram->marked_means);
        append_line(out, "Pale: ", diagram->faint_means);
    }
    for (size_t i = 0; i < diagram->notes.count; i++) {
        append_line(out, "", diagram->notes.items[i]);
    }
    text_append(out, ">;\n");
}
