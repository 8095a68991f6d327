// A boid's network: four steering terms feed one output, for each axis.
#pragma once

#include "core/worlds/boids/genes.h"
#include "core/worlds/world.h"

// The network's inputs.
typedef struct Urges {
    Vector terms[STEERING_TERMS];
} Urges;

// The network's outputs, with the bits that network_step() gives.
static inline Vector urges_weigh(const Urges *urges, const Instincts *instincts) {
    Vector sum = {0, 0};
    for (size_t term = 0; term < STEERING_TERMS; term++) {
        sum.x += instincts->weights[term] * urges->terms[term].x;
        sum.y += instincts->weights[term] * urges->terms[term].y;
    }
    return sum;
}

// Tells the world's observer of a boid's decision.
void urges_report(const Urges *urges, const Instincts *instincts, const World *world, Id boid);

void boids_networks(const Genome *genome, Networks *out);
bool boids_add_link(Genome *genome, const Network *network, size_t from, size_t to, double weight,
                    Diagnostics *diagnostics);
