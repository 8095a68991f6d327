// What changes from an animal to its child.
#pragma once

#include "core/base/random.h"
#include "core/worlds/cambrium/parameters.h"
#include "core/worlds/genome.h"

// The child's genome, or NULL if it is the same as the parent's.
Genome *cambrium_mutate(const Genome *parent, const Rules *rules, Random *random);
