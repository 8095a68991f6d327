// Framsticks' .sim and .expt files, as experiments in the sticks world.
#pragma once

#include "core/run/experiment.h"
#include "formats/framsticks/container.h"

// Whether the file holds settings, and not only genotypes.
bool sim_recognise(const Container *container);
// Returns NULL after an error. One warning lists the settings that are not honoured.
Experiment *sim_read(const Container *container, Diagnostics *diagnostics);

// fields_require() among a world's parameters, which knows Framsticks' settings that we lack.
size_t parameter_require(const WorldType *world, const char *name, Diagnostics *diagnostics);
