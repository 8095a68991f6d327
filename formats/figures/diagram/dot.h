// A diagram in Graphviz's language, for people to edit and for `dot` to lay out.
#pragma once

#include "core/base/text.h"
#include "formats/figures/diagram/model.h"
#include "formats/figures/page/style.h"

void dot_write(const Diagram *diagram, const FigureStyle *style, Text *out);
