#include "tests/support/program.h"
#include "tests/support/screen.h"
#include "tests/ui/gallery.h"

#include <signal.h>

typedef struct Stage {
    const char *program; // this one
    Screen *screen;
} Stage;

// Declares a test that has the gallery open as `window`, and checks that it closes cleanly.
#define GALLERY_TEST(name)                                                                         \
    static void name##_in(ScreenWindow *window);                                                   \
    static void name(void **state) {                                                               \
        ScreenWindow *window = show(*state, "light", "1");                                         \
        name##_in(window);                                                                         \
        assert_int_equal(screen_quit(window), 0);                                                  \
    }                                                                                              \
    static void name##_in(ScreenWindow *window)

#define assert_shows(name, value) assert_string_equal(screen_value(window, name), value)

static ScreenWindow *show(Stage *stage, const char *theme, const char *scale) {
    if (stage->screen == NULL) {
        stage->screen = screen_open();
    }
    return screen_start(stage->screen, NULL,
                        WORDS(stage->program, "--theme", theme, "--scale", scale));
}

static long count_of(ScreenWindow *window, const char *name) {
    return strtol(screen_value(window, name), NULL, 10);
}

GALLERY_TEST(buttons_answer_to_clicks_and_keys_unless_disabled) {
    screen_click(window, "fit");
    screen_click(window, "redo");
    screen_keys(window, "ctrl+y ctrl+z shift+f f super+s");
    screen_drag(window, "fit", (Vector){0.5, 0.5}, (Vector){0.5, 4}); // second thoughts
    screen_drag(window, "save", (Vector){0.2, 0.5}, (Vector){0.8, 0.5});
    assert_shows("log", "fit undo fit save save");
    assert_false(screen_is_enabled(window, "redo"));
    screen_click(window, "grid");
    assert_shows("grid", "off");
    screen_keys(window, "space"); // the program's, though the checkbox was clicked last
    assert_shows("grid", "off");
    assert_shows("play", "on");
    screen_hover(window, "undo");
    screen_wait_value(window, "tooltip", "Undo");
    screen_wait_text(window, "Ctrl+Z");
    screen_shoot(window, "gallery-tooltip");
}

GALLERY_TEST(every_control_works_without_a_mouse) {
    screen_keys(window, "Tab Tab Return Tab Tab space Down Down Return");
    assert_shows("log", "fit");
    assert_shows("toast", "Exported brain as SVG");
    screen_keys(window, "Tab Right");
    assert_shows("view", "Matrix");
    screen_keys(window, "Tab Tab Tab x Tab 2 Tab Left");
    assert_shows("name", "x");
    assert_shows("weight", "1");
    screen_keys(window, "Tab Tab Up Up Tab Return End Return Tab space shift+Tab");
    assert_shows("count", "2");
    assert_shows("palette", "Grey");
    assert_shows("grid", "off");
    screen_wait_focus(window, "palette");
    screen_keys(window, "Tab Tab Tab End");
    screen_wait_text(window, "Animal 99999");
    screen_keys(window, "Home");
    screen_keys(window, "--repeat 30 Tab");
    screen_wait_focus(window, "Animal 29");
    assert_shows("log", "fit named slid");
}

GALLERY_TEST(text_is_edited_by_characters_and_keeps_shortcuts_quiet) {
    screen_keys(window, "slash");
    screen_type(window, "fast fish?");
    screen_keys(window, "BackSpace ctrl+shift+Left ctrl+x Home ctrl+v space End BackSpace Left");
    assert_shows("name", "fish fast");
    assert_shows("log", "");
    screen_keys(window, "ctrl+s");
    assert_shows("log", "named save");
    screen_click(window, "name");
    screen_type(window, "other");
    assert_shows("name", "other");
    screen_keys(window, "Escape f");
    assert_shows("name", "fish fast");
    screen_click(window, "name");
    screen_click_at(window, "name", (Vector){0.02, 0.5});
    screen_type(window, "A ");
    screen_click(window, "fit");
    assert_shows("name", "A fish fast");
    assert_shows("log", "named save fit named fit");
    screen_click(window, "name");
    screen_type(window, "a name that is far too long to fit in so narrow a field, to its end");
    screen_wait_text(window, "to its end");
    screen_assert_legible(window);
    screen_keys(window, "Escape c slash ctrl+v BackSpace Left Left Delete");
    assert_shows("name", "n€");
    screen_keys(window, "ctrl+z");
    assert_shows("name", "A fish fast");
}

GALLERY_TEST(the_layout_follows_the_window_down_to_nothing) {
    screen_resize(window, 30, 20);
    screen_type(window, "??");
    screen_resize(window, 1400, 900);
    assert_same_real(screen_rect(window, "canvas").width, 1400 - 280);
    assert_int_equal(screen_pixel(window, "window", (Vector){1, 1}), 0xF5F6F8);
    screen_assert_legible(window);
}

GALLERY_TEST(a_number_field_refuses_bad_values_and_keeps_unseen_digits) {
    screen_click(window, "number");
    screen_keys(window, "Return");
    assert_shows("number", "-3.33333");
    assert_shows("exact-weight", number_exact(-10.0 / 3).text);
    screen_fill(window, "number", "11");
    assert_contains(screen_value(window, "field-error"), "-10 to 10");
    screen_shoot(window, "gallery-error");
    screen_keys(window, "ctrl+s");
    assert_shows("log", "");
    screen_type(window, "2.5\n");
    assert_shows("exact-weight", "2.5");
    assert_false(screen_has(window, "field-error"));
    screen_fill(window, "count", "1.5");
    screen_click(window, "fit");
    assert_contains(screen_value(window, "toast"), "whole number");
    assert_shows("count", "0");
    screen_fill(window, "count", "12345678");
    assert_shows("count", "12345678");
}

GALLERY_TEST(sliders_give_round_values_and_finish_once) {
    screen_drag(window, "weight", (Vector){0.6, 0.5}, (Vector){1.3, 2});
    assert_shows("weight", "10");
    assert_shows("log", "slid");
    screen_click_at(window, "speed", (Vector){0.7, 0.5});
    assert_shows("speed", "0.7");
    screen_keys(window, "Left");
    assert_shows("speed", "0.6");
    assert_shows("log", "slid");
}

GALLERY_TEST(menus_and_cards_keep_clicks_from_what_is_under_them) {
    screen_click(window, "palette");
    screen_shoot(window, "gallery-menu");
    screen_click(window, "palette/Colour-blind");
    assert_shows("palette", "Colour-blind");
    assert_shows("play", "off");
    screen_click(window, "palette");
    screen_keys(window, "f");
    screen_click(window, "canvas");
    assert_false(screen_has(window, "palette/Grey"));
    screen_click(window, "card");
    assert_shows("log", "");
}

GALLERY_TEST(a_long_list_draws_only_what_shows) {
    screen_scroll(window, "list", -10);
    assert_false(screen_has(window, "Animal 19"));
    screen_click(window, "Animal 21");
    assert_shows("Animal 21", "on");
    screen_drag(window, "list/bar", (Vector){0.5, 0.01}, (Vector){0.5, 1});
    assert_true(screen_has(window, "Animal 99999"));
    assert_null(screen_find(window, "Animal", 20));
}

GALLERY_TEST(a_canvas_is_painted_again_only_when_it_changes) {
    const Rect before = screen_rect(window, "node");
    screen_click(window, "grid");
    screen_double_click(window, "canvas");
    assert_shows("paints", "1");
    assert_int_equal(screen_pixel(window, "node", (Vector){0.5, 0.5}), 0x0072B2);
    screen_drag(window, "canvas", (Vector){0.5, 0.5}, (Vector){0.6, 0.5});
    assert_near(screen_rect(window, "node").x, before.x + 100, 1);
    screen_scroll(window, "node", 4);
    assert_near(screen_rect(window, "node").width, 40 * pow(1.2, 4), 1);
    assert_shows("log", "click double-click");
}

GALLERY_TEST(slow_frames_lose_and_reorder_nothing) {
    screen_keys(window, "shift+s f slash a Left b Return Left ctrl+z");
    screen_click_with(window, "canvas", "shift");
    assert_shows("name", "ba");
    assert_shows("log", "fit named left undo shift-click");
}

GALLERY_TEST(frames_come_only_when_asked_for) {
    screen_keys(window, "space");
    for (const long start = count_of(window, "frames"); count_of(window, "frames") < start + 5;) {
        screen_wait_change(window, "frames", screen_value(window, "frames"));
    }
    screen_keys(window, "space");
    const long resting = count_of(window, "frames");
    nanosleep(&(struct timespec){.tv_nsec = 200000000}, NULL); // an absence takes time to see
    assert_int_equal(count_of(window, "frames"), resting);
}

GALLERY_TEST(the_sheet_lists_every_key) {
    screen_type(window, "?");
    assert_shows("dialog", "Keys");
    screen_wait_text(window, "Step back");
    screen_wait_text(window, "Ctrl+Y");
    screen_wait_text(window, "light and dark");
    screen_assert_legible(window);
    screen_shoot(window, "gallery-keys");
    screen_keys(window, "f Escape");
    assert_false(screen_has(window, "dialog"));
    assert_shows("log", "");
}

GALLERY_TEST(keys_change_the_theme_and_the_scale) {
    screen_keys(window, "ctrl+t ctrl+plus ctrl+equal");
    assert_int_equal(screen_pixel(window, "canvas", (Vector){0.2, 0.3}), 0x15171B);
    assert_near(screen_rect(window, "undo").width, 1.25 * UI_CONTROL_HEIGHT, 1);
    screen_keys(window, "ctrl+0 ctrl+minus");
    assert_near(screen_rect(window, "undo").width, 0.875 * UI_CONTROL_HEIGHT, 1);
    screen_click(window, "theme");
    assert_int_equal(screen_pixel(window, "canvas", (Vector){0.2, 0.3}), 0xFFFFFF);
}

GALLERY_TEST(the_driver_finds_illegible_text) {
    screen_assert_legible(window);
    screen_shoot(window, "gallery-light");
    screen_click(window, "view/Table");
    Text faults = {0};
    screen_list_illegible(window, &faults);
    assert_contains(faults.bytes, "\"Overprinted\" overlaps \"LeftEye");
    assert_contains(faults.bytes, "\"Off the edge\" is cut short");
    assert_contains(faults.bytes, "…\" is cut short");
    text_free(&faults);
}

static void closing_can_be_refused_at_double_scale(void **state) {
    ScreenWindow *window = show(*state, "dark", "2");
    assert_same_real(screen_rect(window, "window").width, 2560);
    screen_assert_legible(window);
    screen_shoot(window, "gallery-dark-double");
    screen_keys(window, "g ctrl+q f");
    screen_shoot(window, "gallery-dialog");
    screen_click(window, "fit");
    screen_keys(window, "Escape");
    assert_false(screen_has(window, "dialog"));
    assert_shows("log", "");
    kill((pid_t)count_of(window, "window/process"), SIGTERM);
    screen_click(window, "answer/Discard");
    assert_int_equal(screen_wait_exit(window), 0);
}

TEST(a_driver_that_draws_to_nowhere_is_no_display) {
    static const char *const DRIVERS[] = {"dummy", "offscreen"};
    unsetenv("WAYLAND_DISPLAY");
    for (size_t i = 0; i <= COUNT_OF(DRIVERS); i++) {
        if (i < COUNT_OF(DRIVERS)) {
            setenv("SDL_VIDEODRIVER", DRIVERS[i], 1);
            setenv("DISPLAY", "unused", 1);
        } else {
            unsetenv("DISPLAY");
        }
        Diagnostics diagnostics = {0};
        assert_null(ui_open(&(UiSetup){.program = "none", .title = "None"}, &diagnostics));
        assert_diagnosed(&diagnostics, "no display");
    }
}

int main(int argc, char **argv) {
    if (argc > 1) {
        return gallery_main("test_window", argc, argv);
    }
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    Stage stage = {.program = argv[0]};
#define ON_STAGE(test) cmocka_unit_test_prestate(test, &stage)
    const struct CMUnitTest tests[] = {
        ON_STAGE(buttons_answer_to_clicks_and_keys_unless_disabled),
        ON_STAGE(every_control_works_without_a_mouse),
        ON_STAGE(text_is_edited_by_characters_and_keeps_shortcuts_quiet),
        ON_STAGE(the_layout_follows_the_window_down_to_nothing),
        ON_STAGE(a_number_field_refuses_bad_values_and_keeps_unseen_digits),
        ON_STAGE(sliders_give_round_values_and_finish_once),
        ON_STAGE(menus_and_cards_keep_clicks_from_what_is_under_them),
        ON_STAGE(a_long_list_draws_only_what_shows),
        ON_STAGE(a_canvas_is_painted_again_only_when_it_changes),
        ON_STAGE(slow_frames_lose_and_reorder_nothing),
        ON_STAGE(frames_come_only_when_asked_for),
        ON_STAGE(the_sheet_lists_every_key),
        ON_STAGE(keys_change_the_theme_and_the_scale),
        ON_STAGE(the_driver_finds_illegible_text),
        ON_STAGE(closing_can_be_refused_at_double_scale),
        cmocka_unit_test(a_driver_that_draws_to_nowhere_is_no_display),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    if (stage.screen != NULL) {
        screen_close(stage.screen);
    }
    return failed;
}
