#include "tests/support/program.h"
#include "tests/support/scratch.h"

#define ZOO(weight)                                                                                \
    "org:\r\ngenotype:/*4*/X\r\n\r\n"                                                              \
    "org:\r\nname:Wag\r\ngenotype:~\r\nXX[*][|, -1 : " weight "]~\r\ninfo:~\r\none\r\ntwo~\r\n"

static void expect_output(const Scratch *scratch, const char *const *words, const char *part) {
    Program done = program_run((Launch){.folder = scratch->folder, .words = words});
    assert_status(&done, 0);
    assert_contains(text_string(&done.out), part);
    program_free(&done);
}

TEST(describe_counts_the_body_and_the_brain) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "zoo.gen", ZOO("2"));
    expect_output(&scratch, WORDS("biotope", "describe", "zoo.gen", "--index", "1"),
                  "  note info    one\n               two\n\nCounts:\n  parts        3\n"
                  "  joints       2\n  neurons      2\n  connections  1\n");
    expect_output(&scratch, WORDS("biotope", "describe", "zoo.gen", "--index", "1", "--json"),
                  "0\n    ]\n  ],\n  \"joints\": 2,\n  \"neurons\": 2,\n  \"connections\": 1,");
    scratch_free(&scratch);
}

TEST(describe_lists_a_population_by_the_indices_that_choose_from_it) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "zoo.gen", ZOO("2") "\r\norg:\r\ngenotype:X\r\n");
    expect_output(&scratch, WORDS("biotope", "describe", "zoo.gen"),
                  "--index:\n  1  Wag\n  2  (no name)\n");
    scratch_free(&scratch);
}

TEST(a_weight_set_in_the_inspector_is_all_that_changes) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "zoo.gen", ZOO("2"));
    expect_output(&scratch,
                  WORDS("biotope-inspect", "zoo.gen", "--index", "1", "--weight", "n0->n1=-0.25",
                        "--save", "zoo.gen"),
                  "");
    assert_string_equal(scratch_read(&scratch, "zoo.gen"), ZOO("-0.25"));
    scratch_free(&scratch);
}

TEST(a_sim_runs_with_added_genotypes_and_its_pool_is_saved) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "zoo.gen", ZOO("2"));
    scratch_write(&scratch, "short.sim", "sim_params:\nEnergy0:50\n\nPopulation:\nenableperf:1\n");
    expect_output(&scratch,
                  WORDS("biotope", "run", "short.sim", "--add", "zoo.gen", "--ticks", "300", "-o",
                        "run.biotope"),
                  "");
    expect_output(&scratch, WORDS("biotope", "extract", "run.biotope", "--all", "-o", "pool.gen"),
                  "");
    assert_contains(scratch_read(&scratch, "pool.gen"), "name:Wag\ngenotype:XX[*][|, -1 : 2]\n");
    expect_output(&scratch, WORDS("biotope", "check", "pool.gen"), "ok, a population");
    scratch_free(&scratch);
}

TEST(convert_does_not_write_over_records_that_it_left_out) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "zoo.gen", ZOO("2"));
    Program done =
        RUN_IN(scratch.folder, "biotope", "convert", "zoo.gen", "-o", "zoo.gen", "--force");
    assert_status(&done, 1);
    assert_string_equal(scratch_read(&scratch, "zoo.gen"), ZOO("2"));
    program_free(&done);
    expect_output(&scratch, WORDS("biotope", "convert", "zoo.gen", "-o", "zoo.xml"), "");
    assert_contains(scratch_read(&scratch, "zoo.xml"), "<note key=\"info\">one\ntwo</note>");
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(describe_counts_the_body_and_the_brain),
        cmocka_unit_test(describe_lists_a_population_by_the_indices_that_choose_from_it),
        cmocka_unit_test(a_weight_set_in_the_inspector_is_all_that_changes),
        cmocka_unit_test(a_sim_runs_with_added_genotypes_and_its_pool_is_saved),
        cmocka_unit_test(convert_does_not_write_over_records_that_it_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
