#include "tests/support/program.h"
#include "tests/support/screen_internal.h"

enum { MOST_STOPS = 150 };

static bool holds(const Words *words, const char *word) {
    for (size_t i = 0; i < words->count; i++) {
        if (string_equal(words->items[i], word)) {
            return true;
        }
    }
    return false;
}

static const char *focused(const ScreenWindow *window) {
    for (size_t i = 0; i < window->sightings.count; i++) {
        if (string_equal(window->sightings.items[i].flags, "f")) {
            return window->sightings.items[i].name;
        }
    }
    return "";
}

// Backward, as Tab completes in the command line.
static Words walk_round(ScreenWindow *window) {
    Words stops = {0};
    for (size_t repeats = 0; repeats < 2 && stops.count < MOST_STOPS;) {
        screen_keys(window, "shift+Tab");
        screen_look(window);
        repeats += *focused(window) != '\0' && holds(&stops, focused(window));
        LIST_PUSH(&stops, string_copy(focused(window)));
    }
    return stops;
}

// A part, such as a table's row, is reached by the arrow keys from its whole.
static bool is_part_of_a_stop(const Words *stops, const char *name) {
    const char *slash = strchr(name, '/');
    char *whole = string_copy_bytes(name, slash != NULL ? (size_t)(slash - name) : 0);
    const bool is_part = slash != NULL && holds(stops, whole);
    free(whole);
    return is_part;
}

// What has keys of its own, what only gives a tooltip, and areas that have nothing to scroll.
static bool needs_no_stop(const char *name) {
    static const char *const STARTS[] = {"scene",       "timeline", "speed-slider", "plot-",
                                         "drawer-edge", "help:",    "live-badge"};
    for (size_t i = 0; i < COUNT_OF(STARTS); i++) {
        if (string_starts_with(name, STARTS[i])) {
            return true;
        }
    }
    return string_equal(name, "side") || string_equal(name, "charts");
}

static void list_unreachable(ScreenWindow *window, Text *missed) {
    Words stops = walk_round(window);
    assert_in_range(stops.count, 10, MOST_STOPS - 1);
    for (size_t i = 0; i < window->sightings.count; i++) {
        const Sighting *control = &window->sightings.items[i];
        if (string_equal(control->kind, "control") && strpbrk(control->flags, "dk") == NULL &&
            !holds(&stops, control->name) && !is_part_of_a_stop(&stops, control->name) &&
            !needs_no_stop(control->name)) {
            text_printf(missed, "%s; ", control->name);
        }
    }
    words_free(&stops);
}

TEST(every_control_of_every_tab_is_reached_without_a_mouse) {
    static const char *const TABS[][2] = {{"side-tabs/Creature", "charts-tab"},
                                          {"side-tabs/World", "log-tab"},
                                          {"side-tabs/Living", "command-tab"}};
    Screen *screen = screen_open();
    ScreenWindow *window = screen_start(
        screen, NULL, WORDS("biotope-view", "critters", "--tick", "20", "--size", "1024x640"));
    screen_wait_value(window, "shown-tick", "20");
    screen_keys(window, "b");
    Text missed = {0};
    for (size_t i = 0; i < COUNT_OF(TABS); i++) {
        screen_click(window, TABS[i][0]);
        screen_click(window, TABS[i][1]);
        list_unreachable(window, &missed);
    }
    assert_string_equal(text_string(&missed), "");
    screen_close(screen);
}

// A world in three dimensions has the most.
TEST(the_sheet_of_keys_fits_a_small_window) {
    Screen *screen = screen_open();
    ScreenWindow *window = screen_start(
        screen, NULL, WORDS("biotope-view", "sticks", "--tick", "5", "--size", "1024x640"));
    screen_wait_value(window, "shown-tick", "5");
    screen_keys(window, "b question");
    screen_wait_value(window, "dialog", "Keys");
    screen_wait_text(window, "Start screen");
    screen_wait_text(window, "List the keys");
    screen_wait_text(window, "Zoom the charts in");
    screen_shoot(window, "keys");
    assert_false(screen_has(window, "keys/list/bar"));
    screen_close(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_control_of_every_tab_is_reached_without_a_mouse),
        cmocka_unit_test(the_sheet_of_keys_fits_a_small_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
