// The part of a run's journal that lies around one tick. Jobs extend it toward that tick, and what
// is far from it is dropped. It has no window.
#pragma once

#include "core/run/watching/journal.h"
#include "viewer/logs/resume_point.h"

// Steps from `first` to `last`, both included. Step 0 is the start of the run.
typedef struct Steps {
    int64_t first, last;
} Steps;

// What a job is asked for, and then what it found. It belongs to the job while that runs.
typedef struct Errand {
    JournalTopic topic;
    Steps steps;
    bool keeps_end;                 // it must reach the last step, and may leave out the first ones
    bool skips_ahead;               // and may begin at the nearest keyframe
    bool before_birth, after_death; // of the topic's creature, at the first and the last step
    Journal entries;
    ResumePoint resume;
} Errand;

// Read these; only the functions below change them. It must not move while a job runs.
typedef struct Excerpt {
    JournalTopic topic;
    Journal entries;      // all that there are in `steps`
    int64_t first_number; // of the first entry; an entry keeps its number while it lasts
    bool known;           // whether `steps` counts
    Steps steps;
    bool before_birth, after_death; // so there is nothing more on that side
    int64_t reach;                  // how many ticks away it looks for entries
    bool failed;                    // it does no more until it is restarted
    BackgroundJob *job;
    Steps asked; // of the job
    Errand errand;
} Excerpt;

// Forgets all. Call it first, on all zeros, and whenever the run's history changes.
void excerpt_restart(Excerpt *excerpt, JournalTopic topic);
void excerpt_free(Excerpt *excerpt);
// Takes what a job has found, and starts the next. Never waits. While the tick `is_moving`, a job
// that it has left behind is allowed to finish, so that there is always something to show.
void excerpt_update(Excerpt *excerpt, JobSource source, int64_t tick, bool is_moving,
                    Diagnostics *diagnostics);
// Whether all that happened at this tick is among the entries.
bool excerpt_covers(const Excerpt *excerpt, int64_t tick);
// How many of the entries are at this tick or before.
size_t excerpt_count_until(const Excerpt *excerpt, int64_t tick);
void excerpt_look_farther(Excerpt *excerpt);
