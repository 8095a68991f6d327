#include "core/worlds/sticks/parameters.h"

#include "core/worlds/sticks/figure.h"

#define IN(member) .offset = offsetof(SticksRules, member)
#define WEIGHT(name, measure, start, what)                                                         \
    {                                                                                              \
        name "-weight", FIELD_REAL, NULL, -1e4, 1e4, start, IN(fitness.weights[measure]),          \
            .help = "weight in the fitness of " what                                               \
    }
#define MUTATION(name, operator, start, what)                                                      \
    {                                                                                              \
        "mutate-" name, FIELD_REAL, NULL, 0, 100, start, IN(variation.odds[operator]),             \
            .help = "relative odds that an f1 mutation " what                                      \
    }
#define MAY_ADD(name, class_id, start, symbol)                                                     \
    {                                                                                              \
        "add-" name, FIELD_BOOL, .initial = (start), IN(variation.may_add[class_id]),              \
                                 .help = "whether mutation may add neurons of the class " symbol   \
    }

enum { INITIAL_GENOTYPE, FOUNDERS, CREATURES, MUTATION_MODIFIERS = 43 };

static const char *const SELECTIONS[] = {
    "random", "roulette", "tournament-2", "tournament-3", "tournament-4", "tournament-5", NULL};
static const Alias SELECTION_CODES[] = {{"0", "random"},
                                        {"1", "roulette"},
                                        {"2", "tournament-2"},
                                        {"3", "tournament-3"},
                                        {"4", "tournament-4"},
                                        {"5", "tournament-5"},
                                        {"tournament", "tournament-3"},
                                        {NULL, NULL}};
static const char *const DELETIONS[] = {[DELETE_RANDOM] = "random",
                                        [DELETE_INVERSE_FITNESS] = "inverse-fitness",
                                        [DELETE_WORST] = "worst",
                                        NULL};
static const Alias DELETION_CODES[] = {
    {"0", "random"}, {"1", "inverse-fitness"}, {"2", "worst"}, {NULL, NULL}};
static const char *const BOUNDARIES[] = {
    [BOUNDARY_NONE] = "none", [BOUNDARY_FENCE] = "fence", [BOUNDARY_TELEPORT] = "teleport", NULL};
static const Alias BOUNDARY_CODES[] = {
    {"0", "none"}, {"1", "fence"}, {"2", "teleport"}, {NULL, NULL}};
static const char *const BIRTHPLACES[] = {"random", "centre", NULL};
static const Alias BIRTHPLACE_CODES[] = {
    {"0", "random"}, {"1", "centre"}, {"center", "centre"}, {"central", "centre"}, {NULL, NULL}};
static const char *const ROTATIONS[] = {"none", "180deg", "90deg", "45deg", "any", NULL};
static const Alias ROTATION_CODES[] = {{"0", "none"},  {"1", "180deg"}, {"2", "90deg"},
                                       {"3", "45deg"}, {"4", "any"},    {NULL, NULL}};
static const char *const ONSETS[] = {"never", "at-birth", "when-settled", NULL};
static const Alias ONSET_CODES[] = {
    {"0", "never"}, {"1", "at-birth"}, {"2", "when-settled"}, {NULL, NULL}};

const Field STICKS_PARAMETERS[STICKS_PARAMETER_COUNT] = {
    [INITIAL_GENOTYPE] =
        {"initial-genotype", FIELD_TEXT, IN(initial_genotype), .text_form = TEXT_CODE,
         .help = "the genotype that seeds the gene pool, such as X; empty is the built-in walker"},
    [FOUNDERS] =
        {"founders", FIELD_INTEGER, NULL, 0, 1000, 6, IN(founders), .start_only = true,
         .help =
             "its bearers at the start, by default as many as creatures; with 0 it is not used"},
    [CREATURES] = {"creatures", FIELD_INTEGER, NULL, 0, 1000, 6, IN(creatures),
                   .help = "one creature is born in each tick while fewer than this are alive"},
    {"capacity", FIELD_INTEGER, NULL, 0, 1e5, 100, IN(capacity),
     .help = "the most instances that the gene pool keeps"},
    {"clone-odds", FIELD_REAL, NULL, 0, 100, 20, IN(offspring_odds[OFFSPRING_CLONE]),
     .help = "relative odds that a child is its parent unchanged"},
    {"mutation-odds", FIELD_REAL, NULL, 0, 100, 64, IN(offspring_odds[OFFSPRING_MUTANT]),
     .help = "relative odds that a child is a mutant"},
    {"crossover-odds", FIELD_REAL, NULL, 0, 100, 16, IN(offspring_odds[OFFSPRING_CROSS]),
     .help = "relative odds that a child is a cross of two parents"},
    {"mate-dissimilarity", FIELD_REAL, NULL, 0, 9999, 0, IN(mate_dissimilarity),
     .help = "mates are less unlike than this; 0 is without limit"},
    {"selection", FIELD_CHOICE, .initial = 3, .choices = SELECTIONS,
     .choice_aliases = SELECTION_CODES, IN(selection), .help = "how parents are drawn"},
    {"deletion", FIELD_CHOICE, .choices = DELETIONS, .choice_aliases = DELETION_CODES, IN(deletion),
     .help = "which instance leaves a gene pool that is over its capacity"},
    {"evaluations", FIELD_INTEGER, NULL, 0, 1000, 0, IN(evaluations),
     .help = "above 0: no clones, and a new genotype lives this often to earn one instance"},
    {"stagnation", FIELD_INTEGER, NULL, 0, 1e9, 0, IN(stagnation),
     .help = "the run ends after more evaluations than this without a new best; 0 is never"},
    {"min-fitness", FIELD_REAL, NULL, -1e9, 1e9, 0, IN(min_fitness),
     .help = "stagnation counts only once the best fitness is above this"},
    {"boost-phase", FIELD_BOOL, .initial = 1, IN(boosts),
     .help = "at the first stagnation, go on deleting the worst, with twice the evaluations"},

    {"fitness-constant", FIELD_REAL, NULL, -1e4, 1e4, 0, IN(fitness.constant),
     .help = "added to the weighted sum that is the fitness"},
    WEIGHT("lifespan", MEASURE_LIFESPAN, 0, "the measured ticks of life"),
    WEIGHT("velocity", MEASURE_VELOCITY, 1, "the distance for each tick"),
    WEIGHT("distance", MEASURE_DISTANCE, 0, "the level distance travelled"),
    WEIGHT("height", MEASURE_HEIGHT, 0, "the mean height of the body's centre"),
    WEIGHT("vertical-velocity", MEASURE_VERTICAL_VELOCITY, 0, "the rise and fall for each tick"),
    WEIGHT("parts", MEASURE_PARTS, 0, "the number of parts"),
    WEIGHT("joints", MEASURE_JOINTS, 0, "the number of sticks"),
    WEIGHT("neurons", MEASURE_NEURONS, 0, "the number of neurons"),
    WEIGHT("connections", MEASURE_CONNECTIONS, 0, "the number of connections"),
    {"normalise", FIELD_BOOL, IN(fitness.normalises),
     .help = "map each criterion to 0..1 over the gene pool before it is weighted"},
    {"speciation", FIELD_BOOL, IN(fitness.speciates),
     .help = "multiply the fitness by 1 plus the mean dissimilarity to the other instances"},
    {"scale-fitness", FIELD_BOOL, IN(fitness.scales),
     .help = "selection and deletion see a fitness scaled by the pool's mean and deviation"},
    {"scale-threshold", FIELD_REAL, NULL, 0, 10, 2, IN(fitness.threshold_deviations),
     .help = "this many deviations below the mean, the scaled fitness is 0"},
    {"scale-best", FIELD_REAL, NULL, 1, 10, 2, IN(fitness.best_multiple),
     .help = "the scaled fitness of the best, where the mean's is 1"},
    {"dissimilarity-parts", FIELD_REAL, NULL, 0, 100, 0, IN(dissimilarity.part_count),
     .help = "weight in the dissimilarity of the numbers of parts"},
    {"dissimilarity-degree", FIELD_REAL, NULL, 0, 100, 1, IN(dissimilarity.degree),
     .help = "weight in the dissimilarity of the sticks that meet at each part"},
    {"dissimilarity-neurons", FIELD_REAL, NULL, 0, 100, 0.1, IN(dissimilarity.neurons),
     .help = "weight in the dissimilarity of the numbers of neurons"},
    {"dissimilarity-geometry", FIELD_REAL, NULL, 0, 100, 0, IN(dissimilarity.geometry),
     .help = "weight in the dissimilarity of the parts' positions"},

    MUTATION("stick", MUTATE_STICK, 4, "adds or removes a stick"),
    MUTATION("branching", MUTATE_BRANCHING, 1, "adds or removes a pair of parentheses"),
    MUTATION("comma", MUTATE_COMMA, 1, "adds or removes a comma"),
    MUTATION("modifier", MUTATE_MODIFIER, 4, "adds or removes a modifier"),
    MUTATION("neuron", MUTATE_NEURON, 4, "adds or removes a neuron"),
    MUTATION("connection", MUTATE_CONNECTION, 2, "adds or removes a connection"),
    MUTATION("property", MUTATE_SETTING, 1, "adds or removes a neuron's property"),
    MUTATION("weight", MUTATE_WEIGHT, 4, "changes a weight"),
    MUTATION("value", MUTATE_VALUE, 2, "changes the value of a neuron's property"),
    {"proportional-crossover", FIELD_BOOL, .initial = 1, IN(variation.proportional_cuts),
     .help = "cut both f1 parents at like places among their neurons"},
    [MUTATION_MODIFIERS] = {"modifiers", FIELD_TEXT, .text_form = TEXT_SYMBOLS,
                            .initial_text = "LlRrCcQqFfMm", IN(variation.modifiers),
                            .help = "the modifiers that an f1 mutation may add or remove"},
    MAY_ADD("sigmoid", CLASS_SIGMOID, 1, "N"),
    MAY_ADD("unipolar", CLASS_UNIPOLAR, 0, "Nu"),
    MAY_ADD("constant", CLASS_CONSTANT, 1, "*"),
    MAY_ADD("sine", CLASS_SINE, 1, "Sin"),
    MAY_ADD("random", CLASS_RANDOM, 0, "Rnd"),
    MAY_ADD("difference", CLASS_DIFFERENCE, 0, "D"),
    MAY_ADD("threshold", CLASS_THRESHOLD, 0, "Thr"),
    MAY_ADD("delay", CLASS_DELAY, 0, "Delay"),
    MAY_ADD("tilt", CLASS_TILT, 1, "G"),
    MAY_ADD("part-tilt", CLASS_PART_TILT, 0, "Gpart"),
    MAY_ADD("touch", CLASS_TOUCH, 1, "T"),
    MAY_ADD("smell", CLASS_SMELL, 1, "S"),
    MAY_ADD("water", CLASS_WATER, 0, "Water"),
    MAY_ADD("energy", CLASS_ENERGY, 0, "Energy"),
    MAY_ADD("bend", CLASS_BEND, 1, "|"),
    MAY_ADD("twist", CLASS_TWIST, 1, "@"),

    {"size", FIELD_REAL, NULL, 10, 1e4, 20, IN(size), .help = "the side of the square field"},
    {"boundary", FIELD_CHOICE, .initial = BOUNDARY_TELEPORT, .choices = BOUNDARIES,
     .choice_aliases = BOUNDARY_CODES, IN(boundary), .help = "what happens at the field's edge"},
    {"gravity", FIELD_REAL, NULL, 0, 5, 1, IN(gravity), .help = "as a multiple of the usual"},
    {"water-level", FIELD_REAL, NULL, -20, 200, -1, IN(water_level),
     .help = "the height of the water's surface; at 0 and below there is none"},
    {"placement", FIELD_CHOICE, .choices = BIRTHPLACES, .choice_aliases = BIRTHPLACE_CODES,
     IN(birthplace), .help = "where a creature is born, if that place is free"},
    {"rotation", FIELD_CHOICE, .choices = ROTATIONS, .choice_aliases = ROTATION_CODES, IN(rotation),
     .help = "a newborn is turned by a random multiple of this angle"},
    {"birth-height", FIELD_REAL, NULL, -1, 50, 0.1, IN(birth_height),
     .help = "above the ground or water; 0 to -1 goes from the water's surface to its bottom"},

    {"starting-energy", FIELD_REAL, NULL, 0, 1e5, 1000, IN(starting_energy),
     .help = "a newborn's energy for each stick, before its genes E and e"},
    {"idle-cost", FIELD_REAL, NULL, 0, 1, 1, IN(idle_cost),
     .help = "energy paid in a tick for each stick"},
    {"ageing", FIELD_INTEGER, "ticks", 0, 1e6, 0, IN(ageing),
     .help = "the time in which the idle cost doubles; 0 is never"},
    {"holding-cost", FIELD_REAL, NULL, 0, 100, 0, IN(holding_cost),
     .help = "energy paid in a tick by a muscle that holds with all its strength"},
    {"working-cost", FIELD_REAL, NULL, 0, 100, 0, IN(working_cost),
     .help = "energy paid in a tick by a muscle that works with all its power"},
    {"assimilation", FIELD_REAL, NULL, 0, 100, 0, IN(assimilation),
     .help = "energy gained in a tick by an upright stick that does nothing but assimilate"},
    {"food", FIELD_INTEGER, NULL, 0, 1000, 4, IN(food),
     .help = "one ball of food is added in each tick while there are fewer than this"},
    {"food-energy", FIELD_REAL, NULL, 0, 1e4, 500, IN(food_energy),
     .help = "the energy of a new ball of food"},
    {"ingestion", FIELD_REAL, NULL, 0, 100, 2, IN(ingestion),
     .help = "a part that touches food takes this times its own ingestion in a tick"},
    {"uses-energy", FIELD_BOOL, .initial = 1, IN(uses_energy),
     .help = "whether creatures pay and gain energy at all"},
    {"starvation", FIELD_BOOL, .initial = 1, IN(starves),
     .help = "whether a creature without energy dies"},

    {"brain-starts", FIELD_CHOICE, .initial = ONSET_WHEN_SETTLED, .choices = ONSETS,
     .choice_aliases = ONSET_CODES, IN(brain_onset), .help = "when a brain begins to run"},
    {"brain-steps", FIELD_INTEGER, NULL, 1, 100, 1, IN(brain_steps),
     .help = "steps of the network in each tick"},
    {"neuron-noise", FIELD_REAL, NULL, 0, 10, 0, IN(neuron_noise),
     .help = "standard deviation of the noise added to each output at each step"},
    {"birth-noise", FIELD_REAL, NULL, 0, 10, 0.01, IN(birth_noise),
     .help = "width of the uniform noise on a newborn's neurons"},
    {"measuring-starts", FIELD_CHOICE, .initial = ONSET_WHEN_SETTLED, .choices = ONSETS,
     .choice_aliases = ONSET_CODES, IN(measuring_onset),
     .help = "when measuring begins; a creature that dies sooner does not enter the pool"},
    {"measuring-period", FIELD_INTEGER, "ticks", 1, 1e9, 100, IN(measuring_period),
     .help = "the distance is summed between positions this far apart in time"},
    {"settling-period", FIELD_INTEGER, "ticks", 1, 1e9, 100, IN(settling_period),
     .help = "how often a newborn is checked for rest"},
    {"settling-distance", FIELD_REAL, NULL, 0, 1e4, 0.01, IN(settling_distance),
     .help = "a body has settled when its centre moves less than this between two checks"},
    {"settling-limit", FIELD_INTEGER, "ticks", 0, 1e9, 2000, IN(settling_limit),
     .help = "a body that has not settled by this age is killed; 0 is never"},
    {"sample-every", FIELD_INTEGER, "ticks", 1, 1e9, 1000, IN(sample_every), .start_only = true,
     .help = "how often a recording keeps the series and a census"},
};

const char *const FRAMSTICKS_DEFAULTS[] = {
    "initial-genotype=X", "creatures=1",    "boundary=none",          "food=0", "add-sine=false",
    "mutate-weight=1",    "mutate-value=1", "settling-limit=1000000", NULL};

void sticks_complete_parameters(Value *parameters) {
    if (!parameters[FOUNDERS].given) {
        parameters[FOUNDERS].number = parameters[CREATURES].number;
    }
}

static void check_initial_genotype(const char *prefixed, Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    Encoding encoding = ENCODING_F1;
    const char *genes = prefixed;
    Model model = {0};
    if (encoding_split(prefixed, &encoding, &genes, diagnostics)) {
        model_build(encoding, genes, &model, diagnostics);
    }
    model_free(&model);
    for (size_t i = first; i < diagnostics->count; i++) {
        Diagnostic *found = &diagnostics->items[i];
        const size_t place = (size_t)(genes - prefixed) + found->value.offset + 1;
        char *cause = found->message;
        found->message = string_printf("initial-genotype, at character %zu: %s", place, cause);
        free(cause);
        if (string_ends_with(prefixed, ".gen") || string_ends_with(prefixed, ".xml")) {
            diagnostic_hint(found, "this takes the genes themselves; to start from a file, use "
                                   "--set founders=0 --add FILE");
        }
        found->value = (ValuePlace){.known = true, .field = INITIAL_GENOTYPE};
    }
}

void sticks_check_parameters(const Value *parameters, Diagnostics *diagnostics) {
    const char *genotype = value_text(&parameters[INITIAL_GENOTYPE]);
    if (genotype[0] != '\0') {
        check_initial_genotype(genotype, diagnostics);
    }
    static const char KNOWN[] = "LlRrCcQqWwFfMmAaSsIiEeDdGgBbHh";
    const char *modifiers = value_text(&parameters[MUTATION_MODIFIERS]);
    if (modifiers[strspn(modifiers, KNOWN)] != '\0') {
        diagnostic_at_value(diagnose_error(diagnostics,
                                           "modifiers must be letters among %s, not \"%.60s\"",
                                           KNOWN, modifiers),
                            0, MUTATION_MODIFIERS);
    }
}
