// Muscles, friction, water, contacts and receptors, each on a body that shows it plainly.
#include "core/worlds/sticks/mechanics.h"
#include "tests/support/check.h"
#include "tests/support/stick_bodies.h"

static const Habitat LAND = {.gravity = 1, .size = 20};
static const Habitat SPACE = {.gravity = 0, .size = 20};
static const Habitat SEA = {.gravity = 1, .water_level = 10, .size = 20};
static const Vector3 ALOFT = {0, 0, 5};

static Vector3 span(const Specimen *specimen, size_t from, size_t to) {
    return vector3_subtract(figure_part(specimen->figure, to), figure_part(specimen->figure, from));
}

static void launch(Figure *figure, Vector3 per_tick) {
    for (size_t i = 0; i < figure->skeleton->knots.count; i++) {
        figure->parts[i].velocity = vector3_scale(per_tick, SUBSTEP);
    }
}

TEST(a_figure_is_born_on_its_foot_with_its_heading) {
    Specimen specimen = specimen_new(body_chain(2), (Vector3){3, 4, 5}, PI / 2);
    const Extent extent = figure_extent(specimen.figure);
    assert_near(extent.low.x, 2.9, 1e-12);
    assert_near(extent.low.y, 2.9, 1e-12);
    assert_near(extent.high.y, 5.1, 1e-12);
    assert_near(extent.low.z, 5, 1e-12);
    assert_near(figure_heading(specimen.figure), PI / 2, 1e-12);
    specimen_free(&specimen);
}

TEST(a_bend_turns_by_range_times_signal_about_the_first_parts_z) {
    Model model = body_chain(2);
    body_add_neuron(&model, CLASS_BEND, 1);
    model.neurons.items[0].properties[MUSCLE_RANGE] = 0.5;
    Specimen specimen = specimen_new(model, ALOFT, 0);
    const Effort straining = figure_step(specimen.figure, &SPACE, (double[]){0.5});
    assert_near(straining.holding, 0.25, 1e-12);
    assert_true(straining.working > 0 && straining.working < 0.25);
    specimen_run(&specimen, &SPACE, (double[]){0.5}, 1000);
    assert_near(vector3_cross(span(&specimen, 0, 1), span(&specimen, 1, 2)).z, sin(PI / 4), 1e-6);
    assert_near(figure_step(specimen.figure, &SPACE, (double[]){0.5}).holding, 0, 1e-6);
    specimen_free(&specimen);
}

TEST(a_twist_turns_what_lies_beyond_about_the_stick) {
    Model model = body_chain(1);
    body_add_joint(&model, 0, body_add_part(&model, (Vector3){0, 1, 0}));
    body_add_joint(&model, 1, body_add_part(&model, (Vector3){1, 1, 0}));
    body_add_neuron(&model, CLASS_TWIST, 0);
    Specimen specimen = specimen_new(model, ALOFT, 0);
    specimen_run(&specimen, &SPACE, (double[]){0.25}, 1000);
    const Vector3 turn = vector3_cross(span(&specimen, 0, 2), span(&specimen, 1, 3));
    assert_near(vector3_dot(turn, span(&specimen, 0, 1)), sin(PI / 4), 1e-6);
    specimen_free(&specimen);
}

// The height to which a muscle lifts an arm of two sticks, from a base of six.
static double lift(double power) {
    Model model = body_chain(8);
    body_add_joint(&model, 0, body_add_part(&model, (Vector3){0, 1, 0}));
    body_add_joint(&model, 0, body_add_part(&model, (Vector3){0, -1, 0}));
    model.parts.items[6].axes = (Axes){{1, 0, 0}, {0, 0, 1}, {0, -1, 0}};
    body_add_neuron(&model, CLASS_BEND, 6);
    model.neurons.items[0].properties[MUSCLE_POWER] = power;
    Specimen specimen = specimen_new(model, (Vector3){0, 0, 0}, 0);
    specimen_run(&specimen, &LAND, (double[]){0.5}, 1000);
    const double height = span(&specimen, 6, 8).z;
    specimen_free(&specimen);
    return height;
}

TEST(a_weak_muscle_cannot_lift_what_a_usual_one_can) {
    assert_near(lift(0.25), 2, 0.01);
    assert_near(lift(0.01), 0, 0.01);
}

TEST(a_sliding_part_stops_as_coulombs_law_says) {
    for (int friction = 1; friction <= 4; friction *= 2) {
        Model model = body_chain(0);
        model.parts.items[0].friction = friction;
        Specimen specimen = specimen_new(model, (Vector3){0, 0, 0}, 0);
        launch(specimen.figure, (Vector3){0.06, 0.08, 0});
        specimen_run(&specimen, &LAND, NULL, 200);
        const double slowing = 2 * friction * USUAL_GRAVITY * SUBSTEPS * SUBSTEPS;
        const double slide = 0.1 * 0.1 / (2 * slowing);
        // The air takes a little too.
        assert_near(figure_centre(specimen.figure).x / (0.6 * slide), 0.9, 0.1);
        assert_near(figure_centre(specimen.figure).y / figure_centre(specimen.figure).x, 4.0 / 3,
                    1e-9);
        specimen_free(&specimen);
    }
}

static double height_in_water(double density) {
    Model model = body_chain(1);
    model.parts.items[0].density = model.parts.items[1].density = density;
    Specimen specimen = specimen_new(model, ALOFT, 0);
    specimen_run(&specimen, &SEA, NULL, 3000);
    const double height = figure_centre(specimen.figure).z;
    specimen_free(&specimen);
    return height;
}

TEST(a_light_body_floats_and_a_heavy_one_sinks) {
    assert_near(height_in_water(2), SEA.water_level, 1e-3);
    assert_near(height_in_water(1), ALOFT.z + STICK_RADIUS, 1e-9);
    assert_near(height_in_water(0.5), STICK_RADIUS, 1e-9);
}

static double glide(Vector3 velocity) {
    Specimen specimen = specimen_new(body_chain(1), ALOFT, 0);
    const Vector3 start = figure_centre(specimen.figure);
    launch(specimen.figure, velocity);
    specimen_run(&specimen, &SEA, NULL, 1000);
    const double way = vector3_length(vector3_subtract(figure_centre(specimen.figure), start));
    specimen_free(&specimen);
    return way;
}

TEST(water_resists_a_stick_more_across_than_along) {
    assert_true(glide((Vector3){0.05, 0, 0}) > 10 * glide((Vector3){0, 0.05, 0}));
}

TEST(a_wave_from_head_to_tail_swims_head_first) {
    Model model = body_chain(6);
    for (size_t i = 1; i < 6; i++) {
        body_add_neuron(&model, CLASS_BEND, i);
    }
    Specimen specimen = specimen_new(model, ALOFT, 0);
    for (int tick = 0; tick < 1000; tick++) {
        double signals[5];
        for (int i = 0; i < 5; i++) {
            signals[i] = 0.2 * sin(0.0628 * tick - i);
        }
        figure_step(specimen.figure, &SEA, signals);
    }
    assert_true(figure_centre(specimen.figure).x < -10);
    specimen_free(&specimen);
}

static void collide_two(Figure *const *figures, Touches *touches) {
    Lineup lineup = {0};
    lineup_build(&lineup, figures, 2, TUNING_BEST);
    figures_collide(figures, &lineup, touches);
    lineup_free(&lineup);
}

static void run_together(Figure *const *figures, const Habitat *habitat, Touches *touches,
                         int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        figure_step(figures[0], habitat, NULL);
        figure_step(figures[1], habitat, NULL);
        collide_two(figures, touches);
    }
}

TEST(crossed_sticks_do_not_pass_through_each_other_and_keep_their_momentum) {
    Specimen below = specimen_new(body_chain(5), ALOFT, 0);
    Specimen above = specimen_new(body_chain(5), (Vector3){0, 0, 6}, PI / 2);
    launch(below.figure, (Vector3){0, 0, 0.04});
    launch(above.figure, (Vector3){0, 0, -0.04});
    Touches touches = {0};
    run_together((Figure *[]){below.figure, above.figure}, &SPACE, &touches, 100);
    const double low = figure_centre(below.figure).z;
    const double high = figure_centre(above.figure).z;
    assert_true(high - low > 0.15);
    assert_near(high + low, 11.2, 1e-9);
    LIST_FREE(&touches);
    specimen_free(&below);
    specimen_free(&above);
}

TEST(each_part_that_touches_food_is_listed_once) {
    Specimen eater = specimen_new(body_chain(2), (Vector3){0, 0, 0}, 0);
    Skeleton *ball = skeleton_of_ball();
    Figure *figures[] = {figure_new(ball, (Vector3){0, 0.3, 0}, 0), eater.figure};
    Touches touches = {0};
    collide_two(figures, &touches);
    assert_int_equal(touches.count, 2);
    assert_memory_equal(touches.items, ((Touch[]){{0, 0, 1}, {1, 1, 0}}), 2 * sizeof(Touch));
    figure_shift(figures[0], (Vector3){0, 0.1, 0});
    collide_two(figures, &touches);
    assert_int_equal(touches.count, 0);
    LIST_FREE(&touches);
    figure_free(figures[0]);
    skeleton_free(ball);
    specimen_free(&eater);
}

TEST(bodies_born_in_one_place_are_not_thrown) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        Random random = random_stream(seed, 0, 0, 0);
        Specimen a = specimen_new(body_random(&random), ALOFT, 0);
        Specimen b = specimen_new(body_random(&random), ALOFT, 0);
        const Vector3 start = figure_centre(a.figure);
        Touches touches = {0};
        run_together((Figure *[]){a.figure, b.figure}, &SPACE, &touches, 100);
        assert_false(figure_has_blown_up(a.figure) || figure_has_blown_up(b.figure));
        assert_true(vector3_length(vector3_subtract(figure_centre(a.figure), start)) < 1.5);
        LIST_FREE(&touches);
        specimen_free(&a);
        specimen_free(&b);
    }
}

// A stick that points down at 30 degrees, with a receptor at its lower end, and perhaps a ball of
// food of energy 400 straight ahead of that.
static double reading(NeuronClass class_id, const Habitat *habitat, double height, double to_food) {
    const Vector3 ahead = {sqrt(0.75), 0, -0.5};
    Model model = body_chain(1);
    model.parts.items[1].position = ahead;
    model.parts.items[1].axes = (Axes){ahead, {0, 1, 0}, {0.5, 0, sqrt(0.75)}};
    body_add_neuron(&model, class_id, class_id == CLASS_TILT ? 0 : 1);
    Specimen specimen = specimen_new(model, (Vector3){10, 10, height}, 0);
    Skeleton *ball = skeleton_of_ball();
    Vector3 place = vector3_add_scaled(figure_part(specimen.figure, 1), ahead, to_food);
    place.z -= FOOD_RADIUS;
    Figure *figures[] = {specimen.figure, figure_new(ball, place, 0)};
    const Surroundings surroundings = {habitat, figures, (double[]){1000, 400}, to_food > 0 ? 2 : 1,
                                       NULL};
    double signal = 9;
    figure_sense(specimen.figure, &specimen.model, &surroundings, 0.7, &signal);
    figure_free(figures[1]);
    skeleton_free(ball);
    specimen_free(&specimen);
    return signal;
}

TEST(receptors_give_their_documented_values) {
    assert_near(reading(CLASS_TILT, &LAND, 5, 0), 0.5, 1e-12);
    assert_near(reading(CLASS_PART_TILT, &LAND, 5, 0), -1.0 / 3, 1e-12);
    assert_near(reading(CLASS_ENERGY, &LAND, 5, 0), 0.7, 0);
    assert_near(reading(CLASS_WATER, &LAND, 0, 0), 0, 0);
    assert_near(reading(CLASS_WATER, &SEA, 11, 0), 0, 0);
    assert_near(reading(CLASS_WATER, &SEA, 9.5, 0), 0.4, 1e-12);
    assert_near(reading(CLASS_WATER, &SEA, 5, 0), 1, 0);
    assert_near(reading(CLASS_SMELL, &LAND, 5, 0), 0, 0);
    assert_near(reading(CLASS_SMELL, &LAND, 5, 2), 0.5, 1e-12);
    assert_near(reading(CLASS_SMELL, &LAND, 5, 4), 0.2, 1e-12);
    assert_near(reading(CLASS_SIGMOID, &LAND, 5, 0), 9, 0);
}

TEST(touch_rises_as_the_ground_a_fence_or_food_comes_near) {
    assert_near(reading(CLASS_TOUCH, &LAND, 5, 0), -1, 0);
    assert_near(reading(CLASS_TOUCH, &LAND, 0.2, 0), -0.4, 1e-12);
    assert_near(reading(CLASS_TOUCH, &LAND, 5, 0.85), -0.5, 1e-9);
    assert_near(reading(CLASS_TOUCH, &LAND, 5, 1.25), -0.9, 1e-9);
    const Habitat pen = {.size = 10 + sqrt(0.75) + STICK_RADIUS, .boundary = BOUNDARY_FENCE};
    assert_near(reading(CLASS_TOUCH, &pen, 5, 0), -0.5, 1e-12);
}

TEST(touch_is_positive_under_weight) {
    Model model = body_chain(0);
    body_add_neuron(&model, CLASS_TOUCH, 0);
    Specimen specimen = specimen_new(model, (Vector3){0, 0, 0}, 0);
    specimen_run(&specimen, &LAND, NULL, 1);
    double signal = 0;
    figure_sense(specimen.figure, &specimen.model, &(Surroundings){.habitat = &LAND}, 1, &signal);
    assert_near(signal, 1.0 / 11, 1e-9);
    specimen_free(&specimen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_figure_is_born_on_its_foot_with_its_heading),
        cmocka_unit_test(a_bend_turns_by_range_times_signal_about_the_first_parts_z),
        cmocka_unit_test(a_twist_turns_what_lies_beyond_about_the_stick),
        cmocka_unit_test(a_weak_muscle_cannot_lift_what_a_usual_one_can),
        cmocka_unit_test(a_sliding_part_stops_as_coulombs_law_says),
        cmocka_unit_test(a_light_body_floats_and_a_heavy_one_sinks),
        cmocka_unit_test(water_resists_a_stick_more_across_than_along),
        cmocka_unit_test(a_wave_from_head_to_tail_swims_head_first),
        cmocka_unit_test(crossed_sticks_do_not_pass_through_each_other_and_keep_their_momentum),
        cmocka_unit_test(each_part_that_touches_food_is_listed_once),
        cmocka_unit_test(bodies_born_in_one_place_are_not_thrown),
        cmocka_unit_test(receptors_give_their_documented_values),
        cmocka_unit_test(touch_rises_as_the_ground_a_fence_or_food_comes_near),
        cmocka_unit_test(touch_is_positive_under_weight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
