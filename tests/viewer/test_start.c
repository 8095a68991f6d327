#include "tests/support/program.h"
#include "tests/support/screen.h"
#include "tests/viewer/recorded.h"

#include "formats/disk/files.h"
#include "formats/recording/recording.h"

typedef struct Visit {
    Scratch scratch;
    Screen *screen;
    ScreenWindow *window;
} Visit;

static Visit visit_begin(const char *const *arguments) {
    Visit visit = {.screen = screen_open(), .scratch = scratch_new()};
    visit.window = screen_start(visit.screen, visit.scratch.folder, arguments);
    return visit;
}

static void visit_end(Visit *visit) {
    screen_close(visit->screen);
    scratch_free(&visit->scratch);
}

static void open_by_chooser(ScreenWindow *window, const char *name) {
    screen_keys(window, "ctrl+o");
    screen_fill(window, "file-name", name);
}

static const char *command(ScreenWindow *window, const char *line) {
    screen_fill(window, "command", line);
    return screen_value(window, "command/last");
}

static double parameter_of(const Experiment *experiment, const char *name) {
    return experiment->parameters[fields_find(&experiment->world->parameters, name)].number;
}

TEST(a_click_starts_a_world_and_leaving_it_asks) {
    Visit visit = visit_begin(WORDS("biotope-view", "--size", "1024x640"));
    ScreenWindow *window = visit.window;
    screen_wait_value(window, "pictures", "done");
    for (size_t i = 0; i < world_type_count(); i++) {
        char *name = string_printf("world/%s/picture", world_type_at(i)->name);
        assert_true(screen_has(window, name));
        free(name);
    }
    assert_false(screen_has(window, "recent/0"));
    screen_assert_legible(window);
    screen_click(window, "world/critters");
    screen_wait_value(window, "window", "critters - Biotope");
    screen_wait_change(window, "shown-tick", "0");
    screen_click(window, "home");
    screen_click(window, "answer/Cancel");
    assert_true(screen_has(window, "shown-tick"));
    screen_keys(window, "ctrl+n");
    screen_click(window, "answer/Discard");
    screen_wait_value(window, "window", "Biotope");
    assert_int_equal(screen_quit(window), 0);
    visit_end(&visit);
}

TEST(the_form_refuses_bad_values_and_starts_a_preset_with_good_ones) {
    Visit visit = visit_begin(WORDS("biotope-view"));
    ScreenWindow *window = visit.window;
    screen_click(window, "preset/DP2/set-up");
    screen_wait_value(window, "form/procedure", "dp2");
    screen_wait_value(window, "form/vision", "50"); // the default that goes with it
    screen_assert_legible(window);
    screen_fill(window, "form/seed", "77");
    screen_fill(window, "form/founders", "-3");
    screen_wait_text(window, "from 0 to");
    screen_type(window, "12");
    screen_keys(window, "ctrl+Return");
    screen_wait_value(window, "run-facts", "DP2  ·  seed 77");
    screen_keys(window, "space ctrl+s");
    screen_fill(window, "file-name", "mine.biotope");
    screen_wait_text(window, "Saved");

    Diagnostics diagnostics = {0};
    Recording *saved = recording_open(scratch_path(&visit.scratch, "mine.biotope"), &diagnostics);
    REQUIRE(saved != NULL);
    assert_int_equal(recording_experiment(saved)->seed, 77);
    assert_near(parameter_of(recording_experiment(saved), "founders"), 12, 0);
    assert_near(parameter_of(recording_experiment(saved), "procedure"), 1, 0);
    recording_close(saved);

    screen_keys(window, "ctrl+n");
    screen_wait_text(window, "a recording of blocks");
    screen_click(window, "recent/0");
    screen_wait_value(window, "window", "mine.biotope - Biotope");
    screen_keys(window, "ctrl+n");
    screen_click(window, "forget");
    screen_wait_gone(window, "recent/0");
    assert_int_equal(screen_quit(window), 0);
    visit_end(&visit);
}

TEST(a_bad_file_is_explained_and_the_run_stays) {
    Visit visit = visit_begin(WORDS("biotope-view"));
    ScreenWindow *window = visit.window;
    Diagnostics diagnostics = {0};
    const char *pond = record_pond(&visit.scratch);
    REQUIRE(file_write(scratch_path(&visit.scratch, "junk.biotope"), "junk", 4, WRITE_NEW,
                       &diagnostics));
    open_by_chooser(window, "junk.biotope");
    assert_contains(screen_value(window, "chooser/problem"), "recording");
    screen_fill(window, "file-name", "pond.biotope");
    screen_wait_value(window, "shown-tick", "0");
    screen_keys(window, "colon");
    assert_contains(command(window, "open pond.biotope tick=601"), "600");
    assert_contains(command(window, "open critter"), "did you mean \"critters\"");
    assert_contains(command(window, "open critters seed=x"), "whole number");
    command(window, "open pond.biotope tick=250");
    screen_wait_value(window, "shown-tick", "250");
    tamper(pond, DAMAGE_AT_400);
    command(window, "open pond.biotope tick=400");
    assert_contains(screen_value(window, "problem"), "damaged");
    screen_keys(window, "Return");
    screen_wait_gone(window, "problem");
    screen_wait_value(window, "shown-tick", "250");
    assert_int_equal(screen_quit(window), 0);
    visit_end(&visit);
}

TEST(a_live_run_takes_the_options_of_the_simulator) {
    Visit visit = visit_begin(WORDS("biotope-view", "boids", "--seed", "5", "--set", "founders=9",
                                    "--tick", "30", "-o", "live.biotope"));
    screen_wait_value(visit.window, "shown-tick", "30");
    assert_int_equal(screen_quit(visit.window), 0);
    Program run = RUN_IN(visit.scratch.folder, "biotope", "run", "boids", "--seed", "5", "--set",
                         "founders=9", "--ticks", "30", "-o", "batch.biotope");
    assert_status(&run, 0);
    program_free(&run);
    Diagnostics diagnostics = {0};
    Recording *live = recording_open(scratch_path(&visit.scratch, "live.biotope"), &diagnostics);
    Recording *batch = recording_open(scratch_path(&visit.scratch, "batch.biotope"), &diagnostics);
    REQUIRE(live != NULL && batch != NULL);
    assert_int_equal(recording_summary(live)->hash, recording_summary(batch)->hash);
    recording_close(live);
    recording_close(batch);

    run = RUN_IN(visit.scratch.folder, "biotope-view", "boids", "-o", "live.biotope");
    assert_status(&run, 1);
    program_free(&run);
    run = RUN_IN(visit.scratch.folder, "biotope-view", "live.biotope", "--seed", "2");
    assert_status(&run, 2);
    program_free(&run);
    visit_end(&visit);
}

TEST(the_command_line_does_what_the_menus_do_and_completes_and_recalls) {
    Visit visit = visit_begin(WORDS("biotope-view", "sticks", "--paused"));
    ScreenWindow *window = visit.window;
    screen_click(window, "view-menu");
    screen_click(window, "view-menu/Trails");
    screen_wait_value(window, "trails", "on");
    screen_keys(window, "colon");
    screen_type(window, "pale");
    screen_keys(window, "Tab c Tab");
    screen_wait_value(window, "command", "palette colour-blind ");
    screen_keys(window, "Return");
    screen_wait_value(window, "palette", "on");
    command(window, "trails off");
    screen_wait_value(window, "trails", "off");
    screen_keys(window, "Up Up");
    screen_wait_value(window, "command", "palette colour-blind ");
    command(window, "angle 90 30");
    screen_wait_value(window, "angle", "90,30");
    assert_contains(command(window, "angle 90 300"), "from 2 to 90");
    assert_contains(command(window, "help"), "save-genotype");
    assert_contains(command(window, "solo 999"), "no genotype");
    command(window, "solo 1");
    screen_wait_value(window, "solo", "Genotype 1, alone");
    command(window, "save-genotype one.xml");
    command(window, "save-genotype one.xml");
    screen_click(window, "answer/Replace");
    screen_wait_text(window, "Saved one.xml");
    command(window, "open one.xml");
    screen_wait_value(window, "window", "one.xml - Biotope");
    visit_end(&visit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_starts_a_world_and_leaving_it_asks),
        cmocka_unit_test(the_form_refuses_bad_values_and_starts_a_preset_with_good_ones),
        cmocka_unit_test(a_bad_file_is_explained_and_the_run_stays),
        cmocka_unit_test(a_live_run_takes_the_options_of_the_simulator),
        cmocka_unit_test(the_command_line_does_what_the_menus_do_and_completes_and_recalls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
