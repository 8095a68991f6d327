// What eyes see and mouths find. Both need pond_index() first.
#pragma once

#include "core/worlds/cambrium/gaze.h"
#include "core/worlds/cambrium/pond.h"

#define MOUTH_REACH 1.14 // radii

// Sets the signals of every eye. Returns the work done, in rough nanoseconds.
int64_t senses_see(Pond *pond);
// The body of lowest id that contains the point, or NOT_FOUND.
size_t senses_body_at(const Pond *pond, Vector point);
