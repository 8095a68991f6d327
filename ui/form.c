#include "ui/form.h"

#include "ui/ui.h"

enum { LABEL_WIDTH = 76, ROW_GAP = 6 };

Rect ui_form_row(Ui *ui, Rect *area, const char *label) {
    Rect row = rect_cut_top(area, UI_CONTROL_HEIGHT);
    rect_cut_top(area, ROW_GAP);
    ui_label(ui, rect_cut_left(&row, LABEL_WIDTH), label, (UiStyle){.color = ui_theme(ui)->muted});
    return row;
}

void ui_form_heading(Ui *ui, Rect *area, const char *text) {
    ui_heading(ui, rect_cut_top(area, UI_CONTROL_HEIGHT), text);
}

bool ui_form_checkbox(Ui *ui, Rect *area, UiControl control, bool *on) {
    return ui_checkbox(ui, rect_cut_top(area, UI_ROW_HEIGHT), control, on);
}

bool ui_form_text(Ui *ui, Rect rect, UiControl control, char **text) {
    const UiTyped typed = ui_text_field(ui, rect, control, *text != NULL ? *text : "");
    if (typed.committed) {
        char *copy = typed.text[0] != '\0' ? string_copy(typed.text) : NULL;
        free(*text);
        *text = copy;
    }
    return typed.committed;
}

static void show_lines(Ui *ui, Rect *area, const char *name, const char *text, UiStyle style,
                       double most_lines, bool is_boxed) {
    enum { BAR_ROOM = 12 };
    const double padding = is_boxed ? 6 : 0;
    const double height =
        maths_min(ui_paragraph_height(ui, area->width - 2 * padding - BAR_ROOM, text, style),
                  most_lines * ui_line_height(style));
    const Rect box = rect_cut_bottom(area, height + 2 * padding);
    rect_cut_bottom(area, UI_GAP);
    if (is_boxed) {
        ui_fill(ui, box, UI_RADIUS, ui_theme(ui)->canvas);
        ui_outline(ui, box, UI_RADIUS, 1, ui_theme(ui)->border);
    }
    char *scroll = string_printf("%s-lines", name);
    Rect lines = ui_scroll_begin(ui, rect_inset(box, padding, padding), scroll);
    ui_paragraph(ui, &lines, text, style);
    ui_scroll_end(ui, lines);
    ui_mark(ui, name, box, text);
    free(scroll);
}

void ui_form_note(Ui *ui, Rect *area, const char *name, const char *text, Color color) {
    enum { MOST_LINES = 3 };
    show_lines(ui, area, name, text, (UiStyle){.size = UI_TEXT_SMALL, .color = color}, MOST_LINES,
               false);
}

void ui_command_box(Ui *ui, Rect *area, const char *command, double most_lines) {
    show_lines(ui, area, "figure-command", command,
               (UiStyle){.font = UI_FONT_MONO, .size = UI_TEXT_SMALL}, most_lines, true);
}

void ui_copy_command(Ui *ui, Rect rect, const char *command) {
    UiControl button = UI_COPY_COMMAND;
    button.disabled = command[0] == '\0';
    if (ui_button(ui, rect, button)) {
        ui_set_clipboard(ui, command);
        ui_toast(ui, "Copied the command");
    }
}
