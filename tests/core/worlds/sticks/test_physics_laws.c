// What must hold for every body, since evolution would exploit any exception.
#include "core/worlds/sticks/mechanics.h"
#include "tests/support/check.h"
#include "tests/support/stick_bodies.h"

enum { BODIES = 30 };

static const Habitat LAND = {.gravity = 1, .size = 20};
static const Habitat POND = {
    .gravity = 1, .water_level = 3, .size = 20, .boundary = BOUNDARY_FENCE};

static Specimen random_specimen(uint64_t seed, double height, Random *random) {
    *random = random_stream(seed, 0, 0, 0);
    return specimen_new(body_random(random), (Vector3){10, 10, height}, (double)seed);
}

static void thrash(Specimen *specimen, const Habitat *habitat, Random *random, int ticks) {
    double signals[MOST_BODY_NEURONS] = {0};
    for (int tick = 0; tick < ticks; tick++) {
        body_thrash(&specimen->model, random, signals);
        figure_step(specimen->figure, habitat, signals);
    }
    assert_false(figure_has_blown_up(specimen->figure));
}

static double distance(Vector3 a, Vector3 b) {
    return vector3_length(vector3_subtract(a, b));
}

static Vector3 angular_momentum(const Figure *figure) {
    Vector3 sum = {0, 0, 0};
    for (size_t i = 0; i < figure->skeleton->knots.count; i++) {
        const PartMotion *part = &figure->parts[i];
        const Vector3 orbit =
            vector3_cross(vector3_subtract(part->position, figure->centre), part->velocity);
        sum = vector3_add_scaled(sum, vector3_add_scaled(orbit, part->spin, PART_INERTIA),
                                 figure->skeleton->knots.items[i].mass);
    }
    return sum;
}

// The work of lifting a part from the ground to this height, for a unit of weight.
static double lifting_work(const Knot *knot, const Habitat *habitat, double height) {
    if (habitat->water_level <= 0) {
        return height;
    }
    const double wet_up_to = habitat->water_level - STICK_RADIUS;
    const double risen = maths_clamp(height - wet_up_to, 0, 2 * STICK_RADIUS);
    return height - knot->buoyancy *
                        (maths_min(height, wet_up_to) + risen - risen * risen / (4 * STICK_RADIUS));
}

// With that of its muscles, which act as springs towards the model's shape.
static double strain_energy(const Figure *figure, const Stick *stick) {
    const PartMotion *first = &figure->parts[stick->first];
    const PartMotion *second = &figure->parts[stick->second];
    double sum = 0;
    Quaternion frame = first->attitude;
    for (size_t kind = 0; kind < HINGE_KIND_COUNT; kind++) {
        if (stick->hinges[kind] != NOT_FOUND) {
            const Hinge *hinge = &figure->skeleton->hinges.items[stick->hinges[kind]];
            const double tangent = figure->hinges[stick->hinges[kind]].angle;
            frame = quaternion_product(frame, quaternion_about(hinge->axis, tangent));
            const double angle = 4 * atan(fabs(tangent));
            const double rising = maths_min(angle, FULL_PULL_ANGLE);
            sum += hinge->strength * (rising * rising / (2 * FULL_PULL_ANGLE) + angle - rising);
        }
    }
    const double gap = distance(
        vector3_add(first->position, quaternion_apply(frame, stick->half)),
        vector3_subtract(second->position, quaternion_apply(second->attitude, stick->half)));
    const Quaternion mismatch = quaternion_product(second->attitude, quaternion_inverse(frame));
    const double stretch = distance(first->position, second->position) - stick->length;
    sum += stick->length_stiffness * stretch * stretch / 2;
    return sum + stick->stiffness * gap * gap / 2 +
           4 * stick->turning_stiffness * vector3_dot(mismatch.v, mismatch.v) /
               (1 + fabs(mismatch.w));
}

// As the height to which it would lift the body.
static double energy(const Figure *figure, const Habitat *habitat) {
    const Skeleton *skeleton = figure->skeleton;
    double sum = 0;
    for (size_t i = 0; i < skeleton->knots.count; i++) {
        const PartMotion *part = &figure->parts[i];
        const Knot *knot = &skeleton->knots.items[i];
        sum += knot->mass *
               (vector3_dot(part->velocity, part->velocity) / 2 +
                PART_INERTIA * vector3_dot(part->spin, part->spin) / 2 +
                habitat->gravity * USUAL_GRAVITY * lifting_work(knot, habitat, part->position.z));
    }
    for (size_t i = 0; i < skeleton->sticks.count; i++) {
        sum += strain_energy(figure, &skeleton->sticks.items[i]);
    }
    return sum / (skeleton->mass * USUAL_GRAVITY);
}

TEST(a_limp_body_comes_to_rest_and_does_not_creep) {
    for (uint64_t seed = 0; seed < BODIES; seed++) {
        Random random;
        Specimen specimen = random_specimen(seed, 1, &random);
        thrash(&specimen, &LAND, &random, 100);
        specimen_run(&specimen, &LAND, NULL, 4000);
        const Vector3 resting = figure_centre(specimen.figure);
        specimen_run(&specimen, &LAND, NULL, 1000);
        assert_near(distance(figure_centre(specimen.figure), resting), 0, 1e-4);
        assert_true(figure_extent(specimen.figure).low.z > -1e-9);
        specimen_free(&specimen);
    }
}

TEST(muscles_give_a_falling_body_neither_momentum_nor_angular_momentum) {
    for (uint64_t seed = 0; seed < BODIES; seed++) {
        Random random;
        Specimen busy = random_specimen(seed, 500, &random);
        Specimen limp = random_specimen(seed, 500, &random);
        thrash(&busy, &LAND, &random, 500);
        specimen_run(&limp, &LAND, NULL, 500);
        assert_true(figure_centre(busy.figure).z < 450);
        assert_near(distance(figure_centre(busy.figure), figure_centre(limp.figure)), 0, 1e-9);
        assert_near(vector3_length(angular_momentum(busy.figure)), 0, 1e-10);
        if (busy.model.neurons.count > 3) {
            assert_true(energy(busy.figure, &LAND) > energy(limp.figure, &LAND));
        }
        specimen_free(&busy);
        specimen_free(&limp);
    }
}

static void assert_energy_never_rises(uint64_t seed, const Habitat *habitat) {
    Random random;
    Specimen specimen = random_specimen(seed, 4, &random);
    thrash(&specimen, habitat, &random, 50);
    double lowest = energy(specimen.figure, habitat);
    for (int tick = 0; tick < 1000; tick++) {
        figure_step(specimen.figure, habitat, NULL);
        const double now = energy(specimen.figure, habitat);
        assert_near(maths_max(now - lowest, 0), 0, 1e-4);
        lowest = maths_min(lowest, now);
    }
    specimen_free(&specimen);
}

TEST(a_body_never_gains_energy_from_the_solver) {
    const Habitat habitats[] = {LAND, POND, {.gravity = 0}, {.gravity = 5}};
    for (uint64_t seed = 0; seed < (uint64_t)BODIES * 2; seed++) {
        assert_energy_never_rises(seed, &habitats[seed % COUNT_OF(habitats)]);
    }
    // It has a short stick that bends and twists about nearly one axis.
    assert_energy_never_rises(220, &LAND);
}

TEST(without_friction_no_gait_moves_a_body) {
    for (uint64_t seed = 0; seed < BODIES; seed++) {
        Random random = random_stream(seed, 0, 0, 0);
        Model model = body_random(&random);
        for (size_t i = 0; i < model.parts.count; i++) {
            model.parts.items[i].friction = 0;
        }
        Specimen specimen = specimen_new(model, (Vector3){0, 0, 0}, 0);
        const Vector3 start = figure_centre(specimen.figure);
        thrash(&specimen, &LAND, &random, 300);
        assert_near(figure_centre(specimen.figure).x, start.x, 1e-9);
        assert_near(figure_centre(specimen.figure).y, start.y, 1e-9);
        specimen_free(&specimen);
    }
}

TEST(a_thrashing_body_keeps_its_sticks_and_stays_within_the_fence) {
    for (uint64_t seed = 0; seed < BODIES; seed++) {
        Habitat habitat = POND;
        habitat.water_level = seed % 2 == 0 ? 1 : -1;
        Random random;
        Specimen specimen = random_specimen(seed, -2, &random);
        figure_shift(specimen.figure, (Vector3){-12, 11, 0});
        thrash(&specimen, &habitat, &random, 500);
        const Extent extent = figure_extent(specimen.figure);
        assert_true(extent.low.x > -1e-9 && extent.low.z > -1e-9 && extent.high.y < 20 + 1e-9);
        for (size_t i = 0; i < specimen.model.joints.count; i++) {
            const Stick *stick = &specimen.skeleton->sticks.items[i];
            const ModelJoint *joint = &specimen.model.joints.items[i];
            if (joint->stiffness == 1 && joint->turning_stiffness == 1) {
                assert_near(distance(figure_part(specimen.figure, stick->first),
                                     figure_part(specimen.figure, stick->second)),
                            stick->length, 0.15);
            }
        }
        specimen_free(&specimen);
    }
}

TEST(strong_muscles_do_not_tear_the_softest_joints) {
    for (uint64_t seed = 0; seed < BODIES; seed++) {
        Random random = random_stream(seed, 0, 0, 0);
        Model model = body_random(&random);
        for (size_t i = 0; i < model.joints.count; i += 2) {
            model.joints.items[i].stiffness = model.joints.items[i].turning_stiffness = 0;
        }
        Specimen specimen = specimen_new(model, (Vector3){0, 0, 0}, 0);
        thrash(&specimen, &LAND, &random, 300);
        specimen_free(&specimen);
    }
}

TEST(a_saved_figure_goes_on_exactly) {
    for (uint64_t seed = 0; seed < BODIES; seed++) {
        Random random;
        Specimen copy = random_specimen(seed, 9, &random);
        Specimen original = random_specimen(seed, 1, &random);
        thrash(&original, &POND, &random, 50);
        const size_t size = figure_state_size(original.skeleton);
        double *states = NEW_ARRAY(double, 2 * size);
        figure_save(original.figure, states);
        assert_true(figure_load(copy.figure, states));
        Random same = random;
        thrash(&original, &POND, &random, 50);
        thrash(&copy, &POND, &same, 50);
        figure_save(original.figure, states);
        figure_save(copy.figure, states + size);
        assert_memory_equal(states, states + size, size * sizeof *states);
        free(states);
        specimen_free(&original);
        specimen_free(&copy);
    }
}

TEST(an_impossible_state_is_refused_and_changes_nothing) {
    Model model = body_chain(1);
    body_add_neuron(&model, CLASS_BEND, 0);
    Specimen specimen = specimen_new(model, (Vector3){0, 0, 0}, 0);
    const size_t size = figure_state_size(specimen.skeleton);
    double *reals = NEW_ARRAY(double, size);
    const double faults[] = {(double)NAN, HUGE_VAL, -1e12};
    for (size_t i = 0; i < size * COUNT_OF(faults); i++) {
        figure_save(specimen.figure, reals);
        assert_true(figure_load(specimen.figure, reals));
        reals[i % size] = faults[i / size];
        assert_false(figure_load(specimen.figure, reals));
    }
    free(reals);
    specimen_free(&specimen);
}

TEST(a_blow_up_is_detected) {
    const double gravities[] = {1e5, 1e300, (double)NAN};
    for (size_t i = 0; i < COUNT_OF(gravities); i++) {
        Model model = body_chain(2);
        body_add_joint(&model, 2, body_add_part(&model, (Vector3){2, 0, 1}));
        Specimen specimen = specimen_new(model, (Vector3){0, 0, 1e6}, 0);
        specimen_run(&specimen, &(Habitat){.gravity = gravities[i]}, NULL, 100);
        assert_true(figure_has_blown_up(specimen.figure));
        specimen_free(&specimen);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_limp_body_comes_to_rest_and_does_not_creep),
        cmocka_unit_test(muscles_give_a_falling_body_neither_momentum_nor_angular_momentum),
        cmocka_unit_test(a_body_never_gains_energy_from_the_solver),
        cmocka_unit_test(without_friction_no_gait_moves_a_body),
        cmocka_unit_test(a_thrashing_body_keeps_its_sticks_and_stays_within_the_fence),
        cmocka_unit_test(strong_muscles_do_not_tear_the_softest_joints),
        cmocka_unit_test(a_saved_figure_goes_on_exactly),
        cmocka_unit_test(an_impossible_state_is_refused_and_changes_nothing),
        cmocka_unit_test(a_blow_up_is_detected),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
