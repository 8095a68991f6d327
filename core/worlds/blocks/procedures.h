// The four decision procedures.
#pragma once

#include "core/worlds/blocks/acts.h"

void decide_and_act(Move *move);
