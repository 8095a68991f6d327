// Small typed files that say something about nodes, in lines of `[NETWORK:]NAME = VALUE`.
#pragma once

#include "core/network/network.h"

typedef struct NodeLine {
    char *network; // NULL for every network
    char *name, *value;
    uint32_t line;
} NodeLine;

typedef LIST(NodeLine) NodeLines;

// Passes over empty lines and those that begin with '#'. A tab may stand for the '=', as when two
// columns of a spreadsheet are pasted. `example` is a good line, for hints. After an error there is
// nothing to free.
bool node_file_read(const char *path, const char *example, NodeLines *lines,
                    Diagnostics *diagnostics);
void node_lines_free(NodeLines *lines);

// Whether a line for `named`, which may be NULL, is about this network.
bool node_line_is_for(const char *named, const Network *network);
// Reports that no network has this name, or that none of those meant has this node.
void node_line_report_unknown(const char *path, uint32_t line, const char *network,
                              const char *name, const Networks *networks, Diagnostics *diagnostics);
Diagnostic *node_line_blame(Diagnostic *diagnostic, const char *path, uint32_t line);
