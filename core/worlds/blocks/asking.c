#include "core/worlds/blocks/asking.h"

enum { MOST_NODES = 2 * MOST_FACTS + MOST_ANSWERS };

// `chosen` counts among the question's answers, or is NOT_FOUND.
static void report(const Move *move, size_t index, const Block *subject, BlockFacts facts,
                   size_t chosen, bool tie) {
    const Traits *traits = block_traits(move->self);
    const Question *question = &QUESTIONS[traits_procedure(traits)][index];
    const size_t inputs = inputs_of_a_fact(traits_procedure(traits));
    const size_t first_output = question->fact_count * inputs;
    double before[MOST_NODES] = {0};
    double after[MOST_NODES] = {0};
    for (size_t i = 0; i < first_output; i++) {
        before[i] = after[i] = holds(facts, question->facts[i / inputs]) == (i % inputs == 0);
    }
    for (size_t i = 0; i < question->answer_count; i++) {
        after[first_output + i] = mind_score(traits, index, facts, question->answers[i]);
    }
    const Decision decision = {.creature = move->self->id,
                               .subject = subject != NULL ? subject->id : 0,
                               .network = index,
                               .node_count = first_output + question->answer_count,
                               .before = before,
                               .after = after,
                               .chosen = chosen != NOT_FOUND ? first_output + chosen : NOT_FOUND,
                               .tie = tie};
    Observer *observer = move->arena->world.observer;
    observer->on_decision(observer, &decision);
}

Answer ask(Move *move, size_t question, const Block *subject, BlockFacts more) {
    const Mind *mind = mind_of(move->self->genotype);
    const Question *asked = &QUESTIONS[traits_procedure(&mind->traits)][question];
    const BlockFacts facts = facts_about(move, subject) | more;
    uint32_t winners = mind->winners[question][situation_of(asked, facts)];
    const bool tie = (winners & (winners - 1)) != 0;
    if (tie) {
        const uint32_t count = (uint32_t)__builtin_popcount(winners);
        for (uint32_t skipped = random_below(&move->random, count); skipped > 0; skipped--) {
            winners &= winners - 1;
        }
    }
    const size_t chosen = (size_t)__builtin_ctz(winners);
    if (world_is_watched(&move->arena->world)) {
        report(move, question, subject, facts, chosen, tie);
    }
    return asked->answers[chosen];
}

static bool is_candidate(Neighbour neighbour, Stage stage) {
    return (neighbour.distance == 1) == (stage == STB);
}

Block *ask_to_pick(Move *move, Stage stage, const Neighbours *near) {
    const Mind *mind = mind_of(move->self->genotype);
    // These stages ask about the first few facts, in their order.
    const BlockFacts asked =
        (1U << QUESTIONS[traits_procedure(&mind->traits)][stage].fact_count) - 1;
    // Among equals each block draws a lot of its own, so the order of the list does not matter.
    const uint64_t lots = random_bits(&move->random);
    Block *picked = NULL;
    int32_t best = INT32_MIN;
    bool tie = false;
    for (size_t i = 0; i < near->count; i++) {
        Block *other = near->items[i].block;
        const uint32_t situation = facts_about(move, other) & asked;
        const int32_t score = mind->best_scores[stage][situation];
        if (!is_candidate(near->items[i], stage) || mind->winners[stage][situation] == 0 ||
            score < best) {
            continue;
        }
        tie = picked != NULL && score == best;
        if (!tie ||
            hash_integer(lots, (uint64_t)other->id) > hash_integer(lots, (uint64_t)picked->id)) {
            picked = other;
            best = score;
        }
    }
    for (size_t i = 0; world_is_watched(&move->arena->world) && i < near->count; i++) {
        const Block *other = near->items[i].block;
        if (is_candidate(near->items[i], stage)) {
            report(move, stage, other, facts_about(move, other), other == picked ? 0 : NOT_FOUND,
                   tie && other == picked);
        }
    }
    return picked;
}
