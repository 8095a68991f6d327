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
    return own | fact_if(FACT_COMPANY, true) | fact_if(FACT_DEAD, other->is_dead) |
           fact_if(FACT_DIFFERENT, other->color != self->color) |
           fact_if(FACT_BIGGER, other->square.side >= self->square.side) |
           fact_if(FACT_RELATED, (other->parent == self->id) | (other->id == self->parent));
}

// `more` adds to what facts_about() gives. A tie is drawn at random.
Answer ask(Move *move, size_t question, const Block *subject, BlockFacts more);
// The most interesting of the neighbours that touch (STB) or do not (SSB); NULL if none will do.
Block *ask_to_pick(Move *move, Stage stage, const Neighbours *near);
