// Giving each block its move, oldest first. Moves far apart do not affect each other, so threads
// can each take a strip of the field, and keep the order only where it matters.
#pragma once

#include "core/worlds/blocks/acts.h"

// Returns how many blocks were seen in all.
size_t turns_take(Arena *arena);
// Returns when every older block has moved. It must come before a change to what the whole world
// shares: ids, genotypes, the list of blocks and the deaths by age.
void turns_await_older(const Move *move);
