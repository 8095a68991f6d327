// The network's rules, with the one that now applies picked out.
#include "inspector/views/state.h"

enum { MOST_SHOWN_TERMS = 200 };

// NULL, with an error, if there are none or they would hold up the window.
static Behaviour *find_rules(Inspector *inspector, Diagnostics *diagnostics) {
    if (!network_require_rules(inspector_network(inspector), diagnostics)) {
        return NULL;
    }
    Behaviour *behaviour = behaviour_of(inspector);
    if (behaviour->counted && behaviour->rules.count == 0) {
        behaviour->rules = rules_find(&behaviour->now);
        if (behaviour->changed_rows > 0) {
            behaviour->opened_rules = rules_find(&behaviour->opened);
        }
    }
    size_t terms = 0;
    for (size_t i = 0; i < behaviour->rules.count; i++) {
        terms += behaviour->rules.items[i].terms.count;
    }
    if (!behaviour->counted || terms > MOST_SHOWN_TERMS) {
        diagnostic_hint(diagnose_error(diagnostics, "there are too many cases for the window"),
                        "the option --rules prints them");
        return NULL;
    }
    return behaviour;
}

// With each further case on a line of its own.
static void describe_in_lines(const Tabulation *table, const Rule *rule, Text *out) {
    rule_describe(table, rule, out);
    for (char *at = out->bytes; (at = strstr(at, ", or if ")) != NULL; at++) {
        at[1] = '\n';
    }
}

static void show_rule(Ui *ui, Rect *area, const Tabulation *table, const Rule *rule, bool applies) {
    const Theme *theme = ui_theme(ui);
    const UiStyle style = {.size = UI_TEXT_LARGE};
    Text text = {0};
    describe_in_lines(table, rule, &text);
    const double height = ui_paragraph_height(ui, area->width - 2 * UI_PADDING, text.bytes, style);
    const Rect card = rect_cut_top(area, height + UI_ROW_HEIGHT + 2 * UI_GAP);
    ui_fill(ui, card, UI_RADIUS, applies ? theme->selection : theme->panel);
    ui_outline(ui, card, UI_RADIUS, 1, applies ? theme->accent : theme->border);
    Rect inside = rect_inset(card, UI_PADDING, UI_GAP);
    ui_paragraph(ui, &inside, text.bytes, style);
    if (applies) {
        ui_mark(ui, "rules/present", card, rule->action);
    }
    text_clear(&text);
    text_printf(&text, "in %zu of %zu situations%s", rule->row_count, table->row_count,
                applies ? ", and now" : "");
    ui_label(ui, inside, text.bytes, view_small_text(ui, UI_ALIGN_LEFT));
    text_free(&text);
    rect_cut_top(area, UI_GAP);
}

static void show_opened_rules(Ui *ui, Rect *area, const Behaviour *behaviour) {
    Text text = {0};
    rules_describe(&behaviour->opened, &behaviour->opened_rules, "", &text);
    ui_label(ui, rect_cut_top(area, UI_CONTROL_HEIGHT), "Before your edits",
             (UiStyle){.font = UI_FONT_BOLD, .color = view_edit_color(ui)});
    ui_paragraph(ui, area, text_string(&text), (UiStyle){.color = ui_theme(ui)->muted});
    text_free(&text);
}

void rules_view_show(Inspector *inspector, Rect rect) {
    Ui *ui = inspector->ui;
    Diagnostics refusal = {0};
    const Behaviour *behaviour = find_rules(inspector, &refusal);
    if (behaviour == NULL) {
        view_explain_refusal(ui, rect, &refusal);
        diagnostics_free(&refusal);
        return;
    }
    ui_label(ui, view_bar(ui, &rect), "The first sentence that fits decides.",
             (UiStyle){.color = ui_theme(ui)->muted});
    const Tabulation *now = &behaviour->now;
    const size_t present = rules_deciding(&behaviour->rules, tabulation_row_of(now, &now->start));
    Rect area = ui_scroll_begin(ui, rect_inset(rect, UI_PADDING, UI_PADDING), "rule list");
    for (size_t i = 0; i < behaviour->rules.count; i++) {
        show_rule(ui, &area, now, &behaviour->rules.items[i], i == present);
    }
    if (behaviour->opened_rules.count > 0) {
        show_opened_rules(ui, &area, behaviour);
    }
    ui_scroll_end(ui, area);
}

bool view_command_rules(CommandCall *call) {
    const Behaviour *behaviour = view_require_network(call) != NULL
                                     ? find_rules(inspector_of(call), call->diagnostics)
                                     : NULL;
    if (behaviour != NULL) {
        inspector_of(call)->tab = TAB_RULES;
        rules_describe(&behaviour->now, &behaviour->rules, "", &call->reply);
    }
    return behaviour != NULL;
}
