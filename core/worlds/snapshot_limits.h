// Limits on the values of a snapshot that is being loaded.
#pragma once

#include "core/worlds/snapshot.h"

// The reader that a world's `load` is given is the first member of one of these.
typedef struct RunReader {
    SnapshotReader columns;
    int64_t most_brought_in; // creatures that the experiment adds, or gives other genes
} RunReader;

static inline int64_t snapshot_most_brought_in(const SnapshotReader *reader) {
    return ((const RunReader *)reader)->most_brought_in;
}

// As snapshot_reals(), with values from `low` up to, and not including, `limit`.
static inline const double *snapshot_reals_within(SnapshotReader *reader, const char *name,
                                                  size_t count, double low, double limit) {
    const double *values = snapshot_reals(reader, name, count);
    for (size_t i = 0; values != NULL && i < count; i++) {
        if (values[i] < low || values[i] >= limit) {
            snapshot_refuse(reader, name, "holds a value out of range");
            return NULL;
        }
    }
    return values;
}
