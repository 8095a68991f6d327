// A block's questions as networks, and edits of those as edits of its genome. The nodes are the
// facts, each followed by its twin in DP4, and then the answers.
#pragma once

#include "core/worlds/genome.h"

void blocks_networks(const Genome *genome, Networks *out);
void blocks_set_weight(Genome *genome, const Network *network, size_t link, double weight);
bool blocks_add_link(Genome *genome, const Network *network, size_t from, size_t to, double weight,
                     Diagnostics *diagnostics);
void blocks_remove_link(Genome *genome, const Network *network, size_t link);
void blocks_set_threshold(Genome *genome, const Network *network, size_t node,
                          NodePropertyKind kind, double value);
