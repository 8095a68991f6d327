// Network diagrams as files.
#pragma once

#include "core/network/network.h"
#include "formats/files.h"

// The networks are drawn one below the other, between the title and a legend. Links that a genome
// leaves out are not drawn.
typedef struct Diagram {
    const char *title;
    const Network *networks;
    size_t network_count;
} Diagram;

// Gives the errors about the path that diagram_export() would, before the work is done.
bool diagram_check_path(const char *path, WriteMode mode, Diagnostics *diagnostics);
// The extension names the format: .pdf, .svg, .png, or .dot (also .gv).
bool diagram_export(const Diagram *diagram, const char *path, WriteMode mode,
                    Diagnostics *diagnostics);
