// The XML Schema of one world's creatures, populations and experiments. Each world needs its own,
// since XSD 1.0 cannot make what an element holds depend on its `world`.
#pragma once

#include "core/worlds/world.h"

void xsd_write(const WorldType *world, Text *out);
