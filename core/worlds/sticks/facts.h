// The parts and counts of a genotype's model, for the GenomeType.
#pragma once

#include "core/worlds/genome.h"

void sticks_facts(const Genome *genome, GenomeFacts *out);
