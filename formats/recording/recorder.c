// Every commit ends with a keyframe and a sample, so the file is a whole recording at all times.
#include "formats/recording/recorder.h"

#include "core/base/clock.h"
#include "core/run/intervene.h"
#include "formats/recording/backlog.h"
#include "formats/recording/damage.h"
#include "formats/recording/description.h"
#include "formats/recording/draft.h"
#include "formats/recording/keyframe_codec.h"
#include "formats/recording/maker.h"
#include "formats/recording/refusal.h"
#include "formats/recording/rewind.h"
#include "formats/recording/schema.h"
#include "formats/recording/vetting.h"

#include <inttypes.h>
#include <unistd.h>

// In the rough nanoseconds of Run.work.
enum {
    KEYFRAME_SPACING = 70 * 1000 * 1000, // a seek must stay within 200 ms on a busy machine
    KEYFRAME_COST_PER_VALUE = 50,
    WORK_PER_KEYFRAME_COST = 10,
};

// Work alone spaces the keyframes of a very large world, or on a busy machine, too far apart.
enum { MOST_MS_AT_RISK = 4000 };

static const int64_t AT_THE_END = INT64_MAX;

struct Recorder {
    Recording *file; // when begun anew, only its database, and its experiment once that changes
    Run *run;
    Backlog *backlog; // may have the database, until backlog_begin_task()
    int64_t keyframe_tick;
    int64_t keyframe_due;       // at this much work
    int64_t commit_ms, sync_ms; // when each was last done
    bool has_closing_sample;    // at `keyframe_tick`, and only because that is the last tick
    bool failed;
};

static Recorder *recorder_new(void) {
    Recorder *recorder = NEW(Recorder);
    recorder->file = NEW(Recording);
    recorder->backlog = backlog_new(&recorder->file->database);
    return recorder;
}

static void store_sample(Recorder *recorder) {
    backlog_add_sample(recorder->backlog, recorder->run->world);
    backlog_write(recorder->backlog);
}

static void delete_from_tick(Recorder *recorder, const char *table, int64_t tick) {
    char *sql = string_printf("DELETE FROM %s WHERE tick >= %" PRId64, table, tick);
    database_execute(&recorder->file->database, sql);
    free(sql);
}

static void take_back_samples(Recorder *recorder) {
    delete_from_tick(recorder, "stored_samples", recorder->run->world->tick);
    delete_from_tick(recorder, "stored_census", recorder->run->world->tick);
    recorder->has_closing_sample = false;
}

static void note_keyframe(Recorder *recorder, size_t value_count) {
    const int64_t earned = (int64_t)value_count * KEYFRAME_COST_PER_VALUE * WORK_PER_KEYFRAME_COST;
    recorder->keyframe_tick = recorder->run->world->tick;
    recorder->keyframe_due =
        recorder->run->work + (earned > KEYFRAME_SPACING ? earned : KEYFRAME_SPACING);
    recorder->has_closing_sample = !run_is_at_sample(recorder->run);
}

static void store_genotypes_of(Recorder *recorder, const Snapshot *snapshot) {
    for (size_t i = 0; i < snapshot->count; i++) {
        const Column *column = &snapshot->items[i];
        for (size_t j = 0; column->type == COLUMN_GENOTYPE && j < column->count; j++) {
            backlog_add_genotype(recorder->backlog, column->genotypes[j]);
        }
    }
    backlog_write(recorder->backlog);
}

static void store_keyframe(Recorder *recorder) {
    Database *database = &recorder->file->database;
    Snapshot snapshot = run_save(recorder->run);
    store_genotypes_of(recorder, &snapshot);
    Text bytes = {0};
    const size_t first = database->diagnostics->count;
    if (!database->failed && !keyframe_encode(&snapshot, &bytes, database->diagnostics)) {
        diagnostics_name_file(database->diagnostics, first, database->path);
        database->failed = true;
    }
    Query insert = query_new(database, "INSERT INTO stored_keyframes VALUES (?,?,?)");
    query_bind_integer(&insert, recorder->run->world->tick);
    query_bind_text(&insert, hash_text(snapshot_hash(&snapshot)).text);
    query_bind_blob(&insert, &bytes);
    query_next(&insert);
    text_free(&bytes);
    note_keyframe(recorder, snapshot_value_count(&snapshot));
    snapshot_free(&snapshot);
    if (recorder->has_closing_sample) {
        store_sample(recorder);
    }
}

// Stores the run's tick in the place of all that was stored of it and of later ones.
static void store_tick_anew(Recorder *recorder) {
    take_back_samples(recorder);
    delete_from_tick(recorder, "stored_keyframes", recorder->run->world->tick);
    if (run_is_at_sample(recorder->run)) {
        store_sample(recorder);
    }
    store_keyframe(recorder);
}

static void recorder_free(Recorder *recorder) {
    backlog_free(recorder->backlog);
    run_free(recorder->run);
    recording_close(recorder->file);
    free(recorder);
}

// Tick 0 is recorded in memory, and only a whole recording takes the file's name.
static bool write_start(Recorder *recorder, const char *path, WriteMode mode,
                        Diagnostics *diagnostics) {
    Database *database = &recorder->file->database;
    database_open_in_memory(database, path, diagnostics);
    database_execute(database, "BEGIN");
    schema_create(database, recorder->run->experiment);
    store_tick_anew(recorder);
    database_execute(database, "COMMIT");
    bool written = database_end_task(database);
    if (written) {
        sqlite3_int64 size = 0;
        unsigned char *bytes = sqlite3_serialize(database->connection, "main", &size, 0);
        if (bytes == NULL) {
            diagnose_file(diagnostics, path, "there is not enough memory to record this world");
        }
        char *draft = bytes != NULL ? recording_draft_new(path, mode, diagnostics) : NULL;
        written = draft != NULL &&
                  file_draft_append(draft, path, (const char *)bytes, (size_t)size, diagnostics);
        written = draft != NULL && recording_draft_end(draft, written, path, mode, diagnostics);
        sqlite3_free(bytes);
    }
    database_close(database);
    return written;
}

static bool open_for_writing(Recorder *recorder, const char *path, Diagnostics *diagnostics) {
    Database *database = &recorder->file->database;
    recorder->commit_ms = recorder->sync_ms = clock_milliseconds();
    return database_open(database, path, true, diagnostics) && database_start_writing(database);
}

Recorder *recorder_create(const char *path, const Experiment *experiment, uint32_t threads,
                          bool replace, Diagnostics *diagnostics) {
    if (!experiment_can_be_stored(experiment, diagnostics)) {
        return NULL;
    }
    Recorder *recorder = recorder_new();
    recorder->run = run_start(experiment, (RunOptions){.threads = threads, .keeps_ancestors = true},
                              diagnostics);
    const bool written =
        recorder->run != NULL &&
        write_start(recorder, path, replace ? WRITE_REPLACE : WRITE_NEW, diagnostics);
    if (written && open_for_writing(recorder, path, diagnostics)) {
        return recorder;
    }
    recorder_free(recorder);
    if (written && !replace && database_release_path(path, true, diagnostics)) {
        unlink(path);
    }
    return NULL;
}

static Run *load_keyframe(Recording *file, int64_t tick, uint32_t threads) {
    if (!maker_take_over(file)) {
        return NULL;
    }
    return reader_exact_run(file, file->keyframes.items[recording_keyframe_before(file, tick)],
                            (RunOptions){.threads = threads, .keeps_ancestors = true});
}

// What is lost before the tick that it goes on from is no hindrance.
static bool load_past_damage(Recording *file) {
    const size_t first = file->database.diagnostics->count;
    return reader_load(file) || damage_bridge(file, first);
}

// Going on would write one copy over the other, and the right one might be lost.
static bool has_one_experiment(Recording *file) {
    if (description_has_rival(file)) {
        database_damaged(&file->database, "the two copies of its experiment differ");
    }
    return !file->database.failed;
}

// A branch may as well step to its tick from an earlier keyframe.
static Run *load_sound_keyframe(Recording *file, int64_t tick, uint32_t threads) {
    Database *database = &file->database;
    const size_t first = database->diagnostics->count;
    const size_t known_damage = database->damage_count;
    Run *run = load_keyframe(file, tick, threads);
    if (run == NULL && tick != AT_THE_END && database->damage_count > known_damage) {
        run = damage_last_sound_run(file, recording_keyframe_before(file, tick),
                                    (RunOptions){.threads = threads, .keeps_ancestors = true});
        if (run != NULL) {
            database_forgive(database, first);
        }
    }
    return run;
}

static Recorder *resume_before(const char *path, int64_t tick, uint32_t threads, bool checks_pages,
                               Diagnostics *diagnostics) {
    Recorder *recorder = recorder_new();
    const size_t first = diagnostics->count;
    if (!open_for_writing(recorder, path, diagnostics)) {
        recorder_free(recorder);
        refusal_review(path, first, diagnostics);
        return NULL;
    }
    if ((!checks_pages || database_check_pages(&recorder->file->database)) &&
        load_past_damage(recorder->file) && has_one_experiment(recorder->file)) {
        recorder->run = load_sound_keyframe(recorder->file, tick, threads);
    }
    genotype_cache_free(&recorder->file->genotypes);
    database_execute(&recorder->file->database, "UPDATE stored_run SET finished = 0");
    if (recorder->run != NULL) {
        database_commit(&recorder->file->database);
    }
    if (recorder->run == NULL || !database_end_task(&recorder->file->database)) {
        recorder_free(recorder);
        return NULL;
    }
    note_keyframe(recorder, 0);
    return recorder;
}

Recorder *recorder_resume(const char *path, uint32_t threads, Diagnostics *diagnostics) {
    return resume_before(path, AT_THE_END, threads, true, diagnostics);
}

Recorder *recorder_reopen(const char *path, uint32_t threads, Diagnostics *diagnostics) {
    return resume_before(path, AT_THE_END, threads, false, diagnostics);
}

static bool is_well(Recorder *recorder) {
    recorder->failed = recorder->failed || recorder->file->database.failed;
    return !recorder->failed;
}

static void store_origin(Recorder *recorder, const char *file, int64_t tick, const char *hash) {
    Query insert =
        query_new(&recorder->file->database, "INSERT INTO stored_origins VALUES (?,?,?)");
    query_bind_text(&insert, file);
    query_bind_integer(&insert, tick);
    query_bind_text(&insert, hash);
    query_next(&insert);
}

void recorder_copy_origins(Recorder *recorder, Recording *source, Diagnostics *diagnostics) {
    backlog_begin_task(recorder->backlog, diagnostics);
    database_begin_task(&source->database, diagnostics);
    for (Query row = query_new(&source->database,
                               "SELECT file, tick, hash FROM stored_origins ORDER BY rowid");
         query_next(&row);) {
        const char *file = query_bytes(&row, NULL);
        const int64_t tick = query_integer(&row);
        store_origin(recorder, file, tick, query_bytes(&row, NULL));
    }
    database_end_task(&source->database);
    is_well(recorder);
}

// Every genotype of a keyframe is stored with it, so those that came later are the higher ids.
static void forget_what_came_after(Recorder *recorder) {
    Query later = query_new(&recorder->file->database, "DELETE FROM stored_genotypes WHERE id > ?");
    query_bind_integer(&later, recorder->run->world->last_genotype_id);
    query_next(&later);
    store_tick_anew(recorder);
}

bool recorder_rewind(const char *copy, const BranchPoint *point, Diagnostics *diagnostics) {
    Recorder *recorder = resume_before(copy, point->tick, 0, false, diagnostics);
    if (recorder == NULL) {
        return false;
    }
    branch_forget_interventions(recorder->file->experiment, point);
    forget_what_came_after(recorder);
    for (bool well = is_well(recorder); well && recorder->run->world->tick < point->tick;) {
        well = recorder_step(recorder, diagnostics);
    }
    backlog_begin_task(recorder->backlog, diagnostics);
    store_origin(recorder, path_name(point->source), point->tick,
                 hash_text(run_hash(recorder->run)).text);
    const bool is_changed =
        is_well(recorder) && (point->change_count == 0 ||
                              recorder_intervene_all(recorder, point->changes, point->change_count,
                                                     diagnostics) == INTERVENTION_DONE);
    return recorder_close(recorder, diagnostics) && is_changed;
}

// A commit outlasts the process, and only a sync outlasts the machine.
static void commit(Recorder *recorder) {
    Database *database = &recorder->file->database;
    database_commit(database);
    if (clock_milliseconds() - recorder->sync_ms >= MOST_MS_AT_RISK) {
        database_sync(database);
        recorder->sync_ms = clock_milliseconds();
    }
    recorder->commit_ms = clock_milliseconds();
}

int64_t recorder_committed_tick(const Recorder *recorder) {
    return recorder->keyframe_tick;
}

bool recorder_commit(Recorder *recorder, Diagnostics *diagnostics) {
    backlog_begin_task(recorder->backlog, diagnostics);
    if (recorder->keyframe_tick != recorder->run->world->tick) {
        store_keyframe(recorder);
        commit(recorder);
    }
    return is_well(recorder);
}

InterventionResult recorder_intervene(Recorder *recorder, const Intervention *intervention,
                                      Diagnostics *diagnostics) {
    return recorder_intervene_all(recorder, intervention, 1, diagnostics);
}

InterventionResult recorder_intervene_all(Recorder *recorder, const Intervention *interventions,
                                          size_t count, Diagnostics *diagnostics) {
    Recording *file = recorder->file;
    Run *run = recorder->run;
    Experiment *vetted =
        batch_vet((Batch){interventions, count}, run, run->experiment, diagnostics);
    if (vetted == NULL) {
        return INTERVENTION_REFUSED;
    }
    if (file->experiment == NULL) {
        file->experiment = experiment_copy(run->experiment);
        run->experiment = file->experiment;
    }
    for (size_t i = 0; i < vetted->interventions.count; i++) {
        intervene_once(run, &vetted->interventions.items[i], diagnostics);
        experiment_add(file->experiment, intervention_copy(&vetted->interventions.items[i]));
    }
    experiment_free(vetted);
    backlog_begin_task(recorder->backlog, diagnostics);
    schema_store_experiment(&file->database, file->experiment);
    store_tick_anew(recorder);
    commit(recorder);
    return is_well(recorder) ? INTERVENTION_DONE : INTERVENTION_NOT_STORED;
}

const Run *recorder_run(const Recorder *recorder) {
    return recorder->run;
}

bool recorder_step(Recorder *recorder, Diagnostics *diagnostics) {
    if (recorder->has_closing_sample) {
        backlog_begin_task(recorder->backlog, diagnostics);
        take_back_samples(recorder); // so that they do not depend on where a run was stopped
        is_well(recorder);
    }
    run_step(recorder->run, NULL, diagnostics);
    const bool is_at_sample = run_is_at_sample(recorder->run);
    if (is_at_sample) {
        backlog_add_sample(recorder->backlog, recorder->run->world);
    }
    if (recorder->run->work >= recorder->keyframe_due ||
        clock_milliseconds() - recorder->commit_ms >= MOST_MS_AT_RISK) {
        return recorder_commit(recorder, diagnostics);
    }
    if (is_at_sample && !backlog_hand_over(recorder->backlog)) {
        backlog_begin_task(recorder->backlog, diagnostics);
        return is_well(recorder);
    }
    return !recorder->failed;
}

static bool finish(Recorder *recorder, Diagnostics *diagnostics) {
    Database *database = &recorder->file->database;
    backlog_begin_task(recorder->backlog, diagnostics);
    if (recorder->keyframe_tick != recorder->run->world->tick) {
        store_keyframe(recorder);
    }
    // Running the stored experiment then gives this very recording.
    Experiment as_run = *recorder->run->experiment;
    as_run.ticks = recorder->run->world->tick;
    schema_store_experiment(database, &as_run);
    database_execute(database, "UPDATE stored_run SET finished = 1");
    database_finish_writing(database);
    return database_end_task(database);
}

bool recorder_close(Recorder *recorder, Diagnostics *diagnostics) {
    const bool finished = !recorder->failed && finish(recorder, diagnostics);
    recorder_free(recorder);
    return finished;
}
