// The values of a varied parameter as people type them: "1,2,5", "0:1:0.25", or both in one list.
#pragma once

#include "core/run/trials/sweep.h"

// Appends to the axis's values. After an error some of them may be there.
bool sweep_values_parse(const Field *field, const char *text, SweepAxis *axis,
                        Diagnostics *diagnostics);
// Appends a list that reads back bit for bit.
void sweep_values_format(const Field *field, const SweepAxis *axis, Text *out);
