// The default pond lasts, gathers in the light, and evolves.
#include "core/worlds/cambrium/pond.h"
#include "tests/support/check.h"
#include "tests/support/trial.h"

#include <stdio.h>

enum { SEEDS = 10, TICKS = 100000 };

typedef struct Tally {
    double animals, rewired, rebuilt, generations;
} Tally;

static bool has_wires_of(const Anatomy *anatomy, const Anatomy *founder) {
    bool same = anatomy->wires.count == founder->wires.count;
    for (size_t i = 0; same && i < anatomy->wires.count; i++) {
        same = anatomy->wires.items[i].factor == founder->wires.items[i].factor;
    }
    return same;
}

static void tally_pond(const Pond *pond, const Anatomy *adam, Tally *tally) {
    for (size_t i = 0; i < pond->count; i++) {
        if (pond_is_animal(pond, i)) {
            const Anatomy *anatomy = anatomy_of(pond->lives[i].genotype);
            tally->animals++;
            tally->rewired += !has_wires_of(anatomy, adam);
            tally->rebuilt += anatomy->organs.count != adam->organs.count;
            tally->generations += (double)pond->lives[i].generation;
        }
    }
}

TEST(animals_last_and_are_rewired) {
    Genotype *adam = genotype_new(cambrium_adam(), (Ancestry){0});
    Tally tally = {0};
    int lasting = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Trial trial = trial_new("cambrium", seed, "");
        trial_run_to(&trial, TICKS);
        lasting += trial_series(&trial, "animals") > 0;
        tally_pond((const Pond *)trial.run->world, anatomy_of(adam), &tally);
        trial_free(&trial);
    }
    genotype_release(adam);
    printf("measured: default Cambrium at tick %d: animals in %d of %d seeds, %.0f on average, of "
           "generation %.0f; %.0f%% rewired, %.0f%% with more or fewer parts\n",
           TICKS, lasting, SEEDS, tally.animals / SEEDS, tally.generations / tally.animals,
           100 * tally.rewired / tally.animals, 100 * tally.rebuilt / tally.animals);
    assert_true(lasting >= 9);
    assert_true(tally.rewired / tally.animals > 0.75);
}

// Herds push the plants about, so this is a mean over ticks 10,000 to 20,000 of three seeds.
static double distance_of_plants(const char *settings) {
    double sum = 0;
    double count = 0;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        Trial trial = trial_new("cambrium", seed, settings);
        for (int64_t tick = 10000; tick <= 20000; tick += 500) {
            trial_run_to(&trial, tick);
            const Pond *pond = (const Pond *)trial.run->world;
            for (size_t i = 0; i < pond->count; i++) {
                sum += pond->leaves[i] * hypot(pond->x[i], pond->y[i]);
                count += pond->leaves[i];
            }
        }
        trial_free(&trial);
    }
    return sum / count;
}

TEST(plants_gather_in_the_light) {
    const double in_a_beam = distance_of_plants("");
    const double in_even_light = distance_of_plants("light-radius=0");
    printf("measured: Cambrium's plants lie %.0f from the centre; in even light, %.0f\n", in_a_beam,
           in_even_light);
    assert_true(in_a_beam < in_even_light * 2 / 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(animals_last_and_are_rewired),
        cmocka_unit_test(plants_gather_in_the_light),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
