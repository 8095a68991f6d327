// A skeleton laid out for vector instructions: its sticks and its parts four at a time, a lane
// each. A batch that is not full repeats its last member, which then gets the same result twice.
#pragma once

#include "core/worlds/sticks/mechanics.h"

enum { LANES = 4 };
// A smaller body is quicker without them.
enum { FEWEST_WIDE_STICKS = 2 };

// A stick with no such hinge has a power of 0, and the spare one after the figure's hinges.
typedef struct HingeBatch {
    size_t index[LANES];
    double axis[3][LANES];
    double power[LANES], strength[LANES], viscosity[LANES], slowness[LANES];
    bool is_used;
} HingeBatch;

struct StickBatch {
    size_t index[LANES], first[LANES], second[LANES];
    double half[3][LANES];
    double length[LANES], stiffness[LANES], turning_stiffness[LANES], length_stiffness[LANES];
    HingeBatch hinges[HINGE_KIND_COUNT];
};

// For each lane, one of a figure's loads.
typedef struct LoadRound {
    size_t index[LANES];
} LoadRound;

struct KnotBatch {
    size_t index[LANES];
    double mass[LANES], inverse_mass[LANES], friction[LANES], buoyancy[LANES];
    LIST(LoadRound) rounds; // in the order of the sticks, and then the load that is 0
};

void skeleton_batch(Skeleton *skeleton);
void skeleton_free_batches(Skeleton *skeleton);

#if TUNING_HAS_AVX2
// These need AVX2, and give the plain path's bits. The first leaves loads for the second.
void sticks_correct_wide(Figure *figure, Effort *effort);
void parts_move_wide(Figure *figure, const Habitat *habitat);
void water_drag_wide(Figure *figure, const Habitat *habitat);
#endif
