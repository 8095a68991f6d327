// Writing numbers for someone who uses a decimal comma.
#pragma once

#include "core/base/text.h"

// Appends a number's text, with a comma for its point if asked. Where that would look like a
// thousands mark, a zero follows: 1,1250.
void decimal_append(Text *out, const char *number, bool with_comma);
