#include "core/worlds/floys/parameters.h"

#define IN(member) .offset = offsetof(FloysRules, member)

enum { MODE, STRANGERS = 3, ENERGY, STRANGER_ENERGY, BITE_CHANCE, FLIGHT_COST, TICKS, MUTATION };

static const char *const MODES[] = {"hunt", "war", NULL};
static const char *const FOUNDER_GENES[] = {"default", "random", NULL};

const Field FLOYS_PARAMETERS[FLOYS_PARAMETER_COUNT] = {
    [MODE] = {"mode", FIELD_CHOICE, .choices = MODES, IN(mode), .start_only = true,
              .help = "locals hunt intruders, or fight an enemy band"},
    {"founders", FIELD_INTEGER, NULL, 0, 1e6, 15, IN(bands[SIDE_LOCAL].size), .start_only = true,
     .help = "locals at the start: the flock, or the band that breeds"},
    {"founder-genes", FIELD_CHOICE, .choices = FOUNDER_GENES, IN(founder_genes), .start_only = true,
     .help = "the founders' genes for flight; strangers have the defaults"},
    [STRANGERS] = {"strangers", FIELD_INTEGER, NULL, 0, 1e6, 1, IN(bands[SIDE_STRANGER].size),
                   .help = "intruders or enemies that each generation meets; 15 in war"},
    [ENERGY] = {"energy", FIELD_REAL, NULL, 1, FLOY_MOST_ENERGY, 10, IN(bands[SIDE_LOCAL].energy),
                .help = "of a new local; 50 in war"},
    [STRANGER_ENERGY] = {"stranger-energy", FIELD_REAL, NULL, 1, FLOY_MOST_ENERGY, 50,
                         IN(bands[SIDE_STRANGER].energy), .help = "of a new stranger"},
    [BITE_CHANCE] = {"bite-chance", FIELD_REAL, NULL, 0, 1, 1, IN(bite_chance),
                     .help = "chance that a bite lands; 0.5 in war"},
    [FLIGHT_COST] = {"flight-cost", FIELD_REAL, NULL, 0, 1, 0.002, IN(flight_cost),
                     .help = "energy in a tick, times metabolism and speed; intruders fly free; "
                             "0 in war"},
    [TICKS] = {"generation-ticks", FIELD_INTEGER, "ticks", 1, 1e9, 5000, IN(generation_ticks),
               .help = "a generation ends after these, if strangers are left; 300 in war"},
    [MUTATION] = {"mutation", FIELD_REAL, NULL, 0, 1, 0.1, IN(mutation),
                  .help = "chance that each of a child's flight genes is drawn anew; 0 in war"},
    {"generations", FIELD_INTEGER, NULL, 0, 1e9, 0, IN(generations),
     .help = "the run ends when this many have bred; 0 for no limit"},
    {"selection", FIELD_BOOL, .initial = 1, IN(selection),
     .help = "in a hunt, parents are drawn in proportion to energy; without it, all alike"},
    {"aggression", FIELD_REAL, NULL, 0, 1, 0.5, IN(bands[SIDE_LOCAL].aggression),
     .start_only = true, .help = "in war, the aggression gene's share among the founders"},
    {"stranger-aggression", FIELD_REAL, NULL, 0, 1, 0.5, IN(bands[SIDE_STRANGER].aggression),
     .help = "in war, its share in each fresh enemy"},
    {"low-energy", FIELD_REAL, NULL, 0, 1, 0.5, IN(low_energy),
     .help = "in war, a carrier retreats below this share of its band's starting energy"},
    {"neighbours", FIELD_INTEGER, NULL, 0, FLOY_MOST_NEIGHBOURS, 2, IN(neighbours),
     .start_only = true, .help = "how many others a floy tracks"},
    {"swaps", FIELD_BOOL, .initial = 1, IN(swaps),
     .help = "a floy takes up a neighbour's neighbour that is nearer, or a stranger"},
    {"bite-reach", FIELD_REAL, NULL, 0, 1e6, 200, IN(bite_reach),
     .help = "a bite needs a squared distance below this"},
    {"width", FIELD_REAL, NULL, 20, 1e6, 620, IN(width), .start_only = true,
     .help = "of the field"},
    {"height", FIELD_REAL, NULL, 20, 1e6, 250, IN(height), .start_only = true,
     .help = "of the field"},
    {"sample-every", FIELD_INTEGER, "ticks", 1, 1e9, 50, IN(sample_every), .start_only = true,
     .help = "how often a recording keeps the series and a census"},
};

void floys_complete_parameters(Value *parameters) {
    static const struct {
        size_t parameter;
        double value;
    } IN_WAR[] = {{STRANGERS, 15},  {ENERGY, 50}, {BITE_CHANCE, 0.5},
                  {FLIGHT_COST, 0}, {TICKS, 300}, {MUTATION, 0}};
    for (size_t i = 0; i < COUNT_OF(IN_WAR); i++) {
        const size_t parameter = IN_WAR[i].parameter;
        if (!parameters[parameter].given) {
            parameters[parameter].number = parameters[MODE].number == MODE_WAR
                                               ? IN_WAR[i].value
                                               : FLOYS_PARAMETERS[parameter].initial;
        }
    }
}
