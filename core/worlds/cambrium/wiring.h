// An animal's parts and formulas as a network, and edits of that network as edits of its formulas.
#pragma once

#include "core/worlds/genome.h"

void wiring_networks(const Genome *genome, Networks *out);
void wiring_set_weight(Genome *genome, const Network *network, size_t link, double weight);
bool wiring_add_link(Genome *genome, const Network *network, size_t from, size_t to, double weight,
                     Diagnostics *diagnostics);
void wiring_remove_link(Genome *genome, const Network *network, size_t link);
