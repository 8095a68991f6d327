// The clicks that docs/tutorials/small-study.md describes must lead to the numbers that its
// commands print. tests/manual/long_commands.c runs the commands.
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/screen.h"

TEST(the_windows_give_the_numbers_of_the_commands) {
    Screen *screen = screen_open();
    Scratch scratch = scratch_new();
    Program done = RUN_IN(scratch.folder, "biotope", "run", "blocks", "--ticks", "10000", "-o",
                          "field.biotope");
    assert_status(&done, 0);
    program_free(&done);
    ScreenWindow *viewer =
        screen_start(screen, scratch.folder,
                     WORDS("biotope-view", "field.biotope", "--tick", "2502", "--id", "438"));
    screen_wait_text(viewer, "Block 438");
    screen_keys(viewer, "y");
    ScreenWindow *inspector = screen_attach(screen, "biotope-inspect");
    screen_wait_text(inspector, "fight wins by 8");
    screen_command(inspector, "w hungry none 0");
    screen_wait_text(inspector, "none wins by 1");
    screen_keys(inspector, "F5");
    screen_wait_text(viewer, "They part at tick 2,502.");
    screen_command(viewer, "step 20");
    screen_click(viewer, "replicates");
    screen_value(viewer, "effect:alive");
    screen_fill(viewer, "replicates-count", "30");
    screen_fill(viewer, "replicates-ticks", "1000");
    screen_click(viewer, "replicates-again");
    screen_wait_value(viewer, "effect:living-descendants", "39.37");
    screen_wait_value(viewer, "effect:alive", "25.33");
    assert_false(screen_has(viewer, "effect:fitness"));
    screen_shoot(viewer, "study-replicates");
    screen_close(screen);
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_windows_give_the_numbers_of_the_commands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
