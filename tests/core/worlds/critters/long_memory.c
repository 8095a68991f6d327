// A million founders are run and recorded in under 200 MB. Alone in its program, as the peak is the
// whole process's.
#include "tests/support/recordings.h"
#include "tests/support/scratch.h"
#include "tests/support/trial.h"

#include <stdio.h>
#include <sys/resource.h>

TEST(a_field_of_a_million_cells_is_recorded_in_under_200_mb) {
#if !defined(__linux__) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    skip_because("the peak is read in Linux's units, and sanitizers add to it");
#endif
    Scratch scratch = scratch_new();
    const char *path = scratch_path(&scratch, "large.biotope");
    Trial trial = trial_new("critters", 1, "width=1000 height=1000 growth=1000");
    Diagnostics diagnostics = {0};
    REQUIRE(experiment_finish(trial.experiment, &diagnostics));
    record_ticks(path, trial.experiment, 1000);
    assert_rows(path, "SELECT alive FROM series WHERE tick = 0", "1000000\n");
    struct rusage usage = {0};
    REQUIRE(getrusage(RUSAGE_SELF, &usage) == 0);
    const double megabytes = (double)usage.ru_maxrss * 1024 / 1e6;
    printf("measured: Critters, 1000 x 1000, recorded: a peak of %.0f MB\n", megabytes);
    assert_true(megabytes < 200);
    trial_free(&trial);
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_field_of_a_million_cells_is_recorded_in_under_200_mb),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
