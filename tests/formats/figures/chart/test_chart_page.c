#include "tests/support/figures.h"
#include "tests/support/scratch.h"

#include "formats/figures/chart/chart_marks.h"
#include "formats/figures/chart/chart_page.h"
#include "formats/figures/scene/page_key.h"

static const char *const NAMES[] = {
    "a \"b\" \\ <c> & 5% d_e $f", "Größe", "Ωμέγα",
    "a name so long that it cannot stand on one line of a column, and must be broken into several"};

static void add_chart(ChartList *charts, ChartKind kind, size_t rows, double size) {
    Chart *chart = charts_add(charts, kind, 3);
    chart->scale = chart->kind == CHART_LINES ? NULL : "share";
    for (size_t row = 0; row < rows; row++) {
        double *values = chart_add_row(chart, NAMES[row % COUNT_OF(NAMES)], NULL)->values;
        for (size_t i = 0; i < chart->count; i++) {
            chart->places[i] = 5e8 * (double)i;
            values[i] = size * (kind == CHART_LINES ? (double)(i + row) - 2 : 1);
        }
    }
}

TEST(names_stay_whole_and_apart) {
    Scratch scratch = scratch_new();
    Diagnostics diagnostics = {0};
    FigureStyle style;
    REQUIRE(figure_style_preset("nature-1col", &style, &diagnostics));
    ChartList charts = {0};
    add_chart(&charts, CHART_LINES, 4, 1e9);
    add_chart(&charts, CHART_SHARES, 4, 0.25);
    Page *page = page_new(&style, &diagnostics);
    REQUIRE(chart_page_paint(page, charts.items, charts.count, (ChartAxis){0, 1e9}, &diagnostics));
    assert_texts_apart(page);
    const char *path = scratch_path(&scratch, "chart.pdf");
    REQUIRE(page_write(page, path, WRITE_NEW, &diagnostics));
    assert_pdf_in_style(path, &style);
    PdfFacts facts = pdf_facts(path);
    for (size_t i = 0; i < 3; i++) {
        assert_contains(text_string(&facts.text), NAMES[i]);
    }
    assert_contains(text_string(&facts.text), "several");
    assert_contains(text_string(&facts.text), "−2,000,000,000");
    assert_no_diagnostics(&diagnostics);
    pdf_facts_free(&facts);
    page_free(page);
    charts_free(&charts);
    scratch_free(&scratch);
}

TEST(a_row_name_that_leaves_no_plot_is_an_error) {
    Diagnostics diagnostics = {0};
    FigureStyle style;
    REQUIRE(figure_style_preset("alife-1col", &style, &diagnostics));
    ChartList charts = {0};
    add_chart(&charts, CHART_SIGNED_HEAT, 4, 1);
    Page *page = page_new(&style, &diagnostics);
    assert_false(chart_page_paint(page, charts.items, 1, (ChartAxis){0, 1e9}, &diagnostics));
    REQUIRE(diagnostics.count == 1);
    assert_contains(diagnostics.items[0].message, "cannot be legible");
    diagnostics_free(&diagnostics);
    page_free(page);
    charts_free(&charts);
}

TEST(in_greyscale_no_two_of_ten_rows_look_alike) {
    ChartStyle style = chart_style(8, false);
    style.greyscale = true;
    ChartList charts = {0};
    add_chart(&charts, CHART_LINES, 10, 1);
    add_chart(&charts, CHART_SHARES, 10, 0.1);
    for (size_t chart_index = 0; chart_index < charts.count; chart_index++) {
        const Chart *chart = &charts.items[chart_index];
        const size_t patterns = chart->kind == CHART_LINES ? DASH_PATTERNS : HATCHINGS;
        for (size_t a = 0; a < chart->rows.count; a++) {
            for (size_t b = 0; b < a; b++) {
                const int apart = chart_row_color(chart, a, &style).green -
                                  chart_row_color(chart, b, &style).green;
                assert_true(abs(apart) >= 40 || chart_row_pattern(chart, a, &style) % patterns !=
                                                    chart_row_pattern(chart, b, &style) % patterns);
            }
        }
    }
    charts_free(&charts);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_stay_whole_and_apart),
        cmocka_unit_test(a_row_name_that_leaves_no_plot_is_an_error),
        cmocka_unit_test(in_greyscale_no_two_of_ten_rows_look_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
