#include "core/worlds/snapshot.h"

#include "core/base/hash.h"

#include <math.h>

Column *snapshot_add(Snapshot *snapshot, const char *name, ColumnType type, size_t count) {
    Column column = {.name = string_copy(name), .type = type, .hashed = true, .count = count};
    switch (type) {
    case COLUMN_REAL:
        column.reals = NEW_ARRAY(double, count);
        break;
    case COLUMN_INTEGER:
        column.integers = NEW_ARRAY(int64_t, count);
        break;
    case COLUMN_BYTE:
        column.bytes = NEW_ARRAY(uint8_t, count);
        break;
    case COLUMN_WORD:
        column.words = NEW_ARRAY(uint32_t, count);
        break;
    case COLUMN_GENOTYPE:
        column.genotypes = NEW_ARRAY(Genotype *, count);
        break;
    }
    LIST_PUSH(snapshot, column);
    return &snapshot->items[snapshot->count - 1];
}

void snapshot_add_reals(Snapshot *snapshot, const char *name, const double *values, size_t count) {
    double *reals = snapshot_add(snapshot, name, COLUMN_REAL, count)->reals;
    if (count > 0) {
        memcpy(reals, values, count * sizeof *reals);
    }
}

Column *snapshot_add_integer(Snapshot *snapshot, const char *name, int64_t value) {
    Column *column = snapshot_add(snapshot, name, COLUMN_INTEGER, 1);
    column->integers[0] = value;
    return column;
}

void snapshot_add_member(Snapshot *snapshot, IntegerMember member, const void *structs, size_t size,
                         size_t count) {
    Column *column = snapshot_add(snapshot, member.name, COLUMN_INTEGER, count);
    column->hashed = member.hashed;
    for (size_t i = 0; i < count; i++) {
        memcpy(&column->integers[i], (const char *)structs + i * size + member.offset,
               sizeof(int64_t));
    }
}

void snapshot_free(Snapshot *snapshot) {
    for (size_t i = 0; i < snapshot->count; i++) {
        Column *column = &snapshot->items[i];
        for (size_t row = 0; column->type == COLUMN_GENOTYPE && row < column->count; row++) {
            genotype_release(column->genotypes[row]);
        }
        free(column->name);
        free(column->bytes);
    }
    LIST_FREE(snapshot);
}

static uint64_t hash_value(uint64_t hash, const Column *column, size_t row) {
    switch (column->type) {
    case COLUMN_REAL:
        return hash_real(hash, column->reals[row]);
    case COLUMN_INTEGER:
        return hash_integer(hash, (uint64_t)column->integers[row]);
    case COLUMN_BYTE:
        return hash_integer(hash, column->bytes[row]);
    case COLUMN_WORD:
        return hash_integer(hash, column->words[row]);
    default:
        return hash_integer(
            hash, column->genotypes[row] != NULL ? column->genotypes[row]->phenotype->hash : 0);
    }
}

uint64_t snapshot_hash(const Snapshot *snapshot) {
    uint64_t hash = 0;
    for (size_t i = 0; i < snapshot->count; i++) {
        const Column *column = &snapshot->items[i];
        if (!column->hashed) {
            continue;
        }
        hash = hash_integer(hash_string(hash, column->name), column->count);
        for (size_t row = 0; row < column->count; row++) {
            hash = hash_value(hash, column, row);
        }
    }
    return hash;
}

size_t snapshot_value_count(const Snapshot *snapshot) {
    size_t count = 0;
    for (size_t i = 0; i < snapshot->count; i++) {
        count += snapshot->items[i].count;
    }
    return count;
}

void snapshot_refuse(SnapshotReader *reader, const char *name, const char *cause) {
    if (!reader->failed) {
        diagnose_error(reader->diagnostics, "a keyframe is damaged: its column \"%s\" %s", name,
                       cause);
    }
    reader->failed = true;
}

static const Column *find_column(SnapshotReader *reader, const char *name) {
    for (size_t i = 0; i < reader->snapshot->count; i++) {
        if (string_equal(reader->snapshot->items[i].name, name)) {
            return &reader->snapshot->items[i];
        }
    }
    snapshot_refuse(reader, name, "is missing");
    return NULL;
}

static const Column *take_column(SnapshotReader *reader, const char *name, ColumnType type,
                                 size_t count) {
    const Column *column = find_column(reader, name);
    if (column != NULL && (column->type != type || column->count != count)) {
        snapshot_refuse(reader, name,
                        column->type != type ? "has the wrong type" : "has the wrong length");
        return NULL;
    }
    return column;
}

size_t snapshot_count(SnapshotReader *reader, const char *name) {
    const Column *column = find_column(reader, name);
    return column != NULL ? column->count : 0;
}

const double *snapshot_reals(SnapshotReader *reader, const char *name, size_t count) {
    const Column *column = take_column(reader, name, COLUMN_REAL, count);
    for (size_t row = 0; column != NULL && row < count; row++) {
        if (!isfinite(column->reals[row])) {
            snapshot_refuse(reader, name, "holds something that is no number");
            return NULL;
        }
    }
    return column != NULL ? column->reals : NULL;
}

const int64_t *snapshot_integers(SnapshotReader *reader, const char *name, size_t count,
                                 int64_t low, int64_t high) {
    const Column *column = take_column(reader, name, COLUMN_INTEGER, count);
    for (size_t row = 0; column != NULL && row < count; row++) {
        if (column->integers[row] < low || column->integers[row] > high) {
            snapshot_refuse(reader, name, "holds a value out of range");
            return NULL;
        }
    }
    return column != NULL ? column->integers : NULL;
}

const uint8_t *snapshot_bytes(SnapshotReader *reader, const char *name, size_t count,
                              uint8_t high) {
    const Column *column = take_column(reader, name, COLUMN_BYTE, count);
    for (size_t row = 0; column != NULL && row < count; row++) {
        if (column->bytes[row] > high) {
            snapshot_refuse(reader, name, "holds a value out of range");
            return NULL;
        }
    }
    return column != NULL ? column->bytes : NULL;
}

const uint32_t *snapshot_words(SnapshotReader *reader, const char *name, size_t count, uint32_t low,
                               uint32_t high) {
    const Column *column = take_column(reader, name, COLUMN_WORD, count);
    for (size_t row = 0; column != NULL && row < count; row++) {
        if (column->words[row] < low || column->words[row] > high) {
            snapshot_refuse(reader, name, "holds a value out of range");
            return NULL;
        }
    }
    return column != NULL ? column->words : NULL;
}

Genotype *const *snapshot_genotypes(SnapshotReader *reader, const char *name, size_t count) {
    const Column *column = take_column(reader, name, COLUMN_GENOTYPE, count);
    return column != NULL ? column->genotypes : NULL;
}

int64_t snapshot_integer(SnapshotReader *reader, const char *name) {
    const int64_t *value = snapshot_integers(reader, name, 1, 0, SNAPSHOT_LARGEST_INTEGER);
    return value != NULL ? *value : 0;
}

void snapshot_read_member(SnapshotReader *reader, IntegerMember member, void *structs, size_t size,
                          size_t count) {
    const int64_t *values =
        snapshot_integers(reader, member.name, count, 0, SNAPSHOT_LARGEST_INTEGER);
    for (size_t i = 0; values != NULL && i < count; i++) {
        memcpy((char *)structs + i * size + member.offset, &values[i], sizeof(int64_t));
    }
}

Genotype *const *snapshot_required_genotypes(SnapshotReader *reader, const char *name,
                                             size_t count) {
    Genotype *const *genotypes = snapshot_genotypes(reader, name, count);
    for (size_t i = 0; genotypes != NULL && i < count; i++) {
        if (genotypes[i] == NULL) {
            snapshot_refuse(reader, name, "has a gap");
            return NULL;
        }
    }
    return genotypes;
}

void snapshot_check_ids(SnapshotReader *reader, const char *name, size_t count, Id last_id) {
    const int64_t *ids = snapshot_integers(reader, name, count, 1, last_id);
    for (size_t i = 1; ids != NULL && i < count; i++) {
        if (ids[i] <= ids[i - 1]) {
            snapshot_refuse(reader, name, "is out of order");
        }
    }
}
