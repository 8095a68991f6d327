// The places of dragged nodes, on their way to figures and files and back.
#pragma once

#include "formats/figures/diagram/positions.h"
#include "inspector/window/inspector.h"

// Appends all the nodes of each network in which any was dragged, as the window lays them out.
// `network` is NOT_FOUND for all networks.
void arrangement_collect(const Inspector *inspector, size_t network, NodePositions *positions);

// save-positions and load-positions.
bool arrangement_save_command(CommandCall *call);
bool arrangement_load_command(CommandCall *call);
