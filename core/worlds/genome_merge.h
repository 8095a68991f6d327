// Two people's edits of one genome, made into one.
#pragma once

#include "core/worlds/genome.h"

// Returns `theirs` with the changes from `base` to `mine`, so that it can be spliced into their
// file. It has passed its check. Or returns NULL, with an error for each gene that both changed.
Genome *genome_merge(const Genome *base, const Genome *mine, const Genome *theirs,
                     Diagnostics *clashes);

// Gives each record the `source` of its counterpart in `opened`, so that a genome from an earlier
// version of a file can be spliced into the present one.
void genome_take_sources(Genome *genome, const Genome *opened);
