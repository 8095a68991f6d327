#include "tests/support/check.h"

#include "core/base/random.h"
#include "core/worlds/orbit.h"

static const Color RED = {200, 40, 40, 255};
static const Viewport SQUARE = {.visible = {-1, -1, 1, 1}, .pixels_per_unit = 200};

static Vector place_of(const Orbit *orbit, Vector3 point) {
    Vector place = {0};
    REQUIRE(orbit_project(orbit, point, &place));
    return place;
}

static const Shape *first_of_kind(const Scene *scene, ShapeKind kind) {
    for (size_t i = 0; i < scene->shapes.count; i++) {
        if (scene->shapes.items[i].kind == kind) {
            return &scene->shapes.items[i];
        }
    }
    return NULL;
}

TEST(the_picture_has_x_to_the_right_and_z_up_and_spans_the_reach) {
    Orbit orbit = {.target = {3, 4, 1}, .reach = 2};
    assert_near(place_of(&orbit, (Vector3){5, 4, 1}).x, 1, 1e-12);
    assert_near(place_of(&orbit, (Vector3){3, 4, 3}).y, -1, 1e-12);
    assert_true(place_of(&orbit, (Vector3){5, 9, 1}).x < 0.6);
    Vector place;
    assert_false(orbit_project(&orbit, (Vector3){3, -20, 1}, &place));
    orbit.azimuth = PI / 2;
    assert_near(place_of(&orbit, (Vector3){3, 6, 1}).x, 1, 1e-12);
}

TEST(panning_keeps_the_ground_under_the_pointer) {
    Orbit orbit = {.reach = 5, .azimuth = 1, .elevation = 0.6};
    orbit_pan(&orbit, (Vector){0.02, -0.01});
    const Vector place = place_of(&orbit, (Vector3){0, 0, 0});
    assert_near(place.x, 0.02, 2e-4);
    assert_near(place.y, -0.01, 2e-4);
}

TEST(the_nearer_body_is_picked_from_either_side) {
    for (int side = 0; side < 2; side++) {
        Scene scene = {0};
        scene_rod(&scene, 1, (Vector3){-0.3, -1, 0}, (Vector3){0.3, -1, 0}, 0.1, RED);
        scene_ball(&scene, 2, (Vector3){0, 1, 0}, 0.2, RED);
        scene_project(&scene, &(Orbit){.reach = 2, .azimuth = side * PI}, &SQUARE);
        assert_int_equal(scene_pick(&scene, (Vector){0, 0}, 0), 1 + side);
        assert_int_equal(scene_pick(&scene, (Vector){0, 0.5}, 0), 0);
        scene_free(&scene);
    }
}

TEST(a_shadow_is_fainter_and_wider_under_a_higher_body_and_water_tints) {
    Shape shadows[2];
    Color colors[2];
    for (int high = 0; high < 2; high++) {
        Scene scene = {.landscape = {.exists = true, .water_level = 1}};
        scene_ball(&scene, 1, (Vector3){0, 0, 0.2 + 1.5 * high}, 0.2, RED)->casts_shadow = true;
        scene_project(&scene, &(Orbit){.reach = 4, .elevation = 0.5}, &SQUARE);
        const Shape *shadow = first_of_kind(&scene, SHAPE_SHADOW);
        const Shape *ball = first_of_kind(&scene, SHAPE_BALL);
        REQUIRE(shadow != NULL && ball != NULL && shadow < ball);
        shadows[high] = *shadow;
        colors[high] = ball->fill;
        scene_free(&scene);
    }
    assert_true(shadows[1].fill.alpha < shadows[0].fill.alpha);
    assert_true(shadows[1].radius > shadows[0].radius);
    assert_int_equal(colors[1].blue, RED.blue);
    assert_true(colors[0].blue > RED.blue + 20);
}

TEST(any_camera_gives_a_finite_picture_of_bounded_size) {
    Random random = random_stream(1, 0, 0, 0);
    for (int trial = 0; trial < 200; trial++) {
        Scene scene = {.landscape = {true, {0, 0, 20, 20}, trial % 2 * 3}};
        for (int i = 0; i < 20; i++) {
            const Vector3 from = {random_between(&random, -5, 5), i - 10, i % 5};
            scene_rod(&scene, 1, from, (Vector3){i, -i, 1}, 0.1, RED)->casts_shadow = true;
        }
        scene_rod(&scene, 2, (Vector3){(double)NAN, 0, 0}, (Vector3){0, HUGE_VAL, 9}, 0.1, RED)
            ->casts_shadow = true;
        Orbit orbit = {.target.z = trial % 3, .reach = exp(random_between(&random, -1, 11))};
        orbit.azimuth = random_between(&random, -PI, PI);
        orbit.elevation =
            trial % 10 == 0 ? ORBIT_HIGHEST : random_between(&random, ORBIT_LOWEST, ORBIT_HIGHEST);
        scene_project(&scene, &orbit, &SQUARE);
        assert_in_range(scene.shapes.count, 2, 8000);
        for (size_t i = 0; i < scene.points.count; i++) {
            assert_true(fabs(scene.points.items[i].x) + fabs(scene.points.items[i].y) < 1000);
        }
        scene_free(&scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_has_x_to_the_right_and_z_up_and_spans_the_reach),
        cmocka_unit_test(panning_keeps_the_ground_under_the_pointer),
        cmocka_unit_test(the_nearer_body_is_picked_from_either_side),
        cmocka_unit_test(a_shadow_is_fainter_and_wider_under_a_higher_body_and_water_tints),
        cmocka_unit_test(any_camera_gives_a_finite_picture_of_bounded_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
