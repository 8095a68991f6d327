#include "core/base/version.h"
#include "formats/figures/page/options.h"
#include "tests/support/check.h"

static const Option OPTIONS[] = {FIGURE_OPTIONS};
static const Command COMMAND = {.name = "draw", COMMAND_OPTIONS(OPTIONS)};

// The options are parted by blanks. The style's font is not kept.
static FigureStyle style_of(const char *options, Diagnostics *diagnostics) {
    char *line = string_printf("draw %s", options);
    LIST(char *) words = {0};
    char *rest = NULL;
    for (char *word = strtok_r(line, " ", &rest); word != NULL; word = strtok_r(NULL, " ", &rest)) {
        LIST_PUSH(&words, word);
    }
    Arguments arguments;
    ExitStatus status;
    REQUIRE(arguments_parse(&COMMAND, (int)words.count, words.items, &arguments, &status));
    FigureStyle style;
    const bool read = figure_style_read(&arguments, &style, diagnostics);
    assert_true(read != diagnostics_failed(diagnostics, 0));
    style.font = NULL;
    arguments_free(&arguments);
    LIST_FREE(&words);
    free(line);
    return style;
}

TEST(presets_have_the_journals_measures) {
    static const struct {
        const char *options;
        double width, height, least, largest;
    } cases[] = {{"--preset nature-1col", 89, 170, 5, 7},
                 {"--preset Nature_2col", 183, 170, 5, 7},
                 {"--preset plos", 132, 222, 8, 10},
                 {"--preset alife-1col", 84, 229, 6, 9},
                 {"--preset alife-2col", 178, 229, 6, 9},
                 {"--width 19cm --preset plos", 190, 222, 8, 10},
                 {"--preset nature-1col --text-size 7", 89, 170, 7, 7},
                 {"--width 8,5CM --height 2in --text-size 10pt", 85, 50.8, 10, 12},
                 {"--width 72pt --height 30\u00a0mm", 25.4, 30, 7, 11}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Diagnostics diagnostics = {0};
        const FigureStyle style = style_of(cases[i].options, &diagnostics);
        assert_no_diagnostics(&diagnostics);
        assert_near(style.width / POINTS_PER_MM, cases[i].width, 1e-9);
        assert_near(style.most_height / POINTS_PER_MM, cases[i].height, 1e-9);
        assert_same_real(style.least_text_size, cases[i].least);
        assert_same_real(style.largest_text_size, cases[i].largest);
    }
}

TEST(bad_values_are_explained) {
    static const char *const cases[][2] = {
        {"--preset nature", "nature-1col, nature-2col, plos"},
        {"--width 120", "--width needs a number and a unit"},
        {"--width 1,200mm", "--width needs a number and a unit"},
        {"--height 800px", "--height needs a number and a unit"},
        {"--width=-5cm", "from 20mm to 5000mm"},
        {"--width 1e999mm", "from 20mm to 5000mm"},
        {"--text-size 2", "from 4 to 72 points"},
        {"--text-size big", "from 4 to 72 points"},
        {"--preset plos --text-size 6", "below the 8 pt"},
        {"--preset nature-1col --text-size 9", "above the 7 pt"},
        {"--preset nature-1col --height 20cm", "more than the 170 mm"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Diagnostics diagnostics = {0};
        style_of(cases[i][0], &diagnostics);
        assert_diagnosed(&diagnostics, cases[i][1]);
    }
}

TEST(a_style_is_written_as_the_options_that_gave_it) {
    static const char *const cases[] = {"", " --preset slide --greyscale",
                                        " --width 120mm --height 240pt",
                                        " --preset nature-1col --text-size 6 --dpi 1200",
                                        " --width 100.123456789pt --text-size 7.5"};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Diagnostics diagnostics = {0};
        const FigureStyle style = style_of(cases[i], &diagnostics);
        Text options = {0};
        figure_style_options(&style, &options);
        assert_string_equal(text_string(&options), cases[i]);
        assert_no_diagnostics(&diagnostics);
        text_free(&options);
    }
}

TEST(a_greyscale_style_has_only_greys) {
    Diagnostics diagnostics = {0};
    const FigureStyle style = style_of("--grayscale", &diagnostics);
    const FigurePalette palette = figure_palette(&style);
    const Color colors[] = {palette.positive, palette.negative, palette.highlight,
                            figure_color(&style, color_from_hex(0xff0000))};
    for (size_t i = 0; i < COUNT_OF(colors); i++) {
        assert_true(colors[i].red == colors[i].green && colors[i].red == colors[i].blue);
    }
    assert_int_equal(colors[3].red, 76);
}

TEST(a_caption_gives_version_font_and_command) {
    Text caption = {0};
    caption_text("A brain.", "dejavu sans", "draw it", &caption);
    assert_string_equal(text_string(&caption), "A brain.\nMade with Biotope " BIOTOPE_VERSION
                                               " (font: DejaVu Sans): draw it\n");
    text_free(&caption);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(presets_have_the_journals_measures),
        cmocka_unit_test(bad_values_are_explained),
        cmocka_unit_test(a_style_is_written_as_the_options_that_gave_it),
        cmocka_unit_test(a_greyscale_style_has_only_greys),
        cmocka_unit_test(a_caption_gives_version_font_and_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
