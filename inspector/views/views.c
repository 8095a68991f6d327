#include "core/base/field_text.h"
#include "core/base/hash.h"
#include "inspector/views/state.h"

static const WindowCommand COMMANDS[] = {
    {"matrix", "[FROM TO]", "show the weights as a matrix, and choose a cell", 0, 2,
     view_command_matrix},
    {"table", "[COLUMN [down]]", "show every combination of inputs, sorted by a column", 0, 2,
     view_command_table},
    {"row", "N", "set the inputs to a row of the table", 1, 1, view_command_row},
    {"rules", NULL, "say in a few sentences what the network does", 0, 0, view_command_rules},
    {"curve", "[INPUT [NODE]]", "plot the outputs, or one node, against an input", 0, 2,
     view_command_curve},
    {"heatmap", "[INPUT INPUT [NODE]]", "map an output over two inputs", 0, 3,
     view_command_heatmap},
    {"step", "[N]", "go on in time by one step, or by N", 0, 1, view_command_step},
    {"run", NULL, "keep stepping", 0, 0, view_command_start},
    {"pause", NULL, "stop stepping", 0, 0, view_command_pause},
    {"rewind", NULL, "go back to the first step; the inputs stay", 0, 0, view_command_rewind},
    {"trace", "[NODE]...", "choose the nodes on the oscilloscope, or list them", 0,
     SCOPE_MOST_TRACES, view_command_trace},
    {"speed", "STEPS", "run at this many steps a second", 1, 1, view_command_speed},
    {"place", "land|water", "put the body there, and rewind", 1, 1, view_command_place},
};

const CommandTable VIEW_COMMANDS = {COMMANDS, COUNT_OF(COMMANDS)};

Views *views_new(void) {
    return NEW(Views);
}

static void clear(Views *views) {
    LIST_FREE(&views->matrix.sources);
    LIST_FREE(&views->matrix.targets);
    behaviour_free(&views->behaviour);
    ui_table_free(&views->table);
    free(views->curves.values);
    words_free(&views->scope.traces);
    *views = (Views){0};
}

void views_free(Views *views) {
    if (views != NULL) {
        clear(views);
    }
    free(views);
}

Views *views_of(Inspector *inspector) {
    Views *views = inspector->views;
    if (views->view_number != inspector->view_number) {
        clear(views);
        views->view_number = inspector->view_number;
    }
    return views;
}

uint64_t views_version(const Inspector *inspector) {
    return hash_integer(inspector->view_number, inspector->document->revision) | 1;
}

uint64_t views_wiring(const Inspector *inspector) {
    return inspector->document->wiring + 1;
}

void view_explain(Ui *ui, Rect rect, const char *text) {
    const UiStyle style = {.color = ui_theme(ui)->muted, .align = UI_ALIGN_CENTRE};
    const double width = maths_min(420, rect.width - 2 * UI_PADDING);
    Rect area = rect_centred(rect, width, ui_paragraph_height(ui, width, text, style));
    ui_mark(ui, "view/empty", area, text);
    ui_paragraph(ui, &area, text, style);
}

static void append_sentence(Text *text, const char *words) {
    const size_t start = text->length;
    text_printf(text, "%s.\n", words);
    if (words[0] >= 'a' && words[0] <= 'z') {
        text->bytes[start] = (char)(words[0] - 'a' + 'A');
    }
}

void view_explain_refusal(Ui *ui, Rect rect, const Diagnostics *refusal) {
    Text text = {0};
    append_sentence(&text, refusal->items[0].message);
    if (refusal->items[0].hint != NULL) {
        append_sentence(&text, refusal->items[0].hint);
    }
    view_explain(ui, rect, text_string(&text));
    text_free(&text);
}

Rect view_bar(Ui *ui, Rect *rect) {
    return ui_panel(ui, rect_cut_top(rect, UI_BAR_HEIGHT), UI_EDGE_BOTTOM);
}

UiStyle view_small_text(Ui *ui, UiAlign align) {
    return (UiStyle){.size = UI_TEXT_SMALL, .color = ui_theme(ui)->muted, .align = align};
}

Color view_edit_color(Ui *ui) {
    return color_from_hex(ui_theme(ui)->dark ? 0xC79BF5 : 0x8A3FD1);
}

NodeList view_nodes(const Network *network, bool (*holds)(const Node *node)) {
    NodeList nodes = {0};
    for (size_t i = 0; i < network->nodes.count; i++) {
        if (holds(&network->nodes.items[i])) {
            LIST_PUSH(&nodes, i);
        }
    }
    return nodes;
}

const Network *view_require_network(CommandCall *call) {
    const Inspector *inspector = inspector_of(call);
    return document_require_network(inspector->document, call->diagnostics)
               ? inspector_network(inspector)
               : NULL;
}

size_t view_require_node(CommandCall *call, size_t argument, bool (*holds)(const Node *node),
                         const char *what) {
    const Network *network = inspector_network(inspector_of(call));
    const size_t node = network_require_node(network, call->arguments[argument], call->diagnostics);
    if (node != NOT_FOUND && !holds(&network->nodes.items[node])) {
        diagnose_error(call->diagnostics, "\"%s\" is not %s", call->arguments[argument], what);
        return NOT_FOUND;
    }
    return node;
}

bool view_parse_count(CommandCall *call, const char *name, size_t most, size_t *count) {
    const Field field = {.name = name, .type = FIELD_INTEGER, .low = 1, .high = (double)most};
    double number = 1;
    const bool parsed = call->count == 0 ||
                        field_parse_number(&field, call->arguments[0], &number, call->diagnostics);
    *count = (size_t)number;
    return parsed;
}
