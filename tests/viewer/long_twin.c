// Two runs side by side, in every world.
#include "tests/viewer/twin_runs.h"

static void fork_without(const Scratch *scratch, const char *id) {
    succeed_in(scratch, WORDS("biotope", "fork", "a.biotope", "--tick", "20", "--remove", id,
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
        succeed_in(scratch, WORDS("biotope-view", "a.biotope", "b.biotope", "--chart", "alive",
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
        screen_command(viewer, "step 20");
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
        cmocka_unit_test(a_try_at_the_head_of_a_live_run_branches_in_every_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
