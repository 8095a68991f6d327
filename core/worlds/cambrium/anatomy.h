// A genome compiled for running. Its signals are the nodes of its network, in the same order.
#pragma once

#include "core/worlds/cambrium/genes.h"
#include "core/worlds/genotype.h"

#define LARGEST_THOUGHT 1e6
#define FASTEST_TAIL 100.0

typedef struct Wire {
    size_t from; // a signal
    double factor;
} Wire;

typedef struct Organ {
    PartKind kind;
    size_t signal;    // its first; a tail's is its speed
    Vector direction; // of `at`
    double distance;
    Vector slant; // of a tail's angle
    double constant, random;
    size_t first_wire, end_wire;
} Organ;

typedef struct Anatomy {
    Phenotype phenotype;
    uint32_t color;
    double radius, split_energy;
    bool is_vegetable;
    LIST(Organ) organs; // organ i is record i + 1
    LIST(Wire) wires;
    size_t signal_count, eye_count;
    size_t one; // the last signal, which is always 1, if a formula has a bare number; or NOT_FOUND
} Anatomy;

Phenotype *anatomy_express(const Genome *genome);
// The body alone, which is enough to draw it, and much quicker.
Anatomy *anatomy_unwired(const Genome *genome);
void anatomy_free(Phenotype *phenotype);

static inline const Anatomy *anatomy_of(const Genotype *genotype) {
    return (const Anatomy *)genotype->phenotype;
}

// An organ's direction in the world, for an animal that faces this way.
static inline Vector turned(Vector direction, Vector facing) {
    return (Vector){direction.x * facing.x - direction.y * facing.y,
                    direction.x * facing.y + direction.y * facing.x};
}
