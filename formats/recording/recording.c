#include "core/base/numbers.h"
#include "core/base/printable.h"
#include "core/worlds/registry.h"
#include "formats/experiment_file.h"
#include "formats/recording/damage.h"
#include "formats/recording/defences.h"
#include "formats/recording/maker.h"
#include "formats/recording/recorder.h"
#include "formats/recording/refusal.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>

enum { LONGEST_NAME = 4096 }; // bytes, of a file or a version

bool recording_recognise(const char *path) {
    static const char MAGIC[] = "SQLite format 3";
    struct stat status;
    if (string_ends_with(path, RECORDING_EXTENSION)) {
        return true;
    }
    // Looking into a pipe would use up its bytes.
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    if (file == NULL) {
        return false;
    }
    char start[sizeof MAGIC];
    const bool found =
        fread(start, sizeof start, 1, file) == 1 && memcmp(start, MAGIC, sizeof MAGIC) == 0;
    fclose(file);
    return found;
}

static void swap_contents(Experiment *a, Experiment *b) {
    const Experiment kept = *a;
    *a = *b;
    *b = kept;
}

// A newer one takes the place of the old, which runs have borrowed.
static void load_experiment(Recording *recording, const char *xml, size_t length) {
    if (recording->experiment_text != NULL && string_equal(xml, recording->experiment_text)) {
        return;
    }
    Database *database = &recording->database;
    Diagnostics found = {0};
    Experiment *experiment = experiment_from_xml(database->path, xml, length, &found);
    if (experiment != NULL && experiment_finish(experiment, &found)) {
        if (recording->experiment == NULL) {
            recording->experiment = experiment;
            recording->genotypes.world = experiment->world;
            experiment = NULL;
        } else if (experiment->world == recording->experiment->world) {
            swap_contents(recording->experiment, experiment);
        } else {
            diagnose_error(&found, "its world has changed");
        }
        free(recording->experiment_text);
        recording->experiment_text = string_copy(xml);
    }
    experiment_free(experiment);
    database_adopt_errors(database, "its experiment", &found);
}

static void load_description(Recording *recording) {
    Database *database = &recording->database;
    Query row = query_new(database, "SELECT program_version, rules, finished, world, xml "
                                    "FROM stored_run, stored_experiment");
    if (!query_next_within(&row, LARGEST_FILE + LONGEST_NAME)) {
        database_damaged(database, "it holds no experiment");
        return;
    }
    free(recording->summary.program_version);
    recording->summary.program_version = printable_copy(query_bytes(&row, NULL));
    recording->summary.rules = query_integer(&row);
    recording->summary.finished = query_integer(&row) != 0;
    const char *world = query_bytes(&row, NULL);
    const size_t first = database->diagnostics->count;
    if (world_type_find(world) == NULL) {
        diagnostic_hint(diagnose_file(database->diagnostics, database->path,
                                      "this is a run of the unknown world \"%s\"", world),
                        "it was made by Biotope %s", recording->summary.program_version);
        database->failed = true;
        maker_explain_failure(recording, first);
        return;
    }
    size_t length = 0;
    const char *xml = query_bytes(&row, &length);
    if (maker_check(recording, world_type_find(world))) {
        load_experiment(recording, xml, length);
        maker_explain_failure(recording, first);
    }
}

static void load_origin(Recording *recording) {
    Query row = query_new(&recording->database,
                          "SELECT file, tick, hash FROM stored_origins ORDER BY rowid DESC");
    if (query_next_within(&row, LONGEST_NAME)) {
        recording->origin.file = printable_copy(query_bytes(&row, NULL));
        recording->origin.tick = query_integer(&row);
        recording->origin.hash = strtoull(query_bytes(&row, NULL), NULL, 16);
    }
    if (recording->origin.tick < 0 || recording->origin.tick > LAST_POSSIBLE_TICK) {
        database_damaged(&recording->database, "it branches at an impossible tick");
    }
}

static void load_keyframes(Recording *recording) {
    Database *database = &recording->database;
    Keyframes *keyframes = &recording->keyframes;
    // Of those that are known, a writer can have changed only the last.
    const size_t known = keyframes->count;
    Query row = query_new(database,
                          "SELECT tick, hash FROM stored_keyframes WHERE tick >= ? ORDER BY tick");
    query_bind_integer(&row, known > 0 ? keyframes->items[known - 1].tick : INT64_MIN);
    for (int64_t before = -1; query_next(&row);) {
        keyframes->count -= known > 0 && before < 0;
        const int64_t tick = query_integer(&row);
        if (tick <= before || tick > LAST_POSSIBLE_TICK) {
            database_damaged(database, "a keyframe has the impossible tick %" PRId64, tick);
        }
        LIST_PUSH(keyframes, (Keyframe){tick, strtoull(query_bytes(&row, NULL), NULL, 16)});
        before = tick;
    }
    if (keyframes->count == 0 || keyframes->items[0].tick != 0) {
        database_damaged(database, "it has no keyframe at tick 0");
        return;
    }
    recording->summary.last_tick = keyframes->items[keyframes->count - 1].tick;
    recording->summary.hash = keyframes->items[keyframes->count - 1].hash;
}

static int64_t take_count(Query *row, int64_t tick) {
    const bool is_wiped = sqlite3_column_type(row->statement, row->column) == SQLITE_NULL;
    const int64_t count = query_integer(row);
    if (is_wiped || count < 0 || count > SNAPSHOT_LARGEST_INTEGER) {
        database_damaged(row->database, "the sample at tick %" PRId64 " has an impossible count",
                         tick);
        return 0;
    }
    return count;
}

static Sample take_sample(const Recording *recording, Query *row) {
    Sample sample = {.tick = query_integer(row)};
    sample.alive = take_count(row, sample.tick);
    sample.births = take_count(row, sample.tick);
    sample.deaths = take_count(row, sample.tick);
    sample.mutations = take_count(row, sample.tick);
    for (size_t i = 0; i < recording->experiment->world->series.count; i++) {
        sample.series[i] = query_real(row);
    }
    return sample;
}

bool reader_sample(Recording *recording, int64_t tick, Sample *sample) {
    Query row = query_new(&recording->database, "SELECT * FROM stored_samples WHERE tick = ?");
    query_bind_integer(&row, tick);
    if (!query_next(&row)) {
        return false;
    }
    *sample = take_sample(recording, &row);
    return true;
}

static bool load_progress(Recording *recording) {
    Database *database = &recording->database;
    RecordingSummary *summary = &recording->summary;
    load_description(recording);
    load_keyframes(recording);
    if (!reader_sample(recording, summary->last_tick, &summary->last)) {
        database_damaged(database, "it has no sample at its last tick");
    }
    return database_end_task(database);
}

bool reader_load(Recording *recording) {
    recording->summary.path = string_copy(recording->database.path);
    recording->summary.format_version = recording->database.format_version;
    load_origin(recording);
    return load_progress(recording);
}

bool recording_refresh(Recording *recording, Diagnostics *diagnostics) {
    Database *database = &recording->database;
    database_begin_task(database, diagnostics);
    const size_t first = diagnostics->count;
    database_execute(database, "BEGIN");
    const bool loaded = load_progress(recording) || damage_bridge(recording, first);
    sqlite3_exec(database->connection, "COMMIT", NULL, NULL, NULL);
    return loaded;
}

bool recording_switch(Recording *recording, const char *path, Diagnostics *diagnostics) {
    Recording *other = recording_open(path, diagnostics);
    if (other == NULL) {
        return false;
    }
    const Recording old = *recording;
    *recording = *other;
    *other = old;
    swap_contents(recording->experiment, other->experiment);
    other->experiment = recording->experiment;
    recording->experiment = old.experiment;
    recording_close(other);
    return true;
}

void recording_set_reach(Recording *recording, int64_t tick) {
    recording->reach = tick;
}

Recording *recording_open(const char *path, Diagnostics *diagnostics) {
    Recording *recording = NEW(Recording);
    Database *database = &recording->database;
    const size_t first = diagnostics->count;
    if (database_open(database, path, false, diagnostics)) {
        // One view of a file that may be growing.
        database_execute(database, "BEGIN");
        reader_load(recording);
        damage_bridge(recording, first);
        sqlite3_exec(database->connection, "COMMIT", NULL, NULL, NULL);
    }
    if (database->failed) {
        recording_close(recording);
        refusal_review(path, first, diagnostics);
        return NULL;
    }
    return recording;
}

void recording_close(Recording *recording) {
    if (recording == NULL) {
        return;
    }
    database_close(&recording->database);
    genotype_cache_free(&recording->genotypes);
    LIST_FREE(&recording->keyframes);
    LIST_FREE(&recording->bridged);
    experiment_free(recording->experiment);
    free(recording->experiment_text);
    free(recording->origin.file);
    free(recording->summary.path);
    free(recording->summary.program_version);
    free(recording);
}

const RecordingSummary *recording_summary(const Recording *recording) {
    return &recording->summary;
}

const Experiment *recording_experiment(const Recording *recording) {
    return recording->experiment;
}

const Origin *recording_origin(const Recording *recording) {
    return &recording->origin;
}

const Keyframes *recording_keyframes(const Recording *recording) {
    return &recording->keyframes;
}

size_t recording_keyframe_before(const Recording *recording, int64_t tick) {
    size_t low = 0;
    for (size_t high = recording->keyframes.count; high - low > 1;) {
        const size_t middle = low + (high - low) / 2;
        if (recording->keyframes.items[middle].tick <= tick) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

bool recording_require_tick(const Recording *recording, int64_t tick, Diagnostics *diagnostics) {
    const RecordingSummary *summary = &recording->summary;
    if (tick >= 0 && (tick <= summary->last_tick || tick <= recording->reach)) {
        return true;
    }
    diagnose_file(diagnostics, summary->path, "there is no tick %s: the run goes from 0 to %s",
                  number_grouped(tick).text, number_grouped(summary->last_tick).text);
    return false;
}

static Query ask_for_samples(Recording *recording, int64_t first_tick) {
    Query row =
        query_new(&recording->database,
                  "SELECT * FROM stored_samples WHERE tick >= ? AND tick < ? ORDER BY tick");
    query_bind_integer(&row, first_tick);
    query_bind_integer(&row, recording->summary.last_tick);
    return row;
}

bool recording_some_samples(Recording *recording, int64_t first_tick, size_t most, Samples *samples,
                            Diagnostics *diagnostics) {
    Database *database = &recording->database;
    database_begin_task(database, diagnostics);
    Query row = ask_for_samples(recording, first_tick);
    size_t count = 0;
    bool has_passed_one = false;
    for (int64_t earliest = first_tick; count < most && query_next(&row);) {
        const size_t first = diagnostics->count;
        const Sample sample = take_sample(recording, &row);
        if (sample.tick < earliest || sample.tick >= recording->summary.last_tick) {
            database_damaged(database, "its samples are out of order");
        }
        if (!database->failed) {
            LIST_PUSH(samples, sample);
            count++;
            earliest = sample.tick + 1;
        } else {
            const bool asks_again = damage_pass_row(recording, first, &has_passed_one);
            if (!asks_again && (sample.tick < earliest || sample.tick == INT64_MAX)) {
                break;
            }
            earliest = asks_again ? earliest : sample.tick + 1;
            row = ask_for_samples(recording, earliest);
        }
    }
    // A writer that has gone on may have taken this one back.
    if (count < most && first_tick <= recording->summary.last_tick) {
        LIST_PUSH(samples, recording->summary.last);
    }
    return database_end_task(database);
}

bool recording_samples(Recording *recording, Samples *samples, Diagnostics *diagnostics) {
    return recording_some_samples(recording, 0, SIZE_MAX, samples, diagnostics);
}

bool recording_census(Recording *recording, int64_t tick, Census *census,
                      Diagnostics *diagnostics) {
    Database *database = &recording->database;
    database_begin_task(database, diagnostics);
    genotype_cache_trim(&recording->genotypes);
    census->count = 0;
    Query row = query_new(database, "SELECT genotype, count FROM stored_census WHERE tick = ? "
                                    "ORDER BY genotype");
    query_bind_integer(&row, tick);
    while (query_next(&row)) {
        const Id id = query_integer(&row);
        const int64_t count = query_integer(&row);
        Genotype *genotype = genotype_fetch(database, &recording->genotypes, id);
        if (genotype == NULL || count < 1 || count > INT32_MAX) {
            database_damaged(database, "the census of tick %" PRId64 " is wrong", tick);
            break;
        }
        LIST_PUSH(census, (CensusEntry){genotype, count});
    }
    return database_end_task(database);
}

Genotype *recording_genotype(Recording *recording, Id id, Diagnostics *diagnostics) {
    Database *database = &recording->database;
    database_begin_task(database, diagnostics);
    genotype_cache_trim(&recording->genotypes);
    Genotype *genotype = genotype_fetch(database, &recording->genotypes, id);
    if (database_end_task(database) && genotype == NULL) {
        diagnostic_hint(
            diagnose_file(diagnostics, database->path, "no genotype %" PRId64 " is stored", id),
            "a recording keeps those that were alive or in a gene pool at a sample, and their "
            "ancestors");
    }
    return genotype_retain(genotype);
}
