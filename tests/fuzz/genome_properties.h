// What must hold of any genome that a parser has accepted, and of the files that hold genomes.
#pragma once

#include "core/base/random.h"
#include "core/worlds/genome.h"
#include "tests/fuzz/target.h"

// Choices that depend on the input alone, so that a finding can be repeated.
Random fuzz_random(FuzzInput input);

// It reads back from XML, can be reviewed, expressed and drawn, and stays sound under an edit.
void check_genome(const Genome *genome, Random *random);
// A copy with one edit, such as the inspector makes. The caller frees it.
Genome *edited_genome(const Genome *genome, Random *random);
// The creature lives alone in its world for a few ticks, and the state then loads again.
void check_genome_runs(const Genome *genome);
// Parses a file of creatures. An unchanged save keeps every byte, and an edit reads back.
bool check_creature_file(const char *path, FuzzInput input);
