// The tuned paths against the plain ones, to the bit.
#include "tests/core/worlds/sticks/staging.h"
#include "tests/support/stick_bodies.h"

static const Habitat HABITATS[] = {
    {.gravity = 1},
    {.gravity = 0},
    {.gravity = 3, .size = 5, .boundary = BOUNDARY_FENCE},
    {.gravity = 1, .water_level = 1, .size = 6, .boundary = BOUNDARY_FENCE},
    {.gravity = 1, .water_level = 30},
};

static void assert_same_figures(const Skeleton *skeleton, const Figure *a, const Figure *b) {
    const size_t size = figure_state_size(skeleton);
    double *states = NEW_ARRAY(double, 2 * size);
    figure_save(a, states);
    figure_save(b, states + size);
    assert_memory_equal(states, states + size, size * sizeof *states);
    free(states);
    const Extent extents[] = {figure_extent(a), figure_extent(b)};
    assert_memory_equal(&extents[0], &extents[1], sizeof(Extent));
    const Vector3 centres[] = {figure_centre(a), figure_centre(b)};
    assert_memory_equal(&centres[0], &centres[1], sizeof(Vector3));
    assert_int_equal(figure_has_blown_up(a), figure_has_blown_up(b));
}

static void move_both_ways(Model model, const Habitat *habitat, Random *random, bool is_limp) {
    const Vector3 foot = {2, 2, 0.05};
    const double heading = is_limp ? 0 : random_unit(random);
    Specimen tuned = specimen_new(model, foot, heading);
    Figure *plain = figure_new(tuned.skeleton, foot, heading);
    double signals[MOST_BODY_NEURONS] = {0};
    for (int tick = 0; tick < 100; tick++) {
        body_thrash(&tuned.model, random, signals);
        const double *given = is_limp ? NULL : signals;
        const Effort effort = figure_step_with(tuned.figure, habitat, given, TUNING_BEST);
        const Effort expected = figure_step_with(plain, habitat, given, TUNING_PLAIN);
        assert_memory_equal(&effort, &expected, sizeof effort);
        assert_same_figures(tuned.skeleton, tuned.figure, plain);
    }
    figure_free(plain);
    specimen_free(&tuned);
}

static void random_bodies_move_alike(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 300; seed++) {
        Random random = random_stream(seed, 0, 0, 0);
        move_both_ways(body_random(&random), &HABITATS[seed % COUNT_OF(HABITATS)], &random,
                       seed % 7 == 0);
    }
}

// They are full of exact zeros, whose signs a hash sees.
static void straight_bodies_move_alike(void **state) {
    (void)state;
    Random random = random_stream(1, 0, 0, 0);
    for (size_t sticks = 1; sticks <= 9; sticks++) {
        for (size_t i = 0; i < 2 * COUNT_OF(HABITATS); i++) {
            Model model = body_chain(sticks);
            body_add_neuron(&model, CLASS_BEND, 0);
            body_add_neuron(&model, CLASS_TWIST, sticks / 2);
            move_both_ways(model, &HABITATS[i / 2], &random, i % 2 == 0);
        }
    }
}

static uint64_t hash_of_crowd(const char *settings, RunOptions options) {
    Trial trial = stage(settings);
    for (int i = 0; i < 120; i++) {
        const char *const genes[] = {"X[T][|,-1:1]X[T][@,-1:1](X[T],X[S][|,-1:5])",
                                     "LLLX[T]LLX[|,-1:2][T]"};
        trial_add(&trial, f1_genome(genes[i % 2]), PLACE_ANYWHERE);
    }
    Diagnostics diagnostics = {0};
    trial.run = run_start(trial.experiment, options, &diagnostics);
    REQUIRE(trial.run != NULL);
    diagnostics_free(&diagnostics);
    trial_run_to(&trial, 80);
    assert_true(((const Terrarium *)trial.run->world)->touches.count > 0);
    const uint64_t hash = run_hash(trial.run);
    trial_free(&trial);
    return hash;
}

static void a_crowd_that_feels_and_jostles_has_one_hash(void **state) {
    (void)state;
    const char *const settings[] = {"size=20 food=30", "size=12 boundary=fence water-level=1"};
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        const uint64_t plain =
            hash_of_crowd(settings[i], (RunOptions){.threads = 1, .tuning = TUNING_PLAIN});
        assert_int_equal(hash_of_crowd(settings[i], (RunOptions){.threads = 3}), plain);
        assert_int_equal(
            hash_of_crowd(settings[i], (RunOptions){.threads = 2, .tuning = TUNING_PORTABLE}),
            plain);
    }
}

// Spread out, on one spot, and in a heap with one far away.
static void figures_line_up_alike_however_they_lie(void **state) {
    (void)state;
    enum { COUNT = 100 };
    Skeleton *ball = skeleton_of_ball();
    Random random = random_stream(1, 0, 0, 0);
    Lineup tuned = {0};
    Lineup plain = {0};
    const double spreads[] = {1000, 0, 1e-3, 3};
    for (size_t round = 0; round < 2 * COUNT_OF(spreads); round++) {
        Figure *figures[COUNT];
        for (size_t i = 0; i < COUNT; i++) {
            const double x =
                i == 5 && round % 2 == 1 ? -1e8 : spreads[round / 2] * random_below(&random, 50);
            figures[i] = figure_new(ball, (Vector3){x, 0, 0}, 0);
        }
        for (size_t count = 1; count <= COUNT; count++) {
            lineup_build(&tuned, figures, count, TUNING_BEST);
            lineup_build(&plain, figures, count, TUNING_PLAIN);
            assert_int_equal(tuned.placed.count, count);
            assert_memory_equal(tuned.placed.items, plain.placed.items, count * sizeof(Placed));
            const double x = figure_extent(figures[count / 2]).high.x + (double)(count % 3) - 1;
            size_t first = 0;
            while (first < count && plain.placed.items[first].extent.high.x < x) {
                first++;
            }
            assert_int_equal(lineup_first_reaching(&tuned, x), first);
        }
        for (size_t i = 0; i < COUNT; i++) {
            figure_free(figures[i]);
        }
    }
    lineup_free(&tuned);
    lineup_free(&plain);
    skeleton_free(ball);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_bodies_move_alike),
        cmocka_unit_test(straight_bodies_move_alike),
        cmocka_unit_test(a_crowd_that_feels_and_jostles_has_one_hash),
        cmocka_unit_test(figures_line_up_alike_however_they_lie),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
