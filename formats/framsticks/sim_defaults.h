// The settings of a .sim file that the sticks world has no parameter for.
#pragma once

#include "formats/framsticks/container.h"

// Whether the setting has its default value, or could not affect a run of ours.
bool sim_setting_is_idle(const ContainerEntry *entry);
// Whether Framsticks has such a setting, as far as we know them.
bool sim_setting_is_known(const char *key);
