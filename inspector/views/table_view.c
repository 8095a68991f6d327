// A row for each combination of the true/false inputs.
#include "core/base/numbers.h"
#include "inspector/views/state.h"

#include <math.h>

typedef enum ColumnKind {
    COLUMN_NUMBER,
    COLUMN_SWITCH,
    COLUMN_SCORE,
    COLUMN_ACTION,
    COLUMN_MARGIN,
    COLUMN_BEFORE
} ColumnKind;

typedef struct Meaning {
    ColumnKind kind;
    size_t node;
} Meaning;

typedef struct Source {
    UiTableSource table;
    Ui *ui;
    Behaviour *behaviour;
    LIST(UiColumn) columns;
    LIST(Meaning) meanings;
} Source;

static void set_number(UiCell *cell, double number, int digits) {
    cell->number = number;
    text_append(&cell->text, number_rounded(number, digits).text);
}

static void fill_cell(const UiTableSource *table, size_t row, size_t column, UiCell *cell) {
    const Source *source = (const Source *)table;
    const Theme *theme = ui_theme(source->ui);
    const Meaning meaning = source->meanings.items[column];
    Tabulation *now = &source->behaviour->now;
    tabulation_visit(now, row);
    if (meaning.kind == COLUMN_NUMBER) {
        set_number(cell, (double)row + 1, 9);
        cell->color = theme->muted;
    } else if (meaning.kind == COLUMN_SWITCH) {
        cell->number = now->state.values[meaning.node];
        text_append(&cell->text, cell->number != 0 ? "yes" : "no");
        cell->color = cell->number != 0 ? theme->text : theme->disabled;
    } else if (meaning.kind == COLUMN_SCORE) {
        set_number(cell, now->state.values[meaning.node], VIEW_DIGITS);
        cell->color = tabulation_takes(now, meaning.node) ? theme->accent : theme->muted;
    } else if (meaning.kind == COLUMN_ACTION) {
        behaviour_name_winners(now, &cell->text);
    } else if (meaning.kind == COLUMN_MARGIN) {
        set_number(cell, now->contest.margin, VIEW_DIGITS);
    } else {
        behaviour_visit(source->behaviour, row, &cell->text);
        cell->color = view_edit_color(source->ui);
    }
}

static void mark_change(const UiTableSource *table, Ui *ui, Rect rect, size_t row, size_t column) {
    Text before = {0};
    if (column == 0 && behaviour_visit(((const Source *)table)->behaviour, row, &before)) {
        ui_disc(ui, (Vector){rect.x + 5, rect_centre(rect).y}, 3.5, view_edit_color(ui));
    }
    text_free(&before);
}

static void add_column(Source *source, Meaning meaning, const char *title, const char *tip,
                       const char *widest) {
    const UiStyle heading = {.font = UI_FONT_BOLD, .size = UI_TEXT_SMALL};
    const double width = maths_max(ui_text_width(source->ui, title, heading),
                                   ui_text_width(source->ui, widest, (UiStyle){0}));
    const bool is_text = meaning.kind == COLUMN_SWITCH || meaning.kind == COLUMN_ACTION ||
                         meaning.kind == COLUMN_BEFORE;
    LIST_PUSH(&source->columns,
              (UiColumn){.title = title,
                         .tip = tip,
                         .width = ceil(width) + (is_text ? 0 : 3) + 2 * UI_GAP + 1,
                         .align = is_text ? UI_ALIGN_LEFT : UI_ALIGN_RIGHT,
                         .unsorted = !source->behaviour->counted});
    LIST_PUSH(&source->meanings, meaning);
}

static void add_node_column(Source *source, ColumnKind kind, size_t index) {
    const Node *node = &source->behaviour->now.network->nodes.items[index];
    add_column(source, (Meaning){kind, index}, node->name, node->help,
               kind == COLUMN_SWITCH ? "yes" : source->behaviour->widest_score.text);
}

// What the network does comes before the scores, which may have to scroll.
static Source source_new(Ui *ui, Behaviour *behaviour) {
    Source source = {.ui = ui, .behaviour = behaviour};
    const Tabulation *now = &behaviour->now;
    const bool chooses = network_chooses(now->network);
    const bool has_scores = !network_is_table(now->network);
    const char *longest = text_string(&behaviour->longest_action);
    add_column(&source, (Meaning){.kind = COLUMN_NUMBER}, "Row", NULL,
               behaviour->counted ? "0000" : "00000000");
    for (size_t i = 0; i < now->switches.count; i++) {
        add_node_column(&source, COLUMN_SWITCH, now->switches.items[i]);
    }
    if (chooses) {
        add_column(&source, (Meaning){.kind = COLUMN_ACTION}, "Winner", NULL, longest);
    }
    if (behaviour->changed_rows > 0 || (chooses && !behaviour->counted)) {
        add_column(&source, (Meaning){.kind = COLUMN_BEFORE}, "Was", "The winner before your edits",
                   longest);
    }
    for (size_t i = 0; has_scores && i < now->outputs.count; i++) {
        add_node_column(&source, COLUMN_SCORE, now->outputs.items[i]);
    }
    if (chooses && has_scores) {
        add_column(&source, (Meaning){.kind = COLUMN_MARGIN}, "Margin",
                   "The lead over the next best, or the distance from the threshold", "000");
    }
    source.table = (UiTableSource){.columns = source.columns.items,
                                   .column_count = source.columns.count,
                                   .row_count = now->row_count,
                                   .version = behaviour->version,
                                   .cell = fill_cell,
                                   .paint = mark_change};
    return source;
}

// Rather than scroll, do without the margin, which the scores also tell.
static void fit_columns(Source *source, const UiTable *table, double room) {
    const size_t last = source->columns.count - 1;
    for (size_t i = 0; i <= last; i++) {
        room -= source->columns.items[i].width;
    }
    if (room < 0 && source->meanings.items[last].kind == COLUMN_MARGIN &&
        !(table->sorted && table->sort_column == last)) {
        source->table.column_count--;
    }
}

static void source_free(Source *source) {
    LIST_FREE(&source->columns);
    LIST_FREE(&source->meanings);
}

static void set_inputs(Inspector *inspector, const Tabulation *table, size_t row) {
    for (size_t i = 0; i < table->switches.count; i++) {
        document_set_input(inspector->document, inspector->network, table->switches.items[i],
                           tabulation_is_true(table, row, i));
    }
}

static void show_summary(Ui *ui, Rect bar, const Behaviour *behaviour) {
    const NumberText changed = number_grouped((int64_t)behaviour->changed_rows);
    if (behaviour->counted && behaviour->changed_rows > 0) {
        char *text = string_printf("Edits changed the winner in %s", changed.text);
        const UiStyle style = {.color = view_edit_color(ui), .align = UI_ALIGN_RIGHT};
        ui_label(ui, rect_cut_right(&bar, ui_text_width(ui, text, style) + UI_GAP), text, style);
        free(text);
    }
    ui_mark(ui, "table/changed", (Rect){0}, changed.text);
    char *text = string_printf("%s. Click one to try it.",
                               number_counted((int64_t)behaviour->now.row_count, "situation").text);
    ui_label(ui, bar, text, (UiStyle){.color = ui_theme(ui)->muted});
    free(text);
}

void table_view_show(Inspector *inspector, Rect rect) {
    Ui *ui = inspector->ui;
    Behaviour *behaviour = behaviour_of(inspector);
    if (behaviour->refusal.count > 0) {
        view_explain_refusal(ui, rect, &behaviour->refusal);
        return;
    }
    show_summary(ui, view_bar(ui, &rect), behaviour);
    UiTable *table = &views_of(inspector)->table;
    const size_t present = tabulation_row_of(&behaviour->now, &behaviour->now.start);
    if (!table->has_selection || table->selected != present) {
        ui_table_select(table, present);
    }
    ui_mark(ui, "table/present", (Rect){0}, number_exact((double)present + 1).text);
    Source source = source_new(ui, behaviour);
    fit_columns(&source, table, rect.width - UI_PADDING);
    table->sorted &= table->sort_column < source.columns.count;
    ui_table(ui, rect, (UiControl){.name = "situations"}, table, &source.table);
    if (table->has_selection && table->selected != present) {
        set_inputs(inspector, &behaviour->now, table->selected);
    }
    source_free(&source);
}

static Behaviour *require_table(CommandCall *call) {
    const Network *network = view_require_network(call);
    return network != NULL && network_require_table(network, call->diagnostics)
               ? behaviour_of(inspector_of(call))
               : NULL;
}

static bool sort(CommandCall *call, const Source *source) {
    if (call->count == 2 && !string_equal_loosely(call->arguments[1], "down")) {
        diagnose_error(call->diagnostics, "only \"down\" can follow the column");
        return false;
    }
    NearestName nearest = {.wanted = call->arguments[0]};
    for (size_t i = 0; i < source->columns.count; i++) {
        if (string_equal_loosely(source->columns.items[i].title, nearest.wanted)) {
            ui_table_sort(&views_of(inspector_of(call))->table, i, call->count == 2);
            return true;
        }
        nearest_name_offer(&nearest, source->columns.items[i].title);
    }
    diagnostic_suggest(
        diagnose_error(call->diagnostics, "no column is named \"%s\"", nearest.wanted), &nearest);
    return false;
}

bool view_command_table(CommandCall *call) {
    Behaviour *behaviour = require_table(call);
    if (behaviour == NULL) {
        return false;
    }
    inspector_of(call)->tab = TAB_TABLE;
    Source source = source_new(inspector_of(call)->ui, behaviour);
    const bool done = call->count == 0 || sort(call, &source);
    source_free(&source);
    return done;
}

bool view_command_row(CommandCall *call) {
    Behaviour *behaviour = require_table(call);
    size_t number = 0;
    if (behaviour == NULL ||
        !view_parse_count(call, "the row", behaviour->now.row_count, &number)) {
        return false;
    }
    tabulation_visit(&behaviour->now, number - 1);
    tabulation_describe_situation(&behaviour->now, UINT32_MAX, (uint32_t)number - 1, &call->reply);
    if (network_chooses(behaviour->now.network)) {
        text_append(&call->reply, ": ");
        tabulation_describe_action(&behaviour->now, &call->reply);
    }
    set_inputs(inspector_of(call), &behaviour->now, number - 1);
    return true;
}
