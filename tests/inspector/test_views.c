// The matrix, table, rules, curves and oscilloscope, with real clicks and keys.
#include "tests/inspector/scout.h"
#include "tests/support/scratch.h"
#include "tests/support/screen.h"

#define EATER                                                                                      \
    "<creature world='blocks' procedure='dp4'><network name='sta'>"                                \
    "<link from='dead' to='eat' weight='9'/><link from='~hungry' to='eat' weight='-9'/>"           \
    "<link from='~dead' to='none' weight='1'/><link from='dead' to='none' weight='1'/>"            \
    "</network></creature>"

static void command(ScreenWindow *window, const char *line) {
    screen_fill(window, "command", line);
}

static void look(ScreenWindow *window, const char *name) {
    screen_shoot(window, name);
    screen_assert_legible(window);
    char *dark_name = string_printf("%s-dark", name);
    screen_click(window, "theme");
    screen_shoot(window, dark_name);
    screen_click(window, "theme");
    free(dark_name);
}

static void drive(const char *creature, const char *network, void (*steps)(ScreenWindow *window)) {
    Screen *screen = screen_open();
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "it.xml", creature);
    const char *const words[] = {"biotope-inspect", "it.xml", "--net", network, NULL};
    steps(screen_start(screen, scratch.folder, words));
    screen_close(screen);
    scratch_free(&scratch);
}

static void edit_a_block(ScreenWindow *window) {
    screen_click(window, "tab/Table");
    screen_click(window, "situations/3");
    screen_wait_value(window, "table/present", "4");
    screen_click(window, "tab/Matrix");
    screen_click(window, "cell bigger->fight");
    screen_wait_focus(window, "matrix weight");
    screen_type(window, "4");
    screen_keys(window, "Return");
    screen_scroll(window, "cell bigger->fight", 1);
    screen_wait_value(window, "cell bigger->fight", "5");
    look(window, "views-matrix");
    screen_click(window, "tab/Rules");
    screen_wait_value(window, "rules/present", "eat");
    look(window, "views-rules");
    command(window, "row 9");
    screen_wait_value(window, "rules/present", "fight");
    command(window, "table");
    screen_wait_value(window, "table/changed", "12");
    look(window, "views-table");
    assert_false(screen_has(window, "tab/Curves"));
    command(window, "tab curves");
    screen_wait_text(window, "no ranged input");
}

static void plot_a_swimmer(ScreenWindow *window) {
    screen_click(window, "tab/Matrix");
    screen_click(window, "cell Eye.red->Tail");
    screen_wait_focus(window, "matrix weight");
    screen_type(window, "-3");
    screen_keys(window, "Return");
    screen_wait_value(window, "cell Eye.red->Tail", "-3");
    look(window, "views-matrix-added");
    screen_click(window, "tab/Curves");
    screen_click(window, "plot");
    screen_wait_change(window, "input Eye.green", "0");
    command(window, "trace Memory Mouth Tail");
    screen_fill(window, "input Mouth", "0.5");
    screen_click(window, "scope step");
    command(window, "step");
    screen_wait_value(window, "trace Memory", "-1.75");
    look(window, "views-curve");
    screen_click(window, "scope run");
    screen_wait_change(window, "scope/step", "3");
    screen_click(window, "scope run");
    screen_wait_value(window, "scope/state", "paused");
    command(window, "heatmap Eye.green Eye.red Tail");
    screen_click(window, "plot");
    screen_wait_change(window, "input Eye.red", "0");
    look(window, "views-map");
    screen_click(window, "scope rewind");
    screen_wait_value(window, "trace Memory", "-1");
    command(window, "curve Tail");
    screen_wait_text(window, "not a ranged input");
}

TEST(an_edit_in_the_matrix_shows_in_table_and_rules) {
    drive(EATER, "sta", edit_a_block);
}

TEST(plots_set_inputs_and_the_oscilloscope_keeps_time) {
    drive(SCOUT, "brain", plot_a_swimmer);
}

static void roam_a_large_matrix(ScreenWindow *window) {
    command(window, "matrix B299 B298");
    screen_wait_value(window, "cell B299->B298", "2");
    assert_false(screen_has(window, "cell B1->B0"));
    look(window, "views-large");
    screen_click_at(window, "matrix across", (Vector){0.005, 0.5});
    screen_click_at(window, "matrix down", (Vector){0.5, 0.005});
    screen_wait_value(window, "cell B1->B0", "2");
    screen_scroll(window, "matrix", -2);
    screen_wait_gone(window, "cell B1->B0");
}

TEST(a_large_matrix_scrolls) {
    Text creature = {0};
    text_append(&creature, "<creature world='cambrium'>");
    for (int i = 0; i < 300; i++) {
        text_printf(&creature, "<brain id='B%d' formula='B%d*2'/>", i, (i + 1) % 300);
    }
    text_append(&creature, "</creature>");
    drive(creature.bytes, "brain", roam_a_large_matrix);
    text_free(&creature);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_in_the_matrix_shows_in_table_and_rules),
        cmocka_unit_test(a_large_matrix_scrolls),
        cmocka_unit_test(plots_set_inputs_and_the_oscilloscope_keeps_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
