#include "inspector/printing/table_export.h"
#include "tests/inspector/scout.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

typedef struct Desk {
    Scratch scratch;
    Document *document;
    Diagnostics diagnostics;
} Desk;

static Desk open_creature(const char *xml) {
    Desk desk = {.scratch = scratch_new()};
    Subject subject;
    REQUIRE(subject_from_file(scratch_write(&desk.scratch, "creature.xml", xml), NOT_FOUND,
                              &subject, &desk.diagnostics));
    desk.document = document_new(subject);
    diagnostics_free(&desk.diagnostics);
    return desk;
}

static void close_desk(Desk *desk) {
    assert_no_diagnostics(&desk->diagnostics);
    document_free(desk->document);
    scratch_free(&desk->scratch);
}

// With each run of blanks as one.
static const char *table_of(Desk *desk, TableRequest request) {
    REQUIRE(table_export(desk->document, &request, scratch_path(&desk->scratch, "table"),
                         WRITE_REPLACE, &desk->diagnostics));
    Text text = {0};
    for (const char *at = scratch_read(&desk->scratch, "table"); *at != '\0'; at++) {
        if (at[0] != ' ' || at[1] != ' ') {
            text_append_char(&text, *at);
        }
    }
    LIST_PUSH(&desk->scratch.strings, text.bytes);
    return text.bytes;
}

static const char DP3[] = "<creature world='blocks' name='Ann' procedure='dp3'>"
                          "<network name='stb' threshold='4'>"
                          "<link from='hungry' to='block' weight='5'/></network>"
                          "<network name='sta'><link from='hungry' to='eat' weight='7'/>"
                          "<link from='hungry' to='fight' weight='-4'/></network></creature>";
enum { STB, STA };

TEST(each_format_has_the_scores_the_action_and_the_margin) {
    Desk desk = open_creature(DP3);
    assert_contains(table_of(&desk, (TableRequest){.network = STA, .format = TABLE_CSV}),
                    "0,0,0,0,0,0,0,0,move|fight|eat,0\n0,0,0,0,1,0,-4,7,eat,7\n");
    assert_contains(table_of(&desk, (TableRequest){.network = STA, .format = TABLE_MARKDOWN}),
                    "| 0 | 0 | 0 | 0 | 0 | **0** | **0** | **0** | move/fight/eat | 0 |\n"
                    "| 0 | 0 | 0 | 0 | 1 | 0 | -4 | **7** | eat | 7 |\n");
    const char *latex = table_of(
        &desk, (TableRequest){.network = STA, .format = TABLE_LATEX, .command = "make it"});
    assert_contains(latex, "0 & 0 & 0 & 0 & 1 & 0 & $-$4 & \\textbf{7} & eat & 7 \\\\\n");
    assert_contains(latex, ": make it\n");
    close_desk(&desk);
}

TEST(a_threshold_shows_in_the_rows_and_in_the_caption) {
    Desk desk = open_creature(DP3);
    const TableRequest request = {.network = STB, .format = TABLE_MARKDOWN};
    assert_contains(table_of(&desk, request), "| 0 | 0 | – | 4 |\n"
                                              "| 0 | 0 | 0 | 0 | 1 | **5** | block | 1 |\n");
    Text caption = {0};
    table_describe(desk.document, &request, &caption);
    assert_contains(caption.bytes, "Behaviour of Ann, network stb");
    assert_contains(caption.bytes, "block needs a score above 4");
    text_free(&caption);
    close_desk(&desk);
}

TEST(several_networks_each_get_a_table_with_only_their_own_columns) {
    Desk desk = open_creature("<creature world='blocks' procedure='dp1'/>");
    const char *table =
        table_of(&desk, (TableRequest){.network = NOT_FOUND, .format = TABLE_MARKDOWN});
    assert_contains(table, "**\n\n| company | different | dead | Action |\n");
    assert_contains(table, "|\n\n**divide: ");
    assert_contains(table, "**\n\n| has-200 | has-500 | Action |\n");
    close_desk(&desk);
}

TEST(inputs_that_exclude_each_other_share_a_column) {
    Desk desk = open_creature("<creature world='critters' x-genes='+-++----' y-genes='++--++--'/>");
    const char *table = table_of(&desk, (TableRequest){.format = TABLE_MARKDOWN});
    assert_contains(table, "| Input | dx | dy |\n");
    assert_contains(table, "| phase2 | -1 | 1 |\n");
    close_desk(&desk);
}

TEST(a_refusal_says_why_and_leaves_files_alone) {
    Desk desk = open_creature(SCOUT);
    const TableRequest request = {.format = TABLE_LATEX};
    assert_false(table_export(desk.document, &request, scratch_path(&desk.scratch, "t.tex"),
                              WRITE_NEW, &desk.diagnostics));
    assert_diagnosed(&desk.diagnostics, "no true/false inputs");
    assert_int_equal(scratch_count(&desk.scratch), 1);
    close_desk(&desk);

    desk = open_creature(DP3);
    assert_false(table_export(desk.document, &request, scratch_write(&desk.scratch, "t.tex", "old"),
                              WRITE_NEW, &desk.diagnostics));
    assert_diagnosed(&desk.diagnostics, "--force");
    assert_string_equal(scratch_read(&desk.scratch, "t.tex"), "old");
    close_desk(&desk);
}

TEST(a_format_is_known_by_its_name_or_extension) {
    Diagnostics diagnostics = {0};
    TableFormat format = TABLE_CSV;
    assert_true(table_format_named("LaTeX", &format, &diagnostics) && format == TABLE_LATEX);
    assert_true(table_format_named("md", &format, &diagnostics) && format == TABLE_MARKDOWN);
    assert_true(table_format_of_path("a.md/B.CSV", &format, NULL) && format == TABLE_CSV);
    assert_false(table_format_named("html", &format, &diagnostics));
    assert_diagnosed(&diagnostics, "csv, markdown or latex");
    assert_false(table_format_of_path("a.xlsx", &format, &diagnostics));
    assert_diagnosed(&diagnostics, ".csv, .md or .tex");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_has_the_scores_the_action_and_the_margin),
        cmocka_unit_test(a_threshold_shows_in_the_rows_and_in_the_caption),
        cmocka_unit_test(several_networks_each_get_a_table_with_only_their_own_columns),
        cmocka_unit_test(inputs_that_exclude_each_other_share_a_column),
        cmocka_unit_test(a_refusal_says_why_and_leaves_files_alone),
        cmocka_unit_test(a_format_is_known_by_its_name_or_extension),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
