// The exact edits that make one genome into another, record by record. Gene changes are for people,
// and so are rounded and leave out what has no effect; these leave out nothing but the name.
#pragma once

#include "core/network/match.h"
#include "core/worlds/genome.h"

// It borrows from both genomes.
typedef struct RecordEdit {
    ChangeKind kind;
    size_t index;                 // of the record, once the edits before this one are made
    const Record *before, *after; // NULL on the side that lacks it
    size_t gene;                  // for CHANGE_VALUE
} RecordEdit;

// In the order in which to make them. Free it with LIST_FREE.
typedef LIST(RecordEdit) RecordEdits;

// With a `before` of NULL, they add every record.
RecordEdits record_edits_find(const Genome *before, const Genome *after);
