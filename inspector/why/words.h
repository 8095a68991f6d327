// The phrases that explanations of a decision and of a life share. Each appends.
#pragma once

#include "core/base/numbers.h"
#include "core/worlds/genome.h"

// A number as the sentences give it.
NumberText why_number(double value);
// What comes before an item of a list: nothing, ", " or " and ".
const char *why_joint(size_t index, size_t count);
// " and 3 more", if only `shown` of `count` were listed.
void why_more(size_t shown, size_t count, Text *out);
// "64%", and "under 1%" or "over 99%" where rounding would say none or all.
void why_percent(double share, Text *out);
// "touching a bigger stranger while hungry", in a world that has words for it. Else false.
bool why_situation(const Genome *genome, const Network *network, const bool *is_on, Text *out);
