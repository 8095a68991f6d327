#include "core/worlds/blocks/blocks.h"

#include "core/worlds/blocks/draw.h"
#include "core/worlds/blocks/founders.h"
#include "core/worlds/blocks/keyframe.h"
#include "core/worlds/blocks/networks.h"
#include "core/worlds/blocks/series.h"
#include "core/worlds/blocks/turns.h"
#include "core/worlds/blocks/wording.h"

enum { TICKS_BETWEEN_FILINGS = 32 };

static World *create(void) {
    return &NEW(Arena)->world;
}

static void destroy(World *world) {
    arena_free((Arena *)world);
}

static void configure(World *world, const Value *parameters) {
    fields_unpack(&BLOCKS.parameters, parameters, &((Arena *)world)->rules);
}

// A founder's energy makes up to four blocks, and about one in five has weights of its own.
static double estimate_memory(const Value *parameters) {
    enum { BYTES_WITH_GENES = 1200, BYTES_WITH_WEIGHTS = 7000 };
    BlocksRules rules;
    fields_unpack(&BLOCKS.parameters, parameters, &rules);
    const bool has_weights = has_stages((Procedure)rules.procedure);
    return (double)rules.founders * (has_weights ? BYTES_WITH_WEIGHTS : BYTES_WITH_GENES);
}

static size_t alive_count(const World *world) {
    return (size_t)(world->counters.births - world->counters.deaths);
}

static int64_t step(World *world) {
    Arena *arena = (Arena *)world;
    const size_t count = arena->blocks.count;
    const size_t seen = turns_take(arena);
    arena_sweep(arena);
    if (world->tick % TICKS_BETWEEN_FILINGS == 0) {
        arena_file_anew(arena);
    }
    founders_welcome_newcomer(arena, alive_count(world));
    return (int64_t)(50 + 5 * count + 80 * alive_count(world) + 6 * seen);
}

static bool has_ended(const World *world) {
    return alive_count(world) == 0;
}

static void replace(World *world, size_t index, Genotype *genotype) {
    Arena *arena = (Arena *)world;
    block_set_genotype(&arena->blocks.items[index], genotype);
    arena_update(arena, &arena->blocks.items[index]);
}

static void remove_block(World *world, size_t index) {
    Arena *arena = (Arena *)world;
    arena_remove(arena, &arena->blocks.items[index]);
    arena_sweep(arena);
}

static size_t body_count(const World *world) {
    return ((const Arena *)world)->blocks.count;
}

static const Field BODY_VALUES[] = {
    {"side", FIELD_INTEGER, .help = "of its square, whose top left corner is at x and y"},
};

static Body body(const World *world, size_t index) {
    const Block *block = &((const Arena *)world)->blocks.items[index];
    return (Body){
        .id = block->id,
        .kind = block->is_dead ? "corpse" : "block",
        .alive = !block->is_dead,
        .x = (double)block->square.x,
        .y = (double)block->square.y,
        .energy = (double)block->energy,
        .parent = block->parent,
        .genotype = block->genotype,
        .born = block->born,
        .generation = block->generation,
        .children = block->children,
        .fitness = (double)NAN,
        .values = {(double)block->square.side},
    };
}

static const char *const DEATH_CAUSES[] = {[DEATH_REMOVED] = "removed",
                                           [DEATH_BY_FIGHT] = "fight",
                                           [DEATH_BY_EATING] = "eaten",
                                           [DEATH_BY_AGE] = "age",
                                           NULL};
static const char *const BODY_KINDS[] = {NULL};

static const Preset PRESETS[] = {
    {"DP1", "procedure=dp1", "four genes, and a block knows only its nearest neighbour"},
    {"DP2", "procedure=dp2", "four genes, and a block weighs all that it can see"},
    {"DP3", "procedure=dp3", "networks decide whom to fight, eat, approach or flee"},
    {"DP4", "procedure=dp4", "networks also decide when to divide, or to do nothing"},
    {0},
};

// A few to fight, eat or flock with. In a crowd it would soon be dead.
static const char *const SOLO_SETTINGS[] = {"founders=3", "newcomers=3", "width=400",
                                            "height=260", "mutation=0",  NULL};

const WorldType BLOCKS = {
    .name = "blocks",
    .summary = "coloured squares move, fight, eat and divide, by four genes or by five networks",
    .credit = "after Blocks, by Mike Witt (2002)",
    .rules = 1,
    .usual_ticks = 20000,
    .parameters = FIELD_TABLE(BLOCKS_PARAMETERS),
    .series = FIELD_TABLE(BLOCKS_SERIES),
    .body_values = FIELD_TABLE(BODY_VALUES),
    .genome = {.kinds = BLOCKS_KINDS,
               .kind_count = BLOCKS_KIND_COUNT,
               .check = blocks_check,
               .express = mind_express,
               .free_phenotype = mind_free,
               .sample = blocks_sample,
               .networks = blocks_networks,
               .word_situation = blocks_word_situation,
               .set_weight = blocks_set_weight,
               .add_link = blocks_add_link,
               .remove_link = blocks_remove_link,
               .set_property = blocks_set_threshold,
               .follow_gene = blocks_follow_gene,
               .gene_applies = blocks_gene_applies,
               .portrait = blocks_portrait},
    .presets = PRESETS,
    .death_causes = DEATH_CAUSES,
    .body_kinds = BODY_KINDS,
    .solo_settings = SOLO_SETTINGS,
    .assay = {.settings = "founders=20 newcomers=10 mutation=0",
              .measure = "population",
              .count = 5,
              .ticks = 1000},
    .complete_parameters = blocks_complete_parameters,
    .estimate_memory = estimate_memory,
    .create = create,
    .destroy = destroy,
    .configure = configure,
    .start = founders_start,
    .step = step,
    .has_ended = has_ended,
    .save = blocks_save,
    .load = blocks_load,
    .add_creature = founders_add,
    .replace = replace,
    .remove = remove_block,
    .body_count = body_count,
    .alive_count = alive_count,
    .body = body,
    .measure = blocks_measure,
    .bounds = blocks_bounds,
    .draw = blocks_draw,
    .draw_senses = blocks_draw_senses,
    .distance = blocks_distance,
};
