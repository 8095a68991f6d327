// The window's own commands and its rewiring, typed and clicked; and that all its text is legible.
#include "tests/inspector/guard.h"
#include "tests/inspector/session.h"

static void enter(ScreenWindow *window, const char *line) {
    screen_fill(window, "command", line);
}

static void enter_and_read(ScreenWindow *window, const char *line, const char *part) {
    enter(window, line);
    assert_contains(screen_value(window, "command/last"), part);
}

static void enter_and_see(ScreenWindow *window, const char *line, const char *name,
                          const char *value) {
    enter(window, line);
    screen_wait_value(window, name, value);
}

TEST(commands_try_and_edit_stages) {
    Session session = prepare();
    scratch_write(&session.scratch, "guard.xml", GUARD);
    ScreenWindow *window = start(&session, WORDS("biotope-inspect", "guard.xml"));
    enter_and_see(window, "net sta", "verdict", "none wins by 1");
    enter_and_see(window, "toggle dead", "node ~dead", "0");
    enter_and_see(window, "input different true", "verdict", "eat wins by 5");
    enter_and_see(window, "w different fight 9", "verdict", "tie: fight, eat");
    enter_and_read(window, "w dead eat 101", "-100 to 100");
    enter_and_read(window, "w daed eat 1", "\"dead\"");
    enter_and_read(window, "net sat", "did you mean");
    enter_and_read(window, "togle dead", "\"toggle\"");
    enter_and_read(window, "w dead eat", "dead->eat weighs 9");
    enter_and_see(window, "unlink different fight", "link different->fight", "0");
    enter_and_see(window, "tab stages", "verdict", "soa ends the move: divide");
    screen_wait_text(window, "eat does nothing while hungry is false");
    enter_and_see(window, "toggle hungry", "verdict", "sta ends the move: eat");
    enter_and_see(window, "subject stb off", "verdict", "soa ends the move: wander");
    screen_click(window, "a touching block");
    screen_wait_value(window, "verdict", "sta ends the move: eat");
    enter_and_see(window, "reset", "input dead", "off");
    enter_and_see(window, "panel genome", "panel", "Genome");
    enter_and_read(window, "cell", "no cells");
    enter_and_read(window, "show 1 1", "not opened on a recording");
    enter(window, "export all.svg");
    assert_contains(scratch_read(&session.scratch, "all.svg"), "threshold 0");
    assert_contains(scratch_read(&session.scratch, "all.svg"), ">9</text>");
    finish(&session);
}

TEST(commands_rewire_arrange_and_save) {
    Session session = prepare();
    ScreenWindow *window = start(&session, WORDS("biotope-inspect", "scout.xml"));
    enter_and_see(window, "property Brain constant 2", "node Tail", "10");
    enter_and_see(window, "link Memory Tail 3", "weight", "3");
    enter(window, "remove Memory");
    screen_wait_gone(window, "node Memory");
    enter_and_see(window, "undo", "link Memory->Tail", "3");
    enter(window, "redo");
    screen_wait_gone(window, "node Memory");
    enter_and_read(window, "cell", "added ");
    enter_and_read(window, "find tai", "Tail is 10");
    enter_and_see(window, "select Brain Tail", "weight", "5");
    enter_and_read(window, "steps 0", "from 1 to 1000");
    enter_and_see(window, "time", "scope", "on");
    enter(window, "time");

    const Rect before = screen_rect(window, "node Brain");
    enter(window, "pan -20 0");
    assert_near(screen_rect(window, "node Brain").x, before.x - 20, 1);
    enter(window, "zoom 0.5");
    assert_near(screen_rect(window, "node Brain").width, before.width / 2, 2);
    enter(window, "move Brain 0 60");
    enter(window, "weights Brain");
    enter(window, "fit");
    assert_true(screen_has(window, "tidy"));
    enter(window, "tidy");
    assert_same_real(screen_rect(window, "node Brain").y, before.y);

    enter(window, "theme dark");
    assert_true((screen_pixel(window, "canvas", (Vector){0.01, 0.01}) & 0xFF) < 0x60);
    enter_and_see(window, "save copy.xml", "edits", "none");
    enter_and_see(window, "open scout.xml", "node Tail", "5");
    enter_and_read(window, "save copy.xml", "exists");
    enter_and_see(window, "open copy.xml", "node Tail", "10");
    enter(window, "help");
    screen_scroll(window, "command/lines", -30);
    screen_wait_text(window, "close the window");
    enter(window, "clear");
    screen_type(window, "w Eye.g");
    screen_keys(window, "Tab");
    screen_type(window, "Ta");
    screen_keys(window, "Tab Return");
    assert_contains(screen_value(window, "command/last"), "Eye.green->Tail weighs 8");
    screen_type(window, "quit\n");
    assert_int_equal(screen_wait_exit(window), 0);
    finish(&session);
}

// The share of the canvas at which the middle of a thing lies.
static Vector place_of(ScreenWindow *window, const char *name) {
    const Rect canvas = screen_rect(window, "canvas");
    const Vector centre = rect_centre(screen_rect(window, name));
    return (Vector){(centre.x - canvas.x) / canvas.width, (centre.y - canvas.y) / canvas.height};
}

TEST(the_mouse_rewires_and_a_dragged_node_stays) {
    Session session = prepare();
    ScreenWindow *window = start(&session, WORDS("biotope-inspect", "scout.xml"));
    screen_drag(window, "node Brain", (Vector){0.5, 0.5}, (Vector){0.5, -0.5});
    const Rect moved = screen_rect(window, "node Brain");
    Vector handle = place_of(window, "node Mouth");
    handle.x +=
        (screen_rect(window, "node Mouth").width / 2 + 5) / screen_rect(window, "canvas").width;
    screen_drag(window, "canvas", handle, place_of(window, "node Tail"));
    screen_wait_value(window, "link Mouth->Tail", "1");
    screen_click(window, "remove");
    screen_wait_gone(window, "link Mouth->Tail");
    screen_click(window, "node Memory");
    screen_click(window, "link-to");
    screen_click(window, "link-to/Tail");
    screen_wait_value(window, "link Memory->Tail", "1");
    screen_click(window, "add-cell");
    screen_click(window, "undo");
    assert_same_real(screen_rect(window, "node Brain").y, moved.y);
    screen_fill(window, "search", "rain");
    screen_wait_value(window, "constant", "1");
    finish(&session);
}

TEST(help_shows_from_its_start_and_is_put_away) {
    Session session = prepare();
    ScreenWindow *window = start(&session, WORDS("biotope-inspect", "scout.xml"));
    const double height = screen_rect(window, "canvas").height;
    for (int by_click = 0; by_click < 2; by_click++) {
        enter(window, "help");
        screen_wait_text(window, "toggle INPUT");
        screen_shoot(window, "help");
        assert_true(screen_rect(window, "canvas").height < height);
        if (by_click) {
            screen_click_at(window, "canvas", (Vector){0.02, 0.02});
        } else {
            screen_keys(window, "Escape");
        }
        screen_wait_gone(window, "command/lines");
        assert_same_real(screen_rect(window, "canvas").height, height);
    }
    finish(&session);
}

// Of pixels down the middle of a weight's label, with the pointer out of the way.
static uint64_t label_print(ScreenWindow *window) {
    screen_hover(window, "command");
    uint64_t print = 0;
    for (int i = 1; i < 8; i++) {
        print = print * 31 + screen_pixel(window, "link Eye.green->Tail", (Vector){0.5, i / 8.0});
    }
    return print;
}

TEST(shift_click_hides_and_shows_the_weights_of_a_node) {
    Session session = prepare();
    ScreenWindow *window = start(&session, WORDS("biotope-inspect", "scout.xml"));
    const uint64_t shown = label_print(window);
    screen_click_with(window, "node Eye.green", "shift");
    assert_true(label_print(window) != shown);
    screen_click_with(window, "node Eye.green", "shift");
    assert_true(label_print(window) == shown);
    finish(&session);
}

static void look_at(ScreenWindow *window, const char *what, const char *theme, const char *scale) {
    char *name = string_printf("%s-%s-%s", what, theme, scale);
    screen_shoot(window, name);
    screen_assert_legible(window);
    free(name);
}

TEST(no_text_overlaps_or_is_clipped_in_any_theme_or_scale) {
    Session session = prepare();
    scratch_write(&session.scratch, "guard.xml", GUARD);
    for (int i = 0; i < 4; i++) {
        const char *theme = i % 2 == 0 ? "light" : "dark";
        const char *scale = i < 2 ? "1" : "2";
        ScreenWindow *window = start(&session, WORDS("biotope-inspect", "guard.xml", "--net", "sta",
                                                     "--input", "dead=true", "--theme", theme,
                                                     "--scale", scale, "--size", "1280x800"));
        look_at(window, "blocks", theme, scale);
        screen_click(window, "tab/Stages");
        look_at(window, "stages", theme, scale);
        enter(window, "open scout.xml");
        screen_wait_value(window, "creature", "Scout");
        look_at(window, "cambrium", theme, scale);
    }
    finish(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commands_try_and_edit_stages),
        cmocka_unit_test(commands_rewire_arrange_and_save),
        cmocka_unit_test(the_mouse_rewires_and_a_dragged_node_stays),
        cmocka_unit_test(help_shows_from_its_start_and_is_put_away),
        cmocka_unit_test(shift_click_hides_and_shows_the_weights_of_a_node),
        cmocka_unit_test(no_text_overlaps_or_is_clipped_in_any_theme_or_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
