// A figure or a table for every creature of a file, or of a recording at a tick.
#pragma once

#include "inspector/export/results.h"

// In the name that --export gives, {index} stands for a creature's --index in a file, {id} for
// its --id in a recording, and {name} for its name.
// Nothing is written unless every file can be. A creature that fails does not stop the others.
void population_export(const Results *results, const char *path, Diagnostics *diagnostics);
