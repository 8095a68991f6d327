// Each parameter of each world at both ends of its range: from the start and as a change, alone and
// with others. Each run is a process of its own, so that one that crashes or hangs is named and
// the rest go on. BIOTOPE_ONLY="boids" tries only the runs whose description holds that text.
#include "core/worlds/registry.h"
#include "tests/support/busy_runs.h"
#include "tests/support/program.h"
#include "tests/support/range_ends.h"
#include "tests/support/scratch.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WORK = 10000000, HANG_CPU_SECONDS = 300, REFUSED = 3 };
enum { MIXTURES = 40, ENDS_IN_A_MIXTURE = 6 };

typedef struct Tally {
    size_t sound, refused, failed;
} Tally;

static bool is_wanted(const char *described) {
    const char *only = getenv("BIOTOPE_ONLY");
    return only == NULL || strstr(described, only) != NULL;
}

_Noreturn static void run_as_child(const EndRun *plan, bool may_be_refused) {
    setenv("CMOCKA_TEST_ABORT", "1", 1); // or a failure would go on to the next test
    setrlimit(RLIMIT_CPU, &(struct rlimit){HANG_CPU_SECONDS, HANG_CPU_SECONDS});
    Diagnostics refusal = {0};
    if (end_run_is_sound(plan, &refusal)) {
        _exit(0);
    }
    REQUIRE(refusal.count > 0);
    // A small machine has no room for the largest worlds, and says so.
    if (!may_be_refused && strstr(refusal.items[0].message, "of memory") == NULL) {
        assert_no_diagnostics(&refusal);
    }
    _exit(REFUSED);
}

static void try_apart(const EndRun *plan, bool may_be_refused, Tally *tally) {
    char *described = string_printf("%s %s, then %s", plan->world, plan->settings,
                                    plan->change != NULL ? plan->change : "no change");
    if (is_wanted(described)) {
        fflush(NULL);
        const pid_t child = fork();
        if (child == 0) {
            run_as_child(plan, may_be_refused);
        }
        int status = 0;
        REQUIRE(child > 0 && waitpid(child, &status, 0) == child);
        if (status == 0) {
            tally->sound++;
        } else if (WIFEXITED(status) && WEXITSTATUS(status) == REFUSED) {
            tally->refused++;
        } else {
            tally->failed++;
            fprintf(stderr, "failed with wait status %d: %s\n", status, described);
        }
    }
    free(described);
}

static void conclude(const Tally *tally, const char *what) {
    printf("measured: %zu runs %s are sound, and %zu refused\n", tally->sound, what,
           tally->refused);
    assert_int_equal(tally->failed, 0);
    assert_true(getenv("BIOTOPE_ONLY") != NULL || tally->sound > tally->refused);
}

// The busy runs cover each world's modes, and soon have births and deaths.
TEST(each_end_runs_from_the_start_and_as_a_change) {
    Tally tally = {0};
    for (BusyRun busy = {0}; busy_run_next(&busy);) {
        RangeEnds ends = range_ends_of(world_type_find(busy.world));
        for (const RangeEnd *end = ends.items; end < ends.items + ends.count; end++) {
            if (end->is_costly) {
                continue;
            }
            char *before = string_printf("%s %s", busy.settings, end->companions);
            char *settings = string_printf("%s %s", before, end->setting);
            try_apart(&(EndRun){busy.world, settings, NULL, busy.ticks, WORK, false}, false,
                      &tally);
            if (!end->field->start_only) {
                try_apart(&(EndRun){busy.world, before, end->setting, busy.ticks, WORK, false},
                          false, &tally);
            }
            free(settings);
            free(before);
        }
        LIST_FREE(&ends);
    }
    conclude(&tally, "with one parameter at an end");
}

TEST(the_costly_ends_run) {
    Tally tally = {0};
    for (size_t i = 0; i < world_type_count(); i++) {
        RangeEnds ends = range_ends_of(world_type_at(i));
        for (const RangeEnd *end = ends.items; end < ends.items + ends.count; end++) {
            if (!end->is_costly) {
                continue;
            }
            char *settings = string_printf("%s %s", end->companions, end->setting);
            try_apart(&(EndRun){end->world->name, settings, .ticks = 1, .is_tuned_only = true},
                      false, &tally);
            free(settings);
        }
        LIST_FREE(&ends);
    }
    conclude(&tally, "at a costly end");
}

TEST(ends_run_together_or_are_refused) {
    Tally tally = {0};
    Random random = random_stream(1, 0, 0, 0);
    for (BusyRun busy = {0}; busy_run_next(&busy);) {
        RangeEnds ends = range_ends_of(world_type_find(busy.world));
        for (size_t mixture = 0; mixture < MIXTURES; mixture++) {
            Text settings = {0};
            text_append(&settings, busy.settings);
            for (size_t i = 0; i < ENDS_IN_A_MIXTURE + ends.count / 8; i++) {
                const RangeEnd *end = &ends.items[random_below(&random, (uint32_t)ends.count)];
                if (!end->is_costly) {
                    text_printf(&settings, " %s %s", end->companions, end->setting);
                }
            }
            try_apart(&(EndRun){busy.world, text_string(&settings), NULL, busy.ticks, WORK, false},
                      true, &tally);
            text_free(&settings);
        }
        LIST_FREE(&ends);
    }
    conclude(&tally, "with several parameters at ends");
}

// As a person would try it: alone, so that one that needs companions may be refused.
static void record_and_verify(const RangeEnd *end, Tally *tally) {
    Scratch scratch = scratch_new();
    Program done = RUN_IN(scratch.folder, "biotope", "run", end->world->name, "--set", end->setting,
                          "--ticks=3", "--threads=1", "-o", "end.biotope");
    if (done.status == 0) {
        program_free(&done);
        done = RUN_IN(scratch.folder, "biotope", "verify", "end.biotope");
    }
    if (done.status == 0) {
        tally->sound++;
    } else if (done.status == 1 && end->companions[0] != '\0' && scratch_count(&scratch) == 0 &&
               strstr(done.err.bytes, "error: ") != NULL) {
        tally->refused++;
    } else {
        tally->failed++;
        fprintf(stderr, "%s %s ended with %d:\n%s", end->world->name, end->setting, done.status,
                done.err.bytes);
    }
    program_free(&done);
    scratch_free(&scratch);
}

TEST(each_end_is_recorded_and_verified) {
    Tally tally = {0};
    for (size_t i = 0; i < world_type_count(); i++) {
        RangeEnds ends = range_ends_of(world_type_at(i));
        for (const RangeEnd *end = ends.items; end < ends.items + ends.count; end++) {
            char *described = string_printf("recorded %s %s", end->world->name, end->setting);
            if (!end->is_costly && is_wanted(described)) {
                record_and_verify(end, &tally);
            }
            free(described);
        }
        LIST_FREE(&ends);
    }
    conclude(&tally, "recorded at an end");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_end_runs_from_the_start_and_as_a_change),
        cmocka_unit_test(ends_run_together_or_are_refused),
        cmocka_unit_test(each_end_is_recorded_and_verified),
        cmocka_unit_test(the_costly_ends_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
