#include "core/worlds/blocks/asking.h"

#include "core/worlds/blocks/search_avx2.h"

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

Answer ask_at_length(Move *move, size_t question, const Block *subject, BlockFacts facts) {
    const Mind *mind = move->self->mind;
    const Question *asked = &QUESTIONS[move->self->procedure][question];
    uint32_t winners = arena_is_plain(move->arena)
                           ? mind_weigh(&mind->traits, question, facts).winners
                           : mind->winners[question][situation_of(asked, facts)];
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

static bool is_candidate(int32_t distance, Stage stage) {
    return (distance == 1) == (stage == STB);
}

typedef struct Pick {
    Block *block;
    bool tie;
} Pick;

// Among equals each block draws a lot of its own, so the order of the list does not matter.
static uint64_t lot_of(uint64_t lots, Id id) {
    return hash_integer(lots, (uint64_t)id);
}

static Pick pick_by_weights(const Move *move, Stage stage, const Sight *near, uint64_t lots) {
    Pick pick = {0};
    int32_t best = INT32_MIN;
    for (size_t i = 0; i < near->count; i++) {
        if (!is_candidate(near->distances[i], stage)) {
            continue;
        }
        Block *other = arena_seen(move->arena, near, i);
        const Verdict verdict =
            mind_weigh(block_traits(move->self), stage, facts_about(move, other));
        if (verdict.winners == 0 || verdict.score < best) {
            continue;
        }
        pick.tie = pick.block != NULL && verdict.score == best;
        if (!pick.tie || lot_of(lots, other->id) > lot_of(lots, pick.block->id)) {
            pick.block = other;
            best = verdict.score;
        }
    }
    return pick;
}

// Lists the most interesting candidates, with no branch that depends on one. Returns how many.
static size_t shortlist(const Move *move, Stage stage, const Sight *near) {
    // These stages ask about the first few facts, in their order.
    const uint16_t *interests = move->self->mind->interests[stage == SSB] +
                                (facts_about(move, NULL) & fact_if(FACT_HUNGRY, true));
#if TUNING_HAS_AVX2
    if (tuning_uses_avx2(move->arena->world.tuning)) {
        return shortlist_avx2(near, interests, stage == STB);
    }
#endif
    uint32_t best = 1;
    size_t count = 0;
    for (size_t i = 0; i < near->count; i++) {
        const uint32_t interest =
            interests[near->facts[i]] * (uint32_t)is_candidate(near->distances[i], stage);
        count &= (size_t)(interest > best) - 1;
        best = interest > best ? interest : best;
        near->shortlist[count] = near->indices[i];
        count += interest == best;
    }
    return count;
}

static Pick pick_by_table(const Move *move, Stage stage, const Sight *near, uint64_t lots) {
    const size_t count = stage == STB && near->clearance > 1 ? 0 : shortlist(move, stage, near);
    const uint32_t *equals = near->shortlist;
    if (count == 0) {
        return (Pick){0};
    }
    Block *blocks = move->arena->blocks.items;
    uint32_t picked = equals[0];
    uint64_t highest = 0;
    for (size_t i = 0; i < count; i++) {
        __builtin_prefetch(&blocks[equals[i]]);
        const uint64_t lot = lot_of(lots, move->arena->ids[equals[i]]);
        picked ^= (picked ^ equals[i]) & -(uint32_t)(lot > highest);
        highest = lot > highest ? lot : highest;
    }
    return (Pick){&blocks[picked], count > 1};
}

Block *ask_to_pick(Move *move, Stage stage, const Sight *near) {
    const uint64_t lots = random_bits(&move->random);
    const Pick pick = arena_is_plain(move->arena) ? pick_by_weights(move, stage, near, lots)
                                                  : pick_by_table(move, stage, near, lots);
    for (size_t i = 0; world_is_watched(&move->arena->world) && i < near->count; i++) {
        const Block *other = arena_seen(move->arena, near, i);
        if (is_candidate(near->distances[i], stage)) {
            report(move, stage, other, facts_about(move, other),
                   other == pick.block ? 0 : NOT_FOUND, pick.tie && other == pick.block);
        }
    }
    return pick.block;
}
