// A text as its changes against another: "{OFFSET,LENGTH}" stands for those bytes of the base,
// "{}" for a "{", and every other byte for itself.
#pragma once

#include "core/base/text.h"

// Appends the delta that makes `text` out of `base`.
void delta_make(const Text *base, const Text *text, Text *out);
// Replaces `*out`. Returns false if the delta is malformed or gives more than `longest` bytes.
bool delta_apply(const Text *base, const char *delta, size_t longest, Text *out);
