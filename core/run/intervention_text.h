// An intervention in plain words.
#pragma once

#include "core/run/experiment.h"

// Appends such as "set garden to false" or "do blight", without the tick.
void intervention_describe(const WorldType *world, const Intervention *done, Text *out);
