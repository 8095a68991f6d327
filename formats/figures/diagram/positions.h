// Where nodes were put by hand, and the plain text file that keeps that.
#pragma once

#include "formats/disk/files.h"
#include "formats/figures/diagram/model.h"

typedef struct NodePosition {
    char *network, *node;
    Vector place;
    uint32_t line; // of the file that it was read from, or 0
} NodePosition;

// All zeros is an empty list.
typedef LIST(NodePosition) NodePositions;

// Copies the names, and rounds the place as the file does, so that both give the same figure.
void positions_add(NodePositions *positions, const char *network, const char *node, Vector place);
void positions_free(NodePositions *positions);

// A line is `NETWORK:NODE = X Y`. `NETWORK:` may be left out, for that node of every network.
void positions_to_text(const NodePositions *positions, Text *out);
bool positions_write(const NodePositions *positions, const char *path, WriteMode mode,
                     Diagnostics *diagnostics);
// After an error there is nothing to free.
bool positions_read(const char *path, NodePositions *positions, Diagnostics *diagnostics);
// An error for each that names no node of these networks. `path` is for the messages.
bool positions_check(const NodePositions *positions, const char *path, const Networks *networks,
                     Diagnostics *diagnostics);
void diagram_place(Diagram *diagram, const NodePositions *positions);
