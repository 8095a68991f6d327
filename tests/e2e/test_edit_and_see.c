// Files are saved under open windows, as editors save them.
#include "tests/inspector/session.h"

#include <stdio.h>
#include <unistd.h>

#define WEIGHT "link Eye.green->Tail"
#define BROKEN                                                                                     \
    "<creature world='cambrium' name='Scout'>\n  <eye id='Eye' at='0'/>\n  <mouth id='Mouth'/>\n"  \
    "  <tail id='Tail' at='180deg' formula='Eey.green*8'/>\n</creature>\n"
#define ANIMAL(name, parts, weight)                                                                \
    "<creature world='cambrium' name='" name "'>" parts "<eye id='Eye' at='0'/>"                   \
    "<mouth id='Mouth' at='0'/><tail id='Tail' at='180deg' formula='Eye.green*" weight "'/>"       \
    "</creature>\n"

static void the_inspector_follows_each_save_and_keeps_its_view(void **state) {
    (void)state;
    Session session = prepare();
    Scratch *scratch = &session.scratch;
    const char *path = scratch_path(scratch, "scout.xml");
    REQUIRE(symlink(path, scratch_path(scratch, "link.xml")) == 0);
    ScreenWindow *window =
        start(&session, WORDS("biotope-inspect", "link.xml", "--input", "Eye.green=2"));
    screen_command(window, "move Tail 30 40");
    screen_command(window, "zoom 0.9");
    screen_command(window, "select Eye.green Tail");
    const Rect tail = screen_rect(window, "node Tail");

    scratch_write(scratch, "scout.xml", SCOUT_WITH("1", "3"));
    screen_wait_value(window, WEIGHT, "3");
    screen_command(window, "panel compare");
    screen_wait_value(window, "compare/with", "the version before the reload");
    screen_shoot(window, "reloaded");
    screen_command(window, "panel selection");
    REQUIRE(rename(scratch_write(scratch, "new", SCOUT_WITH("1", "4")), path) == 0);
    screen_wait_value(window, WEIGHT, "4");

    scratch_write(scratch, "scout.xml", BROKEN);
    screen_wait_text(window, "cannot be read");
    assert_contains(screen_value(window, "file/messages"), "link.xml:4:40: error:");
    screen_wait_text(window, "formula='Eey.green*8'");
    screen_wait_text(window, "did you mean \"Eye\"?");
    assert_string_equal(screen_value(window, WEIGHT), "4");
    screen_shoot(window, "broken");
    screen_click(window, "theme");
    screen_shoot(window, "broken-dark");

    REQUIRE(unlink(path) == 0);
    scratch_write(scratch, "scout.xml", SCOUT_WITH("1", "5"));
    screen_wait_value(window, WEIGHT, "5");
    assert_contains(screen_value(window, "file/messages"), "link.xml:7:");
    assert_contains(screen_value(window, "file"), "warning");
    screen_shoot(window, "warning");
    screen_click(window, "file/close");
    assert_false(screen_has(window, "file"));
    assert_same_real(screen_rect(window, "node Tail").x, tail.x);
    assert_same_real(screen_rect(window, "node Tail").y, tail.y);

    // A new part gives all nodes and links other indices.
    scratch_write(scratch, "scout.xml", ANIMAL("Scout", "<eye id='First' at='90deg'/>", "6"));
    screen_wait_value(window, "weight", "6");
    assert_string_equal(screen_value(window, "node Eye.green"), "2");
    assert_string_equal(screen_value(window, "edits"), "none");
    screen_keys(window, "ctrl+z");
    screen_wait_value(window, WEIGHT, "5");
    finish(&session);
}

static void a_save_of_our_own_is_no_reload_and_edits_are_never_lost(void **state) {
    (void)state;
    Session session = prepare();
    Scratch *scratch = &session.scratch;
    ScreenWindow *window = start(&session, WORDS("biotope-inspect", "scout.xml"));
    screen_command(window, "w Eye.green Tail 7");
    screen_keys(window, "ctrl+s");
    screen_wait_value(window, "edits", "none");
    screen_command(window, "w Eye.green Tail 9");

    scratch_write(scratch, "scout.xml", SCOUT_WITH("2", "7"));
    screen_wait_text(window, "you have unsaved edits");
    assert_string_equal(screen_value(window, "reloads"), "0");
    assert_string_equal(screen_value(window, WEIGHT), "9");
    screen_shoot(window, "held-back");
    screen_click(window, "file/action");
    screen_click(window, "answer/Merge and save");
    screen_wait_gone(window, "file");
    assert_string_equal(scratch_read(scratch, "scout.xml"), SCOUT_WITH("2", "9"));

    screen_command(window, "w Eye.green Tail 1");
    scratch_write(scratch, "scout.xml", SCOUT_WITH("2", "6"));
    screen_wait_text(window, "you have unsaved edits");
    screen_command(window, "reload");
    screen_wait_value(window, WEIGHT, "6");
    screen_keys(window, "ctrl+z ctrl+s");
    screen_wait_value(window, "edits", "none");
    assert_string_equal(scratch_read(scratch, "scout.xml"), SCOUT_WITH("2", "1"));
    finish(&session);
}

static void members_of_populations_and_other_formats_are_followed(void **state) {
    (void)state;
    Session session = prepare();
    Scratch *scratch = &session.scratch;
    scratch_write(scratch, "all.xml",
                  "<population>" ANIMAL("A", "", "1") ANIMAL("B", "", "2") "</population>");
    ScreenWindow *window = start(&session, WORDS("biotope-inspect", "all.xml", "--index", "1"));
    scratch_write(scratch, "all.xml",
                  "<population>" ANIMAL("New", "", "7") ANIMAL("A", "", "1")
                      ANIMAL("B", "", "3") "</population>");
    screen_wait_value(window, WEIGHT, "3");
    scratch_write(scratch, "all.xml", "<population>" ANIMAL("A", "", "1") "</population>");
    screen_wait_text(window, "no longer holds this creature");

    scratch_write(scratch, "one.gen", "org:\nname:Old\ngenotype:XX[N]\n");
    screen_command(window, "open one.gen");
    screen_wait_value(window, "creature", "Old");
    scratch_write(scratch, "one.gen", "org:\nname:Old\ngenotype:XX[N\n");
    screen_wait_text(window, "cannot be read");
    assert_contains(screen_value(window, "file/messages"), "one.gen:3:");
    scratch_write(scratch, "one.gen", "org:\nname:New\ngenotype:XXX[N][N]\n");
    screen_wait_value(window, "creature", "New");

    screen_command(window, "open scout.xml");
    screen_command(window, "save scout.cam");
    screen_wait_text(window, "scout.cam");
    Program program =
        program_run((Launch){.folder = scratch->folder,
                             .words = WORDS("biotope-inspect", "scout.cam", "--weight",
                                            "Eye.green->Tail=4", "--save", "scout.cam")});
    assert_status(&program, 0);
    program_free(&program);
    screen_wait_value(window, WEIGHT, "4");
    finish(&session);
}

static void one_key_tries_the_unsaved_creature_in_one_viewer(void **state) {
    (void)state;
    Session session = prepare();
    ScreenWindow *window = start(&session, WORDS("biotope-inspect", "scout.xml"));
    screen_keys(window, "colon"); // an open field must not swallow the key
    screen_keys(window, "F5");
    ScreenWindow *viewer = screen_attach(session.screen, "biotope-view");
    screen_wait_value(viewer, "window", "Trying Scout - Biotope");
    screen_wait_text(viewer, "Scout");
    screen_rect(viewer, "ring");
    screen_shoot(viewer, "try");

    scratch_write(&session.scratch, "scout.xml", ANIMAL("Second", "", "2"));
    screen_wait_value(window, "creature", "Second");
    screen_command(window, "w Eye.green Tail 7.25");
    screen_click(window, "try");
    screen_wait_value(viewer, "window", "Trying Second - Biotope");
    screen_command(viewer, "save-experiment tried.xml");
    screen_wait_text(viewer, "Saved an experiment");
    assert_contains(scratch_read(&session.scratch, "tried.xml"), "Eye.green*7.25");
    screen_quit(viewer);
    finish(&session);
}

static void the_viewer_offers_to_restart(void **state) {
    (void)state;
    Session session = prepare();
    Scratch *scratch = &session.scratch;
    scratch_write(scratch, "pond.xml",
                  "<experiment world='cambrium'><set name='founders' value='0'/>"
                  "<add creature='scout.xml'/></experiment>");
    ScreenWindow *window = start(&session, WORDS("biotope-view", "pond.xml", "--paused", "--seed",
                                                 "41", "--set", "plants=17"));
    screen_command(window, "step 5");
    screen_wait_value(window, "shown-tick", "5");
    assert_false(screen_has(window, "changed"));
    scratch_write(scratch, "scout.xml", BROKEN);
    screen_wait_text(window, "did you mean \"Eye\"?");
    assert_false(screen_has(window, "changed/action"));
    screen_shoot(window, "viewer-broken");
    scratch_write(scratch, "scout.xml", "<!-- as it was -->" SCOUT);
    screen_wait_gone(window, "changed");

    scratch_write(scratch, "scout.xml", SCOUT_WITH("1", "3.5"));
    screen_wait_text(window, "Restart (F5)");
    screen_command(window, "theme dark");
    screen_shoot(window, "viewer-offer-dark");
    screen_keys(window, "F5");
    screen_click(window, "answer/Cancel");
    assert_string_equal(screen_value(window, "shown-tick"), "5");
    screen_click(window, "changed/action");
    screen_click(window, "answer/Discard");
    screen_wait_gone(window, "changed");
    screen_command(window, "save-experiment again.xml");
    screen_wait_text(window, "Saved an experiment");
    const char *again = scratch_read(scratch, "again.xml");
    assert_contains(again, "Eye.green*3.5");
    assert_contains(again, "seed=\"41\"");
    assert_contains(again, "\"plants\" value=\"17\"");

    // A file that is named before it exists is watched too.
    scratch_write(scratch, "pond.xml",
                  "<experiment world='cambrium'><add creature='later.xml'/></experiment>");
    screen_wait_text(window, "later.xml");
    scratch_write(scratch, "later.xml", SCOUT);
    screen_wait_text(window, "Restart (F5)");
    finish(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_inspector_follows_each_save_and_keeps_its_view),
        cmocka_unit_test(a_save_of_our_own_is_no_reload_and_edits_are_never_lost),
        cmocka_unit_test(members_of_populations_and_other_formats_are_followed),
        cmocka_unit_test(one_key_tries_the_unsaved_creature_in_one_viewer),
        cmocka_unit_test(the_viewer_offers_to_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
