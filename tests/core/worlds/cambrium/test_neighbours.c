// What the layers find is what looking at all pairs finds.
#include "core/worlds/cambrium/overlaps.h"
#include "core/worlds/cambrium/senses.h"
#include "tests/core/worlds/cambrium/classic.h"
#include "tests/support/check.h"
#include "tests/support/trial.h"

enum { ROUNDS = 60 };

// Bodies of all sizes and colours, crowded or sparse, some far away and some on one point.
static Trial random_pond(Random *random) {
    Trial trial = trial_new("cambrium", 1, EMPTY_POND);
    trial_set(&trial, random_chance(random, 0.5) ? "sight=0" : "sight=250");
    const double spread = random_between(random, 50, 900);
    const double largest = random_chance(random, 0.2) ? 200 : 45;
    Placement place = {0};
    for (uint32_t left = 2 + random_below(random, 400); left > 0; left--) {
        const double reach = random_chance(random, 0.05) ? 30 * spread : spread;
        if (!random_chance(random, 0.02)) {
            place = (Placement){.x = random_between(random, -reach, reach),
                                .y = random_between(random, -reach, reach),
                                .heading = random_between(random, -9, 9),
                                .energy = 0};
        }
        const bool is_animal = random_chance(random, 0.15);
        place.energy = pow(random_between(random, 3, is_animal ? largest : 13), 2);
        if (is_animal) {
            Genome *adam = cambrium_adam();
            adam->records.items[0].genes[GENE_COLOR].number = random_below(random, 1 << 24);
            for (uint32_t eyes = random_below(random, 10); eyes > 0; eyes--) {
                part_insert(adam, 1, PART_EYE, "Eye")[GENE_AT].number = eyes;
            }
            trial_add(&trial, adam, place);
        } else {
            trial_add_kind(&trial, 0, place);
        }
    }
    trial_start(&trial, 2);
    pond_measure((Pond *)trial.run->world);
    pond_index((Pond *)trial.run->world);
    return trial;
}

// With `slack`, the cone and the range are a hair wider or narrower.
static double seen(const Pond *pond, size_t animal, double angle, size_t channel, double slack) {
    double sum = 0;
    for (size_t i = 0; i < pond->count; i++) {
        const Vector to = {pond->x[i] - pond->x[animal], pond->y[i] - pond->y[animal]};
        const double distance = hypot(to.x, to.y);
        const Genotype *genotype = pond->lives[i].genotype;
        const uint32_t color = genotype != NULL ? anatomy_of(genotype)->color : PLANT_COLOR;
        if (distance > 0 &&
            (pond->rules.sight == 0 || distance <= pond->rules.sight * (1 + slack)) &&
            hypot(to.x / distance - cos(angle), to.y / distance - sin(angle)) < PI / 6 + slack) {
            sum += 0.05 / fmax(distance, 1) * ((color >> (16 - 8 * channel)) & 255);
        }
    }
    return sum * (1 + slack);
}

TEST(eyes_see_what_all_pairs_give) {
    double total = 0;
    for (int64_t round = 0; round < ROUNDS / 3; round++) {
        Random random = random_stream(1, round, 0, 0);
        Trial trial = random_pond(&random);
        Pond *pond = (Pond *)trial.run->world;
        senses_see(pond);
        for (size_t i = 0; i < pond->animals.count; i++) {
            const size_t animal = pond->animals.items[i];
            const Anatomy *anatomy = anatomy_of(pond->lives[animal].genotype);
            for (size_t part = 0; part < anatomy->organs.count; part++) {
                const Organ *eye = &anatomy->organs.items[part];
                const double angle =
                    pond->heading[animal] + atan2(eye->direction.y, eye->direction.x);
                for (size_t channel = 0; eye->kind == PART_EYE && channel < 3; channel++) {
                    const double signal = pond->lives[animal].signals[eye->signal + channel];
                    assert_true(signal >= seen(pond, animal, angle, channel, -1e-4));
                    assert_true(signal <= seen(pond, animal, angle, channel, 1e-4));
                    total += signal;
                }
            }
        }
        trial_free(&trial);
    }
    assert_true(total > 1000);
}

TEST(a_mouth_finds_the_oldest_body_at_its_point) {
    int hits = 0;
    for (int64_t round = 0; round < ROUNDS; round++) {
        Random random = random_stream(2, round, 0, 0);
        Trial trial = random_pond(&random);
        const Pond *pond = (const Pond *)trial.run->world;
        for (size_t near = 0; near < pond->count; near++) {
            const Vector point = {pond->x[near] + random_between(&random, -30, 30),
                                  pond->y[near] + random_between(&random, -30, 30)};
            size_t oldest = NOT_FOUND;
            for (size_t i = pond->count; i-- > 0;) {
                if (hypot(pond->x[i] - point.x, pond->y[i] - point.y) < sqrt(pond->energy[i])) {
                    oldest = i;
                }
            }
            assert_int_equal(senses_body_at(pond, point), oldest);
            hits += oldest != NOT_FOUND;
        }
        trial_free(&trial);
    }
    assert_true(hits > 1000);
}

static int tile_group(const Pond *pond, size_t a, size_t b, double side) {
    const double radii = sqrt(pond->energy[a]) + sqrt(pond->energy[b]);
    const double x =
        (pond->x[a] * sqrt(pond->energy[b]) + pond->x[b] * sqrt(pond->energy[a])) / radii;
    const double y =
        (pond->y[a] * sqrt(pond->energy[b]) + pond->y[b] * sqrt(pond->energy[a])) / radii;
    return 2 * (fmod(floor(y / side + 0.5), 2) != 0) + (fmod(floor(x / side + 0.5), 2) != 0);
}

TEST(overlaps_are_those_of_all_pairs_in_the_order_of_the_tiles) {
    size_t total = 0;
    for (int64_t round = 0; round < ROUNDS; round++) {
        Random random = random_stream(3, round, 0, 0);
        Trial trial = random_pond(&random);
        Pond *pond = (Pond *)trial.run->world;
        overlaps_list(pond);
        double side = 256;
        for (size_t i = 0; i < pond->count; i++) {
            side *= side > 2 * sqrt(pond->energy[i]) ? 1 : 2;
        }
        size_t next = 0;
        for (int group = 0; group < 4; group++) {
            for (size_t a = pond->count; a-- > 0;) {
                for (size_t b = 0; b < a; b++) {
                    if (hypot(pond->x[a] - pond->x[b], pond->y[a] - pond->y[b]) <
                            sqrt(pond->energy[a]) + sqrt(pond->energy[b]) &&
                        tile_group(pond, a, b, side) == group) {
                        REQUIRE(next < pond->overlaps.count);
                        assert_int_equal(pond->overlaps.items[next].newer, a);
                        assert_int_equal(pond->overlaps.items[next++].older, b);
                    }
                }
            }
        }
        assert_int_equal(next, pond->overlaps.count);
        total += next;
        trial_free(&trial);
    }
    assert_true(total > 10000);
}

// Far out, single precision is coarser than a body; farther still, the cells run out.
TEST(every_tuning_steps_to_the_same_state) {
    static const double SHIFTS[] = {0, 0, 3e5, -1e9, 1e12};
    for (int64_t round = 0; round < ROUNDS / 2; round++) {
        uint64_t hashes[TUNING_PLAIN + 1];
        int64_t work[TUNING_PLAIN + 1];
        for (Tuning tuning = TUNING_BEST; tuning <= TUNING_PLAIN; tuning++) {
            Random random = random_stream(4, round, 0, 0);
            Trial trial = random_pond(&random);
            Pond *pond = (Pond *)trial.run->world;
            pond->world.tuning = tuning;
            pond->rules.gravity = 0;
            for (size_t i = 0; i < pond->count; i++) {
                pond->x[i] += SHIFTS[(size_t)round % COUNT_OF(SHIFTS)];
            }
            trial_run_to(&trial, 6);
            hashes[tuning] = run_hash(trial.run);
            work[tuning] = trial.run->work;
            trial_free(&trial);
        }
        for (Tuning tuning = TUNING_BEST; tuning < TUNING_PLAIN; tuning++) {
            assert_int_equal(hashes[tuning], hashes[TUNING_PLAIN]);
            assert_int_equal(work[tuning], work[TUNING_PLAIN]);
        }
    }
}

TEST(a_pond_large_enough_to_share_out_is_the_same_on_any_threads) {
    static const uint32_t THREADS[] = {1, 2, 3, 16};
    uint64_t hashes[COUNT_OF(THREADS)];
    for (size_t i = 0; i < COUNT_OF(THREADS); i++) {
        Trial trial = trial_new("cambrium", 1,
                                "plants=30000 founders=300 start-width=5120 start-height=3840");
        trial_start(&trial, THREADS[i]);
        trial_run_to(&trial, 3);
        hashes[i] = run_hash(trial.run);
        assert_int_equal(hashes[i], hashes[0]);
        trial_free(&trial);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eyes_see_what_all_pairs_give),
        cmocka_unit_test(a_mouth_finds_the_oldest_body_at_its_point),
        cmocka_unit_test(overlaps_are_those_of_all_pairs_in_the_order_of_the_tiles),
        cmocka_unit_test(every_tuning_steps_to_the_same_state),
        cmocka_unit_test(a_pond_large_enough_to_share_out_is_the_same_on_any_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
