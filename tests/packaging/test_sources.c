// The files for packaging that repeat something of the code, or are made from it.
#include "core/base/version.h"
#include "formats/disk/files.h"
#include "formats/terminal/options.h"
#include "tests/support/figures.h"
#include "tests/support/scratch.h"
#include "ui/emblem.h"

static Text bytes_of(const char *path) {
    Text bytes = {0};
    Diagnostics diagnostics = {0};
    file_read(path, &bytes, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    return bytes;
}

TEST(the_citation_names_this_version) {
    Text citation = bytes_of("CITATION.cff");
    assert_contains(text_string(&citation), "\nversion: " BIOTOPE_VERSION "\n");
    text_free(&citation);
}

TEST(the_desktop_has_the_icon_of_the_windows) {
    Text file = bytes_of("packaging/desktop/biotope.svg");
    Text drawn = {0};
    emblem_append_svg(&drawn);
    assert_string_equal(text_string(&file), text_string(&drawn));
    text_free(&file);
    text_free(&drawn);
}

TEST(a_man_page_holds_all_of_the_help) {
    static const Option OPTIONS[] = {
        {.name = "output", .letter = 'o', .type = OPTION_TEXT, .value = "FILE", .help = ".a or .b"},
        {.name = "a-rather-long-name", .type = OPTION_TEXT, .value = "'A->B'", .help = "x \\ y"},
    };
    static const Command COMMAND = {.name = "biotope try",
                                    .usage = "RUN\n--other",
                                    .summary = "Try it",
                                    .details = "One.\n\nTwo.",
                                    .examples = "biotope try a\nbiotope try b",
                                    COMMAND_OPTIONS(OPTIONS)};
    Text help = {0};
    command_help(&COMMAND, &help);
    Scratch scratch = scratch_new();
    char *page = tool_output(
        (const char *[]){"awk", "-v", "page=biotope-try", "-f", "packaging/man-page.awk",
                         scratch_write(&scratch, "help", text_string(&help)), NULL});
    assert_contains(page, ".SH NAME\nbiotope\\-try \\- try it\n");
    assert_contains(page, ".SY \"biotope try\"\nRUN\n.YS\n.SY \"biotope try\"\n\\-\\-other\n.YS\n");
    assert_contains(page, "Try it.\n.PP\nOne.\n.PP\nTwo.\n.SH OPTIONS\n"
                          ".TP\n\\fB\\-o, \\-\\-output\\fR \\fIFILE\\fR\n\\&.a or .b\n"
                          ".TP\n\\fB\\-\\-a\\-rather\\-long\\-name\\fR \\fI\\(aqA\\->B\\(aq\\fR\n"
                          "x \\e y\n.TP\n\\fB\\-h, \\-\\-help\\fR\nshow this help\n");
    assert_contains(page, ".EX\nbiotope try a\nbiotope try b\n.EE\n");
    free(page);
    scratch_free(&scratch);
    text_free(&help);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_citation_names_this_version),
        cmocka_unit_test(the_desktop_has_the_icon_of_the_windows),
        cmocka_unit_test(a_man_page_holds_all_of_the_help),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
