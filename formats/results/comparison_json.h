// How two genomes differ, as JSON; docs/guide/comparing.md has the keys.
#pragma once

#include "core/worlds/comparison.h"
#include "formats/results/json.h"

// Adds members to the object that is open. The comparison's behaviour must have been found.
void comparison_to_json(const Comparison *comparison, Json *json);
