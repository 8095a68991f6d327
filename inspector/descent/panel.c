// The Descent panel: the way along the line, what this step changed, and a link's history.
#include "core/base/numbers.h"
#include "inspector/compare/compare.h"
#include "inspector/descent/walk.h"
#include "inspector/window/entries.h"

#include <ctype.h>

enum { LISTED_ROWS = 6, LEAST_HEIGHT_WITH_LIST = 400, MOST_WEIGHT_CHANGES = 50 };

// Each of these parts sets `*wanted` to the step that the user chose in it.

static void show_buttons(Ui *ui, const Walk *walk, Rect row, size_t *wanted) {
    const size_t last = walk->descent.steps.count - 1;
    const size_t step = walk->step;
    const UiControl buttons[] = {
        {.name = "descent/founder", .tip = "The founder", .icon = UI_ICON_TO_START},
        {.name = "descent/back", .tip = "The parent ([)", .icon = UI_ICON_CHEVRON_LEFT},
        {.name = "descent/next", .tip = "The next change (])", .icon = UI_ICON_CHEVRON_RIGHT},
        {.name = "descent/last", .tip = "The creature itself", .icon = UI_ICON_TO_END}};
    const size_t targets[] = {0, step - (step > 0), step + (step < last), last};
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        UiControl control = buttons[i];
        control.disabled = targets[i] == step;
        *wanted = ui_button_left(ui, &row, control) ? targets[i] : *wanted;
    }
    char *place = string_printf("Step %zu of %zu", step, last);
    ui_mark(ui, "descent/place", row, place);
    ui_label(ui, row, place, (UiStyle){.font = UI_FONT_BOLD, .align = UI_ALIGN_RIGHT});
    free(place);
}

static void show_slider(Ui *ui, const Walk *walk, Rect row, size_t *wanted) {
    double step = (double)walk->step;
    if (ui_slider(ui, row, (UiControl){.name = "descent/step", .tip = "From the founder to now"},
                  (UiRange){0, (double)(walk->descent.steps.count - 1), 1}, &step)
            .changed) {
        *wanted = (size_t)step;
    }
}

static void show_list(Ui *ui, Walk *walk, Rect rect, size_t *wanted) {
    Rect area = ui_scroll_begin(ui, rect, "steps-of-descent");
    const UiRows rows = ui_rows(ui, &area, walk->descent.steps.count, UI_ROW_HEIGHT);
    if (walk->reveals) {
        ui_scroll_reveal(ui, ui_row_rect(rows, walk->step));
        walk->reveals = false;
    }
    for (size_t i = rows.first; i < rows.end; i++) {
        const Ancestry *ancestry = &walk->descent.steps.items[i]->ancestry;
        const Rect row = ui_row_rect(rows, i);
        char *name = string_printf("step/%zu", i);
        char *what = string_printf("%zu. %s", i, descent_step_kind(&walk->descent, i));
        char *when = string_printf("tick %s", number_grouped(ancestry->tick).text);
        if (ui_row(ui, row,
                   (UiControl){.name = name, .selected = i == walk->step, .no_focus = true})) {
            *wanted = i;
        }
        ui_label(ui, rect_inset(row, UI_GAP, 0), what, (UiStyle){0});
        ui_label(ui, rect_inset(row, UI_GAP, 0), when,
                 (UiStyle){.color = ui_theme(ui)->muted, .align = UI_ALIGN_RIGHT});
        free(name);
        free(what);
        free(when);
    }
    ui_scroll_end(ui, area);
}

static void show_weight_change(Ui *ui, const Walk *walk, const WeightChange *change, Rect *area,
                               size_t *wanted) {
    Text text = {0};
    text_printf(&text, "Step %zu, tick %s: ", change->step,
                number_grouped(walk->descent.steps.items[change->step]->ancestry.tick).text);
    if (change->is_new) {
        text_append(&text, change->step > 0 ? "new, " : "");
    } else {
        text_printf(&text, "%s -> ", number_rounded(change->before, 5).text);
    }
    text_append(&text, number_rounded(change->after, 5).text);
    char *name = string_printf("weight-change/%zu", change->step);
    if (entries_show(ui, area, name, text.bytes, "Go to this step", change->step == walk->step)) {
        *wanted = change->step;
    }
    free(name);
    text_free(&text);
}

static void show_origin(Inspector *inspector, Rect *area, size_t *wanted) {
    Ui *ui = inspector->ui;
    const WeightHistory *history = walk_trace_selected(inspector);
    Text text = {0};
    ui_heading(ui, rect_cut_top(area, UI_ROW_HEIGHT), "When did this weight arise?");
    network_link_name(inspector_network(inspector), inspector->selected.index, &text);
    text_append(&text, ": ");
    if (history == NULL) {
        text_append(&text, "You added this link.");
    } else {
        if (document_link_is_edited(inspector->document, inspector->network,
                                    inspector->selected.index)) {
            text_append(&text, "You have edited it. ");
        }
        text_append(&text, text_string(&inspector->walk->origin));
    }
    entries_show(ui, area, "origin", text.bytes, NULL, false);
    text_free(&text);
    for (size_t i = 0; history != NULL && i < history->count && i < MOST_WEIGHT_CHANGES; i++) {
        show_weight_change(ui, inspector->walk, &history->items[history->count - 1 - i], area,
                           wanted);
    }
    if (history != NULL && history->count > MOST_WEIGHT_CHANGES) {
        entries_note(ui, area, "Go to the last of these for the changes before it.");
    }
}

static void show_step(Inspector *inspector, Rect *area) {
    Ui *ui = inspector->ui;
    const Walk *walk = inspector->walk;
    Text text = {0};
    descent_describe_step(&walk->descent, walk->step, &text);
    text.bytes[0] = (char)toupper((unsigned char)text.bytes[0]);
    entries_show(ui, area, "descent/about", text.bytes, NULL, false);
    text_free(&text);
    if (walk->descent.steps.count == 1) {
        entries_note(ui, area,
                     "It has a founder's genes, so there are no changes to step through.");
    }
}

void walk_panel_show(Inspector *inspector, Rect rect) {
    Ui *ui = inspector->ui;
    Walk *walk = inspector->walk;
    if (!walk_is_possible(inspector)) {
        entries_note(ui, &rect,
                     "Only a recording knows a creature's ancestors. Open one in the viewer, "
                     "select a creature and press Inspect.");
        return;
    }
    if (!walk_prepare(inspector)) {
        errand_show(&walk->errand, ui, &rect, "Reading its ancestors\u2026");
        return;
    }
    size_t wanted = walk->step;
    if (walk->descent.steps.count > 1) {
        show_buttons(ui, walk, rect_cut_top(&rect, UI_CONTROL_HEIGHT), &wanted);
        show_slider(ui, walk, rect_cut_top(&rect, UI_CONTROL_HEIGHT), &wanted);
    }
    if (walk->descent.steps.count > 1 && rect.height >= LEAST_HEIGHT_WITH_LIST) {
        const double rows = maths_min(LISTED_ROWS, (double)walk->descent.steps.count);
        show_list(ui, walk, rect_cut_top(&rect, rows * UI_ROW_HEIGHT), &wanted);
        ui_separator(ui, rect_cut_top(&rect, UI_GAP));
    }
    Rect area = ui_scroll_begin(ui, rect, "step-of-descent");
    show_step(inspector, &area);
    if (inspector->selected.kind == ITEM_LINK) {
        show_origin(inspector, &area, &wanted);
    }
    if (walk->step > 0) {
        if (!genome_equal(document_genome(inspector->document),
                          inspector->document->subject.creature.genome)) {
            entries_note(ui, &area, "The changes below include your edits.");
        }
        compare_list_show(inspector, &area);
    }
    ui_scroll_end(ui, area);
    walk_ask_to_go(inspector, wanted);
}
