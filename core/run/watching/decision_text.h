// A decision in plain words.
#pragma once

#include "core/network/network.h"
#include "core/worlds/observer.h"

// Whether it is one of a row of ratings, from which another subject or none was picked.
bool decision_passes_over(const Networks *networks, const Decision *decision);
// Appends such as "sta: Chose eat, about 42. Sensed dead, hungry. Scores: move 3, eat 12."
// `networks` are the creature's. Each list ends after `most_values` values.
void decision_describe(const Networks *networks, const Decision *decision, size_t most_values,
                       Text *out);
