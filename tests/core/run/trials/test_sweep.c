#include "core/run/trials/sweep_values.h"
#include "core/worlds/registry.h"
#include "formats/sweep/sweep_file.h"
#include "tests/support/check.h"

static const Field REAL = {"x", FIELD_REAL, .low = -1e6, .high = 1e6};
static const Field WHOLE = {"n", FIELD_INTEGER, .low = 0, .high = 1e6};
static const Field ANGLE = {.name = "a", .type = FIELD_ANGLE};
static const Field TRUTH = {.name = "b", .type = FIELD_BOOL};
static const Field WORDS = {.name = "t", .type = FIELD_TEXT};

TEST(lists_and_ranges_give_what_was_meant_and_read_back) {
    static const struct {
        const Field *field;
        const char *typed, *meant;
    } CASES[] = {
        {&REAL, "0.1:0.5:0.1", "0.1, 0.2, 0.3, 0.4, 0.5"},
        {&REAL, "-0.3:0.1:0.1", "-0.3, -0.2, -0.1, 0, 0.1"},
        {&REAL, "0:1:0.3", "0, 0.3, 0.6, 0.9"},
        {&REAL, " 1 : 0 : \u22120.5 ", "1, 0.5, 0"},
        {&REAL, "0,5; 1,5;2:3:0,5", "0.5, 1.5, 2, 2.5, 3"},
        {&REAL, "0,0.5, 1,", "0, 0.5, 1"},
        {&WHOLE, "1,2,10:30:10", "1, 2, 10, 20, 30"},
        {&WHOLE, "5:5:1", "5"},
        {&WHOLE, "100,200,300", "100, 200, 300"},
        {&ANGLE, "0:90\u00B0:30deg", "0, 30deg, 60deg, 90deg"},
        {&TRUTH, "on, no", "true, false"},
        {&WORDS, "X,X(X,X),X[N,1:2]", "X, X(X,X), X[N,1:2]"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics diagnostics = {0};
        SweepAxis axis = {0}, again = {0};
        Text text = {0};
        sweep_values_parse(CASES[i].field, CASES[i].typed, &axis, &diagnostics);
        sweep_values_format(CASES[i].field, &axis, &text);
        sweep_values_parse(CASES[i].field, text_string(&text), &again, &diagnostics);
        assert_no_diagnostics(&diagnostics);
        assert_string_equal(text_string(&text), CASES[i].meant);
        REQUIRE(again.values.count == axis.values.count);
        for (size_t j = 0; j < axis.values.count; j++) {
            assert_true(value_equal(&axis.values.items[j], &again.values.items[j]));
        }
        text_free(&text);
        sweep_axis_free(&axis);
        sweep_axis_free(&again);
    }
}

TEST(bad_and_ambiguous_values_are_refused) {
    static const struct {
        const Field *field;
        const char *typed, *cause;
    } CASES[] = {
        {&REAL, "", "is missing"},
        {&REAL, "1,,2", "is missing"},
        {&REAL, "5:1:1", "is empty"},
        {&REAL, "1:5:-1", "is empty"},
        {&REAL, "1:5:0", "step of 0"},
        {&REAL, "1:5", "FROM:TO:STEP"},
        {&REAL, "1:5:1:1", "FROM:TO:STEP"},
        {&REAL, "1:x:1", "end must be a number"},
        {&REAL, "0:1:1e-300", "limit of 10,000"},
        {&REAL, "0,-0", "twice"},
        {&REAL, "0,5, 1,5", "ambiguous"},
        {&REAL, "0,05", "ambiguous"},
        {&REAL, "1 2 3", "must be a number"},
        {&REAL, "nan", "must be a number"},
        {&WHOLE, "1,000,2,000", "ambiguous"},
        {&WHOLE, "1:3:0.5", "step must be a whole"},
        {&WHOLE, "-1:3:1", "from 0 to"},
        {&WHOLE, "1:3:1,2", "twice"},
        {&ANGLE, "10:90:20deg", "mixes degrees"},
        {&TRUTH, "0:1:1", "true or false"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics diagnostics = {0};
        SweepAxis axis = {0};
        assert_false(sweep_values_parse(CASES[i].field, CASES[i].typed, &axis, &diagnostics));
        assert_diagnosed(&diagnostics, CASES[i].cause);
        sweep_axis_free(&axis);
    }
}

TEST(runs_are_in_order_and_defaults_follow_the_varied_values) {
    Diagnostics diagnostics = {0};
    Sweep *sweep = sweep_from_source("blocks", &diagnostics);
    REQUIRE(sweep != NULL);
    sweep->seeds = 2;
    sweep->base->seed = 7;
    sweep_apply_vary(sweep, "procedure=dp1,dp4", &diagnostics);
    sweep_apply_vary(sweep, "sample-every=1:3:1", &diagnostics);
    REQUIRE(sweep_finish(sweep, &diagnostics));
    assert_no_diagnostics(&diagnostics);
    assert_int_equal(sweep_run_count(sweep), 12);
    Text text = {0};
    sweep_describe_run(sweep, 9, &text);
    assert_string_equal(text.bytes, "run 10 (procedure=dp4 sample-every=2 seed=8)");
    text_free(&text);
    const size_t founders = fields_find(&sweep->base->world->parameters, "founders");
    for (size_t run = 0; run < 12; run++) {
        Experiment *experiment = sweep_experiment(sweep, run);
        assert_same_real(experiment->parameters[founders].number, run < 6 ? 20 : 40);
        assert_int_equal(experiment->seed, 7 + run % 2);
        experiment_free(experiment);
    }
    sweep_free(sweep);
}

TEST(no_world_has_a_name_that_the_tables_use) {
    static const char *const OURS[] = {"run",    "seed",    "hash",  "status",
                                       "series", "n",       "mean",  "sd",
                                       "ci_low", "ci_high", "rules", "program_version"};
    for (size_t i = 0; i < world_type_count(); i++) {
        const WorldType *world = world_type_at(i);
        for (size_t j = 0; j < COUNT_OF(OURS); j++) {
            assert_true(fields_find(&world->parameters, OURS[j]) == NOT_FOUND);
            assert_true(fields_find(&world->series, OURS[j]) == NOT_FOUND);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_and_ranges_give_what_was_meant_and_read_back),
        cmocka_unit_test(bad_and_ambiguous_values_are_refused),
        cmocka_unit_test(runs_are_in_order_and_defaults_follow_the_varied_values),
        cmocka_unit_test(no_world_has_a_name_that_the_tables_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
