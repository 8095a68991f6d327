#include "core/worlds/blocks/mind.h"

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

// The weights that a procedure lacks are 0.
static int32_t sum_of_weights(const Traits *traits, size_t question, BlockFacts facts,
                              Answer answer) {
    int32_t score = 0;
    for (size_t fact = 0; fact < WEIGHED_FACTS; fact++) {
        score += traits->weights[question][2 * fact + !holds(facts, (BlockFact)fact)][answer];
    }
    return score;
}

int32_t mind_score(const Traits *traits, size_t question, BlockFacts facts, Answer answer) {
    if (!is_weighed(traits_procedure(traits), question)) {
        return answer_by_rule(traits, question, facts) == answer;
    }
    return sum_of_weights(traits, question, facts, answer);
}

Verdict mind_weigh(const Traits *traits, size_t index, BlockFacts facts) {
    const Procedure procedure = traits_procedure(traits);
    const Question *question = &QUESTIONS[procedure][index];
    const bool is_ruled = !is_weighed(procedure, index);
    const Answer ruled = is_ruled ? answer_by_rule(traits, index, facts) : ANSWER_COUNT;
    Verdict best = {0, INT16_MIN};
    for (size_t i = 0; i < question->answer_count; i++) {
        const Answer answer = question->answers[i];
        const int32_t score =
            is_ruled ? answer == ruled : sum_of_weights(traits, index, facts, answer);
        if (score >= best.score) {
            best = (Verdict){(score == best.score ? best.winners : 0) | 1U << i, score};
        }
    }
    if (has_stages(procedure) && is_picking(index) && best.score <= traits->thresholds[index]) {
        best.winners = 0;
    }
    return best;
}

static void answer_in_advance(Mind *mind, size_t index) {
    const Procedure procedure = traits_procedure(&mind->traits);
    const Question *question = &QUESTIONS[procedure][index];
    const uint32_t situations = 1U << question->fact_count;
    for (uint32_t situation = 0; situation < situations; situation++) {
        const Verdict verdict = mind_weigh(&mind->traits, index, facts_of(question, situation));
        mind->winners[index][situation] = (uint8_t)verdict.winners;
        if (has_stages(procedure) && is_picking(index) && verdict.winners != 0) {
            // Also for a hungry block, where the stage does not ask about that.
            for (uint32_t alike = situation; alike < MOST_SITUATIONS; alike += situations) {
                mind->interests[index == SSB][alike] = (uint16_t)(verdict.score - INT16_MIN);
            }
        }
    }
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
        answer_in_advance(mind, question);
    }
    return &mind->phenotype;
}

void mind_free(Phenotype *phenotype) {
    free(phenotype);
}
