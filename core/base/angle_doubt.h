// An angle without a unit is in radians, which people who type "30" seldom mean.
#pragma once

#include "core/base/diagnostics.h"

// Whether a number of radians is both round and large, as one of degrees would be.
bool angle_looks_like_degrees(double radians);
// Warns if the angle `name`, read from `typed`, has no unit there and looks like degrees.
void angle_doubt(const char *name, const char *typed, double radians, Diagnostics *diagnostics);
