// Checking a recording. Each check gives one error for the first fault that it finds.
#pragma once

#include "formats/recording/recording.h"

// Without stepping: the file is sound, every keyframe loads and has its hash, and every genotype
// can be read and has its parents.
bool audit_storage(Recording *recording, Diagnostics *diagnostics);
// Compares a recomputed state with the keyframe, sample and census that its tick should have.
bool audit_tick(Recording *recording, const Run *run, Diagnostics *diagnostics);
