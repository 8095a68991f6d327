// The stages in their order, each with its scores and what comes of them.
#include "formats/figures/layout/link_style.h"
#include "inspector/printing/verdict.h"
#include "inspector/window/inspector.h"

enum { MOST_WIDTH = 720, CARD_GAP = 16, LINE = 20, CHIP_HEIGHT = 22, NAME_WIDTH = 44 };

static void show_subjects(Inspector *inspector, Rect row) {
    Document *document = inspector->document;
    for (size_t i = 0; i < document->networks.count; i++) {
        const char *subject = document->networks.items[i].subject;
        if (subject == NULL ||
            (i > 0 && string_equal(subject, document->networks.items[i - 1].subject))) {
            continue;
        }
        char *label = string_printf("There is %s", subject);
        bool on = document->trials[i].has_subject;
        const Rect rect =
            rect_cut_left(&row, ui_text_width(inspector->ui, label, (UiStyle){0}) + 68);
        if (ui_toggle(inspector->ui, rect, (UiControl){.name = subject, .label = label}, &on)) {
            document_set_has_subject(document, i, on);
        }
        free(label);
    }
}

static void show_scores(Ui *ui, Rect row, const Network *network, const NetworkState *state,
                        bool asked) {
    const Theme *theme = ui_theme(ui);
    const Contest contest = network_contest(network, state);
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        if (node->role != NODE_CHOICE) {
            continue;
        }
        Text text = {0};
        const NodeProperty *threshold = &node->properties[PROPERTY_THRESHOLD];
        text_append(&text, threshold->name != NULL ? "score" : node->name);
        if (node->activation != ACTIVATION_TABLE) {
            text_printf(&text, " %s", link_label(state->values[i]).text);
        }
        if (threshold->name != NULL) {
            text_printf(&text, ", must be above %s", link_label(threshold->value).text);
        }
        const bool wins = asked && contest_is_won_by(network, state, contest, i);
        const Color ink = asked ? theme->text : theme->muted;
        const UiStyle style = {UI_FONT_REGULAR, UI_TEXT_SMALL, wins ? theme->on_accent : ink,
                               UI_ALIGN_CENTRE};
        const Rect chip = rect_cut_left(&row, ui_text_width(ui, text.bytes, style) + 2 * UI_GAP);
        ui_fill(ui, chip, chip.height / 2, wins ? theme->accent : theme->hover);
        ui_label(ui, chip, text.bytes, style);
        rect_cut_left(&row, UI_GAP / 2.0);
        text_free(&text);
    }
}

// Draws the text and empties it.
static void show_line(Ui *ui, Rect rect, Text *text, UiStyle style) {
    ui_label(ui, rect, text_string(text), style);
    text_clear(text);
}

static void show_card(Inspector *inspector, Rect card, const StageView *stages, size_t index) {
    Ui *ui = inspector->ui;
    const Theme *theme = ui_theme(ui);
    const Network *network = &inspector->document->networks.items[index];
    const StageFate fate = stages[index].fate;
    const bool asked = fate != STAGE_NOT_REACHED && fate != STAGE_NO_SUBJECT;
    const bool ends = fate == STAGE_ENDS || fate == STAGE_MAY_END;
    Text text = {0};
    text_printf(&text, "stage %s", network->name);
    ui_fill(ui, card, UI_RADIUS, asked ? theme->control : theme->canvas);
    if (ends) {
        ui_fill(ui, card, UI_RADIUS, color_with_alpha(theme->accent, 0.14));
    }
    const bool selected = index == inspector->network;
    const UiControl control = {.name = text.bytes,
                               .tip = "Set its inputs; a second click shows its network"};
    if (ui_row(ui, card, control)) {
        inspector->tab = selected ? TAB_NETWORK : TAB_STAGES;
        inspector_show_network(inspector, index);
    }
    ui_outline(ui, card, UI_RADIUS, ends ? 2 : 1, ends ? theme->accent : theme->border);
    if (selected) { // quietly: the accent belongs to the stage that ends the move
        ui_fill(ui, (Rect){card.x + 4, card.y + UI_GAP, 3, card.height - 2 * UI_GAP}, 1.5,
                theme->muted);
    }
    text_clear(&text);

    const Color ink = asked ? theme->text : theme->muted;
    Rect area = rect_inset(card, UI_PADDING, UI_GAP);
    ui_label(ui, (Rect){area.x, area.y, NAME_WIDTH, LINE}, network->name,
             (UiStyle){.font = UI_FONT_BOLD, .color = ink});
    rect_cut_left(&area, NAME_WIDTH);
    ui_label(ui, rect_cut_top(&area, LINE), network->purpose, (UiStyle){.color = ink});
    show_scores(ui, rect_inset(rect_cut_top(&area, CHIP_HEIGHT + 6), 0, 3), network,
                stages[index].state, asked);
    verdict_of_stage(inspector->document, stages, index, &text);
    show_line(ui, rect_cut_top(&area, LINE), &text,
              (UiStyle){.font = ends ? UI_FONT_BOLD : UI_FONT_REGULAR,
                        .size = UI_TEXT_SMALL,
                        .color = ends ? theme->accent : ink});
    verdict_of_run(inspector->document, index, &text);
    show_line(ui, area, &text, (UiStyle){.size = UI_TEXT_SMALL, .color = theme->muted});
    text_free(&text);
}

void stages_view_show(Inspector *inspector, Rect rect) {
    Ui *ui = inspector->ui;
    const Document *document = inspector->document;
    const bool from_run = document->subject.decisions.count > 0;
    Rect area = ui_scroll_begin(
        ui, rect_inset(rect, maths_max(UI_PADDING, (rect.width - MOST_WIDTH) / 2), UI_GAP),
        "stages");
    show_subjects(inspector, rect_cut_top(&area, UI_CONTROL_HEIGHT));
    rect_cut_top(&area, UI_GAP);
    StageView *stages = verdict_stages(document);
    for (size_t i = 0; i < document->networks.count; i++) {
        if (i > 0) {
            ui_icon(ui, UI_ICON_CHEVRON_DOWN, rect_centre(rect_cut_top(&area, CARD_GAP)),
                    ui_theme(ui)->muted);
        }
        show_card(inspector,
                  rect_cut_top(&area, (from_run ? 3 : 2) * LINE + CHIP_HEIGHT + 3 * UI_GAP - 4),
                  stages, i);
    }
    free(stages);
    ui_scroll_end(ui, area);
}
