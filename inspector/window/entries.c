#include "inspector/window/entries.h"

enum { ENTRY_PADDING = 5 };

void entries_note(Ui *ui, Rect *area, const char *text) {
    ui_paragraph(ui, area, text, (UiStyle){.color = ui_theme(ui)->muted});
    rect_cut_top(area, UI_GAP / 2.0);
}

static bool show_styled(Ui *ui, Rect *area, const char *name, const char *sentence, const char *tip,
                        bool selected, UiStyle style) {
    Text text = {0};
    text_append(&text, sentence);
    for (const char *arrow; (arrow = strstr(text.bytes, "->")) != NULL;) {
        const size_t at = (size_t)(arrow - text.bytes);
        text_splice(&text, at, 2, arrow[2] == ' ' ? "\u2192" : " \u2192 ");
    }
    const double height =
        ui_paragraph_height(ui, area->width - 2 * ENTRY_PADDING, text.bytes, style);
    const Rect row = rect_cut_top(area, height + 2 * ENTRY_PADDING);
    const bool clicked =
        tip != NULL && ui_row(ui, row, (UiControl){.name = name, .tip = tip, .selected = selected});
    char *mark = string_printf("%s/text", name);
    ui_mark(ui, mark, row, sentence);
    Rect inside = rect_inset(row, ENTRY_PADDING, ENTRY_PADDING);
    ui_paragraph(ui, &inside, text.bytes, style);
    free(mark);
    text_free(&text);
    return clicked;
}

void entries_lead(Ui *ui, Rect *area, const char *name, const char *sentence) {
    show_styled(ui, area, name, sentence, NULL, false, (UiStyle){.font = UI_FONT_BOLD});
}

bool entries_heading(Ui *ui, Rect *area, const char *name, const char *sentence, const char *tip,
                     bool selected) {
    const UiStyle style = {.font = UI_FONT_BOLD,
                           .size = UI_TEXT_SMALL,
                           .color = selected ? ui_theme(ui)->text : ui_theme(ui)->accent};
    return show_styled(ui, area, name, sentence, tip, selected, style);
}

bool entries_show(Ui *ui, Rect *area, const char *name, const char *sentence, const char *tip,
                  bool selected) {
    return show_styled(ui, area, name, sentence, tip, selected, (UiStyle){0});
}
