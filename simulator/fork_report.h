// What replicates of a fork have found, for people and as JSON.
#pragma once

#include "core/run/what_if.h"
#include "formats/json.h"

void what_if_to_text(const WhatIf *question, const WhatIfResult *result, Text *out);
// Adds the member "replicates" to an open object.
void what_if_to_json(const WhatIf *question, const WhatIfResult *result, Json *json);
