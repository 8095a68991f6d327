// Times each world's tuned path beside its plain one: bench_speed [CASE...]
#include "tests/support/timing.h"

#include <stdio.h>

typedef struct Case {
    const char *name, *world, *settings;
    int64_t from, to;    // the ticks that are timed
    int64_t plain_share; // the plain path takes one tick in this many, where it would take minutes
    double target;       // times the plain path; 0 for none
} Case;

#define CLASSIC "light-radius=0 sight=0 wiring-mutation=0 part-mutation=0 "

static const Case CASES[] = {
    {"cambrium-classic", "cambrium", CLASSIC, 0, 2000, 4, 20},
    {"cambrium-large", "cambrium",
     CLASSIC "plants=3000 founders=30 start-width=1619 start-height=1214 max-bodies=12000", 0, 700,
     70, 100},
    {"cambrium-late", "cambrium", "", 48000, 50000, 10, 0},
    {"boids-400", "boids", "steering=simple founders=400 width=150 height=150", 0, 100, 1, 12},
    {"boids-100000", "boids", "steering=simple founders=100000 width=2372 height=2372", 0, 100, 10,
     20},
    {"boids-default", "boids", "", 0, 2000, 1, 0},
    {"critters-default", "critters", "", 0, 20000, 1, 2},
    {"critters-large", "critters", "width=1000 height=1000 growth=1000", 0, 2000, 1, 2},
    {"blocks-dp2", "blocks", "procedure=dp2", 0, 2000, 1, 2.5},
    {"blocks-large", "blocks", "procedure=dp4 founders=4000 width=7150 height=2790", 0, 200, 20,
     30},
    {"floys-default", "floys", "", 0, 20000, 1, 0},
    {"traffic-default", "traffic", "", 0, 5000, 1, 0},
    {"sticks-default", "sticks", "", 0, 5000, 1, 0},
};

enum { STRETCHES = 10, LEAST_ROUNDS = 2 };
#define LEAST_SECONDS 2.0

static const RunOptions TUNED = {.threads = 1};

static Timing time_whole(const Case *each, const Trial *trial, const Snapshot *outset,
                         RunOptions options, uint64_t *hash) {
    Timing timing = {0};
    Run *run = bench_run(trial, outset, options);
    timing_step_to(&timing, run, each->to);
    *hash = run_hash(run);
    run_free(run);
    return timing;
}

static void require_same(uint64_t hash, uint64_t tuned_hash, const char *path) {
    if (hash != tuned_hash) {
        printf("another hash %s", path);
        exit(EXIT_FAILURE);
    }
}

// The plain path takes over from the tuned one for the middle of each tenth of the run.
static Timing time_plain_stretches(const Case *each, const Trial *trial, const Snapshot *outset) {
    const int64_t stretch = (each->to - each->from) / STRETCHES;
    const int64_t length = stretch / each->plain_share;
    Timing timing = {0};
    Timing unused = {0};
    Run *leader = bench_run(trial, outset, TUNED);
    for (int64_t i = 0; i < STRETCHES; i++) {
        const int64_t start = each->from + i * stretch + (stretch - length) / 2;
        timing_step_to(&unused, leader, start - 1);
        Snapshot state = run_save(leader);
        Run *plain = bench_run(trial, &state, (RunOptions){.tuning = TUNING_PLAIN});
        snapshot_free(&state);
        timing_step_to(&unused, plain, start); // its first step allocates, and fills the caches
        timing_step_to(&timing, plain, start + length);
        timing_step_to(&unused, leader, start + length);
        require_same(run_hash(plain), run_hash(leader), "on the plain path");
        run_free(plain);
    }
    run_free(leader);
    return timing;
}

typedef struct Results {
    Timing tuned, avx2, portable, plain, two_threads;
} Results;

static void time_round(const Case *each, const Trial *trial, const Snapshot *outset,
                       Results *best) {
    uint64_t tuned_hash = 0;
    uint64_t hash = 0;
    timing_keep_faster(&best->tuned, time_whole(each, trial, outset, TUNED, &tuned_hash));
    if (each->plain_share > 1) {
        timing_keep_faster(&best->plain, time_plain_stretches(each, trial, outset));
    } else {
        const RunOptions plain = {.tuning = TUNING_PLAIN};
        timing_keep_faster(&best->plain, time_whole(each, trial, outset, plain, &hash));
        require_same(hash, tuned_hash, "on the plain path");
    }
    if (getenv("BENCH_QUICK") != NULL) {
        return;
    }
    const RunOptions avx2 = {.threads = 1, .tuning = TUNING_AVX2};
    timing_keep_faster(&best->avx2, time_whole(each, trial, outset, avx2, &hash));
    require_same(hash, tuned_hash, "without AVX-512");
    const RunOptions portable = {.threads = 1, .tuning = TUNING_PORTABLE};
    timing_keep_faster(&best->portable, time_whole(each, trial, outset, portable, &hash));
    require_same(hash, tuned_hash, "on the portable path");
    timing_keep_faster(&best->two_threads,
                       time_whole(each, trial, outset, (RunOptions){.threads = 2}, &hash));
    require_same(hash, tuned_hash, "on two threads");
}

static bool measure(size_t index) {
    const Case *each = &CASES[index];
    Trial trial = bench_trial(each->world, each->settings);
    Results best = {0};
    Timing unused = {0};
    Run *first = bench_run(&trial, NULL, TUNED);
    timing_step_to(&unused, first, each->from);
    Snapshot outset = each->from > 0 ? run_save(first) : (Snapshot){0};
    timing_step_to(&best.tuned, first, each->to);
    const double peak = peak_megabytes();
    run_free(first);

    const int least_rounds = getenv("BENCH_QUICK") != NULL ? 1 : LEAST_ROUNDS;
    const Timing start = timing_now();
    for (int round = 0; round < least_rounds || timing_since(start).cpu < LEAST_SECONDS; round++) {
        time_round(each, &trial, each->from > 0 ? &outset : NULL, &best);
    }
    snapshot_free(&outset);
    trial_free(&trial);

    const double ratio = timing_rate(best.tuned) / timing_rate(best.plain);
    printf("%8.2f %8.3f %7.1f", timing_rate(best.tuned) / 1e6, timing_rate(best.plain) / 1e6,
           ratio);
    if (each->target > 0) {
        printf(" %7.1f", each->target);
    } else {
        printf(" %7s", "-");
    }
    if (best.portable.cpu > 0) {
        printf(" %8.2f %9.2f %10.2f", timing_rate(best.avx2) / 1e6,
               timing_rate(best.portable) / 1e6, best.tuned.wall / best.two_threads.wall);
    } else {
        printf(" %8s %9s %10s", "-", "-", "-");
    }
    printf(" %8.1f %8.2f", peak, 1e-9 * (double)best.tuned.work / best.tuned.cpu);
    return ratio >= each->target;
}

static const char *name(size_t index) {
    return CASES[index].name;
}

int main(int argc, char **argv) {
    const Bench bench = {COUNT_OF(CASES), name, measure,
                         "Speed, in millions of updates a second of CPU time\n"
                         "case                     tuned    plain   ratio  target     AVX2  "
                         "portable  2 threads  peak MB  "
                         "counted"};
    return bench_main(&bench, argc, argv);
}
