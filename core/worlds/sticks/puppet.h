// A stick body alone, for the inspector.
#pragma once

#include "core/worlds/puppet.h"

extern const PuppetType STICKS_PUPPET;
