#include "formats/creature_file.h"
#include "formats/results/knockout_file.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

TEST(adam_needs_both_eyes_and_is_pruned_to_them) {
    Scratch scratch = scratch_new();
    Diagnostics diagnostics = {0};
    Text adam = {0};
    REQUIRE(file_read("samples/cambrium/adam.xml", &adam, &diagnostics));
    scratch_write(&scratch, "adam.xml", adam.bytes);
    const char *in = scratch.folder;
    program_expect(RUN_IN(in, "biotope", "knockout", "adam.xml", "-o", "a.csv"), 0, "These matter");
    Knockouts result;
    REQUIRE(knockouts_read(scratch_path(&scratch, "a.csv"), &result, &diagnostics));
    size_t eyes = 0;
    for (size_t i = 0; i < result.rows.count; i++) {
        const Knockout *row = &result.rows.items[i];
        eyes += (string_equal(row->name, "RightEye.green->LeftEngine") ||
                 string_equal(row->name, "LeftEye.green->RightEngine")) &&
                row->finding == FINDING_MATTERS && row->effect.high < 0;
    }
    assert_int_equal(eyes, 2);
    program_expect(RUN_IN(in, "biotope-inspect", "adam.xml", "--knockout", "a.csv", "--prune",
                          "--save", "core.xml", "--export", "core.dot"),
                   0, "");
    assert_contains(scratch_read(&scratch, "core.xml"), "formula=\"\"");
    assert_null(strstr(scratch_read(&scratch, "core.dot"), "\"MidEngine\""));
    program_expect(
        RUN_IN(in, "biotope-inspect", "core.xml", "--knockout", "a.csv", "--export", "b.dot"), 1,
        "another creature");
    program_expect(RUN_IN(in, "biotope", "knockout", "adam.xml", "-o", "a.csv"), 1, "--force");
    program_expect(RUN_IN(in, "biotope", "knockout", "adam.xml", "--in", "boids"), 1,
                   "a cambrium creature");
    knockouts_free(&result);
    text_free(&adam);
    scratch_free(&scratch);
}

TEST(the_faster_driver_prevails_in_any_place_and_on_any_threads) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "a.xml", "<creature world='traffic' name='Calm' aggression='0'/>");
    scratch_write(&scratch, "b.xml", "<creature world='traffic' name='Wild' aggression='1'/>");
    const char *in = scratch.folder;
    Program one = RUN_IN(in, "biotope", "compete", "a.xml", "b.xml", "a.xml", "--set", "founders=4",
                         "--replicates", "8", "--threads", "1");
    assert_contains(text_string(&one.out), "Wild prevails");
    program_expect(RUN_IN(in, "biotope", "compete", "a.xml", "b.xml", "a.xml", "--set",
                          "founders=4", "--replicates", "8", "--threads", "3"),
                   0, one.out.bytes);
    program_expect(
        RUN_IN(in, "biotope", "compete", "b.xml", "a.xml", "--set", "founders=4", "--json"), 0,
        "\"winner\": 0");
    // On an empty road every seed ends alike.
    program_expect(
        RUN_IN(in, "biotope", "compete", "a.xml", "b.xml", "--set", "founders=0", "--json"), 0,
        "\"winner\": null");
    program_expect(RUN_IN(in, "biotope", "compete", "a.xml", "b.xml", "--measure", "flow"), 1,
                   "the whole world");
    program_free(&one);
    scratch_free(&scratch);
}

TEST(the_three_commands_name_their_statistics_alike) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "a.xml", "<creature world='traffic' aggression='1'/>");
    scratch_write(&scratch, "e.xml",
                  "<experiment world='traffic' ticks='20'><set name='founders' value='7'/>"
                  "</experiment>");
    const char *in = scratch.folder;
    program_expect(RUN_IN(in, "biotope", "run", "e.xml", "-o", "r.biotope"), 0, "");
    Program results[] = {
        RUN_IN(in, "biotope", "knockout", "a.xml", "--in", "e.xml", "--replicates", "3", "--json"),
        RUN_IN(in, "biotope", "compete", "a.xml", "a.xml", "--in", "e.xml", "--replicates", "3",
               "--json"),
        RUN_IN(in, "biotope", "fork", "r.biotope", "--tick", "5", "--remove", "1", "-o",
               "b.biotope", "--replicates", "3", "--json")};
    static const char *const KEYS[] = {"\"replicates\": 3",
                                       "\"futures_differ\":",
                                       "\"difference\":",
                                       "\"seeds\": [",
                                       "\"confidence\": 0.95",
                                       "\"low\":",
                                       "\"high\":",
                                       "\"p\":",
                                       "\"p_holm\":",
                                       "\"pairs\": 3"};
    assert_contains(text_string(&results[0].out), "\"founders\": 7");
    for (size_t i = 0; i < COUNT_OF(results); i++) {
        assert_status(&results[i], 0);
        for (size_t key = 0; key < COUNT_OF(KEYS); key++) {
            assert_contains(text_string(&results[i].out), KEYS[key]);
        }
        program_free(&results[i]);
    }
    program_expect(RUN_IN(in, "biotope", "knockout", "a.xml", "--ticks", "20", "--replicates", "2"),
                   0, "with right-gain->right and shoulder-gain->shoulder");
    scratch_free(&scratch);
}

TEST(seeds_that_end_alike_are_one_anecdote) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "a.xml", "<creature world='traffic' aggression='1'/>");
    const char *in = scratch.folder;
    program_expect(RUN_IN(in, "biotope", "knockout", "a.xml", "--measure", "population", "--ticks",
                          "5", "-o", "a.csv"),
                   0, "one anecdote");
    assert_contains(scratch_read(&scratch, "a.csv"),
                    "original,branch,difference,low,high,p,p_holm");
    Knockouts result;
    Diagnostics diagnostics = {0};
    REQUIRE(knockouts_read(scratch_path(&scratch, "a.csv"), &result, &diagnostics));
    assert_false(result.futures_differ);
    for (size_t i = 0; i < result.rows.count; i++) {
        assert_true(isnan(result.rows.items[i].effect.p) && isnan(result.rows.items[i].adjusted_p));
    }
    knockouts_free(&result);
    program_expect(RUN_IN(in, "biotope", "compete", "a.xml", "a.xml", "--measure", "population",
                          "--ticks", "5"),
                   0, "one anecdote");
    program_expect(RUN_IN(in, "biotope", "compete", "a.xml", "a.xml", "--measure", "population",
                          "--ticks", "5", "--json"),
                   0, "\"p\": null");
    scratch_free(&scratch);
}

TEST(defaults_and_slips_are_told_plainly) {
    Scratch scratch = scratch_new();
    const char *in = scratch.folder;
    program_expect(RUN_IN(in, "biotope-inspect", "a.xml", "-o", "a.pdf"), 2, "\"--export\"");
    program_expect(RUN_IN(in, "biotope", "run", "traffic", "--ticks", "5", "-o", "r.biotope"), 0,
                   "");
    Program line = RUN_IN(in, "biotope", "lineage", "r.biotope");
    assert_contains(text_string(&line.err), "the commonest at the end");
    program_free(&line);
    program_expect(RUN_IN(in, "biotope", "run", "sticks", "--ticks", "3", "-o", "s.biotope"), 0,
                   "");
    program_expect(RUN_IN(in, "biotope-inspect", "s.biotope", "--tick", "0", "--id", "1", "--why"),
                   0, "Creature 1 decided nothing at tick 0. In a trial, it ");
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeds_that_end_alike_are_one_anecdote),
        cmocka_unit_test(defaults_and_slips_are_told_plainly),
        cmocka_unit_test(the_three_commands_name_their_statistics_alike),
        cmocka_unit_test(adam_needs_both_eyes_and_is_pruned_to_them),
        cmocka_unit_test(the_faster_driver_prevails_in_any_place_and_on_any_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
