// Times an update at 10 and 100 times the population and the same density: bench_scale [CASE...]
#include "tests/support/timing.h"

#include <stdio.h>

enum { SIZES = 3, ROUNDS = 2 };
#define MOST_GROWTH 1.5
#define LEAST_SECONDS 0.3

typedef struct Case {
    const char *name, *world, *settings;
    const char *by_number; // NAME=VALUE settings that grow with the population
    const char *by_side;   // and those that grow with its square root
    int64_t from, to;      // the ticks that are timed
} Case;

static const Case CASES[] = {
    // Without the pull to the centre, which would pack a larger pond more densely.
    {"cambrium", "cambrium", "gravity=0 sight=300", "plants=300 founders=3 max-bodies=1200",
     "start-width=512 start-height=384 light-radius=600", 0, 200},
    {"boids-simple", "boids", "steering=simple", "founders=400", "width=150 height=150", 0, 100},
    {"boids-default", "boids", "", "founders=200", "width=160 height=100", 0, 100},
    // After most founders have starved, which takes the first ticks.
    {"critters", "critters", "", "founders=10000 max-critters=10000 growth=10",
     "width=100 height=100", 1000, 2000},
    {"blocks", "blocks", "", "founders=40 newcomers=20", "width=715 height=279", 0, 200},
    {"floys", "floys", "", "founders=15 strangers=1", "width=620 height=250", 0, 500},
    {"traffic", "traffic", "", "founders=150 length=1200", "", 0, 200},
    {"sticks", "sticks", "", "founders=6 creatures=6 food=4", "size=20", 0, 300},
    // Smell has no limit to its range, and touch has.
    {"sticks-touch", "sticks",
     "initial-genotype=X[T][|,-1:1]X[T][@,-1:1](X[T],X[T]) measuring-starts=at-birth",
     "founders=10 creatures=10 food=4", "size=20", 0, 300},
};

static void append_scaled(Text *text, const char *settings, double factor) {
    for (const char *equals = strchr(settings, '='); equals != NULL;
         equals = strchr(settings, '=')) {
        char *end = NULL;
        const double value = strtod(equals + 1, &end);
        text_printf(text, " %.*s=%.0f", (int)(equals - settings), settings, value * factor);
        settings = end;
    }
}

static Trial scaled_trial(const Case *each, double factor) {
    Text settings = {0};
    text_append(&settings, each->settings);
    append_scaled(&settings, each->by_number, factor);
    append_scaled(&settings, each->by_side, sqrt(factor));
    const Trial trial = bench_trial(each->world, text_string(&settings));
    text_free(&settings);
    return trial;
}

// Short runs are repeated and summed, as the best of many would flatter them on a busy machine.
static void time_runs(const Case *each, double factor, uint32_t threads, Timing *best) {
    Trial trial = scaled_trial(each, factor);
    Timing sum = {0};
    double runs = 0;
    const Timing start = timing_now();
    do {
        Timing unused = {0};
        Run *run = bench_run(&trial, NULL, (RunOptions){.threads = threads});
        timing_step_to(&unused, run, each->from);
        timing_step_to(&sum, run, each->to);
        run_free(run);
        runs++;
    } while (timing_since(start).cpu < LEAST_SECONDS);
    timing_keep_faster(best, (Timing){.cpu = sum.cpu / runs,
                                      .wall = sum.wall / runs,
                                      .updates = (int64_t)((double)sum.updates / runs)});
    trial_free(&trial);
}

static bool measure(size_t index) {
    static const double FACTORS[SIZES] = {1, 10, 100};
    const Case *each = &CASES[index];
    Timing best[SIZES] = {0};
    Timing two_threads = {0};
    for (int round = 0; round < ROUNDS; round++) {
        for (size_t size = 0; size < SIZES; size++) {
            time_runs(each, FACTORS[size], 1, &best[size]);
        }
        time_runs(each, FACTORS[SIZES - 1], 2, &two_threads);
    }
    const double tenfold = timing_rate(best[0]) / timing_rate(best[1]);
    const double hundredfold = timing_rate(best[0]) / timing_rate(best[2]);
    printf("%7.0f %9.1f %7.2f %7.2f %7.1f %10.2f %8.1f",
           (double)best[0].updates / (double)(each->to - each->from), 1e9 / timing_rate(best[0]),
           tenfold, hundredfold, MOST_GROWTH, best[2].wall / two_threads.wall, peak_megabytes());
    return tenfold <= MOST_GROWTH && hundredfold <= MOST_GROWTH;
}

static const char *name(size_t index) {
    return CASES[index].name;
}

int main(int argc, char **argv) {
    const Bench bench = {
        COUNT_OF(CASES), name, measure,
        "The cost of an update, and how it grows with the population\n"
        "case                   bodies        ns     x10    x100    most  2 threads  peak MB"};
    return bench_main(&bench, argc, argv);
}
