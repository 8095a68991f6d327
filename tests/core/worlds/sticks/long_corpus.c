// Framsticks' own walkers and swimmers, in our physics.
#include "core/worlds/sticks/brain.h"
#include "formats/disk/files.h"
#include "formats/framsticks/container.h"
#include "tests/support/check.h"
#include "tests/support/stick_bodies.h"

#include <stdio.h>

enum { SETTLING_TICKS = 500, LIFE_TICKS = 5000 };
// In body lengths: the diagonal of the body's extent at birth.
#define TRAVELLING 2
#define FAR 10

// How many body lengths it ends from where its brain started, seen from above.
static double live(Model model, const Habitat *habitat, const char *name) {
    Specimen specimen =
        specimen_new(model, (Vector3){0, 0, habitat->water_level > 0 ? 10 : 0.1}, 0);
    const Extent extent = figure_extent(specimen.figure);
    specimen_run(&specimen, habitat, NULL, SETTLING_TICKS);
    const Vector3 start = figure_centre(specimen.figure);

    Random random = random_stream(1, 0, 0, 0);
    Brain *brain = brain_new(&model);
    double *memory = NEW_ARRAY(double, brain_state_size(brain));
    double *signals = NEW_ARRAY(double, model.neurons.count);
    brain_start(brain, memory, 0.01, &random);
    for (int tick = 0; tick < LIFE_TICKS; tick++) {
        figure_sense(specimen.figure, &model, &(Surroundings){.habitat = habitat}, 1, signals);
        brain_step(brain, memory, signals, (BrainStep){.random = &random});
        figure_step(specimen.figure, habitat, signals);
    }
    if (figure_has_blown_up(specimen.figure)) {
        fail_msg("%s blew up", name);
    }
    const Vector3 way = vector3_subtract(figure_centre(specimen.figure), start);
    free(signals);
    free(memory);
    brain_free(brain);
    specimen_free(&specimen);
    return hypot(way.x, way.y) / vector3_length(vector3_subtract(extent.high, extent.low));
}

static void try_file(const char *file, const Habitat *habitat) {
    char *path = corpus_path(file);
    Diagnostics diagnostics = {0};
    Text file_text = {0};
    REQUIRE(file_read(path, &file_text, &diagnostics));
    Container *container = container_parse(path, file_text.bytes, file_text.length, &diagnostics);
    REQUIRE(container != NULL);
    int valid = 0;
    int travelling = 0;
    int far = 0;
    for (size_t i = 0; i < container->objects.count; i++) {
        const ContainerEntry *genotype = container_entry(&container->objects.items[i], "genotype");
        const ContainerEntry *name = container_entry(&container->objects.items[i], "name");
        Encoding encoding = ENCODING_F1;
        const char *genes = NULL;
        Model model = {0};
        if (genotype != NULL && encoding_split(genotype->value, &encoding, &genes, &diagnostics) &&
            model_build(encoding, genes, &model, &diagnostics)) {
            const char *title = name != NULL ? name->value : "unnamed";
            const double lengths = live(model, habitat, title);
            printf("%6.1f body lengths: %s\n", lengths, title);
            valid++;
            travelling += lengths >= TRAVELLING;
            far += lengths >= FAR;
        }
    }
    printf("%s: of %d valid creatures, %d travel %d body lengths or more, and %d travel %d\n", file,
           valid, travelling, TRAVELLING, far, FAR);
    assert_true(travelling > valid / 3);
    diagnostics_free(&diagnostics);
    container_free(container);
    text_free(&file_text);
    free(path);
}

TEST(walkers_stay_whole_and_over_a_third_travel) {
    try_file("framsticks/walking.gen", &(Habitat){.gravity = 1, .size = 20});
}

TEST(swimmers_stay_whole_and_over_a_third_travel) {
    try_file("framsticks/swimming.gen", &(Habitat){.gravity = 1, .water_level = 20, .size = 20});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walkers_stay_whole_and_over_a_third_travel),
        cmocka_unit_test(swimmers_stay_whole_and_over_a_third_travel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
