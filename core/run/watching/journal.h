// What happened in a run, as lines for people. Nothing is stored: a step is watched as it is made.
#pragma once

#include "core/run/run.h"

typedef enum EntryKind {
    ENTRY_BIRTH,
    ENTRY_MUTATION, // the birth of a mutant
    ENTRY_DEATH,
    ENTRY_BITE,
    ENTRY_INTERVENTION,
    ENTRY_DECISION, // only in the journal of one creature
    ENTRY_KIND_COUNT,
} EntryKind;

enum { ALL_ENTRY_KINDS = (1 << ENTRY_KIND_COUNT) - 1 };

extern const char *const ENTRY_KIND_NAMES[ENTRY_KIND_COUNT]; // "birth"

typedef struct Entry {
    EntryKind kind;
    int64_t step;      // the tick that was being made
    Id creature;       // or 0
    Id other;          // the parent, the killer, the bitten, or the subject of a decision; or 0
    const char *cause; // of a death; else NULL
    double amount;     // of energy bitten; else NaN
    char *text;
    const char *question; // of a decision: its network's purpose; else NULL
} Entry;

// In the order of entry_tick(). All zeros is an empty journal.
typedef LIST(Entry) Journal;

typedef struct JournalTopic {
    uint32_t kinds; // a bit for each EntryKind; births take in mutations
    Id creature;    // only what concerns this one; 0 for everyone's events
    bool brief;     // crowded ticks and long lists of values end in "and 12 more"
} JournalTopic;

// An event has the first tick that shows its result, and a decision the tick that it was made from.
int64_t entry_tick(const Entry *entry);
// Whether its creature has been and gone, corpse and all.
bool journal_topic_is_over(JournalTopic topic, const World *world);
// Appends the founders and interventions of a run that is at tick 0.
void journal_begin(Journal *journal, const Run *run, JournalTopic topic);
// Steps the run, and appends what happened.
void journal_step(Journal *journal, Run *run, JournalTopic topic);
// Frees the entries from `first` up to, but without, `end`.
void journal_remove(Journal *journal, size_t first, size_t end);
// Moves all entries of `more` to the end of `journal`.
void journal_take(Journal *journal, Journal *more);
void journal_free(Journal *journal);
