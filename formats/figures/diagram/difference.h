// Two networks as one panel, with what differs marked.
#pragma once

#include "formats/figures/diagram/model.h"

// The later network, and in their old places the nodes and links that it has lost. Links that are
// the same in both are faint. The pointer is valid until the next panel is added.
DiagramPanel *diagram_add_difference(Diagram *diagram, const NetworkMatch *match);
