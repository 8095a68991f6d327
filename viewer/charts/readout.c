#include "viewer/charts/board.h"

enum { LINE_HEIGHT = 18, SWATCH = 10, WIDEST_NAME = 420, DISTANCE = 14 };

void chart_readout(Ui *ui, const Chart *chart, const ChartStyle *style, size_t index, size_t row,
                   Vector anchor, double right_edge) {
    const Theme *theme = ui_theme(ui);
    const bool is_heat = chart_is_heat(chart);
    const size_t first = is_heat ? row : 0;
    const size_t count = is_heat ? 1 : chart->rows.count;
    const double indent = is_heat ? 0 : SWATCH + UI_GAP;
    const UiStyle bold = {.font = UI_FONT_BOLD, .size = UI_TEXT_SMALL};
    Text said = {0};
    text_printf(&said, chart->over_seconds ? "%s s" : "Tick %s",
                number_grouped(llround(chart->places[index])).text);
    double width = ui_text_width(ui, text_string(&said), bold);
    for (size_t i = first; i < first + count; i++) {
        const double name = ui_text_width(ui, chart->rows.items[i].name, bold);
        width =
            maths_max(width, indent + maths_min(name, WIDEST_NAME) + 2 * UI_GAP +
                                 ui_text_width(ui, chart_value_text(chart, i, index).text, bold));
    }
    width += 2 * UI_GAP;
    const double height = (double)(count + 1) * LINE_HEIGHT + UI_GAP;
    const bool fits_right = anchor.x + DISTANCE + width < right_edge;
    const Rect card =
        rect_moved_inside((Rect){fits_right ? anchor.x + DISTANCE : anchor.x - DISTANCE - width,
                                 anchor.y - height - UI_GAP, width, height},
                          (Rect){0, 0, right_edge, ui_bounds(ui).height});
    ui_fill(ui, card, UI_RADIUS, theme->control);
    ui_outline(ui, card, UI_RADIUS, 1, theme->border);
    Rect inside = rect_inset(card, UI_GAP, UI_GAP / 2.0);
    ui_label(ui, rect_cut_top(&inside, LINE_HEIGHT), text_string(&said), bold);
    for (size_t k = 0; k < count; k++) {
        // Areas are listed as they are stacked.
        const size_t i = chart->kind == CHART_SHARES ? count - 1 - k : first + k;
        const NumberText value = chart_value_text(chart, i, index);
        UiStyle text = {.font = i == row && count > 1 ? UI_FONT_BOLD : UI_FONT_REGULAR,
                        .size = UI_TEXT_SMALL};
        Rect line = rect_cut_top(&inside, LINE_HEIGHT);
        const Rect swatch = rect_cut_left(&line, indent);
        if (!is_heat) {
            ui_fill(ui,
                    rect_centred((Rect){swatch.x, swatch.y, SWATCH, LINE_HEIGHT}, SWATCH, SWATCH),
                    2, chart_row_color(chart, i, style));
        }
        const Rect right = rect_cut_right(&line, ui_text_width(ui, value.text, bold) + UI_GAP);
        ui_label(ui, line, chart->rows.items[i].name, text);
        text.align = UI_ALIGN_RIGHT;
        ui_label(ui, right, value.text, text);
        text_printf(&said, "; %s %s", chart->rows.items[i].name, value.text);
    }
    ui_mark(ui, "chart-readout", card, text_string(&said));
    text_free(&said);
}
