// What the inspector was asked to look at, and where that came from.
#pragma once

#include "core/run/watching/decisions.h"
#include "core/run/watching/sensed.h"
#include "formats/creature_file.h"
#include "formats/recording/recording.h"

typedef struct Subject {
    Creature creature; // as opened
    char *title;       // "Adam", or "Adam, creature 17 at tick 500"
    char *path;        // of the creature file or the recording
    char *stem;        // for proposing names of new files: "pond-creature-17"
    // From a creature file; else NULL.
    CreatureFile *file;
    size_t index;
    // From a recording: the creature and its tick, or the genotype. The others are 0.
    Id id, genotype;
    int64_t tick;
    // From a tick of a recording: what it sensed and decided in the step after that tick.
    KeptDecisions decisions;
    SensedBodies sensed; // at that tick; only for a subject that was asked for by its id
} Subject;

typedef LIST(Subject) Subjects;

// Each returns false after an error, with nothing to free. `index` may be NOT_FOUND.
bool subject_from_file(const char *path, size_t index, Subject *subject, Diagnostics *diagnostics);
// Takes the file.
Subject subject_in_file(CreatureFile *file, size_t place);
bool subject_from_tick(const char *recording_path, int64_t tick, Id id, Subject *subject,
                       Diagnostics *diagnostics);
// The same at the last tick at which it is alive.
bool subject_from_last_tick(const char *recording_path, Id id, Subject *subject,
                            Diagnostics *diagnostics);
// The same in a live run, which may be ahead of its file.
bool subject_from_live_tick(const char *recording_path, int64_t tick, Id id, Subject *subject,
                            Diagnostics *diagnostics);
// The same in a Run of the recording, which it steps once.
bool subject_from_run(const Recording *recording, Run *run, Id id, Subject *subject,
                      Diagnostics *diagnostics);
bool subject_from_genotype(const char *recording_path, Id genotype, Subject *subject,
                           Diagnostics *diagnostics);
// A genotype from the same recording as `heir`.
Subject subject_of_ancestor(const Subject *heir, const Genotype *genotype);
// All who are alive, in the order of their ids; none after an error. The caller frees each.
Subjects subjects_from_tick(const char *recording_path, int64_t tick, Diagnostics *diagnostics);
// Gives a note if it is from a tick in which it decided nothing.
void subject_note_rest(const Subject *subject, Diagnostics *diagnostics);
void subject_free(Subject *subject);

// A name such as "best.pdf" or "best-2.pdf", beside the subject's file, that no file has.
// The caller frees it.
char *subject_unused_path(const Subject *subject, const char *extension);
