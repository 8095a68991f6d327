// States that no run reaches, and that would overflow or use up the memory if they were stepped.
#include "tests/support/check.h"
#include "tests/support/trial.h"

// Sets the first value of a column.
static void forge(Snapshot *snapshot, const char *name, int64_t value) {
    for (size_t i = 0; i < snapshot->count; i++) {
        const Column *column = &snapshot->items[i];
        if (string_equal(column->name, name) && column->count > 0) {
            REQUIRE(column->type == COLUMN_INTEGER);
            column->integers[0] = value;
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

TEST(the_births_and_deaths_of_blocks_must_leave_the_living) {
    Trial trial = trial_new("blocks", 1, "");
    trial_run_to(&trial, 2);
    Snapshot snapshot = run_save(trial.run);
    assert_loading(&trial, &snapshot, NULL);
    forge(&snapshot, "births", trial.run->world->counters.births + 1);
    assert_loading(&trial, &snapshot, "\"births\" does not agree");
    snapshot_free(&snapshot);
    trial_free(&trial);
}

TEST(no_more_floys_have_fallen_than_were_founded_or_added) {
    Trial trial = trial_new("floys", 1, "founders=5");
    trial_add(&trial, trial.experiment->world->genome.sample(), PLACE_ANYWHERE);
    trial_run_to(&trial, 2);
    Snapshot snapshot = run_save(trial.run);
    forge(&snapshot, "deaths", 1000000000);
    forge(&snapshot, "fallen-locals", 6);
    assert_loading(&trial, &snapshot, NULL);
    forge(&snapshot, "fallen-locals", 7);
    assert_loading(&trial, &snapshot, "\"fallen-locals\" holds a value out of range");
    snapshot_free(&snapshot);
    trial_free(&trial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_births_and_deaths_of_blocks_must_leave_the_living),
        cmocka_unit_test(no_more_floys_have_fallen_than_were_founded_or_added),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
