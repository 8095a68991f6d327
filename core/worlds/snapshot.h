// A world's whole state as named columns of plain values. A keyframe is a snapshot written down,
// and the state's hash is taken over one.
#pragma once

#include "core/worlds/genotype.h"

// Recordings store these numbers.
typedef enum ColumnType {
    COLUMN_REAL = 1,
    COLUMN_INTEGER = 2,
    COLUMN_BYTE = 3,
    COLUMN_GENOTYPE = 4, // stored as ids; hashed by their genes
    COLUMN_WORD = 5,     // half the memory of an integer, for worlds of very many bodies
} ColumnType;

typedef struct Column {
    char *name;
    ColumnType type;
    bool hashed; // false for genotype ids and ancestry
    size_t count;
    union {
        double *reals;
        int64_t *integers;
        uint8_t *bytes;
        uint32_t *words;
        Genotype **genotypes; // each holds a reference, or is NULL
    };
} Column;

// All zeros is an empty snapshot.
typedef LIST(Column) Snapshot;

// Adds a hashed column of zeros to fill. The Column is valid until the next one is added; its
// array for as long as the snapshot.
Column *snapshot_add(Snapshot *snapshot, const char *name, ColumnType type, size_t count);
void snapshot_add_reals(Snapshot *snapshot, const char *name, const double *values, size_t count);
Column *snapshot_add_integer(Snapshot *snapshot, const char *name, int64_t value);

// An int64_t member, from 0 up, of the structs in an array.
typedef struct IntegerMember {
    const char *name;
    size_t offset;
    bool hashed;
} IntegerMember;

void snapshot_add_member(Snapshot *snapshot, IntegerMember member, const void *structs, size_t size,
                         size_t count);
void snapshot_free(Snapshot *snapshot);
uint64_t snapshot_hash(const Snapshot *snapshot);
size_t snapshot_value_count(const Snapshot *snapshot);

// Reads a snapshot that may come from a damaged file. The first fault is reported and sets
// `failed`, so a loader can take all its columns and then test once.
typedef struct SnapshotReader {
    const Snapshot *snapshot;
    Diagnostics *diagnostics;
    bool failed;
} SnapshotReader;

// Values are at most this large, so that sums of a few cannot overflow.
#define SNAPSHOT_LARGEST_INTEGER (INT64_C(1) << 60)

size_t snapshot_count(SnapshotReader *reader, const char *name);
// Each checks type and count, and gives NULL on a fault. Reals must be finite.
const double *snapshot_reals(SnapshotReader *reader, const char *name, size_t count);
const int64_t *snapshot_integers(SnapshotReader *reader, const char *name, size_t count,
                                 int64_t low, int64_t high);
const uint8_t *snapshot_bytes(SnapshotReader *reader, const char *name, size_t count, uint8_t high);
const uint32_t *snapshot_words(SnapshotReader *reader, const char *name, size_t count, uint32_t low,
                               uint32_t high);
Genotype *const *snapshot_genotypes(SnapshotReader *reader, const char *name, size_t count);
// The same, where every body must have one.
Genotype *const *snapshot_required_genotypes(SnapshotReader *reader, const char *name,
                                             size_t count);
// Checks that a column holds rising ids, up to the last one given out.
void snapshot_check_ids(SnapshotReader *reader, const char *name, size_t count, Id last_id);
// A column of one integer from 0 up; 0 on a fault.
int64_t snapshot_integer(SnapshotReader *reader, const char *name);
void snapshot_read_member(SnapshotReader *reader, IntegerMember member, void *structs, size_t size,
                          size_t count);
// For the faults that only the world can see.
void snapshot_refuse(SnapshotReader *reader, const char *name, const char *cause);
