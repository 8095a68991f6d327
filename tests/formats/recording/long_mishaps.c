#include "tests/formats/recording/damage_trials.h"
#include "tests/formats/recording/fault_trials.h"

TEST(a_fault_at_any_write_loses_no_commit) {
    try_faults_at_every(1);
}

TEST(any_cut_or_lost_page_leaves_the_rest) {
    Victim *victim = victim_new();
    cut_at_every(victim, 1);
    wipe_every(victim, PAGE, 1);
    wipe_every(victim, SECTOR, 1);
    printf("measured: cut and wiped at each of %zu pages\n", victim->whole.length / PAGE);
    flip_bits(victim, 300);
    victim_free(victim);
}

// For the sanitizers above all. The heads of pages, which say where their rows are, get the most.
TEST(garbled_pages_are_salvaged_or_refused) {
    enum { FILES = 400, CHANGES = 60, HEAD = 48 };
    Victim *victim = victim_new();
    uint64_t draws = 0;
    int opened = 0;
    for (int i = 0; i < FILES; i++) {
        char *bytes = memory_copied(victim->whole.bytes, victim->whole.length, 1);
        for (int j = 0; j <= i % CHANGES; j++) {
            const size_t at = (size_t)(hash_scramble(++draws) % victim->whole.length);
            bytes[j % 2 == 0 ? at / PAGE * PAGE + at % HEAD : at] = (char)hash_scramble(++draws);
        }
        put_recording(victim->path, bytes, victim->whole.length);
        free(bytes);
        Diagnostics diagnostics = {0};
        Recording *recording =
            (i % 2 == 0 ? recording_open_spare : recording_open)(victim->path, &diagnostics);
        REQUIRE(recording != NULL || diagnostics_failed(&diagnostics, 0));
        Samples samples = {0};
        if (recording != NULL) {
            recording_samples(recording, &samples, &diagnostics);
            opened++;
        }
        for (size_t j = 1; j < samples.count; j++) {
            REQUIRE(samples.items[j - 1].tick < samples.items[j].tick);
        }
        LIST_FREE(&samples);
        recording_close(recording);
        diagnostics_free(&diagnostics);
    }
    printf("measured: %d of %d garbled files opened\n", opened, FILES);
    REQUIRE(opened > FILES / 2);
    victim_free(victim);
}

int main(int argc, char **argv) {
    cmocka_set_test_filter(argc > 1 ? argv[1] : NULL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fault_at_any_write_loses_no_commit),
        cmocka_unit_test(any_cut_or_lost_page_leaves_the_rest),
        cmocka_unit_test(garbled_pages_are_salvaged_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
