// The program at the other end is this one, with an argument.
#include "tests/support/program.h"
#include "tests/support/screen.h"
#include "ui/peer.h"
#include "ui/ui.h"

#include <sys/wait.h>
#include <time.h>

// NULL once the other has gone.
static char *await_line(Peer *peer) {
    for (const time_t started = time(NULL); peer_is_open(peer);) {
        char *line = peer_receive(peer);
        if (line != NULL) {
            return line;
        }
        REQUIRE(time(NULL) - started < 60);
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    return NULL;
}

static int echo_until_told(void) {
    Peer *parent = peer_of_parent(NULL);
    for (bool more = true; more;) {
        char *line = await_line(parent);
        more = line != NULL && peer_send(parent, line) && !string_equal(line, "bye");
        free(line);
    }
    peer_close(parent);
    return 0;
}

// Shows what it last heard. The first window starts the second.
static int talk_in_window(bool first) {
    Diagnostics diagnostics = {0};
    Ui *ui = ui_open(&(UiSetup){.program = first ? "test_peer" : "second", .title = "Peer"},
                     &diagnostics);
    REQUIRE(ui != NULL);
    Peer *peer =
        first ? peer_start(ui, "test_peer", WORDS("second"), &diagnostics) : peer_of_parent(ui);
    while (ui_next_frame(ui) && !ui_close_requested(ui)) {
        if (ui_button(ui, (Rect){10, 10, 80, 28}, (UiControl){.name = "greet", .label = "Greet"})) {
            ui_toast(ui, "%s", peer_send(peer, "hello") ? "sent" : "nobody there");
        }
        for (char *line = NULL; (line = peer_receive(peer)) != NULL; free(line)) {
            ui_set_title(ui, line);
        }
        ui_mark(ui, "link", (Rect){0}, peer_is_open(peer) ? "open" : "closed");
    }
    peer_close(peer);
    ui_close(ui);
    return 0;
}

TEST(lines_arrive_whole_and_in_order_and_no_zombie_is_left) {
    Peer *peer = peer_start(NULL, "test_peer", WORDS("echo"), NULL);
    REQUIRE(peer != NULL);
    enum { LONG = 1 << 20 }; // far more than a pipe holds
    char *long_line = memset(NEW_ARRAY(char, LONG + 1), 'x', LONG);
    const char *const lines[] = {"first", "", long_line, "bye"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        assert_true(peer_send(peer, lines[i]));
    }
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        char *line = await_line(peer);
        assert_true(string_equal(line, lines[i]));
        free(line);
    }
    assert_null(await_line(peer));
    assert_false(peer_send(peer, "anyone?"));
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
    peer_close(peer);
    free(long_line);
}

TEST(a_missing_program_or_parent_gives_no_link) {
    Diagnostics diagnostics = {0};
    assert_null(peer_start(NULL, "biotope-absent", NULL, &diagnostics));
    assert_diagnosed(&diagnostics, "biotope-absent");
    assert_null(peer_of_parent(NULL));
}

static void a_line_wakes_a_window_which_outlives_its_parent(void **program) {
    Screen *screen = screen_open();
    ScreenWindow *first = screen_start(screen, NULL, WORDS(*program, "first"));
    ScreenWindow *second = screen_attach(screen, "second");
    screen_click(second, "greet");
    screen_wait_value(first, "window", "hello");
    screen_click(first, "greet");
    screen_wait_value(second, "window", "hello");
    assert_int_equal(screen_quit(first), 0);
    screen_wait_value(second, "link", "closed");
    screen_click(second, "greet");
    assert_string_equal(screen_value(second, "toast"), "nobody there");
    screen_quit(second);
    screen_close(screen);
}

int main(int argc, char **argv) {
    if (argc > 1) {
        return string_equal(argv[1], "echo") ? echo_until_told()
                                             : talk_in_window(string_equal(argv[1], "first"));
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_arrive_whole_and_in_order_and_no_zombie_is_left),
        cmocka_unit_test(a_missing_program_or_parent_gives_no_link),
        cmocka_unit_test_prestate(a_line_wakes_a_window_which_outlives_its_parent, argv[0]),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
