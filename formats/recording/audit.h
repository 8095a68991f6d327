// Checking a recording.
#pragma once

#include "formats/recording/recording.h"

// Without stepping: the file is sound, every keyframe loads and has its hash, every genotype
// can be read and has its parents, and all that describes the run agrees.
// It names the first few faults of each kind, and counts the rest.
bool audit_storage(Recording *recording, Diagnostics *diagnostics);

typedef enum AuditPart {
    AUDIT_HASH,
    AUDIT_SERIES,
    AUDIT_CENSUS,
    AUDIT_GENOTYPES,
    AUDIT_PART_COUNT,
} AuditPart;

typedef struct Differences {
    bool in[AUDIT_PART_COUNT];
} Differences;

// Compares a recomputed state with what its tick should have stored. A part that cannot be read
// differs. Extinct ancestors are compared too if the run keeps them.
Differences audit_compare(Recording *recording, const Run *run, Diagnostics *diagnostics);
// For people: "the series differ from those recorded, or are lost". Not for AUDIT_HASH.
const char *audit_part_message(AuditPart part);
// False, with an error, if the run's tick has a sound keyframe of another state.
bool audit_course(Recording *recording, const Run *run, Diagnostics *diagnostics);
// The tick of the last sound keyframe, or -1. Beyond it, audit_course() has nothing to go by.
int64_t audit_last_sound_tick(Recording *recording);
