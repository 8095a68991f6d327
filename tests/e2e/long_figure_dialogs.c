// In every world, the windows' figures are those of the commands that they show.
#include "core/worlds/registry.h"
#include "tests/e2e/figure_dialog.h"

static void export_from_viewer(Session *session) {
    ScreenWindow *window = start(session, WORDS("biotope-view", "run.biotope", "--tick", "20",
                                                "--trails", "10", "--size", "880x480"));
    screen_scroll(window, "scene", 2);
    screen_drag(window, "scene", (Vector){0.4, 0.6}, (Vector){0.5, 0.5});
    screen_keys(window, "ctrl+shift+e");
    screen_rect(window, "figure-page");
    screen_shoot(window, "figure-small-viewer");
    screen_assert_legible(window);
    assert_command_agrees(session, "scene.pdf", "--view");
    assert_int_equal(screen_quit(window), 0);
}

static void export_from_inspector(Session *session) {
    Program done = RUN_IN(session->scratch.folder, "biotope", "extract", "run.biotope", "--best",
                          "-o", "best.xml");
    assert_status(&done, 0);
    program_free(&done);
    ScreenWindow *window =
        start(session, WORDS("biotope-inspect", "best.xml", "--size", "1100x560"));
    screen_hover(window, "command"); // the first frame has no scroll bars yet
    Text behind = {0};               // the panels shorten long names
    screen_list_illegible(window, &behind);
    screen_click(window, "export");
    choose(window, "figure-preset", "plos");
    screen_shoot(window, "figure-small-inspector");
    Text faults = {0};
    screen_list_illegible(window, &faults);
    assert_string_equal(text_string(&faults), text_string(&behind));
    text_free(&faults);
    text_free(&behind);
    assert_command_agrees(session, "best.pdf", "--preset plos");
    screen_click(window, "export");
    if (screen_has(window, "figure-marks")) {
        choose(window, "figure-marks", "activity");
        screen_shoot(window, "figure-activity");
        assert_command_agrees(session, "active.svg", "--activity");
    }
}

TEST(every_world_gives_the_same_figure_both_ways) {
    for (size_t i = 0; i < world_type_count(); i++) {
        Session session = prepare();
        print_message("%s\n", world_type_at(i)->name);
        Program done = RUN_IN(session.scratch.folder, "biotope", "run", world_type_at(i)->name,
                              "--ticks", "30", "-o", "run.biotope");
        assert_status(&done, 0);
        program_free(&done);
        export_from_viewer(&session);
        export_from_inspector(&session);
        finish(&session);
    }
}

TEST(a_figure_with_no_command_says_why_and_is_still_exported) {
    Session session = prepare();
    ScreenWindow *window = start(&session, WORDS("biotope-view", "cambrium"));
    screen_keys(window, "ctrl+shift+e");
    assert_contains(screen_value(window, "figure-remark"), "no file");
    assert_false(screen_is_enabled(window, "figure-copy"));
    screen_fill(window, "figure-file", "live");
    screen_click(window, "figure-accept");
    screen_wait_text(window, "Exported live.pdf");

    window = start(&session, WORDS("biotope-inspect", "scout.xml"));
    enter(window, "cell");
    screen_click(window, "export");
    assert_contains(screen_value(window, "figure-remark"), "Save the creature first");
    assert_false(screen_has(window, "figure-command"));
    choose(window, "figure-format", "GRAPHML");
    screen_click(window, "figure-accept");
    screen_wait_text(window, "Exported scout.graphml");
    assert_contains(scratch_read(&session.scratch, "scout.graphml"), "<graphml");
    finish(&session);
}

TEST(the_dialog_stops_a_creature_that_runs) {
    Session session = prepare();
    ScreenWindow *window = start(&session, WORDS("biotope-inspect", "scout.xml"));
    enter(window, "step 5");
    enter(window, "run");
    screen_click(window, "export");
    choose(window, "figure-marks", "activity");
    assert_command_agrees(&session, "running.pdf", "--steps");
    finish(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_world_gives_the_same_figure_both_ways),
        cmocka_unit_test(a_figure_with_no_command_says_why_and_is_still_exported),
        cmocka_unit_test(the_dialog_stops_a_creature_that_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
