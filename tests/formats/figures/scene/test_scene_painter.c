#include "tests/support/check.h"

#include "core/base/random.h"
#include "core/worlds/orbit.h"
#include "formats/figures/scene/scene_painter.h"

enum { SIDE = 160 };
static const Box WHOLE = {0, 0, SIDE, SIDE};
static const SceneTransform PLAIN = {.scale = 1};
static const Color WHITE = {255, 255, 255, 255};

static cairo_t *new_image(void) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    cairo_t *cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cairo;
}

static const uint8_t *bytes_of(cairo_t *cairo) {
    cairo_surface_flush(cairo_get_target(cairo));
    return cairo_image_surface_get_data(cairo_get_target(cairo));
}

static uint32_t alpha_at(cairo_t *cairo, size_t x, size_t y) {
    uint32_t pixel = 0;
    memcpy(&pixel, bytes_of(cairo) + (y * SIDE + x) * 4, sizeof pixel);
    return pixel >> 24;
}

static double ink(cairo_t *cairo) {
    double sum = 0;
    for (size_t i = 0; i < (size_t)SIDE * SIDE; i++) {
        sum += alpha_at(cairo, i % SIDE, i / SIDE) / 255.0;
    }
    return sum;
}

// A recording surface has no pixels, so this image is wholly cairo's work.
static cairo_t *paint_as_vectors(const Scene *scene, SceneTransform transform, Box area) {
    cairo_surface_t *recording = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    cairo_t *recorder = cairo_create(recording);
    cairo_set_tolerance(recorder, 0.005);
    scene_paint(recorder, scene, transform, area);
    cairo_t *image = new_image();
    cairo_set_source_surface(image, recording, 0, 0);
    cairo_paint(image);
    cairo_destroy(recorder);
    cairo_surface_destroy(recording);
    return image;
}

// Frees both images. The differences are in 255ths of a channel.
static void assert_alike(cairo_t *a, cairo_t *b, int largest, double mean) {
    const uint8_t *first = bytes_of(a);
    const uint8_t *second = bytes_of(b);
    double sum = 0;
    for (size_t i = 0; i < (size_t)SIDE * SIDE * 4; i++) {
        assert_in_range(abs(first[i] - second[i]), 0, largest);
        sum += abs(first[i] - second[i]);
    }
    assert_near(sum / (SIDE * SIDE * 4), 0, mean);
    assert_true(ink(a) > 100);
    cairo_destroy(a);
    cairo_destroy(b);
}

static Scene mixed_scene(uint64_t seed) {
    Random random = random_stream(seed, 0, 0, 0);
    Scene scene = {0};
    for (int i = 0; i < 60; i++) {
        const Vector at = {random_between(&random, -10, 170), random_between(&random, -10, 170)};
        const Color color = color_with_alpha(color_from_hex(random_below(&random, 1 << 24)),
                                             i % 2 == 0 ? 1 : random_unit(&random));
        Shape *disc = scene_disc(&scene, 1, at, random_between(&random, 2, 16), color);
        if (i % 3 == 0) {
            disc->stroke = WHITE;
            disc->stroke_width = random_between(&random, 0, 3);
        }
        if (i % 10 == 0) {
            const Vector points[] = {at, {at.x + 20, at.y}, {at.x, at.y + 20}};
            scene_polygon(&scene, 1, points, 3, color);
            scene_line(&scene, 1, points, 2, 2, WHITE);
        }
    }
    return scene;
}

TEST(discs_among_other_shapes_look_as_cairo_draws_them) {
    const Box area = {10, 20, 150, 140};
    const SceneTransform transform = {1.25, {-7.3, 2.6}};
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Scene scene = mixed_scene(seed);
        cairo_t *direct = new_image();
        scene_paint(direct, &scene, transform, area);
        assert_alike(direct, paint_as_vectors(&scene, transform, area), 32, 0.5);
        scene_free(&scene);
    }
}

TEST(a_glow_looks_as_cairo_draws_it) {
    Scene scene = {.background = color_from_hex(0x102030)};
    scene_glow(&scene, (Vector){30.4, 100.7}, 110, (Color){255, 220, 90, 200});
    cairo_t *direct = new_image();
    scene_paint(direct, &scene, PLAIN, WHOLE);
    assert_alike(direct, paint_as_vectors(&scene, PLAIN, WHOLE), 2, 0.5);
    scene_free(&scene);
}

TEST(a_scaled_context_and_a_dense_surface_are_honoured) {
    Scene scene = mixed_scene(1);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    cairo_surface_set_device_scale(surface, 2, 2);
    cairo_t *dense = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_translate(dense, 5, 10);
    cairo_scale(dense, 0.5, 0.5);
    scene_paint(dense, &scene, PLAIN, (Box){0, 0, 100, 100});
    cairo_t *plain = new_image();
    scene_paint(plain, &scene, (SceneTransform){1, {10, 20}}, (Box){10, 20, 110, 120});
    assert_alike(dense, plain, 1, 0.01);
    scene_free(&scene);
}

TEST(discs_of_any_size_leave_their_area_in_ink) {
    const double radii[] = {0.2, 0.5, 0.8, 1.5, 4, 50};
    for (size_t i = 0; i < COUNT_OF(radii); i++) {
        Scene scene = {0};
        scene_disc(&scene, 1, (Vector){80.3, 79.8}, radii[i], WHITE);
        cairo_t *image = new_image();
        scene_paint(image, &scene, PLAIN, WHOLE);
        assert_near(ink(image) / (PI * radii[i] * radii[i]), 1, radii[i] < 1 ? 0.1 : 0.01);
        cairo_destroy(image);
        scene_free(&scene);
    }
}

TEST(nothing_is_painted_outside_the_clip_whatever_its_shape) {
    Scene scene = {0};
    scene_disc(&scene, 1, (Vector){0, 0}, 1e7, WHITE);
    scene_disc(&scene, 1, (Vector){(double)NAN, 1e300}, 5, WHITE);
    cairo_t *image = new_image();
    cairo_rectangle(image, 0, 0, 30, 30);
    cairo_clip(image);
    scene_paint(image, &scene, PLAIN, (Box){10, 20, 1000, 1000});
    assert_same_real(ink(image), 20 * 10);
    cairo_destroy(image);

    scene.shapes.items[0].radius = 500;
    image = new_image();
    cairo_arc(image, 80, 80, 50, 0, 2 * PI);
    cairo_clip(image);
    scene_paint(image, &scene, PLAIN, WHOLE);
    assert_int_equal(alpha_at(image, 80, 80), 255);
    assert_int_equal(alpha_at(image, 35, 35), 0);
    cairo_destroy(image);
    scene_free(&scene);
}

TEST(fitting_centres_the_world_and_survives_an_empty_one) {
    const Box area = {100, 0, 300, 100};
    const SceneTransform fit = scene_transform_fitting((Box){-10, -10, 10, 10}, area);
    assert_same_real(scene_transform_apply(fit, (Vector){10, 10}).x, 250);
    assert_same_real(scene_transform_viewport(fit, area, false).visible.left, -20);
    const SceneTransform empty = scene_transform_fitting((Box){5, 5, 5, 5}, area);
    assert_same_real(scene_transform_apply(empty, (Vector){5, 5}).x, 200);
}

TEST(a_box_is_sharp_and_never_vanishes) {
    Scene scene = {0};
    scene_box(&scene, 0, (Box){10.3, 10.6, 20.4, 15.7}, WHITE);
    scene_box(&scene, 0, (Box){50.1, 50.1, 50.2, 50.2}, WHITE);
    scene_box(&scene, 0, (Box){SIDE - 2, -1e12, 1e12, 3}, WHITE);
    cairo_t *cairo = new_image();
    scene_paint(cairo, &scene, PLAIN, WHOLE);
    assert_near(ink(cairo), 10 * 5 + 1 + 2 * 3, 0);
    assert_int_equal(alpha_at(cairo, 10, 11), 255);
    assert_int_equal(alpha_at(cairo, 10, 10), 0);
    cairo_destroy(cairo);
    scene_free(&scene);
}

static void assert_as_cairo_draws(Scene *scene, int largest, double mean) {
    const Box area = {10, 20, 150, 140};
    cairo_t *direct = new_image();
    scene_paint(direct, scene, PLAIN, area);
    assert_alike(direct, paint_as_vectors(scene, PLAIN, area), largest, mean);
    scene_free(scene);
}

TEST(darts_lines_and_trails_look_as_cairo_draws_them) {
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Random random = random_stream(seed, 0, 0, 0);
        Scene darts = {0};
        Scene lines = {0};
        Scene trails = {0};
        for (int i = 0; i < 16; i++) {
            const Vector ahead = maths_direction(i * PI / 8 * (double)seed / 4);
            const double x = random_between(&random, 0, SIDE);
            const Vector at = {x, random_between(&random, 0, SIDE)};
            scene_dart(&darts, 1, at, ahead, random_between(&random, 1, 70), WHITE);
            Vector points[9];
            for (int k = 0; k < 9; k++) {
                points[k] = (Vector){at.x + 4 * k * ahead.x, at.y + 4 * k * ahead.y + k * k / 9.0};
            }
            scene_line(&lines, 1, points, 9, i / 3.0, color_with_alpha(WHITE, 0.5));
            scene_trail(&trails, points, 9, 2.5, color_with_alpha(WHITE, 0.5), 0);
        }
        assert_as_cairo_draws(&darts, 24, 0.2);
        assert_as_cairo_draws(&lines, 32, 0.3);
        assert_as_cairo_draws(&trails, 128, 0.3); // whose ends cairo leaves flat
    }
}

TEST(a_tiny_dart_is_still_seen_and_a_lost_one_is_harmless) {
    Scene scene = {0};
    scene_dart(&scene, 1, (Vector){80.2, 80.7}, (Vector){1, 2}, 1e-6, WHITE);
    scene_dart(&scene, 1, (Vector){(double)NAN, 5}, (Vector){1, 2}, 5, WHITE);
    cairo_t *image = new_image();
    scene_paint(image, &scene, PLAIN, WHOLE);
    assert_near(ink(image), 1.5 * 0.65 * 2.5 * 2.5, 0.05);
    cairo_destroy(image);
    scene_free(&scene);
}

static Scene chequered(int32_t side, Box box) {
    Scene scene = {0};
    const Color palette[] = {{0}, WHITE};
    uint8_t *cells = scene_raster(&scene, box, side, side, palette, COUNT_OF(palette));
    for (int32_t i = 0; i < side * side; i++) {
        cells[i] = (uint8_t)((i % side + i / side) % 2);
    }
    return scene;
}

TEST(large_cells_are_crisp_and_lie_where_cairo_puts_them) {
    Scene scene = chequered(30, (Box){-24, -16, 216, 224});
    cairo_t *image = new_image();
    scene_paint(image, &scene, (SceneTransform){1.03, {0.4, 0.3}}, WHOLE);
    for (size_t i = 0; i < (size_t)SIDE * SIDE; i++) {
        assert_int_equal(alpha_at(image, i % SIDE, i / SIDE) % 255, 0);
    }
    assert_int_equal(alpha_at(image, 4, 4), 255);
    assert_int_equal(alpha_at(image, 12, 4), 0);
    cairo_destroy(image);
    assert_as_cairo_draws(&scene, 0, 0);
}

TEST(small_cells_are_averaged) {
    Scene scene = chequered(1000, (Box){20, 20, 130, 130});
    cairo_t *image = new_image();
    scene_paint(image, &scene, PLAIN, WHOLE);
    for (size_t i = 0; i < (size_t)110 * 110; i++) {
        assert_in_range(alpha_at(image, 20 + i % 110, 20 + i / 110), 124, 131);
    }
    assert_near(ink(image), 110 * 110 / 2.0, 30);
    cairo_destroy(image);
    scene_free(&scene);
}

TEST(the_darts_of_a_crowd_are_close_to_cairos) {
    Scene scene = {0};
    for (int i = 0; i < 10000; i++) {
        const int row = i / 100;
        scene_dart(&scene, 1, (Vector){15.13 * (i % 100), 15.29 * row}, maths_direction(i), 11.5,
                   WHITE);
    }
    assert_as_cairo_draws(&scene, 80, 1.5);
}

TEST(solids_look_the_same_in_pixels_and_in_vectors) {
    for (int water = 0; water <= 1; water++) {
        Random random = random_stream(5, water, 0, 0);
        Scene scene = {.landscape = {true, {-1, -1, 1, 1}, water}};
        Vector3 from = {0, 0, 0.5};
        for (int i = 0; i < 12; i++) {
            Vector3 to = {random_between(&random, -1, 1), 0, 0};
            to.y = random_between(&random, -1, 1);
            to.z = random_between(&random, 0.2, 1.5);
            scene_rod(&scene, 1, from, to, 0.1, color_from_hex(0xD04030))->casts_shadow = true;
            scene_ball(&scene, 1, to, 0.17, color_from_hex(0x3060E0));
            from = to;
        }
        Orbit orbit = ORBIT_USUAL;
        REQUIRE(orbit_frame(&orbit, &scene, 1));
        const SceneTransform transform = scene_transform_fitting((Box){-1, -1, 1, 1}, WHOLE);
        const Viewport viewport = scene_transform_viewport(transform, WHOLE, false);
        scene_project(&scene, &orbit, &viewport);
        cairo_t *image = new_image();
        scene_paint(image, &scene, transform, WHOLE);
        assert_alike(image, paint_as_vectors(&scene, transform, WHOLE), 80, 1);
        scene_free(&scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solids_look_the_same_in_pixels_and_in_vectors),
        cmocka_unit_test(a_box_is_sharp_and_never_vanishes),
        cmocka_unit_test(discs_among_other_shapes_look_as_cairo_draws_them),
        cmocka_unit_test(a_glow_looks_as_cairo_draws_it),
        cmocka_unit_test(a_scaled_context_and_a_dense_surface_are_honoured),
        cmocka_unit_test(discs_of_any_size_leave_their_area_in_ink),
        cmocka_unit_test(nothing_is_painted_outside_the_clip_whatever_its_shape),
        cmocka_unit_test(fitting_centres_the_world_and_survives_an_empty_one),
        cmocka_unit_test(darts_lines_and_trails_look_as_cairo_draws_them),
        cmocka_unit_test(a_tiny_dart_is_still_seen_and_a_lost_one_is_harmless),
        cmocka_unit_test(large_cells_are_crisp_and_lie_where_cairo_puts_them),
        cmocka_unit_test(small_cells_are_averaged),
        cmocka_unit_test(the_darts_of_a_crowd_are_close_to_cairos),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
