#include "core/worlds/floys/keyframe.h"

#include "core/worlds/floys/territory.h"
#include "core/worlds/snapshot_limits.h"

static const IntegerMember TERRITORY_COLUMNS[] = {
    {"all-bites", offsetof(Territory, bites), true},
    {"generations", offsetof(Territory, generation), true},
    {"generation-start", offsetof(Territory, generation_start), true},
    {"fallen-locals", offsetof(Territory, fallen[SIDE_LOCAL]), true},
    {"fallen-strangers", offsetof(Territory, fallen[SIDE_STRANGER]), true},
    {"last-ticks", offsetof(Territory, last_ticks), true},
    {"last-pacifists", offsetof(Territory, last_survivors[CLASS_PACIFIST]), true},
    {"last-carriers", offsetof(Territory, last_survivors[CLASS_CARRIER]), true},
    {"last-fighters", offsetof(Territory, last_survivors[CLASS_FIGHTER]), true},
};

static const IntegerMember FLOY_COLUMNS[] = {
    {"id", offsetof(Floy, id), true},
    {"parent", offsetof(Floy, parent), false},
    {"other-parent", offsetof(Floy, other_parent), false},
    {"born", offsetof(Floy, born), true},
    {"generation", offsetof(Floy, generation), false},
    {"bites", offsetof(Floy, bites), true},
};

static const IntegerMember FLASH_TICK = {"flash-tick", offsetof(Flash, tick), true};

typedef enum Limit { WITHIN_WIDTH, WITHIN_HEIGHT, WITHIN_SPEED, WITHIN_ENERGY } Limit;

typedef struct RealColumn {
    const char *name;
    size_t offset;
    Limit limit;
} RealColumn;

static const RealColumn FLOY_REALS[] = {
    {"x", offsetof(Floy, flight.place.x), WITHIN_WIDTH},
    {"y", offsetof(Floy, flight.place.y), WITHIN_HEIGHT},
    {"velocity-x", offsetof(Floy, flight.velocity.x), WITHIN_SPEED},
    {"velocity-y", offsetof(Floy, flight.velocity.y), WITHIN_SPEED},
    {"energy", offsetof(Floy, energy), WITHIN_ENERGY},
};

static const RealColumn FLASH_REALS[] = {
    {"flash-x", offsetof(Flash, place.x), WITHIN_WIDTH},
    {"flash-y", offsetof(Flash, place.y), WITHIN_HEIGHT},
};

static void save_reals(Snapshot *snapshot, RealColumn column, const void *structs, size_t size,
                       size_t count) {
    double *reals = snapshot_add(snapshot, column.name, COLUMN_REAL, count)->reals;
    for (size_t i = 0; i < count; i++) {
        memcpy(&reals[i], (const char *)structs + i * size + column.offset, sizeof *reals);
    }
}

void floys_save(const World *world, Snapshot *snapshot) {
    const Territory *territory = (const Territory *)world;
    const Floy *floys = territory->floys.items;
    const size_t count = territory->floys.count;
    for (size_t i = 0; i < COUNT_OF(TERRITORY_COLUMNS); i++) {
        snapshot_add_member(snapshot, TERRITORY_COLUMNS[i], territory, sizeof *territory, 1);
    }
    for (size_t i = 0; i < COUNT_OF(FLOY_COLUMNS); i++) {
        snapshot_add_member(snapshot, FLOY_COLUMNS[i], floys, sizeof(Floy), count);
    }
    for (size_t i = 0; i < COUNT_OF(FLOY_REALS); i++) {
        save_reals(snapshot, FLOY_REALS[i], floys, sizeof(Floy), count);
    }
    // Each neighbour is its row plus 1, or 0 for none.
    const size_t slots = (size_t)territory->rules.neighbours;
    int64_t *rows = snapshot_add(snapshot, "neighbours", COLUMN_INTEGER, count * slots)->integers;
    Genotype **genotypes = snapshot_add(snapshot, "genotype", COLUMN_GENOTYPE, count)->genotypes;
    for (size_t i = 0; i < count; i++) {
        genotypes[i] = genotype_retain(floys[i].genotype);
        for (size_t slot = 0; slot < slots; slot++) {
            rows[i * slots + slot] = (uint32_t)(floys[i].flight.neighbours[slot] + 1);
        }
    }
    const Flash *flashes = territory->flashes.items;
    snapshot_add_member(snapshot, FLASH_TICK, flashes, sizeof(Flash), territory->flashes.count);
    for (size_t i = 0; i < COUNT_OF(FLASH_REALS); i++) {
        save_reals(snapshot, FLASH_REALS[i], flashes, sizeof(Flash), territory->flashes.count);
    }
}

static void load_reals(const FloysRules *rules, SnapshotReader *reader, RealColumn column,
                       void *structs, size_t size, size_t count) {
    const double speed = FLOY_GENES[FLOY_TOP_SPEED].high + 1; // with the centre's pull
    const Range limits[] = {
        {0, rules->width, 0}, {0, rules->height, 0}, {-speed, speed, 0}, {0, 0x1p53, 0}};
    const double *reals = snapshot_reals(reader, column.name, count);
    for (size_t i = 0; reals != NULL && i < count; i++) {
        if (!range_allows(limits[column.limit], reals[i])) {
            snapshot_refuse(reader, column.name, "holds a value out of range");
        }
        memcpy((char *)structs + i * size + column.offset, &reals[i], sizeof *reals);
    }
}

static void load_floys(Territory *territory, SnapshotReader *reader) {
    const size_t count = snapshot_count(reader, "genotype");
    const size_t slots = (size_t)territory->rules.neighbours;
    Genotype *const *genotypes = snapshot_required_genotypes(reader, "genotype", count);
    const int64_t *rows = snapshot_integers(reader, "neighbours", count * slots, 0, (int64_t)count);
    snapshot_check_ids(reader, "id", count, territory->world.last_id);
    if (reader->failed) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        Floy *floy = territory_append(territory, genotypes[i]);
        for (size_t slot = 0; slot < slots; slot++) {
            floy->flight.neighbours[slot] = (uint32_t)(rows[i * slots + slot] - 1);
        }
    }
    Floy *floys = territory->floys.items;
    for (size_t i = 0; i < COUNT_OF(FLOY_COLUMNS); i++) {
        snapshot_read_member(reader, FLOY_COLUMNS[i], floys, sizeof(Floy), count);
    }
    for (size_t i = 0; i < COUNT_OF(FLOY_REALS); i++) {
        load_reals(&territory->rules, reader, FLOY_REALS[i], floys, sizeof(Floy), count);
    }
}

static void load_flashes(Territory *territory, SnapshotReader *reader) {
    const size_t count = snapshot_count(reader, FLASH_TICK.name);
    const int64_t tick = territory->world.tick;
    const int64_t *ticks =
        snapshot_integers(reader, FLASH_TICK.name, count, tick - FLASH_TICKS + 1, tick);
    if (reader->failed) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        LIST_PUSH(&territory->flashes, (Flash){.tick = ticks[i]});
    }
    for (size_t i = 0; i < COUNT_OF(FLASH_REALS); i++) {
        load_reals(&territory->rules, reader, FLASH_REALS[i], territory->flashes.items,
                   sizeof(Flash), count);
    }
}

void floys_load(World *world, SnapshotReader *reader) {
    Territory *territory = (Territory *)world;
    for (size_t i = 0; i < COUNT_OF(TERRITORY_COLUMNS); i++) {
        snapshot_read_member(reader, TERRITORY_COLUMNS[i], territory, sizeof *territory, 1);
    }
    if (territory->generation_start > world->tick) {
        snapshot_refuse(reader, "generation-start", "lies in the future");
    }
    // Each of the fallen is replaced by a child, so a wild number would use up the memory.
    const int64_t fallen = territory->fallen[SIDE_LOCAL];
    const int64_t most_locals =
        territory->rules.bands[SIDE_LOCAL].size + snapshot_most_brought_in(reader);
    if (fallen > most_locals || fallen > world->counters.deaths) {
        snapshot_refuse(reader, "fallen-locals", "holds a value out of range");
    }
    load_floys(territory, reader);
    load_flashes(territory, reader);
}
