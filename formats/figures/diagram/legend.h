// The key under a diagram. It explains only what the figure has.
#pragma once

#include "formats/figures/diagram/diagram.h"

// The size of weight that gets the widest line and the deepest shade, in all panels.
double legend_full_weight(const Diagram *diagram);
// Gives its height, and paints it if there is a corner.
double legend_show(Page *page, const Diagram *diagram, DiagramOutcome outcome, double width,
                   const Vector *corner);
