// What `biotope check` prints, for people and for editors.
#include "tests/support/program.h"
#include "tests/support/scratch.h"

static const char SCOUT[] =
    "<creature world=\"cambrium\" name=\"Scout\">\n"
    "  <eye id=\"LeftEye\" at=\"-30deg\"/>\n"
    "  <eye id=\"RightEye\" at=\"30deg\"/>\n"
    "  <mouth id=\"Mouth\"/>\n"
    "\n"
    "    <tail id=\"Tail\" at=\"180deg\" angle=\"0\" formula=\"LfetEye.green*8\"/>\n"
    "</creature>\n";

static void expect_output(const char *text, const char *option, int status, const char *out,
                          const char *err) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "scout.xml", text);
    Program program = RUN_IN(scratch.folder, "biotope", "check", "scout.xml", option);
    assert_status(&program, status);
    assert_string_equal(text_string(&program.out), out);
    assert_string_equal(text_string(&program.err), err);
    program_free(&program);
    scratch_free(&scratch);
}

TEST(a_mistake_has_its_line_a_caret_and_a_suggestion) {
    expect_output(SCOUT, NULL, 1, "",
                  "scout.xml:6:52: error: no part is named \"LfetEye\"\n"
                  "    <tail id=\"Tail\" at=\"180deg\" angle=\"0\" formula=\"LfetEye.green*8\"/>\n"
                  "                                                   ^~~~~~~\n"
                  "did you mean \"LeftEye\"?\n");
}

TEST(tabs_and_accents_count_as_one_column) {
    expect_output(
        "<creature world='cambrium'>\n\t<tail\tid='Qu\u00E9ue' formula='\u0152il'/></creature>",
        NULL, 1, "",
        "scout.xml:2:28: error: no part is named \"\u0152il\"\n"
        "    <tail id='Qu\u00E9ue' formula='\u0152il'/></creature>\n"
        "                              ^~~\n");
}

TEST(json_has_the_same_for_editors) {
    expect_output(SCOUT, "--json", 1,
                  "{\n"
                  "  \"messages\": [\n"
                  "    {\n"
                  "      \"file\": \"scout.xml\",\n"
                  "      \"line\": 6,\n"
                  "      \"column\": 52,\n"
                  "      \"end\": 59,\n"
                  "      \"severity\": \"error\",\n"
                  "      \"message\": \"no part is named \\\"LfetEye\\\"\",\n"
                  "      \"hint\": \"did you mean \\\"LeftEye\\\"?\"\n"
                  "    }\n"
                  "  ],\n"
                  "  \"ok\": false\n"
                  "}\n",
                  "");
    Program missing = RUN_IN(NULL, "biotope", "check", "--json", "no-such-file.xml");
    assert_status(&missing, 1);
    assert_contains(missing.out.bytes, "\"line\": null");
    program_free(&missing);
}

TEST(a_warning_fails_only_a_strict_check) {
    static const char TEXT[] = "<creature world='boids' top-force='0'/>";
    static const char WARNING[] = "scout.xml:1:36: warning: with a top-force of 0 it cannot steer\n"
                                  "    <creature world='boids' top-force='0'/>\n"
                                  "                                       ^\n";
    expect_output(TEXT, NULL, 0, "scout.xml: ok, a boids creature, \"scout\"\n", WARNING);
    expect_output(TEXT, "--strict", 1, "", WARNING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_has_its_line_a_caret_and_a_suggestion),
        cmocka_unit_test(tabs_and_accents_count_as_one_column),
        cmocka_unit_test(json_has_the_same_for_editors),
        cmocka_unit_test(a_warning_fails_only_a_strict_check),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
