#include "viewer/opening.h"

#include "core/worlds/orbit.h"
#include "core/worlds/registry.h"
#include "formats/creature_file.h"
#include "formats/experiment_file.h"

bool file_holds_creatures(const char *path) {
    if (recording_recognise(path)) {
        return false;
    }
    Diagnostics ignored = {0};
    CreatureFile *file = creature_file_open(path, &ignored);
    diagnostics_free(&ignored);
    if (file == NULL) {
        return false;
    }
    creature_file_free(file);
    return true;
}

// One creature gets the settings for watching it, and a body even where it has a place in a pool.
static void add_alone(Experiment *experiment, const Genome *genome, Diagnostics *diagnostics) {
    const char *const *setting = experiment->world->solo_settings;
    for (; setting != NULL && *setting != NULL; setting++) {
        experiment_apply_set(experiment, *setting, diagnostics);
    }
    Intervention add = intervention_new(INTERVENTION_ADD, 0);
    add.genome = genome_copy(genome);
    experiment_add(experiment, add);
}

static Experiment *experiment_with_creatures(const char *path, Diagnostics *diagnostics) {
    CreatureFile *file = creature_file_open(path, diagnostics);
    if (file == NULL) {
        return NULL;
    }
    const Creatures *creatures = &file->creatures;
    Experiment *experiment =
        creatures->count > 0 ? experiment_new(creatures->items[0].genome->world) : NULL;
    if (experiment == NULL) {
        diagnose_file(diagnostics, path, "this file holds no creatures");
    } else if (creatures->count == 1) {
        add_alone(experiment, creatures->items[0].genome, diagnostics);
    } else {
        for (size_t i = 0; i < creatures->count; i++) {
            Intervention add = intervention_new(INTERVENTION_ADD, 0);
            intervention_set_creature(&add, &creatures->items[i]);
            add.file = string_copy(path);
            experiment_add(experiment, add);
        }
    }
    creature_file_free(file);
    return experiment;
}

bool opening_read(const char *source, Opening *opening, Diagnostics *diagnostics) {
    *opening =
        (Opening){.sight = {.azimuth = ORBIT_USUAL.azimuth, .elevation = ORBIT_USUAL.elevation}};
    const bool may_be_file = world_type_find(source) == NULL;
    if (may_be_file && recording_recognise(source)) {
        opening->recording = recording_open(source, diagnostics);
    } else if (may_be_file && file_exists(source) && !experiment_file_recognise(source)) {
        opening->experiment = experiment_with_creatures(source, diagnostics);
    } else {
        opening->experiment = experiment_from_source(source, diagnostics);
    }
    if (opening->recording == NULL && opening->experiment == NULL) {
        return false;
    }
    opening->source = string_copy(source);
    opening->plays = opening->experiment != NULL;
    return true;
}

bool opening_is_of_file(const Opening *opening) {
    return world_type_find(opening->source) == NULL;
}

void opening_free(Opening *opening) {
    if (opening->experiment != NULL) {
        experiment_free(opening->experiment);
    }
    recording_close(opening->recording);
    free(opening->source);
    free(opening->output);
    *opening = (Opening){0};
}
