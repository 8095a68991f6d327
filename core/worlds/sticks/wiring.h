// A model's neurons as the one network type, and edits through it.
#pragma once

#include "core/worlds/genome.h"
#include "core/worlds/sticks/model.h"

#define LEGAL_WEIGHTS ((Range){-999999, 999999, 0})

// Appends one network. A node's `number` is its neuron's, and a link's gene item its connection's.
// No number of it is editable.
void model_wire(const Model *model, Networks *out);

// For the GenomeType.
void sticks_networks(const Genome *genome, Networks *out);
void sticks_set_weight(Genome *genome, const Network *network, size_t link, double weight);
bool sticks_add_link(Genome *genome, const Network *network, size_t from, size_t to, double weight,
                     Diagnostics *diagnostics);
void sticks_remove_link(Genome *genome, const Network *network, size_t link);
void sticks_set_property(Genome *genome, const Network *network, size_t node, NodePropertyKind kind,
                         double value);
