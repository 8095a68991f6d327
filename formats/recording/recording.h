// Reading a recording; docs/formats/recordings.md describes the file. A Recording is for one thread
// at a time: open a second one for a worker. Every error names the file.
#pragma once

#include "core/run/census.h"
#include "core/run/creature.h"
#include "formats/recording/sample.h"

typedef struct Recording Recording;

// In each message of damage, and in each of a replay that differs from what is stored.
#define WORDS_OF_DAMAGE "the recording is damaged"
#define WORDS_OF_DIVERGENCE "the hash comes out as"

// As it was on opening or at the last refresh, even if another process is still writing.
typedef struct RecordingSummary {
    char *path;
    char *program_version; // of the program that began it
    int64_t format_version;
    int64_t rules;
    int64_t last_tick;
    uint64_t hash; // of the state at the last tick
    Sample last;   // the sample at the last tick
    bool finished; // false while it is being written, and after its writer was killed
} RecordingSummary;

typedef struct Keyframe {
    int64_t tick;
    uint64_t hash;
} Keyframe;

// By tick. The first is at tick 0, and the last at the last tick.
typedef LIST(Keyframe) Keyframes;

// Where a branch left another recording.
typedef struct Origin {
    char *file; // its name, without a folder; NULL if this is no branch
    int64_t tick;
    uint64_t hash; // of the state there, before the branch's own interventions
} Origin;

// Whether a file is meant to be a recording, by its name or else by its first bytes.
bool recording_recognise(const char *path);
// NULL with an error. Here and later, damage that can be read past gets a warning.
Recording *recording_open(const char *path, Diagnostics *diagnostics);
// For a file that the former refuses or misreads: takes the rows from its pages, and the spare copy
// of its experiment.
Recording *recording_open_spare(const char *path, Diagnostics *diagnostics);
// Whether any damage has been met so far.
bool recording_is_damaged(const Recording *recording);
// Free its Runs first, as they borrow its experiment. Accepts NULL.
void recording_close(Recording *recording);

// Reads what a writer has added. Pointers to summary and experiment stay good, but not those to
// their contents. A Run at the old last tick is stale if the experiment has gained interventions.
bool recording_refresh(Recording *recording, Diagnostics *diagnostics);
// Becomes another file's Recording, with the same care for pointers. Unchanged after an error.
bool recording_switch(Recording *recording, const char *path, Diagnostics *diagnostics);
// Lets seeks go as far as a writer is known to have come, which may be past the last tick.
void recording_set_reach(Recording *recording, int64_t tick);

const RecordingSummary *recording_summary(const Recording *recording);
const Experiment *recording_experiment(const Recording *recording);
const Origin *recording_origin(const Recording *recording);
const Keyframes *recording_keyframes(const Recording *recording);
// The index of the last keyframe at or before a tick.
size_t recording_keyframe_before(const Recording *recording, int64_t tick);
// An error that gives the recorded range, if the tick is outside it.
bool recording_require_tick(const Recording *recording, int64_t tick, Diagnostics *diagnostics);

// Appends all samples, by tick. Free them with LIST_FREE.
bool recording_samples(Recording *recording, Samples *samples, Diagnostics *diagnostics);
// The same for at most so many, from a tick on.
bool recording_some_samples(Recording *recording, int64_t first_tick, size_t most, Samples *samples,
                            Diagnostics *diagnostics);
// An error for each stretch of ticks whose samples are not among all these.
void recording_report_gaps(const Recording *recording, const Samples *samples,
                           Diagnostics *diagnostics);
// Replaces what `census` held by the census of a sample's tick. Its genotypes are borrowed until
// the next call on this Recording.
bool recording_census(Recording *recording, int64_t tick, Census *census, Diagnostics *diagnostics);

typedef struct SeekOptions {
    uint32_t threads;          // for a Run that has to be made; 0 is one for each processor
    const atomic_bool *cancel; // another thread may set it; or NULL
} SeekOptions;

typedef enum SeekResult {
    SEEK_DONE,
    SEEK_CANCELLED, // `*run` is whole, at some tick on the way
    SEEK_FAILED,    // with an error; `*run` is still whole, or still NULL
} SeekResult;

// Brings `*run` to a tick. `*run` is NULL or a Run from this Recording, which the caller may have
// stepped: it is stepped on if no keyframe is nearer, and else freed and replaced. The caller frees
// the last one with run_free(). Where stepping onto a keyframe gives another hash than the stored
// one, there is a warning, and the stored state is taken.
SeekResult recording_seek(Recording *recording, int64_t tick, Run **run, SeekOptions options,
                          Diagnostics *diagnostics);
// Makes the summary end at a tick that the writer has reached but not yet committed, by stepping
// there. The samples and censuses in between are missing. Does nothing for an earlier tick.
bool recording_extend(Recording *recording, int64_t tick, Diagnostics *diagnostics);
// A new Run at a tick, or NULL with an error.
Run *recording_run_at(Recording *recording, int64_t tick, Diagnostics *diagnostics);

// A stored genotype, or NULL with an error. Release it with genotype_release().
Genotype *recording_genotype(Recording *recording, Id id, Diagnostics *diagnostics);
// The creature with this id in a Run from this Recording. An error if it is not alive there. Free
// it with creature_free().
bool recording_creature(const Recording *recording, const Run *run, Id id, Creature *creature,
                        Diagnostics *diagnostics);
