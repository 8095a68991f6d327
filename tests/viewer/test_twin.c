// Two runs side by side, in the window and in exports.
#include "core/worlds/registry.h"
#include "formats/recording/recording.h"
#include "tests/inspector/session.h"
#include "tests/support/recordings.h"

#include <inttypes.h>

static void succeed(const Scratch *scratch, const char *const *words) {
    Program done = program_run((Launch){.folder = scratch->folder, .words = words});
    assert_status(&done, 0);
    program_free(&done);
}

static void command(ScreenWindow *window, const char *line) {
    screen_keys(window, "colon");
    screen_type(window, line);
    screen_keys(window, "Return Escape");
}

// Records 100 ticks as a.biotope, with an addition at tick 70. Gives a creature of tick 20.
static char *record(Scratch *scratch, const WorldType *world) {
    Experiment *experiment = small_experiment(world, 1);
    record_ticks(scratch_path(scratch, "a.biotope"), experiment, 100);
    experiment_free(experiment);
    Diagnostics diagnostics = {0};
    Recording *recording = recording_open(scratch_path(scratch, "a.biotope"), &diagnostics);
    REQUIRE(recording != NULL);
    Run *run = recording_run_at(recording, 20, &diagnostics);
    REQUIRE(run != NULL);
    char *id = string_printf("%" PRId64, world->body(run->world, world_best_body(run->world)).id);
    run_free(run);
    recording_close(recording);
    diagnostics_free(&diagnostics);
    return id;
}

static void fork_without(const Scratch *scratch, const char *id) {
    succeed(scratch, WORDS("biotope", "fork", "a.biotope", "--tick", "20", "--remove", id,
                           "--ticks", "80", "-o", "b.biotope"));
}

static void every_world_plays_and_exports_beside_its_branch(void **state) {
    (void)state;
    for (size_t i = 0; i < world_type_count(); i++) {
        Session session = prepare();
        Scratch *scratch = &session.scratch;
        char *id = record(scratch, world_type_at(i));
        fork_without(scratch, id);
        ScreenWindow *window = start(&session, WORDS("biotope-view", "a.biotope", "b.biotope"));
        screen_wait_text(window, "They part at tick 20.");
        screen_wait_value(window, "left-marked", "1");
        screen_wait_value(window, "right-marked", "0");
        screen_shoot(window, world_type_at(i)->name);
        screen_keys(window, "End");
        char *before = string_copy(screen_value(window, "left-facts"));
        while (strstr(before, "tick 100 ") == NULL) {
            char *now = string_copy(screen_wait_change(window, "left-facts", before));
            free(before);
            before = now;
        }
        free(before);
        succeed(scratch, WORDS("biotope-view", "a.biotope", "b.biotope", "--chart", "alive",
                               "--export", "both.csv"));
        assert_contains(scratch_read(scratch, "both.csv"),
                        "tick,\"alive, branch\",\"alive, original\"");
        Program figure = RUN_IN(scratch->folder, "biotope-view", "a.biotope", "b.biotope", "--tick",
                                "20", "--caption", "--export", "both.svg");
        assert_status(&figure, 0);
        assert_contains(text_string(&figure.out), "Corners mark");
        assert_contains(text_string(&figure.out), "a.biotope b.biotope");
        program_free(&figure);
        free(id);
        finish(&session);
    }
}

static void runs_that_cannot_be_compared_are_refused(void **state) {
    (void)state;
    Scratch scratch = scratch_new();
    free(record(&scratch, world_type_find("floys")));
    succeed(&scratch, WORDS("biotope", "run", "boids", "--ticks", "2", "-o", "c.biotope"));
    succeed(&scratch, WORDS("biotope", "run", "floys", "--ticks", "2", "-o", "d.biotope"));
    Program other = RUN_IN(scratch.folder, "biotope-view", "a.biotope", "c.biotope");
    assert_status(&other, 1);
    assert_contains(text_string(&other.err), "a run of floys, and c.biotope is one of boids");
    Program late = RUN_IN(scratch.folder, "biotope-view", "d.biotope", "a.biotope", "--tick", "50",
                          "--export", "x.png");
    assert_status(&late, 1);
    assert_contains(text_string(&late.err), "d.biotope");
    program_free(&other);
    program_free(&late);
    scratch_free(&scratch);
}

// With no edit, the branch must stay the original: through its later addition, and past its end.
static void a_try_without_a_viewer_differs_in_nothing_but_the_edit(void **state) {
    (void)state;
    Session session = prepare();
    char *id = record(&session.scratch, world_type_find("floys"));
    screen_click(start(&session, WORDS("biotope-inspect", "a.biotope", "--tick", "20", "--id", id)),
                 "try");
    ScreenWindow *viewer = screen_attach(session.screen, "biotope-view");
    screen_wait_value(viewer, "right-marked", "1");
    command(viewer, "step 120");
    screen_wait_text(viewer, "The same up to tick");
    screen_click(viewer, "replicates");
    screen_wait_value(viewer, "effect:alive", "0");
    screen_click(viewer, "replicates-close");
    command(viewer, "save b.biotope");
    screen_wait_text(viewer, "Saved the run");
    const char *query = "select * from series where tick = 100";
    char *rows = sql_rows(scratch_path(&session.scratch, "a.biotope"), query);
    assert_true(strlen(rows) > 0);
    assert_rows(scratch_path(&session.scratch, "b.biotope"), query, rows);
    free(rows);
    free(id);
    finish(&session);
}

static void a_try_goes_to_the_viewer_that_opened_the_inspector(void **state) {
    (void)state;
    Session session = prepare();
    succeed(&session.scratch, WORDS("biotope", "run", "cambrium", "--set", "founders=0", "--add",
                                    "scout.xml", "--ticks", "30", "-o", "a.biotope"));
    ScreenWindow *viewer = start(&session, WORDS("biotope-view", "a.biotope", "--tick", "10"));
    screen_keys(viewer, "b i");
    ScreenWindow *inspector = screen_attach(session.screen, "biotope-inspect");
    command(inspector, "w Eye.green Tail -9");
    screen_keys(inspector, "F5");
    screen_wait_text(viewer, "They part at tick 10.");
    command(viewer, "step 40");
    command(viewer, "chart weights");
    screen_wait_value(viewer, "chart-work", "done");
    screen_shoot(viewer, "tried");
    screen_keys(viewer, "shift+r");
    screen_value(viewer, "effect:alive");
    screen_shoot(viewer, "replicates");
    screen_assert_legible(viewer);
    screen_click(viewer, "replicates-close");
    screen_click(viewer, "parting-go");
    screen_wait_value(viewer, "tick", "10");
    screen_click(viewer, "compare-close");
    screen_wait_gone(viewer, "twin-scene");
    screen_keys(viewer, "shift+c");
    screen_wait_value(viewer, "left-marked", "1");
    command(inspector, "w Eye.green Tail 2");
    screen_keys(inspector, "F5");
    screen_wait_value(viewer, "branch", "Branch 2");
    screen_wait_text(viewer, "They part at tick 10.");
    finish(&session);
}

static void a_try_at_the_head_of_a_live_run_branches_in_every_world(void **state) {
    (void)state;
    for (size_t i = 0; i < world_type_count(); i++) {
        Session session = prepare();
        ScreenWindow *viewer =
            start(&session, WORDS("biotope-view", world_type_at(i)->name, "--tick", "5"));
        screen_wait_text(viewer, "of 5");
        screen_keys(viewer, "b i");
        screen_keys(screen_attach(session.screen, "biotope-inspect"), "F5");
        screen_wait_value(viewer, "branch", "Branch 1");
        command(viewer, "step 20");
        screen_wait_text(viewer, "The same up to tick");
        char *facts = string_copy(screen_value(viewer, "right-facts"));
        screen_wait_value(viewer, "left-facts", facts);
        free(facts);
        finish(&session);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_world_plays_and_exports_beside_its_branch),
        cmocka_unit_test(runs_that_cannot_be_compared_are_refused),
        cmocka_unit_test(a_try_without_a_viewer_differs_in_nothing_but_the_edit),
        cmocka_unit_test(a_try_goes_to_the_viewer_that_opened_the_inspector),
        cmocka_unit_test(a_try_at_the_head_of_a_live_run_branches_in_every_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
