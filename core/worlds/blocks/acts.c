#include "core/worlds/blocks/acts.h"

#include "core/worlds/blocks/turns.h"

// A block that grew over a wall is brought back by its next step.
static int64_t within_walls(int64_t coordinate, int64_t side, int64_t length) {
    return most_of(least_of(coordinate, length - side), 0);
}

void act_step(Move *move, Offset offset) {
    Arena *arena = move->arena;
    const Square from = move->self->square;
    const int64_t x = within_walls(from.x + offset.x, from.side, arena->rules.width);
    const int64_t y = within_walls(from.y + offset.y, from.side, arena->rules.height);
    move->clearance -= llabs(x - from.x) + llabs(y - from.y);
    const Offset to = move->clearance > 0 ? (Offset){x, y} : arena_slide(arena, move->self, x, y);
    arena_move(arena, move->self, to.x, to.y);
}

void act_wander(Move *move) {
    Block *self = move->self;
    if (self->wander_steps == 0) {
        self->wander_course = random_below(&move->random, WANDER_SPAN * WANDER_SPAN);
        self->wander_steps = random_integer(&move->random, 10, 30);
    }
    self->wander_steps--;
    act_step(move, (Offset){self->wander_course / WANDER_SPAN - STRIDE,
                            self->wander_course % WANDER_SPAN - STRIDE});
}

static bool try_side(Arena *arena, Block *block, int64_t side) {
    const Square square = {block->square.x, block->square.y, side};
    if (side < LEAST_SIDE || (side > block->square.side && !arena_has_room(arena, square, block))) {
        return false;
    }
    block->square = square;
    arena_update(arena, block);
    return true;
}

static void add_energy(Arena *arena, Block *block, int64_t energy) {
    block->energy += energy;
    try_side(arena, block, whole_root(block->energy));
}

void act_grow(Move *move) {
    Block *self = move->self;
    const int64_t side = self->square.side;
    if (self->energy < (side + 1) * (side + 1)) {
        return;
    }
    int64_t wanted = whole_root(self->energy);
    const Sight *near = arena_look(move->arena, self, wanted - side, &move->strip->sight);
    for (size_t i = 0; i < near->count; i++) {
        wanted = least_of(wanted, side + near->distances[i] - 1);
    }
    // A block on the diagonal is nearer along each axis than its distance says.
    while (wanted > side && !try_side(move->arena, self, wanted)) {
        wanted--;
    }
}

void act_die(Move *move, Block *block, BlocksDeath cause, Id killer) {
    Arena *arena = move->arena;
    block->is_dead = true;
    arena_update(arena, block);
    if (arena->strip_count > 1) {
        LIST_PUSH(&move->strip->deaths, (Death){block->id, killer, cause});
    } else {
        world_note_death(&arena->world, block->id, cause, killer);
    }
}

bool act_fight(Move *move, Block *target) {
    if (target->is_dead) {
        return false;
    }
    const Traits *traits = block_traits(target);
    const bool defends = has_stages(traits_procedure(traits)) || traits->genes[DEFENDS_SELF] != 0;
    if (defends && target->square.side > move->self->square.side) {
        act_die(move, move->self, DEATH_BY_FIGHT, target->id);
    } else {
        act_die(move, target, DEATH_BY_FIGHT, move->self->id);
    }
    return true;
}

bool act_eat(Move *move, Block *target) {
    Arena *arena = move->arena;
    Block *self = move->self;
    const int64_t bite =
        least_of(least_of(self->square.side * self->square.side / 3, target->energy),
                 arena->rules.sated - self->energy);
    if (bite <= 0) {
        return false;
    }
    world_note_bite(&arena->world, self->id, target->id, (double)bite);
    add_energy(arena, target, -bite);
    if (!target->is_dead && target->energy < CHILD_ENERGY) {
        act_die(move, target, DEATH_BY_EATING, self->id);
    }
    if (target->energy == 0) {
        arena_remove(arena, target);
    }
    add_energy(arena, self, bite);
    return true;
}

// The parent's genotype with another reference, or a mutant of it.
static Genotype *inherit(Move *move, Id child) {
    World *world = &move->arena->world;
    Genotype *genotype = move->self->genotype;
    const bool is_mutant = random_chance(&move->random, move->arena->rules.mutation);
    world_note_birth(world, child, move->self->id, is_mutant);
    const Traits *parent = block_traits(move->self);
    const Traits traits = is_mutant ? traits_mutated(parent, &move->random) : *parent;
    if (memcmp(&traits, parent, sizeof traits) == 0) {
        return genotype_retain(genotype);
    }
    // Writing a genome would hold up other threads. In this tick the child's weights are not read.
    if (move->arena->strip_count > 1 && has_stages(move->self->procedure)) {
        LIST_PUSH(&move->arena->mutants,
                  (Mutant){(uint32_t)move->arena->blocks.count, traits, NULL});
        return genotype_retain(genotype);
    }
    return world_new_genotype(world, traits_write(&traits, genotype->genome->name), child, genotype,
                              NULL);
}

bool act_divide(Move *move) {
    Arena *arena = move->arena;
    Block *self = move->self;
    const Square nest = {self->square.x - LEAST_SIDE - 1, self->square.y - LEAST_SIDE - 1,
                         LEAST_SIDE};
    if (self->energy < 2 * (int64_t)CHILD_ENERGY || self->square.x <= 12 || self->square.y <= 12 ||
        !arena_has_room(arena, nest, self)) {
        return false;
    }
    turns_await_older(move);
    const Id id = world_take_id(&arena->world);
    Genotype *genotype = inherit(move, id);
    Block *child = arena_append(arena, id, nest, genotype);
    genotype_release(genotype);
    child->parent = self->id;
    arena_update(arena, child);
    child->generation = self->generation + 1;
    self->children++;
    add_energy(arena, self, -CHILD_ENERGY);
    return true;
}
