// What a window exports is what the command that it shows writes, byte for byte.
#include "tests/e2e/figure_dialog.h"
#include "tests/inspector/guard.h"
#include "tests/viewer/recorded.h"

TEST(the_inspector_shows_the_command_for_its_figure) {
    Session session = prepare();
    scratch_write(&session.scratch, "it's other.xml", SCOUT);
    ScreenWindow *window =
        start(&session, WORDS("biotope-inspect", "scout.xml", "--weight", "Eye.green->Tail=-2.5",
                              "--input", "Eye.green=0.3", "--compare", "it's other.xml"));
    screen_keys(window, "ctrl+e");
    choose(window, "figure-preset", "nature-1col");
    assert_contains(screen_value(window, "figure-page"), "89 × ");
    const double narrow = screen_rect(window, "figure-page").width;
    assert_true(narrow > 89 / 25.4 * 90 && narrow < 89 / 25.4 * 102); // Xvfb has 96 or 100 dpi
    choose(window, "figure-marks", "activity");
    screen_fill(window, "figure-title", "50% of $HOME's \"brain\"");
    screen_shoot(window, "figure-inspector");
    screen_assert_legible(window);
    char *command = string_copy(screen_value(window, "figure-command"));
    screen_click(window, "figure-copy");
    screen_click(window, "figure-reaching");
    screen_keys(window, "ctrl+v");
    screen_wait_value(window, "figure-reaching", command);
    screen_keys(window, "Escape");
    free(command);
    assert_command_agrees(&session, "a b.pdf", "--activity");

    screen_click(window, "export");
    choose(window, "figure-marks", "difference");
    screen_fill(window, "figure-width", "4.7in");
    screen_click(window, "figure-greyscale");
    assert_command_agrees(&session, "b.svg", "--compare");
    finish(&session);
}

TEST(dragged_nodes_go_into_the_figure_and_come_back) {
    Session session = prepare();
    ScreenWindow *window = start(&session, WORDS("biotope-inspect", "scout.xml"));
    enter(window, "export plain.eps");
    screen_drag(window, "node Tail", (Vector){0.5, 0.5}, (Vector){0.5, 5});
    scratch_write(&session.scratch, "moved.positions", "mine");
    screen_click(window, "export");
    screen_fill(window, "figure-file", "moved.eps");
    screen_click(window, "figure-accept");
    screen_wait_text(window, "moved.positions exists already");
    screen_click(window, "answer/Cancel");
    assert_string_equal(scratch_read(&session.scratch, "moved.positions"), "mine");
    assert_false(file_exists(scratch_path(&session.scratch, "moved.eps")));
    assert_command_agrees(&session, "dragged.eps", "--positions dragged.positions");
    assert_true(differs(&session, "dragged.eps", "plain.eps"));

    enter(window, "tidy");
    enter(window, "load-positions dragged.positions");
    enter(window, "save-positions again.positions");
    assert_true(file_exists(scratch_path(&session.scratch, "again.positions")));
    assert_false(differs(&session, "again.positions", "dragged.positions"));
    finish(&session);
}

TEST(a_figure_that_cannot_be_made_says_why_and_replaces_nothing) {
    Session session = prepare();
    scratch_write(&session.scratch, "guard.xml", GUARD);
    scratch_write(&session.scratch, "old.pdf", "mine");
    ScreenWindow *window = start(&session, WORDS("biotope-inspect", "guard.xml"));
    screen_click(window, "export");
    screen_fill(window, "figure-font", "No Such Sans");
    assert_contains(screen_value(window, "figure-message"), "No Such Sans");
    assert_false(screen_is_enabled(window, "figure-accept"));
    screen_shoot(window, "figure-problem");
    screen_click(window, "figure-font");
    screen_keys(window, "ctrl+a BackSpace Return");
    screen_fill(window, "figure-file", "nowhere/a.pdf");
    screen_click(window, "figure-accept");
    assert_contains(screen_value(window, "problem"), "nowhere");
    screen_click(window, "answer/OK");
    screen_fill(window, "figure-file", "old.pdf");
    screen_click(window, "figure-accept");
    screen_wait_text(window, "old.pdf exists already");
    assert_string_equal(scratch_read(&session.scratch, "old.pdf"), "mine");
    screen_click(window, "answer/Replace");
    screen_wait_text(window, "Exported old.pdf");
    assert_true(string_starts_with(scratch_read(&session.scratch, "old.pdf"), "%PDF"));
    finish(&session);
}

TEST(the_viewer_shows_the_command_for_its_figure) {
    Session session = prepare();
    record_pond(&session.scratch);
    ScreenWindow *window = start(&session, WORDS("biotope-view", "pond.biotope", "--tick", "210",
                                                 "--chart", "alive,births"));
    screen_scroll(window, "scene", 3);
    screen_keys(window, "ctrl+shift+e");
    choose(window, "figure-preset", "alife-2col");
    assert_command_agrees(&session, "scene.pdf", "--view");

    screen_keys(window, "ctrl+shift+e");
    screen_click(window, "figure-kind/Strip");
    choose(window, "figure-view", "The whole world");
    screen_fill(window, "figure-ticks", "0:9000:3000");
    screen_wait_text(window, "600");
    screen_fill(window, "figure-ticks", "0:400:200");
    screen_rect(window, "figure-page");
    screen_shoot(window, "figure-strip");
    screen_assert_legible(window);
    assert_command_agrees(&session, "strip.svg", "--strip");

    screen_keys(window, "ctrl+e");
    screen_click(window, "export-kind/Chart");
    screen_click(window, "export-figure");
    screen_wait_value(window, "figure-kind", "Charts");
    assert_command_agrees(&session, "chart.png", "--chart");

    screen_click(window, "theme");
    screen_keys(window, "ctrl+e");
    screen_click(window, "export-kind/Scene");
    screen_fill(window, "export-width", "320");
    screen_shoot(window, "figure-pixels");
    char *command = string_copy(screen_value(window, "figure-command"));
    screen_click(window, "export-accept");
    screen_keys(window, "Return");
    screen_wait_text(window, "Exported pond-210.png");
    assert_remade(&session, "pond-210.png", command);
    finish(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_inspector_shows_the_command_for_its_figure),
        cmocka_unit_test(dragged_nodes_go_into_the_figure_and_come_back),
        cmocka_unit_test(a_figure_that_cannot_be_made_says_why_and_replaces_nothing),
        cmocka_unit_test(the_viewer_shows_the_command_for_its_figure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
