#include "core/worlds/critters/founders.h"

typedef struct StockEntry {
    Steps steps;
    uint32_t line;
    bool is_taken;
} StockEntry;

// The founders' lines by their genes, so that a million founders need only 4^genes genotypes.
typedef struct Stock {
    StockEntry *slots; // at most half are taken
    size_t mask;
} Stock;

static Stock stock_new(const CrittersRules *rules) {
    size_t size = 2;
    for (int64_t bits = 0; bits < 2 * rules->genes && size < 2 * (size_t)rules->founders; bits++) {
        size *= 2;
    }
    return (Stock){NEW_ARRAY(StockEntry, size), size - 1};
}

static StockEntry *stock_find(const Stock *stock, Steps steps) {
    size_t place = (size_t)hash_integer(steps.bits[AXIS_X], steps.bits[AXIS_Y]) & stock->mask;
    while (stock->slots[place].is_taken &&
           memcmp(&stock->slots[place].steps, &steps, sizeof steps) != 0) {
        place = (place + 1) & stock->mask;
    }
    return &stock->slots[place];
}

// For the next critter.
static Steps random_steps(const Meadow *meadow) {
    Random random = world_random(&meadow->world, world_next_id(&meadow->world), DRAW_CRITTER_GENES);
    const uint64_t bits = random_bits(&random);
    const uint32_t mask = UINT32_MAX >> (MOST_GENES - meadow->rules.genes);
    return (Steps){{(uint32_t)bits & mask, (uint32_t)(bits >> 32) & mask}};
}

static uint32_t new_line(Meadow *meadow, Steps steps) {
    World *world = &meadow->world;
    Genome *genome = critter_genome(steps, (uint32_t)meadow->rules.genes);
    Genotype *genotype = world_new_genotype(world, genome, world_next_id(world), NULL, NULL);
    return herd_new_line(&meadow->herd, genotype);
}

void meadow_start_over(Meadow *meadow) {
    const CrittersRules *rules = &meadow->rules;
    for (size_t i = 0; i < meadow->herd.count; i++) {
        world_note_death(&meadow->world, herd_id(&meadow->herd, i), DEATH_REMOVED, 0);
    }
    herd_free(&meadow->herd);
    memset(meadow->food, 1, meadow_area(meadow));
    meadow->phase = (uint32_t)rules->genes - 1;

    const Cell middle = {(uint16_t)(rules->width / 2), (uint16_t)(rules->height / 2)};
    const Stock stock = stock_new(rules);
    herd_reserve(&meadow->herd, (size_t)rules->founders);
    for (int64_t i = 0; i < rules->founders; i++) {
        const Steps steps = random_steps(meadow);
        StockEntry *known = stock_find(&stock, steps);
        if (!known->is_taken) {
            *known = (StockEntry){steps, new_line(meadow, steps), true};
        }
        meadow_found(meadow, known->line, steps, middle);
    }
    free(stock.slots);
}

// The cell nearest to the place, for the next critter. What is left open is drawn at random.
static bool choose_cell(const Meadow *meadow, Placement placement, Cell *cell,
                        Diagnostics *diagnostics) {
    const CrittersRules *rules = &meadow->rules;
    Random random = world_random(&meadow->world, world_next_id(&meadow->world), DRAW_CRITTER_PLACE);
    const double x =
        placed_or(floor(placement.x + 0.5), random_below(&random, (uint32_t)rules->width));
    const double y =
        placed_or(floor(placement.y + 0.5), random_below(&random, (uint32_t)rules->height));
    if (!range_require((Range){0, (double)rules->width - 1, 1}, "x", x, diagnostics) ||
        !range_require((Range){0, (double)rules->height - 1, 1}, "y", y, diagnostics)) {
        return false;
    }
    *cell = (Cell){(uint16_t)x, (uint16_t)y};
    return true;
}

bool meadow_spawn(Meadow *meadow, Placement placement, Diagnostics *diagnostics) {
    Cell cell = {0};
    if (!choose_cell(meadow, placement, &cell, diagnostics)) {
        return false;
    }
    if (meadow->herd.count >= (size_t)meadow->rules.max_critters) {
        diagnose_warning(diagnostics,
                         "nothing is spawned, as the world is full: max-critters is %d",
                         (int)meadow->rules.max_critters);
        return false;
    }
    const Steps steps = random_steps(meadow);
    meadow_found(meadow, new_line(meadow, steps), steps, cell);
    return true;
}

void critters_admit(const Value *parameters, const Genome *genome, Diagnostics *diagnostics) {
    CrittersRules rules;
    fields_unpack(&genome->world->parameters, parameters, &rules);
    const int length = (int)gait_read(genome).length;
    if (length != rules.genes) {
        Diagnostic *error =
            diagnose_error(diagnostics, "this critter's gene strings are %d long, and the run's %d",
                           length, (int)rules.genes);
        diagnostic_hint(error, "start a run with the parameter genes=%d", length);
    }
}

// max-critters does not count here, as the founders alone reach it by default.
bool critters_add(World *world, Genotype *genotype, Placement placement, Diagnostics *diagnostics) {
    Meadow *meadow = (Meadow *)world;
    const Range energies = {1, (double)meadow->rules.max_energy, 1};
    Cell cell = {0};
    if (!choose_cell(meadow, placement, &cell, diagnostics) ||
        !placement_require(placement.energy, energies, "energy", diagnostics)) {
        return false;
    }
    Herd *herd = &meadow->herd;
    meadow_found(meadow, herd_new_line(herd, genotype_retain(genotype)), gait_of(genotype)->steps,
                 cell);
    int32_t *energy = &herd->energies[herd->count - 1];
    *energy = (int32_t)placed_or(placement.energy, *energy);
    return true;
}
