// A line of descent, or the history of one weight along it, as text and as JSON.
#pragma once

#include "core/run/lineage/descent.h"

typedef struct DescentReport {
    Descent descent;
    Id creature; // whose line it is, or 0
    // Where a link was asked about; else `link` is NULL.
    char *link;
    const char *network;
    WeightHistory history;
    Ancestry source; // where its weight first arose
} DescentReport;

// Finds a link of the last genome, in the network of this name or else in whichever has it.
bool descent_report_trace(DescentReport *report, const char *network, const char *link,
                          Diagnostics *diagnostics);
void descent_report_free(DescentReport *report);

void descent_report_text(const DescentReport *report, Text *out);
void descent_report_json(const DescentReport *report, Text *out);
