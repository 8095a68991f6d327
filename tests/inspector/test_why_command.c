// biotope-inspect --why and --life.
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#define INSPECT(...) WORDS("biotope-inspect", __VA_ARGS__)

TEST(a_choice_has_its_margin_and_its_smallest_changes) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "a.xml",
                  "<creature world='blocks' procedure='dp4'><network name='soa'>"
                  "<link from='hungry' to='wander' weight='7'/>"
                  "<link from='~company' to='divide' weight='4'/></network></creature>");
    const char *const *hungry =
        INSPECT("a.xml", "--input", "hungry=1", "--input", "company=0", "--why");
    expect_in(&scratch, hungry, 0, "wander 7 and divide 4, so \"wander\" won by 3.");
    expect_in(&scratch, hungry, 0, "had \"hungry\" been false, it would have chosen \"divide\".");
    expect_in(&scratch, hungry, 0, "hungry->wander weighed 3 instead of 7");
    expect_in(
        &scratch,
        INSPECT("a.xml", "--input", "company=0", "--weight", "soa:~company->divide=0", "--why"), 0,
        "That is a tie");
    expect_in(&scratch, INSPECT("a.xml", "--why", "--eval"), 2, "--why does not go with --eval");
    scratch_free(&scratch);
}

TEST(a_value_has_shares_and_a_figure) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "a.xml",
                  "<creature world='cambrium'><eye id='Eye' at='0'/>"
                  "<tail id='Tail' at='180deg' formula='Eye.green*3 + Eye.red*1'/></creature>");
    expect_in(&scratch,
              INSPECT("a.xml", "--input", "Eye.green=2", "--input", "Eye.red=2", "--why",
                      "--export", "a.svg"),
              0, "Tail = 8: from Eye.green +6 (75%) and Eye.red +2 (25%).");
    assert_contains(scratch_read(&scratch, "a.svg"), "strongest path");
    expect_in(&scratch, INSPECT("a.xml", "--input", "Eye.green=2", "--why", "--json"), 0,
              "\"path\": [\n        \"Eye.green->Tail\"\n");
    scratch_free(&scratch);
}

TEST(the_smallest_change_of_a_sense_stops_or_reverses_a_value) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "a.xml",
                  "<creature world='cambrium'><eye id='Eye' at='0'/>"
                  "<tail id='Tail' at='180deg' formula='Eye.green*3 + Eye.red*-4'/></creature>");
    expect_in(&scratch, INSPECT("a.xml", "--input", "Eye.green=2", "--why"), 0,
              "had Eye.red been 1.5 instead of 0, Tail would have been 0.");
    expect_in(
        &scratch,
        INSPECT("a.xml", "--input", "Eye.green=2", "--input", "Eye.red=1.5", "--eval", "--json"), 0,
        "\"Tail\": 0\n");
    scratch_write(
        &scratch, "b.xml",
        "<creature world='sticks'><genotype encoding='f1'>X[T]X[|,-1:2]</genotype></creature>");
    expect_in(&scratch, INSPECT("b.xml", "--input", "n0=0.5", "--why"), 0,
              "had n0 been 0 instead of 0.5, n1 would have been 0.");
    scratch_free(&scratch);
}

TEST(a_life_is_summed_up_and_given_for_a_wrong_tick) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "e.xml",
                  "<experiment world='boids' ticks='30'><set name='founders' value='2'/>"
                  "<at tick='10'><remove id='1'/></at></experiment>");
    expect_in(&scratch, WORDS("biotope", "run", "e.xml", "-o", "r.biotope"), 0, "");
    expect_in(&scratch, INSPECT("r.biotope", "--id", "1", "--life"), 0,
              "died at tick 10 (removed).\n\n  It decided 10 times");
    expect_in(&scratch, INSPECT("r.biotope", "--id", "1", "--life"), 0, "always 0: ");
    expect_in(&scratch, INSPECT("r.biotope", "--id", "2", "--life", "--json"), 0, "\"asked\": 30");
    expect_in(&scratch, INSPECT("r.biotope", "--id", "1", "--tick", "9", "--why"), 0,
              "At tick 9, creature 1 (Boid) set force.x");
    expect_in(&scratch, INSPECT("r.biotope", "--id", "1", "--tick", "10", "--why"), 1,
              "alive from tick 0 to 9");
    expect_in(&scratch, WORDS("biotope", "extract", "r.biotope", "--id", "1", "-o", "x.xml"), 1,
              "alive from tick 0 to 9");
    expect_in(&scratch, INSPECT("r.biotope", "--id", "999", "--life"), 1, "ids have only reached");
    expect_in(&scratch, INSPECT("r.biotope", "--id", "1", "--tick", "31", "--why"), 1, "30");
    expect_in(&scratch, INSPECT("r.biotope", "--id", "1", "--life", "--net", "steerin"), 1,
              "steering");
    expect_in(&scratch, INSPECT("r.biotope", "--life"), 2, "--life needs a recording and --id N");
    scratch_free(&scratch);
}

TEST(a_neighbour_is_listed_for_each_sense_that_it_counts_for) {
    Scratch scratch = scratch_new();
    // Ranges are 5, 7.5 and 9, and only separation sees to the side and a little behind.
    scratch_write(&scratch, "b.xml", "<creature world='boids'/>");
    scratch_write(&scratch, "e.xml",
                  "<experiment world='boids' ticks='2'><set name='founders' value='0'/>"
                  "<add creature='b.xml' x='50' y='50' heading='0'/>"
                  "<add creature='b.xml' x='54' y='50' heading='0'/>"
                  "<add creature='b.xml' x='58' y='50' heading='0'/>"
                  "<add creature='b.xml' x='48' y='54' heading='0'/>"
                  "<add creature='b.xml' x='44' y='50' heading='0'/>"
                  "<add creature='b.xml' x='80' y='50' heading='0'/></experiment>");
    expect_in(&scratch, WORDS("biotope", "run", "e.xml", "-o", "r.biotope"), 0, "");
    expect_in(
        &scratch, INSPECT("r.biotope", "--tick", "0", "--id", "1", "--why"), 0,
        "separation: creatures 2 and 4; alignment: creature 2; cohesion: creatures 2\n  and 3.\n");
    expect_in(&scratch, INSPECT("r.biotope", "--tick", "0", "--id", "1", "--why", "--json"), 0,
              "\"id\": 3,\n      \"kind\": \"creature\",\n      \"how\": \"cohesion\"\n    }\n  ]");
    expect_in(&scratch, INSPECT("r.biotope", "--tick", "0", "--id", "6", "--why", "--json"), 0,
              "\"sensed\": []");
    // A trial's inputs come from nobody.
    expect_in(&scratch,
              INSPECT("r.biotope", "--tick", "0", "--id", "1", "--input", "cohesion.x=0", "--why",
                      "--json"),
              0, "\"sensed\": []");
    scratch_free(&scratch);
}

TEST(a_replaced_genome_begins_a_new_part_of_a_life) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "e.xml",
                  "<experiment world='cambrium' ticks='30'><set name='founders' value='0'/>"
                  "<set name='plants' value='0'/>"
                  "<add><creature world='cambrium'><tail id='Old' formula='2'/></creature></add>"
                  "<at tick='10'><replace id='1'><creature world='cambrium'>"
                  "<tail id='New' formula='5'/></creature></replace></at></experiment>");
    expect_in(&scratch, WORDS("biotope", "run", "e.xml", "-o", "r.biotope"), 0, "");
    const char *const *life = INSPECT("r.biotope", "--id", "1", "--life");
    expect_in(&scratch, life, 0, "From tick 0 to 10 it had genotype 1.");
    expect_in(&scratch, life, 0,
              "10 times (100%) it was sensing nothing. On average it set Old to 2.");
    expect_in(&scratch, life, 0, "From tick 10 to 30 it had genotype 2.");
    expect_in(&scratch, life, 0,
              "20 times (100%) it was sensing nothing. On average it set New to 5.");
    expect_in(&scratch, INSPECT("r.biotope", "--id", "1", "--life", "--json"), 0,
              "\"genotype\": 2,\n      \"first_tick\": 10,\n      \"steps\": 20,");
    expect_in(&scratch, INSPECT("r.biotope", "--id", "1", "--tick", "9", "--why"), 0,
              "set Old to 2.");
    expect_in(&scratch, INSPECT("r.biotope", "--id", "1", "--tick", "10", "--why"), 0,
              "set New to 5.");
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_neighbour_is_listed_for_each_sense_that_it_counts_for),
        cmocka_unit_test(a_replaced_genome_begins_a_new_part_of_a_life),
        cmocka_unit_test(a_choice_has_its_margin_and_its_smallest_changes),
        cmocka_unit_test(a_value_has_shares_and_a_figure),
        cmocka_unit_test(the_smallest_change_of_a_sense_stops_or_reverses_a_value),
        cmocka_unit_test(a_life_is_summed_up_and_given_for_a_wrong_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
