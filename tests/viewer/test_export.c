#include "tests/support/program.h"
#include "tests/support/screen.h"
#include "tests/viewer/recorded.h"

#include "formats/disk/files.h"
#include "formats/video/ffmpeg.h"

#include <cairo.h>
#include <sys/stat.h>

#define EXPORT(...) WORDS("biotope-view", "pond.biotope", "--size", "320x240", __VA_ARGS__)

static Launch launch(const Scratch *scratch, const char *const *words) {
    static const char *const NO_DISPLAY[] = {"DISPLAY", "WAYLAND_DISPLAY", NULL};
    return (Launch){.folder = scratch->folder, .words = words, .environment = NO_DISPLAY};
}

static void assert_says(Launch how, int status, const char *part) {
    Program program = program_run(how);
    assert_status(&program, status);
    assert_contains(text_string(&program.err), part);
    assert_true(status != 0 || program.err.length == 0);
    program_free(&program);
}

static void need_ffmpeg(void) {
    if (!ffmpeg_is_installed()) {
        print_message("skipped: ffmpeg is not installed\n");
        skip();
    }
}

// Of all frames, decoded: the mean difference of the last one's channels from a picture.
static double decode(Scratch *scratch, const char *video, size_t frames, const char *picture) {
    Diagnostics diagnostics = {0};
    const char *const files[] = {scratch_path(scratch, video), scratch_path(scratch, "raw")};
    Ffmpeg ffmpeg = {.path = video};
    REQUIRE(ffmpeg_start(&ffmpeg, "-i @ -pix_fmt rgb32 -f rawvideo @", files, &diagnostics));
    REQUIRE(ffmpeg_finish(&ffmpeg, &diagnostics));
    ffmpeg_stop(&ffmpeg);
    Text raw = {0};
    REQUIRE(file_read(files[1], &raw, &diagnostics));
    const size_t length = (size_t)320 * 240 * 4;
    REQUIRE(raw.length == frames * length);
    cairo_surface_t *image = cairo_image_surface_create_from_png(scratch_path(scratch, picture));
    REQUIRE(cairo_image_surface_get_width(image) == 320);
    const unsigned char *expected = cairo_image_surface_get_data(image);
    double sum = 0;
    for (size_t i = 0; i < length; i++) {
        sum += abs((unsigned char)raw.bytes[raw.length - length + i] - expected[i]);
    }
    cairo_surface_destroy(image);
    text_free(&raw);
    return sum / (double)length;
}

// Its field keeps its size, so the camera of a range is that of a single picture.
static void record_blocks(Scratch *scratch) {
    Program run =
        RUN_IN(scratch->folder, "biotope", "run", "blocks", "--ticks=400", "-o", "pond.biotope");
    assert_status(&run, 0);
    program_free(&run);
}

TEST(frames_are_numbered_and_show_their_ticks) {
    Scratch scratch = scratch_new();
    record_blocks(&scratch);
    const size_t files = scratch_count(&scratch);
    const char *const *range = EXPORT("--from=190", "--to=215", "--every=10", "--export=f.png");
    assert_says(launch(&scratch, range), 0, "");
    assert_int_equal(scratch_count(&scratch), files + 3);
    assert_says(launch(&scratch, EXPORT("--tick=210", "--export=one.png")), 0, "");
    assert_true(scratch_same_bytes(&scratch, "f-0002.png", "one.png"));
    assert_false(scratch_same_bytes(&scratch, "f-0001.png", "one.png"));

    remove(scratch_path(&scratch, "f-0000.png"));
    assert_says(launch(&scratch, range), 1, "f-0001.png: error: the file exists");
    assert_false(file_exists(scratch_path(&scratch, "f-0000.png")));
    scratch_free(&scratch);
}

static bool has_same_key(Scratch *scratch, const char *a, const char *b) {
    const size_t row = (size_t)320 * 4, top = 220, height = 20;
    cairo_surface_t *first = cairo_image_surface_create_from_png(scratch_path(scratch, a));
    cairo_surface_t *second = cairo_image_surface_create_from_png(scratch_path(scratch, b));
    REQUIRE(cairo_image_surface_get_height(first) == 240 &&
            cairo_image_surface_get_height(second) == 240);
    const bool same = memcmp(cairo_image_surface_get_data(first) + top * row,
                             cairo_image_surface_get_data(second) + top * row, height * row) == 0;
    cairo_surface_destroy(first);
    cairo_surface_destroy(second);
    return same;
}

TEST(all_frames_have_one_colour_scale) {
    Scratch scratch = scratch_new();
    record_blocks(&scratch);
    assert_says(launch(&scratch, EXPORT("--colour-by=age", "--every=200", "--export=f.png")), 0,
                "");
    assert_says(launch(&scratch, EXPORT("--colour-by=age", "--tick=200", "--export=one.png")), 0,
                "");
    assert_true(has_same_key(&scratch, "f-0000.png", "f-0001.png"));
    assert_true(has_same_key(&scratch, "f-0000.png", "f-0002.png"));
    assert_false(has_same_key(&scratch, "f-0001.png", "one.png"));
    scratch_free(&scratch);
}

TEST(a_video_holds_the_frames_whatever_its_name) {
    need_ffmpeg();
    Scratch scratch = scratch_new();
    record_blocks(&scratch);
    assert_says(launch(&scratch, EXPORT("--tick=400", "--export=end.png")), 0, "");
    assert_says(launch(&scratch, EXPORT("--tick=0", "--export=start.png")), 0, "");
    const size_t files = scratch_count(&scratch);
    assert_says(launch(&scratch, EXPORT("--to=400", "--every=100", "--export=-a %d.mp4")), 0, "");
    assert_says(launch(&scratch, EXPORT("--to=400", "--every=100", "--export=pipe:1.gif")), 0, "");
    assert_int_equal(scratch_count(&scratch), files + 2);
    assert_true(decode(&scratch, "pipe:1.gif", 5, "end.png") < 0.5);
    const double loss = decode(&scratch, "-a %d.mp4", 5, "end.png");
    assert_true(loss < 3);
    assert_true(loss < decode(&scratch, "-a %d.mp4", 5, "start.png"));
    scratch_free(&scratch);
}

TEST(a_bad_request_is_refused_and_leaves_no_file) {
    Scratch scratch = scratch_new();
    tamper(record_pond(&scratch), DAMAGE_AT_400);
    const size_t files = scratch_count(&scratch);
    assert_says(launch(&scratch, EXPORT("--from=9", "--to=8", "--export=a.png")), 1, "before");
    assert_says(launch(&scratch, EXPORT("--to=601", "--export=a.gif")), 1, "600");
    assert_says(launch(&scratch, EXPORT("--every=0", "--export=a.gif")), 2, "--every");
    assert_says(launch(&scratch, EXPORT("--fps=60", "--export=a.gif")), 1, "1 to 50");
    assert_says(launch(&scratch, EXPORT("--fps=10", "--export=a.png")), 2, ".mp4");
    assert_says(launch(&scratch, EXPORT("--tick=1", "--export=a.mp4")), 2, "--from");
    assert_says(launch(&scratch, EXPORT("--from=1")), 2, "--export");
    assert_says(launch(&scratch, EXPORT("--export=a.csv")), 2, "--chart");
    assert_says(launch(&scratch, EXPORT("--chart=alivve", "--export=a.csv")), 1, "alivve");
    assert_says(launch(&scratch, EXPORT("--colour-by=enrgy", "--export=a.png")), 1, "enrgy");
    assert_says(launch(&scratch, EXPORT("--id=99999", "--to=9", "--export=a.png")), 1, "99999");
    assert_says(
        launch(&scratch, WORDS("biotope-view", "pond.biotope", "--size=321x240", "--export=a.mp4")),
        1, "320x240");
    assert_int_equal(scratch_count(&scratch), files);
    scratch_free(&scratch);
}

TEST(a_missing_failing_or_interrupted_ffmpeg_leaves_the_old_file) {
    Scratch scratch = scratch_new();
    Scratch tools = scratch_new();
    record_pond(&scratch);
    scratch_write(&scratch, "a.mp4", "old");
    const size_t files = scratch_count(&scratch);
    char *search_path = string_printf("PATH=%s", tools.folder);
    Launch how = launch(&scratch, EXPORT("--to=20", "--export=a.mp4", "--force"));
    how.environment = WORDS(search_path);
    assert_says(how, 1, "needs ffmpeg");
    chmod(scratch_write(&tools, "ffmpeg", "#!/bin/sh\necho No encoder >&2\nexit 1\n"), 0755);
    assert_says(how, 1, "ffmpeg failed: No encoder");
    scratch_write(&tools, "ffmpeg", "#!/bin/sh\n");
    assert_says(how, 1, "before the last frame");

    scratch_write(&tools, "ffmpeg", "#!/bin/sh\nkill -INT $PPID\nexec /bin/sleep 60\n");
    assert_says(how, 1, "interrupted");
    assert_int_equal(scratch_count(&scratch), files);
    assert_string_equal(scratch_read(&scratch, "a.mp4"), "old");
    free(search_path);
    scratch_free(&tools);
    scratch_free(&scratch);
}

TEST(a_chart_is_exported_over_a_range) {
    Scratch scratch = scratch_new();
    record_pond(&scratch);
    assert_says(launch(&scratch, EXPORT("--chart=alive", "--from=200", "--export=a.csv")), 0, "");
    const char *rows = scratch_read(&scratch, "a.csv");
    assert_contains(rows, "alive");
    assert_contains(rows, "\n600,");
    assert_null(strstr(rows, "\n0,"));
    scratch_free(&scratch);
}

static void accept_as(ScreenWindow *window, const char *name) {
    screen_click(window, "export-accept");
    screen_fill(window, "file-name", name);
}

TEST(the_dialog_exports_in_the_background) {
    Screen *screen = screen_open();
    Scratch scratch = scratch_new();
    record_pond(&scratch);
    ScreenWindow *window =
        screen_start(screen, scratch.folder,
                     WORDS("biotope-view", "pond.biotope", "--tick=150", "--size=1024x640"));
    screen_wait_value(window, "shown-tick", "150");
    screen_keys(window, "ctrl+e");
    screen_shoot(window, "export-scene");
    screen_click(window, "export-format/SVG");
    screen_click(window, "export-view");
    screen_click(window, "export-view/The whole world");
    screen_fill(window, "export-width", "320");
    screen_fill(window, "export-height", "240");
    accept_as(window, "window");
    screen_wait_text(window, "Exported window.svg");
    assert_says(launch(&scratch, EXPORT("--tick=150", "--export=plain.svg")), 0, "");
    // Before the shapes, cairo writes a number that differs between processes.
    assert_true(string_equal(strstr(scratch_read(&scratch, "window.svg"), "<path"),
                             strstr(scratch_read(&scratch, "plain.svg"), "<path")));
    assert_contains(scratch_read(&scratch, "window.svg"), "<path");

    screen_keys(window, "ctrl+e");
    screen_click(window, "export-kind/Video");
    screen_shoot(window, "export-video");
    screen_click(window, "export-kind/Frames");
    screen_fill(window, "export-to", "100");
    screen_wait_value(window, "export-note", "The range ends before it starts.");
    assert_false(screen_is_enabled(window, "export-accept"));
    screen_fill(window, "export-to", "151");
    accept_as(window, "f");
    screen_wait_text(window, "Exported 2 frames");
    assert_true(file_exists(scratch_path(&scratch, "f-0001.png")));
    screen_keys(window, "colon");
    screen_fill(window, "command", "export from=0 to=1 f.png");
    screen_click(window, "answer/Cancel");

    screen_fill(window, "command", "export every=1 size=2000x2000 long.png");
    screen_rect(window, "export-progress");
    screen_shoot(window, "export-progress");
    screen_click(window, "export-cancel");
    screen_wait_text(window, "cancelled");
    assert_false(file_exists(scratch_path(&scratch, "long-0600.png")));
    assert_int_equal(screen_quit(window), 0);
    screen_close(screen);
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_are_numbered_and_show_their_ticks),
        cmocka_unit_test(all_frames_have_one_colour_scale),
        cmocka_unit_test(a_video_holds_the_frames_whatever_its_name),
        cmocka_unit_test(a_bad_request_is_refused_and_leaves_no_file),
        cmocka_unit_test(a_missing_failing_or_interrupted_ffmpeg_leaves_the_old_file),
        cmocka_unit_test(a_chart_is_exported_over_a_range),
        cmocka_unit_test(the_dialog_exports_in_the_background),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
