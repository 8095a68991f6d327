#include "core/worlds/blocks/procedures.h"

#include "core/worlds/blocks/asking.h"

// For the answers that name a step. `other` is the block that it is about, if there is one.
static void take_step(Move *move, Answer answer, const Block *other) {
    if (answer == ANSWER_WANDER) {
        act_wander(move);
    } else if (other != NULL && answer != ANSWER_STAY) {
        const bool retreats =
            answer == ANSWER_AWAY || answer == ANSWER_MOVE || answer == ANSWER_FLEE;
        act_step(move, (retreats ? away_from : toward_square)(move->self->square, other->square));
    }
}

static void step_by_the_nearest(Move *move) {
    const Block *nearest = arena_nearest(move->arena, move->self).block;
    take_step(move, ask(move, REFLEX_STEP, nearest, 0), nearest);
}

// Whether a DP2 block's step is about this other block.
static bool concerns(const Move *move, Answer answer, const Block *other) {
    const Traits *traits = block_traits(move->self);
    const bool different = other->color != move->self->color;
    switch (answer) {
    case ANSWER_SCAVENGE:
        return other->is_dead;
    case ANSWER_FLEE:
        return shuns(traits, different);
    case ANSWER_CHASE:
        return seeks(traits, different) && preys_on(traits, different);
    default:
        return answer == ANSWER_JOIN && seeks(traits, different);
    }
}

static void step_by_all_in_sight(Move *move) {
    const Neighbours *near = arena_look(move->arena, move->self, move->arena->rules.vision);
    BlockFacts seen = 0;
    for (size_t i = 0; i < near->count; i++) {
        const Block *other = near->items[i].block;
        seen |= fact_if(FACT_SEES_CORPSE, other->is_dead) |
                fact_if(other->color == move->self->color ? FACT_SEES_SAME : FACT_SEES_OTHER, true);
    }
    const Answer answer = ask(move, REFLEX_STEP, NULL, seen);
    Neighbour nearest = {0};
    Offset sum = {0};
    int64_t count = 0;
    for (size_t i = 0; i < near->count; i++) {
        const Neighbour neighbour = near->items[i];
        if (concerns(move, answer, neighbour.block)) {
            nearest = is_nearer(neighbour, nearest) ? neighbour : nearest;
            sum = (Offset){sum.x + neighbour.block->square.x, sum.y + neighbour.block->square.y};
            count++;
        }
    }
    if (answer == ANSWER_JOIN && count > 0) {
        act_step(move, toward_point(move->self->square, sum.x / count, sum.y / count));
    } else {
        take_step(move, answer, nearest.block);
    }
}

// The oldest touching block that is younger than `after`, or NULL.
static Block *next_oldest(const Neighbours *touching, const Block *after) {
    Block *oldest = NULL;
    for (size_t i = 0; i < touching->count; i++) {
        Block *other = touching->items[i].block;
        if ((after == NULL || other > after) && (oldest == NULL || other < oldest)) {
            oldest = other;
        }
    }
    return oldest;
}

// DP1 thinks of the oldest touching block alone, and DP2 of each in turn.
static void attack(Move *move, Procedure procedure) {
    const Neighbours *touching = arena_look(move->arena, move->self, 1);
    Block *target = next_oldest(touching, NULL);
    while (target != NULL && ask(move, REFLEX_ATTACK, target, 0) != ANSWER_ATTACK) {
        target = procedure == DP2 ? next_oldest(touching, target) : NULL;
    }
    if (target != NULL) {
        act_fight(move, target);
        if (!move->self->is_dead) {
            act_eat(move, target);
        }
    }
}

static void follow_genes(Move *move, Procedure procedure) {
    if (procedure == DP1) {
        step_by_the_nearest(move);
    } else {
        step_by_all_in_sight(move);
    }
    if (ask(move, REFLEX_DIVIDE, NULL, 0) != ANSWER_DIVIDE || !act_divide(move)) {
        attack(move, procedure);
    }
}

// Asks a stage that picks a block, and then the one that acts on it. Returns whether the move ends.
static bool act_on_a_neighbour(Move *move, Stage picking, const Neighbours *near) {
    Block *other = ask_to_pick(move, picking, near);
    const Answer answer = other != NULL ? ask(move, (size_t)picking + 1, other, 0) : ANSWER_NONE;
    switch (answer) {
    case ANSWER_NONE:
        return false;
    case ANSWER_FIGHT:
        return act_fight(move, other) || !move->arena->rules.retry;
    case ANSWER_EAT:
        return act_eat(move, other) || !move->arena->rules.retry;
    default:
        take_step(move, answer, other);
        return true;
    }
}

static void follow_stages(Move *move) {
    const Neighbours *near = arena_look(move->arena, move->self, move->arena->rules.vision);
    if (act_on_a_neighbour(move, STB, near) || act_on_a_neighbour(move, SSB, near)) {
        return;
    }
    const Answer answer = ask(move, SOA, NULL, fact_if(FACT_COMPANY, near->count > 0));
    if (answer == ANSWER_WANDER || (!act_divide(move) && move->arena->rules.retry)) {
        act_wander(move);
    }
}

void decide_and_act(Move *move) {
    const Procedure procedure = traits_procedure(block_traits(move->self));
    if (has_stages(procedure)) {
        follow_stages(move);
    } else {
        follow_genes(move, procedure);
    }
}
