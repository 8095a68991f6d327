// Network edits for a world whose links are always the same ones, each weighed by one gene of the
// first record. A link that weighs 0 counts as left out.
#pragma once

#include "core/worlds/genome.h"

void fixed_wiring_set_weight(Genome *genome, const Network *network, size_t link, double weight);
void fixed_wiring_remove_link(Genome *genome, const Network *network, size_t link);
// `refusal` is the error where the two nodes have no link that is left out.
bool fixed_wiring_add_link(Genome *genome, const Network *network, size_t from, size_t to,
                           double weight, const char *refusal, Diagnostics *diagnostics);
