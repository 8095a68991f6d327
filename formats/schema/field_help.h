// A field explained in a line, for the schema's documentation and the starters' comments.
#pragma once

#include "core/base/field.h"

// Such as "how far it sees (metres; a number from 0 to 50; 5 by default)".
void field_help(const Field *field, bool with_default, Text *out);
