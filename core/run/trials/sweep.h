// A sweep is one experiment, run with every combination of some parameters' values and with the
// same seeds for each.
#pragma once

#include "core/run/experiment.h"

enum { MOST_SWEEP_RUNS = 1000000, MOST_AXIS_VALUES = 10000 };

// A varied parameter. It owns its values and its place.
typedef struct SweepAxis {
    size_t parameter;
    LIST(Value) values; // in the order typed; no two are equal
    FilePlace place;
} SweepAxis;

// Combinations count from 0, and the last axis changes fastest. The run at index `i` has the
// combination i / seeds and the seed base->seed + i % seeds. People and files call it run i + 1.
typedef struct Sweep {
    Experiment *base; // not finished, as some defaults follow the varied values
    LIST(SweepAxis) axes;
    size_t seeds;          // 0 while nobody has said
    LIST(size_t) measures; // those to show first; they change no result
} Sweep;

// Takes the experiment.
Sweep *sweep_new(Experiment *base);
void sweep_free(Sweep *sweep);
void sweep_axis_free(SweepAxis *axis);
size_t sweep_find_axis(const Sweep *sweep, size_t parameter); // or NOT_FOUND

// Checks every combination as experiment_finish() does. Then the parameters that are the same in
// all of them count as given, and no others. Call it once, before any of the functions below.
bool sweep_finish(Sweep *sweep, Diagnostics *diagnostics);

size_t sweep_combination_count(const Sweep *sweep);
size_t sweep_run_count(const Sweep *sweep);
uint64_t sweep_seed(const Sweep *sweep, size_t run);
const Field *sweep_axis_field(const Sweep *sweep, size_t axis);
// Which of the axis's values a combination has, and that value.
size_t sweep_level(const Sweep *sweep, size_t combination, size_t axis);
const Value *sweep_axis_value(const Sweep *sweep, size_t combination, size_t axis);
// The finished experiment of one run. The caller frees it.
Experiment *sweep_experiment(const Sweep *sweep, size_t run);
// These append "density=20 lanes=2" and "run 7 (density=20 lanes=2 seed=3)".
void sweep_describe_combination(const Sweep *sweep, size_t combination, Text *out);
void sweep_describe_run(const Sweep *sweep, size_t run, Text *out);

// What is measured of each run: tick, alive, births, deaths, mutations, and the world's series.
enum { SWEEP_TICK, SWEEP_ALIVE, SWEEP_BIRTHS, SWEEP_DEATHS, SWEEP_MUTATIONS, SWEEP_FIRST_SERIES };
size_t sweep_measure_count(const WorldType *world);
const Field *sweep_measure_field(const WorldType *world, size_t measure);
size_t sweep_headline(const WorldType *world);
// Adds one to `measures`, unless it is there.
bool sweep_add_measure(Sweep *sweep, const char *name, Diagnostics *diagnostics);
