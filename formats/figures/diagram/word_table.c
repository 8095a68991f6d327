#include "formats/figures/diagram/word_table.h"

#include "formats/figures/scene/scene_painter.h"

// In text sizes.
static const double PADDING = 0.45, ROW_GAP = 0.3, LEAST_WRAPPED_WIDTH = 7;

typedef struct Measures {
    double text_size;
    double *widths; // of each column's text
    double width;
} Measures;

void word_table_add(WordTable *table, const char *text, bool marked) {
    if (table->cells.count % table->columns == 0) {
        LIST_PUSH(&table->marked, false);
    }
    table->marked.items[table->marked.count - 1] |= marked;
    LIST_PUSH(&table->cells, string_copy(text));
}

void word_table_free(WordTable *table) {
    for (size_t i = 0; i < table->cells.count; i++) {
        free(table->cells.items[i]);
    }
    LIST_FREE(&table->cells);
    LIST_FREE(&table->marked);
}

static TextLook look_of(const WordTable *table, const Page *page, size_t row, double size) {
    return (TextLook){.size = size,
                      .color = figure_palette(page_style(page)).ink,
                      .bold = table->marked.items[row],
                      .italic = row == 0};
}

static Measures measure_at(const WordTable *table, Page *page, double size) {
    Measures measures = {.text_size = size, .widths = NEW_ARRAY(double, table->columns)};
    for (size_t i = 0; i < table->cells.count; i++) {
        const TextLook look = look_of(table, page, i / table->columns, size);
        double *width = &measures.widths[i % table->columns];
        *width = maths_max(*width, page_text_width(page, table->cells.items[i], look) + 0.5);
    }
    for (size_t i = 0; i < table->columns; i++) {
        measures.width += measures.widths[i] + 2 * PADDING * size;
    }
    return measures;
}

static Measures measure(const WordTable *table, Page *page, double width) {
    Measures measures = measure_at(table, page, page_style(page)->text_size);
    if (measures.width > width) {
        free(measures.widths);
        measures = measure_at(table, page, page_style(page)->least_text_size);
    }
    // The widest column gives way first.
    while (measures.width > width) {
        double *widest = measures.widths;
        for (size_t i = 1; i < table->columns; i++) {
            widest = measures.widths[i] > *widest ? &measures.widths[i] : widest;
        }
        if (*widest <= LEAST_WRAPPED_WIDTH * measures.text_size) {
            break;
        }
        *widest -= 1;
        measures.width -= 1;
    }
    return measures;
}

static double row_height(const WordTable *table, Page *page, Measures measures, size_t row) {
    double height = measures.text_size;
    for (size_t i = 0; i < table->columns; i++) {
        height =
            maths_max(height, page_paragraph_height(page, measures.widths[i],
                                                    table->cells.items[row * table->columns + i],
                                                    look_of(table, page, row, measures.text_size)));
    }
    return height + ROW_GAP * measures.text_size;
}

Vector word_table_size(const WordTable *table, Page *page, double width) {
    const Measures measures = measure(table, page, width);
    Vector size = {measures.width, 0};
    for (size_t row = 0; row < table->marked.count; row++) {
        size.y += row_height(table, page, measures, row);
    }
    free(measures.widths);
    return size;
}

static void fill(Page *page, Vector corner, double width, double height, Color color) {
    cairo_t *cairo = page_cairo(page);
    scene_set_color(cairo, color);
    cairo_rectangle(cairo, corner.x, corner.y, width, height);
    cairo_fill(cairo);
}

void word_table_paint(const WordTable *table, Page *page, double width, Vector corner) {
    const FigurePalette palette = figure_palette(page_style(page));
    const double rule = page_style(page)->line_width;
    const Measures measures = measure(table, page, width);
    const double size = measures.text_size;
    for (size_t row = 0; row < table->marked.count; row++) {
        const double height = row_height(table, page, measures, row);
        if (table->marked.items[row]) {
            fill(page, corner, measures.width, height,
                 color_mix(palette.paper, palette.highlight, 0.3));
        }
        if (row < 2) {
            fill(page, corner, measures.width, row == 0 ? 1.5 * rule : rule, palette.ink);
        }
        Vector at = {corner.x + PADDING * size, corner.y + ROW_GAP * size / 2};
        for (size_t i = 0; i < table->columns; i++) {
            page_paragraph(page, at, measures.widths[i],
                           table->cells.items[row * table->columns + i],
                           look_of(table, page, row, size));
            at.x += measures.widths[i] + 2 * PADDING * size;
        }
        corner.y += height;
    }
    fill(page, corner, measures.width, 1.5 * rule, palette.ink);
    free(measures.widths);
}
