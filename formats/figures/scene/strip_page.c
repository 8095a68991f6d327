#include "formats/figures/scene/strip_page.h"

#include "formats/figures/scene/page_panels.h"
#include "formats/figures/scene/scene_painter.h"

#include <math.h>

// In the size of the text.
static const double GUTTER = 0.6;
static const double HEADING = 1.5;
static const double FOOT_GAP = 0.4;
static const double BAR_LINE = 1.35;
static const double BAR_ROOM = 12; // for the bar and its label, where the key stands beside them
static const double LONGEST_BAR = 6.5;
static const double GOOD_PANEL = 11; // the side of a square of the same area
static const double LEAST_PANEL = 3;

static double inner_width(const FigureStyle *style) {
    return panels_width(style) - 2 * panels_edge(style);
}

static size_t rows_of(const Strip *strip) {
    return (strip->count + strip->columns - 1) / strip->columns;
}

static bool key_is_beside_bar(const FigureStyle *style) {
    return inner_width(style) >= 2.5 * BAR_ROOM * style->text_size;
}

static double key_width(const FigureStyle *style) {
    return inner_width(style) - (key_is_beside_bar(style) ? BAR_ROOM * style->text_size : 0);
}

static double foot_height(Page *page, const Strip *strip) {
    const FigureStyle *style = page_style(page);
    const double key = page_key_height(page, &strip->key, key_width(style));
    const double bar = BAR_LINE * style->text_size;
    return FOOT_GAP * style->text_size +
           (key_is_beside_bar(style) ? maths_max(key, bar) : key + bar);
}

// Of all that is no panel, above the foot.
static double height_between(const FigureStyle *style, const Strip *strip) {
    const double rows = (double)rows_of(strip);
    return (rows * HEADING + (rows - 1) * FOOT_GAP) * style->text_size + 2 * panels_edge(style);
}

static char *tick_label(const Strip *strip, size_t index) {
    return string_printf("%s%stick %s", strip->runs != NULL ? strip->runs[index] : "",
                         strip->runs != NULL ? ", " : "", number_grouped(strip->ticks[index]).text);
}

static double letter_room(Page *page, const Strip *strip, size_t index) {
    const FigureStyle *style = page_style(page);
    return strip->count > 1
               ? page_text_width(page, panel_letter(index).text, panel_letter_look(style)) +
                     style->text_size / 2
               : 0;
}

static bool headings_fit(Page *page, const Strip *strip) {
    bool fit = true;
    for (size_t i = 0; fit && i < strip->count; i++) {
        char *label = tick_label(strip, i);
        fit = letter_room(page, strip, i) + page_text_width(page, label, (TextLook){0}) <=
              strip->panel.x;
        free(label);
    }
    return fit;
}

// Returns the side of a square as large as a panel; 0 if they would be illegible.
static double size_panels(Page *page, Strip *strip, size_t columns, double foot) {
    const FigureStyle *style = page_style(page);
    const double em = style->text_size;
    strip->columns = columns;
    double width = (inner_width(style) - GUTTER * em * (double)(columns - 1)) / (double)columns;
    if (style->most_height > 0) {
        const double room = style->most_height - foot - height_between(style, strip);
        width = maths_min(width, strip->shape * room / (double)rows_of(strip));
    }
    strip->panel = (Vector){width, width / strip->shape};
    const double side = width / sqrt(strip->shape);
    return side >= LEAST_PANEL * em && headings_fit(page, strip) ? side : 0;
}

// As few rows as leave the panels a good size, and full rows before ragged ones.
static size_t choose_columns(Page *page, Strip *strip, double foot) {
    const double good = GOOD_PANEL * page_style(page)->text_size;
    const double gutter = GUTTER * page_style(page)->text_size;
    size_t best = 1;
    double best_score = 0;
    for (size_t columns = strip->count; columns > 0; columns--) {
        const double side = size_panels(page, strip, columns, foot);
        // The share of the page's width, over all rows, that the panels take.
        const double filled = (double)strip->count / (double)rows_of(strip) *
                              (strip->panel.x + gutter) / (inner_width(page_style(page)) + gutter);
        const double score = maths_min(side, good) * filled * filled;
        if (score > 1.01 * best_score) {
            best = columns;
            best_score = score;
        }
    }
    return best;
}

bool strip_lay_out(Page *page, Strip *strip, Diagnostics *diagnostics) {
    const FigureStyle *style = page_style(page);
    const double foot = foot_height(page, strip);
    const size_t asked = strip->columns < strip->count ? strip->columns : strip->count;
    if (inner_width(style) < BAR_ROOM * style->text_size ||
        size_panels(page, strip, asked > 0 ? asked : choose_columns(page, strip, foot), foot) <=
            0) {
        char *what =
            strip->count > 1 ? string_printf("%zu scenes", strip->count) : string_copy("the scene");
        panels_report_no_room(style, what,
                              strip->count == 1 ? "another --view"
                              : asked > 0       ? "other --columns, fewer ticks in --strip"
                                                : "fewer ticks in --strip",
                              diagnostics);
        free(what);
        return false;
    }
    page_set_size(page, (Vector){panels_width(style), height_between(style, strip) + foot +
                                                          (double)rows_of(strip) * strip->panel.y});
    return true;
}

Box strip_panel(const Page *page, const Strip *strip, size_t index) {
    const FigureStyle *style = page_style(page);
    const double em = style->text_size;
    const Vector step = {strip->panel.x + GUTTER * em, strip->panel.y + (HEADING + FOOT_GAP) * em};
    const size_t row = index / strip->columns;
    const double left = (panels_width(style) - (double)strip->columns * step.x + GUTTER * em) / 2 +
                        (double)(index % strip->columns) * step.x;
    const double top = panels_edge(style) + HEADING * em + (double)row * step.y;
    return (Box){left, top, left + strip->panel.x, top + strip->panel.y};
}

static void paint_heading(Page *page, const Strip *strip, size_t index) {
    const FigureStyle *style = page_style(page);
    const Box box = strip_panel(page, strip, index);
    const double y = box.top - 0.52 * HEADING * style->text_size;
    if (strip->count > 1) {
        page_text(page, (Vector){box.left, y}, panel_letter(index).text, panel_letter_look(style));
    }
    char *label = tick_label(strip, index);
    page_text(page, (Vector){box.left + letter_room(page, strip, index), y}, label,
              (TextLook){.color = figure_palette(style).ink});
    free(label);
    cairo_t *cairo = page_cairo(page);
    cairo_rectangle(cairo, box.left, box.top, strip->panel.x, strip->panel.y);
    scene_set_color(cairo, figure_palette(style).muted);
    cairo_set_line_width(cairo, style->line_width);
    cairo_stroke(cairo);
}

// The greatest of 1, 2 or 5 times a power of ten.
static double round_length_within(double most) {
    const double power = pow(10, floor(log10(most)));
    return power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
}

// `end` is the middle of its right end.
static void paint_bar(Page *page, Vector end, double length, const char *label) {
    const FigureStyle *style = page_style(page);
    const double em = style->text_size;
    const Color ink = figure_palette(style).ink;
    cairo_t *cairo = page_cairo(page);
    cairo_rectangle(cairo, end.x - length, end.y - em / 8, length, em / 4);
    scene_set_color(cairo, ink);
    cairo_fill(cairo);
    page_text(page, (Vector){end.x - length - FOOT_GAP * em, end.y}, label,
              (TextLook){.color = ink, .align = TEXT_RIGHT});
}

void strip_paint_labels(Page *page, const Strip *strip, double scale, const char *unit, Text *bar) {
    const FigureStyle *style = page_style(page);
    const double em = style->text_size;
    for (size_t i = 0; i < strip->count; i++) {
        paint_heading(page, strip, i);
    }
    const double length =
        round_length_within(maths_min(LONGEST_BAR * em, strip->panel.x / 2) / scale);
    const char *name = unit != NULL ? unit : "units";
    const bool drops_plural = length == 1 && strlen(name) > 2 && string_ends_with(name, "s");
    char *label = string_printf(
        "%s %.*s",
        (length >= 1 && length < 1e9 ? number_grouped(llround(length)) : number_rounded(length, 3))
            .text,
        (int)(strlen(name) - drops_plural), name);
    text_append(bar, label);

    // Under panels that leave the page's sides free, the foot keeps to them if it can.
    const double top = strip_panel(page, strip, strip->count - 1).bottom + FOOT_GAP * em;
    const double spare = strip_panel(page, strip, 0).left - panels_edge(style);
    const double narrow = key_width(style) - 2 * spare;
    const bool keeps =
        narrow >= BAR_ROOM * em && page_key_height(page, &strip->key, narrow) <=
                                       page_key_height(page, &strip->key, key_width(style));
    const double inset = keeps ? spare : 0;
    paint_bar(page,
              (Vector){panels_width(style) - panels_edge(style) - inset, top + BAR_LINE * em / 2},
              length * scale, label);
    page_key_paint(
        page, &strip->key,
        (Vector){panels_edge(style) + inset, top + (key_is_beside_bar(style) ? 0 : BAR_LINE * em)},
        key_width(style) - 2 * inset);
    free(label);
}
