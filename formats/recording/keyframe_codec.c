#include "formats/recording/keyframe_codec.h"

#include "formats/limits.h"

#include <assert.h>
#include <inttypes.h>
#include <zstd.h>

enum {
    COMPRESSION_LEVEL = 1,
    MOST_COLUMNS = 1024,
    HEADER_SIZE = 7, // of a column, without its name
};

typedef struct Cursor {
    const uint8_t *at;
    size_t left;
} Cursor;

static size_t value_size(ColumnType type) {
    if (type == COLUMN_BYTE) {
        return 1;
    }
    return type == COLUMN_WORD ? 4 : 8;
}

static uint64_t value_bits(const Column *column, size_t index) {
    uint64_t bits = 0;
    switch (column->type) {
    case COLUMN_REAL:
        memcpy(&bits, &column->reals[index], sizeof bits);
        return bits;
    case COLUMN_INTEGER:
        return (uint64_t)column->integers[index];
    case COLUMN_BYTE:
        return column->bytes[index];
    case COLUMN_WORD:
        return column->words[index];
    case COLUMN_GENOTYPE:
        break;
    }
    return column->genotypes[index] != NULL ? (uint64_t)column->genotypes[index]->ancestry.id : 0;
}

// Lowest byte first, each `stride` after the last.
static void spread(uint64_t bits, size_t size, size_t stride, uint8_t *out) {
    for (size_t i = 0; i < size; i++) {
        out[i * stride] = (uint8_t)(bits >> (8 * i));
    }
}

static uint64_t gather(const uint8_t *at, size_t size, size_t stride) {
    uint64_t bits = 0;
    for (size_t i = 0; i < size; i++) {
        bits |= (uint64_t)at[i * stride] << (8 * i);
    }
    return bits;
}

static size_t column_size(const Column *column) {
    return HEADER_SIZE + strlen(column->name) + column->count * value_size(column->type);
}

// Like bytes of all values stand together, as signs and exponents then compress well.
static void write_column(const Column *column, uint8_t *out) {
    const size_t name_length = strlen(column->name);
    assert(name_length <= UINT8_MAX);
    out[0] = (uint8_t)column->type;
    out[1] = column->hashed;
    spread(column->count, 4, 1, out + 2);
    out[6] = (uint8_t)name_length;
    memcpy(out + HEADER_SIZE, column->name, name_length);
    uint8_t *values = out + HEADER_SIZE + name_length;
    for (size_t i = 0; i < column->count; i++) {
        spread(value_bits(column, i), value_size(column->type), column->count, values + i);
    }
}

// A block to each column, so that each gets a code of its own.
static size_t pack_columns(const Snapshot *snapshot, size_t size, ZSTD_outBuffer *packed) {
    ZSTD_CCtx *context = ZSTD_createCCtx();
    assert(context != NULL);
    ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, COMPRESSION_LEVEL);
    ZSTD_CCtx_setParameter(context, ZSTD_c_checksumFlag, 1);
    ZSTD_CCtx_setPledgedSrcSize(context, size);
    size_t unwritten = 0;
    for (size_t i = 0; i < snapshot->count && unwritten == 0; i++) {
        const Column *column = &snapshot->items[i];
        uint8_t *bytes = NEW_ARRAY(uint8_t, column_size(column));
        write_column(column, bytes);
        ZSTD_inBuffer input = {bytes, column_size(column), 0};
        unwritten = ZSTD_compressStream2(context, packed, &input,
                                         i + 1 < snapshot->count ? ZSTD_e_flush : ZSTD_e_end);
        free(bytes);
    }
    ZSTD_freeCCtx(context);
    return unwritten;
}

static size_t least_stored_size(size_t unpacked) {
    return unpacked > SMALL_KEYFRAME ? (unpacked - 1) / MOST_KEYFRAME_GROWTH + 1 : 0;
}

// With a frame that zstd skips. A huge world of like bodies would otherwise pass for a bomb.
static void pad(Text *packed, size_t least) {
    if (packed->length >= least) {
        return;
    }
    const size_t filling = least - packed->length;
    uint8_t *frame = NEW_ARRAY(uint8_t, 8 + filling);
    spread(ZSTD_MAGIC_SKIPPABLE_START, 4, 1, frame);
    spread(filling, 4, 1, frame + 4);
    text_append_bytes(packed, (const char *)frame, 8 + filling);
    free(frame);
}

bool keyframe_encode(const Snapshot *snapshot, Text *out, Diagnostics *diagnostics) {
    assert(snapshot->count > 0 && snapshot->count <= MOST_COLUMNS);
    size_t size = 0;
    for (size_t i = 0; i < snapshot->count; i++) {
        size += column_size(&snapshot->items[i]);
    }
    if (size > LARGEST_KEYFRAME) {
        diagnose_error(diagnostics, "the world's state takes %zu MB, and a keyframe holds %d MB",
                       size / 1000000, LARGEST_KEYFRAME / 1000000);
        return false;
    }
    const size_t room = ZSTD_compressBound(size) + snapshot->count * 16;
    ZSTD_outBuffer packed = {NEW_ARRAY(char, room), room, 0};
    const size_t outcome = pack_columns(snapshot, size, &packed);
    text_clear(out);
    text_append_bytes(out, packed.dst, packed.pos);
    free(packed.dst);
    pad(out, least_stored_size(size));
    if (outcome != 0) {
        diagnose_error(diagnostics, "cannot compress a keyframe: %s", ZSTD_getErrorName(outcome));
    }
    return outcome == 0;
}

static const uint8_t *take(Cursor *cursor, uint64_t length) {
    if (length > cursor->left) {
        return NULL;
    }
    cursor->at += length;
    cursor->left -= (size_t)length;
    return cursor->at - length;
}

static bool fill_column(Column *column, const uint8_t *values, GenotypeFinder *finder,
                        Diagnostics *diagnostics) {
    for (size_t i = 0; i < column->count; i++) {
        const uint64_t bits = gather(values + i, value_size(column->type), column->count);
        if (column->type == COLUMN_REAL) {
            memcpy(&column->reals[i], &bits, sizeof bits);
        } else if (column->type == COLUMN_INTEGER) {
            column->integers[i] = (int64_t)bits;
        } else if (column->type == COLUMN_BYTE) {
            column->bytes[i] = (uint8_t)bits;
        } else if (column->type == COLUMN_WORD) {
            column->words[i] = (uint32_t)bits;
        } else if (bits != 0) {
            column->genotypes[i] = genotype_retain(finder->find(finder, (Id)bits));
            if (column->genotypes[i] == NULL) {
                diagnose_error(diagnostics, "genotype %" PRId64 " is missing", (Id)bits);
                return false;
            }
        }
    }
    return true;
}

static bool read_column(Cursor *cursor, GenotypeFinder *finder, Snapshot *snapshot,
                        Diagnostics *diagnostics) {
    const uint8_t *header = take(cursor, HEADER_SIZE);
    const uint8_t *name = header != NULL ? take(cursor, header[6]) : NULL;
    if (name == NULL || header[0] < COLUMN_REAL || header[0] > COLUMN_WORD || header[1] > 1 ||
        snapshot->count == MOST_COLUMNS) {
        diagnose_error(diagnostics, "column %zu has a bad header", snapshot->count + 1);
        return false;
    }
    const ColumnType type = (ColumnType)header[0];
    const uint64_t count = gather(header + 2, 4, 1);
    const uint8_t *values = take(cursor, count * value_size(type));
    if (values == NULL) {
        diagnose_error(diagnostics, "column %zu is cut short", snapshot->count + 1);
        return false;
    }
    char *name_text = string_copy_bytes((const char *)name, header[6]);
    Column *column = snapshot_add(snapshot, name_text, type, (size_t)count);
    free(name_text);
    column->hashed = header[1] != 0;
    return fill_column(column, values, finder, diagnostics);
}

bool keyframe_decode(const char *bytes, size_t length, GenotypeFinder *finder, Snapshot *snapshot,
                     Diagnostics *diagnostics) {
    // The codes for an unknown size and for an error are both beyond the limit.
    const unsigned long long size = ZSTD_getFrameContentSize(bytes, length);
    if (size > LARGEST_KEYFRAME) {
        diagnose_error(diagnostics, "its start is damaged, or claims an impossible size");
        return false;
    }
    if (length < least_stored_size((size_t)size)) {
        diagnose_error(diagnostics, "it claims %llu MB, more than %d times its stored size",
                       size / 1000000, MOST_KEYFRAME_GROWTH);
        return false;
    }
    uint8_t *plain = NEW_ARRAY(uint8_t, (size_t)size + 1);
    const size_t unpacked = ZSTD_decompress(plain, (size_t)size, bytes, length);
    bool whole = unpacked == size;
    if (!whole) {
        diagnose_error(diagnostics, "it cannot be unpacked (%s)", ZSTD_getErrorName(unpacked));
    }
    for (Cursor cursor = {plain, (size_t)size}; whole && cursor.left > 0;) {
        whole = read_column(&cursor, finder, snapshot, diagnostics);
    }
    free(plain);
    return whole;
}
