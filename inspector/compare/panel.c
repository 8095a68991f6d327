// The list of differences. A click on a situation sets the inputs, and one on a gene selects it.
#include "inspector/compare/compare.h"
#include "inspector/window/entries.h"
#include "inspector/window/network_painter.h"

enum { MOST_LISTED = 200 };

static void show_buttons(Inspector *inspector, Rect row) {
    Ui *ui = inspector->ui;
    if (ui_button_left(ui, &row,
                       (UiControl){.name = "compare/file",
                                   .label = "File\u2026",
                                   .tip = "Compare with another creature (Ctrl+D)"})) {
        compare_choose_file(inspector);
    }
    if (ui_button_left(ui, &row,
                       (UiControl){.name = "compare/saved",
                                   .label = "As saved",
                                   .tip = "Compare with the file as saved (Ctrl+Shift+D)"})) {
        inspector_compare_with_saved(inspector);
    }
    if (ui_button_left(ui, &row,
                       (UiControl){.name = "compare/off",
                                   .label = "Stop",
                                   .tip = "Stop comparing",
                                   .disabled = compare_present(inspector) == NULL})) {
        inspector_stop_comparing(inspector);
    }
}

static void show_genes(Inspector *inspector, const Comparison *comparison, Rect *area) {
    Ui *ui = inspector->ui;
    const size_t count = comparison->genes.list.count;
    ui_heading(ui, rect_cut_top(area, UI_ROW_HEIGHT), "Genes");
    for (size_t i = 0; i < count && i < MOST_LISTED; i++) {
        const GeneChange *change = &comparison->genes.list.items[i];
        const Item item = change->link != NOT_FOUND ? (Item){ITEM_LINK, change->link}
                                                    : (Item){ITEM_NODE, change->node};
        Text text = {0};
        gene_change_describe(change, &text);
        char *name = string_printf("gene-change/%zu", i);
        if (entries_show(ui, area, name, text.bytes,
                         change->network != NOT_FOUND ? "Select it in the network" : NULL,
                         change->network == inspector->network &&
                             item_is(inspector->selected, item.kind, item.index))) {
            if (change->network != inspector->network) {
                inspector_show_network(inspector, change->network);
            }
            inspector->selected = item;
        }
        free(name);
        text_free(&text);
    }
    if (count > MOST_LISTED) {
        char *rest = string_printf("and %zu more, which biotope diff lists", count - MOST_LISTED);
        entries_note(ui, area, rest);
        free(rest);
    }
}

// Whether the inputs that are set are one of the shift's situations, or else its example.
static bool applies_now(const Inspector *inspector, const Contrast *contrast, const Shift *shift) {
    const double *values = inspector_trial(inspector)->start.values;
    for (size_t term = 0; term < shift->terms.count || term == 0; term++) {
        bool holds = true;
        for (size_t i = 0; i < contrast->inputs.count; i++) {
            const size_t node = contrast->inputs.items[i].after;
            bool is_true = false;
            if (node != NOT_FOUND && shift->terms.count == 0) {
                holds &= values[node] == shift->example[i];
            } else if (node != NOT_FOUND &&
                       contrast_term_names(contrast, inspector_network(inspector),
                                           shift->terms.items[term], i, &is_true)) {
                holds &= (values[node] != 0) == is_true;
            }
        }
        if (holds) {
            return true;
        }
    }
    return false;
}

static void show_shifts(Inspector *inspector, const Comparison *comparison, size_t network,
                        Rect *area) {
    const NetworkMatch *match = &comparison->matches.items[network];
    const Contrast *contrast = &comparison->contrasts[network];
    if (!match_has_both(match) || (contrast->shifts.count > 0 && comparison->matches.count > 1)) {
        Text title = {0};
        comparison_describe_network(comparison, network, &title);
        entries_note(inspector->ui, area, title.bytes);
        text_free(&title);
    }
    for (size_t i = 0; i < contrast->shifts.count && i < MOST_LISTED; i++) {
        const Shift *shift = &contrast->shifts.items[i];
        char *name = string_printf("situation/%s/%zu", match->after->name, i);
        if (entries_show(inspector->ui, area, name, shift->sentence, "Set the inputs to this",
                         network == inspector->network &&
                             applies_now(inspector, contrast, shift))) {
            compare_try(inspector, network, i);
        }
        free(name);
    }
}

static void show_behaviour(Inspector *inspector, Comparison *comparison, Rect *area) {
    Ui *ui = inspector->ui;
    ui_heading(ui, rect_cut_top(area, UI_ROW_HEIGHT), "Behaviour");
    // Probing at each move of a drag would make it jerky.
    if (inspector->document->in_gesture && comparison->contrasts == NULL) {
        entries_note(ui, area, "This follows when you let go.");
        return;
    }
    comparison_find_behaviour(comparison);
    if (!comparison_behaviour_differs(comparison)) {
        Text text = {0};
        comparison_describe_sameness(comparison, &text);
        entries_show(ui, area, "compare/same", text.bytes, NULL, false);
        text_free(&text);
    }
    for (size_t i = 0; i < comparison->matches.count; i++) {
        show_shifts(inspector, comparison, i, area);
    }
}

void compare_list_show(Inspector *inspector, Rect *area) {
    Comparison *comparison = compare_present(inspector);
    show_behaviour(inspector, comparison, area);
    if (comparison->genes.list.count > 0) {
        show_genes(inspector, comparison, area);
    }
}

void compare_panel_show(Inspector *inspector, Rect rect) {
    Ui *ui = inspector->ui;
    show_buttons(inspector, rect_cut_top(&rect, UI_CONTROL_HEIGHT));
    rect_cut_top(&rect, UI_GAP);
    Comparison *comparison = compare_present(inspector);
    if (comparison == NULL) {
        entries_note(
            ui, &rect,
            "See how this creature differs from another, or from its file as saved: in its "
            "genes, and in what it does.");
        return;
    }
    char *title = string_printf("Changes from %s to this", compare_label(inspector));
    ui_mark(ui, "compare/with", (Rect){0}, compare_label(inspector));
    ui_paragraph(ui, &rect, title,
                 (UiStyle){.font = UI_FONT_BOLD, .color = painter_edit_color(ui)});
    free(title);
    rect_cut_top(&rect, UI_GAP / 2.0);
    Rect area = ui_scroll_begin(ui, rect, "differences");
    compare_list_show(inspector, &area);
    ui_scroll_end(ui, area);
}
