// The creature from which a sticks world starts by default.
#pragma once

#include "core/worlds/genome.h"

Genome *sticks_walker(void);
