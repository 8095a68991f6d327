#include "core/worlds/boids/genes.h"

#include "core/worlds/boids/boids.h"
#include "core/worlds/review.h"

const char *const STEERING_NAMES[] = {"reynolds", "simple", NULL};

#define WEIGHT FIELD_REAL, NULL, -100, 100
#define FACTOR FIELD_REAL, NULL, -1, 1
#define RANGE FIELD_REAL, NULL, 0, BOID_LONGEST_RANGE
#define VIEW(term, cosine)                                                                         \
    {                                                                                              \
        term "-cosine", FIELD_REAL, NULL, -1, 1, cosine,                                           \
            .help = "of the half-angle of view for " term ": -1 is all round, 0 the front half"    \
    }

static const Field GENES[BOID_GENE_COUNT] = {
    [BOID_STEERING] = {"steering", FIELD_CHOICE, .choices = STEERING_NAMES,
                       .help = "Reynolds's forces, or the simple rule of the speed benchmark"},
    [BOID_WEIGHTS] = {"separation", WEIGHT, 12, .help = "force away from close neighbours"},
    {"alignment", WEIGHT, 8, .help = "force toward the neighbours' heading"},
    {"cohesion", WEIGHT, 8, .help = "force toward the neighbours' centre"},
    {"avoidance", WEIGHT, 27, .help = "force sideways, past an obstacle ahead"},
    [BOID_RANGES] = {"separation-range", RANGE, 5, .help = "how far it sees for separation"},
    {"alignment-range", RANGE, 7.5, .help = "how far it sees for alignment"},
    {"cohesion-range", RANGE, 9, .help = "how far it sees for cohesion"},
    {"look-ahead", FIELD_REAL, "seconds", 0, 10, 1,
     .help = "it avoids an obstacle that it would meet within this time"},
    [BOID_COSINES] = VIEW("separation", -0.707),
    VIEW("alignment", 0.7),
    VIEW("cohesion", -0.15),
    [BOID_TOP_SPEED] = {"top-speed", FIELD_REAL, NULL, 0.1, BOID_HIGHEST_SPEED, 9,
                        .help = "the longest way that it flies in a second"},
    [BOID_TOP_FORCE] = {"top-force", FIELD_REAL, NULL, 0, 1000, 27,
                        .help = "the greatest change of its velocity in a second"},
    [BOID_SIMPLE_WEIGHTS] = {"separate", FACTOR, 0.015,
                             .help = "weight of the offsets from those in its personal space"},
    {"match", FACTOR, 0.05, .help = "weight of the neighbours' mean velocity"},
    {"cohere", FACTOR, 0.03, .help = "weight of the mean offset to the neighbours"},
    {"swerve", FACTOR, 0.5, .help = "weight of the way sideways, past an obstacle ahead"},
    [BOID_VISION] = {"vision", RANGE, BOID_USUAL_VISION, .help = "how far it sees, all round"},
    [BOID_PERSONAL_SPACE] = {"personal-space", RANGE, 1,
                             .help = "it moves away from the neighbours nearer than this"},
    [BOID_SWERVE_RANGE] = {"swerve-range", RANGE, 9,
                           .help = "it avoids an obstacle that it would meet within this distance"},
};

const RecordKind BOIDS_KINDS[1] = {{"creature", "a boid", .genes = FIELD_TABLE(GENES)}};

static Steering steering_of(const Genome *genome) {
    return genome->records.items[0].genes[BOID_STEERING].number == STEERING_SIMPLE
               ? STEERING_SIMPLE
               : STEERING_REYNOLDS;
}

static bool steering_has(Steering steering, size_t gene) {
    return gene == BOID_STEERING || (gene >= BOID_SIMPLE_WEIGHTS) == (steering == STEERING_SIMPLE);
}

Genome *boids_founder(Steering steering, double vision) {
    Genome *genome = genome_new(&BOIDS, "Boid");
    Value *genes = genome->records.items[0].genes;
    for (size_t gene = 0; gene < BOID_GENE_COUNT; gene++) {
        genes[gene].given = steering_has(steering, gene); // so that a saved file shows them all
    }
    genes[BOID_STEERING].number = steering;
    if (steering == STEERING_SIMPLE) {
        genes[BOID_VISION].number = vision;
    }
    return genome;
}

Genome *boids_sample(void) {
    return boids_founder(STEERING_REYNOLDS, BOID_USUAL_VISION);
}

bool boids_gene_applies(const Genome *genome, size_t record, size_t field) {
    (void)record;
    return steering_has(steering_of(genome), field);
}

void boids_check(const Genome *genome, Diagnostics *diagnostics) {
    const Steering steering = steering_of(genome);
    for (size_t gene = 0; gene < BOID_GENE_COUNT; gene++) {
        if (genome->records.items[0].genes[gene].given && !steering_has(steering, gene)) {
            Diagnostic *warning = diagnose_warning(diagnostics, "%s has no effect on a %s boid",
                                                   GENES[gene].name, STEERING_NAMES[steering]);
            diagnostic_hint(warning, "it is for steering=\"%s\"", STEERING_NAMES[1 - steering]);
            diagnostic_at_value(warning, 0, gene);
        }
    }
}

void boids_review(const Genome *genome, const Networks *networks, Diagnostics *diagnostics) {
    (void)networks;
    const Steering steering = steering_of(genome);
    const Value *genes = genome->records.items[0].genes;
    for (size_t term = 0; term < STEERING_TERMS; term++) {
        static const size_t SIMPLE_RANGES[STEERING_TERMS] = {BOID_PERSONAL_SPACE, BOID_VISION,
                                                             BOID_VISION, BOID_SWERVE_RANGE};
        review_idle_gene(genome, boids_weight_gene(steering, term),
                         steering == STEERING_SIMPLE ? SIMPLE_RANGES[term] : BOID_RANGES + term,
                         diagnostics);
    }
    if (steering == STEERING_REYNOLDS && genes[BOID_TOP_FORCE].number == 0) {
        Diagnostic *warning =
            diagnose_warning(diagnostics, "with a top-force of 0 it cannot steer");
        diagnostic_at_value(warning, 0, BOID_TOP_FORCE);
    }
    if (steering == STEERING_SIMPLE && genes[BOID_PERSONAL_SPACE].given &&
        genes[BOID_PERSONAL_SPACE].number > genes[BOID_VISION].number) {
        Diagnostic *warning =
            diagnose_warning(diagnostics, "personal-space reaches farther than it can see");
        diagnostic_hint(warning, "it counts only up to vision");
        diagnostic_at_value(warning, 0, BOID_PERSONAL_SPACE);
    }
}

void boids_follow_gene(Genome *genome, size_t record, size_t field, const Value *value) {
    for (size_t gene = 0; field == BOID_STEERING && gene < BOID_GENE_COUNT; gene++) {
        if (!steering_has((Steering)value->number, gene)) {
            genome->records.items[record].genes[gene] = value_default(&GENES[gene]);
        }
    }
}

Instincts instincts_read(const Genome *genome) {
    const Value *genes = genome->records.items[0].genes;
    Instincts instincts = {.steering = steering_of(genome),
                           .top_speed = genes[BOID_TOP_SPEED].number,
                           .top_force = genes[BOID_TOP_FORCE].number};
    for (size_t term = 0; term < STEERING_TERMS; term++) {
        instincts.weights[term] = genes[boids_weight_gene(instincts.steering, term)].number;
        instincts.ranges[term] = genes[BOID_RANGES + term].number;
    }
    const bool is_simple = instincts.steering == STEERING_SIMPLE;
    if (is_simple) {
        const double vision = genes[BOID_VISION].number;
        instincts.ranges[TERM_SEPARATION] = maths_min(genes[BOID_PERSONAL_SPACE].number, vision);
        instincts.ranges[TERM_ALIGNMENT] = instincts.ranges[TERM_COHESION] = vision;
        instincts.ranges[TERM_OBSTACLE] = genes[BOID_SWERVE_RANGE].number;
        instincts.top_speed = 1;
    }
    for (size_t term = 0; term < TERM_OBSTACLE; term++) {
        instincts.cosines[term] = is_simple ? -1 : genes[BOID_COSINES + term].number;
        instincts.sight = maths_max(instincts.sight, instincts.ranges[term]);
    }
    for (size_t gene = 0; gene < BOID_GENE_COUNT; gene++) {
        if (steering_has(instincts.steering, gene)) {
            instincts.phenotype.hash =
                hash_real(instincts.phenotype.hash, genes[gene].number + 0.0);
        }
    }
    return instincts;
}

Phenotype *instincts_express(const Genome *genome) {
    Instincts *instincts = NEW(Instincts);
    *instincts = instincts_read(genome);
    return &instincts->phenotype;
}

void instincts_free(Phenotype *phenotype) {
    free(phenotype);
}
