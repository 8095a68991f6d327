// Asking a block's mind a question, and telling an observer of the answer.
#pragma once

#include "core/worlds/blocks/acts.h"

// What the mover knows of itself and of another block, which may be NULL.
static inline BlockFacts facts_about(const Move *move, const Block *other) {
    const Block *self = move->self;
    const BlockFacts own = fact_if(FACT_HUNGRY, self->energy < move->arena->rules.sated) |
                           fact_if(FACT_HAS_200, self->energy >= 200) |
                           fact_if(FACT_HAS_500, self->energy >= 500);
    if (other == NULL) {
        return own;
    }
    return own | fact_if(FACT_COMPANY, true) | facts_between(self, other);
}

// For ask(): draws among ties, tells an observer, and on the plain path weighs the answers.
Answer ask_at_length(Move *move, size_t question, const Block *subject, BlockFacts facts);

// `more` adds to what facts_about() gives. A tie is drawn at random.
static inline Answer ask(Move *move, size_t question, const Block *subject, BlockFacts more) {
    const BlockFacts facts = facts_about(move, subject) | more;
    if (!arena_is_plain(move->arena) && !world_is_watched(&move->arena->world)) {
        const Question *asked = &QUESTIONS[move->self->procedure][question];
        const uint32_t winners = move->self->mind->winners[question][situation_of(asked, facts)];
        if ((winners & (winners - 1)) == 0) {
            return asked->answers[__builtin_ctz(winners)];
        }
    }
    return ask_at_length(move, question, subject, facts);
}

// The most interesting of the neighbours that touch (STB) or do not (SSB); NULL if none will do.
Block *ask_to_pick(Move *move, Stage stage, const Sight *near);
