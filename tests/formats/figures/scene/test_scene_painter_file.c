#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include "formats/figures/scene/scene_painter_file.h"

enum { WIDTH = 300, HEIGHT = 200 };

static size_t count_pixels(cairo_surface_t *image, size_t first_row, uint32_t rgb) {
    size_t count = 0;
    for (size_t i = first_row * WIDTH; i < (size_t)WIDTH * HEIGHT; i++) {
        uint32_t pixel = 0;
        memcpy(&pixel, cairo_image_surface_get_data(image) + 4 * i, sizeof pixel);
        count += (pixel & 0xFFFFFF) == rgb;
    }
    return count;
}

TEST(a_key_too_wide_for_the_picture_shrinks_into_a_strip_of_its_own) {
    const Vector size = {WIDTH, HEIGHT};
    Scene scene = {.background = color_from_hex(0xFFFFFF)};
    scene_box(&scene, 0, (Box){0, 0, WIDTH, HEIGHT}, color_from_hex(0x00FF00));
    assert_same_real(scene_file_key_height(&scene, size), 0);
    scene_key(&scene, color_from_hex(0xFF0000), "the first of two rather long labels");
    scene_key(&scene, color_from_hex(0x0000FF), "the second of two rather long labels");
    const size_t top = HEIGHT - (size_t)scene_file_key_height(&scene, size);

    Scratch scratch = scratch_new();
    Diagnostics diagnostics = {0};
    const char *path = scratch_path(&scratch, "key.png");
    REQUIRE(scene_file_write(&scene, (SceneTransform){.scale = 1}, size, path, WRITE_NEW,
                             &diagnostics));
    cairo_surface_t *image = cairo_image_surface_create_from_png(path);
    assert_int_equal(count_pixels(image, 0, 0x00FF00), top * WIDTH);
    assert_in_range(count_pixels(image, top, 0xFF0000), 4, 64);
    assert_in_range(count_pixels(image, top, 0x0000FF), 4, 64);
    cairo_surface_destroy(image);
    scratch_free(&scratch);
    scene_free(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_too_wide_for_the_picture_shrinks_into_a_strip_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
