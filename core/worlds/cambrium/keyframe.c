#include "core/worlds/cambrium/keyframe.h"

#include "core/worlds/cambrium/pond.h"

typedef struct RealColumn {
    const char *name;
    double *values;
} RealColumn;

typedef struct RealColumns {
    RealColumn each[7];
} RealColumns;

static RealColumns real_columns(const Pond *pond) {
    return (RealColumns){{{"x", pond->x},
                          {"y", pond->y},
                          {"vx", pond->vx},
                          {"vy", pond->vy},
                          {"heading", pond->heading},
                          {"spin", pond->spin},
                          {"energy", pond->energy}}};
}

static const IntegerMember LIFE_COLUMNS[] = {
    {"id", offsetof(Life, id), true},
    {"parent", offsetof(Life, parent), false},
    {"born", offsetof(Life, born), true},
    {"generation", offsetof(Life, generation), false},
    {"children", offsetof(Life, children), true},
};

// Without the signal that is always 1.
static size_t saved_signal_count(const Life *life) {
    if (life->genotype == NULL) {
        return 0;
    }
    return anatomy_of(life->genotype)->signal_count -
           (anatomy_of(life->genotype)->one != NOT_FOUND);
}

static size_t saved_signal_total(const Pond *pond) {
    size_t total = 0;
    for (size_t i = 0; i < pond->count; i++) {
        total += saved_signal_count(&pond->lives[i]);
    }
    return total;
}

void cambrium_save(const World *world, Snapshot *snapshot) {
    const Pond *pond = (const Pond *)world;
    for (size_t i = 0; i < COUNT_OF(LIFE_COLUMNS); i++) {
        snapshot_add_member(snapshot, LIFE_COLUMNS[i], pond->lives, sizeof(Life), pond->count);
    }
    const RealColumns reals = real_columns(pond);
    for (size_t i = 0; i < COUNT_OF(reals.each); i++) {
        snapshot_add_reals(snapshot, reals.each[i].name, reals.each[i].values, pond->count);
    }
    Genotype **genotypes =
        snapshot_add(snapshot, "genotype", COLUMN_GENOTYPE, pond->count)->genotypes;
    double *signals =
        snapshot_add(snapshot, "signals", COLUMN_REAL, saved_signal_total(pond))->reals;
    for (size_t i = 0; i < pond->count; i++) {
        const Life *life = &pond->lives[i];
        genotypes[i] = genotype_retain(life->genotype);
        for (size_t signal = 0; signal < saved_signal_count(life); signal++) {
            *signals++ = life->signals[signal];
        }
    }
}

static void check_bodies(const Pond *pond, SnapshotReader *reader) {
    snapshot_check_ids(reader, "id", pond->count, pond->world.last_id);
    for (size_t i = 0; i < pond->count; i++) {
        if (pond->energy[i] <= 0) {
            snapshot_refuse(reader, "energy", "holds a value out of range");
        }
    }
}

void cambrium_load(World *world, SnapshotReader *reader) {
    Pond *pond = (Pond *)world;
    const size_t count = snapshot_count(reader, "genotype");
    Genotype *const *genotypes = snapshot_genotypes(reader, "genotype", count);
    for (size_t i = 0; genotypes != NULL && i < count; i++) {
        pond_append(pond, 0, genotypes[i]);
    }
    for (size_t i = 0; i < COUNT_OF(LIFE_COLUMNS); i++) {
        snapshot_read_member(reader, LIFE_COLUMNS[i], pond->lives, sizeof(Life), pond->count);
    }
    const RealColumns reals = real_columns(pond);
    for (size_t i = 0; i < COUNT_OF(reals.each); i++) {
        const double *values = snapshot_reals(reader, reals.each[i].name, pond->count);
        if (values != NULL && pond->count > 0) {
            memcpy(reals.each[i].values, values, pond->count * sizeof *values);
        }
    }
    const double *signals = snapshot_reals(reader, "signals", saved_signal_total(pond));
    for (size_t i = 0; signals != NULL && i < pond->count; i++) {
        for (size_t signal = 0; signal < saved_signal_count(&pond->lives[i]); signal++) {
            pond->lives[i].signals[signal] = *signals++;
        }
    }
    check_bodies(pond, reader);
}
