// Every sample creature in every preset, from the command line, measured in the PDF itself.
#include "formats/samples.h"
#include "tests/support/figures.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

// Written out, so that a slip in the presets cannot pass.
typedef struct Limits {
    const char *preset;
    double width_mm, most_height_mm, least_text, largest_text;
} Limits;

static const Limits LIMITS[] = {
    {"nature-1col", 89, 170, 5, 7}, {"nature-2col", 183, 170, 5, 7}, {"plos", 132, 222, 8, 12},
    {"alife-1col", 84, 229, 6, 10}, {"alife-2col", 178, 229, 6, 10}, {"slide", 320, 170, 10, 18},
};

// NULL if there is none. The caller frees it.
static char *fault_of(const char *sample, const Limits *limits, const char *figure) {
    Program done = RUN_IN(NULL, "biotope-inspect", sample, "--preset", limits->preset, "--export",
                          figure, "--force");
    const FigureStyle style = {.width = limits->width_mm * POINTS_PER_MM,
                               .most_height = limits->most_height_mm * POINTS_PER_MM,
                               .least_text_size = limits->least_text,
                               .largest_text_size = limits->largest_text};
    char *fault =
        done.status == 0 ? pdf_style_fault(figure, &style) : string_copy(text_string(&done.err));
    program_free(&done);
    return fault;
}

TEST(no_preset_is_left_unchecked) {
    for (size_t i = 0; i < COUNT_OF(LIMITS); i++) {
        assert_string_equal(figure_preset_name(i), LIMITS[i].preset);
    }
    assert_null(figure_preset_name(COUNT_OF(LIMITS)));
}

TEST(each_has_its_size_legible_text_embedded_fonts_and_no_label_on_another) {
    Scratch scratch = scratch_new();
    const char *figure = scratch_path(&scratch, "figure.pdf");
    SampleCreatures samples = samples_read("samples");
    assert_true(samples.count >= 20);
    size_t faults = 0;
    for (size_t i = 0; i < samples.count; i++) {
        for (size_t p = 0; p < COUNT_OF(LIMITS); p++) {
            const char *sample = samples.items[i].file->path;
            char *fault = fault_of(sample, &LIMITS[p], figure);
            if (fault != NULL) {
                print_error("%s in %s: %s\n", sample, LIMITS[p].preset, fault);
                faults++;
            }
            free(fault);
        }
    }
    print_message("measured: %zu of %zu figures have a fault\n", faults,
                  samples.count * COUNT_OF(LIMITS));
    samples_free(&samples);
    scratch_free(&scratch);
    assert_int_equal(faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_preset_is_left_unchecked),
        cmocka_unit_test(each_has_its_size_legible_text_embedded_fonts_and_no_label_on_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
