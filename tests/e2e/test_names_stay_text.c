// Each format is read back by a program that is not ours, where the quick tests have one.
// long_paper.c does the same for EPS, LaTeX and GraphML.
#include "tests/e2e/awkward_names.h"
#include "tests/support/figures.h"

static const char *exported(Scratch *scratch, const char *name, const char *form) {
    succeed_in(scratch,
               WORDS("biotope-inspect", AWKWARD_CREATURE, "--show", form, "--export", name));
    return scratch_path(scratch, name);
}

static void assert_pdf_has_names(const char *path) {
    char *text = tool_output(WORDS("pdftotext", "-raw", path, "-"));
    assert_has_awkward_names(text);
    free(text);
}

static void assert_xml_has_names(const char *path) {
    char *text = tool_output(WORDS("xmllint", "--nonet", "--xpath", "string(/)", path));
    assert_has_awkward_names(text);
    free(text);
}

TEST(in_pdf_as_a_graph_and_as_a_matrix) {
    Scratch scratch = awkward_folder();
    assert_pdf_has_names(exported(&scratch, "graph.pdf", "graph"));
    assert_pdf_has_names(exported(&scratch, "matrix.pdf", "matrix"));
    scratch_free(&scratch);
}

TEST(in_svg_and_graphml) {
    Scratch scratch = awkward_folder();
    assert_xml_has_names(exported(&scratch, "odd.svg", "graph"));
    assert_xml_has_names(exported(&scratch, "odd.graphml", "graph"));
    scratch_free(&scratch);
}

TEST(in_what_dot_draws) {
    Scratch scratch = awkward_folder();
    const char *drawn = scratch_path(&scratch, "drawn.svg");
    free(tool_output(
        WORDS("dot", "-Kdot", "-Tsvg", "-o", drawn, exported(&scratch, "odd.dot", "graph"))));
    assert_xml_has_names(drawn);
    scratch_free(&scratch);
}

TEST(in_csv_with_no_formula) {
    Scratch scratch = awkward_folder();
    succeed_in(&scratch,
               WORDS("biotope-inspect", AWKWARD_CREATURE, "--table", "--export", "t.csv"));
    const char *csv = scratch_read(&scratch, "t.csv");
    assert_contains(csv, "'=1+1,\"a\"\"b'c\\N\\\",\"<b>&amp;\",5%_$x${}^,éłąαжß,\"'-a|b,c\","
                         "'@[x]*,'+(e)#~,winners,margin\n");
    assert_contains(csv, "\n1,0,1,0,1,0,4,-2,'@[x]*,4\n");
    scratch_free(&scratch);
}

TEST(in_markdown) {
    Scratch scratch = awkward_folder();
    succeed_in(&scratch, WORDS("biotope-inspect", AWKWARD_CREATURE, "--table", "--export", "t.md"));
    assert_contains(scratch_read(&scratch, "t.md"),
                    "| =1+1 | a\"b'c\\\\N\\\\ | \\<b\\>\\&amp; | 5%\\_\\$x\\${}\\^ | éłąαжß | "
                    "-a\\|b,c | \\@\\[x\\]\\* | +(e)#\\~ |");
    scratch_free(&scratch);
}

TEST(a_table_takes_the_names_of_networks_and_those_for_one_network) {
    Scratch scratch = awkward_folder();
    scratch_write(&scratch, "names.txt", "sta = =On_contact\nsta:hungry = starving\n");
    succeed_in(&scratch, WORDS("biotope-inspect", "odd.xml", "--names", "names.txt", "--table",
                               "--export", "t.csv"));
    const char *csv = scratch_read(&scratch, "t.csv");
    assert_contains(csv, "network,different,bigger,related,dead,hungry,starving,");
    assert_contains(csv, "\n'=On_contact,0,0,0,0,,1,");
    assert_contains(csv, "\nstb,0,0,0,0,1,,");
    succeed_in(&scratch, WORDS("biotope-inspect", "odd.xml", "--names", "names.txt", "--table",
                               "--export", "t.md"));
    assert_contains(scratch_read(&scratch, "t.md"), "\n**=On\\_contact**\n");
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_pdf_as_a_graph_and_as_a_matrix),
        cmocka_unit_test(in_svg_and_graphml),
        cmocka_unit_test(in_what_dot_draws),
        cmocka_unit_test(in_csv_with_no_formula),
        cmocka_unit_test(in_markdown),
        cmocka_unit_test(a_table_takes_the_names_of_networks_and_those_for_one_network),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
