#include "tests/formats/recording/damage_trials.h"
#include "tests/formats/recording/fault_trials.h"

TEST(a_fault_at_any_write_loses_no_commit) {
    try_faults_at_every(1);
}

TEST(any_cut_or_lost_page_leaves_the_rest) {
    Victim *victim = victim_new();
    cut_at_every(victim, 1);
    wipe_every(victim, PAGE, 1);
    wipe_every(victim, SECTOR, 3);
    printf("measured: cut and wiped at each of %zu pages\n", victim->whole.length / PAGE);
    flip_bits(victim, 300);
    victim_free(victim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fault_at_any_write_loses_no_commit),
        cmocka_unit_test(any_cut_or_lost_page_leaves_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
