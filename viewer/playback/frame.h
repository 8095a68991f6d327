// The world at one tick. Nothing steps it, so a window can draw it while the run goes on elsewhere.
#pragma once

#include "core/run/watching/trails.h"
#include "formats/recording/sample.h"

typedef struct Frame {
    const World *world;
    Sample sample;
    Trails trails;   // that end here
    bool was_newest; // no later tick of its live run had been simulated when it was made
    Run *run;        // holds the world
} Frame;

// Borrows the experiment. NULL, with an error, if the snapshot is damaged.
Frame *frame_new(const Experiment *experiment, const Snapshot *snapshot, Diagnostics *diagnostics);
void frame_free(Frame *frame); // accepts NULL
bool frame_find_body(const Frame *frame, Id id, Body *body);
// An error, unless the id is 0 or that of a body in the frame.
bool frame_require_body(const Frame *frame, Id id, Diagnostics *diagnostics);
