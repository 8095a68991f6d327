// The ways to open a creature, and what the window offers for each kind.
#include "inspector/window/window.h"
#include "tests/inspector/guard.h"
#include "tests/inspector/session.h"
#include "tests/support/screen_internal.h"

#include <SDL.h>

TEST(without_an_argument_it_offers_samples_and_the_open_dialog) {
    Session session = prepare();
    scratch_write(&session.scratch, "guard.xml", GUARD);
    ScreenWindow *window = start(&session, WORDS("biotope-inspect"));
    screen_wait_text(window, "Choose a creature");
    screen_click(window, "open");
    screen_double_click(window, "file/guard.xml");
    screen_wait_value(window, "creature", "Guard");
    screen_wait_text(window, "Click an input");
    screen_wait_value(window, "origin", "They are at rest.");
    screen_click(window, "input dead");
    assert_contains(screen_value(window, "origin"), "Changed");
    screen_click(window, "save-as");
    screen_wait_text(window, "It is saved as .xml.");
    screen_click(window, "answer/Cancel");

    screen_fill(window, "command", "xyzzy");
    assert_contains(screen_value(window, "command/last"), "xyzzy");
    screen_keys(window, "ctrl+o");
    screen_fill(window, "file-name", "scout.xml");
    screen_wait_value(window, "creature", "Scout");
    assert_string_equal(screen_value(window, "command/last"), "");
    screen_click(window, "samples");
    screen_wait_text(window, "Choose a creature");
    finish(&session);
}

TEST(a_population_opens_as_a_list) {
    Session session = prepare();
    scratch_write(&session.scratch, "all.xml",
                  "<population>" SCOUT SCOUT_WITH("1", "3") "</population>");
    ScreenWindow *window =
        start(&session, WORDS("biotope-inspect", "all.xml", "--size", "1100x700"));
    screen_click(window, "population/1");
    screen_wait_value(window, "link Eye.green->Tail", "3");
    screen_click(window, "scope");
    screen_wait_value(window, "trace Tail", "5");
    screen_hover(window, "portrait");
    const Rect body = screen_rect(window, "portrait");
    assert_true(screen_rect(window, "tooltip").y >= body.y + body.height);
    screen_shoot(window, "opening-population");
    screen_click(window, "list");
    screen_click(window, "population/0");
    screen_wait_value(window, "link Eye.green->Tail", "8");
    finish(&session);
}

TEST(a_block_without_links_has_only_table_and_rules) {
    Session session = prepare();
    scratch_write(&session.scratch, "plain.xml", "<creature world='blocks' procedure='dp1'/>");
    ScreenWindow *window = start(&session, WORDS("biotope-inspect", "plain.xml"));
    screen_wait_value(window, "tab", "Table");
    assert_true(screen_has(window, "tab/Rules"));
    assert_false(screen_has(window, "tab/Network") || screen_has(window, "tab/Matrix") ||
                 screen_has(window, "tab/Curves"));
    screen_fill(window, "command", "matrix");
    assert_contains(screen_value(window, "command/last"), "no links");
    finish(&session);
}

// xdotool cannot drag a file, so this runs the window's loop itself.
TEST(a_dropped_file_opens) {
    Session session = prepare();
    scratch_write(&session.scratch, "guard.xml", GUARD);
    setenv("DISPLAY", session.screen->display, 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
    Diagnostics diagnostics = {0};
    Inspector *inspector = window_open(NULL, (WindowOptions){0}, &diagnostics);
    REQUIRE(inspector != NULL);
    char *path = string_printf("%s/guard.xml", session.scratch.folder);
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): whoever takes the event frees its file
    for (int i = 0; i < 20 && inspector->document == NULL && ui_next_frame(inspector->ui); i++) {
        window_show_frame(inspector);
        ui_request_frame(inspector->ui);
    }
    REQUIRE(inspector->document != NULL);
    assert_string_equal(inspector->document->subject.title, "Guard");
    window_close(inspector);
    free(path);
    diagnostics_free(&diagnostics);
    finish(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_an_argument_it_offers_samples_and_the_open_dialog),
        cmocka_unit_test(a_population_opens_as_a_list),
        cmocka_unit_test(a_block_without_links_has_only_table_and_rules),
        cmocka_unit_test(a_dropped_file_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
