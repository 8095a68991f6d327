// The critters' turns of one tick, eight at a time.
#pragma once

#include "core/worlds/critters/meadow.h"

#if TUNING_HAS_AVX2
// It tells no observer of deaths. The herd must have room for the children.
TARGET_AVX2 void take_turns_avx2(Meadow *meadow);
#endif
