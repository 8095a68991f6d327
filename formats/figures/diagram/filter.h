// Showing less of a network, and saying so.
#pragma once

#include "formats/figures/diagram/model.h"

// All zeros keeps everything. The three apply in this order.
typedef struct DiagramFilter {
    const char *reaching; // only what leads to the node, or the part, of this name; or NULL
    double threshold;     // only links whose weight has at least this size
    size_t strongest;     // only so many links of each network; 0 for all
    bool drops_faint;     // before those: links with EMPHASIS_FAINT go
} DiagramFilter;

// Also drops the nodes that are left with no link, and adds a note on all that is gone. False with
// an error if a name is unknown or nothing would be left.
bool diagram_filter(Diagram *diagram, DiagramFilter filter, Diagnostics *diagnostics);
