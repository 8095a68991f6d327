// Marking what a network does for certain inputs.
#pragma once

#include "core/network/evaluate.h"
#include "formats/figures/diagram/model.h"

// The panel is as diagram_add_panel() made it from `network`, and `state` is after a step. Nodes
// get their values, and what carries nothing is faint. Where choices compete, all that fed the
// winners is marked; `chosen`, unless NOT_FOUND, is the one that took a tie. Elsewhere the largest
// contribution is followed back from each output.
void diagram_mark_activity(DiagramPanel *panel, const Network *network, const NetworkState *state,
                           size_t chosen);
// For a network that was not asked.
void diagram_mark_idle(DiagramPanel *panel);
