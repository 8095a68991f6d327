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
static char *fault_of(const char *sample, const Limits *limits, const char *option,
                      const char *figure) {
    Program done = RUN_IN(NULL, "biotope-inspect", sample, "--preset", limits->preset, "--export",
                          figure, "--force", option);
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

// Shows each, so that one run tells of all. `option` may be NULL.
static size_t count_faults(Scratch *scratch, const char *creature, const char *option) {
    size_t faults = 0;
    for (size_t p = 0; p < COUNT_OF(LIMITS); p++) {
        char *fault = fault_of(creature, &LIMITS[p], option, scratch_path(scratch, "figure.pdf"));
        if (fault != NULL) {
            print_error("%s %s in %s: %s\n", creature, option != NULL ? option : "",
                        LIMITS[p].preset, fault);
            faults++;
        }
        free(fault);
    }
    return faults;
}

TEST(each_has_its_size_legible_text_embedded_fonts_and_no_label_on_another) {
    Scratch scratch = scratch_new();
    SampleCreatures samples = samples_read("samples");
    assert_true(samples.count >= 20);
    size_t faults = 0;
    for (size_t i = 0; i < samples.count; i++) {
        faults += count_faults(&scratch, samples.items[i].file->path, NULL);
    }
    print_message("measured: %zu of %zu figures have a fault\n", faults,
                  samples.count * COUNT_OF(LIMITS));
    samples_free(&samples);
    scratch_free(&scratch);
    assert_int_equal(faults, 0);
}

// The samples are sparse, but a block from a run has every weight in use.
TEST(so_do_a_dense_block_activity_and_bodies) {
    Scratch scratch = scratch_new();
    Program done =
        RUN_IN(scratch.folder, "biotope", "run", "blocks", "--ticks", "100", "-o", "run.biotope");
    assert_status(&done, 0);
    program_free(&done);
    const char *block = scratch_path(&scratch, "block.xml");
    done = RUN_IN(scratch.folder, "biotope", "extract", "run.biotope", "--best", "-o", block);
    assert_status(&done, 0);
    program_free(&done);
    const char *const cases[][2] = {
        {block, NULL},
        {block, "--activity"},
        {block, "--compare=samples/blocks/hunter.xml"},
        {"samples/cambrium/pike.xml", "--body"},
        {"samples/cambrium/pike.xml", "--compare=samples/cambrium/adam.xml"},
        {"samples/sticks/eel.xml", "--body"},
        {"samples/sticks/walker.xml", "--activity"},
    };
    size_t faults = 0;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        faults += count_faults(&scratch, cases[i][0], cases[i][1]);
    }
    scratch_free(&scratch);
    assert_int_equal(faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_preset_is_left_unchecked),
        cmocka_unit_test(each_has_its_size_legible_text_embedded_fonts_and_no_label_on_another),
        cmocka_unit_test(so_do_a_dense_block_activity_and_bodies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
