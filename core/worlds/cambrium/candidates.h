// Finding, in single precision, the pairs of bodies that may overlap.
#pragma once

#include "core/worlds/cambrium/pond.h"

// Each adds to the share's pairs. Both need pond_index() first.
// Over all slots of a layer, every pair of its members that overlap comes up once.
void candidates_within(Share *share, const Layer *layer, Slots slots, Tuning tuning);
// Pairs of a body in these slots of `layer` and any member of `other`.
void candidates_between(Share *share, const Pond *pond, const Layer *layer, Slots slots,
                        const Layer *other);
