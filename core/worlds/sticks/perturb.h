// New values for weights and neurons' properties, each rounded to three decimals.
#pragma once

#include "core/base/random.h"
#include "core/worlds/sticks/neuron_classes.h"

double perturb_weight(double weight, Random *random);
double perturb_new_weight(NeuronClass receiver, Random *random); // never 0
double perturb_new_phase(Random *random);
// Within the property's range.
double perturb_property(NeuronClass class_id, size_t property, double value, Random *random);
