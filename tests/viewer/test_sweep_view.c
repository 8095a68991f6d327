#include "core/base/hash.h"
#include "formats/figures/chart/chart_marks.h"
#include "formats/recording/recording.h"
#include "formats/sweep/run_file.h"
#include "tests/support/figures.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/screen.h"
#include "viewer/sweep/means.h"

#include <unistd.h>

static void expect(const Scratch *scratch, const char *const *words, int status, const char *part) {
    Program program = program_run(
        (Launch){.folder = scratch->folder, .words = words, .environment = WORDS("DISPLAY")});
    assert_status(&program, status);
    text_append(&program.out, text_string(&program.err));
    assert_contains(text_string(&program.out), part);
    program_free(&program);
}

#define VIEW(...) WORDS("biotope-view", "road", __VA_ARGS__)

// 3 x 2 x 2 combinations of 3 seeds. The first axis is typed out of order.
static Scratch sweep_road(void) {
    Scratch scratch = scratch_new();
    expect(&scratch,
           WORDS("biotope", "sweep", "traffic", "--vary=aggressive-share=1,0,0.5",
                 "--vary=founders=10,30", "--vary=shoulder=true,false", "--set=sample-every=50",
                 "--seeds=3", "--ticks=200", "-o", "road"),
           0, "");
    return scratch;
}

static Study *open_study(Scratch *scratch, const char *name) {
    Diagnostics diagnostics = {0};
    Study *study = study_open(scratch_path(scratch, name), &diagnostics);
    assert_no_diagnostics(&diagnostics);
    REQUIRE(study != NULL);
    return study;
}

static SweepMeans gather(Study *study, const SweepQuery *query) {
    Diagnostics diagnostics = {0};
    SweepMeans means = {0};
    REQUIRE(means_gather(study, query, &means, &diagnostics));
    return means;
}

// Run 1 gets a wrong hash, run 2 fails, and run 3 is missing.
static void spoil(Scratch *scratch) {
    Diagnostics diagnostics = {0};
    Study *study = open_study(scratch, "road");
    const SweepResult *first = study->folder->results;
    RunFileWriter writer = run_file_begin(study->folder, 0);
    run_file_add(&writer, &first->last);
    assert_true(run_file_end(&writer, first->hash + 1, &diagnostics));
    assert_true(run_file_write_failure(study->folder, 1, "it crashed", &diagnostics));
    char *third = run_file_path(study->folder, 2);
    assert_int_equal(unlink(third), 0);
    free(third);
    study_free(study);
}

TEST(a_point_is_the_mean_and_interval_of_its_own_runs) {
    Scratch scratch = sweep_road();
    Study *study = open_study(&scratch, "road");
    SweepQuery query = query_default(study);
    const size_t flow = query.measures[0] = SWEEP_FIRST_SERIES;
    query.held = 1; // without a shoulder
    SweepMeans means = gather(study, &query);
    const Chart *chart = means.charts.items;
    assert_string_equal(chart->place_names[2], "1");
    assert_same_real(chart->places[1], 0.5);
    const ChartRow *row = &chart->rows.items[1];
    assert_string_equal(row->name, "30");
    // The share 0.5 was typed third, so these are the runs of the last combination.
    double values[3];
    for (size_t i = 0; i < 3; i++) {
        values[i] = study->folder->results[33 + i].last.series[0];
    }
    const double mean = (values[0] + values[1] + values[2]) / 3;
    const double squares =
        pow(values[0] - mean, 2) + pow(values[1] - mean, 2) + pow(values[2] - mean, 2);
    const double half = 4.302653 * sqrt(squares / 2 / 3);
    assert_true(half > 1);
    assert_near(row->values[1], mean, 1e-6);
    assert_near(row->lows[1], mean - half, 1e-3);
    assert_near(row->highs[1], mean + half, 1e-3);
    assert_true(chart_line_axis(chart, false, chart_extent(chart)).high > row->highs[1]);
    means_free(&means);

    query_set_reading(study, &query, READING_MEAN);
    query.mean_from = 150;
    means = gather(study, &query);
    Samples samples = {0};
    Diagnostics diagnostics = {0};
    REQUIRE(sweep_folder_samples(study->folder, 33, &samples, &diagnostics) && samples.count == 5);
    assert_near(means_value_of_run(study, &query, flow, 33),
                (samples.items[3].series[0] + samples.items[4].series[0]) / 2, 1e-9);
    LIST_FREE(&samples);
    means_free(&means);
    study_free(study);
    scratch_free(&scratch);
}

TEST(a_run_that_ends_early_stays_in_the_mean) {
    Scratch scratch = scratch_new();
    expect(&scratch,
           WORDS("biotope", "sweep", "floys", "--set=mode=war", "--set=generation-ticks=20",
                 "--vary=generations=1,10,1000", "--seeds=2", "--ticks=400", "-o", "war"),
           0, "");
    expect(&scratch,
           WORDS("biotope-view", "war", "--chart=generation", "--across=tick", "--export=war.csv"),
           0, "");
    const char *table = scratch_read(&scratch, "war.csv");
    assert_contains(table, "generations,tick,series,n,mean,sd,ci_low,ci_high\n1,0,generation,2,0,");
    assert_contains(table, "\n10,400,generation,2,10,0,10,10\n");
    // On a linear axis 1 and 10 would be one dot.
    Study *study = open_study(&scratch, "war");
    const SweepQuery query = query_default(study);
    SweepMeans means = gather(study, &query);
    assert_same_real(means.charts.items[0].places[2], 2);
    means_free(&means);
    study_free(study);
    scratch_free(&scratch);
}

TEST(figures_suit_a_journal) {
    Scratch scratch = sweep_road();
    Diagnostics diagnostics = {0};
    FigureStyle style;
    REQUIRE(figure_style_preset("nature-1col", &style, &diagnostics));
    expect(&scratch,
           VIEW("--chart=flow,stopped", "--preset=nature-1col", "--caption", "--export=a.pdf"), 0,
           "against aggressive-share, for each value of founders, with shoulder true. A run lasts "
           "200 ticks. Means of 3 seeds, with 95% confidence intervals");
    expect(
        &scratch,
        VIEW("--across=shoulder", "--where=aggressive-share=0.50", "--mean-from=100", "--greyscale",
             "--preset=nature-1col", "--caption", "--export=b.pdf"),
        0,
        "from tick 100, against shoulder, for each value of founders, with aggressive-share 0.5.");
    expect(&scratch, VIEW("--across=tick", "--preset=nature-1col", "--export=c.pdf"), 0, "");
    assert_pdf_in_style(scratch_path(&scratch, "a.pdf"), &style);
    assert_pdf_in_style(scratch_path(&scratch, "b.pdf"), &style);
    assert_pdf_in_style(scratch_path(&scratch, "c.pdf"), &style);
    PdfFacts facts = pdf_facts(scratch_path(&scratch, "b.pdf"));
    assert_contains(text_string(&facts.text), "false");
    pdf_facts_free(&facts);
    expect(&scratch, VIEW("--export=a.pdf"), 1, "--force");
    expect(&scratch, VIEW("--export=a.pdf", "--force"), 0, "");
    scratch_free(&scratch);
}

TEST(bad_requests_are_explained) {
    Scratch scratch = sweep_road();
    expect(&scratch, VIEW("--chart=flw"), 1, "\"flow\"");
    expect(&scratch, VIEW("--across=lanes"), 1, "it varies aggressive-share, founders, shoulder");
    expect(&scratch, VIEW("--where=founders=20"), 1, "its values are 10, 30");
    expect(&scratch, VIEW("--where=founders"), 1, "NAME=VALUE");
    expect(&scratch, VIEW("--across=founders", "--lines=founders"), 1, "only one of");
    expect(&scratch, VIEW("--mean-from=201"), 1, "after the last tick, 200");
    expect(&scratch, VIEW("--mean-from=5", "--across=tick"), 1, "not the tick");
    expect(&scratch, VIEW("--run=37"), 1, "the runs are 1 to 36");
    expect(&scratch, VIEW("--chart=travel-time", "--export=a.pdf"), 1,
           "no finished run has a value");
    expect(&scratch, VIEW("--trails=5"), 2, "--trails does not apply to a sweep");
    expect(&scratch, VIEW("--greyscale"), 2, "--greyscale needs --export");
    expect(&scratch, VIEW("--export=a.mp4"), 2, ".pdf");
    expect(&scratch, VIEW("--export=a.biotope"), 2, "needs --run N");
    expect(&scratch, WORDS("biotope-view", "traffic", "--run=1"), 2, "needs the folder of a sweep");
    expect(&scratch, WORDS("biotope-view", "."), 1, "sweep.xml");
    assert_int_equal(scratch_count(&scratch), 1);
    scratch_free(&scratch);
}

TEST(a_run_is_recomputed_and_checked) {
    Scratch scratch = sweep_road();
    Study *study = open_study(&scratch, "road");
    expect(&scratch, VIEW("--run=35", "--export=run.biotope"), 0, "");
    expect(&scratch, WORDS("biotope", "info", "run.biotope"), 0,
           hash_text(study->folder->results[34].hash).text);
    expect(&scratch, VIEW("--run=34", "--export=run.biotope"), 1, "--force");
    spoil(&scratch);
    expect(&scratch, VIEW("--run=1", "--export=1.biotope"), 1, "but the sweep has");
    expect(&scratch, VIEW("--run=3", "--export=3.biotope"), 0, "no hash of run 3");
    expect(&scratch, VIEW("--caption", "--export=a.svg"), 0, "34 of 36 runs done, 1 failed");
    study_free(study);
    scratch_free(&scratch);
}

TEST(the_window_leads_from_a_point_to_a_run_and_back) {
    Screen *screen = screen_open();
    Scratch scratch = sweep_road();
    ScreenWindow *window = screen_start(screen, scratch.folder, VIEW("--chart=flow"));
    screen_wait_value(window, "sweep-facts", "traffic  ·  200 ticks  ·  36 runs");
    screen_assert_legible(window);
    const Rect plot = screen_rect(window, "plot-1");
    const Vector point = rect_centre(screen_rect(window, "selected-point"));
    screen_hover(window, "selected-point");
    screen_wait_text(window, "shoulder=true: flow");
    screen_click(window, "combinations/2");
    screen_wait_text(window, "Open run 7");
    screen_click_at(window, "plot-1",
                    (Vector){(point.x - plot.x) / plot.width, (point.y - plot.y) / plot.height});
    screen_wait_text(window, "Open run 1");
    screen_click(window, "where-shoulder");
    screen_click(window, "where-shoulder/false");
    screen_click(window, "runs/1");
    screen_click(window, "open-run");
    screen_wait_value(window, "toast",
                      "run 5 (aggressive-share=1 founders=10 shoulder=false seed=2) has the same "
                      "hash as in the sweep");
    assert_contains(screen_value(window, "run-facts"), "seed 2");
    screen_click(window, "home");
    screen_wait_value(window, "where-shoulder", "false");

    screen_click(window, "reading/Over time");
    screen_wait_value(window, "lines", "aggressive-share");
    screen_click(window, "export");
    char *command = string_copy(screen_value(window, "figure-command"));
    assert_string_equal(command,
                        "biotope-view road --chart flow --across tick --lines aggressive-share "
                        "--where founders=10 --where shoulder=false --export road-flow.pdf");
    free(command);
    screen_click(window, "figure-accept");
    screen_wait_value(window, "toast", "Exported road-flow.pdf");
    expect(&scratch,
           VIEW("--chart=flow", "--across=tick", "--where=shoulder=false", "--export=same.pdf"), 0,
           "");
    free(tool_output(
        WORDS("cmp", scratch_path(&scratch, "road-flow.pdf"), scratch_path(&scratch, "same.pdf"))));

    spoil(&scratch);
    screen_keys(window, "F5");
    screen_wait_value(window, "sweep-facts",
                      "traffic  ·  200 ticks  ·  34 of 36 runs done, 1 failed");
    screen_click(window, "combinations/0");
    screen_wait_text(window, "it crashed");
    screen_click(window, "runs/0");
    screen_keys(window, "o");
    screen_click(window, "answer/Open it anyway");
    assert_contains(screen_value(window, "run-facts"), "seed 1");
    screen_click(window, "home");
    screen_wait_value(window, "window", "road - Biotope");
    screen_click(window, "home");
    screen_wait_value(window, "window", "Biotope");
    screen_click(window, "recent/0");
    screen_wait_value(window, "window", "road - Biotope");
    screen_click(window, "home");
    screen_wait_value(window, "window", "Biotope");
    screen_keys(window, "ctrl+o");
    screen_click(window, "file/road");
    screen_click(window, "answer/Open");
    screen_wait_value(window, "window", "road - Biotope");
    assert_int_equal(screen_quit(window), 0);
    screen_close(screen);
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_is_the_mean_and_interval_of_its_own_runs),
        cmocka_unit_test(a_run_that_ends_early_stays_in_the_mean),
        cmocka_unit_test(figures_suit_a_journal),
        cmocka_unit_test(bad_requests_are_explained),
        cmocka_unit_test(a_run_is_recomputed_and_checked),
        cmocka_unit_test(the_window_leads_from_a_point_to_a_run_and_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
