// States that no run reaches, and that would overflow or use up the memory if they were stepped.
#include "tests/support/check.h"
#include "tests/support/trial.h"

// Sets the first value of a column.
static void forge(Snapshot *snapshot, const char *name, double value) {
    for (size_t i = 0; i < snapshot->count; i++) {
        const Column *column = &snapshot->items[i];
        if (string_equal(column->name, name) && column->count > 0) {
            if (column->type == COLUMN_REAL) {
                column->reals[0] = value;
            } else {
                REQUIRE(column->type == COLUMN_INTEGER);
                column->integers[0] = (int64_t)value;
            }
            return;
        }
    }
    fail_msg("no column %s", name);
}

// `refusal` is NULL if it must load.
static void assert_loading(const Trial *trial, const Snapshot *snapshot, const char *refusal) {
    Diagnostics diagnostics = {0};
    Run *run = run_load(trial->experiment, snapshot, (RunOptions){.threads = 1}, &diagnostics);
    assert_true((run == NULL) == (refusal != NULL));
    assert_diagnosed(&diagnostics, refusal);
    run_free(run);
}

TEST(a_value_that_no_run_reaches_is_refused_by_its_column) {
    static const struct {
        const char *world, *settings, *column;
        double value;
    } CASES[] = {
        {"blocks", "", "births", 7e16},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Trial trial = trial_new(CASES[i].world, 1, CASES[i].settings);
        trial_run_to(&trial, 2);
        Snapshot snapshot = run_save(trial.run);
        assert_loading(&trial, &snapshot, NULL);
        forge(&snapshot, CASES[i].column, CASES[i].value);
        char *refusal = string_printf("its column \"%s\"", CASES[i].column);
        assert_loading(&trial, &snapshot, refusal);
        free(refusal);
        snapshot_free(&snapshot);
        trial_free(&trial);
    }
}

TEST(no_more_floys_have_fallen_than_were_founded_or_added) {
    Trial trial = trial_new("floys", 1, "founders=5");
    trial_add(&trial, trial.experiment->world->genome.sample(), PLACE_ANYWHERE);
    trial_run_to(&trial, 2);
    Snapshot snapshot = run_save(trial.run);
    forge(&snapshot, "deaths", 1e9);
    forge(&snapshot, "fallen-locals", 6);
    assert_loading(&trial, &snapshot, NULL);
    forge(&snapshot, "fallen-locals", 7);
    assert_loading(&trial, &snapshot, "\"fallen-locals\" holds a value out of range");
    snapshot_free(&snapshot);
    trial_free(&trial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_that_no_run_reaches_is_refused_by_its_column),
        cmocka_unit_test(no_more_floys_have_fallen_than_were_founded_or_added),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
