// A floy's two networks, as the inspector sees them and as the world runs them.
#pragma once

#include "core/worlds/floys/genes.h"

typedef enum FloyNetwork { FLOY_STEERING, FLOY_STANCE } FloyNetwork;

// The steering has an x node and a y node for each factor gene, and then for the acceleration.
enum { STEERING_OUTPUT = 2 * FLOY_FACTORS, STEERING_NODES = STEERING_OUTPUT + 2 };

typedef enum StanceNode {
    STANCE_GENE_1,
    STANCE_GENE_2,
    STANCE_LOW,
    STANCE_FIGHT,
    STANCE_WITHDRAW,
    STANCE_NODES,
} StanceNode;

#define WITHDRAW_SCORE 0.5

// These two give the same bits as network_step().

static inline Vector floy_steer(const FloyGenes *genes, const double *inputs) {
    Vector sum = {0, 0};
    for (size_t i = 0; i < FLOY_FACTORS; i++) {
        sum.x += genes->of[FLOY_FELLOW_FAR + i] * inputs[2 * i];
        sum.y += genes->of[FLOY_FELLOW_FAR + i] * inputs[2 * i + 1];
    }
    return sum;
}

static inline double floy_fight_score(const FloyGenes *genes, bool is_low) {
    return genes->of[FLOY_AGGRESSION_1] + genes->of[FLOY_AGGRESSION_2] - (double)is_low;
}

void floys_networks(const Genome *genome, Networks *out);
bool floys_add_link(Genome *genome, const Network *network, size_t from, size_t to, double weight,
                    Diagnostics *diagnostics);
