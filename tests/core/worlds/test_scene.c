#include "tests/support/check.h"

#include "core/worlds/scene.h"

static const Color RED = {255, 0, 0, 255};

TEST(a_dart_is_picked_by_its_outline_and_bounded_at_any_heading) {
    Scene scene = {0};
    scene_dart(&scene, 7, (Vector){10, 10}, (Vector){0, 30}, 4, RED);
    assert_int_equal(scene_pick(&scene, (Vector){10, 11.9}, 0), 7);
    assert_int_equal(scene_pick(&scene, (Vector){10, 8.5}, 0), 0); // in the notch
    assert_int_equal(scene_pick(&scene, (Vector){10, 12.5}, 0.4), 0);
    assert_int_equal(scene_pick(&scene, (Vector){10, 12.5}, 0.6), 7);
    const Box bounds = scene_bounds(&scene);
    for (int degrees = 0; degrees < 360; degrees++) {
        Vector corners[DART_CORNERS];
        dart_corners((Vector){10, 10}, maths_direction(maths_radians(degrees)), 2, corners);
        for (size_t i = 0; i < DART_CORNERS; i++) {
            assert_true(corners[i].x > bounds.left && corners[i].y < bounds.bottom);
        }
    }
    assert_same_real(scene_dart(&scene, 8, (Vector){0, 0}, (Vector){0, 0}, 4, RED)->direction.x, 1);
    scene_free(&scene);
}

TEST(a_raster_is_scenery_whose_cells_last_until_the_scene_is_cleared) {
    Scene scene = {.wraps = {3, 2}};
    uint8_t *cells = scene_raster(&scene, (Box){1, 2, 4, 4}, 3, 2, &RED, 1);
    for (int i = 0; i < 20; i++) {
        scene_raster(&scene, (Box){1, 2, 3, 3}, 100, 100, &RED, 1);
    }
    cells[5] = 9;
    const Raster *raster = scene_raster_of(&scene, &scene.shapes.items[0]);
    assert_int_equal(raster->cells[5], 9);
    assert_int_equal(raster->palette[9].alpha, 0);
    assert_same_real(scene_bounds(&scene).right, 4);
    assert_int_equal(scene_pick(&scene, (Vector){2, 3}, 5), 0);
    scene_clear(&scene);
    assert_int_equal(scene.rasters.count, 0);
    assert_same_real(scene.wraps.x, 0);
    scene_free(&scene);
}

TEST(a_long_label_is_cut_between_characters) {
    Scene scene = {0};
    scene_key(&scene, RED, "éééééééééééééééééééééééééé");
    assert_int_equal(strlen(scene.key.items[0].label), KEY_LABEL_SIZE - 2);
    scene_free(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dart_is_picked_by_its_outline_and_bounded_at_any_heading),
        cmocka_unit_test(a_raster_is_scenery_whose_cells_last_until_the_scene_is_cleared),
        cmocka_unit_test(a_long_label_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
