// Finds the state at a tick, in pieces of work so small that the goal can change at any moment.
// It knows nothing of threads.
#pragma once

#include "formats/recording/recording.h"
#include "viewer/playback/frame.h"
#include "viewer/playback/state_cache.h"

// How the viewer comes to a tick, which tells what it will want on the way and afterwards.
typedef enum Motion {
    MOTION_JUMP,     // the shortest way, with the nearest keyframe as a preview
    MOTION_FORWARD,  // through every tick, with frames on the way
    MOTION_BACKWARD, // earlier ticks are made ready afterwards
} Motion;

typedef struct Goal {
    int64_t tick;
    Motion motion;
} Goal;

typedef struct Seeker {
    Recording *recording; // borrowed
    Run *run;
    StateCache cache;
    Goal goal;
    int64_t shown;   // the tick of the last frame made, or -1
    int64_t prepare; // the next earlier tick to make ready, or -1
    int64_t stride;  // play backward shows the multiples of this, so only they are made ready
    int64_t steps;   // simulated so far
    Trails trails;
    int64_t trails_from; // trails reach no farther back than this, because of damage
    bool is_outdated;    // the last frame made has other trails or another state than it should
} Seeker;

Seeker seeker_make(Recording *recording, size_t cache_bytes);
void seeker_free(Seeker *seeker);

void seeker_aim(Seeker *seeker, Goal goal);
// The goal's frame then has whole trails of this many ticks, and is made again if need be.
void seeker_set_trails(Seeker *seeker, int64_t ticks);
// Whether the goal's frame has been made, or given up after an error.
bool seeker_has_arrived(const Seeker *seeker);
bool seeker_has_work(const Seeker *seeker);
// Loads one state or makes one step. Returns the goal's frame when it gets there; before that, a
// frame on the way if `wants_frame`, or NULL.
Frame *seeker_work(Seeker *seeker, bool wants_frame, Diagnostics *diagnostics);

// What happened from this tick on has changed. The goal's frame is made again.
void seeker_forget_from(Seeker *seeker, int64_t tick);
// Keeps the state of a run that someone else steps, and so need not seek it.
void seeker_keep(Seeker *seeker, const Run *run);
// Makes each tick of such a run the goal, in turn. Returns its frame if `wants_frame`.
Frame *seeker_go_along(Seeker *seeker, const Run *run, bool wants_frame, Diagnostics *diagnostics);
