// Edits of a checked genome's text, which change no other character. The indices are those of its
// model, and neurons keep theirs. An edit that would pass a genotype's limits is not made.
#pragma once

#include "core/worlds/genome.h"

// Neither changes a fixed connection.
void sticks_write_weight(Genome *genome, size_t connection, double weight);
// A connection whose text also makes its source, as "G:2" does in f1, gets the weight 0.
void sticks_remove_connection(Genome *genome, size_t connection);
// Says why if the encoding cannot express it.
bool sticks_add_connection(Genome *genome, size_t from, size_t to, double weight,
                           Diagnostics *diagnostics);
// False for an f1 neuron that has no brackets of its own.
bool sticks_write_property(Genome *genome, size_t neuron, size_t property, double value);
