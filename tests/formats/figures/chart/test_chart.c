#include "formats/figures/chart/chart_file.h"
#include "formats/figures/chart/chart_marks.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

static Chart *add_lines(ChartList *charts, size_t count, double spacing) {
    Chart *chart = charts_add(charts, CHART_LINES, count);
    for (size_t i = 0; i < count; i++) {
        chart->places[i] = (double)i * spacing;
    }
    return chart;
}

static double *add_level(Chart *chart, const char *name, const char *unit, double level) {
    double *values = chart_add_row(chart, name, unit)->values;
    for (size_t i = 0; i < chart->count; i++) {
        values[i] = level;
    }
    return values;
}

TEST(lines_of_unlike_size_or_unit_get_axes_of_their_own) {
    ChartList charts = {0};
    Chart *chart = add_lines(&charts, 3, 10);
    add_level(chart, "many", NULL, 900);
    add_level(chart, "few", NULL, 2);
    add_level(chart, "some", NULL, 200);
    add_level(chart, "speed", "m/s", 900);
    charts_part_scales(&charts);
    REQUIRE(charts.count == 2 && charts.items[0].rows.count == 3);
    const ChartRow *rows = charts.items[0].rows.items;
    assert_true(!rows[0].on_right && rows[1].on_right && !rows[2].on_right);
    assert_string_equal(charts.items[1].rows.items[0].name, "speed");
    assert_string_equal(chart_value_text(&charts.items[1], 0, 2).text, "900 m/s");
    assert_same_real(charts.items[1].places[2], 20);
    charts_free(&charts);
}

TEST(a_spike_of_one_tick_in_a_million_is_painted_and_found) {
    enum { COUNT = 1000000, SPIKE = 654321, DIP = 123457, WIDTH = 600, HEIGHT = 200 };
    ChartList charts = {0};
    Chart *chart = add_lines(&charts, COUNT, 1);
    double *values = add_level(chart, "alive", NULL, 50);
    values[SPIKE] = 100;
    values[DIP] = 20;
    assert_int_equal(chart_index_of_spike(chart, SPIKE + 3000, 7000), SPIKE);
    assert_int_equal(chart_index_of_spike(chart, DIP - 3000, 7000), DIP);
    assert_int_equal(chart_index_of_spike(chart, 400000.2, 7000), 400000);
    assert_int_equal(chart_index_of_extreme(chart, 0, chart_extent(chart), false), DIP);

    const ChartStyle style = chart_style(12, false);
    ChartFrame frame = {.area = {0, 0, WIDTH, HEIGHT}, .range = chart_extent(chart)};
    chart_fit_margins(chart, &style, &frame);
    const Box plot = chart_plot_box(chart, &style, frame);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    cairo_t *cairo = cairo_create(surface);
    chart_paint(cairo, chart, &style, frame);
    cairo_surface_flush(surface);
    const uint32_t *row = (const uint32_t *)cairo_image_surface_get_data(surface) +
                          WIDTH * (size_t)(plot.top + 0.15 * (plot.bottom - plot.top));
    size_t blue = 0;
    for (size_t x = (size_t)plot.left; x < (size_t)plot.right; x++) {
        if ((row[x] & 0xFF) > (row[x] >> 16 & 0xFF) + 60) {
            assert_near((double)x, plot.left + (plot.right - plot.left) * SPIKE / COUNT, 2.5);
            blue++;
        }
    }
    assert_true(blue > 0);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    charts_free(&charts);
}

TEST(a_lone_sample_is_a_whole_dot) {
    enum { WIDTH = 600, HEIGHT = 400 };
    ChartList charts = {0};
    Chart *chart = add_lines(&charts, 1, 1);
    add_level(chart, "age", "ticks", 1);
    assert_string_equal(chart_value_text(chart, 0, 0).text, "1 tick");
    const ChartStyle style = chart_style(24, false);
    ChartFrame frame = {.area = {0, 0, WIDTH, HEIGHT}, .range = chart_extent(chart)};
    chart_fit_margins(chart, &style, &frame);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    cairo_t *cairo = cairo_create(surface);
    chart_paint_marks(cairo, chart, &style, chart_plot_box(chart, &style, frame), frame.range);
    cairo_surface_flush(surface);
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(surface);
    double area = 0;
    for (size_t i = 0; i < (size_t)WIDTH * HEIGHT; i++) {
        area += (double)(pixels[i] >> 24) / 255;
    }
    assert_near(area, PI * 6 * 6, 4); // lines are 3 wide
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    charts_free(&charts);
}

TEST(a_table_joins_charts_by_tick_and_keeps_to_the_range) {
    Scratch scratch = scratch_new();
    ChartList charts = {0};
    Diagnostics diagnostics = {0};
    add_level(add_lines(&charts, 5, 10), "a", NULL, 1)[2] = (double)NAN;
    add_level(add_lines(&charts, 3, 15), "b,c", NULL, 0.5);
    const ChartFile file = {.path = scratch_path(&scratch, "t.csv"), .ticks = {10, 30}};
    assert_true(chart_file_write(&file, charts.items, charts.count, &diagnostics));
    assert_string_equal(scratch_read(&scratch, "t.csv"),
                        "tick,a,\"b,c\"\n10,1,\n15,,0.5\n20,,\n30,1,0.5\n");
    assert_false(chart_file_write(&file, charts.items, charts.count, &diagnostics));
    assert_diagnosed(&diagnostics, "exists");
    assert_false(chart_file_check(&(ChartFile){.path = "t.gif"}, &diagnostics));
    assert_diagnosed(&diagnostics, ".png, .svg, .pdf or .csv");
    charts_free(&charts);
    scratch_free(&scratch);
}

TEST(every_kind_is_drawn_with_few_values_and_at_any_size) {
    static const Vector SIZES[] = {{16, 16}, {321, 123}};
    Scratch scratch = scratch_new();
    Diagnostics diagnostics = {0};
    for (size_t i = 0; i < COUNT_OF(SIZES) * 4 * 3; i++) {
        ChartList charts = {0};
        Chart *chart = add_lines(&charts, i / 4 % 3, 10);
        chart->kind = (ChartKind)(i % 4);
        chart->scale = chart->kind == CHART_LINES ? NULL : "share";
        add_level(chart, "a → name that is far too long to fit", NULL, 0.5);
        add_level(chart, "missing", NULL, (double)NAN);
        const ChartFile file = {
            .path = scratch_path(&scratch, "c.png"), .mode = WRITE_REPLACE, .size = SIZES[i / 12]};
        assert_true(chart_file_write(&file, chart, 1, &diagnostics));
        cairo_surface_t *image = cairo_image_surface_create_from_png(file.path);
        assert_int_equal(cairo_image_surface_get_width(image), (int)file.size.x);
        assert_int_equal(cairo_image_surface_get_height(image), (int)file.size.y);
        cairo_surface_destroy(image);
        charts_free(&charts);
    }
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_of_unlike_size_or_unit_get_axes_of_their_own),
        cmocka_unit_test(a_spike_of_one_tick_in_a_million_is_painted_and_found),
        cmocka_unit_test(a_lone_sample_is_a_whole_dot),
        cmocka_unit_test(a_table_joins_charts_by_tick_and_keeps_to_the_range),
        cmocka_unit_test(every_kind_is_drawn_with_few_values_and_at_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
