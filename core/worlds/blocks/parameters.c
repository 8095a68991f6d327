#include "core/worlds/blocks/parameters.h"

#include "core/worlds/blocks/genes.h"

#include <math.h>

#define IN(member) .offset = offsetof(BlocksRules, member)

enum { PROCEDURE, FOUNDERS, VISION, NEWCOMERS };

static const char *const FOUNDER_GENES[] = {"classic", "random", NULL};

const Field BLOCKS_PARAMETERS[BLOCKS_PARAMETER_COUNT] = {
    [PROCEDURE] = {"procedure", FIELD_CHOICE, .initial = DP4, .choices = PROCEDURE_NAMES,
                   IN(procedure), .start_only = true,
                   .help = "how founders and newcomers decide; added creatures bring their own"},
    [FOUNDERS] = {"founders", FIELD_INTEGER, NULL, 0, 1e6, 40, IN(founders), .start_only = true,
                  .help = "blocks at the start, in four colours; 20 for dp1 and dp2"},
    [VISION] = {"vision", FIELD_INTEGER, NULL, 1, LARGEST_FIELD, 100, IN(vision),
                .help = "how far blocks see; 50 for dp2; dp1 knows the nearest at any distance"},
    [NEWCOMERS] = {"newcomers", FIELD_INTEGER, NULL, 0, 1e6, 20, IN(newcomers),
                   .help = "while fewer are alive, corpses rise as new founders; half of founders, "
                           "or 0 for dp1 and dp2"},
    {"founder-genes", FIELD_CHOICE, .choices = FOUNDER_GENES, IN(founder_genes), .start_only = true,
     .help = "of dp1 and dp2 founders; those of dp3 and dp4 are always random"},
    {"width", FIELD_INTEGER, NULL, 40, LARGEST_FIELD, 715, IN(width), .start_only = true,
     .help = "of the field"},
    {"height", FIELD_INTEGER, NULL, 40, LARGEST_FIELD, 279, IN(height), .start_only = true,
     .help = "of the field"},
    {"sated", FIELD_INTEGER, NULL, 0, MOST_BLOCK_ENERGY, 750, IN(sated),
     .help = "below this energy a block is hungry"},
    {"max-age", FIELD_INTEGER, "ticks", 1, 1e9, 2000, IN(max_age),
     .help = "past this, blocks die of age: one in a tick for each 200,000 square units"},
    {"mutation", FIELD_REAL, NULL, 0, 1, 0.2, IN(mutation),
     .help = "chance that a child is a mutant"},
    {"retry", FIELD_BOOL, .initial = 1, IN(retry),
     .help = "in dp3 and dp4, an action that does nothing passes on to the next stage"},
    {"sample-every", FIELD_INTEGER, "ticks", 1, 1e9, 100, IN(sample_every), .start_only = true,
     .help = "how often a recording keeps the series and a census"},
};

static void default_to(Value *parameter, double number) {
    if (!parameter->given) {
        parameter->number = number;
    }
}

void blocks_complete_parameters(Value *parameters) {
    const Procedure procedure = (Procedure)parameters[PROCEDURE].number;
    default_to(&parameters[FOUNDERS], has_stages(procedure) ? 40 : 20);
    default_to(&parameters[VISION], procedure == DP2 ? 50 : 100);
    default_to(&parameters[NEWCOMERS],
               has_stages(procedure) ? floor(parameters[FOUNDERS].number / 2) : 0);
}
