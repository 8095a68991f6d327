// Two runs side by side, in the window and in exports.
#include "tests/viewer/twin_runs.h"

static void runs_that_cannot_be_compared_are_refused(void **state) {
    (void)state;
    Scratch scratch = scratch_new();
    free(record(&scratch, world_type_find("floys")));
    succeed_in(&scratch, WORDS("biotope", "run", "boids", "--ticks", "2", "-o", "c.biotope"));
    succeed_in(&scratch, WORDS("biotope", "run", "floys", "--ticks", "2", "-o", "d.biotope"));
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
    screen_command(viewer, "step 120");
    screen_wait_text(viewer, "The same up to tick");
    screen_click(viewer, "replicates");
    screen_wait_value(viewer, "effect:alive", "0");
    screen_click(viewer, "replicates-close");
    screen_command(viewer, "save b.biotope");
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
    succeed_in(&session.scratch, WORDS("biotope", "run", "cambrium", "--set", "founders=0", "--add",
                                       "scout.xml", "--ticks", "30", "-o", "a.biotope"));
    ScreenWindow *viewer = start(&session, WORDS("biotope-view", "a.biotope", "--tick", "10"));
    screen_keys(viewer, "b i");
    ScreenWindow *inspector = screen_attach(session.screen, "biotope-inspect");
    screen_command(inspector, "w Eye.green Tail -9");
    screen_keys(inspector, "F5");
    screen_wait_text(viewer, "They part at tick 10.");
    screen_command(viewer, "step 40");
    screen_command(viewer, "chart weights");
    screen_wait_value(viewer, "chart-work", "done");
    screen_shoot(viewer, "tried");
    screen_keys(viewer, "shift+r");
    screen_value(viewer, "effect:alive");
    screen_shoot(viewer, "replicates");
    screen_assert_legible(viewer);
    screen_click(viewer, "replicates-close");
    screen_command(viewer, "export size=800x300 both.png");
    screen_wait_text(viewer, "Exported both.png");
    screen_command(viewer, "export-chart both.csv");
    screen_wait_text(viewer, "Exported both.csv");
    assert_contains(scratch_read(&session.scratch, "both.csv"), "original: ");
    screen_resize(viewer, 880, 480);
    screen_shoot(viewer, "narrow");
    screen_click(viewer, "parting-go");
    screen_wait_value(viewer, "tick", "10");
    screen_click(viewer, "compare-close");
    screen_wait_gone(viewer, "twin-scene");
    screen_keys(viewer, "shift+c");
    screen_wait_value(viewer, "left-marked", "1");
    screen_command(inspector, "w Eye.green Tail 2");
    screen_keys(inspector, "F5");
    screen_wait_value(viewer, "branch", "Branch 2");
    screen_wait_text(viewer, "They part at tick 10.");
    finish(&session);
}

// The button is drawn before the stages, whose marks then come from a run without the edit.
static void a_reset_beside_the_original_drops_the_marks(void **state) {
    (void)state;
    Session session = prepare();
    succeed_in(&session.scratch,
               WORDS("biotope", "run", "floys", "--ticks", "30", "-o", "a.biotope"));
    screen_click(
        start(&session, WORDS("biotope-inspect", "a.biotope", "--tick", "20", "--id", "1")), "try");
    ScreenWindow *viewer = screen_attach(session.screen, "biotope-view");
    screen_wait_value(viewer, "right-marked", "1");
    screen_click(viewer, "reset");
    screen_wait_value(viewer, "branch", "Restart 2");
    screen_wait_gone(viewer, "replicates");
    finish(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_that_cannot_be_compared_are_refused),
        cmocka_unit_test(a_try_without_a_viewer_differs_in_nothing_but_the_edit),
        cmocka_unit_test(a_try_goes_to_the_viewer_that_opened_the_inspector),
        cmocka_unit_test(a_reset_beside_the_original_drops_the_marks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
