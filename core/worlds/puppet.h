// A creature's body, alone, for its first network to move while a person watches.
#pragma once

#include "core/worlds/genome.h"

typedef struct Puppet Puppet; // each world has its own

// `values` are by node, as in a NetworkState.
struct PuppetType {
    const char *const *places; // where it can be put: "Land", "Water"
    size_t place_count;
    double birth_noise; // its nodes start within half of this from rest, or loops would stay at 0
    // It has come to rest there, as far as it does in a short while.
    Puppet *(*create)(const Genome *genome, size_t place);
    void (*destroy)(Puppet *puppet);
    // After an edit. The pose is kept if the body is still the same.
    void (*follow)(Puppet *puppet, const Genome *genome);
    // Writes the inputs.
    void (*sense)(Puppet *puppet, double *values);
    // One tick, driven by the outputs.
    void (*move)(Puppet *puppet, const double *values);
    // How far it has come from where it was put.
    double (*travel)(const Puppet *puppet);
    // Lists solids, the body's with the id PUPPET_ID. `marked` is a node whose place on the body is
    // shown, or NOT_FOUND.
    void (*draw)(const Puppet *puppet, size_t marked, const Viewport *viewport, Scene *scene);
};

enum { PUPPET_ID = 1 };
