#include "core/worlds/critters/keyframe.h"

#include "core/worlds/critters/meadow.h"

static int64_t *add_integers(Snapshot *snapshot, const char *name, size_t count, bool hashed) {
    Column *column = snapshot_add(snapshot, name, COLUMN_INTEGER, count);
    column->hashed = hashed;
    return column->integers;
}

static uint32_t *add_words(Snapshot *snapshot, const char *name, size_t count, bool hashed) {
    Column *column = snapshot_add(snapshot, name, COLUMN_WORD, count);
    column->hashed = hashed;
    return column->words;
}

void critters_save(const World *world, Snapshot *snapshot) {
    const Meadow *meadow = (const Meadow *)world;
    const size_t count = meadow->herd.count;
    const size_t area = meadow_area(meadow);
    snapshot_add_integer(snapshot, "phase", meadow->phase);
    memcpy(snapshot_add(snapshot, "food", COLUMN_BYTE, area)->bytes, meadow->food, area);
    int64_t *ids = add_integers(snapshot, "id", count, true);
    int64_t *parents = add_integers(snapshot, "parent", count, false);
    int64_t *born = add_integers(snapshot, "born", count, true);
    uint32_t *cells = add_words(snapshot, "cell", count, true);
    uint32_t *energies = add_words(snapshot, "energy", count, true);
    uint32_t *generations = add_words(snapshot, "generation", count, false);
    uint32_t *children = add_words(snapshot, "children", count, true);
    Genotype **genotypes = snapshot_add(snapshot, "genotype", COLUMN_GENOTYPE, count)->genotypes;
    for (size_t i = 0; i < count; i++) {
        const Critter critter = herd_critter(&meadow->herd, i);
        ids[i] = critter.id;
        parents[i] = critter.parent;
        born[i] = critter.born;
        cells[i] = (uint32_t)meadow_index(meadow, critter.cell);
        energies[i] = (uint32_t)critter.energy;
        generations[i] = critter.generation;
        children[i] = critter.children;
        genotypes[i] = genotype_retain(critter.genotype);
    }
}

static void load_critters(Meadow *meadow, SnapshotReader *reader) {
    const size_t count = snapshot_count(reader, "genotype");
    const uint32_t width = (uint32_t)meadow->rules.width;
    const uint32_t last_cell = (uint32_t)meadow_area(meadow) - 1;
    Genotype *const *genotypes = snapshot_required_genotypes(reader, "genotype", count);
    const uint32_t *cells = snapshot_words(reader, "cell", count, 0, last_cell);
    const uint32_t *energies = snapshot_words(reader, "energy", count, 1, MOST_CRITTER_ENERGY);
    const uint32_t *generations = snapshot_words(reader, "generation", count, 0, UINT32_MAX);
    const uint32_t *children = snapshot_words(reader, "children", count, 0, UINT32_MAX);
    snapshot_check_ids(reader, "id", count, meadow->world.last_id);
    const int64_t *ids = snapshot_integers(reader, "id", count, 0, SNAPSHOT_LARGEST_INTEGER);
    const int64_t *parents =
        snapshot_integers(reader, "parent", count, 0, SNAPSHOT_LARGEST_INTEGER);
    const int64_t *born = snapshot_integers(reader, "born", count, 0, SNAPSHOT_LARGEST_INTEGER);
    Herd *herd = &meadow->herd;
    herd_reserve(herd, count);
    for (size_t i = 0; !reader->failed && i < count; i++) {
        const Gait *gait = gait_of(genotypes[i]);
        const Cell cell = {(uint16_t)(cells[i] % width), (uint16_t)(cells[i] / width)};
        const Biography biography = {.parent = parents[i],
                                     .born = born[i],
                                     .generation = generations[i],
                                     .children = children[i],
                                     .line = herd_new_line(herd, genotype_retain(genotypes[i]))};
        herd_append(herd, ids[i], cell, (int32_t)energies[i], gait->steps, biography);
        if (gait->length != meadow->rules.genes) {
            snapshot_refuse(reader, "genotype", "holds gene strings of the wrong length");
        }
    }
}

void critters_load(World *world, SnapshotReader *reader) {
    Meadow *meadow = (Meadow *)world;
    const int64_t *phase = snapshot_integers(reader, "phase", 1, 0, meadow->rules.genes - 1);
    const uint8_t *food = snapshot_bytes(reader, "food", meadow_area(meadow), 1);
    if (!reader->failed) {
        meadow->phase = (uint32_t)*phase;
        memcpy(meadow->food, food, meadow_area(meadow));
        load_critters(meadow, reader);
    }
}
