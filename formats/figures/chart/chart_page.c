#include "formats/figures/chart/chart_page.h"

#include "formats/figures/chart/chart_marks.h"
#include "formats/figures/scene/page_key.h"
#include "formats/figures/scene/page_panels.h"
#include "formats/figures/scene/scene_painter.h"

#include <math.h>
#include <stdio.h>

// In the size of the text.
static const double LINE = 1.35;
static const double GAP = 0.35;
static const double TICK = 0.35;
static const double UNDER_KEY = 0.7;
static const double UNDER_PLOT = 2.5; // the numbers of the ticks, and room to the next chart
static const double AXIS_TITLE = 0.7;
static const double LEAST_PLOT = 5, LEAST_PLOT_WIDTH = 9, HIGHEST_PLOT = 24;
static const double VALUE_SPACING = 2, PLACE_GAP = 0.6;
static const double HEAT_ROW = 1.25; // in the size of the smallest text

static const double GRAIN = 0.25; // points
enum { MOST_GAPS = 10, MOST_HEAT_ROWS = 60 };

typedef struct Panel {
    const Chart *chart;
    PageKey key;
    double key_height, plot_height;
} Panel;

typedef struct Sheet {
    Page *page;
    const FigureStyle *style;
    ChartStyle marks;
    TextLook look;
    double em;
    ChartAxis range;
    Panel *panels;
    size_t count;
    double left, right; // of all plots
    double key_left;
} Sheet;

size_t chart_page_most_rows(const FigureStyle *style, size_t chart_count) {
    if (style->most_height <= 0) {
        return MOST_HEAT_ROWS;
    }
    const double around = (4 * LINE + UNDER_KEY + UNDER_PLOT + AXIS_TITLE) * style->text_size;
    const double room = style->most_height / (double)chart_count - around;
    return (size_t)maths_clamp(room / (HEAT_ROW * style->least_text_size), 1, MOST_HEAT_ROWS);
}

static ChartStyle marks_style(const FigureStyle *style) {
    const FigurePalette palette = figure_palette(style);
    ChartStyle marks = chart_style(style->text_size, false);
    marks.line_width = page_key_line_width(style);
    marks.axis_width = style->line_width;
    marks.grain = GRAIN;
    marks.greyscale = style->greyscale;
    marks.positive = palette.positive;
    marks.negative = palette.negative;
    return marks;
}

static size_t lines_on_side(const Chart *chart, bool right) {
    size_t count = 0;
    for (size_t i = 0; i < chart->rows.count; i++) {
        count += chart->rows.items[i].on_right == right;
    }
    return count;
}

// With a true minus sign for the hyphen.
static NumberText typeset(NumberText number) {
    NumberText set = number;
    if (number.text[0] == '-') {
        snprintf(set.text, sizeof set.text, "−%.32s", number.text + 1);
    }
    return set;
}

static NumberText tick_label(ChartTicks ticks, size_t index) {
    return typeset(chart_tick_label_grouped(ticks, index));
}

static PageKeyEntry heat_scale(const Sheet *sheet, const Chart *chart) {
    const ChartAxis axis = chart_heat_axis(chart);
    PageKeyEntry scale = {.kind = SWATCH_SCALE,
                          .label = string_copy(typeset(number_rounded(axis.low, 3)).text),
                          .high_label = string_copy(chart->kind == CHART_SHARE_HEAT
                                                        ? "100%"
                                                        : number_rounded(axis.high, 3).text),
                          .stop_count = MOST_SCALE_STOPS};
    for (size_t i = 0; i < MOST_SCALE_STOPS; i++) {
        const double value = chart_axis_value(axis, (double)i / (MOST_SCALE_STOPS - 1));
        scale.stops[i] = chart_heat_color(chart, &sheet->marks, axis, value);
    }
    return scale;
}

static PageKey key_of(const Sheet *sheet, const Chart *chart) {
    PageKey key = {0};
    if (chart->title != NULL) {
        LIST_PUSH(&key, (PageKeyEntry){.label = string_copy(chart->title), .bold = true});
    }
    if (chart_is_heat(chart)) {
        LIST_PUSH(&key, (PageKeyEntry){.label = string_printf("%s:", chart->scale)});
        LIST_PUSH(&key, heat_scale(sheet, chart));
        return key;
    }
    for (size_t i = 0; i < chart->rows.count; i++) {
        const ChartRow *row = &chart->rows.items[i];
        LIST_PUSH(&key,
                  (PageKeyEntry){.kind = chart->kind == CHART_LINES ? SWATCH_LINE : SWATCH_BOX,
                                 .label = string_printf("%s%s", row->name,
                                                        row->on_right ? " (right axis)" : ""),
                                 .color = chart_row_color(chart, i, &sheet->marks),
                                 .pattern = chart_row_pattern(chart, i, &sheet->marks)});
    }
    return key;
}

static ChartAxis value_axis(const Sheet *sheet, const Chart *chart, bool right) {
    return chart->kind == CHART_LINES ? chart_line_axis(chart, right, sheet->range)
                                      : (ChartAxis){0, 100};
}

// A count gets no halves on its axis.
static bool is_whole(const Chart *chart, bool right) {
    for (size_t row_index = 0; row_index < chart->rows.count; row_index++) {
        const ChartRow *row = &chart->rows.items[row_index];
        for (size_t i = 0; row->on_right == right && i < chart->count; i++) {
            if (isfinite(row->values[i]) && row->values[i] != floor(row->values[i])) {
                return false;
            }
        }
    }
    return true;
}

// At least two, or the axis would have no scale.
static ChartTicks value_ticks(const Sheet *sheet, const Panel *panel, bool right) {
    const ChartAxis axis = value_axis(sheet, panel->chart, right);
    const double gaps = maths_clamp(panel->plot_height / (VALUE_SPACING * sheet->em), 3, 8);
    const ChartTicks ticks = chart_ticks(axis, gaps, is_whole(panel->chart, right) ? 1 : 0);
    return ticks.count >= 2 ? ticks : chart_ticks(axis, 5, 0);
}

static TextLook row_look(const Sheet *sheet) {
    return (TextLook){
        .size = sheet->style->least_text_size, .color = sheet->look.color, .align = TEXT_RIGHT};
}

// What a side of the plot needs for its names or numbers.
static double margin_of(const Sheet *sheet, const Panel *panel, bool right) {
    const Chart *chart = panel->chart;
    double widest = 0;
    if (lines_on_side(chart, right) == 0) {
        return 0;
    }
    if (chart_is_heat(chart)) {
        for (size_t i = 0; i < chart->rows.count; i++) {
            widest = maths_max(
                widest, page_text_width(sheet->page, chart->rows.items[i].name, row_look(sheet)));
        }
        return widest + GAP * sheet->em;
    }
    const ChartTicks ticks = value_ticks(sheet, panel, right);
    for (size_t i = 0; i < ticks.count; i++) {
        widest =
            maths_max(widest, page_text_width(sheet->page, tick_label(ticks, i).text, sheet->look));
    }
    return widest + (TICK + 2 * GAP + LINE) * sheet->em;
}

// Heat maps have the height of their rows, and the others share what is left.
static bool size_plots(Sheet *sheet, double *height) {
    const FigureStyle *style = sheet->style;
    const double em = sheet->em;
    const double width = panels_width(style);
    double fixed = 2 * panels_edge(style) + AXIS_TITLE * em;
    size_t flexible = 0;
    for (Panel *panel = sheet->panels; panel < sheet->panels + sheet->count; panel++) {
        panel->key_height =
            page_key_height(sheet->page, &panel->key, width - panels_edge(style) - sheet->key_left);
        if (chart_is_heat(panel->chart)) {
            panel->plot_height =
                HEAT_ROW * style->least_text_size * (double)panel->chart->rows.count;
        }
        flexible += !chart_is_heat(panel->chart);
        fixed += panel->key_height + (UNDER_KEY + UNDER_PLOT) * em + panel->plot_height;
    }
    const double room = style->most_height > 0 ? style->most_height - fixed : HUGE_VAL;
    const double wanted =
        maths_clamp(width * (sheet->count == 1 ? 0.48 : 0.3), LEAST_PLOT * em, HIGHEST_PLOT * em);
    const double each = maths_min(wanted, room / maths_max((double)flexible, 1));
    for (Panel *panel = sheet->panels; panel < sheet->panels + sheet->count; panel++) {
        panel->plot_height = chart_is_heat(panel->chart) ? panel->plot_height : each;
    }
    *height = fixed + each * (double)flexible;
    return flexible > 0 ? each >= LEAST_PLOT * em : room >= 0;
}

static double widest_tick(const Sheet *sheet) {
    return page_text_width(sheet->page, number_grouped(llround(sheet->range.high)).text,
                           sheet->look);
}

static bool size_margins(Sheet *sheet) {
    double left = widest_tick(sheet) / 2;
    double right = left;
    for (size_t i = 0; i < sheet->count; i++) {
        left = maths_max(left, margin_of(sheet, &sheet->panels[i], false));
        right = maths_max(right, margin_of(sheet, &sheet->panels[i], true));
    }
    sheet->left = panels_edge(sheet->style) + left;
    sheet->right = panels_width(sheet->style) - panels_edge(sheet->style) - right;
    return sheet->right - sheet->left >= LEAST_PLOT_WIDTH * sheet->em;
}

static void rule(const Sheet *sheet, Vector from, Vector to) {
    cairo_t *cairo = page_cairo(sheet->page);
    cairo_save(cairo);
    scene_set_color(cairo, sheet->look.color);
    cairo_set_line_width(cairo, sheet->style->line_width);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_SQUARE);
    cairo_move_to(cairo, from.x, from.y);
    cairo_line_to(cairo, to.x, to.y);
    cairo_stroke(cairo);
    cairo_restore(cairo);
}

// The names of a side's lines and their unit; less where that is too long, as the key has the
// names.
static char *axis_title(const Sheet *sheet, const Chart *chart, bool right, double room) {
    Text title = {0};
    const char *unit = chart->kind == CHART_LINES ? NULL : "%";
    if (chart->scale != NULL) {
        text_append(&title, chart->scale);
    }
    for (size_t i = 0; chart->kind == CHART_LINES && i < chart->rows.count; i++) {
        if (chart->rows.items[i].on_right == right) {
            if (chart->scale == NULL) {
                text_printf(&title, "%s%s", title.length > 0 ? ", " : "",
                            chart->rows.items[i].name);
            }
            unit = chart->rows.items[i].unit;
        }
    }
    if (unit != NULL) {
        text_printf(&title, " (%s)", unit);
    }
    if (page_text_width(sheet->page, text_string(&title), sheet->look) > room) {
        text_clear(&title);
        text_append(&title, chart->kind != CHART_LINES ? "share (%)"
                            : unit != NULL             ? unit
                                                       : "value");
    }
    return text_release(&title);
}

static void paint_value_axis(const Sheet *sheet, const Panel *panel, Box plot, bool right) {
    const ChartAxis axis = value_axis(sheet, panel->chart, right);
    const ChartTicks ticks = value_ticks(sheet, panel, right);
    const double outward = right ? sheet->em : -sheet->em;
    const double x = right ? plot.right : plot.left;
    TextLook look = sheet->look;
    look.align = right ? TEXT_LEFT : TEXT_RIGHT;
    rule(sheet, (Vector){x, plot.top}, (Vector){x, plot.bottom});
    for (size_t i = 0; i < ticks.count; i++) {
        const double y =
            plot.bottom - panel->plot_height * chart_axis_share(axis, chart_tick_value(ticks, i));
        // On the right it points inward, or it would read as a minus sign.
        rule(sheet, (Vector){x - TICK * sheet->em, y}, (Vector){x, y});
        page_text(sheet->page, (Vector){x + (right ? GAP : TICK + GAP) * outward, y},
                  tick_label(ticks, i).text, look);
    }
    char *title = axis_title(sheet, panel->chart, right, panel->plot_height + sheet->em);
    const double reach = margin_of(sheet, panel, right) / sheet->em - LINE / 2;
    look.align = TEXT_CENTRE;
    look.turned = true;
    page_text(sheet->page, (Vector){x + reach * outward, (plot.top + plot.bottom) / 2}, title,
              look);
    free(title);
}

static void paint_tick_axis(const Sheet *sheet, double y, bool has_title) {
    const double em = sheet->em;
    const double width = sheet->right - sheet->left;
    const ChartTicks ticks =
        chart_ticks(sheet->range, maths_min(width / (widest_tick(sheet) + em), MOST_GAPS), 1);
    TextLook look = sheet->look;
    look.align = TEXT_CENTRE;
    rule(sheet, (Vector){sheet->left, y}, (Vector){sheet->right, y});
    for (size_t i = 0; i < ticks.count; i++) {
        const double x =
            sheet->left + width * chart_axis_share(sheet->range, chart_tick_value(ticks, i));
        rule(sheet, (Vector){x, y}, (Vector){x, y + TICK * em});
        page_text(sheet->page, (Vector){x, y + (TICK + 0.8) * em}, tick_label(ticks, i).text, look);
    }
    if (has_title) {
        page_text(sheet->page, (Vector){sheet->left + width / 2, y + (TICK + 0.8 + LINE) * em},
                  "tick", look);
    }
}

// A name is left out where it would touch the one before it.
static void paint_named_places(const Sheet *sheet, const Chart *chart, double y, bool has_title) {
    const double em = sheet->em;
    const double width = sheet->right - sheet->left;
    const double end = panels_width(sheet->style) - panels_edge(sheet->style);
    TextLook look = sheet->look;
    look.align = TEXT_CENTRE;
    double taken = -HUGE_VAL;
    rule(sheet, (Vector){sheet->left, y}, (Vector){sheet->right, y});
    for (size_t i = 0; i < chart->count; i++) {
        const double x = sheet->left + width * chart_axis_share(sheet->range, chart->places[i]);
        const double half = page_text_width(sheet->page, chart->place_names[i], look) / 2;
        const double middle = maths_min(maths_max(x, half), end - half);
        if (middle - half >= taken) {
            rule(sheet, (Vector){x, y}, (Vector){x, y + TICK * em});
            page_text(sheet->page, (Vector){middle, y + (TICK + 0.8) * em}, chart->place_names[i],
                      look);
            taken = middle + half + PLACE_GAP * em;
        }
    }
    if (has_title) {
        page_text(sheet->page, (Vector){sheet->left + width / 2, y + (TICK + 0.8 + LINE) * em},
                  chart->across, look);
    }
}

// Numbers can be told from their neighbours, but each choice needs its name.
static bool choices_fit(const Sheet *sheet, const Chart *chart) {
    const double pitch = (sheet->right - sheet->left) / (sheet->range.high - sheet->range.low);
    double before = 0;
    for (size_t i = 0; chart->is_unjoined && i < chart->count; i++) {
        const double half = page_text_width(sheet->page, chart->place_names[i], sheet->look) / 2;
        if (i > 0 && before + half + PLACE_GAP * sheet->em > pitch) {
            return false;
        }
        before = half;
    }
    return true;
}

// Returns the top of the next.
static double paint_panel(const Sheet *sheet, size_t index, double top) {
    const Panel *panel = &sheet->panels[index];
    const Chart *chart = panel->chart;
    const double edge = panels_edge(sheet->style);
    if (sheet->count > 1) {
        page_text(sheet->page, (Vector){edge, top + LINE * sheet->em / 2}, panel_letter(index).text,
                  panel_letter_look(sheet->style));
    }
    // The key begins over the plot, unless that costs a line.
    const double end = panels_width(sheet->style) - edge;
    const bool is_over_plot =
        page_key_height(sheet->page, &panel->key, end - sheet->left) <= panel->key_height;
    const double left = is_over_plot ? maths_max(sheet->left, sheet->key_left) : sheet->key_left;
    page_key_paint(sheet->page, &panel->key, (Vector){left, top}, end - left);
    top += panel->key_height + UNDER_KEY * sheet->em;
    const Box plot = {sheet->left, top, sheet->right, top + panel->plot_height};
    chart_paint_marks(page_cairo(sheet->page), chart, &sheet->marks, plot, sheet->range);
    for (size_t i = 0; chart_is_heat(chart) && i < chart->rows.count; i++) {
        const double share = ((double)i + 0.5) / (double)chart->rows.count;
        page_text(sheet->page,
                  (Vector){plot.left - GAP * sheet->em, top + share * panel->plot_height},
                  chart->rows.items[i].name, row_look(sheet));
    }
    for (int side = 0; !chart_is_heat(chart) && side < 2; side++) {
        if (lines_on_side(chart, side == 1) > 0) {
            paint_value_axis(sheet, panel, plot, side == 1);
        }
    }
    if (chart->across != NULL) {
        paint_named_places(sheet, chart, plot.bottom, index + 1 == sheet->count);
    } else {
        paint_tick_axis(sheet, plot.bottom, index + 1 == sheet->count);
    }
    return plot.bottom + UNDER_PLOT * sheet->em;
}

bool chart_page_paint(Page *page, const Chart *charts, size_t count, ChartAxis ticks,
                      Diagnostics *diagnostics) {
    const FigureStyle *style = page_style(page);
    Sheet sheet = {.page = page,
                   .style = style,
                   .marks = marks_style(style),
                   .look = {.color = figure_palette(style).ink},
                   .em = style->text_size,
                   .range = {ticks.low, ticks.high > ticks.low ? ticks.high : ticks.low + 1},
                   .panels = NEW_ARRAY(Panel, count),
                   .count = count,
                   .key_left =
                       panels_edge(style) + (count > 1 ? 1.5 * style->largest_text_size : 0)};
    bool has_heat = false;
    for (size_t i = 0; i < count; i++) {
        sheet.panels[i] = (Panel){.chart = &charts[i], .key = key_of(&sheet, &charts[i])};
        has_heat = has_heat || chart_is_heat(&charts[i]);
    }
    double height = 0;
    const bool fits =
        size_plots(&sheet, &height) && size_margins(&sheet) && choices_fit(&sheet, charts);
    if (fits) {
        page_set_size(page, (Vector){panels_width(style), height});
        double top = panels_edge(style);
        for (size_t i = 0; i < count; i++) {
            top = paint_panel(&sheet, i, top);
        }
    } else {
        panels_report_no_room(style, count > 1 ? "the charts" : "the chart",
                              has_heat ? "fewer rows, as with --chart weights:WORDS"
                                       : "fewer series or charts in --chart",
                              diagnostics);
    }
    for (size_t i = 0; i < count; i++) {
        page_key_free(&sheet.panels[i].key);
    }
    free(sheet.panels);
    return fits;
}
