// What the pages of floys and traffic say of the sample sweeps.
#include "formats/disk/files.h"
#include "formats/samples.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "viewer/sweep/means.h"

static Study *sweep_sample(Scratch *scratch, const char *name, const char *option) {
    char *samples = samples_folder(NULL);
    REQUIRE(samples != NULL);
    char *path = path_join(samples, name);
    Program program =
        RUN_IN(NULL, "biotope", "sweep", path, option, "-o", scratch_path(scratch, "out"));
    assert_status(&program, 0);
    program_free(&program);
    free(path);
    free(samples);
    Diagnostics diagnostics = {0};
    Study *study = study_open(scratch_path(scratch, "out"), &diagnostics);
    REQUIRE(study != NULL);
    return study;
}

static SweepMeans gather(Study *study, Reading reading) {
    Diagnostics diagnostics = {0};
    SweepQuery query = query_default(study);
    query_set_reading(study, &query, reading);
    SweepMeans means = {0};
    REQUIRE(means_gather(study, &query, &means, &diagnostics) && means.charts.count == 2);
    return means;
}

TEST(mixed_bands_outlive_fighters_and_lose_the_gene) {
    Scratch scratch = scratch_new();
    Study *study = sweep_sample(&scratch, "floys/war-sweep.xml", "--vary=strangers=10,30");
    SweepMeans means = gather(study, READING_LAST);
    const ChartRow *battles = &means.charts.items[0].rows.items[1];
    assert_same_real(battles->values[0], 20);
    assert_near(battles->values[1], 18, 0.05);
    assert_near(battles->values[2], 3.05, 0.05);
    assert_true(battles->lows[2] > battles->highs[4]);
    const ChartRow *gene = means.charts.items[1].rows.items;
    assert_true(gene[0].lows[3] > 0.3);
    assert_same_real(gene[1].values[1], 0);
    assert_same_real(gene[1].values[2], 0);
    means_free(&means);
    study_free(study);
    scratch_free(&scratch);
}

TEST(aggression_helps_a_busy_road_and_slows_a_free_one) {
    Scratch scratch = scratch_new();
    Study *study =
        sweep_sample(&scratch, "traffic/aggression-sweep.xml", "--vary=aggressive-share=0,0.8");
    SweepMeans means = gather(study, READING_MEAN);
    const ChartRow *flow = means.charts.items[0].rows.items;
    assert_true(flow[0].highs[1] < flow[0].lows[0]);
    assert_near(flow[1].values[0], 5001, 1);
    assert_near(flow[1].values[1], 7462, 1);
    assert_true(flow[2].lows[1] > flow[2].highs[0]);
    means_free(&means);
    study_free(study);
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mixed_bands_outlive_fighters_and_lose_the_gene),
        cmocka_unit_test(aggression_helps_a_busy_road_and_slows_a_free_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
