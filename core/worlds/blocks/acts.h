// What a block can do in its move.
#pragma once

#include "core/worlds/blocks/search.h"

typedef struct Move {
    Arena *arena;
    Strip *strip;
    Block *self;
    Random random;
    int64_t clearance; // no other block is nearer than this; 0 if that is not known
} Move;

void act_step(Move *move, Offset offset);
void act_wander(Move *move);
// Grows a block that had no room to grow when it gained its energy.
void act_grow(Move *move);
void act_die(Move *move, Block *block, BlocksDeath cause, Id killer);
// Each returns whether it did anything.
bool act_fight(Move *move, Block *target);
bool act_eat(Move *move, Block *target);
bool act_divide(Move *move);
