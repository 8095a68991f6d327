// Lines of descent: from the stored genotypes, and by replaying for those that came since a
// keyframe.
#include "core/base/numbers.h"
#include "formats/recording/ancestry.h"
#include "formats/recording/lifespan.h"
#include "formats/recording/reader.h"

#include <inttypes.h>

static bool is_edit(const Experiment *experiment, const Genotype *genotype) {
    const size_t end = experiment_first_intervention(experiment, genotype->ancestry.tick + 1);
    for (size_t i = experiment_first_intervention(experiment, genotype->ancestry.tick); i < end;
         i++) {
        const Intervention *edit = &experiment->interventions.items[i];
        if (edit->kind == INTERVENTION_REPLACE && edit->id == genotype->ancestry.first_bearer &&
            genome_hash(edit->genome) == genotype->phenotype->hash) {
            return true;
        }
    }
    return false;
}

// A new reference, or NULL. It fails the task only where the file is damaged.
static Genotype *fetch(Recording *recording, Id id) {
    genotype_cache_trim(&recording->genotypes);
    return genotype_retain(genotype_fetch(&recording->database, &recording->genotypes, id));
}

static Genotype *parent_of(Recording *recording, const Genotype *child, size_t which) {
    const Id id = child->ancestry.parents[which];
    if (id == 0 || child->unsaved_parents[which] != NULL) {
        return genotype_retain(child->unsaved_parents[which]);
    }
    // Ids must fall, or a damaged file could lead in a circle.
    Genotype *parent = id < child->ancestry.id ? fetch(recording, id) : NULL;
    if (parent == NULL) {
        database_damaged(&recording->database, "the ancestry of genotype %" PRId64 " is wrong",
                         child->ancestry.id);
    }
    return parent;
}

static bool trace_back(Recording *recording, Genotype *last, Descent *descent,
                       Diagnostics *diagnostics) {
    database_begin_task(&recording->database, diagnostics);
    for (Genotype *step = genotype_retain(last); step != NULL;
         step = parent_of(recording, step, 0)) {
        LIST_PUSH(&descent->steps, step);
    }
    if (!database_end_task(&recording->database)) {
        descent_free(descent);
        return false;
    }
    Genotype **steps = descent->steps.items;
    const size_t count = descent->steps.count;
    for (size_t i = 0; i < count / 2; i++) {
        Genotype *later = steps[i];
        steps[i] = steps[count - 1 - i];
        steps[count - 1 - i] = later;
    }
    for (size_t i = 1; i < count; i++) {
        if (is_edit(recording->experiment, steps[i])) {
            LIST_PUSH(&descent->edited, i);
        }
    }
    return true;
}

// Its new genotypes hold their parents, back to those of the keyframe, which are stored.
static Run *start_replay(Recording *recording, size_t keyframe, uint32_t threads,
                         Diagnostics *diagnostics) {
    database_begin_task(&recording->database, diagnostics);
    Run *run = reader_exact_run(recording, recording->keyframes.items[keyframe],
                                (RunOptions){.threads = threads, .keeps_ancestors = true});
    database_end_task(&recording->database);
    return run;
}

// The run at the first tick that has the genotype, or else at the last; or NULL with an error.
static Run *replay_to_origin(Recording *recording, Id genotype, Diagnostics *diagnostics) {
    size_t low = 0;
    for (size_t high = recording->keyframes.count; high - low > 1;) {
        const size_t middle = low + (high - low) / 2;
        Run *run = start_replay(recording, middle, 1, diagnostics);
        if (run == NULL) {
            return NULL;
        }
        *(run->world->last_genotype_id >= genotype ? &high : &low) = middle;
        run_free(run);
    }
    Run *run = start_replay(recording, low, 0, diagnostics);
    while (
        run != NULL && run->world->last_genotype_id < genotype &&
        (run->world->tick < recording->summary.last_tick || run->world->tick < recording->reach)) {
        run_step(run, NULL, NULL);
    }
    return run;
}

// A new reference, or NULL with an error.
static Genotype *recompute(Recording *recording, Id id, Diagnostics *diagnostics) {
    Run *run = replay_to_origin(recording, id, diagnostics);
    if (run == NULL) {
        return NULL;
    }
    Census census = {0};
    census_take(run->world, &census);
    Genotype *found = NULL;
    for (size_t i = 0; i < census.count && found == NULL; i++) {
        if (census.items[i].genotype->ancestry.id == id) {
            found = genotype_retain(census.items[i].genotype);
        }
    }
    if (found == NULL) {
        const Id last = run->world->last_genotype_id;
        char *cause = id < 1      ? string_copy("ids count from 1")
                      : id > last ? string_printf("their ids have only reached %" PRId64, last)
                                  : string_copy("it was gone within a tick");
        diagnose_file(diagnostics, recording->summary.path, "there is no genotype %" PRId64 ": %s",
                      id, cause);
        free(cause);
    }
    LIST_FREE(&census);
    run_free(run);
    return found;
}

bool recording_descent(Recording *recording, Id genotype, Descent *descent,
                       Diagnostics *diagnostics) {
    database_begin_task(&recording->database, diagnostics);
    Genotype *last = fetch(recording, genotype);
    if (database_end_task(&recording->database) && last == NULL) {
        last = recompute(recording, genotype, diagnostics);
    }
    const bool is_traced = last != NULL && trace_back(recording, last, descent, diagnostics);
    genotype_release(last);
    return is_traced;
}

static bool find_last_tick(Recording *recording, Id creature, SeekOptions options, int64_t *tick,
                           Diagnostics *diagnostics) {
    Lifespan life;
    if (!recording_lifespan(recording, creature, options, &life, diagnostics)) {
        return false;
    }
    if (life.death == life.birth) {
        diagnose_file(diagnostics, recording->summary.path,
                      "creature %" PRId64 " was born and died within tick %s, so no state holds "
                      "its genes",
                      creature, number_grouped(life.birth).text);
        return false;
    }
    *tick = life.death >= 0 ? life.death - 1 : recording->summary.last_tick;
    return true;
}

bool recording_creature_descent(Recording *recording, Id creature, int64_t tick,
                                SeekOptions options, Descent *descent, Diagnostics *diagnostics) {
    if ((tick == -1 && !find_last_tick(recording, creature, options, &tick, diagnostics)) ||
        !recording_require_tick(recording, tick, diagnostics)) {
        return false;
    }
    Run *run = start_replay(recording, recording_keyframe_before(recording, tick), options.threads,
                            diagnostics);
    if (run == NULL) {
        return false;
    }
    const World *world = run->world;
    while (world->tick < tick && (options.cancel == NULL || !atomic_load(options.cancel))) {
        run_step(run, NULL, NULL);
    }
    bool is_traced = false;
    Creature alive;
    if (world->tick == tick && recording_creature(recording, run, creature, &alive, diagnostics)) {
        creature_free(&alive);
        const Body body = world->type->body(world, world_find_body(world, creature));
        is_traced = trace_back(recording, body.genotype, descent, diagnostics);
    } else if (world->tick == tick) {
        recording_hint_lifespan(recording, creature, diagnostics);
    }
    run_free(run);
    return is_traced;
}

// A new reference to the first of the parents that has the weight, or NULL.
static Genotype *parent_with_weight(Recording *recording, const Genotype *child, size_t *network,
                                    size_t *link) {
    for (size_t i = 0; i < COUNT_OF(child->ancestry.parents); i++) {
        Genotype *parent = parent_of(recording, child, i);
        if (parent != NULL &&
            descent_weight_is_inherited(parent->genome, child->genome, network, link)) {
            return parent;
        }
        genotype_release(parent);
    }
    return NULL;
}

bool recording_weight_source(Recording *recording, const Descent *descent,
                             const WeightHistory *history, Ancestry *source,
                             Diagnostics *diagnostics) {
    WeightChange entry = history->items[history->count - 1];
    database_begin_task(&recording->database, diagnostics);
    for (Genotype *holder = genotype_retain(descent->steps.items[entry.step]); holder != NULL;) {
        *source = holder->ancestry;
        Genotype *parent = parent_with_weight(recording, holder, &entry.network, &entry.link);
        genotype_release(holder);
        holder = parent;
    }
    return database_end_task(&recording->database);
}
