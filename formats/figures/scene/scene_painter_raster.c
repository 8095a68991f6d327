#include "formats/figures/scene/scene_painter_raster.h"

#include "formats/figures/scene/scene_painter_blend.h"

// Cells of this many pixels get sharp edges. Smaller ones would come out visibly uneven.
static const double CRISP_CELL = 4;
static const double LARGEST_IMAGE = 4096;
static const double IMAGE_DENSITY = 3; // pixels to a point

// The four premultiplied channels of a colour, in 16 bits each, so that one product weighs all.
typedef uint64_t Lanes;
static const Lanes LOW_BYTES = UINT64_C(0x00FF00FF00FF00FF);
static const Lanes HALVES = UINT64_C(0x0080008000800080);

static inline Lanes lanes_of(uint32_t pixel) {
    return ((Lanes)pixel | (Lanes)pixel << 24) & LOW_BYTES;
}

static inline uint32_t pixel_of(Lanes lanes) {
    return (uint32_t)(lanes | lanes >> 24);
}

static inline Lanes in_256ths(Lanes sum) {
    return (sum + HALVES) >> 8 & LOW_BYTES;
}

static uint32_t premultiplied(Color color) {
    return blend(0, opaque_pixel(color), weight_of((float)color.alpha * 256 / 255));
}

// One cell's share of one pixel, along an axis.
typedef struct Tap {
    int32_t cell;
    uint16_t weight; // those of a pixel add up to 256
    bool is_last;    // of its pixel
} Tap;

typedef struct Axis {
    Span pixels;
    LIST(Tap) taps;
} Axis;

static Axis axis_make(double from, double to, int32_t cells, double low, double high) {
    Axis axis = {.pixels = span_between(from, to, low, high)};
    const double per_pixel = cells / (to - from);
    const double half = per_pixel * CRISP_CELL <= 1 ? 0 : per_pixel / 2;
    for (int32_t pixel = axis.pixels.first; pixel < axis.pixels.end; pixel++) {
        const double middle = (pixel + 0.5 - from) * per_pixel;
        const double start = maths_clamp(middle - half, 0, cells - 1e-3);
        const double end = maths_clamp(middle + half, start, cells);
        int32_t given = 0;
        for (int32_t cell = (int32_t)start; given < 256; cell++) {
            const int32_t due =
                cell + 1 >= end ? 256 : (int32_t)lround(256 * (cell + 1 - start) / (end - start));
            if (due > given) {
                LIST_PUSH(&axis.taps, (Tap){cell, (uint16_t)(due - given), due == 256});
            }
            given = due;
        }
    }
    return axis;
}

// Averages the rows of cells under one row of pixels. Returns the first tap of the next row.
static const Tap *mix_rows(const Raster *raster, const Lanes *palette, const Tap *tap, Span cells,
                           Lanes *mixed) {
    memset(mixed + cells.first, 0, (size_t)(cells.end - cells.first) * sizeof *mixed);
    do {
        const uint8_t *row = raster->cells + (ptrdiff_t)tap->cell * raster->columns;
        const Lanes weight = tap->weight;
        for (int32_t x = cells.first; x < cells.end; x++) {
            mixed[x] += palette[row[x]] * weight;
        }
    } while (!tap++->is_last);
    return tap;
}

// Has no branch on the number of taps, which changes from pixel to pixel.
static void mix_columns(const Axis *across, const Lanes *mixed, Lanes *line) {
    Lanes sum = 0;
    for (size_t i = 0, count = across->taps.count; i < count; i++) {
        const Tap tap = across->taps.items[i];
        sum += in_256ths(mixed[tap.cell]) * tap.weight;
        *line = sum;
        line += tap.is_last;
        sum &= (Lanes)tap.is_last - 1;
    }
}

static void lay_over(uint32_t *row, const Lanes *line, int32_t count) {
    for (int32_t x = 0; x < count; x++) {
        const uint32_t source = pixel_of(in_256ths(line[x]));
        const uint32_t alpha = source >> 24;
        row[x] = source + blend(row[x], 0, alpha + (alpha > 0));
    }
}

static void paint_axes(const Pixels *pixels, const Raster *raster, const Axis *across,
                       const Axis *down) {
    Lanes palette[RASTER_COLORS];
    for (size_t i = 0; i < RASTER_COLORS; i++) {
        palette[i] = lanes_of(premultiplied(raster->palette[i]));
    }
    const int32_t width = across->pixels.end - across->pixels.first;
    const Span cells = {across->taps.items[0].cell,
                        across->taps.items[across->taps.count - 1].cell + 1};
    Lanes *mixed = NEW_ARRAY(Lanes, (size_t)raster->columns);
    Lanes *line = NEW_ARRAY(Lanes, (size_t)width);
    const Tap *tap = down->taps.items;
    for (int32_t y = down->pixels.first; y < down->pixels.end; y++) {
        if (y > down->pixels.first && tap->weight == 256 && tap[-1].weight == 256 &&
            tap[-1].cell == tap->cell) {
            tap++; // the same line again
        } else {
            tap = mix_rows(raster, palette, tap, cells, mixed);
            mix_columns(across, mixed, line);
        }
        lay_over(pixels->data + y * pixels->stride + across->pixels.first, line, width);
    }
    free(line);
    free(mixed);
}

static bool is_empty(const Raster *raster, Box box) {
    return !(raster->columns > 0 && raster->rows > 0 && box.right > box.left &&
             box.bottom > box.top);
}

void raster_paint_pixels(const Pixels *pixels, const Raster *raster, Box box) {
    if (is_empty(raster, box)) {
        return;
    }
    const Box at = scene_transform_box(pixels->from_user, box);
    const Box clip = pixels->clip;
    Axis across = axis_make(at.left, at.right, raster->columns, clip.left, clip.right);
    Axis down = axis_make(at.top, at.bottom, raster->rows, clip.top, clip.bottom);
    if (across.taps.count > 0 && down.taps.count > 0) {
        paint_axes(pixels, raster, &across, &down);
    }
    LIST_FREE(&across.taps);
    LIST_FREE(&down.taps);
}

// Readers of SVG smooth an image whatever it asks for, so each cell is a square of many pixels.
static cairo_surface_t *image_of(const Raster *raster, Span columns, Span rows, int32_t repeat) {
    const int32_t width = (columns.end - columns.first) * repeat;
    const int32_t height = (rows.end - rows.first) * repeat;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    if (cairo_surface_status(image) == CAIRO_STATUS_SUCCESS) {
        const Pixels pixels = {.data = (uint32_t *)(void *)cairo_image_surface_get_data(image),
                               .stride = cairo_image_surface_get_stride(image) / 4,
                               .clip = {0, 0, width, height},
                               .from_user = {.scale = repeat}};
        raster_paint_pixels(&pixels, raster,
                            (Box){-columns.first, -rows.first, raster->columns - columns.first,
                                  raster->rows - rows.first});
        cairo_surface_mark_dirty(image);
    }
    return image;
}

void raster_paint_image(cairo_t *cairo, const Raster *raster, Box box, Box area) {
    if (is_empty(raster, box)) {
        return;
    }
    const Vector cell = {(box.right - box.left) / raster->columns,
                         (box.bottom - box.top) / raster->rows};
    const Span columns = span_within((area.left - box.left) / cell.x,
                                     ceil((area.right - box.left) / cell.x), 0, raster->columns);
    const Span rows = span_within((area.top - box.top) / cell.y,
                                  ceil((area.bottom - box.top) / cell.y), 0, raster->rows);
    const Vector count = {columns.end - columns.first, rows.end - rows.first};
    if (count.x <= 0 || count.y <= 0) {
        return;
    }
    const double repeat = floor(maths_max(
        maths_min(IMAGE_DENSITY * cell.x, LARGEST_IMAGE / maths_max(count.x, count.y)), 1));
    cairo_surface_t *image = image_of(raster, columns, rows, (int32_t)repeat);
    cairo_save(cairo);
    cairo_translate(cairo, box.left + columns.first * cell.x, box.top + rows.first * cell.y);
    cairo_scale(cairo, cell.x / repeat, cell.y / repeat);
    cairo_set_source_surface(cairo, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo),
                             cell.x >= 1 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    cairo_rectangle(cairo, 0, 0, count.x * repeat, count.y * repeat);
    cairo_fill(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(image);
}
