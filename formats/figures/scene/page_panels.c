#include "formats/figures/scene/page_panels.h"

enum { LETTERS = 26 };
static const double USUAL_WIDTH_IN_EMS = 48;

double panels_width(const FigureStyle *style) {
    return style->width > 0 ? style->width : USUAL_WIDTH_IN_EMS * style->text_size;
}

double panels_edge(const FigureStyle *style) {
    return style->text_size / 5;
}

NumberText panel_letter(size_t index) {
    NumberText letters = {{0}};
    size_t length = 0;
    if (index >= LETTERS) {
        letters.text[length++] = (char)('a' + (index / LETTERS - 1) % LETTERS);
    }
    letters.text[length] = (char)('a' + index % LETTERS);
    return letters;
}

TextLook panel_letter_look(const FigureStyle *style) {
    return (TextLook){
        .size = style->largest_text_size, .color = figure_palette(style).ink, .bold = true};
}

void panels_report_no_room(const FigureStyle *style, const char *what, const char *remedies,
                           Diagnostics *diagnostics) {
    Text room = {0};
    text_printf(&room, "%s mm", number_rounded(panels_width(style) / POINTS_PER_MM, 4).text);
    if (style->most_height > 0) {
        text_printf(&room, " by %s mm", number_rounded(style->most_height / POINTS_PER_MM, 4).text);
    }
    diagnostic_hint(diagnose_error(diagnostics, "%s cannot be legible in %s with %s pt text", what,
                                   text_string(&room), number_rounded(style->text_size, 3).text),
                    "try %s, a larger --preset, --width or --height, or a smaller --text-size",
                    remedies);
    text_free(&room);
}
