#include "core/worlds/blocks/mind.h"

bool seeks(const Traits *traits, bool different) {
    const int32_t moves = traits->genes[HOW_MOVES];
    return moves == MOVES_TOWARD_ALL ||
           (different ? moves == MOVES_TOWARD_OTHER
                      : moves == MOVES_TOWARD_SAME || moves == MOVES_TOWARD_SAME_AWAY_OTHER);
}

bool shuns(const Traits *traits, bool different) {
    const int32_t moves = traits->genes[HOW_MOVES];
    return moves == MOVES_AWAY_ALL ||
           (different && (moves == MOVES_AWAY_OTHER || moves == MOVES_TOWARD_SAME_AWAY_OTHER));
}

bool preys_on(const Traits *traits, bool different) {
    return traits->genes[HOW_EATS] == EATS_ALL ||
           (different && traits->genes[HOW_EATS] == EATS_OTHER);
}

static Answer step_by_the_nearest(const Traits *traits, BlockFacts facts) {
    const bool different = holds(facts, FACT_DIFFERENT);
    if (!holds(facts, FACT_COMPANY)) {
        return ANSWER_WANDER;
    }
    if (holds(facts, FACT_DEAD) || seeks(traits, different)) {
        return ANSWER_TOWARD;
    }
    return shuns(traits, different) ? ANSWER_AWAY : ANSWER_WANDER;
}

static Answer step_by_all_in_sight(const Traits *traits, BlockFacts facts) {
    const bool same = holds(facts, FACT_SEES_SAME);
    const bool other = holds(facts, FACT_SEES_OTHER);
    if (holds(facts, FACT_SEES_CORPSE)) {
        return ANSWER_SCAVENGE;
    }
    if ((same && shuns(traits, false)) || (other && shuns(traits, true))) {
        return ANSWER_FLEE;
    }
    const bool seeks_same = same && seeks(traits, false);
    const bool seeks_other = other && seeks(traits, true);
    if (holds(facts, FACT_HUNGRY) &&
        ((seeks_same && preys_on(traits, false)) || (seeks_other && preys_on(traits, true)))) {
        return ANSWER_CHASE;
    }
    return seeks_same || seeks_other ? ANSWER_JOIN : ANSWER_WANDER;
}

static Answer where_to_step(const Traits *traits, BlockFacts facts) {
    if (traits->genes[HOW_MOVES] == MOVES_NONE) {
        return ANSWER_STAY;
    }
    if (traits->genes[HOW_MOVES] == MOVES_RANDOM) {
        return ANSWER_WANDER;
    }
    return traits_procedure(traits) == DP1 ? step_by_the_nearest(traits, facts)
                                           : step_by_all_in_sight(traits, facts);
}

static bool would_divide(const Traits *traits, BlockFacts facts) {
    const int32_t divides = traits->genes[HOW_DIVIDES];
    return (divides != DIVIDES_NEVER && holds(facts, FACT_HAS_500)) ||
           (divides == DIVIDES_SOON && holds(facts, FACT_HAS_200));
}

static bool would_attack(const Traits *traits, BlockFacts facts) {
    const bool eats_corpses =
        traits_procedure(traits) == DP1 || traits->genes[HOW_EATS] != EATS_NONE;
    return holds(facts, FACT_HUNGRY) &&
           (holds(facts, FACT_DEAD) ? eats_corpses
                                    : preys_on(traits, holds(facts, FACT_DIFFERENT)));
}

static Answer answer_by_rule(const Traits *traits, size_t question, BlockFacts facts) {
    switch (question) {
    case REFLEX_STEP:
        return where_to_step(traits, facts);
    case REFLEX_DIVIDE:
        return would_divide(traits, facts) ? ANSWER_DIVIDE : ANSWER_WAIT;
    case REFLEX_ATTACK:
        return would_attack(traits, facts) ? ANSWER_ATTACK : ANSWER_LEAVE;
    default: // DP3's soa
        return holds(facts, FACT_HAS_200) ? ANSWER_DIVIDE : ANSWER_WANDER;
    }
}

int32_t mind_score(const Traits *traits, size_t question, BlockFacts facts, Answer answer) {
    if (!is_weighed(traits_procedure(traits), question)) {
        return answer_by_rule(traits, question, facts) == answer;
    }
    // The weights that a procedure lacks are 0.
    int32_t score = 0;
    for (size_t fact = 0; fact < WEIGHED_FACTS; fact++) {
        score += traits->weights[question][2 * fact + !holds(facts, (BlockFact)fact)][answer];
    }
    return score;
}

static void answer_in_advance(Mind *mind, size_t index, uint32_t situation) {
    const Procedure procedure = traits_procedure(&mind->traits);
    const Question *question = &QUESTIONS[procedure][index];
    const BlockFacts facts = facts_of(question, situation);
    int32_t best = INT16_MIN;
    uint32_t winners = 0;
    for (size_t i = 0; i < question->answer_count; i++) {
        const int32_t score = mind_score(&mind->traits, index, facts, question->answers[i]);
        if (score >= best) {
            winners = (score == best ? winners : 0) | 1U << i;
            best = score;
        }
    }
    const bool falls_short =
        has_stages(procedure) && is_picking(index) && best <= mind->traits.thresholds[index];
    mind->winners[index][situation] = falls_short ? 0 : (uint8_t)winners;
    mind->best_scores[index][situation] = (int16_t)best;
}

static uint64_t hash_traits(const Traits *traits) {
    uint64_t hash = 0;
    for (size_t gene = 0; gene < BLOCK_GENE_COUNT; gene++) {
        hash = hash_integer(hash, (uint64_t)traits->genes[gene]);
    }
    for (size_t stage = 0; stage < STAGE_COUNT; stage++) {
        hash = hash_integer(hash, (uint64_t)traits->thresholds[stage]);
    }
    const LinkPlaces places = link_places(traits_procedure(traits));
    for (const LinkPlace *place = places.each; place < places.each + places.count; place++) {
        hash = hash_integer(hash, (uint64_t)traits->weights[place->stage][place->from][place->to]);
    }
    return hash;
}

Phenotype *mind_express(const Genome *genome) {
    Mind *mind = NEW(Mind);
    mind->traits = traits_read(genome);
    mind->phenotype.hash = hash_traits(&mind->traits);
    const Procedure procedure = traits_procedure(&mind->traits);
    for (size_t question = 0; question < question_count(procedure); question++) {
        const uint32_t situations = 1U << QUESTIONS[procedure][question].fact_count;
        for (uint32_t situation = 0; situation < situations; situation++) {
            answer_in_advance(mind, question, situation);
        }
    }
    return &mind->phenotype;
}

void mind_free(Phenotype *phenotype) {
    free(phenotype);
}
