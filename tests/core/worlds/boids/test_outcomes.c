// Flocks form, split and join, and fail to without the rule behind it.
#include "formats/experiment_file.h"
#include "tests/core/worlds/boids/staging.h"

enum { SEEDS = 10, FLOCK = 60 };

typedef struct Flocking {
    double order, largest;
} Flocking;

// Means over the seeds, for 80 boids that start scattered. `gene_off` may be NULL.
static Flocking flocking(const char *gene_off, int64_t tick) {
    Flocking mean = {0, 0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Trial trial = trial_new("boids", seed, "founders=0 width=110 height=110");
        Genome *genome = boids_sample();
        add_scattered(&trial, gene_off != NULL ? with_gene(genome, gene_off, "0") : genome, 80);
        trial_run_to(&trial, tick);
        mean.order += trial_series(&trial, "order") / SEEDS;
        mean.largest += trial_series(&trial, "largest-flock") / SEEDS;
        trial_free(&trial);
    }
    print_message("measured: tick %d, without %s: order %.2f, largest flock %.1f\n", (int)tick,
                  gene_off != NULL ? gene_off : "nothing", mean.order, mean.largest);
    return mean;
}

TEST(scattered_boids_form_flocks_but_not_without_alignment_or_cohesion) {
    const Flocking start = flocking(NULL, 0);
    const Flocking whole = flocking(NULL, 1200);
    const Flocking unaligned = flocking("alignment", 1200);
    const Flocking incoherent = flocking("cohesion", 1200);
    assert_true(start.order < 0.3 && start.largest < 30);
    assert_true(whole.order > 0.7 && whole.largest > 45);
    assert_true(unaligned.order < 0.3 && unaligned.largest < 30);
    assert_true(incoherent.largest < 30);
}

// Counts of seeds.
typedef struct Passages {
    int split, entered, joined;
} Passages;

// How far apart the centres of the two halves are.
static double gap_between_halves(const Sky *sky, const bool *is_above, double above) {
    Vector gap = {0, 0};
    for (size_t i = 0; i < FLOCK; i++) {
        gap = sky_along(gap, sky_offset(sky, sky_place(sky, 0), sky_place(sky, i)),
                        is_above[i] ? 1 / above : -1 / (FLOCK - above));
    }
    return sky_length(gap);
}

// The obstacle is a disc of radius 10 at 50, 50.
static void pass(Trial *trial, Passages *passages) {
    bool is_above[FLOCK] = {false};
    bool has_passed[FLOCK] = {false};
    double above = 0;
    double passed = 0;
    bool has_split = false;
    bool has_entered = false;
    for (int64_t tick = 0; tick <= trial->experiment->ticks; tick++) {
        trial_run_to(trial, tick);
        has_entered |= boids_inside_obstacles(trial) > 0;
        has_split |= tick < 150 && trial_series(trial, "largest-flock") <= 0.8 * FLOCK;
        for (size_t i = 0; i < FLOCK; i++) {
            const Vector place = sky_place(sky_of(trial), i);
            if (!has_passed[i] && place.x >= 50) {
                has_passed[i] = true;
                is_above[i] = place.y < 50;
                above += is_above[i];
                passed++;
            }
        }
    }
    has_split = has_split && passed == FLOCK && above >= 0.2 * FLOCK && above <= 0.8 * FLOCK;
    passages->split += has_split;
    passages->entered += has_entered;
    passages->joined += has_split && trial_series(trial, "largest-flock") == FLOCK &&
                        gap_between_halves(sky_of(trial), is_above, above) < 15;
}

// The sample, with obstacles that stop nobody: so it is the steering that is tested.
static Passages passages_without(const char *gene_off) {
    Passages passages = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Diagnostics diagnostics = {0};
        Trial trial = {.experiment = experiment_file_open("samples/boids/split.xml", &diagnostics)};
        assert_no_diagnostics(&diagnostics);
        REQUIRE(trial.experiment != NULL);
        trial.experiment->seed = seed;
        trial_set(&trial, "solid=false");
        if (gene_off != NULL) {
            with_gene(trial.experiment->interventions.items[0].genome, gene_off, "0");
        }
        pass(&trial, &passages);
        trial_free(&trial);
    }
    print_message("measured: without %s: %d split, %d entered, %d joined\n",
                  gene_off != NULL ? gene_off : "nothing", passages.split, passages.entered,
                  passages.joined);
    return passages;
}

TEST(a_flock_splits_at_an_obstacle_stays_out_of_it_and_joins_behind_it) {
    const Passages whole = passages_without(NULL);
    const Passages blind = passages_without("look-ahead");
    const Passages weak = passages_without("avoidance");
    const Passages incoherent = passages_without("cohesion");
    assert_true(whole.split >= 9 && whole.entered == 0 && whole.joined > SEEDS / 2);
    assert_true(blind.split == 0 && blind.entered == SEEDS);
    assert_int_equal(weak.entered, SEEDS);
    assert_true(incoherent.split >= 8 && incoherent.joined <= 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scattered_boids_form_flocks_but_not_without_alignment_or_cohesion),
        cmocka_unit_test(a_flock_splits_at_an_obstacle_stays_out_of_it_and_joins_behind_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
