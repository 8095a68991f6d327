// Draws among the entries of a gene pool, which is rated and not empty. Each instance is a
// candidate, and so is each unrated entry.
#pragma once

#include "core/base/random.h"
#include "core/worlds/sticks/fitness.h"

typedef enum Selection { SELECT_RANDOM, SELECT_ROULETTE, SELECT_TOURNAMENT } Selection;
typedef enum Deletion { DELETE_RANDOM, DELETE_INVERSE_FITNESS, DELETE_WORST } Deletion;

size_t selection_draw(const PoolEntry *entries, size_t count, Selection selection,
                      int32_t tournament_size, Random *random);
size_t deletion_draw(const PoolEntry *entries, size_t count, Deletion deletion, Random *random);
