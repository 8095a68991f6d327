#include "core/base/hash.h"
#include "core/worlds/registry.h"
#include "tests/support/program.h"
#include "tests/support/recordings.h"
#include "tests/support/scratch.h"
#include "tests/support/screen.h"
#include "viewer/charts/chart_export.h"
#include "viewer/charts/trend.h"
#include "viewer/playback/history.h"

static void assert_refused(const char *world, const char *name, const char *message) {
    Diagnostics diagnostics = {0};
    Topic topic;
    assert_false(topic_parse(world_type_find(world), name, &topic, &diagnostics));
    assert_diagnosed(&diagnostics, message);
}

TEST(names_are_read_loosely_and_mistakes_get_the_nearest) {
    Diagnostics diagnostics = {0};
    Topic topic;
    REQUIRE(
        topic_parse(world_type_find("critters"), "Alive, mean_speed,alive,", &topic, &diagnostics));
    assert_string_equal(topic.name, "alive,mean-speed");
    topic_free(&topic);
    assert_refused("critters", "alive,fod", "did you mean \"food\"");
    assert_refused("critters", "x-genes", "did you mean \"gene:x-genes\"");
    assert_refused("critters", "gene:quality", "there are x-genes, y-genes");
    assert_refused("critters", "", "no series named \"\"");
    assert_refused("blocks", "weigths", "did you mean \"weights\"");
}

// Of drivers with these values of the gene, where the first is borne three times.
static ChartList chart_aggression(const double *values, size_t count) {
    const WorldType *world = world_type_find("traffic");
    Genotype *genotypes = NEW_ARRAY(Genotype, count);
    Census census = {0};
    for (size_t i = 0; i < count; i++) {
        Genome *genome = genome_new(world, "");
        value_set_number(&genome->records.items[0].genes[0], values[i]);
        genotypes[i].genome = genome;
        LIST_PUSH(&census, (CensusEntry){&genotypes[i], i == 0 ? 3 : 1});
    }
    Diagnostics diagnostics = {0};
    Topic topic;
    REQUIRE(topic_parse(world, "gene:aggression", &topic, &diagnostics));
    Trend *trend = trend_new(&topic);
    trend_take(trend, 0, &census);
    trend_take(trend, 10, &(Census){0});
    ChartList charts = {0};
    trend_chart(trend, SIZE_MAX, &charts);
    trend_free(trend);
    topic_free(&topic);
    for (size_t i = 0; i < count; i++) {
        genome_free((Genome *)(uintptr_t)genotypes[i].genome); // NOLINT(performance-no-int-to-ptr)
    }
    free(genotypes);
    LIST_FREE(&census);
    return charts;
}

TEST(few_values_are_named_and_many_are_binned) {
    enum { MANY = 4998 };
    ChartList charts = chart_aggression((const double[]){0.7, 0.25}, 2);
    const ChartRow *rows = charts.items[0].rows.items;
    assert_string_equal(rows[1].name, "0.7");
    assert_same_real(rows[1].values[0], 0.75);
    assert_true(isnan(rows[1].values[1]));
    charts_free(&charts);

    double *values = NEW_ARRAY(double, MANY);
    for (size_t i = 0; i < MANY; i++) {
        values[i] = (double)i / 5000;
    }
    charts = chart_aggression(values, MANY);
    rows = charts.items[0].rows.items;
    REQUIRE(charts.items[0].rows.count == 10);
    assert_string_equal(rows[3].name, "0.3 to 0.4");
    assert_near(rows[0].values[0], 502 / 5000.0, 1e-12);
    assert_near(rows[3].values[0], 500 / 5000.0, 1e-12);
    assert_near(rows[9].values[0], 498 / 5000.0, 1e-12);
    charts_free(&charts);
    free(values);
}

static void assert_shares_are_whole(Recording *recording, const char *name, size_t *charted) {
    Diagnostics diagnostics = {0};
    Topic topic;
    Census census = {0};
    ChartList charts = {0};
    REQUIRE(topic_parse(recording_experiment(recording)->world, name, &topic, &diagnostics));
    Trend *trend = trend_new(&topic);
    REQUIRE(recording_census(recording, 100, &census, &diagnostics));
    trend_take(trend, 100, &census);
    trend_chart(trend, SIZE_MAX, &charts);
    double sum = 0;
    for (size_t row = 0; row < charts.items[0].rows.count; row++) {
        sum += charts.items[0].rows.items[row].values[0];
    }
    assert_near(sum, charts.items[0].note == NULL, 1e-9);
    *charted += charts.items[0].note == NULL;
    charts_free(&charts);
    trend_free(trend);
    LIST_FREE(&census);
    topic_free(&topic);
}

TEST(every_world_charts_all_its_series_and_genes) {
    Scratch scratch = scratch_new();
    Diagnostics diagnostics = {0};
    for (size_t w = 0; w < world_type_count(); w++) {
        const WorldType *world = world_type_at(w);
        Experiment *experiment = small_experiment(world, 1);
        const char *path = scratch_path(&scratch, world->name);
        record_ticks(path, experiment, 100);
        Recording *recording = recording_open(path, &diagnostics);
        REQUIRE(recording != NULL);
        Words names = {0};
        topic_list(world, TOPIC_SERIES, &names);
        const ChartFile file = {.path = scratch_path(&scratch, "all.svg"), .mode = WRITE_REPLACE};
        assert_true(chart_export(recording, NULL, (const char *const *)names.items, names.count,
                                 &file, &diagnostics));
        assert_contains(scratch_read(&scratch, "all.svg"), "<svg");
        words_free(&names);
        topic_list(world, TOPIC_GENE, &names);
        size_t charted = 0;
        for (size_t i = 0; i < names.count; i++) {
            assert_shares_are_whole(recording, names.items[i], &charted);
        }
        assert_true(charted > 0);
        words_free(&names);
        recording_close(recording);
        experiment_free(experiment);
    }
    assert_no_diagnostics(&diagnostics);
    scratch_free(&scratch);
}

TEST(thinning_a_million_samples_keeps_the_spikes_of_a_series_among_noise) {
    enum { SPACING = 99991 };
    Samples samples = {0};
    Thinning thinning = {0};
    for (int64_t tick = 0; tick <= 1000000; tick++) {
        const uint64_t noise = hash_scramble((uint64_t)tick);
        const Sample sample = {.tick = tick,
                               .alive = (int64_t)(noise % 100),
                               .series = {(double)(noise >> 8 & 7), tick % SPACING == 7 ? 9 : 1}};
        history_add(&samples, &thinning, &sample, true);
    }
    size_t spikes = 0;
    for (size_t i = 0; i < samples.count; i++) {
        spikes += samples.items[i].series[1] == 9;
    }
    assert_int_equal(spikes, 11);
    assert_true(samples.count <= MOST_SAMPLES);
    LIST_FREE(&samples);
}

static void run_well(const Scratch *scratch, const char *const *words) {
    Program program = program_run(
        (Launch){.folder = scratch->folder, .words = words, .environment = WORDS("DISPLAY")});
    assert_status(&program, 0);
    program_free(&program);
}

TEST(one_hunter_gives_its_own_weights_and_actions_with_no_display) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "hunter.xml",
                  "<creature world='blocks' procedure='dp4'><network name='sta'>"
                  "<link from='different' to='fight' weight='7'/></network></creature>");
    run_well(&scratch, WORDS("biotope", "run", "blocks", "--set=procedure=dp4", "--set=founders=0",
                             "--add=hunter.xml", "--ticks=0", "-o", "one.biotope"));
    run_well(&scratch, WORDS("biotope-view", "one.biotope", "--chart=alive", "--chart=weights",
                             "--chart=gene:procedure", "--export=w.csv"));
    assert_string_equal(scratch_read(&scratch, "w.csv"),
                        "tick,alive,weight sta: different → fight,procedure=dp4\n0,1,7,1\n");
    run_well(&scratch,
             WORDS("biotope-view", "one.biotope", "--chart=actions:fight", "--export=a.csv"));
    assert_contains(scratch_read(&scratch, "a.csv"), "→ fight");
    assert_null(strstr(scratch_read(&scratch, "a.csv"), "→ eat"));
    Program wrong = RUN_IN(scratch.folder, "biotope-view", "one.biotope", "--chart=corpse");
    assert_status(&wrong, 1);
    assert_contains(text_string(&wrong.err), "did you mean \"corpses\"");
    program_free(&wrong);
    scratch_free(&scratch);
}

static void type_command(ScreenWindow *window, const char *line) {
    screen_keys(window, "colon");
    screen_type(window, line);
    screen_keys(window, "Return");
}

TEST(the_mouse_and_the_keys_read_zoom_and_seek) {
    Screen *screen = screen_open();
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "spike.xml",
                  "<experiment world='critters' ticks='3000'><set name='sample-every' "
                  "value='1'/></experiment>");
    run_well(&scratch, WORDS("biotope", "run", "spike.xml", "-o", "run.biotope"));
    sql_run(scratch_path(&scratch, "run.biotope"),
            "UPDATE stored_samples SET alive = 5000 WHERE tick = 1803");
    ScreenWindow *window =
        screen_start(screen, scratch.folder,
                     WORDS("biotope-view", "run.biotope", "--chart=alive", "--size=1024x640"));
    screen_click_at(window, "plot-1", (Vector){0.598, 0.5});
    screen_wait_value(window, "shown-tick", "1803");
    screen_wait_value(window, "chart-readout", "Tick 1,803; alive 5,000");
    screen_click(window, "chart-1/series");
    screen_click(window, "chart-1/series/Add food");
    screen_wait_value(window, "chart-1", "alive,food");
    screen_hover(window, "plot-1");
    screen_shoot(window, "charts-lines");
    screen_scroll(window, "plot-1", 2);
    screen_wait_change(window, "chart-range", "0 to 3000");
    screen_keys(window, "alt+0 Home alt+Up");
    screen_wait_value(window, "chart-range", "0 to 1500");
    screen_keys(window, "alt+Right");
    screen_wait_value(window, "chart-range", "375 to 1875");
    screen_keys(window, "alt+h");
    screen_wait_value(window, "shown-tick", "1803");
    screen_keys(window, "alt+n");
    screen_wait_value(window, "shown-tick", "1804");
    screen_drag(window, "plot-1", (Vector){0.1, 0.5}, (Vector){0.9, 0.5});
    screen_wait_value(window, "chart-range", "0 to 1500");
    screen_click(window, "chart-1/close");
    screen_click(window, "chart-genes");
    screen_click(window, "chart-genes/x-genes");
    screen_wait_value(window, "chart-work", "done");
    screen_hover(window, "plot-1");
    assert_contains(screen_value(window, "chart-readout"), "; other ");
    screen_shoot(window, "charts-gene");
    type_command(window, "chart fod");
    screen_wait_text(window, "did you mean \"food\"");
    assert_int_equal(screen_quit(window), 0);
    screen_close(screen);
    scratch_free(&scratch);
}

TEST(charts_grow_with_a_live_run) {
    Screen *screen = screen_open();
    Scratch scratch = scratch_new();
    ScreenWindow *window =
        screen_start(screen, scratch.folder,
                     WORDS("biotope-view", "blocks", "--set=procedure=dp4", "--set=founders=40",
                           "-o", "live.biotope", "--chart=system", "--chart=weights",
                           "--size=1024x640", "--theme=dark"));
    type_command(window, "pause");
    screen_type(window, "step 120");
    screen_keys(window, "Return");
    screen_click(window, "charts-tab");
    screen_wait_value(window, "player", "still");
    const int64_t head = strtol(screen_value(window, "shown-tick"), NULL, 10);
    char *tick = string_printf("Tick %s; ", number_grouped(head).text);
    assert_true(head >= 120);
    screen_wait_value(window, "chart-work", "done");
    screen_keys(window, "alt+j");
    assert_contains(screen_value(window, "chart-readout"), tick);
    screen_shoot(window, "charts-weights");
    screen_keys(window, "alt+k");
    assert_contains(screen_value(window, "chart-readout"), " MB");
    screen_shoot(window, "charts-system");
    free(tick);
    screen_close(screen);
    scratch_free(&scratch);
}

TEST(a_heat_map_taller_than_the_drawer_keeps_its_axis_in_view) {
    Screen *screen = screen_open();
    Scratch scratch = scratch_new();
    run_well(&scratch, WORDS("biotope", "run", "blocks", "--ticks=100", "-o", "run.biotope"));
    ScreenWindow *window =
        screen_start(screen, scratch.folder,
                     WORDS("biotope-view", "run.biotope", "--chart=actions", "--size=1024x640"));
    screen_value(window, "pinned-axis");
    screen_shoot(window, "charts-tall");
    // Near its foot there is only paper, where the map would have its colours.
    assert_int_equal(screen_pixel(window, "pinned-axis", (Vector){0.1, 0.9}),
                     screen_pixel(window, "pinned-axis", (Vector){-0.02, 0.1}));
    screen_close(screen);
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_read_loosely_and_mistakes_get_the_nearest),
        cmocka_unit_test(few_values_are_named_and_many_are_binned),
        cmocka_unit_test(every_world_charts_all_its_series_and_genes),
        cmocka_unit_test(thinning_a_million_samples_keeps_the_spikes_of_a_series_among_noise),
        cmocka_unit_test(one_hunter_gives_its_own_weights_and_actions_with_no_display),
        cmocka_unit_test(the_mouse_and_the_keys_read_zoom_and_seek),
        cmocka_unit_test(charts_grow_with_a_live_run),
        cmocka_unit_test(a_heat_map_taller_than_the_drawer_keeps_its_axis_in_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
