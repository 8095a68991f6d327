// The middle of the window: its tabs, the line that says what is decided, and the chosen view.
#include "inspector/printing/verdict.h"
#include "inspector/views/views.h"
#include "inspector/window/inspector.h"

enum { VERDICT_HEIGHT = 34, NOTICE_WIDTH = 380 };

const char *const TAB_NAMES[TAB_COUNT] = {"Network", "Stages", "Matrix",
                                          "Table",   "Rules",  "Curves"};

static void show_tabs(Inspector *inspector, Rect rect) {
    Ui *ui = inspector->ui;
    Rect row = ui_panel(ui, rect, UI_EDGE_BOTTOM);
    const char *labels[TAB_COUNT];
    CentreTab tabs[TAB_COUNT];
    UiChoices choices = {labels, 0};
    size_t chosen = 0; // the first, if the present tab does not apply
    for (CentreTab tab = 0; tab < TAB_COUNT; tab++) {
        if (inspector_has_tab(inspector, tab)) {
            chosen = tab == inspector->tab ? choices.count : chosen;
            tabs[choices.count] = tab;
            labels[choices.count++] = TAB_NAMES[tab];
        }
    }
    ui_tabs(ui, rect_cut_left(&row, ui_tabs_width(ui, choices)), (UiControl){.name = "tab"},
            choices, &chosen);
    inspector->tab = tabs[chosen];
    if (ui_button_right(ui, &row,
                        (UiControl){.name = "scope",
                                    .label = "Time",
                                    .tip = "Step the network through time, with an oscilloscope",
                                    .key = "T",
                                    .selected = inspector->scope_open})) {
        inspector->scope_open = !inspector->scope_open;
    }
    if (inspector->tab == TAB_NETWORK) {
        canvas_buttons_show(inspector, &row);
    }
}

static void show_verdict(Inspector *inspector, Rect *area) {
    Ui *ui = inspector->ui;
    const Document *document = inspector->document;
    Text verdict = {0};
    Text remark = {0};
    StageView *stages = inspector_network(inspector)->is_stage ? verdict_stages(document) : NULL;
    if (stages != NULL && inspector->tab == TAB_STAGES) {
        verdict_of_move(document, stages, &verdict);
    } else {
        verdict_of_contest(document, inspector->network, &verdict);
        if (stages != NULL) {
            text_append(&remark, "this stage: ");
            verdict_of_stage(document, stages, inspector->network, &remark);
        }
    }
    if (verdict.length > 0) {
        Rect row = rect_inset(rect_cut_top(area, VERDICT_HEIGHT), UI_PADDING, 0);
        const UiStyle bold = {.font = UI_FONT_BOLD, .size = UI_TEXT_LARGE};
        const UiStyle muted = {.color = ui_theme(ui)->muted};
        ui_mark(ui, "verdict", row, verdict.bytes);
        ui_label(ui, rect_cut_left(&row, ui_text_width(ui, verdict.bytes, bold) + UI_PADDING),
                 verdict.bytes, bold);
        if (ui_text_width(ui, text_string(&remark), muted) < row.width) {
            ui_label(ui, row, text_string(&remark), muted);
        }
    }
    free(stages);
    text_free(&verdict);
    text_free(&remark);
}

static void show_notice(Ui *ui, Rect rect, const char *text) {
    Rect area =
        rect_centred(rect, maths_min(NOTICE_WIDTH, rect.width - 2 * UI_PADDING), 4 * UI_ROW_HEIGHT);
    ui_paragraph(ui, &area, text,
                 (UiStyle){.color = ui_theme(ui)->muted, .align = UI_ALIGN_CENTRE});
}

void centre_show(Inspector *inspector, Rect rect) {
    static void (*const VIEWS[TAB_COUNT])(Inspector *, Rect) = {
        [TAB_NETWORK] = canvas_show,     [TAB_STAGES] = stages_view_show,
        [TAB_MATRIX] = matrix_view_show, [TAB_TABLE] = table_view_show,
        [TAB_RULES] = rules_view_show,   [TAB_CURVES] = curves_view_show};
    if (inspector_network(inspector) == NULL) {
        show_notice(inspector->ui, rect, "This creature has no network.");
        return;
    }
    show_tabs(inspector, rect_cut_top(&rect, UI_BAR_HEIGHT));
    if (inspector->scope_open) {
        scope_view_show(inspector, rect_cut_bottom(&rect, SCOPE_HEIGHT));
    }
    show_verdict(inspector, &rect);
    VIEWS[inspector->tab](inspector, rect);
}
