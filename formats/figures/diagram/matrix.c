#include "formats/figures/diagram/matrix.h"

#include "formats/figures/diagram/matrix_cells.h"
#include "formats/figures/scene/scene_painter.h"

#include <math.h>

// In text sizes.
static const double NAME_GAP = 0.4, BAND_GAP = 0.9, NAME_PITCH = 1.2;
static const double LEAST_SHADED_CELL = 0.7; // points; finer than this, print shows only grey

typedef struct Spacing {
    double text_size, row_height, padding;
    bool turned; // the names of the columns
    bool even;   // all columns are as wide as the widest
} Spacing;

typedef struct Band {
    size_t first, end; // columns
} Band;

struct WeightMatrix {
    MatrixRequest request;
    MatrixCells cells;
    MatrixFacts facts;
    Spacing spacing;
    double names_width;
    size_t name_step;
    // For each column, at a text size of 1.
    double *number_widths, *name_widths;
    double *widths;
    LIST(Band) bands;
};

static TextLook look_of(const Page *page, double size, Emphasis emphasis, TextAlign align) {
    const FigurePalette palette = figure_palette(page_style(page));
    return (TextLook){.size = size,
                      .color = emphasis == EMPHASIS_FAINT ? palette.muted : palette.ink,
                      .align = align,
                      .bold = emphasis == EMPHASIS_MARKED};
}

static double unit_width(Page *page, const char *text, Emphasis emphasis) {
    const double size = page_style(page)->text_size;
    return page_text_width(page, text, look_of(page, size, emphasis, TEXT_LEFT)) / size;
}

// Gives the width of the rows' names, at a text size of 1.
static double measure_texts(WeightMatrix *matrix, Page *page) {
    const MatrixCells *cells = &matrix->cells;
    for (size_t column = 0; column < cells->columns.count; column++) {
        const MatrixLine *line = &cells->columns.items[column];
        matrix->name_widths[column] = unit_width(page, line->name, line->emphasis);
        for (size_t row = 0; !matrix->request.shaded && row < cells->rows.count; row++) {
            const MatrixCell *cell = matrix_cell(cells, row, column);
            if (cell->text != NULL) {
                matrix->number_widths[column] = maths_max(
                    matrix->number_widths[column], unit_width(page, cell->text, cell->emphasis));
            }
        }
    }
    double names = unit_width(page, "from \\ to", EMPHASIS_PLAIN);
    for (size_t row = 0; row < cells->rows.count; row++) {
        const MatrixLine *line = &cells->rows.items[row];
        names = maths_max(names, unit_width(page, line->name, line->emphasis));
    }
    return names + NAME_GAP;
}

static bool band_has_row(const WeightMatrix *matrix, Band band, size_t row) {
    for (size_t column = band.first; column < band.end; column++) {
        if (matrix_cell(&matrix->cells, row, column)->text != NULL) {
            return true;
        }
    }
    return false;
}

static double head_height(const WeightMatrix *matrix, Band band) {
    double height = 1.1;
    for (size_t i = band.first; matrix->spacing.turned && i < band.end; i++) {
        height = maths_max(height, matrix->name_widths[i]);
    }
    return (height + NAME_GAP) * matrix->spacing.text_size;
}

static void break_into_bands(WeightMatrix *matrix) {
    const size_t count = matrix->cells.columns.count;
    const Vector room = matrix->request.room;
    Vector size = {0};
    matrix->bands.count = 0;
    for (Band band = {0}; band.first < count; band.first = band.end) {
        double width = matrix->names_width;
        do {
            width += matrix->widths[band.end++];
        } while (band.end < count && width + matrix->widths[band.end] <= room.x);
        size.x = maths_max(size.x, width);
        size.y += head_height(matrix, band);
        size.y += band.first > 0 ? BAND_GAP * matrix->spacing.text_size : 0;
        for (size_t row = 0; row < matrix->cells.rows.count; row++) {
            size.y += band_has_row(matrix, band, row) ? matrix->spacing.row_height : 0;
        }
        LIST_PUSH(&matrix->bands, band);
    }
    matrix->facts.size = size;
    matrix->facts.fits = size.x <= room.x && size.y <= room.y;
}

static void space_numbers(WeightMatrix *matrix, double names, Spacing spacing) {
    const size_t count = matrix->cells.columns.count;
    matrix->spacing = spacing;
    matrix->names_width = names * spacing.text_size;
    double widest = 0;
    for (size_t i = 0; i < count; i++) {
        const double name = spacing.turned ? 0.9 : matrix->name_widths[i];
        matrix->widths[i] =
            (maths_max(name, matrix->number_widths[i]) + spacing.padding) * spacing.text_size;
        widest = maths_max(widest, matrix->widths[i]);
    }
    for (size_t i = 0; spacing.even && i < count; i++) {
        matrix->widths[i] = widest;
    }
    break_into_bands(matrix);
    matrix->facts.is_squeezed =
        spacing.turned || spacing.row_height < 1.3 * spacing.text_size || matrix->bands.count > 1;
}

// Takes the most generous spacing that fits in one piece, or else the lowest.
static void lay_out_numbers(WeightMatrix *matrix, const FigureStyle *style, double names) {
    const double usual = style->text_size;
    const double least = style->least_text_size;
    const Spacing spacings[] = {
        {usual, 1.55 * usual, 0.8, .even = true},
        {usual, 1.35 * usual, 0.6, .even = false},
        {usual, 1.35 * usual, 0.7, .turned = true, .even = true},
        {least, 1.25 * least, 0.6, .even = false},
        {usual, 1.35 * usual, 0.5, .turned = true},
        {least, 1.25 * least, 0.45, .turned = true},
    };
    size_t lowest = 0;
    double least_height = HUGE_VAL;
    for (size_t i = 0; i < COUNT_OF(spacings); i++) {
        space_numbers(matrix, names, spacings[i]);
        if (matrix->facts.fits && matrix->bands.count == 1) {
            return;
        }
        if (matrix->facts.size.x <= matrix->request.room.x && matrix->facts.size.y < least_height) {
            least_height = matrix->facts.size.y;
            lowest = i;
        }
    }
    space_numbers(matrix, names, spacings[lowest]);
}

static void lay_out_shades(WeightMatrix *matrix, const FigureStyle *style, double names) {
    const size_t count = matrix->cells.columns.count;
    const double size = style->least_text_size;
    const Vector room = matrix->request.room;
    matrix->spacing = (Spacing){.text_size = size, .turned = true};
    matrix->names_width = names * size;
    // A name reaches beyond a small last cell.
    const double head = head_height(matrix, (Band){0, count});
    const double across = (room.x - matrix->names_width - size) / (double)count;
    const double down = (room.y - head - size) / (double)matrix->cells.rows.count;
    const double side = maths_clamp(maths_min(across, down), LEAST_SHADED_CELL, 1.5 * size);
    matrix->spacing.row_height = side;
    matrix->name_step = (size_t)ceil(NAME_PITCH * size / side);
    matrix->facts.skips_names = matrix->name_step > 1;
    for (size_t i = 0; i < count; i++) {
        matrix->widths[i] = side;
    }
    break_into_bands(matrix);
    matrix->facts.size.x += size / 2;
    matrix->facts.size.y += size / 2;
    matrix->facts.fits = maths_min(across, down) >= LEAST_SHADED_CELL;
}

WeightMatrix *weight_matrix_lay_out(Page *page, const DiagramPanel *panel, MatrixRequest request) {
    WeightMatrix *matrix = NEW(WeightMatrix);
    matrix->request = request;
    matrix->cells = matrix_cells_new(panel, request.alone);
    matrix->facts.leaves_out_nodes = matrix->cells.leaves_out_nodes;
    matrix->name_step = 1;
    matrix->number_widths = NEW_ARRAY(double, matrix->cells.columns.count);
    matrix->name_widths = NEW_ARRAY(double, matrix->cells.columns.count);
    matrix->widths = NEW_ARRAY(double, matrix->cells.columns.count);
    const double names = measure_texts(matrix, page);
    if (request.shaded) {
        lay_out_shades(matrix, page_style(page), names);
    } else {
        lay_out_numbers(matrix, page_style(page), names);
    }
    return matrix;
}

MatrixFacts weight_matrix_facts(const WeightMatrix *matrix) {
    return matrix->facts;
}

void weight_matrix_free(WeightMatrix *matrix) {
    if (matrix != NULL) {
        matrix_cells_free(&matrix->cells);
        free(matrix->number_widths);
        free(matrix->name_widths);
        free(matrix->widths);
        LIST_FREE(&matrix->bands);
        free(matrix);
    }
}

static void trace_box(cairo_t *cairo, Box box, double inset) {
    cairo_rectangle(cairo, box.left + inset, box.top + inset, box.right - box.left - 2 * inset,
                    box.bottom - box.top - 2 * inset);
}

void weight_matrix_paint_cell(Page *page, Box box, double share, Emphasis emphasis, bool shaded) {
    const FigureStyle *style = page_style(page);
    const FigurePalette palette = figure_palette(style);
    cairo_t *cairo = page_cairo(page);
    const double height = box.bottom - box.top;
    const double amount = maths_min(fabs(share), 1);
    // Numbers need a pale ground.
    double depth = shaded ? 0.25 + 0.75 * amount : 0.1 + (style->greyscale ? 0.27 : 0.45) * amount;
    depth *= emphasis == EMPHASIS_FAINT ? 0.3 : 1;
    const Color of_sign = share < 0 ? palette.negative : palette.positive;
    const Color hue = style->greyscale || share == 0 ? palette.ink : of_sign;
    cairo_save(cairo);
    cairo_new_path(cairo);
    scene_set_color(cairo, color_mix(palette.paper, hue, share == 0 ? 0.4 * depth : depth));
    if (shaded && share < 0) {
        cairo_arc(cairo, (box.left + box.right) / 2, box.top + height / 2, 0.48 * height, 0,
                  2 * PI);
    } else {
        trace_box(cairo, box, 0.035 * height);
    }
    cairo_fill(cairo);
    if (emphasis == EMPHASIS_MARKED) {
        const double line = maths_min(1.6 * style->line_width, height / 5);
        scene_set_color(cairo, palette.ink);
        cairo_set_line_width(cairo, line);
        trace_box(cairo, box, line / 2);
        cairo_stroke(cairo);
    }
    cairo_restore(cairo);
}

static void paint_head(const WeightMatrix *matrix, Page *page, Band band, Vector cells_corner) {
    const Spacing spacing = matrix->spacing;
    const double gap = NAME_GAP * spacing.text_size;
    const double middle = cells_corner.y - gap - 0.4 * spacing.text_size;
    TextLook corner = look_of(page, spacing.text_size, EMPHASIS_FAINT, TEXT_RIGHT);
    corner.italic = true;
    const double lift = matrix->name_step > 1 ? 0.4 * spacing.text_size : 0;
    page_text(page, (Vector){cells_corner.x - gap - lift / 2, middle - lift}, "from \\ to", corner);
    double left = cells_corner.x;
    for (size_t i = band.first; i < band.end; left += matrix->widths[i++]) {
        const MatrixLine *line = &matrix->cells.columns.items[i];
        TextLook look = look_of(page, spacing.text_size, line->emphasis,
                                spacing.turned ? TEXT_LEFT : TEXT_CENTRE);
        look.turned = spacing.turned;
        if (i % matrix->name_step == 0) {
            page_text(page,
                      (Vector){left + matrix->widths[i] / 2,
                               spacing.turned ? cells_corner.y - gap : middle},
                      line->name, look);
        }
    }
}

static void paint_row(const WeightMatrix *matrix, Page *page, Band band, size_t row,
                      Vector corner) {
    const Spacing spacing = matrix->spacing;
    const MatrixLine *line = &matrix->cells.rows.items[row];
    const double middle = corner.y + spacing.row_height / 2;
    const double full = matrix->request.full_weight;
    if (row % matrix->name_step == 0) {
        TextLook look = look_of(page, spacing.text_size, line->emphasis, TEXT_RIGHT);
        look.italic = line->is_property;
        page_text(page, (Vector){corner.x - NAME_GAP * spacing.text_size, middle}, line->name,
                  look);
    }
    Box box = {corner.x, corner.y, corner.x, corner.y + spacing.row_height};
    for (size_t i = band.first; i < band.end; i++, box.left = box.right) {
        const MatrixCell *cell = matrix_cell(&matrix->cells, row, i);
        box.right += matrix->widths[i];
        if (cell->text != NULL && !line->is_property) {
            weight_matrix_paint_cell(page, box, full > 0 ? cell->weight / full : 0, cell->emphasis,
                                     matrix->request.shaded);
        }
        if (cell->text != NULL && !matrix->request.shaded) {
            page_text(page, (Vector){(box.left + box.right) / 2, middle}, cell->text,
                      look_of(page, spacing.text_size, cell->emphasis, TEXT_CENTRE));
        }
    }
}

// Where names are skipped, so are lines.
static void paint_grid(const WeightMatrix *matrix, Page *page, Band band, Vector corner,
                       size_t rows) {
    const FigurePalette palette = figure_palette(page_style(page));
    cairo_t *cairo = page_cairo(page);
    Box box = {corner.x, corner.y, corner.x, corner.y + (double)rows * matrix->spacing.row_height};
    cairo_save(cairo);
    for (size_t i = band.first; i < band.end; box.right += matrix->widths[i++]) {
        if (i % matrix->name_step == 0) {
            cairo_move_to(cairo, box.right, box.top);
            cairo_line_to(cairo, box.right, box.bottom);
        }
    }
    for (size_t i = 0; i < rows; i += matrix->name_step) {
        cairo_move_to(cairo, box.left, box.top + (double)i * matrix->spacing.row_height);
        cairo_rel_line_to(cairo, box.right - box.left, 0);
    }
    trace_box(cairo, box, 0);
    scene_set_color(cairo, color_mix(palette.paper, palette.ink, 0.14));
    cairo_set_line_width(cairo, page_style(page)->line_width);
    cairo_stroke(cairo);
    cairo_restore(cairo);
}

void weight_matrix_paint(const WeightMatrix *matrix, Page *page, Vector corner) {
    corner.x += matrix->names_width;
    for (size_t i = 0; i < matrix->bands.count; i++) {
        const Band band = matrix->bands.items[i];
        corner.y += head_height(matrix, band);
        paint_head(matrix, page, band, corner);
        size_t rows = 0;
        for (size_t row = 0; row < matrix->cells.rows.count; row++) {
            rows += band_has_row(matrix, band, row);
        }
        paint_grid(matrix, page, band, corner, rows);
        for (size_t row = 0; row < matrix->cells.rows.count; row++) {
            if (band_has_row(matrix, band, row)) {
                paint_row(matrix, page, band, row, corner);
                corner.y += matrix->spacing.row_height;
            }
        }
        corner.y += BAND_GAP * matrix->spacing.text_size;
    }
}
