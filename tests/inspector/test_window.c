// The inspector's window, with real clicks and keys.
#include "core/base/numbers.h"
#include "tests/inspector/session.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#define EYE_LINK "link Eye.green->Tail"

static void type_weight(ScreenWindow *window, const char *weight) {
    screen_click(window, EYE_LINK);
    screen_wait_focus(window, "weight");
    screen_type(window, weight);
    screen_keys(window, "Return");
}

static double number_shown(ScreenWindow *window, const char *name) {
    double number = 0;
    assert_true(number_scan(screen_value(window, name), &number) > 0);
    return number;
}

TEST(inputs_and_edits_show_at_once_and_are_undone_and_saved) {
    Session session = prepare();
    ScreenWindow *window = start(&session, WORDS("biotope-inspect", "scout.xml"));
    screen_fill(window, "input Eye.green", "2");
    screen_wait_value(window, "value:Tail", "21");
    type_weight(window, "-1.5");
    screen_wait_value(window, "node Tail", "2");
    screen_wait_value(window, "value:Carries now", "-3");
    screen_wait_text(window, "it was 8");
    screen_shoot(window, "inspector-link");
    screen_assert_legible(window);

    screen_click(window, "undo");
    screen_wait_value(window, EYE_LINK, "8");
    screen_wait_value(window, "edits", "none");
    screen_keys(window, "ctrl+y");
    screen_wait_value(window, EYE_LINK, "-1.5");

    screen_click(window, "node Brain");
    screen_wait_value(window, "part Brain", "highlighted");
    screen_fill(window, "constant", "0.75");
    screen_wait_value(window, "node Tail", "0.75");
    screen_click(window, "theme");
    screen_shoot(window, "inspector-node");
    screen_assert_legible(window);

    screen_click(window, "save");
    screen_wait_value(window, "edits", "none");
    assert_string_equal(scratch_read(&session.scratch, "scout.xml"), SCOUT_WITH("0.75", "-1.5"));
    assert_int_equal(screen_quit(window), 0);
    finish(&session);
}

TEST(the_pointer_alone_edits_and_steers) {
    Session session = prepare();
    ScreenWindow *window = start(&session, WORDS("biotope-inspect", "scout.xml"));
    screen_click_at(window, "slider input Eye.green", (Vector){0.5, 0.5});
    assert_near(number_shown(window, "node Eye.green"), 5, 0.2);
    screen_click(window, "reset");
    screen_wait_value(window, "node Eye.green", "0");

    screen_drag(window, EYE_LINK, (Vector){0.5, 0.5}, (Vector){1.5, 0.5});
    assert_true(number_shown(window, EYE_LINK) > 9);
    screen_keys(window, "ctrl+z");
    screen_wait_value(window, EYE_LINK, "8");
    screen_click(window, EYE_LINK);
    screen_scroll(window, EYE_LINK, -2);
    screen_wait_value(window, EYE_LINK, "7.8");
    screen_wait_value(window, "weight", "7.8");

    // Over a link that is not selected, the wheel zooms.
    const Rect fitted = screen_rect(window, "link Brain->Tail");
    screen_scroll(window, "link Brain->Tail", 2);
    assert_true(screen_rect(window, "link Brain->Tail").width > fitted.width);
    screen_wait_value(window, "link Brain->Tail", "5");
    screen_click(window, "fit");
    assert_same_real(screen_rect(window, "link Brain->Tail").x, fitted.x);
    screen_drag(window, "canvas", (Vector){0.5, 0.02}, (Vector){0.6, 0.02});
    assert_true(screen_rect(window, "link Brain->Tail").x > fitted.x + 20);
    finish(&session);
}

TEST(closing_asks_and_a_failed_save_loses_nothing) {
    Session session = prepare();
    ScreenWindow *window = start(&session, WORDS("biotope-inspect", "scout.xml"));
    type_weight(window, "1e30");
    screen_wait_text(window, "from -");
    screen_keys(window, "Escape");
    screen_wait_value(window, "edits", "none");
    type_weight(window, "3");
    screen_keys(window, "ctrl+q");
    screen_click(window, "answer/Cancel");
    screen_wait_gone(window, "answer/Cancel");

    scratch_write(&session.scratch, "scout.xml", SCOUT_WITH("1", "99"));
    screen_keys(window, "ctrl+q");
    screen_click(window, "answer/Save");
    screen_wait_text(window, "They cannot be merged");
    screen_shoot(window, "inspector-conflict");
    screen_click(window, "answer/Keep both");
    assert_int_equal(screen_wait_exit(window), 0);
    assert_string_equal(scratch_read(&session.scratch, "scout.xml"), SCOUT_WITH("1", "99"));
    assert_string_equal(scratch_read(&session.scratch, "scout-mine.xml"), SCOUT_WITH("1", "3"));
    finish(&session);
}

// The two scouts are the creatures 301 and 302.
static void record_pond(Session *session) {
    Program run = RUN_IN(session->scratch.folder, "biotope", "run", "cambrium", "--set",
                         "founders=0", "--set", "plants=300", "--add", "scout.xml:2", "--ticks",
                         "20", "-o", "pond.biotope");
    assert_status(&run, 0);
    program_free(&run);
}

TEST(a_creature_from_a_run_is_saved_and_exported_under_unused_names) {
    Session session = prepare();
    record_pond(&session);
    scratch_write(&session.scratch, "pond-creature-301.xml", "mine");
    ScreenWindow *window =
        start(&session, WORDS("biotope-inspect", "pond.biotope", "--tick", "9", "--id", "301"));
    assert_true(number_shown(window, "node Eye.green") > 0);
    type_weight(window, "6.5");
    screen_click(window, "save");
    screen_wait_value(window, "file-name", "pond-creature-301-2.xml");
    screen_keys(window, "Return");
    screen_wait_value(window, "edits", "none");
    assert_contains(scratch_read(&session.scratch, "pond-creature-301-2.xml"), "Eye.green*6.5");

    screen_click(window, "export");
    screen_click(window, "figure-browse");
    screen_fill(window, "file-name", "brain.jpg");
    screen_wait_text(window, "no format");
    screen_fill(window, "file-name", "brain.svg");
    screen_wait_text(window, "Exported brain.svg");
    assert_contains(scratch_read(&session.scratch, "brain.svg"), "creature 301 at tick 9, edited");
    assert_int_equal(screen_quit(window), 0);
    finish(&session);
}

// Leaves one end of a link for the next program, as peer_start() does, and returns the other.
static int offer_link(void) {
    int ends[2];
    REQUIRE(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    setenv("BIOTOPE_PEER", number_exact(ends[1]).text, 1);
    return ends[0];
}

static void tell(int link, const char *line) {
    assert_int_equal(write(link, line, strlen(line)), strlen(line));
}

TEST(it_follows_the_viewer_without_dropping_edits_and_outlives_it) {
    Session session = prepare();
    record_pond(&session);
    const int link = offer_link();
    ScreenWindow *window = start(&session, WORDS("biotope-inspect", "pond.biotope", "--tick", "1",
                                                 "--id", "301", "--linked"));
    unsetenv("BIOTOPE_PEER");
    tell(link, "show 5 302\n");
    screen_wait_value(window, "creature", "Scout, creature 302 at tick 5");
    tell(link, "show 5 9999\n");
    screen_wait_text(window, "9999");

    type_weight(window, "3");
    tell(link, "show 6 301\n");
    screen_click(window, "answer/Cancel");
    screen_wait_value(window, EYE_LINK, "3");
    tell(link, "show 7 301\n");
    screen_click(window, "answer/Discard");
    screen_wait_value(window, "creature", "Scout, creature 301 at tick 7");
    screen_wait_value(window, EYE_LINK, "8");

    close(link);
    type_weight(window, "4");
    screen_wait_value(window, EYE_LINK, "4");
    screen_keys(window, "ctrl+z");
    assert_int_equal(screen_quit(window), 0);
    finish(&session);
}

TEST(long_names_of_inputs_are_whole_in_the_smallest_window) {
    Session session = prepare();
    Program made =
        program_run((Launch){.folder = session.scratch.folder,
                             .words = WORDS("biotope", "new", "traffic", "-o", "driver.xml")});
    assert_status(&made, 0);
    program_free(&made);
    ScreenWindow *window =
        start(&session, WORDS("biotope-inspect", "driver.xml", "--size", "1100x560"));
    screen_scroll(window, "input jam", -3);
    screen_fill(window, "input shoulder-squeeze", "2");
    screen_wait_text(window, "shoulder-squeeze");
    screen_shoot(window, "inspector-long-input");
    screen_assert_legible(window);
    finish(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(long_names_of_inputs_are_whole_in_the_smallest_window),
        cmocka_unit_test(inputs_and_edits_show_at_once_and_are_undone_and_saved),
        cmocka_unit_test(the_pointer_alone_edits_and_steers),
        cmocka_unit_test(closing_asks_and_a_failed_save_loses_nothing),
        cmocka_unit_test(a_creature_from_a_run_is_saved_and_exported_under_unused_names),
        cmocka_unit_test(it_follows_the_viewer_without_dropping_edits_and_outlives_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
