// Comparing two creatures, on the command line and in the inspector.
#include "tests/inspector/guard.h"
#include "tests/inspector/session.h"

#define EDITED_SCOUT                                                                               \
    "<creature world='cambrium' name='Edited'><brain id='Brain' constant='2'/>"                    \
    "<eye id='Eye' at='-30deg'/><mouth id='Mouth' at='0'/>"                                        \
    "<tail id='Tail' at='180deg' formula='Eye.green*3 + Brain*5 + Memory*4'/>"                     \
    "<brain id='Memory' formula='Memory*0.5'/></creature>"

TEST(diff_takes_any_format_and_an_index_on_each_side) {
    Scratch scratch = scratch_new();
    const char *in = scratch.folder;
    scratch_write(&scratch, "scout.xml", SCOUT);
    scratch_write(&scratch, "edited.xml", EDITED_SCOUT);
    scratch_write(&scratch, "guard.xml", GUARD);
    scratch_write(&scratch, "two.gen", "org:\nname:a\ngenotype:XX\n\norg:\nname:b\ngenotype:XXX\n");
    scratch_write(&scratch, "f0.xml",
                  "<creature world='sticks'><genotype encoding='f0'>p:\np:1\np:2\nj:0,1\nj:1,2"
                  "</genotype></creature>");
    program_expect(RUN_IN(in, "biotope", "convert", "scout.xml", "-o", "scout.cam"), 0, "");
    program_expect(RUN_IN(in, "biotope", "diff", "scout.xml", "scout.cam"), 0, "Nothing differs");
    program_expect(RUN_IN(in, "biotope", "diff", "scout.cam", "edited.xml"), 0, "weight 8 -> 3");
    program_expect(RUN_IN(in, "biotope", "diff", "scout.xml", "edited.xml", "--json"), 0,
                   "\"behaviour_differs\": true");
    program_expect(
        RUN_IN(in, "biotope", "diff", "two.gen", "two.gen", "--index-a", "1", "--index-b", "0"), 0,
        "part 3: removed");
    // The two encodings have different default colours.
    program_expect(RUN_IN(in, "biotope", "diff", "f0.xml", "two.gen", "--index-b", "0"), 0,
                   "stick 1-2: color #ffffff -> #808080\n\nNeither has a network");
    program_expect(RUN_IN(in, "biotope", "diff", "f0.xml", "two.gen"), 1, "--index-b, from 0 to 1");
    program_expect(RUN_IN(in, "biotope", "diff", "scout.xml", "guard.xml"), 1,
                   "scout.xml is of cambrium, and guard.xml of blocks");
    program_expect(RUN_IN(in, "biotope", "diff", "scout.xml", "none.xml"), 1, "none.xml");
    program_expect(RUN_IN(in, "biotope", "diff", "scout.xml"), 2, "a creature file");
    program_expect(RUN_IN(in, "biotope-inspect", "scout.xml", "--compare", "guard.xml"), 1,
                   "different worlds");
    program_expect(RUN_IN(in, "biotope-inspect", "scout.xml", "--compare", "edited.xml", "--eval"),
                   2, "does not go with");
    scratch_free(&scratch);
}

static void shoot_both(ScreenWindow *window, const char *light, const char *dark) {
    screen_shoot(window, light);
    screen_click(window, "theme");
    screen_shoot(window, dark);
}

TEST(the_inspector_marks_links_and_takes_a_file_from_the_chooser) {
    Session session = prepare();
    scratch_write(&session.scratch, "edited.xml", EDITED_SCOUT);
    scratch_write(&session.scratch, "guard.xml", GUARD);
    ScreenWindow *window =
        start(&session, WORDS("biotope-inspect", "edited.xml", "--compare", "scout.xml"));
    screen_wait_value(window, "compare/with", "scout.xml");
    screen_wait_text(window, "8 \u2192 3");
    screen_wait_text(window, "new: 4");
    screen_wait_text(window, "removed: -2");
    screen_click(window, "situation/brain/0");
    screen_wait_value(window, "node Eye.green", "10");
    shoot_both(window, "compare-light", "compare-dark");
    screen_assert_legible(window);
    screen_click(window, "compare/off");
    screen_wait_gone(window, "compare/with");
    screen_click(window, "compare/file");
    screen_fill(window, "file-name", "guard.xml");
    assert_contains(screen_value(window, "chooser/problem"), "different worlds");
    screen_fill(window, "file-name", "edited.xml");
    assert_contains(screen_value(window, "compare/same/text"), "Nothing differs");
    finish(&session);
}

TEST(edits_are_compared_with_the_file_until_they_are_saved) {
    Session session = prepare();
    scratch_write(&session.scratch, "guard.xml", GUARD);
    ScreenWindow *window = start(&session, WORDS("biotope-inspect", "guard.xml", "--net", "sta"));
    screen_fill(window, "command", "compare saved");
    screen_fill(window, "command", "w different fight 12");
    screen_fill(window, "command", "w hungry move 2");
    screen_fill(window, "command", "unlink ~different none");
    screen_wait_text(window, "was 4");
    screen_fill(window, "command", "net soa");
    screen_click(window, "situation/sta/0");
    screen_wait_text(window, "removed: 1");
    shoot_both(window, "compare-block-light", "compare-block-dark");
    screen_fill(window, "command", "save");
    assert_contains(screen_value(window, "compare/same/text"), "Nothing differs");
    screen_fill(window, "command", "w dead eat 13");
    screen_wait_value(window, "situation/sta/0/text",
                      "when touching a smaller dead stranger: fight -> eat (4 of 32 situations)");
    screen_fill(window, "command", "reset");
    screen_click(window, "situation/sta/0");
    screen_wait_value(window, "verdict", "eat wins by 1");
    finish(&session);
}

TEST(a_reload_is_marked) {
    Session session = prepare();
    ScreenWindow *window = start(&session, WORDS("biotope-inspect", "scout.xml"));
    scratch_write(&session.scratch, "scout.xml", SCOUT_WITH("1", "2.5"));
    screen_wait_text(window, "8 \u2192 2.5");
    finish(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(diff_takes_any_format_and_an_index_on_each_side),
        cmocka_unit_test(the_inspector_marks_links_and_takes_a_file_from_the_chooser),
        cmocka_unit_test(edits_are_compared_with_the_file_until_they_are_saved),
        cmocka_unit_test(a_reload_is_marked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
