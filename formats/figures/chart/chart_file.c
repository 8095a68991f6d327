#include "formats/figures/chart/chart_file.h"

#include "formats/figures/canvas.h"
#include "formats/results/csv.h"

#include <math.h>

enum { USUAL_WIDTH = 1200, USUAL_HEIGHT = 360 };

typedef struct Sheet {
    const Chart *charts;
    size_t count;
    ChartAxis ticks;
} Sheet;

static ChartAxis range_of(const Sheet *sheet, const Chart *chart) {
    return chart->over_seconds ? chart_extent(chart) : sheet->ticks;
}

static void write_header(const Sheet *sheet, const bool has_clock[2], Csv *csv) {
    for (size_t clock = 0; clock < 2; clock++) {
        if (has_clock[clock]) {
            csv_string(csv, clock == 0 ? "tick" : "seconds");
        }
    }
    for (const Chart *chart = sheet->charts; chart < sheet->charts + sheet->count; chart++) {
        for (size_t row = 0; row < chart->rows.count; row++) {
            char *name = string_printf("%s%s", chart->key != NULL ? chart->key : "",
                                       chart->rows.items[row].name);
            csv_string(csv, name);
            free(name);
        }
    }
    csv_end_row(csv);
}

// The least place of any chart on this clock that is in its range and after `place`; or infinity.
static double next_place(const Sheet *sheet, bool over_seconds, double place) {
    double next = HUGE_VAL;
    for (const Chart *chart = sheet->charts; chart < sheet->charts + sheet->count; chart++) {
        const ChartAxis range = range_of(sheet, chart);
        const size_t index = chart_index_from(chart, fmax(nextafter(place, HUGE_VAL), range.low));
        if (chart->over_seconds == over_seconds && index < chart->count &&
            chart->places[index] <= range.high) {
            next = fmin(next, chart->places[index]);
        }
    }
    return next;
}

static void write_cells(const Sheet *sheet, bool over_seconds, double place, Csv *csv) {
    for (const Chart *chart = sheet->charts; chart < sheet->charts + sheet->count; chart++) {
        const size_t index = chart_index_from(chart, place);
        const bool has_place = chart->over_seconds == over_seconds && index < chart->count &&
                               chart->places[index] == place;
        for (size_t row = 0; row < chart->rows.count; row++) {
            csv_real(csv, has_place ? chart->rows.items[row].values[index] : (double)NAN);
        }
    }
    csv_end_row(csv);
}

static void write_table(const Sheet *sheet, Text *out) {
    Csv csv = {.out = out};
    bool has_clock[2] = {false, false};
    for (size_t i = 0; i < sheet->count; i++) {
        has_clock[sheet->charts[i].over_seconds] = true;
    }
    write_header(sheet, has_clock, &csv);
    for (size_t clock = 0; clock < 2; clock++) {
        double place = next_place(sheet, clock == 1, -HUGE_VAL);
        while (isfinite(place)) {
            if (has_clock[0] && clock == 0) {
                csv_integer(&csv, llround(place));
            } else if (has_clock[0]) {
                csv_string(&csv, NULL);
            }
            if (has_clock[1]) {
                csv_real(&csv, clock == 1 ? place : (double)NAN);
            }
            write_cells(sheet, clock == 1, place, &csv);
            place = next_place(sheet, clock == 1, place);
        }
    }
}

static ChartFrame shared_frame(const Sheet *sheet, const ChartStyle *style, double width) {
    ChartFrame frame = {.area.right = width};
    for (size_t i = 0; i < sheet->count; i++) {
        frame.range = range_of(sheet, &sheet->charts[i]);
        chart_fit_margins(&sheet->charts[i], style, &frame);
    }
    return frame;
}

// Of all charts, if none is lower than `least`.
static double total_height(const Sheet *sheet, const ChartStyle *style, double width,
                           double least) {
    const ChartFrame frame = {.area.right = width};
    double height = 0;
    for (size_t i = 0; i < sheet->count; i++) {
        height += maths_max(chart_least_height(&sheet->charts[i], style, frame), least);
    }
    return height;
}

// The text goes with the width, and is made smaller where the charts would not fit.
static ChartStyle style_for(const Sheet *sheet, const ChartFile *file, Vector size) {
    ChartStyle style = chart_style(maths_max(size.x / 80, 11), file->dark);
    const double smallest = maths_max(size.x / 160, 7);
    while (size.y > 0 && style.text_size > smallest &&
           total_height(sheet, &style, size.x, 0) > size.y) {
        style = chart_style(style.text_size * 0.92, file->dark);
    }
    style.grain = string_ends_with(file->path, ".png") ? 1 : 0.5;
    return style;
}

static void paint_sheet(cairo_t *cairo, const Sheet *sheet, const ChartStyle *style, Vector size) {
    ChartFrame frame = shared_frame(sheet, style, size.x);
    const double needed = total_height(sheet, style, size.x, 0);
    double bottom = 0;
    for (size_t i = 0; i < sheet->count; i++) {
        const double least = chart_least_height(&sheet->charts[i], style, frame);
        bottom += needed > size.y ? least * size.y / needed
                                  : least + (size.y - needed) / (double)sheet->count;
        frame.area.top = frame.area.bottom;
        frame.area.bottom = round(bottom);
        frame.range = range_of(sheet, &sheet->charts[i]);
        chart_paint(cairo, &sheet->charts[i], style, frame);
    }
}

static cairo_status_t write_picture(const Sheet *sheet, const ChartFile *file, Text *out) {
    Vector size = {file->size.x > 0 ? file->size.x : USUAL_WIDTH, file->size.y};
    const ChartStyle style = file->style != NULL ? *file->style : style_for(sheet, file, size);
    if (size.y <= 0) {
        const double share = sheet->count == 1 ? 1.5 : sheet->count == 2 ? 1 : 0.75;
        size.y =
            round(total_height(sheet, &style, size.x, share * USUAL_HEIGHT * size.x / USUAL_WIDTH));
    }
    cairo_t *cairo = canvas_begin(file->path, size, CAIRO_FORMAT_RGB24, out);
    paint_sheet(cairo, sheet, &style, size);
    return canvas_finish(cairo, out);
}

bool chart_file_check(const ChartFile *file, Diagnostics *diagnostics) {
    static const char *const EXTENSIONS[] = {".png", ".svg", ".pdf", ".csv"};
    for (size_t i = 0; i < COUNT_OF(EXTENSIONS); i++) {
        if (string_ends_with(file->path, EXTENSIONS[i])) {
            return file_check_writable(file->path, file->mode, diagnostics);
        }
    }
    diagnostic_hint(diagnose_file(diagnostics, file->path, "the name gives no format for a chart"),
                    "end it with .png, .svg, .pdf or .csv");
    return false;
}

static ChartAxis all_ticks(const Chart *charts, size_t count) {
    ChartAxis ticks = {HUGE_VAL, -HUGE_VAL};
    for (size_t i = 0; i < count; i++) {
        if (!charts[i].over_seconds) {
            const ChartAxis own = chart_extent(&charts[i]);
            ticks = (ChartAxis){maths_min(ticks.low, own.low), maths_max(ticks.high, own.high)};
        }
    }
    return ticks;
}

bool chart_file_write(const ChartFile *file, const Chart *charts, size_t count,
                      Diagnostics *diagnostics) {
    if (!chart_file_check(file, diagnostics)) {
        return false;
    }
    Sheet sheet = {charts, count, file->ticks};
    if (file->ticks.low == 0 && file->ticks.high == 0) {
        sheet.ticks = all_ticks(charts, count);
    }
    Text bytes = {0};
    cairo_status_t status = CAIRO_STATUS_SUCCESS;
    if (string_ends_with(file->path, ".csv")) {
        write_table(&sheet, &bytes);
    } else {
        sheet.ticks.high = maths_max(sheet.ticks.high, sheet.ticks.low + 1);
        status = write_picture(&sheet, file, &bytes);
    }
    if (status != CAIRO_STATUS_SUCCESS) {
        diagnose_file(diagnostics, file->path, "cannot draw the chart: %s",
                      cairo_status_to_string(status));
    }
    const bool written = status == CAIRO_STATUS_SUCCESS &&
                         file_write(file->path, bytes.bytes, bytes.length, file->mode, diagnostics);
    text_free(&bytes);
    return written;
}
