// The state at any tick: a keyframe, and then stepping.
#include "core/base/numbers.h"
#include "core/run/footprint.h"
#include "formats/recording/damage.h"
#include "formats/recording/keyframe_codec.h"
#include "formats/recording/reader.h"

#include <inttypes.h>

// A Run this near before a keyframe steps onto it, so that playing checks the hashes as it goes.
enum { NEAR_TICKS = 8 };

typedef struct StoredGenotypes {
    GenotypeFinder finder;
    Recording *recording;
} StoredGenotypes;

static Genotype *find_stored(GenotypeFinder *finder, Id id) {
    Recording *recording = ((StoredGenotypes *)finder)->recording;
    return genotype_fetch(&recording->database, &recording->genotypes, id);
}

// What a world cannot know is wrong, or NULL.
static const char *find_fault(const World *world, const Snapshot *snapshot, Keyframe keyframe) {
    if (world->tick != keyframe.tick) {
        return "it holds another tick";
    }
    for (size_t i = 0; i < snapshot->count; i++) {
        const Column *column = &snapshot->items[i];
        for (size_t row = 0; column->type == COLUMN_GENOTYPE && row < column->count; row++) {
            const Genotype *genotype = column->genotypes[row];
            if (genotype != NULL && genotype->ancestry.id > world->last_genotype_id) {
                return "it holds a genotype whose id was not yet given out";
            }
        }
    }
    return NULL;
}

Run *reader_run(Recording *recording, Keyframe keyframe, RunOptions options, uint64_t *hash) {
    Database *database = &recording->database;
    const size_t first = database->diagnostics->count;
    if (!run_fits_memory(recording->experiment, 1, database->diagnostics)) {
        diagnostics_name_file(database->diagnostics, first, database->path);
        database->failed = true;
        return NULL;
    }
    Query row = query_new(database, "SELECT state FROM stored_keyframes WHERE tick = ?");
    query_bind_integer(&row, keyframe.tick);
    size_t length = 0;
    const char *bytes = query_next(&row) ? query_bytes(&row, &length) : "";

    genotype_cache_trim(&recording->genotypes);
    StoredGenotypes stored = {{find_stored}, recording};
    Diagnostics found = {0};
    Snapshot snapshot = {0};
    Run *run = NULL;
    if (keyframe_decode(bytes, length, &stored.finder, &snapshot, &found)) {
        *hash = snapshot_hash(&snapshot);
        run = run_load(recording->experiment, &snapshot, options, &found);
    }
    const char *fault = run != NULL ? find_fault(run->world, &snapshot, keyframe) : NULL;
    snapshot_free(&snapshot);
    if (fault != NULL) {
        diagnose_error(&found, "%s", fault);
        run_free(run);
        run = NULL;
    }
    char *about = string_printf("the keyframe at tick %s", number_grouped(keyframe.tick).text);
    database_adopt_errors(database, about, &found);
    free(about);
    return run;
}

Run *reader_exact_run(Recording *recording, Keyframe keyframe, RunOptions options) {
    uint64_t hash = 0;
    Run *run = reader_run(recording, keyframe, options, &hash);
    if (run != NULL && hash != keyframe.hash) {
        database_damaged(&recording->database, "the keyframe at tick %s does not have its hash",
                         number_grouped(keyframe.tick).text);
        run_free(run);
        return NULL;
    }
    return run;
}

static void warn_of_hash(const Recording *recording, Keyframe keyframe, uint64_t hash,
                         Diagnostics *diagnostics) {
    Diagnostic *warning = diagnose_warning(
        diagnostics,
        "at tick %s " WORDS_OF_DIVERGENCE " %s, but %s was recorded; showing what is stored",
        number_grouped(keyframe.tick).text, hash_text(hash).text, hash_text(keyframe.hash).text);
    diagnostic_hint(warning, "\"biotope verify\" checks the whole recording");
    warning->file = string_copy(recording->summary.path);
}

static bool step_to(Run *run, int64_t tick, const atomic_bool *cancel) {
    while (run->world->tick < tick) {
        if (cancel != NULL && atomic_load(cancel)) {
            return false;
        }
        run_step(run, NULL, NULL);
    }
    return true;
}

static SeekResult reach_keyframe(Recording *recording, Keyframe keyframe, Run **run,
                                 SeekOptions options, Diagnostics *diagnostics) {
    const int64_t ahead = *run != NULL ? keyframe.tick - (*run)->world->tick : 0;
    uint64_t stepped_hash = keyframe.hash;
    if (ahead > 0 && ahead <= NEAR_TICKS) {
        if (!step_to(*run, keyframe.tick, options.cancel)) {
            return SEEK_CANCELLED;
        }
        stepped_hash = run_hash(*run);
        if (stepped_hash == keyframe.hash) {
            return SEEK_DONE;
        }
    }
    uint64_t hash = 0;
    Run *loaded = NULL;
    const SeekResult result =
        damage_load_keyframe(recording, keyframe, options, &loaded, &hash, diagnostics);
    if (result != SEEK_DONE) {
        return result;
    }
    if (hash != keyframe.hash || stepped_hash != keyframe.hash) {
        warn_of_hash(recording, keyframe, hash != keyframe.hash ? hash : stepped_hash, diagnostics);
    }
    run_free(*run);
    *run = loaded;
    return SEEK_DONE;
}

SeekResult recording_seek(Recording *recording, int64_t tick, Run **run, SeekOptions options,
                          Diagnostics *diagnostics) {
    if (!recording_require_tick(recording, tick, diagnostics)) {
        return SEEK_FAILED;
    }
    const Keyframe keyframe =
        recording->keyframes.items[recording_keyframe_before(recording, tick)];
    if (*run == NULL || (*run)->world->tick < keyframe.tick || (*run)->world->tick > tick) {
        const SeekResult result = reach_keyframe(recording, keyframe, run, options, diagnostics);
        if (result != SEEK_DONE) {
            return result;
        }
    }
    return step_to(*run, tick, options.cancel) ? SEEK_DONE : SEEK_CANCELLED;
}

Run *recording_run_at(Recording *recording, int64_t tick, Diagnostics *diagnostics) {
    Run *run = NULL;
    recording_seek(recording, tick, &run, (SeekOptions){0}, diagnostics);
    return run;
}

bool recording_extend(Recording *recording, int64_t tick, Diagnostics *diagnostics) {
    RecordingSummary *summary = &recording->summary;
    if (tick <= summary->last_tick) {
        return true;
    }
    Run *run = recording_run_at(recording, summary->last_tick, diagnostics);
    if (run == NULL) {
        return false;
    }
    step_to(run, tick, NULL);
    summary->last_tick = tick;
    summary->hash = run_hash(run);
    summary->last = sample_take(run->world);
    run_free(run);
    return true;
}

bool recording_creature(const Recording *recording, const Run *run, Id id, Creature *creature,
                        Diagnostics *diagnostics) {
    const World *world = run->world;
    const size_t index = world_find_body(world, id);
    const Body body = index != NOT_FOUND ? world->type->body(world, index) : (Body){0};
    if (body.alive && body.genotype != NULL) {
        *creature = creature_from_body(world, &body, recording->experiment->seed);
        return true;
    }
    char *cause =
        index != NOT_FOUND    ? string_printf("that id belongs to a body of kind %s", body.kind)
        : id > world->last_id ? string_printf("ids had only reached %" PRId64, world->last_id)
        : id < 1              ? string_copy("ids count from 1")
                              : string_copy("that body was gone by then");
    Diagnostic *error = diagnose_file(diagnostics, recording->summary.path,
                                      "no creature %" PRId64 " is alive at tick %s: %s", id,
                                      number_grouped(world->tick).text, cause);
    diagnostic_hint(error, "\"biotope state RUN --tick %" PRId64 "\" lists who is", world->tick);
    free(cause);
    return false;
}
