// Another program changes the file while the window has unsaved edits.
#include "tests/inspector/session.h"

static ScreenWindow *edit_on_both_sides(Session *session, const char *theirs) {
    ScreenWindow *window = start(session, WORDS("biotope-inspect", "scout.xml"));
    screen_fill(window, "command", "w Eye.green Tail 3");
    screen_wait_value(window, "link Eye.green->Tail", "3");
    scratch_write(&session->scratch, "scout.xml", theirs);
    screen_keys(window, "ctrl+s");
    return window;
}

TEST(edits_of_different_genes_are_merged) {
    Session session = prepare();
    ScreenWindow *window = edit_on_both_sides(&session, SCOUT_WITH("2", "8") "<!-- one -->");
    assert_contains(screen_value(window, "conflict"), "different genes");
    screen_shoot(window, "conflict-merge");
    screen_click(window, "answer/Cancel");
    screen_wait_gone(window, "conflict");
    assert_string_equal(scratch_read(&session.scratch, "scout.xml"),
                        SCOUT_WITH("2", "8") "<!-- one -->");

    screen_keys(window, "ctrl+s");
    screen_value(window, "conflict");
    scratch_write(&session.scratch, "scout.xml", SCOUT_WITH("4", "8") "<!-- two -->");
    screen_click(window, "answer/Merge and save");
    screen_wait_text(window, "changed again");
    screen_click(window, "answer/Merge and save");
    screen_wait_value(window, "node Brain", "4");
    screen_wait_value(window, "link Eye.green->Tail", "3");
    assert_string_equal(scratch_read(&session.scratch, "scout.xml"),
                        SCOUT_WITH("4", "3") "<!-- two -->");
    assert_int_equal(screen_quit(window), 0);
    finish(&session);
}

TEST(what_cannot_be_merged_is_kept_under_two_names) {
    static const char *const CASES[][3] = {
        {SCOUT_WITH("1", "9"), "tail Tail: formula is changed both", "conflict-clash"},
        {SCOUT_WITH("one", "8"), "line 3: constant must be", "conflict-broken"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Session session = prepare();
        ScreenWindow *window = edit_on_both_sides(&session, CASES[i][0]);
        assert_contains(screen_value(window, "conflict"), CASES[i][1]);
        assert_false(screen_has(window, "answer/Merge and save"));
        screen_shoot(window, CASES[i][2]);
        screen_click(window, "answer/Keep both");
        screen_wait_text(window, "Saved scout-mine.xml");
        assert_string_equal(scratch_read(&session.scratch, "scout.xml"), CASES[i][0]);
        assert_string_equal(scratch_read(&session.scratch, "scout-mine.xml"), SCOUT_WITH("1", "3"));
        finish(&session);
    }
}

TEST(a_typed_save_is_refused) {
    Session session = prepare();
    ScreenWindow *window = edit_on_both_sides(&session, SCOUT_WITH("2", "8"));
    screen_click(window, "answer/Cancel");
    screen_fill(window, "command", "save scout.xml");
    assert_contains(screen_value(window, "command/last"), "has changed since it was opened");
    assert_string_equal(scratch_read(&session.scratch, "scout.xml"), SCOUT_WITH("2", "8"));
    finish(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_of_different_genes_are_merged),
        cmocka_unit_test(what_cannot_be_merged_is_kept_under_two_names),
        cmocka_unit_test(a_typed_save_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
