// From a single stick, the shipped experiments evolve walkers, swimmers and towers. Each champion
// is then tried in a life of its own, so that a lucky rating proves nothing.
#include "core/run/solo.h"
#include "core/worlds/sticks/terrarium.h"
#include "formats/experiment_file.h"
#include "tests/support/check.h"
#include "tests/support/trial.h"

#include <stdio.h>
#include <time.h>

enum { SEEDS = 5, LEAST_SUCCESSES = 4, BODY_LENGTHS = 10, TICKS_BETWEEN_TRIES = 500000 };
enum { TICKS_TO_RISE = 400 };

typedef struct Life {
    double travelled; // in a straight line, from where it settled to where it died
    double lowest;    // its centre, once it has had time to rise
    double length;    // between its two farthest parts
} Life;

static double body_length(const Model *model) {
    double longest = 0;
    for (size_t i = 0; i < model->parts.count; i++) {
        for (size_t j = 0; j < i; j++) {
            const Vector3 a = model->parts.items[i].position;
            const Vector3 b = model->parts.items[j].position;
            longest = maths_max(longest, hypot(hypot(a.x - b.x, a.y - b.y), a.z - b.z));
        }
    }
    return longest;
}

static Life live_alone(const Genotype *genotype, const Experiment *source, const char *settings) {
    Diagnostics diagnostics = {0};
    Trial trial = {experiment_solo(genotype->genome, source->parameters, 1, &diagnostics), NULL};
    assert_non_null(trial.experiment);
    diagnostics_free(&diagnostics);
    trial_set(&trial, "starvation=true settling-limit=5000");
    trial_set(&trial, settings);
    trial_start(&trial, 1);
    Life life = {.length = body_length(&blueprint_of(genotype)->model)};
    Body settled = {0};
    while (trial.run->world->type->alive_count(trial.run->world) > 0) {
        const Body body = trial_body(&trial, 1);
        settled = body.values[MEASURE_LIFESPAN] > 0 ? settled : body;
        life.travelled = hypot(body.x - settled.x, body.y - settled.y);
        const double height = body.values[MEASURE_Z];
        const bool has_risen = body.values[MEASURE_LIFESPAN] > TICKS_TO_RISE;
        life.lowest = has_risen ? maths_min(life.lowest, height) : height;
        run_step(trial.run, NULL, NULL);
    }
    trial_free(&trial);
    return life;
}

static const Genotype *champion(const World *world) {
    GenePoolEntry best = world->type->gene_pool_entry(world, 0);
    for (size_t i = 1; i < world->type->gene_pool_size(world); i++) {
        const GenePoolEntry entry = world->type->gene_pool_entry(world, i);
        best = entry.fitness > best.fitness || isnan(best.fitness) ? entry : best;
    }
    return best.genotype;
}

static Trial trial_of_sample(const char *path, uint64_t seed) {
    Diagnostics diagnostics = {0};
    Trial trial = {experiment_file_open(path, &diagnostics), NULL};
    assert_non_null(trial.experiment);
    diagnostics_free(&diagnostics);
    trial.experiment->seed = seed;
    return trial;
}

static double seconds_since(clock_t start) {
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static bool evolves_a_traveller(const char *path, uint64_t seed) {
    const clock_t start = clock();
    Trial trial = trial_of_sample(path, seed);
    trial_start(&trial, 1);
    Life life = {0};
    bool crosses = false;
    int64_t tick = 0;
    while (!crosses && tick < trial.experiment->ticks) {
        tick += TICKS_BETWEEN_TRIES;
        trial_run_to(&trial, tick);
        life = live_alone(champion(trial.run->world), trial.experiment, "");
        crosses = life.travelled >= BODY_LENGTHS * maths_max(life.length, 1);
    }
    const Life numb =
        live_alone(champion(trial.run->world), trial.experiment, "brain-starts=never");
    printf("measured: %s, seed %d: %.1f body lengths of %.1f by tick %d, in %.0f s of CPU; %.3f "
           "with its brain off\n",
           path, (int)seed, life.travelled / life.length, life.length, (int)tick,
           seconds_since(start), numb.travelled / numb.length);
    assert_true(numb.travelled < numb.length / 10);
    trial_free(&trial);
    return crosses;
}

static int count_travellers(const char *path) {
    int count = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        count += evolves_a_traveller(path, seed);
    }
    return count;
}

TEST(selection_for_velocity_gives_walkers) {
    assert_true(count_travellers("samples/sticks/from-x.xml") >= LEAST_SUCCESSES);
}

TEST(selection_for_velocity_gives_swimmers) {
    assert_true(count_travellers("samples/sticks/from-x-water.xml") >= LEAST_SUCCESSES);
}

// X lies flat, and stood on its end it would hold its centre at 0.6.
TEST(selection_for_height_gives_bodies_whose_centre_stays_above_a_whole_stick) {
    int count = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        const clock_t start = clock();
        Trial trial = trial_of_sample("samples/sticks/from-x-tall.xml", seed);
        trial_run_to(&trial, trial.experiment->ticks);
        const Life life =
            live_alone(champion(trial.run->world), trial.experiment, "starting-energy=2000");
        printf("measured: selection for height, seed %d: the centre stays above %.2f, in %.0f s of "
               "CPU\n",
               (int)seed, life.lowest, seconds_since(start));
        count += life.lowest > 1 + 2 * STICK_RADIUS;
        trial_free(&trial);
    }
    assert_true(count >= LEAST_SUCCESSES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(selection_for_velocity_gives_walkers),
        cmocka_unit_test(selection_for_velocity_gives_swimmers),
        cmocka_unit_test(selection_for_height_gives_bodies_whose_centre_stays_above_a_whole_stick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
