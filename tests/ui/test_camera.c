#include "tests/support/check.h"
#include "ui/camera.h"

TEST(fitting_fills_the_tighter_side) {
    Camera camera = {.view = {100, 50, 420, 220}};
    camera_fit(&camera, (Box){-50, 0, 50, 100}, 10);
    assert_same_real(camera.zoom, 2);
    assert_same_real(camera_to_screen(&camera, (Vector){0, 0}).x, 310);
    assert_same_real(camera_to_screen(&camera, (Vector){0, 0}).y, 60);
    assert_same_real(camera_visible(&camera).right, 105);
    camera_fit(&camera, (Box){7, 7, 7, 7}, 10);
    assert_same_real(camera.zoom, 1);
}

TEST(zooming_holds_the_point_under_the_pointer_even_at_its_limit) {
    Camera camera = {.view = {0, 0, 400, 300}, .centre = {5, -9}, .zoom = 2, .most_zoom = 5};
    const Vector pointer = {30, 250};
    const Vector before = camera_to_world(&camera, pointer);
    camera_zoom_about(&camera, pointer, 10);
    assert_same_real(camera.zoom, 5);
    assert_near(camera_to_world(&camera, pointer).x, before.x, 1e-12);
    assert_near(camera_to_world(&camera, pointer).y, before.y, 1e-12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fitting_fills_the_tighter_side),
        cmocka_unit_test(zooming_holds_the_point_under_the_pointer_even_at_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
