// The grid and the integer sums, against all pairs in plain arithmetic.
#include "core/base/numbers.h"
#include "core/worlds/boids/neighbours.h"
#include "tests/core/worlds/boids/staging.h"

#include <stdio.h>

typedef struct Expected {
    Vector sums[TERM_OBSTACLE];
    double counts[TERM_OBSTACLE];
    bool is_borderline; // rounding may decide whether some neighbour counts
} Expected;

static Vector gap_between(const Sky *sky, size_t a, size_t b) {
    return (Vector){remainder(sky->x.items[b] - sky->x.items[a], sky->rules.width),
                    remainder(sky->y.items[b] - sky->y.items[a], sky->rules.height)};
}

static Vector course_of(const SkyBody *boid) {
    return instincts_of(boid->genotype)->steering == STEERING_SIMPLE ? boid->velocity
                                                                     : sky_heading(boid);
}

static void meet(const Sky *sky, size_t self, size_t other, Expected *expected) {
    const SkyBody *boid = &sky->bodies.items[self];
    const Instincts *instincts = instincts_of(boid->genotype);
    const bool is_simple = instincts->steering == STEERING_SIMPLE;
    const Vector gap = gap_between(sky, self, other);
    const double distance = hypot(gap.x, gap.y);
    const double cosine = sky_dot(gap, sky_heading(boid)) / distance;
    const double softening = fmax(instincts->ranges[TERM_SEPARATION], 1.5) / 512;
    const Vector terms[TERM_OBSTACLE] = {
        sky_scaled(gap, is_simple ? -1 : -1 / (distance * distance + softening * softening)),
        sky_along(course_of(&sky->bodies.items[other]), course_of(boid), is_simple ? 0 : -1), gap};
    for (size_t term = 0; term < TERM_OBSTACLE; term++) {
        const double range = instincts->ranges[term];
        expected->is_borderline |=
            fabs(distance - range) < 1e-5 || fabs(distance - 1.5) < 1e-5 ||
            (!is_simple && distance < range && fabs(cosine - instincts->cosines[term]) < 1e-5);
        if ((!is_simple && distance < 1.5) ||
            (distance <= range && (is_simple || cosine >= instincts->cosines[term]))) {
            expected->sums[term] = sky_along(expected->sums[term], terms[term], 1);
            expected->counts[term]++;
        }
    }
}

static bool check_urges(const Sky *sky, size_t self, Urges urges) {
    Expected expected = {0};
    for (size_t other = 0; other < sky->bodies.count; other++) {
        if (other != self) {
            meet(sky, self, other, &expected);
        }
    }
    const bool is_simple =
        instincts_of(sky->bodies.items[self].genotype)->steering == STEERING_SIMPLE;
    for (size_t term = 0; !expected.is_borderline && term < TERM_OBSTACLE; term++) {
        const double length = sky_length(expected.sums[term]);
        const double divisor = is_simple ? fmax(expected.counts[TERM_COHESION], 1) : length;
        const Vector wanted = sky_scaled(expected.sums[term], divisor > 0 ? 1 / divisor : 0);
        const double slack = 1e-4 * (1 + (divisor > 0 ? expected.counts[term] / divisor : 0));
        assert_near(urges.terms[term].x, wanted.x, slack);
        assert_near(urges.terms[term].y, wanted.y, slack);
    }
    return !expected.is_borderline && expected.counts[TERM_COHESION] > 0;
}

// Returns the plain path's terms, which the others must give to the bit, watched or not.
static Urges *sense_on_every_path(Sky *sky) {
    static const SquadSize SIZES[] = {SQUAD_PORTABLE, SQUAD_AVX2, SQUAD_AVX512};
    const size_t count = sky->bodies.count;
    Urges *plain = NEW_ARRAY(Urges, count);
    neighbours_sense_plainly(sky, plain);
    Vector *forces = memory_copied(sky->forces.items, count, sizeof *forces);
    for (size_t i = 0;
         i < 2 * COUNT_OF(SIZES) && SIZES[i / 2] <= neighbours_squad_size(TUNING_BEST); i++) {
        Urges *urges = i % 2 == 0 ? NEW_ARRAY(Urges, count) : NULL;
        memset(sky->forces.items, 0xFF, count * sizeof *forces);
        neighbours_sense(sky, SIZES[i / 2], urges);
        assert_memory_equal(sky->forces.items, forces, count * sizeof *forces);
        if (urges != NULL) {
            assert_memory_equal(urges, plain, count * sizeof *urges);
        }
        free(urges);
    }
    free(forces);
    return plain;
}

// By a breadth-first search.
static void check_flocks(const Trial *trial) {
    const Sky *sky = sky_of(trial);
    const size_t count = sky->bodies.count;
    size_t *queue = NEW_ARRAY(size_t, count);
    bool *is_met = NEW_ARRAY(bool, count);
    double flocks = 0;
    double largest = 0;
    for (size_t first = 0; first < count; first++) {
        size_t size = !is_met[first];
        queue[0] = first;
        is_met[first] = true;
        for (size_t next = 0; next < size; next++) {
            for (size_t other = 0; other < count; other++) {
                if (!is_met[other] && sky_length(gap_between(sky, queue[next], other)) <= 9) {
                    is_met[other] = true;
                    queue[size++] = other;
                }
            }
        }
        flocks += size >= 3;
        largest = fmax(largest, (double)size);
    }
    assert_same_real(trial_series(trial, "flocks"), flocks);
    assert_same_real(trial_series(trial, "largest-flock"), largest);
    free(queue);
    free(is_met);
}

TEST(terms_and_flocks_are_those_of_all_pairs_in_fields_of_any_size) {
    static const double SIDES[] = {1, 2.5, 9, 18, 27.5, 45, 100, 300};
    size_t checked = 0;
    for (uint32_t round = 0; round < 64; round++) {
        Random random = random_stream(1, round, 0, 0);
        char settings[120];
        snprintf(settings, sizeof settings, "founders=0 width=%s height=%s",
                 number_exact(SIDES[round % 8]).text, number_exact(SIDES[round / 8]).text);
        Trial trial = trial_new("boids", round, settings);
        add_scattered(&trial, standard_boid(STEERING_REYNOLDS), random_integer(&random, 1, 70));
        add_scattered(&trial, with_gene(standard_boid(STEERING_REYNOLDS), "cohesion-range", "40"),
                      random_integer(&random, 1, 5));
        // One round has more neighbours than one batch takes.
        add_scattered(&trial, boids_founder(STEERING_SIMPLE, random_between(&random, 0.5, 20)),
                      round == 18 ? 1100 : random_integer(&random, 1, 70));
        trial_run_to(&trial, round % 3);
        Sky *sky = sky_of(&trial);
        Urges *urges = sense_on_every_path(sky);
        for (size_t i = 0; i < sky->bodies.count; i++) {
            checked += check_urges(sky, i, urges[i]);
        }
        free(urges);
        check_flocks(&trial);
        trial_free(&trial);
    }
    assert_true(checked > 4000);
}

// Each summand is near its largest, and there are more than 32 bits can sum.
TEST(a_dense_crowd_does_not_overflow_the_sums) {
    Trial trial = trial_new("boids", 1, "founders=0 width=150 height=150");
    Intervention add = intervention_new(INTERVENTION_ADD, 0);
    add.genome = standard_boid(STEERING_SIMPLE);
    add.count = 2500;
    add.placement = at(24.5, 10, 0);
    experiment_add(trial.experiment, add);
    trial_add(&trial, standard_boid(STEERING_SIMPLE), at(10, 10, 0));
    trial_add(&trial, with_gene(boids_sample(), "cohesion-range", "15"), at(10, 11, 0));
    trial_run_to(&trial, 0);
    Urges *urges = sense_on_every_path(sky_of(&trial));
    assert_true(check_urges(sky_of(&trial), 2501, urges[2501]));
    assert_near(urges[2500].terms[TERM_COHESION].x, 14.5 * 2500 / 2501, 1e-4);
    free(urges);
    trial_free(&trial);
}

TEST(simple_steering_is_the_benchmarks_formula) {
    Trial trial = trial_new("boids", 1, "founders=0 width=150 height=150");
    trial_add(&trial, standard_boid(STEERING_SIMPLE), at(1, 10, 0));
    trial_add(&trial, standard_boid(STEERING_SIMPLE), at(1, 10.5, PI / 2));
    trial_add(&trial, standard_boid(STEERING_SIMPLE), at(141, 10, PI)); // across the edge
    trial_add(&trial, standard_boid(STEERING_SIMPLE), at(17, 10, PI));  // out of sight
    trial_run_to(&trial, 1);
    const double x = 1 + (0.03 * -10 + 0.05 * -1) / 2;
    const double y = (0.03 * 0.5 - 0.015 * 0.5 + 0.05 * 1) / 2;
    assert_near(trial_body(&trial, 1).x, 1 + x / hypot(x, y), 1e-6);
    assert_near(trial_body(&trial, 1).y, 10 + y / hypot(x, y), 1e-6);
    trial_free(&trial);
}

TEST(boids_with_one_place_and_heading_part) {
    Trial trial = trial_new("boids", 1, "founders=0");
    trial_add(&trial, boids_sample(), at(10, 10, 0));
    trial_add(&trial, boids_sample(), at(10, 10, 0));
    trial_run_to(&trial, 40);
    assert_true(sky_length(gap_between(sky_of(&trial), 0, 1)) > 1);
    trial_free(&trial);
}

// Far more work in a tick than the pool keeps to one thread.
TEST(a_large_flock_has_one_hash_on_any_number_of_threads_and_any_path) {
    static const RunOptions WAYS[] = {{.threads = 1, .tuning = TUNING_PLAIN},
                                      {.threads = 1},
                                      {.threads = 2},
                                      {.threads = 3, .tuning = TUNING_PORTABLE},
                                      {.threads = 16}};
    uint64_t hashes[COUNT_OF(WAYS)];
    for (uint32_t i = 0; i < COUNT_OF(hashes); i++) {
        Trial trial = trial_new("boids", 1, "founders=10000");
        add_scattered(&trial, standard_boid(STEERING_SIMPLE), 5000);
        trial_add_kind(&trial, 0, disc(100, 100, 60));
        trial_start(&trial, WAYS[i].threads);
        trial.run->world->tuning = WAYS[i].tuning;
        trial_run_to(&trial, 5);
        assert_true(trial.run->work > 5000000);
        hashes[i] = run_hash(trial.run);
        assert_int_equal(hashes[i], hashes[0]);
        trial_free(&trial);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(terms_and_flocks_are_those_of_all_pairs_in_fields_of_any_size),
        cmocka_unit_test(a_dense_crowd_does_not_overflow_the_sums),
        cmocka_unit_test(simple_steering_is_the_benchmarks_formula),
        cmocka_unit_test(boids_with_one_place_and_heading_part),
        cmocka_unit_test(a_large_flock_has_one_hash_on_any_number_of_threads_and_any_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
