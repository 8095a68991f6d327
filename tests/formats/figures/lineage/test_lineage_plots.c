#include "formats/figures/lineage/lineage_page.h"
#include "tests/support/figures.h"
#include "tests/support/grown_lineage.h"

enum { SEEDS = 8 };

static LineagePlot grown_plot(uint64_t seed, size_t population) {
    LineagePlot plot = {.lineage = grown_lineage((Growth){seed, population, 1500, 40})};
    lineage_plot_prepare(&plot);
    return plot;
}

static ChartAxis whole(const LineagePlot *plot) {
    const Lineage *lineage = &plot->lineage;
    return (ChartAxis){0, (double)lineage->censuses.items[lineage->censuses.count - 1].tick};
}

static bool descends(const Lineage *lineage, size_t taxon, size_t ancestor) {
    while (taxon != NOT_FOUND && taxon > ancestor) {
        taxon = lineage->taxa.items[taxon].parent;
    }
    return taxon != NOT_FOUND && taxon == ancestor;
}

static double share_of_clade(const Lineage *lineage, size_t index, size_t ancestor) {
    const LineageCensus census = lineage->censuses.items[index];
    double count = 0;
    for (size_t i = 0; i < census.count; i++) {
        const Headcount heads = lineage->headcounts.items[census.first + i];
        count += descends(lineage, heads.taxon, ancestor) ? heads.count : 0;
    }
    return count / (double)census.total;
}

TEST(a_band_is_as_high_as_its_clade_and_lies_inside_its_parent) {
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        LineagePlot plot = grown_plot(seed, 12 * seed);
        LineageShares shares = lineage_shares_new(&plot.lineage, 20, 9);
        assert_in_range(shares.bands.count, 10, 20);
        assert_int_equal(shares.columns.items[8], plot.lineage.censuses.count - 1);
        for (size_t column = 0; column < shares.columns.count; column++) {
            double sum = 0;
            for (size_t i = 0; i < shares.bands.count; i++) {
                const Band band = shares.bands.items[i];
                const BandSpan span = lineage_shares_span(&shares, column, i);
                sum += (double)span.own;
                if (band.taxon != NOT_FOUND) {
                    assert_near(
                        (double)(span.high - span.low),
                        share_of_clade(&plot.lineage, shares.columns.items[column], band.taxon),
                        1e-6);
                }
                if (band.parent != NOT_FOUND) {
                    const BandSpan around = lineage_shares_span(&shares, column, band.parent);
                    assert_true(around.low <= span.low && span.high <= around.high);
                }
                if (span.own > 0) {
                    assert_int_equal(lineage_shares_pick(&shares, column, (double)span.low + 1e-4),
                                     i);
                }
            }
            assert_near(sum, 1, 1e-5);
        }
        // A long trunk must not use up the bands before the run's end.
        int64_t latest = 0;
        for (size_t i = 0; i < shares.bands.count; i++) {
            const size_t taxon = shares.bands.items[i].taxon;
            latest = taxon != NOT_FOUND ? plot.lineage.taxa.items[taxon].ancestry.tick : latest;
        }
        assert_true((double)latest > whole(&plot).high / 2);
        lineage_shares_free(&shares);
        lineage_plot_free(&plot);
    }
}

static Color painted_at(cairo_surface_t *surface, int x, int y) {
    uint32_t pixel;
    memcpy(&pixel,
           cairo_image_surface_get_data(surface) +
               (ptrdiff_t)y * cairo_image_surface_get_stride(surface) + (ptrdiff_t)x * 4,
           sizeof pixel);
    return color_from_hex(pixel & 0xFFFFFF);
}

TEST(the_band_under_a_point_is_the_one_painted_there_also_between_censuses) {
    enum { WIDTH = 400, HEIGHT = 200 };
    LineagePlot plot = grown_plot(3, 24);
    const double third_census = (double)plot.lineage.censuses.items[3].tick;
    const PlotView view = {
        .box = {0, 0, WIDTH, HEIGHT}, .ticks = {0, third_census}, .marked = NOT_FOUND};
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    cairo_t *cairo = cairo_create(surface);
    cairo_set_antialias(cairo, CAIRO_ANTIALIAS_NONE);
    muller_paint(cairo, &plot, &view);
    cairo_surface_flush(surface);
    int wrong = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const size_t band = muller_pick(&plot, &view, (Vector){x + 0.5, y + 0.5});
            REQUIRE(band != NOT_FOUND);
            const Color picked = plot_band_color(&plot, &view, band);
            const Color painted = painted_at(surface, x, y);
            wrong += picked.red != painted.red || picked.green != painted.green ||
                     picked.blue != painted.blue;
        }
    }
    assert_in_range(wrong, 0, WIDTH * HEIGHT / 200); // a pixel on an edge may go either way
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    lineage_plot_free(&plot);
}

static void assert_no_crossing(const LineagePlot *plot, const TreeRows *rows) {
    const TreeLine *lines = plot->tree.lines.items;
    for (size_t i = 0; i < rows->rows.count; i++) {
        const TreeRow row = rows->rows.items[i];
        assert_int_equal(row.parent == NOT_FOUND ? NOT_FOUND : rows->rows.items[row.parent].line,
                         lines[row.line].parent);
        assert_true(row.parent == NOT_FOUND || row.parent < i);
        for (size_t k = row.parent + 1; row.parent != NOT_FOUND && k < i; k++) {
            assert_true(lines[rows->rows.items[k].line].first >= lines[row.line].first);
        }
    }
}

TEST(rows_do_not_cross_and_any_marked_genotype_can_be_clicked) {
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        LineagePlot plot = grown_plot(seed, 12 * seed);
        for (size_t marked = seed; marked < plot.lineage.taxa.count; marked += 97) {
            const double tick = (double)plot.lineage.taxa.items[marked].ancestry.tick;
            const PlotView view = {.box = {0, 0, 800, 300}, .ticks = {tick - 200, tick + 200}};
            TreeRows rows = tree_rows_new(&plot.lineage, &plot.tree, view.ticks, 30, marked);
            assert_int_equal(rows.rows.count, 30);
            assert_no_crossing(&plot, &rows);
            size_t row = 0;
            while (row < rows.rows.count && rows.rows.items[row].marked_to != marked) {
                row++;
            }
            Vector origin = {0};
            const Vector point = {400.4, tree_row_y(&view, &rows, row)};
            assert_int_equal(tree_pick(&plot, &rows, &view, point, 6, &origin), marked);
            assert_near(origin.x, 400, 1e-6);
            tree_rows_free(&rows);
        }
        lineage_plot_free(&plot);
    }
}

TEST(both_plots_fit_every_preset) {
    LineagePlot plot = grown_plot(3, 60);
    Diagnostics diagnostics = {0};
    for (size_t i = 0; figure_preset_name(i) != NULL; i++) {
        for (PlotKind kind = 0; kind < PLOT_KIND_COUNT; kind++) {
            FigureStyle style;
            REQUIRE(figure_style_preset(figure_preset_name(i), &style, &diagnostics));
            style.greyscale = i % 2 == 1;
            Page *page = page_new(&style, &diagnostics);
            Text caption = {0};
            const LineageFigure figure = {kind, whole(&plot), 1400};
            REQUIRE(lineage_page_paint(page, &plot, figure, &caption, &diagnostics));
            assert_texts_apart(page);
            assert_near(page_size(page).x, style.width, 1e-9);
            assert_true(style.most_height == 0 || page_size(page).y <= style.most_height + 1e-9);
            assert_contains(text_string(&caption), "genotype 1401.");
            text_free(&caption);
            page_free(page);
        }
    }
    assert_no_diagnostics(&diagnostics);
    lineage_plot_free(&plot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_band_is_as_high_as_its_clade_and_lies_inside_its_parent),
        cmocka_unit_test(rows_do_not_cross_and_any_marked_genotype_can_be_clicked),
        cmocka_unit_test(the_band_under_a_point_is_the_one_painted_there_also_between_censuses),
        cmocka_unit_test(both_plots_fit_every_preset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
