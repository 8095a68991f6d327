// The sentences of --why. A smallest change has a button that makes it.
#include "inspector/why_panel/why_panel.h"

#include "inspector/why/why.h"
#include "inspector/window/commands.h"
#include "inspector/window/entries.h"

struct WhyPanel {
    uint64_t view_number, revision; // that the rest was made for
    Explanation explanation;
    WhyLines lines;
};

WhyPanel *why_panel_new(void) {
    return NEW(WhyPanel);
}

void why_panel_free(WhyPanel *panel) {
    explanation_free(&panel->explanation);
    why_lines_free(&panel->lines);
    free(panel);
}

// The search for the smallest changes would make a drag in a large network jerky.
static bool must_wait(const Inspector *inspector) {
    return inspector->document->in_gesture &&
           inspector_network(inspector)->links.count > LAYOUT_MOST_ROUTED_LINKS;
}

static const WhyPanel *up_to_date(const Inspector *inspector) {
    WhyPanel *panel = inspector->why_panel;
    const Document *document = inspector->document;
    if (panel->view_number != inspector->view_number || panel->revision != document->revision) {
        explanation_free(&panel->explanation);
        why_lines_free(&panel->lines);
        panel->explanation = why_explain(document);
        panel->lines = why_lines(document, &panel->explanation, NOT_FOUND);
        panel->view_number = inspector->view_number;
        panel->revision = document->revision;
    }
    return panel;
}

// NULL if the shown network was not asked.
static const Account *shown_account(const Inspector *inspector) {
    const Explanation *explanation = &up_to_date(inspector)->explanation;
    for (size_t i = 0; i < explanation->accounts.count; i++) {
        if (explanation->accounts.items[i].network == inspector->network) {
            return &explanation->accounts.items[i];
        }
    }
    return NULL;
}

bool why_panel_marks(const Inspector *inspector, size_t link) {
    const Account *account =
        inspector->side == SIDE_WHY && !must_wait(inspector) ? shown_account(inspector) : NULL;
    return account != NULL && account->reasons.path.links[link];
}

static void turn_to(Inspector *inspector, size_t network) {
    if (network != inspector->network) {
        inspector_show_network(inspector, network);
    }
    ui_request_frame(inspector->ui);
}

static const Flip *flip_of(const Account *account, bool is_weight) {
    return is_weight ? &account->by_weight : &account->by_input;
}

static bool apply(Inspector *inspector, const Account *account, bool is_weight,
                  Diagnostics *diagnostics) {
    const Flip flip = *flip_of(account, is_weight);
    turn_to(inspector, account->network);
    if (!is_weight) {
        document_set_input(inspector->document, inspector->network, flip.index, flip.to);
        inspector->selected = (Item){ITEM_NODE, flip.index};
        return true;
    }
    inspector->selected = (Item){ITEM_LINK, flip.index};
    const bool is_made = document_set_weight(inspector->document, inspector->network, flip.index,
                                             flip.to, EDIT_ALONE, diagnostics);
    inspector_follow_wiring(inspector);
    return is_made;
}

static bool has_left_run(const Document *document) {
    return document->subject.decisions.count > 0 && !document_is_as_in_run(document);
}

static void return_to_run(Inspector *inspector) {
    Document *document = inspector->document;
    while (document_can_undo(document)) {
        document_undo(document);
    }
    document_set_steps(document, 1);
    for (size_t i = 0; i < document->networks.count; i++) {
        document_reset_inputs(document, i);
    }
    inspector_follow_wiring(inspector);
    ui_request_frame(inspector->ui);
}

// Returns whether its button was pressed.
static bool show_change(Inspector *inspector, Rect *area, const WhyLine *line, const Flip *flip) {
    const bool is_weight = line->kind == WHY_WEIGHT_CHANGE;
    char *name = string_printf("why/%s/%s", inspector->document->networks.items[line->network].name,
                               is_weight ? "weight" : "input");
    entries_show(inspector->ui, area, name, line->text, NULL, false);
    bool is_pressed = false;
    if (flip->exists) {
        Rect row = rect_cut_top(area, UI_CONTROL_HEIGHT);
        is_pressed = ui_button_right(
            inspector->ui, &row,
            (UiControl){.name = name,
                        .label = is_weight ? "Change this weight" : "Change this input",
                        .tip = is_weight ? "An edit, which Ctrl+Z takes back"
                                         : "No edit; R puts the inputs back"});
        rect_cut_top(area, UI_GAP / 2.0);
    }
    free(name);
    return is_pressed;
}

static bool is_change(const WhyLine *line) {
    return (line->kind == WHY_INPUT_CHANGE || line->kind == WHY_WEIGHT_CHANGE) &&
           line->account != NOT_FOUND;
}

// Of several networks only the shown one is told in full. Returns the line that was clicked.
static const WhyLine *show_lines(Inspector *inspector, const WhyPanel *panel, Rect *area) {
    const WhyLine *clicked = NULL;
    const Account *pictured = shown_account(inspector);
    bool is_asked_again = false;
    for (size_t i = 0; i < panel->lines.count; i++) {
        const WhyLine *line = &panel->lines.items[i];
        const bool is_shown = line->network == inspector->network;
        if (is_shown && line->account != NOT_FOUND &&
            &panel->explanation.accounts.items[line->account] != pictured) {
            is_asked_again = true;
            continue;
        }
        char *name = string_printf("why/%zu", i);
        bool is_clicked = false;
        if (i == 0) {
            entries_lead(inspector->ui, area, name, line->text);
        } else if (line->kind == WHY_HEADING && line->network != NOT_FOUND) {
            is_clicked = entries_heading(inspector->ui, area, name, line->text, "Show this network",
                                         is_shown);
        } else if (is_shown && is_change(line)) {
            is_clicked = show_change(inspector, area, line,
                                     flip_of(&panel->explanation.accounts.items[line->account],
                                             line->kind == WHY_WEIGHT_CHANGE));
        } else if (is_shown || line->network == NOT_FOUND) {
            entries_show(inspector->ui, area, name, line->text, NULL, false);
        }
        clicked = is_clicked ? line : clicked;
        free(name);
    }
    if (is_asked_again) {
        entries_note(inspector->ui, area,
                     "This network ran more than once in the tick. This is the first time; "
                     "--why tells them all.");
    }
    return clicked;
}

void why_panel_show(Inspector *inspector, Rect rect) {
    Ui *ui = inspector->ui;
    if (inspector_network(inspector) == NULL) {
        entries_note(ui, &rect, "This creature has no network, and so decides nothing.");
        return;
    }
    if (must_wait(inspector)) {
        entries_note(ui, &rect, "This follows when you let go.");
        return;
    }
    if (has_left_run(inspector->document)) {
        if (ui_button(ui, rect_cut_top(&rect, UI_CONTROL_HEIGHT),
                      (UiControl){.name = "why/back",
                                  .label = "Back to what happened",
                                  .tip = "Undo all edits, and take the inputs of the run",
                                  .icon = UI_ICON_RESET})) {
            return_to_run(inspector);
        }
        rect_cut_top(&rect, UI_GAP / 2.0);
    }
    const WhyPanel *panel = up_to_date(inspector);
    Rect area = ui_scroll_begin(ui, rect, "reasons");
    const WhyLine *clicked = show_lines(inspector, panel, &area);
    ui_scroll_end(ui, area);
    Diagnostics diagnostics = {0};
    if (clicked != NULL && !is_change(clicked)) {
        turn_to(inspector, clicked->network);
    } else if (clicked != NULL &&
               !apply(inspector, &panel->explanation.accounts.items[clicked->account],
                      clicked->kind == WHY_WEIGHT_CHANGE, &diagnostics)) {
        ui_toast_diagnostics(ui, &diagnostics);
    }
    diagnostics_free(&diagnostics);
}

static bool ask_why(CommandCall *call) {
    static const char *const KINDS[] = {"input", "weight", "back"};
    enum { INPUT, WEIGHT, BACK };
    Inspector *inspector = inspector_of(call);
    inspector->side = SIDE_WHY;
    if (call->count == 0) {
        return true;
    }
    const size_t kind = argument_choice(call, 0, "change", (UiChoices){KINDS, COUNT_OF(KINDS)});
    if (kind == NOT_FOUND) {
        return false;
    }
    if (kind == BACK) {
        return_to_run(inspector);
        return true;
    }
    const Account *account = shown_account(inspector);
    if (account == NULL) {
        diagnose_error(call->diagnostics, "this network was not asked");
        return false;
    }
    if (!flip_of(account, kind == WEIGHT)->exists) {
        diagnose_error(call->diagnostics, "no change of one %s was found that overturns this",
                       KINDS[kind]);
        return false;
    }
    return apply(inspector, account, kind == WEIGHT, call->diagnostics);
}

static const WindowCommand COMMANDS[] = {
    {"why", "[input|weight|back]", "explain the decision, or make its smallest change", 0, 1,
     ask_why},
};

const CommandTable WHY_COMMANDS = {COMMANDS, COUNT_OF(COMMANDS)};
