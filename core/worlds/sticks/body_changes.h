// How two bodies differ, part by part and stick by stick, whatever their encodings.
#pragma once

#include "core/worlds/gene_changes.h"

// `brains` is NULL if neither has neurons.
void sticks_compare_bodies(const Genome *before, const Genome *after, const NetworkMatch *brains,
                           GeneChanges *changes);
