#include "tests/support/program.h"
#include "tests/viewer/recorded.h"

#include <cairo.h>

#define VIEW(scratch, ...) view((scratch), WORDS("biotope-view", __VA_ARGS__))

static Program view(const Scratch *scratch, const char *const *words) {
    return program_run(
        (Launch){.folder = scratch->folder,
                 .words = words,
                 .environment = WORDS("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")});
}

static void assert_quiet(Program program) {
    assert_status(&program, 0);
    assert_string_equal(text_string(&program.err), "");
    program_free(&program);
}

static void assert_refused(Program program, int status, const char *part) {
    assert_status(&program, status);
    const char *said = text_string(&program.err);
    assert_contains(said, part);
    const char *first = strstr(said, "error");
    REQUIRE(first != NULL);
    assert_null(strstr(first + 1, "error"));
    assert_string_equal(text_string(&program.out), "");
    program_free(&program);
}

static double green_share(cairo_surface_t *image) {
    const size_t count = (size_t)cairo_image_surface_get_height(image) *
                         (size_t)cairo_image_surface_get_width(image);
    size_t green = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t pixel = 0;
        memcpy(&pixel, cairo_image_surface_get_data(image) + 4 * i, sizeof pixel);
        green += (pixel >> 8 & 255) > (pixel >> 16 & 255) + 50;
    }
    return (double)green / (double)count;
}

TEST(it_exports_each_format_with_no_display) {
    Scratch scratch = scratch_new();
    record_pond(&scratch);
    assert_quiet(VIEW(&scratch, "pond.biotope", "--export", "a.png", "--size", "800x600"));
    cairo_surface_t *image = cairo_image_surface_create_from_png(scratch_path(&scratch, "a.png"));
    assert_int_equal(cairo_image_surface_get_width(image), 800);
    assert_int_equal(cairo_image_surface_get_height(image), 600);
    assert_near(green_share(image), 0.25, 0.24);
    cairo_surface_destroy(image);

    assert_quiet(VIEW(&scratch, "pond.biotope", "--export", "a.PDF"));
    assert_true(string_starts_with(scratch_read(&scratch, "a.PDF"), "%PDF-"));
    assert_quiet(VIEW(&scratch, "pond.biotope", "--export", "a.svg"));
    assert_contains(scratch_read(&scratch, "a.svg"), "<path");
    assert_null(strstr(scratch_read(&scratch, "a.svg"), "<image"));
    scratch_free(&scratch);
}

TEST(an_export_shows_the_last_tick_unless_told_and_replaces_only_by_force) {
    Scratch scratch = scratch_new();
    record_pond(&scratch);
    assert_quiet(VIEW(&scratch, "pond.biotope", "--export", "last.svg"));
    assert_quiet(VIEW(&scratch, "pond.biotope", "--tick", "599", "--export", "b.svg"));
    const char *last = scratch_read(&scratch, "last.svg");
    const char *earlier = scratch_read(&scratch, "b.svg");
    assert_false(string_equal(earlier, last));
    assert_refused(VIEW(&scratch, "pond.biotope", "--export", "b.svg"), 1, "--force");
    assert_true(string_equal(scratch_read(&scratch, "b.svg"), earlier));
    assert_quiet(VIEW(&scratch, "pond.biotope", "--tick", "600", "--export", "b.svg", "--force"));
    assert_true(string_equal(scratch_read(&scratch, "b.svg"), last));
    scratch_free(&scratch);
}

TEST(bad_input_gets_one_message_and_leaves_no_file) {
    Scratch scratch = scratch_new();
    tamper(record_pond(&scratch), DAMAGE_AT_400);
    scratch_write(&scratch, "notes.txt", "Feed the fish.\n");
    const size_t files = scratch_count(&scratch);
    assert_refused(VIEW(&scratch, "notes.txt"), 1, "notes.txt");
    assert_refused(VIEW(&scratch, "missing.biotope"), 1, "missing.biotope");
    assert_refused(VIEW(&scratch, "pond.biotope", "--tick", "601"), 1, "600");
    assert_refused(VIEW(&scratch, "pond.biotope"), 1, "display");
    assert_refused(VIEW(&scratch, "pond.biotope", "--export", "a.jpg"), 1, ".png, .svg or .pdf");
    assert_refused(VIEW(&scratch, "pond.biotope", "--export", "nowhere/a.png"), 1, "nowhere");
    assert_refused(VIEW(&scratch, "pond.biotope", "--tick", "450", "--export", "a.png"), 1,
                   "keyframe at tick 400");
    assert_refused(VIEW(&scratch, "--export", "a.png"), 2, "a recording");
    assert_refused(VIEW(&scratch, "pond.biotope", "--tick", "-1"), 2, "--tick");
    assert_refused(VIEW(&scratch, "pond.biotope", "--theme", "pink"), 2, "pink");
    assert_refused(VIEW(&scratch, "pond.biotope", "--palette", "pink"), 2, "colour-blind");
    assert_refused(VIEW(&scratch, "pond.biotope", "--trails", "10001"), 2, "--trails");
    assert_int_equal(scratch_count(&scratch), files);
    scratch_free(&scratch);
}

TEST(trails_and_the_palette_change_an_export) {
    Scratch scratch = scratch_new();
    record_pond(&scratch);
    assert_quiet(VIEW(&scratch, "pond.biotope", "--export", "a.svg"));
    assert_quiet(VIEW(&scratch, "pond.biotope", "--export", "b.svg", "--trails", "100"));
    assert_quiet(VIEW(&scratch, "pond.biotope", "--export", "c.svg", "--palette", "colour-blind"));
    const char *plain = scratch_read(&scratch, "a.svg");
    assert_true(strlen(scratch_read(&scratch, "b.svg")) > strlen(plain));
    assert_false(string_equal(scratch_read(&scratch, "c.svg"), plain));
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_exports_each_format_with_no_display),
        cmocka_unit_test(an_export_shows_the_last_tick_unless_told_and_replaces_only_by_force),
        cmocka_unit_test(bad_input_gets_one_message_and_leaves_no_file),
        cmocka_unit_test(trails_and_the_palette_change_an_export),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
