// The searches of search.h, over eight blocks at a time.
#pragma once

#include "core/base/tuning.h"
#include "core/worlds/blocks/cells.h"

#if TUNING_HAS_AVX2
// Up to here, a root in single precision rounds down to the right whole number.
enum { FARTHEST_AVX2_LOOK = 2000 };

TARGET_AVX2 bool has_room_avx2(const Cells *cells, const Square *square, uint32_t self);
TARGET_AVX2 Offset slide_avx2(const Cells *cells, const Block *self, int64_t x, int64_t y);
// All ids must fit in 32 bits.
TARGET_AVX2 void look_avx2(const Cells *cells, const Block *self, int64_t reach, Sight *sight);
// Fills the sight's shortlist with the most interesting of the blocks that touch, or of the others.
// `interests` has an entry for each of their facts, and 0 rules a block out. Returns how many.
TARGET_AVX2 size_t shortlist_avx2(const Sight *sight, const uint16_t *interests, bool touching);
#endif
