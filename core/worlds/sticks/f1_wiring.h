// The neurons and connections of an f1 genotype.
#pragma once

#include "core/worlds/sticks/builder.h"

// A neuron's brackets, and what the body gives it.
typedef struct F1Site {
    GeneSpan text;
    size_t joint;
    double muscle_power, bend_range;
} F1Site;

typedef LIST(F1Site) F1Sites;

// The model has its joints.
void f1_wire(Builder *builder, const F1Sites *sites);
