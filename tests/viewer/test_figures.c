#include "tests/support/figures.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include "viewer/export/figure.h"

#define VIEW(scratch, ...) RUN_IN((scratch)->folder, "biotope-view", "run.biotope", __VA_ARGS__)

static JobSource record(Scratch *scratch, const char *world) {
    program_expect(RUN_IN(scratch->folder, "biotope", "run", world, "--ticks=30", "--threads=1",
                          "--set=sample-every=10", "--force", "-o", "run.biotope"),
                   0, "");
    return (JobSource){scratch_path(scratch, "run.biotope"), 30};
}

static FigureStyle preset(const char *name) {
    Diagnostics diagnostics = {0};
    FigureStyle style;
    REQUIRE(figure_style_preset(name, &style, &diagnostics));
    return style;
}

static void make(FigureTask *task, JobSource source) {
    Diagnostics diagnostics = {0};
    job_finish(figure_start(task, source), &diagnostics);
    assert_no_diagnostics(&diagnostics);
    REQUIRE(task->page != NULL);
}

static bool has_text(const Page *page, const char *wanted) {
    size_t count = 0;
    const PageText *texts = page_texts(page, &count);
    for (size_t i = 0; i < count; i++) {
        if (string_equal(texts[i].text, wanted)) {
            return true;
        }
    }
    return false;
}

static void assert_fits(FigureRequest request, JobSource source, const char *path) {
    FigureTask task = {.request = request, .path = path, .mode = WRITE_REPLACE};
    make(&task, source);
    assert_texts_apart(task.page);
    assert_true(page_size(task.page).x == request.style.width);
    assert_true(page_size(task.page).y <= request.style.most_height + 1e-6);
    if (path != NULL) {
        assert_pdf_in_style(path, &request.style);
    }
    figure_task_free(&task);
}

TEST(strips_and_charts_of_every_world_fit_every_preset) {
    static const char *const WORLDS[] = {"blocks", "cambrium", "critters", "boids",
                                         "floys",  "traffic",  "sticks"};
    static const char *const CHARTS[] = {"alive,births", "deaths"};
    Scratch scratch = scratch_new();
    for (size_t world = 0; world < COUNT_OF(WORLDS); world++) {
        const JobSource source = record(&scratch, WORLDS[world]);
        for (size_t i = 0; figure_preset_name(i) != NULL; i++) {
            // Each world, and each preset, is read back from a PDF at least once.
            const char *path = i == world % 6 ? scratch_path(&scratch, "f.pdf") : NULL;
            const FigureStyle style = preset(figure_preset_name(i));
            assert_fits((FigureRequest){.style = style, .ticks = {{0, 10, 30}, 3}}, source, path);
            assert_fits((FigureRequest){.style = style, .charts = CHARTS, .chart_count = 2}, source,
                        path);
        }
    }
    scratch_free(&scratch);
}

TEST(a_heat_map_keeps_the_rows_that_fit_and_says_so) {
    Scratch scratch = scratch_new();
    const JobSource source = record(&scratch, "blocks");
    for (size_t i = 0; figure_preset_name(i) != NULL; i++) {
        assert_fits((FigureRequest){.style = preset(figure_preset_name(i)),
                                    .charts = WORDS("weights"),
                                    .chart_count = 1},
                    source, NULL);
    }
    program_expect(
        VIEW(&scratch, "--chart=weights", "--preset=slide", "--caption", "--export=w.svg"), 0,
        " commonest of ");
    scratch_free(&scratch);
}

enum { ZOOM = 4 };

static cairo_surface_t *picture_of(const Page *page) {
    const Vector size = page_size(page);
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)(ZOOM * size.x), (int)(ZOOM * size.y));
    cairo_t *cairo = cairo_create(image);
    cairo_scale(cairo, ZOOM, ZOOM);
    page_paint(page, cairo);
    cairo_destroy(cairo);
    cairo_surface_flush(image);
    return image;
}

static const uint8_t *pixel_at(cairo_surface_t *image, int x, int y) {
    return cairo_image_surface_get_data(image) +
           (ptrdiff_t)y * cairo_image_surface_get_stride(image) + (ptrdiff_t)4 * x;
}

TEST(the_scale_bar_is_as_long_as_it_says) {
    Scratch scratch = scratch_new();
    FigureTask task = {.request = {.style = preset("nature-1col"),
                                   .ticks = {{30}, 1},
                                   .shot = {.is_aimed = true, .box = {0, 0, 80, 40}}}};
    make(&task, record(&scratch, "critters"));
    size_t count = 0;
    const PageText *label = page_texts(task.page, &count);
    REQUIRE(has_text(task.page, "10 cells"));
    while (!string_equal(label->text, "10 cells")) {
        label++;
    }
    cairo_surface_t *image = picture_of(task.page);
    const int width = cairo_image_surface_get_width(image);
    int bar = 0;
    for (int x = (int)(ZOOM * label->box.right) + 1; x < width; x++) {
        bar += pixel_at(image, x, (int)(ZOOM * label->at.y))[1] < 128;
    }
    // The panel, which shows 80 cells, has all but the page's edges.
    assert_true(fabs(bar - 0.99 * width * 10 / 80) < 2);
    assert_contains(text_string(&task.caption), "Scale bar, 10 cells.");
    cairo_surface_destroy(image);
    figure_task_free(&task);
    scratch_free(&scratch);
}

static size_t colored_pixels(FigureRequest request, JobSource source) {
    FigureTask task = {.request = request};
    make(&task, source);
    cairo_surface_t *image = picture_of(task.page);
    size_t count = 0;
    for (int y = 0; y < cairo_image_surface_get_height(image); y++) {
        for (int x = 0; x < cairo_image_surface_get_width(image); x++) {
            const uint8_t *pixel = pixel_at(image, x, y);
            count += pixel[0] != pixel[1] || pixel[1] != pixel[2];
        }
    }
    cairo_surface_destroy(image);
    figure_task_free(&task);
    return count;
}

// make() also fails on the warning that two greys of the key are alike, as red and blue would be.
TEST(greyscale_leaves_no_colour) {
    Scratch scratch = scratch_new();
    const JobSource source = record(&scratch, "critters");
    const FigureRequest requests[] = {{.ticks = {{30}, 1}},
                                      {.charts = WORDS("alive,births"), .chart_count = 1}};
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        FigureRequest request = requests[i];
        request.style = preset("nature-1col");
        assert_true(colored_pixels(request, source) > 100);
        request.style.greyscale = true;
        assert_int_equal(colored_pixels(request, source), 0);
    }
    scratch_free(&scratch);
}

static void assert_command_gives_same(Scratch *scratch, JobSource source, FigureRequest request,
                                      const char *extension) {
    char *own = string_printf("own.%s", extension);
    char *typed = string_printf("typed.%s", extension);
    FigureTask task = {
        .request = request, .path = scratch_path(scratch, own), .mode = WRITE_REPLACE};
    make(&task, source);
    Text command = {0};
    figure_request_command(&request, "run.biotope", typed, &command);
    text_append(&command, " --force");
    Words words = {0};
    for (const char *word = command.bytes; *word != '\0'; word += strspn(word, " ")) {
        LIST_PUSH(&words, string_copy_bytes(word, strcspn(word, " ")));
        word += strcspn(word, " ");
    }
    LIST_PUSH(&words, NULL);
    program_expect(
        program_run((Launch){scratch->folder, (const char *const *)words.items, NULL, NULL, false}),
        0, "");
    assert_true(scratch_same_bytes(scratch, own, typed));
    words_free(&words);
    text_free(&command);
    figure_task_free(&task);
    free(typed);
    free(own);
}

TEST(the_command_of_a_request_gives_the_same_bytes) {
    Scratch scratch = scratch_new();
    JobSource source = record(&scratch, "boids");
    FigureRequest flat = {.style = preset("plos"),
                          .ticks = {{0, 10, 20, 30}, 4},
                          .columns = 2,
                          .shot = {.is_aimed = true,
                                   .box = {-10.0 / 3, 1.0 / 7, 100.123456, 70},
                                   .sight = {.id = 3,
                                             .shows_senses = true,
                                             .trail_ticks = 5,
                                             .has_lone_trail = true,
                                             .palette = PALETTE_COLOR_BLIND,
                                             .color_by = "speed"}}};
    assert_command_gives_same(&scratch, source, flat, "svg");
    flat.shot.follows = true;
    assert_command_gives_same(&scratch, source, flat, "pdf");
    const FigureRequest chart = {.style = figure_style_default(),
                                 .charts = WORDS("alive"),
                                 .chart_count = 1,
                                 .has_range = true,
                                 .first = 10,
                                 .last = 20};
    assert_command_gives_same(&scratch, source, chart, "eps");
    assert_command_gives_same(&scratch, source, chart, "png");

    source = record(&scratch, "sticks");
    const FigureRequest spatial = {.style = preset("nature-1col"),
                                   .ticks = {{20}, 1},
                                   .shot = {.is_aimed = true,
                                            .is_spatial = true,
                                            .orbit = {{10.0 / 3, 9, 0.1}, 7.0 / 3, -4, 0.7}}};
    assert_command_gives_same(&scratch, source, spatial, "pdf");
    scratch_free(&scratch);
}

TEST(a_translucent_scene_keeps_its_text_in_eps) {
    Scratch scratch = scratch_new();
    FigureTask task = {.request = {.style = preset("nature-1col"), .ticks = {{0, 30}, 2}},
                       .path = scratch_path(&scratch, "pond.eps")};
    make(&task, record(&scratch, "cambrium"));
    Diagnostics diagnostics = {0};
    Text eps = {0};
    REQUIRE(file_read(task.path, &eps, &diagnostics));
    assert_contains(text_string(&eps), "[(plant)"); // in one run with the next entry
    assert_true(has_text(task.page, "other bodies: creatures"));
    assert_contains(text_string(&eps), "(tick 30)Tj");
    assert_null(strstr(text_string(&eps), "% Fallback Image"));
    text_free(&eps);
    figure_task_free(&task);
    scratch_free(&scratch);
}

TEST(a_strip_of_upright_scenes_runs_across_the_page) {
    Scratch scratch = scratch_new();
    FigureTask task = {.request = {.style = preset("nature-2col"),
                                   .ticks = {{0, 10, 20, 30}, 4},
                                   .shot = {.is_aimed = true, .box = {0, 0, 50, 90}}}};
    make(&task, record(&scratch, "critters"));
    assert_true(page_size(task.page).y < 0.6 * page_size(task.page).x);
    figure_task_free(&task);
    scratch_free(&scratch);
}

TEST(strip_ticks_are_read_or_refused_with_the_cause) {
    Diagnostics diagnostics = {0};
    StripTicks ticks;
    REQUIRE(strip_ticks_parse("500, 0:250:100,100", &ticks, &diagnostics));
    assert_int_equal(ticks.count, 4);
    assert_memory_equal(ticks.items, ((int64_t[]){0, 100, 200, 500}), 4 * sizeof(int64_t));
    static const char *const BAD[][2] = {
        {"", "whole number"},       {"1,", "whole number"},
        {"-5", "whole number"},     {"0:10", "needs a step"},
        {"0:10:0", "needs a step"}, {"9:1:1", "before its start"},
        {"1:2:3:4", "three parts"}, {"0:52:1", "at most 52"},
        {"1,000", "not 1,000"},     {"0:99999999999999999999:1", "whole number"}};
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        assert_false(strip_ticks_parse(BAD[i][0], &ticks, &diagnostics));
        assert_contains(diagnostics.items[i].message, BAD[i][1]);
    }
    diagnostics_free(&diagnostics);
}

TEST(what_cannot_be_a_figure_is_refused_and_writes_nothing) {
    Scratch scratch = scratch_new();
    record(&scratch, "blocks");
    const size_t files = scratch_count(&scratch);
    program_expect(VIEW(&scratch, "--preset=plos"), 2, "--preset needs --export");
    program_expect(VIEW(&scratch, "--preset=plos", "--export=f.mp4"), 2,
                   ".pdf, .svg, .eps or .png");
    program_expect(VIEW(&scratch, "--every=5", "--export=f.eps"), 2, "use --strip");
    program_expect(VIEW(&scratch, "--size=300x300", "--export=f.eps"), 2, "use --width");
    program_expect(VIEW(&scratch, "--theme=dark", "--export=f.eps"), 2, "white paper");
    program_expect(VIEW(&scratch, "--columns=2", "--export=f.pdf"), 2, "needs --strip");
    program_expect(VIEW(&scratch, "--strip=0,9", "--chart=alive", "--export=f.pdf"), 2, "a chart");
    program_expect(VIEW(&scratch, "--strip=0,31", "--export=f.pdf"), 1, "past the end");
    program_expect(VIEW(&scratch, "--view=5,5,1,9", "--export=f.pdf"), 1, "LEFT,TOP,RIGHT,BOTTOM");
    program_expect(VIEW(&scratch, "--font=No Such Face", "--export=f.pdf"), 1, "No Such Face");
    program_expect(
        VIEW(&scratch, "--strip=0:30:1", "--columns=20", "--width=80mm", "--export=f.pdf"), 1,
        "other --columns");
    program_expect(VIEW(&scratch, "--chart=alive", "--height=20mm", "--export=f.pdf"), 1,
                   "--height");
    assert_int_equal(scratch_count(&scratch), files);
    program_expect(VIEW(&scratch, "--strip=0,30", "--caption", "--export=f.eps"), 0,
                   "A run of the blocks world (seed 1) at ticks 0 (a, 40 alive) and 30 (b, ");
    // Its command must still ask for a figure, though --caption was all that did.
    program_expect(VIEW(&scratch, "--chart=alive", "--caption", "--export=c.pdf"), 0,
                   "--chart alive --text-size 9 --export c.pdf\n");
    program_expect(VIEW(&scratch, "--export=f.eps"), 1, "the file exists");
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strips_and_charts_of_every_world_fit_every_preset),
        cmocka_unit_test(a_heat_map_keeps_the_rows_that_fit_and_says_so),
        cmocka_unit_test(the_scale_bar_is_as_long_as_it_says),
        cmocka_unit_test(greyscale_leaves_no_colour),
        cmocka_unit_test(the_command_of_a_request_gives_the_same_bytes),
        cmocka_unit_test(a_translucent_scene_keeps_its_text_in_eps),
        cmocka_unit_test(a_strip_of_upright_scenes_runs_across_the_page),
        cmocka_unit_test(strip_ticks_are_read_or_refused_with_the_cause),
        cmocka_unit_test(what_cannot_be_a_figure_is_refused_and_writes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
