// The tab Knockout, on a real result.
#include "formats/disk/files.h"
#include "tests/inspector/session.h"

#define EYE_TO_MIDDLE "link LeftEye.green->MidEngine"

TEST(the_ranking_prunes_restores_and_knows_when_it_is_stale) {
    Session session = prepare();
    Diagnostics diagnostics = {0};
    Text adam = {0};
    REQUIRE(file_read("samples/cambrium/adam.xml", &adam, &diagnostics));
    scratch_write(&session.scratch, "adam.xml", adam.bytes);
    Program done = RUN_IN(session.scratch.folder, "biotope", "knockout", "adam.xml", "-o", "a.csv");
    assert_status(&done, 0);

    ScreenWindow *window =
        start(&session, WORDS("biotope-inspect", "adam.xml", "--knockout", "a.csv"));
    screen_wait_text(window, "These matter");
    screen_wait_value(window, EYE_TO_MIDDLE, "8");
    screen_click(window, "knockout/0");
    screen_assert_legible(window);
    screen_shoot(window, "knockout-tab");
    screen_click(window, "knockout/prune");
    screen_wait_gone(window, EYE_TO_MIDDLE);
    assert_true(screen_has(window, "link LeftEye.green->RightEngine"));
    screen_click(window, "knockout/prune");
    screen_wait_value(window, EYE_TO_MIDDLE, "8");
    screen_fill(window, "command", "w LeftEye.green MidEngine 3");
    screen_wait_text(window, "Measured before your edits");
    screen_fill(window, "command", "knockout off");
    screen_wait_gone(window, "knockout/prune");
    screen_fill(window, "command", "knockout a.csv");
    assert_contains(screen_value(window, "command/last"), "before an edit");

    program_free(&done);
    text_free(&adam);
    finish(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ranking_prunes_restores_and_knows_when_it_is_stale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
