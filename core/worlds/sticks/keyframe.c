#include "core/worlds/sticks/keyframe.h"

#include "core/worlds/sticks/terrarium.h"

// A member of `width` doubles side by side.
typedef struct RealMember {
    const char *name;
    size_t offset, width;
} RealMember;

// An array of structs, and which of their members are columns.
typedef struct Rows {
    char *structs;
    size_t size, count;
    const IntegerMember *integers; // both lists end with a NULL name
    const RealMember *reals;
} Rows;

static const IntegerMember DWELLER_INTEGERS[] = {
    {"id", offsetof(Dweller, id), true},
    {"parent", offsetof(Dweller, parent), false},
    {"second-parent", offsetof(Dweller, other_parent), false},
    {"born", offsetof(Dweller, born), true},
    {"generation", offsetof(Dweller, generation), false},
    {"void", offsetof(Dweller, is_void), true},
    {"age", offsetof(Dweller, logbook.age), true},
    {"settled", offsetof(Dweller, logbook.settled), true},
    {"lifespan", offsetof(Dweller, logbook.lifespan), true},
    {0},
};
static const RealMember DWELLER_REALS[] = {
    {"energy", offsetof(Dweller, energy), 1},
    {"starting-energy", offsetof(Dweller, starting_energy), 1},
    {"resting", offsetof(Dweller, logbook.resting), 3},
    {"mark", offsetof(Dweller, logbook.mark), 3},
    {"distance", offsetof(Dweller, logbook.distance), 1},
    {"climb", offsetof(Dweller, logbook.climb), 1},
    {"height-sum", offsetof(Dweller, logbook.height_sum), 1},
    {0},
};
static const IntegerMember CANDIDATE_INTEGERS[] = {
    {"candidate-parent", offsetof(Candidate, parent), false},
    {"candidate-second-parent", offsetof(Candidate, other_parent), false},
    {"candidate-generation", offsetof(Candidate, generation), false},
    {"candidate-lives", offsetof(Candidate, lives), true},
    {0},
};
static const RealMember CANDIDATE_REALS[] = {
    {"candidate-sums", offsetof(Candidate, sums), CRITERION_COUNT},
    {0},
};
static const IntegerMember PROGRESS_INTEGERS[] = {
    {"evaluations", offsetof(Progress, evaluations), true},
    {"failed-offspring", offsetof(Progress, failed_offspring), true},
    {"crossovers", offsetof(Progress, crossovers), true},
    {"since-best", offsetof(Progress, since_best), true},
    {"boosted", offsetof(Progress, is_boosted), true},
    {"has-best", offsetof(Progress, has_best), true},
    {0},
};
static const RealMember PROGRESS_REALS[] = {
    {"best-fitness", offsetof(Progress, best_fitness), 1},
    {"eaten", offsetof(Progress, eaten), 1},
    {0},
};

static Rows dweller_rows(const Terrarium *terrarium) {
    return (Rows){(char *)terrarium->dwellers.items, sizeof(Dweller), terrarium->dwellers.count,
                  DWELLER_INTEGERS, DWELLER_REALS};
}

static Rows candidate_rows(const Terrarium *terrarium) {
    return (Rows){(char *)terrarium->candidates.items, sizeof(Candidate),
                  terrarium->candidates.count, CANDIDATE_INTEGERS, CANDIDATE_REALS};
}

static Rows progress_rows(Progress *progress) {
    return (Rows){(char *)progress, sizeof *progress, 1, PROGRESS_INTEGERS, PROGRESS_REALS};
}

static void save_rows(Rows rows, Snapshot *snapshot) {
    for (const IntegerMember *member = rows.integers; member->name != NULL; member++) {
        snapshot_add_member(snapshot, *member, rows.structs, rows.size, rows.count);
    }
    for (const RealMember *member = rows.reals; member->name != NULL; member++) {
        double *values =
            snapshot_add(snapshot, member->name, COLUMN_REAL, rows.count * member->width)->reals;
        for (size_t i = 0; i < rows.count; i++) {
            memcpy(&values[i * member->width], rows.structs + i * rows.size + member->offset,
                   member->width * sizeof *values);
        }
    }
}

static void load_rows(Rows rows, SnapshotReader *reader) {
    for (const IntegerMember *member = rows.integers; member->name != NULL; member++) {
        snapshot_read_member(reader, *member, rows.structs, rows.size, rows.count);
    }
    for (const RealMember *member = rows.reals; member->name != NULL; member++) {
        const double *values = snapshot_reals(reader, member->name, rows.count * member->width);
        for (size_t i = 0; values != NULL && i < rows.count; i++) {
            memcpy(rows.structs + i * rows.size + member->offset, &values[i * member->width],
                   member->width * sizeof *values);
        }
    }
}

// How many reals dwellers have in the columns whose rows differ in length.
typedef struct Lengths {
    size_t figure, brain, signals;
} Lengths;

static Lengths lengths_of(const Terrarium *terrarium, const Genotype *genotype) {
    Lengths lengths = {.figure = figure_state_size(terrarium_skeleton(terrarium, genotype))};
    if (genotype != NULL) {
        lengths.brain = brain_state_size(blueprint_of(genotype)->brain);
        lengths.signals = blueprint_of(genotype)->model.neurons.count;
    }
    return lengths;
}

static Lengths lengths_add(Lengths a, Lengths b) {
    return (Lengths){a.figure + b.figure, a.brain + b.brain, a.signals + b.signals};
}

static Lengths total_lengths(const Terrarium *terrarium, Genotype *const *genotypes, size_t count) {
    Lengths total = {0};
    for (size_t i = 0; i < count; i++) {
        total = lengths_add(total, lengths_of(terrarium, genotypes[i]));
    }
    return total;
}

static void save_bodies(const Terrarium *terrarium, Snapshot *snapshot) {
    const size_t count = terrarium->dwellers.count;
    Genotype **genotypes = snapshot_add(snapshot, "genotype", COLUMN_GENOTYPE, count)->genotypes;
    for (size_t i = 0; i < count; i++) {
        genotypes[i] = genotype_retain(terrarium->dwellers.items[i].genotype);
    }
    const Lengths total = total_lengths(terrarium, genotypes, count);
    double *figures = snapshot_add(snapshot, "figures", COLUMN_REAL, total.figure)->reals;
    double *brains = snapshot_add(snapshot, "brains", COLUMN_REAL, total.brain)->reals;
    double *signals = snapshot_add(snapshot, "signals", COLUMN_REAL, total.signals)->reals;
    Lengths done = {0};
    for (size_t i = 0; i < count; i++) {
        const Dweller *dweller = &terrarium->dwellers.items[i];
        const Lengths own = lengths_of(terrarium, dweller->genotype);
        figure_save(dweller->figure, &figures[done.figure]);
        if (!dweller_is_food(dweller)) {
            memcpy(&brains[done.brain], dweller->brain_state, own.brain * sizeof *brains);
            memcpy(&signals[done.signals], dweller->signals, own.signals * sizeof *signals);
        }
        done = lengths_add(done, own);
    }
}

static void load_bodies(Terrarium *terrarium, SnapshotReader *reader) {
    const size_t count = snapshot_count(reader, "genotype");
    Genotype *const *genotypes = snapshot_genotypes(reader, "genotype", count);
    if (genotypes == NULL || count > MOST_STICKS_BODIES) {
        snapshot_refuse(reader, "genotype", "holds too many bodies");
        return;
    }
    const Lengths total = total_lengths(terrarium, genotypes, count);
    const double *figures = snapshot_reals(reader, "figures", total.figure);
    const double *brains = snapshot_reals(reader, "brains", total.brain);
    const double *signals = snapshot_reals(reader, "signals", total.signals);
    Lengths done = {0};
    for (size_t i = 0; !reader->failed && i < count; i++) {
        const Lengths own = lengths_of(terrarium, genotypes[i]);
        Figure *figure = figure_new(terrarium_skeleton(terrarium, genotypes[i]), (Vector3){0}, 0);
        const Dweller *dweller = terrarium_append(terrarium, genotypes[i], figure);
        if (!figure_load(figure, &figures[done.figure])) {
            snapshot_refuse(reader, "figures", "holds a value out of range");
        }
        if (!dweller_is_food(dweller)) {
            memcpy(dweller->brain_state, &brains[done.brain], own.brain * sizeof *brains);
            memcpy(dweller->signals, &signals[done.signals], own.signals * sizeof *signals);
        }
        done = lengths_add(done, own);
    }
}

void sticks_save(const World *world, Snapshot *snapshot) {
    const Terrarium *terrarium = (const Terrarium *)world;
    save_bodies(terrarium, snapshot);
    save_rows(dweller_rows(terrarium), snapshot);
    const size_t count = terrarium->candidates.count;
    Genotype **genotypes =
        snapshot_add(snapshot, "candidate-genotype", COLUMN_GENOTYPE, count)->genotypes;
    for (size_t i = 0; i < count; i++) {
        genotypes[i] = genotype_retain(terrarium->candidates.items[i].genotype);
    }
    save_rows(candidate_rows(terrarium), snapshot);
    Progress progress = terrarium->progress;
    save_rows(progress_rows(&progress), snapshot);
    gene_pool_save(terrarium->gene_pool, snapshot);
}

static void check_dwellers(const Terrarium *terrarium, SnapshotReader *reader) {
    snapshot_check_ids(reader, "id", terrarium->dwellers.count, terrarium->world.last_id);
    for (size_t i = 0; i < terrarium->dwellers.count; i++) {
        const Dweller *dweller = &terrarium->dwellers.items[i];
        if (dweller->energy < 0 || dweller->energy > MOST_ENERGY) {
            snapshot_refuse(reader, "energy", "holds a value out of range");
        }
    }
}

void sticks_load(World *world, SnapshotReader *reader) {
    Terrarium *terrarium = (Terrarium *)world;
    load_bodies(terrarium, reader);
    load_rows(dweller_rows(terrarium), reader);
    check_dwellers(terrarium, reader);
    const size_t count = snapshot_count(reader, "candidate-genotype");
    Genotype *const *genotypes = snapshot_required_genotypes(reader, "candidate-genotype", count);
    for (size_t i = 0; genotypes != NULL && i < count; i++) {
        LIST_PUSH(&terrarium->candidates, (Candidate){.genotype = genotype_retain(genotypes[i])});
    }
    load_rows(candidate_rows(terrarium), reader);
    load_rows(progress_rows(&terrarium->progress), reader);
    terrarium_apply_rules(terrarium);
    gene_pool_load(terrarium->gene_pool, reader);
}
