// Inputs and weights, set by name from typed text. A refused one changes nothing.
#pragma once

#include "inspector/document/document.h"

bool assign_input(Document *document, size_t network, const char *node, const char *value,
                  Diagnostics *diagnostics);
// `link` is "FROM->TO" or "FROM->TO#2". Where the two nodes have no link, it is added if the genome
// allows, with a note.
bool assign_weight(Document *document, size_t network, const char *link, const char *value,
                   Diagnostics *diagnostics);
