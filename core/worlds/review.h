// What is legal in a genome and probably unmeant. Evolution makes such things all the time, so only
// `biotope check` asks.
#pragma once

#include "core/worlds/genome.h"

// For a genome that has passed genome_check(). Adds warnings, each with a ValuePlace.
void genome_review(const Genome *genome, Diagnostics *diagnostics);

// For worlds: warns of each sense of this kind of node, or of any for NULL, that nothing reads.
void review_senses(const Genome *genome, const Network *network, const char *kind,
                   Diagnostics *diagnostics);
// For worlds: warns that a gene of the first record does nothing while another one is 0.
void review_idle_gene(const Genome *genome, size_t gene, size_t zero_gene,
                      Diagnostics *diagnostics);
