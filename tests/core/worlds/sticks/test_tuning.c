// The tuned paths against the plain ones, to the bit.
#include "core/worlds/sticks/physics.h"
#include "tests/support/check.h"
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_bodies_move_alike),
        cmocka_unit_test(straight_bodies_move_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
