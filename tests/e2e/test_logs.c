// The viewer's logs, with real clicks and keys.
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/screen.h"

#include <stdio.h>

typedef struct Desk {
    Scratch scratch;
    Screen *screen;
    ScreenWindow *window;
} Desk;

static Desk desk_with_blocks(void) {
    Desk desk = {.screen = screen_open(), .scratch = scratch_new()};
    Program run = RUN_IN(desk.scratch.folder, "biotope", "run", "blocks", "--ticks=600",
                         "--set=sample-every=50", "-o", "field.biotope");
    assert_status(&run, 0);
    program_free(&run);
    desk.window =
        screen_start(desk.screen, desk.scratch.folder,
                     WORDS("biotope-view", "field.biotope", "--tick", "300", "--size", "1024x640"));
    screen_wait_value(desk.window, "shown-tick", "300");
    return desk;
}

static void desk_free(Desk *desk) {
    screen_close(desk->screen);
    scratch_free(&desk->scratch);
}

static void command(ScreenWindow *window, const char *line) {
    if (!screen_has(window, "command")) {
        screen_click(window, "command-tab");
    }
    screen_click(window, "command");
    char *entered = string_printf("%s\n", line);
    screen_type(window, entered);
    free(entered);
}

static size_t count_lines(const char *text) {
    size_t count = 0;
    for (; *text != '\0'; text++) {
        count += *text == '\n' ? 1 : 0;
    }
    return count;
}

typedef struct Name {
    char text[80];
} Name;

static Name name_with(const char *before, long number, const char *after) {
    Name name;
    snprintf(name.text, sizeof name.text, "%s%ld%s", before, number, after);
    return name;
}

// Scrolls up the log of mutations to one who has lived for some ticks, and still does.
static Name find_living_mutant(ScreenWindow *window, long *born, long *id) {
    for (int turn = 0; turn < 20; turn++) {
        for (long row = 0; row < 2; row++) {
            const Name name = name_with("events-lines/", row, "");
            const char *line = screen_value(window, name.text);
            assert_contains(line, "with a mutation");
            char *rest = NULL;
            *born = strtol(line, &rest, 10);
            *id = strtol(rest, NULL, 10);
            if (*born < 295 && screen_has(window, name_with("creature ", *id, "").text)) {
                return name;
            }
        }
        screen_scroll(window, "events-lines", 1);
    }
    check_fail(__FILE__, __LINE__, "no mutant lives");
}

TEST(a_block_is_followed_its_log_is_read_and_its_network_is_opened) {
    Desk desk = desk_with_blocks();
    ScreenWindow *window = desk.window;
    screen_keys(window, "l");
    screen_wait_value(window, "events-state", "ready");
    screen_shoot(window, "logs-events");
    screen_click(window, "births");
    screen_click(window, "deaths");
    screen_click(window, "bites");
    screen_wait_value(window, "events-state", "ready");

    long born = 0, id = 0;
    screen_click(window, find_living_mutant(window, &born, &id).text);
    screen_wait_value(window, "shown-tick", name_with("", born, "").text);
    screen_keys(window, "c j");
    assert_string_equal(screen_value(window, "follow"), "on");

    screen_keys(window, "Right Right Right");
    screen_wait_value(window, "shown-tick", name_with("", born + 3, "").text);
    screen_wait_value(window, name_with("watch-", id, "-state").text, "ready");
    const char *line = screen_value(window, name_with("watch-", id, "-lines/0").text);
    assert_true(strtol(line, NULL, 10) >= born + 3);
    screen_wait_text(window, "Chose");
    screen_shoot(window, "logs-creature");

    screen_click(window, name_with("watch-", id, "-lines/0").text);
    for (int page = 0; page < 4; page++) {
        screen_keys(window, "Prior Prior Prior Prior");
    }
    screen_keys(window, "Return");
    screen_wait_value(window, "shown-tick", name_with("", born, "").text);
    screen_wait_text(window, name_with("", id, " was born to").text);

    screen_keys(window, "i");
    ScreenWindow *inspector = screen_attach(desk.screen, "biotope-inspect");
    assert_contains(screen_value(inspector, "window"), name_with("creature ", id, " at tick").text);
    assert_int_equal(screen_quit(inspector), 0);

    screen_click(window, name_with("watch-", id, "-save").text);
    screen_fill(window, "file-name", "life");
    screen_wait_text(window, "Saved ");
    assert_contains(scratch_read(&desk.scratch, "life.csv"), name_with(",decision,", id, ",").text);
    screen_click(window, name_with("watch-", id, "-close").text);
    screen_wait_gone(window, name_with("watch-", id, "-lines").text);
    assert_int_equal(screen_quit(window), 0);
    desk_free(&desk);
}

TEST(shift_clicks_open_logs_side_by_side) {
    Desk desk = desk_with_blocks();
    ScreenWindow *window = desk.window;
    screen_keys(window, "l");
    Name logs[2];
    for (size_t i = 0; i < COUNT_OF(logs); i++) {
        char *body = screen_find(window, "creature ", 3 + 4 * i);
        REQUIRE(body != NULL);
        screen_click_with(window, body, "shift");
        logs[i] = name_with("watch-", strtol(body + strlen("creature "), NULL, 10), "-lines/0");
        screen_value(window, logs[i].text);
        free(body);
    }
    const Rect left = screen_rect(window, logs[0].text);
    assert_true(left.x + left.width <= screen_rect(window, logs[1].text).x);
    screen_shoot(window, "logs-several");
    assert_int_equal(screen_quit(window), 0);
    desk_free(&desk);
}

TEST(the_series_log_asks_refuses_and_stops_a_live_run_exactly) {
    static const char *const REFUSALS[][2] = {
        {"log 0 5", "EVERY"},
        {"log 5", "needs a COUNT"},
        {"log 5 x", "COUNT"},
        {"log 5 5 a b", "one file"},
        {"log 5 5 no/a.csv", "no/a.csv"},
        {"log 5 5 live.biotope", "using that file"},
        {"events deeths", "no kind of event"},
        {"watch 999999", "no creature has had"},
    };
    Desk desk = {.screen = screen_open(), .scratch = scratch_new()};
    scratch_write(&desk.scratch, "a.csv", "precious");
    ScreenWindow *window = screen_start(
        desk.screen, desk.scratch.folder,
        WORDS("biotope-view", "critters", "--set=founders=200", "--paused", "-o", "live.biotope"));
    screen_wait_value(window, "shown-tick", "0");
    for (size_t i = 0; i < COUNT_OF(REFUSALS); i++) {
        command(window, REFUSALS[i][0]);
        assert_contains(screen_value(window, "command/last"), REFUSALS[i][1]);
    }
    command(window, "log 7 101 stop a.csv");
    screen_click(window, "answer/Cancel");
    assert_string_equal(scratch_read(&desk.scratch, "a.csv"), "precious");
    command(window, "log 7 101 stop a.csv");
    screen_click(window, "answer/Replace");
    command(window, "speed fastest");
    command(window, "play");
    screen_wait_text(window, "The log is complete");
    screen_wait_value(window, "player", "still");
    assert_string_equal(screen_value(window, "shown-tick"), "700");
    const char *csv = scratch_read(&desk.scratch, "a.csv");
    assert_int_equal(count_lines(csv), 102);
    assert_contains(csv, "\n693,");
    screen_click(window, "charts-tab");
    screen_shoot(window, "logs-series");

    command(window, "log 1 3");
    command(window, "do blight");
    screen_click(window, "log-tab");
    screen_wait_text(window, "do blight");
    screen_shoot(window, "logs-live");
    screen_click(window, "log off");
    screen_wait_text(window, "with 1 sample in critters-log.csv");
    assert_int_equal(screen_quit(window), 0);
    Program stats = RUN_IN(desk.scratch.folder, "biotope", "stats", "live.biotope");
    assert_contains(text_string(&stats.out),
                    strchr(scratch_read(&desk.scratch, "critters-log.csv"), '\n'));
    program_free(&stats);
    desk_free(&desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_block_is_followed_its_log_is_read_and_its_network_is_opened),
        cmocka_unit_test(shift_clicks_open_logs_side_by_side),
        cmocka_unit_test(the_series_log_asks_refuses_and_stops_a_live_run_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
