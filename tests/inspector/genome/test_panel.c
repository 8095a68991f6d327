// The genome panel, the portrait, the samples and a population, with real clicks and keys.
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/screen.h"

#define MEMBER(name, radius, energy)                                                               \
    "  <creature world=\"cambrium\" name=\"" name "\" radius=\"" radius "\">\n"                    \
    "    <state energy=\"" energy "\" age=\"3\"/>\n    <eye id=\"Eye\"/>\n  </creature>\n"
#define POPULATION(radius)                                                                         \
    "<population version=\"1\">\n" MEMBER("Ann", "20", "900")                                      \
        MEMBER("Bob", radius, "80") "</population>\n"

static void command(ScreenWindow *window, const char *line) {
    screen_fill(window, "command", line);
}

static void look(ScreenWindow *window, const char *name) {
    screen_shoot(window, name);
    screen_assert_legible(window);
}

TEST(a_sample_animal_is_edited_by_fields_and_by_dragging) {
    Screen *screen = screen_open();
    ScreenWindow *window = screen_start(screen, NULL, WORDS("biotope-inspect"));
    look(window, "start");
    screen_click(window, "sample Scout");
    screen_click(window, "panel/Genome");
    screen_fill(window, "gene radius", "0");
    screen_wait_text(window, "radius must be");
    screen_keys(window, "Escape");
    screen_wait_value(window, "gene radius", "40");
    screen_drag(window, "other part LeftEye", (Vector){0.5, 0.5}, (Vector){-1, -1});
    screen_wait_change(window, "gene LeftEye.at", "-30°");
    assert_true(screen_has(window, "edited gene LeftEye.at"));
    screen_keys(window, "ctrl+z");
    screen_wait_value(window, "gene LeftEye.at", "-30°");
    assert_false(screen_is_enabled(window, "undo"));
    screen_click(window, "add-part");
    screen_click(window, "add-part/tail");
    screen_fill(window, "gene Tail.formula", "LeftEye.green*2 + RightEye.green*2 + Brain*3");
    screen_shoot(window, "genome-animal");
    assert_true(screen_has(window, "link Brain->Tail"));
    screen_click(window, "remove Tail");
    screen_wait_gone(window, "group Tail");
    screen_close(screen);
}

TEST(a_block_shows_weights_and_choices) {
    Screen *screen = screen_open();
    ScreenWindow *window = screen_start(
        screen, NULL,
        WORDS("biotope-inspect", "--theme", "dark", "--scale", "2", "--size", "1000x640"));
    command(window, "sample vulture");
    command(window, "gene procedure dp4");
    command(window, "unfold stb");
    screen_fill(window, "gene stb.~different->block", "-71");
    screen_wait_value(window, "edited gene stb", "");
    screen_shoot(window, "genome-block");
    screen_click(window, "gene procedure");
    screen_click(window, "gene procedure/dp1");
    screen_wait_value(window, "gene how-moves", "random");
    screen_close(screen);
}

TEST(a_population_is_sorted_and_one_of_it_is_saved_in_place) {
    Screen *screen = screen_open();
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "all.xml", POPULATION("30"));
    ScreenWindow *window =
        screen_start(screen, scratch.folder, WORDS("biotope-inspect", "all.xml"));
    screen_click(window, "population/energy");
    look(window, "population");
    screen_click(window, "population/1");
    command(window, "gene radius 31");
    screen_keys(window, "ctrl+s");
    screen_wait_text(window, "Saved");
    assert_string_equal(scratch_read(&scratch, "all.xml"), POPULATION("31"));
    command(window, "list");
    const double first = screen_rect(window, "population/1").y;
    assert_true(first < screen_rect(window, "population/0").y);
    assert_int_equal(screen_quit(window), 0);
    screen_close(screen);
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sample_animal_is_edited_by_fields_and_by_dragging),
        cmocka_unit_test(a_block_shows_weights_and_choices),
        cmocka_unit_test(a_population_is_sorted_and_one_of_it_is_saved_in_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
