// A critter's genes as a network: each phase of the clock links to dx and dy, by +1 or -1.
#pragma once

#include "core/worlds/world.h"

void critters_networks(const Genome *genome, Networks *out);
void critters_set_weight(Genome *genome, const Network *network, size_t link, double weight);
bool critters_add_link(Genome *genome, const Network *network, size_t from, size_t to,
                       double weight, Diagnostics *diagnostics);

// Tells the world's observer how this network answers at a phase.
void critters_report_decision(const World *world, Id critter, const Genotype *genotype,
                              uint32_t phase);
