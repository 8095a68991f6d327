// Runs of every world with a parameter at an end of its range. The ends come from the field tables:
// the least and the greatest number, both truths, and every choice.
#pragma once

#include "core/worlds/world.h"

typedef struct RangeEnd {
    const WorldType *world;
    const Field *field;
    char setting[100];      // NAME=VALUE
    const char *companions; // what else must be set to make room for it, or ""
    bool is_costly;         // it asks for a crowd or a vast field, so a tick takes long
} RangeEnd;

typedef LIST(RangeEnd) RangeEnds;

// Free it with LIST_FREE().
RangeEnds range_ends_of(const WorldType *world);

typedef struct EndRun {
    const char *world;
    const char *settings; // NAME=VALUE with blanks between
    const char *change;   // one more, made a third of the way through; or NULL
    int64_t ticks;
    int64_t work;       // it stops sooner once it has done this much: see Run.work
    bool is_tuned_only; // the plain code path would take too long
} EndRun;

// Fails the test unless the run's numbers stay finite, it can be drawn, and its state loads and
// goes on to the same hash on the plain code path. Returns false, with the error, if it is refused.
bool end_run_is_sound(const EndRun *plan, Diagnostics *refusal);
