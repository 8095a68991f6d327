#include "viewer/opening.h"

#include "core/run/solo.h"
#include "core/worlds/orbit.h"
#include "core/worlds/registry.h"
#include "formats/creature_file.h"
#include "formats/experiment_file.h"
#include "viewer/playback/temporary.h"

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
            add.place.file = string_copy(path);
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

static bool apply_overrides(const Overrides *overrides, Opening *next, Diagnostics *diagnostics) {
    Experiment *experiment = next->experiment;
    bool done = true;
    next->overrides = (Overrides){overrides->has_seed, overrides->seed, .index = overrides->index};
    experiment->seed = overrides->has_seed ? overrides->seed : experiment->seed;
    for (size_t i = 0; i < overrides->settings.count; i++) {
        const char *setting = overrides->settings.items[i];
        LIST_PUSH(&next->overrides.settings, string_copy(setting));
        done &= experiment_apply_set(experiment, setting, diagnostics);
    }
    for (size_t i = 0; i < overrides->additions.count; i++) {
        const char *addition = overrides->additions.items[i];
        LIST_PUSH(&next->overrides.additions, string_copy(addition));
        done &= experiment_apply_add(experiment, addition, overrides->index, 0, diagnostics);
    }
    return done;
}

bool opening_read_again(const Opening *opening, Opening *next, Diagnostics *diagnostics) {
    bool done = opening_read(opening->source, next, diagnostics);
    if (done && next->experiment == NULL) {
        diagnose_file(diagnostics, opening->source, "this is now a recording");
        done = false;
    }
    if (!done || !apply_overrides(&opening->overrides, next, diagnostics) ||
        !experiment_finish(next->experiment, diagnostics)) {
        opening_free(next);
        return false;
    }
    next->sight = opening->sight;
    next->sight.id = 0; // it may now be another's, or nobody's
    return true;
}

Words opening_files(const Opening *opening) {
    Words files = {0};
    if (opening->experiment == NULL) {
        return files;
    }
    if (opening_is_of_file(opening)) {
        LIST_PUSH(&files, string_copy(opening->source));
        Paths named = experiment_file_creature_files(opening->source);
        for (size_t i = 0; i < named.count; i++) {
            LIST_PUSH(&files, named.items[i]);
        }
        LIST_FREE(&named);
    }
    for (size_t i = 0; i < opening->overrides.additions.count; i++) {
        char *path = experiment_added_file(opening->overrides.additions.items[i]);
        if (path != NULL) {
            LIST_PUSH(&files, path);
        }
    }
    return files;
}

bool opening_try(const Genome *genome, Opening *opening, Diagnostics *diagnostics) {
    Experiment *experiment = experiment_solo(genome, NULL, DEFAULT_SEED, diagnostics);
    if (experiment == NULL) {
        return false;
    }
    *opening =
        (Opening){.source = string_copy(genome->world->name),
                  .experiment = experiment,
                  .plays = true,
                  .sight = {.azimuth = ORBIT_USUAL.azimuth, .elevation = ORBIT_USUAL.elevation},
                  .tried = string_copy(genome->name[0] != '\0' ? genome->name : "Unnamed")};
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
    if (opening->of_sweep != NULL) {
        temporary_remove(opening->source);
    }
    free(opening->of_sweep);
    free(opening->source);
    free(opening->output);
    free(opening->tried);
    free(opening->beside);
    if (opening->edit != NULL) {
        genome_free(opening->edit);
    }
    words_free(&opening->overrides.settings);
    words_free(&opening->overrides.additions);
    *opening = (Opening){0};
}
