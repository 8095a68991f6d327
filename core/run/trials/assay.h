// Trying creatures in an arena, and giving each one number for how it did.
#pragma once

#include "core/run/run.h"
#include "core/run/trials/replicates.h"

// A creature's line is its added copies and their descendants, by the first parent.
typedef enum MeasureKind {
    MEASURE_POPULATION, // the living of the line, as a mean over the ticks
    MEASURE_SURVIVORS,  // those at the last tick
    MEASURE_OFFSPRING,  // born to the line
    MEASURE_LIFETIME,   // ticks that an added copy lived, up to the end of the run
    MEASURE_ENERGY,     // of the whole line, as a mean over the ticks
    MEASURE_FITNESS,    // this and the next: a mean over the living of the line and the ticks
    MEASURE_BODY_VALUE,
    MEASURE_SERIES, // of the whole world, as a mean over every tenth tick
} MeasureKind;

enum { LONGEST_MEASURE_NAME = 64 };

typedef struct Measure {
    char name[LONGEST_MEASURE_NAME];
    MeasureKind kind;
    size_t index;  // of a body value or a series
    bool is_final; // the last value of each added copy, or of the series, and no mean over time
} Measure;

// An error lists the world's measures.
bool measure_find(const WorldType *world, const char *name, Measure *measure,
                  Diagnostics *diagnostics);

typedef struct Assay {
    const Experiment *arena; // finished; replicates take their seeds from its own
    Measure measure;
    int64_t count, ticks; // copies of each creature, and the length of a run
    size_t replicates;
} Assay;

// The world's own small arena. It is not finished, so that more can be set.
Experiment *assay_arena(const WorldType *world);

// Reports what would keep these creatures from being tried together in the first replicate.
bool assay_check(const Assay *assay, const Genome *const *genomes, size_t count,
                 Diagnostics *diagnostics);
// One run, with the creatures added in this order after all that the arena has at its start. A
// score is NaN if there was nothing to measure, or no room to add them. False if it was stopped.
bool assay_run(const Assay *assay, const Genome *const *genomes, size_t count, size_t replicate,
               double *scores, const atomic_bool *stop);
