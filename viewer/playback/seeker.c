#include "viewer/playback/seeker.h"

enum {
    NO_TICK = -1,
    PREPARED_FRAMES = 120, // two seconds: time enough to go through the interval before
    STATES_PER_DOUBLING = 32,
};

Seeker seeker_make(Recording *recording, size_t cache_bytes) {
    return (Seeker){.recording = recording,
                    .cache = {.most_bytes = cache_bytes},
                    .goal = {.tick = NO_TICK},
                    .shown = NO_TICK,
                    .prepare = NO_TICK,
                    .stride = 1};
}

void seeker_free(Seeker *seeker) {
    state_cache_free(&seeker->cache);
    trails_free(&seeker->trails);
    run_free(seeker->run);
}

void seeker_aim(Seeker *seeker, Goal goal) {
    seeker->goal = goal;
    seeker->cache.looks_back = goal.motion == MOTION_BACKWARD;
    seeker->prepare = goal.motion == MOTION_BACKWARD && goal.tick > 0
                          ? (goal.tick - 1) / seeker->stride * seeker->stride
                          : NO_TICK;
}

void seeker_set_trails(Seeker *seeker, int64_t ticks) {
    if (ticks != seeker->trails.length) {
        trails_free(&seeker->trails);
        seeker->trails.length = ticks;
        seeker->is_outdated = true;
    }
}

bool seeker_has_arrived(const Seeker *seeker) {
    return seeker->shown == seeker->goal.tick && !seeker->is_outdated;
}

bool seeker_has_work(const Seeker *seeker) {
    return !seeker_has_arrived(seeker) ||
           (seeker->prepare >= 0 &&
            seeker->prepare >= seeker->goal.tick - PREPARED_FRAMES * seeker->stride);
}

static int64_t run_tick(const Seeker *seeker) {
    return seeker->run == NULL ? NO_TICK : seeker->run->world->tick;
}

static void replace_run(Seeker *seeker, Run *run) {
    run_free(seeker->run);
    seeker->run = run;
}

typedef enum Progress { PROGRESS_LOADED, PROGRESS_STEPPED, PROGRESS_FAILED } Progress;

// Moves the run toward `target`, skipping ahead no farther than `skip_to`.
static Progress approach(Seeker *seeker, int64_t target, int64_t skip_to,
                         Diagnostics *diagnostics) {
    Recording *recording = seeker->recording;
    const size_t index = recording_keyframe_before(recording, skip_to);
    const int64_t keyframe = recording_keyframes(recording)->items[index].tick;
    const CachedState *cached = state_cache_before(&seeker->cache, skip_to);
    const bool from_cache = cached != NULL && cached->tick >= keyframe;
    const int64_t now = run_tick(seeker);
    if (now >= 0 && now < target && now + 1 >= (from_cache ? cached->tick : keyframe)) {
        // The recording takes the step, since it checks the hash of each keyframe that it meets.
        seeker->steps++;
        const SeekResult result =
            recording_seek(recording, now + 1, &seeker->run, (SeekOptions){0}, diagnostics);
        return result == SEEK_DONE ? PROGRESS_STEPPED : PROGRESS_FAILED;
    }
    Run *run = from_cache ? run_load(recording_experiment(recording), &cached->snapshot,
                                     (RunOptions){0}, diagnostics)
                          : recording_run_at(recording, keyframe, diagnostics);
    if (run == NULL) {
        return PROGRESS_FAILED;
    }
    replace_run(seeker, run);
    return PROGRESS_LOADED;
}

// Every state just before the target is kept, and ever fewer farther back. Going back through an
// interval then repeats each step only a few times, however long the interval is.
static void keep_state(Seeker *seeker, int64_t target) {
    const int64_t tick = run_tick(seeker);
    int64_t spacing = seeker->stride;
    while (spacing * 2 * STATES_PER_DOUBLING <= target - tick) {
        spacing *= 2;
    }
    if (tick % spacing == 0 && !state_cache_has(&seeker->cache, tick)) {
        state_cache_add(&seeker->cache, tick, run_save(seeker->run), seeker->goal.tick);
    }
}

static void give_up(Seeker *seeker) {
    seeker_aim(seeker, (Goal){.tick = seeker->shown});
    seeker->is_outdated = false;
}

static bool is_playing(const Seeker *seeker) {
    return seeker->goal.motion == MOTION_FORWARD && seeker->shown >= 0 &&
           seeker->shown < seeker->goal.tick;
}

static int64_t missing_trail_tick(const Seeker *seeker, int64_t tick) {
    return trails_first_missing(&seeker->trails,
                                tick >= seeker->trails_from ? seeker->trails_from : 0, tick);
}

// Some ticks before the trails are kept too, so that play backward need not go there for each.
static void note_trails(Seeker *seeker, const World *world) {
    const int64_t goal = seeker->goal.tick;
    const int64_t reached = world->tick > seeker->shown ? world->tick : seeker->shown;
    const int64_t end = is_playing(seeker) && reached < goal ? reached : goal;
    const int64_t first = end - seeker->trails.length - seeker->trails.length / 4;
    trails_keep_only(&seeker->trails, first, goal);
    if (world->tick >= first && world->tick <= goal) {
        trails_note(&seeker->trails, world);
    }
}

static Frame *make_frame(Seeker *seeker, const Snapshot *snapshot, Diagnostics *diagnostics) {
    Frame *frame = frame_new(recording_experiment(seeker->recording), snapshot, diagnostics);
    if (frame == NULL) {
        give_up(seeker);
    } else {
        seeker->shown = frame->world->tick;
        note_trails(seeker, frame->world);
        frame->trails = trails_ending_at(&seeker->trails, seeker->shown);
        seeker->is_outdated = missing_trail_tick(seeker, seeker->shown) != NO_TICK;
    }
    return frame;
}

static bool is_worth_showing(const Seeker *seeker, Progress progress) {
    const Goal goal = seeker->goal;
    const int64_t tick = run_tick(seeker);
    if (goal.motion == MOTION_FORWARD) {
        return tick > seeker->shown && missing_trail_tick(seeker, tick) == NO_TICK;
    }
    return goal.motion == MOTION_JUMP && progress == PROGRESS_LOADED &&
           goal.tick - tick < llabs(goal.tick - seeker->shown);
}

static Frame *frame_of_run(Seeker *seeker, Diagnostics *diagnostics) {
    Snapshot snapshot = run_save(seeker->run);
    Frame *frame = make_frame(seeker, &snapshot, diagnostics);
    snapshot_free(&snapshot);
    return frame;
}

// Moves the run toward a tick that the goal's trails pass through.
static Frame *work_on_trails(Seeker *seeker, int64_t missing, bool wants_frame,
                             Diagnostics *diagnostics) {
    const Progress progress = run_tick(seeker) == missing
                                  ? PROGRESS_STEPPED
                                  : approach(seeker, missing, missing, diagnostics);
    if (progress == PROGRESS_FAILED) {
        const size_t next = recording_keyframe_before(seeker->recording, missing) + 1;
        const Keyframes *keyframes = recording_keyframes(seeker->recording);
        const int64_t after = next < keyframes->count ? keyframes->items[next].tick : INT64_MAX;
        if (after > seeker->goal.tick) {
            give_up(seeker);
        } else {
            seeker->trails_from = after;
        }
        return NULL;
    }
    note_trails(seeker, seeker->run->world);
    keep_state(seeker, seeker->goal.tick);
    const bool previews = wants_frame && seeker->goal.motion == MOTION_JUMP;
    return previews && is_worth_showing(seeker, progress) ? frame_of_run(seeker, diagnostics)
                                                          : NULL;
}

static Frame *work_on_goal(Seeker *seeker, bool wants_frame, Diagnostics *diagnostics) {
    const Goal goal = seeker->goal;
    const bool playing = is_playing(seeker);
    const CachedState *cached = state_cache_before(&seeker->cache, goal.tick);
    const bool is_cached = cached != NULL && cached->tick == goal.tick;
    const int64_t missing = missing_trail_tick(seeker, goal.tick);
    const bool will_pass =
        playing && !is_cached && missing > seeker->shown && missing > run_tick(seeker);
    if (missing != NO_TICK && !will_pass) {
        return work_on_trails(seeker, missing, wants_frame, diagnostics);
    }
    if (is_cached) {
        return make_frame(seeker, &cached->snapshot, diagnostics);
    }
    if (run_tick(seeker) != goal.tick) {
        const Progress progress =
            approach(seeker, goal.tick, playing ? seeker->shown : goal.tick, diagnostics);
        if (progress == PROGRESS_FAILED) {
            give_up(seeker);
            return NULL;
        }
        note_trails(seeker, seeker->run->world);
        // Play that has time to spare keeps its states too, so that it can turn back at once.
        if (!playing || goal.tick - run_tick(seeker) < STATES_PER_DOUBLING) {
            keep_state(seeker, goal.tick);
        }
        if (run_tick(seeker) != goal.tick && !(wants_frame && is_worth_showing(seeker, progress))) {
            return NULL;
        }
    }
    return frame_of_run(seeker, diagnostics);
}

static void prepare_earlier_ticks(Seeker *seeker) {
    const int64_t target = seeker->prepare;
    if (state_cache_has(&seeker->cache, target)) {
        seeker->prepare -= seeker->stride;
        return;
    }
    // A fault here is reported when someone asks for the tick.
    Diagnostics ignored = {0};
    const bool failed = approach(seeker, target, target, &ignored) == PROGRESS_FAILED;
    diagnostics_free(&ignored);
    if (!failed) {
        keep_state(seeker, target);
    }
    const bool no_room = run_tick(seeker) == target && !state_cache_has(&seeker->cache, target);
    if (failed || no_room) {
        seeker->prepare = NO_TICK;
    }
}

Frame *seeker_work(Seeker *seeker, bool wants_frame, Diagnostics *diagnostics) {
    if (!seeker_has_arrived(seeker)) {
        return work_on_goal(seeker, wants_frame, diagnostics);
    }
    if (seeker_has_work(seeker)) {
        prepare_earlier_ticks(seeker);
    }
    return NULL;
}

void seeker_forget_from(Seeker *seeker, int64_t tick) {
    state_cache_drop_from(&seeker->cache, tick);
    trails_keep_only(&seeker->trails, 0, tick - 1);
    if (run_tick(seeker) >= tick) {
        replace_run(seeker, NULL);
    }
    seeker->is_outdated = true;
}

void seeker_keep(Seeker *seeker, const Run *run) {
    const int64_t tick = run->world->tick;
    if (!state_cache_has(&seeker->cache, tick)) {
        state_cache_add(&seeker->cache, tick, run_save(run), tick);
    }
}

Frame *seeker_go_along(Seeker *seeker, const Run *run, bool wants_frame, Diagnostics *diagnostics) {
    const int64_t tick = run->world->tick;
    seeker_aim(seeker, (Goal){tick, MOTION_FORWARD});
    note_trails(seeker, run->world);
    if (!wants_frame) {
        return NULL;
    }
    Snapshot snapshot = run_save(run);
    Frame *frame = make_frame(seeker, &snapshot, diagnostics);
    // Enough to turn back at once, and so little that a live run's memory soon stops growing.
    state_cache_keep_last(&seeker->cache, PREPARED_FRAMES);
    state_cache_add(&seeker->cache, tick, snapshot, tick);
    return frame;
}
