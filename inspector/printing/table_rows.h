// What the formats of the behaviour table share.
#pragma once

#include "core/network/table.h"
#include "formats/results/plain_table.h"
#include "inspector/printing/table_export.h"

// From the inputs and the steps that the document has set.
Tabulation table_tabulate(const Document *document, size_t network);
// A node's name, or what the request puts in its place.
const char *table_label(const Document *document, const TableRequest *request, size_t network,
                        size_t node);
// What the request calls a network, or NULL if it keeps its name.
const char *table_other_name(const TableRequest *request, const Network *network);
// Whether its outputs have scores and a margin, as opposed to being chosen outright or amounts.
bool table_has_scores(const Network *network);
// One network's table for readers: rounded, with the winning scores in bold.
PlainTable table_for_readers(const Document *document, const TableRequest *request, size_t network);
