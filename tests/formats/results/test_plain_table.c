// Tables in Markdown and LaTeX. tests/e2e/long_paper.c gives the latter to pdflatex.
#include "formats/results/latex.h"
#include "formats/results/markdown.h"
#include "tests/support/check.h"

static PlainTable sample_table(const char *name, size_t rows) {
    PlainTable table = {0};
    plain_table_add_column(&table, name, COLUMN_OF_FLAGS, "Inputs");
    plain_table_add_column(&table, "eat", COLUMN_OF_NUMBERS, "Scores");
    plain_table_add_column(&table, "run", COLUMN_OF_NUMBERS, "Scores");
    plain_table_add_column(&table, "Action", COLUMN_OF_WORDS, NULL);
    for (size_t i = 0; i < rows; i++) {
        plain_table_add_cell(&table, "1", false);
        plain_table_add_cell(&table, "7", true);
        plain_table_add_cell(&table, "-4", false);
        plain_table_add_cell(&table, "eat", false);
    }
    return table;
}

// The caller frees it.
static char *latex_of(const char *name, size_t rows, double width, Diagnostics *diagnostics) {
    PlainTable table = sample_table(name, rows);
    Text text = {0};
    latex_tables(&table, 1, width, &text, diagnostics);
    plain_table_free(&table);
    return text_release(&text);
}

TEST(markdown_lines_up_by_letters_and_escapes_markup) {
    PlainTable table = sample_table("é|*\n<b>", 1);
    table.title = string_copy("a_b");
    Text text = {0};
    markdown_table(&table, &text);
    assert_string_equal(text.bytes, "**a\\_b**\n\n"
                                    "| é\\|\\* \\<b\\> |   eat | run | Action |\n"
                                    "| :---------: | ----: | --: | :----- |\n"
                                    "| 1           | **7** |  -4 | eat    |\n");
    text_free(&text);
    plain_table_free(&table);
}

TEST(latex_escapes_commands_ligatures_and_line_ends) {
    Text text = {0};
    latex_escape("[a]*\\x{$1%}_&#~^<--\"é\n", &text);
    assert_string_equal(text.bytes, "{[}a]{*}\\textbackslash{}x\\{\\$1\\%\\}\\_\\&\\#"
                                    "\\textasciitilde{}\\textasciicircum{}\\textless{}-{}-"
                                    "\\texttt{\\char34}é ");
    text_clear(&text);
    latex_comment("a\n\\bye\r", &text);
    assert_string_equal(text.bytes, "% a?\\bye?\n");
    text_free(&text);
}

TEST(latex_groups_its_headings_and_sets_a_true_minus) {
    Diagnostics diagnostics = {0};
    char *latex = latex_of("dead", 1, 0, &diagnostics);
    assert_contains(latex, "\\begin{tabular}{crrl}\n\\toprule\n"
                           "\\multicolumn{1}{c}{Inputs} & \\multicolumn{2}{c}{Scores} &  \\\\\n"
                           "\\cmidrule(lr){1-1}\\cmidrule(lr){2-3}\n"
                           "dead & eat & run & Action \\\\\n\\midrule\n"
                           "1 & \\textbf{7} & $-$4 & eat \\\\\n\\bottomrule\n");
    assert_no_diagnostics(&diagnostics);
    free(latex);
}

TEST(latex_turns_headings_when_narrow_and_splits_when_long) {
    Diagnostics diagnostics = {0};
    char *latex = latex_of("a rather long name", 65, 100, &diagnostics);
    assert_int_equal(occurrences(latex, "\\rotatebox{90}{a rather long name}"), 3);
    assert_int_equal(occurrences(latex, "\\textbf{7}"), 65);
    assert_no_diagnostics(&diagnostics);
    free(latex);
}

TEST(only_letters_that_pdflatex_lacks_bring_a_warning) {
    Diagnostics diagnostics = {0};
    char *latex = latex_of("éłąα", 1, 0, &diagnostics);
    assert_contains(latex, "\\detokenize{α}\\endcsname{\\ensuremath{\\alpha}}");
    assert_contains(latex, "\\fontencoding{T1}");
    assert_no_diagnostics(&diagnostics);
    free(latex);
    latex = latex_of("目é目ж", 1, 0, &diagnostics);
    assert_contains(latex, "\n目é目ж & eat");
    assert_int_equal(occurrences(latex, "[U+76EE]"), 1);
    assert_diagnosed(&diagnostics, "the letters 目ж as their codes");
    free(latex);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(markdown_lines_up_by_letters_and_escapes_markup),
        cmocka_unit_test(latex_escapes_commands_ligatures_and_line_ends),
        cmocka_unit_test(latex_groups_its_headings_and_sets_a_true_minus),
        cmocka_unit_test(latex_turns_headings_when_narrow_and_splits_when_long),
        cmocka_unit_test(only_letters_that_pdflatex_lacks_bring_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
