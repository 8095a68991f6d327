#include "ui/internal.h"

enum { DIALOG_PADDING = 20, TITLE_HEIGHT = 24, QUESTION_WIDTH = 400 };

Rect ui_dialog_begin(Ui *ui, const char *title, double width, double height) {
    input_begin_modal(ui);
    ui_fill(ui, ui->bounds, 0, (Color){0, 0, 0, ui->dark ? 120 : 70});
    const Rect wanted = rect_centred(ui->bounds, width + 2 * DIALOG_PADDING,
                                     height + TITLE_HEIGHT + UI_GAP + 2 * DIALOG_PADDING);
    const Rect rect = rect_intersection(wanted, rect_inset(ui->bounds, UI_GAP, UI_GAP));
    draw_raised(ui, rect, ui->theme.panel);
    ui_mark(ui, "dialog", rect, title);
    Rect inside = rect_inset(rect, DIALOG_PADDING, DIALOG_PADDING);
    ui_label(ui, rect_cut_top(&inside, TITLE_HEIGHT), title,
             (UiStyle){.font = UI_FONT_BOLD, .size = UI_TEXT_LARGE});
    rect_cut_top(&inside, UI_GAP);
    return inside;
}

bool ui_dialog_end(Ui *ui) {
    return ui_shortcut(ui, "Esc", NULL);
}

size_t ui_ask(Ui *ui, const char *title, const char *message, const char *const *answers,
              size_t count) {
    double buttons_width = -UI_GAP;
    for (size_t i = 0; i < count; i++) {
        buttons_width += ui_button_width(ui, (UiControl){.label = answers[i]}) + UI_GAP;
    }
    const double width = maths_max(QUESTION_WIDTH, buttons_width);
    const UiStyle style = {.color = ui->theme.muted};
    const double height =
        ui_paragraph_height(ui, width, message, style) + DIALOG_PADDING + UI_CONTROL_HEIGHT;
    Rect inside = ui_dialog_begin(ui, title, width, height);
    Rect row = rect_cut_bottom(&inside, UI_CONTROL_HEIGHT);
    rect_cut_left(&row, row.width - buttons_width);
    ui_paragraph(ui, &inside, message, style);
    size_t answer = NOT_FOUND;
    for (size_t i = 0; i < count; i++) {
        char *name = widget_part_name("answer", answers[i]);
        const UiControl button = {
            .name = name, .label = answers[i], .primary = i == 0, .key = i == 0 ? "Enter" : NULL};
        answer = ui_button_left(ui, &row, button) ? i : answer;
        free(name);
    }
    return ui_dialog_end(ui) ? count - 1 : answer;
}

bool ui_tell_diagnostics(Ui *ui, const char *title, const Diagnostics *diagnostics) {
    enum { MOST_SHOWN = 3 };
    static const char *const ANSWER = "OK";
    Text message = {0};
    size_t errors = 0;
    for (size_t i = 0; i < diagnostics->count; i++) {
        if (diagnostics->items[i].severity == SEVERITY_ERROR && errors++ < MOST_SHOWN) {
            text_append(&message, errors > 1 ? "\n\n" : "");
            diagnostic_append_brief(&diagnostics->items[i], "\n", &message);
        }
    }
    if (errors > MOST_SHOWN) {
        text_printf(&message, "\n\nand %zu more", errors - MOST_SHOWN);
    }
    const size_t answer = ui_ask(ui, title, text_string(&message), &ANSWER, 1);
    ui_mark(ui, "problem", (Rect){0}, text_string(&message));
    text_free(&message);
    return answer != NOT_FOUND;
}
