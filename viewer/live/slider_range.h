// The part of a parameter's legal range that a slider spans.
#pragma once

#include "core/base/field.h"
#include "ui/widgets.h"

// A legal range is often a million times the useful one, so this keeps near the default and the
// value at the start. It always takes in `present`.
UiRange slider_range(const Field *field, double start, double present);
