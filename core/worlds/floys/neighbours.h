// Whom a floy tracks. It hears only of its neighbours' neighbours, so no search is needed.
#pragma once

#include "core/worlds/floys/territory.h"

// More than any squared distance, so that every stranger matters more than any fellow.
#define FELLOW_REMOTENESS 0x1p42

// Turns `neighbours`, a copy of the floy's list, into its list for this tick.
void floy_choose_neighbours(const Territory *territory, uint32_t self, uint32_t *neighbours,
                            Random *random);
// Takes up the candidate if it matters more than the neighbour that matters least.
void floy_offer_neighbour(const Territory *territory, uint32_t self, uint32_t *neighbours,
                          uint32_t candidate);
// Draws a floy for each empty slot, while any is left to draw.
void floy_fill_neighbours(const Territory *territory, uint32_t self, uint32_t *neighbours,
                          Random *random);
