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

static const Sight *look_around(Move *move) {
    const Sight *near =
        arena_look(move->arena, move->self, move->arena->rules.vision, &move->strip->sight);
    move->clearance = near->clearance;
    move->strip->seen += near->count;
    return near;
}

static void step_by_the_nearest(Move *move) {
    const Block *nearest = arena_nearest(move->arena, move->self, &move->strip->sight).block;
    move->clearance = move->strip->sight.clearance;
    take_step(move, ask(move, REFLEX_STEP, nearest, 0), nearest);
}

// Whether a DP2 block's step is about another block of this kind.
static bool concerns(const Traits *traits, Answer answer, bool different, bool dead) {
    switch (answer) {
    case ANSWER_SCAVENGE:
        return dead;
    case ANSWER_FLEE:
        return shuns(traits, different);
    case ANSWER_CHASE:
        return seeks(traits, different) && preys_on(traits, different);
    default:
        return seeks(traits, different);
    }
}

// A bit for each BlockFacts between two blocks, set where these two facts are as given.
static uint32_t kinds_that_are(bool different, bool dead) {
    const uint32_t either_size_or_kin = 1U | 1U << (1 << FACT_BIGGER) | 1U << (1 << FACT_RELATED) |
                                        1U << (1 << FACT_BIGGER | 1 << FACT_RELATED);
    return either_size_or_kin << (fact_if(FACT_DIFFERENT, different) | fact_if(FACT_DEAD, dead));
}

static uint32_t kinds_concerned(const Traits *traits, Answer answer) {
    uint32_t kinds = 0;
    for (uint32_t kind = 0; kind < 4; kind++) {
        const bool different = kind % 2 == 1;
        const bool dead = kind >= 2;
        kinds |= concerns(traits, answer, different, dead) ? kinds_that_are(different, dead) : 0;
    }
    return kinds;
}

// The oldest in a tie. One must be in sight.
static const Block *nearest_of(const Arena *arena, const Sight *near, uint32_t kinds) {
    uint64_t least = UINT64_MAX;
    for (size_t i = 0; i < near->count; i++) {
        const uint64_t is_other_kind = ~kinds >> near->facts[i] & 1;
        const uint64_t rank =
            is_other_kind << 63 | (uint64_t)near->distances[i] << 32 | near->indices[i];
        least = rank < least ? rank : least;
    }
    return &arena->blocks.items[(uint32_t)least];
}

static Offset mean_corner_of(const Arena *arena, const Sight *near, uint32_t kinds) {
    Offset sum = {0};
    int64_t count = 0;
    for (size_t i = 0; i < near->count; i++) {
        const int64_t counts = kinds >> near->facts[i] & 1;
        const Square other = arena_seen(arena, near, i)->square;
        sum = (Offset){sum.x + counts * other.x, sum.y + counts * other.y};
        count += counts;
    }
    return (Offset){sum.x / most_of(count, 1), sum.y / most_of(count, 1)};
}

static void step_by_all_in_sight(Move *move) {
    const Sight *near = look_around(move);
    BlockFacts seen = 0;
    for (size_t i = 0; i < near->count; i++) {
        const BlockFacts other = near->facts[i];
        seen |= fact_if(FACT_SEES_CORPSE, holds(other, FACT_DEAD)) |
                fact_if(holds(other, FACT_DIFFERENT) ? FACT_SEES_OTHER : FACT_SEES_SAME, true);
    }
    const Answer answer = ask(move, REFLEX_STEP, NULL, seen);
    if (answer == ANSWER_WANDER || answer == ANSWER_STAY) {
        take_step(move, answer, NULL);
        return;
    }
    const uint32_t kinds = kinds_concerned(block_traits(move->self), answer);
    if (answer == ANSWER_JOIN) {
        const Offset middle = mean_corner_of(move->arena, near, kinds);
        act_step(move, toward_point(move->self->square, middle.x, middle.y));
    } else {
        take_step(move, answer, nearest_of(move->arena, near, kinds));
    }
}

// The oldest touching block that is younger than `after`, or NULL.
static Block *next_oldest(const Arena *arena, const Sight *touching, const Block *after) {
    Block *oldest = NULL;
    for (size_t i = 0; i < touching->count; i++) {
        Block *other = arena_seen(arena, touching, i);
        if ((after == NULL || other > after) && (oldest == NULL || other < oldest)) {
            oldest = other;
        }
    }
    return oldest;
}

// DP1 thinks of the oldest touching block alone, and DP2 of each in turn.
static void attack(Move *move, Procedure procedure) {
    // A sated block attacks nothing, so only an observer needs it to look.
    const bool is_moot = !holds(facts_about(move, NULL), FACT_HUNGRY) &&
                         !arena_is_plain(move->arena) && !world_is_watched(&move->arena->world);
    if (move->clearance > 1 || is_moot) {
        return;
    }
    const Sight *touching = arena_look(move->arena, move->self, 1, &move->strip->sight);
    Block *target = next_oldest(move->arena, touching, NULL);
    while (target != NULL && ask(move, REFLEX_ATTACK, target, 0) != ANSWER_ATTACK) {
        target = procedure == DP2 ? next_oldest(move->arena, touching, target) : NULL;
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
static bool act_on_a_neighbour(Move *move, Stage picking, const Sight *near) {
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
    const Sight *near = look_around(move);
    if (act_on_a_neighbour(move, STB, near) || act_on_a_neighbour(move, SSB, near)) {
        return;
    }
    const Answer answer = ask(move, SOA, NULL, fact_if(FACT_COMPANY, near->count > 0));
    if (answer == ANSWER_WANDER || (!act_divide(move) && move->arena->rules.retry)) {
        act_wander(move);
    }
}

void decide_and_act(Move *move) {
    const Procedure procedure = move->self->procedure;
    if (has_stages(procedure)) {
        follow_stages(move);
    } else {
        follow_genes(move, procedure);
    }
}
