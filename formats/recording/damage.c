#include "formats/recording/damage.h"

#include "core/base/numbers.h"
#include "formats/disk/files.h"
#include "formats/recording/connection.h"
#include "formats/recording/defences.h"

// A longer stretch is left to `biotope repair`, which shows its progress.
static const double MOST_WORK = 20e9; // in the rough nanoseconds of Run.work
enum { TICKS_TO_JUDGE_WORK = 16, LEAST_WORK_OF_A_TICK = 100 };
enum { MOST_ENDS_TRIED = 3 };
enum { UNKNOWN_HASH = 0, HASH_DIGITS = 16 };

Run *damage_last_sound_run(Recording *recording, size_t count, RunOptions options) {
    Database *database = &recording->database;
    Run *run = NULL;
    for (size_t i = count; run == NULL && i-- > 0;) {
        Diagnostics unheard = {0};
        const Task task = database_interrupt_task(database, &unheard);
        run = reader_exact_run(recording, recording->keyframes.items[i], options);
        database_resume_task(database, task);
        diagnostics_free(&unheard);
    }
    return run;
}

static SeekResult step_if_near(Run *run, int64_t tick, const atomic_bool *cancel) {
    for (int64_t done = 0; run->world->tick < tick; done++) {
        const double pace = done < TICKS_TO_JUDGE_WORK ? 0 : (double)run->work / (double)done;
        const double left = (double)(tick - run->world->tick);
        if ((double)run->work + left * (pace + LEAST_WORK_OF_A_TICK) > MOST_WORK) {
            return SEEK_FAILED;
        }
        if (cancel != NULL && atomic_load(cancel)) {
            return SEEK_CANCELLED;
        }
        run_step(run, NULL, NULL);
    }
    return SEEK_DONE;
}

// From the last sound one of the first `count` keyframes, or else from the start.
static SeekResult recompute(Recording *recording, size_t count, int64_t tick, SeekOptions options,
                            Run **run) {
    const RunOptions run_options = {.threads = options.threads};
    Diagnostics unheard = {0};
    *run = damage_last_sound_run(recording, count, run_options);
    *run = *run != NULL ? *run : run_start(recording->experiment, run_options, &unheard);
    diagnostics_free(&unheard);
    const SeekResult result = *run != NULL ? step_if_near(*run, tick, options.cancel) : SEEK_FAILED;
    if (result != SEEK_DONE) {
        run_free(*run);
        *run = NULL;
    }
    return result;
}

// Then nothing speaks against a state that is recomputed.
static bool has_lost_its_hash(Database *database, int64_t tick) {
    const Task task = database_interrupt_task(database, database->diagnostics);
    Query row = query_new(database, "SELECT hash FROM stored_keyframes WHERE tick = ?");
    query_bind_integer(&row, tick);
    const bool is_lost = !query_next(&row) || strlen(query_bytes(&row, NULL)) != HASH_DIGITS;
    database_resume_task(database, task);
    return is_lost;
}

// A window would else repeat it at every seek.
static void warn_once(Recording *recording, int64_t tick, size_t first) {
    Diagnostics *diagnostics = recording->database.diagnostics;
    database_forgive(&recording->database, first);
    for (size_t i = 0; i < recording->bridged.count; i++) {
        if (recording->bridged.items[i] == tick) {
            diagnostics_truncate(diagnostics, first);
            return;
        }
    }
    LIST_PUSH(&recording->bridged, tick);
    diagnose_note(diagnostics, "the state at tick %s was recomputed instead",
                  number_grouped(tick).text)
        ->file = string_copy(recording->summary.path);
}

SeekResult damage_load_keyframe(Recording *recording, Keyframe keyframe, SeekOptions options,
                                Run **run, uint64_t *hash, Diagnostics *diagnostics) {
    Database *database = &recording->database;
    const size_t first = diagnostics->count;
    const size_t known_damage = database->damage_count;
    database_begin_task(database, diagnostics);
    *run = reader_run(recording, keyframe, (RunOptions){.threads = options.threads}, hash);
    SeekResult result = *run != NULL ? SEEK_DONE : SEEK_FAILED;
    if (*run != NULL ? *hash != keyframe.hash : database->damage_count > known_damage) {
        Run *again = NULL;
        const size_t before = recording_keyframe_before(recording, keyframe.tick);
        const SeekResult stepped = recompute(recording, before, keyframe.tick, options, &again);
        if (again != NULL &&
            (run_hash(again) == keyframe.hash || has_lost_its_hash(database, keyframe.tick))) {
            database_damaged(database, "the keyframe at tick %s does not have its hash",
                             number_grouped(keyframe.tick).text);
            warn_once(recording, keyframe.tick, first);
            run_free(*run);
            *run = again;
            *hash = keyframe.hash;
            result = SEEK_DONE;
        } else if (stepped == SEEK_CANCELLED) {
            diagnostics_truncate(diagnostics, first);
            run_free(*run);
            *run = NULL;
            result = SEEK_CANCELLED;
        } else {
            database->damage_count++;
            run_free(again);
        }
    }
    database_end_task(database);
    return result;
}

// The last tick of a finished run is in its experiment too.
static int64_t furthest_tick(const Recording *recording) {
    return recording->summary.finished ? recording->experiment->ticks : LAST_POSSIBLE_TICK;
}

static void list_keyframes(Recording *recording) {
    Keyframes *keyframes = &recording->keyframes;
    keyframes->count = 0;
    Query row =
        query_new(&recording->database, "SELECT tick, hash FROM stored_keyframes ORDER BY tick");
    for (int64_t before = -1; query_next(&row);) {
        const int64_t tick = query_integer(&row);
        if (tick > before && tick <= furthest_tick(recording)) {
            LIST_PUSH(keyframes, (Keyframe){tick, strtoull(query_bytes(&row, NULL), NULL, 16)});
            before = tick;
        }
    }
    if (keyframes->count == 0 || keyframes->items[0].tick != 0) {
        Run *start = NULL;
        recompute(recording, 0, 0, (SeekOptions){.threads = 1}, &start);
        LIST_INSERT(keyframes, 0, (Keyframe){0, start != NULL ? run_hash(start) : UNKNOWN_HASH});
        run_free(start);
    }
}

// Samples may have outlived the keyframes that came with them.
static void reach_to_last_sample(Recording *recording) {
    Keyframes *keyframes = &recording->keyframes;
    Query row = query_new(&recording->database,
                          "SELECT tick FROM stored_samples WHERE tick <= ? ORDER BY tick DESC");
    query_bind_integer(&row, furthest_tick(recording));
    const int64_t tick = query_next(&row) ? query_integer(&row) : 0;
    if (tick > keyframes->items[keyframes->count - 1].tick) {
        LIST_PUSH(keyframes, (Keyframe){tick, UNKNOWN_HASH});
    }
}

static bool has_sound_sample(Recording *recording, int64_t tick) {
    Database *database = &recording->database;
    const size_t first = database->diagnostics->count;
    const bool found = reader_sample(recording, tick, &recording->summary.last);
    if (found && database->failed) {
        database_overlook(database, first);
        return false;
    }
    return found;
}

static bool end_at_last_keyframe(Recording *recording, bool may_recompute) {
    RecordingSummary *summary = &recording->summary;
    Keyframe *last = &recording->keyframes.items[recording->keyframes.count - 1];
    if (last->hash == UNKNOWN_HASH || !has_sound_sample(recording, last->tick)) {
        Run *run = NULL;
        if (may_recompute) {
            recompute(recording, recording->keyframes.count, last->tick, (SeekOptions){0}, &run);
        }
        if (run == NULL) {
            return false;
        }
        last->hash = run_hash(run);
        summary->last = sample_take(run->world);
        run_free(run);
    }
    summary->last_tick = last->tick;
    summary->hash = last->hash;
    return true;
}

static bool find_ends(Recording *recording) {
    list_keyframes(recording);
    reach_to_last_sample(recording);
    for (size_t tried = 0; !recording->database.failed; tried++) {
        const bool is_only = recording->keyframes.count == 1;
        if (end_at_last_keyframe(recording, is_only || tried < MOST_ENDS_TRIED)) {
            return !recording->database.failed;
        }
        if (is_only) {
            break;
        }
        recording->keyframes.count--;
    }
    return false;
}

static bool is_experiment_wiped(Database *database) {
    Query row = query_new(database, "SELECT xml FROM stored_experiment");
    if (!query_next_within(&row, LARGEST_FILE)) {
        return false;
    }
    size_t length = 0;
    const char *xml = query_bytes(&row, &length);
    return strlen(xml) < length;
}

// Garbled rows may be all that shows of a damaged page.
static void load_again_if_unsound(Recording *recording, size_t first) {
    Database *database = &recording->database;
    Diagnostics *diagnostics = database->diagnostics;
    Diagnostics found = {0};
    database_begin_task(database, &found);
    if (database_check_pages(database) && is_experiment_wiped(database)) {
        database_fall_back(database);
    }
    const bool is_salvaged = database->original != NULL;
    diagnostics_free(&found);
    database_begin_task(database, diagnostics);
    database->failed = !is_salvaged;
    if (is_salvaged) {
        database_forgive(database, first);
        free(recording->summary.path);
        free(recording->origin.file);
        recording->origin.file = NULL;
        recording->keyframes.count = 0;
        reader_load(recording);
    }
}

bool damage_bridge(Recording *recording, size_t first) {
    Database *database = &recording->database;
    // A wiped row reads as empty, and so as the run of an unknown world.
    if (database->failed && string_equal(recording->summary.program_version, "")) {
        database_overlook(database, first);
        database_damaged(database, "it does not say what made it");
    }
    if (database->damage_count == 0) {
        return !database->failed;
    }
    if (database->failed && database->original == NULL) {
        load_again_if_unsound(recording, first);
    }
    if (recording->experiment == NULL) {
        return false;
    }
    database->failed = false;
    if (!find_ends(recording)) {
        database->failed = true;
        return false;
    }
    const RecordingSummary *summary = &recording->summary;
    if (summary->finished && summary->last_tick < recording->experiment->ticks) {
        database_damaged(database, "it ends at tick %s, and went on to %s",
                         number_grouped(summary->last_tick).text,
                         number_grouped(recording->experiment->ticks).text);
    }
    database_forgive(database, first);
    return database_end_task(database);
}

bool damage_pass_row(Recording *recording, size_t first, bool *has_passed_one) {
    Database *database = &recording->database;
    database_forgive(database, first);
    if (*has_passed_one) {
        diagnostics_truncate(database->diagnostics, first);
        return false;
    }
    *has_passed_one = true;
    return database->original == NULL && database_check_pages(database) &&
           database->original != NULL;
}

bool recording_is_damaged(const Recording *recording) {
    return recording->database.damage_count > 0;
}

Recording *recording_open_spare(const char *path, Diagnostics *diagnostics) {
    Recording *recording = NEW(Recording);
    const size_t first = diagnostics->count;
    const bool is_open = database_open_spare(&recording->database, path, diagnostics);
    if (is_open) {
        reader_load(recording);
    }
    if (!is_open || !damage_bridge(recording, first)) {
        recording_close(recording);
        return NULL;
    }
    return recording;
}
