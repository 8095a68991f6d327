// Edits of a checked genome's text, which change no other character. The indices are those of its
// model, and neurons keep theirs.
#pragma once

#include "core/worlds/genome.h"

void sticks_write_weight(Genome *genome, size_t connection, double weight);
void sticks_remove_connection(Genome *genome, size_t connection);
// Each says why if the encoding cannot express it.
bool sticks_add_connection(Genome *genome, size_t from, size_t to, double weight,
                           Diagnostics *diagnostics);
bool sticks_write_property(Genome *genome, size_t neuron, size_t property, double value);
