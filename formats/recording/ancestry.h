// The family tree and the lines of descent of a recording.
#pragma once

#include "core/run/lineage/descent.h"
#include "core/run/lineage/lineage.h"
#include "formats/recording/recording.h"

// Brings a lineage up to all that the file holds, and finishes it. It is empty, or was read from
// this file before: then mostly only what is new is read, but keep ids and not indices across the
// call. After an error it is empty.
bool recording_lineage(Recording *recording, Lineage *lineage, Diagnostics *diagnostics);

// These fill an empty Descent, which stays empty after an error.

// Of any genotype that had a bearer at some tick. One that is not stored is found by replaying.
bool recording_descent(Recording *recording, Id genotype, Descent *descent,
                       Diagnostics *diagnostics);
// Of the genotype that a creature has at a tick; or, for a tick of -1, at the end of its life or of
// the run. Ancestors that no census caught, and so were never stored, are found by replaying.
// Also false if it was cancelled.
bool recording_creature_descent(Recording *recording, Id creature, int64_t tick,
                                SeekOptions options, Descent *descent, Diagnostics *diagnostics);

// The genotype in which the last weight of a history first arose. Where a crossing brought it into
// the line, it is followed back through whichever parents had it.
bool recording_weight_source(Recording *recording, const Descent *descent,
                             const WeightHistory *history, Ancestry *source,
                             Diagnostics *diagnostics);
