// What replicates of a fork have found, for people and as JSON.
#pragma once

#include "core/run/trials/what_if.h"
#include "formats/results/json.h"

void what_if_to_text(const WhatIf *question, const WhatIfResult *result, Text *out);
// Adds the member "replicates" to an open object.
void what_if_to_json(const WhatIf *question, const WhatIfResult *result, Json *json);
