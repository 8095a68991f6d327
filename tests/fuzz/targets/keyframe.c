// Byte 0 of the input picks one of the worlds' busy runs, and byte 1 the code path and how the rest
// is read: as the bytes of a keyframe once unpacked, or as edits of that run's sound state. Blind
// changes of bytes try the decoder; edits get past it, to the worlds.
#include "core/worlds/registry.h"
#include "formats/recording/keyframe_codec.h"
#include "tests/fuzz/run_properties.h"
#include "tests/fuzz/target.h"
#include "tests/support/busy_runs.h"

#include <float.h>
#include <zstd.h>

enum { TICKS_BEFORE = 160, TICKS_AFTER = 3, HEAD_SIZE = 2, IS_BYTES = 0x80, MOST_EDITS = 12 };

typedef struct Scenario {
    GenotypeFinder finder;
    Experiment *experiment;
    Snapshot state;
} Scenario;

struct FuzzFixture {
    LIST(Scenario) scenarios;
    ZSTD_CCtx *packer;
};

typedef enum EditKind {
    EDIT_SET_BITS,
    EDIT_SET_EXTREME,
    EDIT_FILL_EXTREME, // the whole column
    EDIT_NUDGE,
    EDIT_COPY,       // from another row
    EDIT_DROP_ROWS,  // of every column of this length
    EDIT_REPEAT_ROW, // likewise
    EDIT_CUT_COLUMN,
    EDIT_KIND_COUNT,
} EditKind;

typedef struct Edit {
    uint8_t kind, column, row[2], value[8];
} Edit;

static const double EXTREME_REALS[] = {
    0,     -1,   1,    0.5,   1e3,   -1e3,  1e6,    -1e6,    1e9,      -3e9,   1e15,  1e19,
    -1e19, 1e39, 1e99, -1e99, 1e155, 1e300, -1e300, DBL_MAX, -DBL_MAX, 5e-324, 1e-160};
static const int64_t EXTREME_INTEGERS[] = {0,          1,         2,         -1,
                                           255,        65536,     1000000,   INT32_MAX,
                                           UINT32_MAX, 1LL << 32, 1LL << 53, (1LL << 60) - 1,
                                           1LL << 60,  INT64_MAX, INT64_MIN};

static Genotype *find_genotype(GenotypeFinder *finder, Id id) {
    const Snapshot *state = &((const Scenario *)finder)->state;
    for (size_t i = 0; i < state->count; i++) {
        const Column *column = &state->items[i];
        for (size_t row = 0; column->type == COLUMN_GENOTYPE && row < column->count; row++) {
            if (column->genotypes[row] != NULL && column->genotypes[row]->ancestry.id == id) {
                return column->genotypes[row];
            }
        }
    }
    return NULL;
}

static FuzzFixture *prepare(void) {
    FuzzFixture *fixture = NEW(FuzzFixture);
    fixture->packer = ZSTD_createCCtx();
    ZSTD_CCtx_setParameter(fixture->packer, ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(fixture->packer, ZSTD_c_checksumFlag, 1);
    for (BusyRun busy = {0}; busy_run_next(&busy);) {
        Diagnostics diagnostics = {0};
        Experiment *experiment = experiment_with(world_type_find(busy.world), busy.settings);
        PROPERTY_OF(experiment_finish(experiment, &diagnostics), NULL, &diagnostics);
        Run *run = run_start(experiment, (RunOptions){.threads = 1}, &diagnostics);
        PROPERTY_OF(run != NULL, NULL, &diagnostics);
        while (run->world->tick < TICKS_BEFORE) {
            run_step(run, NULL, NULL);
        }
        LIST_PUSH(&fixture->scenarios, (Scenario){{find_genotype}, experiment, run_save(run)});
        run_free(run);
        diagnostics_free(&diagnostics);
    }
    return fixture;
}

static void release(FuzzFixture *fixture) {
    for (size_t i = 0; i < fixture->scenarios.count; i++) {
        snapshot_free(&fixture->scenarios.items[i].state);
        experiment_free(fixture->scenarios.items[i].experiment);
    }
    LIST_FREE(&fixture->scenarios);
    ZSTD_freeCCtx(fixture->packer);
    free(fixture);
}

static void append_unpacked(const Snapshot *state, Text *out) {
    Diagnostics diagnostics = {0};
    Text packed = {0};
    PROPERTY_OF(keyframe_encode(state, &packed, &diagnostics), NULL, &diagnostics);
    const size_t size = (size_t)ZSTD_getFrameContentSize(packed.bytes, packed.length);
    char *plain = NEW_ARRAY(char, size);
    PROPERTY(ZSTD_decompress(plain, size, packed.bytes, packed.length) == size);
    text_append_bytes(out, plain, size);
    free(plain);
    text_free(&packed);
}

static void make_seeds(const FuzzFixture *fixture, Seeds *seeds) {
    for (size_t i = 0; i < fixture->scenarios.count; i++) {
        Text bytes = {0};
        text_append_bytes(&bytes, (const char[]){(char)i, (char)IS_BYTES}, HEAD_SIZE);
        append_unpacked(&fixture->scenarios.items[i].state, &bytes);
        LIST_PUSH(seeds, bytes);
        Text edits = {0};
        text_append_bytes(&edits, (const char[HEAD_SIZE + sizeof(Edit)]){(char)i, 0, EDIT_NUDGE},
                          HEAD_SIZE + sizeof(Edit));
        LIST_PUSH(seeds, edits);
    }
}

static size_t value_size(const Column *column) {
    return column->type == COLUMN_BYTE ? 1 : column->type == COLUMN_WORD ? 4 : 8;
}

static void set_integer(Column *column, size_t row, uint64_t bits) {
    if (column->type == COLUMN_BYTE) {
        column->bytes[row] = (uint8_t)bits;
    } else if (column->type == COLUMN_WORD) {
        column->words[row] = (uint32_t)bits;
    } else if (column->type == COLUMN_GENOTYPE) {
        column->genotypes[row] = NULL;
    } else {
        memcpy(&column->integers[row], &bits, sizeof bits);
    }
}

static void set_extreme(Column *column, size_t row, uint8_t which) {
    if (column->type == COLUMN_REAL) {
        column->reals[row] = EXTREME_REALS[which % COUNT_OF(EXTREME_REALS)];
    } else {
        set_integer(column, row, (uint64_t)EXTREME_INTEGERS[which % COUNT_OF(EXTREME_INTEGERS)]);
    }
}

static void nudge(Column *column, size_t row, int8_t amount) {
    if (column->type == COLUMN_REAL) {
        column->reals[row] += amount / 4.0;
    } else if (column->type == COLUMN_INTEGER) {
        set_integer(column, row, (uint64_t)column->integers[row] + (uint64_t)amount);
    } else if (column->type == COLUMN_WORD) {
        set_integer(column, row, (uint64_t)((int64_t)column->words[row] + amount));
    }
}

static void change_lengths(Snapshot *state, size_t length, size_t new_length) {
    for (size_t i = 0; i < state->count; i++) {
        Column *column = &state->items[i];
        if (column->count != length) {
            continue;
        }
        const size_t size = value_size(column);
        column->bytes = memory_resized(column->bytes, length + 1, size);
        memcpy(column->bytes + length * size, column->bytes + (length - 1) * size, size);
        column->count = new_length;
    }
}

static void apply_edit(Snapshot *state, const Edit *edit) {
    PROPERTY(state->count > 0);
    Column *column = &state->items[edit->column % state->count];
    if (column->count == 0) {
        return;
    }
    const size_t row = (size_t)(edit->row[0] | edit->row[1] << 8) % column->count;
    const size_t size = value_size(column);
    uint64_t bits = 0;
    for (size_t i = 0; i < sizeof bits; i++) {
        bits |= (uint64_t)edit->value[i] << (8 * i);
    }
    switch ((EditKind)(edit->kind % EDIT_KIND_COUNT)) {
    case EDIT_SET_BITS:
        set_integer(column, row, bits);
        break;
    case EDIT_SET_EXTREME:
        set_extreme(column, row, edit->value[0]);
        break;
    case EDIT_FILL_EXTREME:
        for (size_t each = 0; each < column->count; each++) {
            set_extreme(column, each, edit->value[0]);
        }
        break;
    case EDIT_NUDGE:
        nudge(column, row, (int8_t)edit->value[0]);
        break;
    case EDIT_COPY:
        memmove(column->bytes + row * size, column->bytes + bits % column->count * size, size);
        break;
    case EDIT_DROP_ROWS:
        change_lengths(state, column->count, row);
        break;
    case EDIT_REPEAT_ROW:
        change_lengths(state, column->count, column->count + 1);
        break;
    default:
        column->count = row;
    }
}

static Snapshot edited_state(const Snapshot *sound, FuzzInput edits) {
    Snapshot state = {0};
    for (size_t i = 0; i < sound->count; i++) {
        const Column *column = &sound->items[i];
        memcpy(snapshot_add(&state, column->name, column->type, column->count)->bytes,
               column->bytes, column->count * value_size(column));
    }
    for (size_t i = 0; i < edits.length / sizeof(Edit) && i < MOST_EDITS; i++) {
        Edit edit;
        memcpy(&edit, edits.bytes + i * sizeof edit, sizeof edit);
        apply_edit(&state, &edit);
    }
    for (size_t i = 0; i < state.count; i++) {
        const Column *column = &state.items[i];
        for (size_t row = 0; column->type == COLUMN_GENOTYPE && row < column->count; row++) {
            genotype_retain(column->genotypes[row]);
        }
    }
    return state;
}

static bool decode(ZSTD_CCtx *packer, Scenario *scenario, FuzzInput plain, Snapshot *state,
                   Diagnostics *diagnostics) {
    const size_t room = ZSTD_compressBound(plain.length);
    char *packed = NEW_ARRAY(char, room);
    const size_t length = ZSTD_compress2(packer, packed, room, plain.bytes, plain.length);
    PROPERTY(!ZSTD_isError(length));
    const bool is_decoded = keyframe_decode(packed, length, &scenario->finder, state, diagnostics);
    free(packed);
    return is_decoded;
}

static bool run(FuzzFixture *fixture, FuzzInput input) {
    if (input.length < HEAD_SIZE) {
        return false;
    }
    Scenario *scenario =
        &fixture->scenarios.items[(uint8_t)input.bytes[0] % fixture->scenarios.count];
    const uint8_t manner = (uint8_t)input.bytes[1];
    const FuzzInput rest = {input.bytes + HEAD_SIZE, input.length - HEAD_SIZE};
    const RunOptions options = {.threads = 1, .tuning = (Tuning)(manner % (TUNING_PLAIN + 1))};
    Diagnostics diagnostics = {0};
    Snapshot state = {0};
    bool is_decoded = true;
    if (manner & IS_BYTES) {
        is_decoded = decode(fixture->packer, scenario, rest, &state, &diagnostics);
    } else {
        state = edited_state(&scenario->state, rest);
    }
    Run *loaded = is_decoded ? run_load(scenario->experiment, &state, options, &diagnostics) : NULL;
    const bool is_accepted = loaded != NULL;
    check_verdict(is_accepted, &diagnostics);
    if (is_accepted) {
        exercise_run(loaded, TICKS_AFTER);
    }
    run_free(loaded);
    snapshot_free(&state);
    return is_accepted;
}

const FuzzTarget FUZZ_KEYFRAME = {.name = "keyframe",
                                  .prepare = prepare,
                                  .release = release,
                                  .make_seeds = make_seeds,
                                  .run = run};
