// A driver's genes, and the network that picks a lane.
#pragma once

#include "core/worlds/genotype.h"

typedef enum DriverGene {
    GENE_AGGRESSION,
    GENE_KEEP_BIAS,
    GENE_LEFT_BIAS,
    GENE_RIGHT_BIAS,
    GENE_SHOULDER_BIAS,
    GENE_URGE_BIAS,
    GENE_AGGRESSION_TO_KEEP,
    GENE_GAIN_TO_MOVE,
    GENE_SCRUPLE_TO_MOVE,
    GENE_SQUEEZE_TO_SCRUPLE,
    GENE_AGGRESSION_TO_SCRUPLE,
    GENE_JAM_TO_URGE,
    GENE_AGGRESSION_TO_URGE,
    GENE_URGE_TO_SHOULDER,
    GENE_URGE_TO_RIGHT,
    GENE_ON_SHOULDER_TO_GUILT,
    GENE_URGE_TO_GUILT,
    GENE_GUILT_TO_LEFT,
    GENE_ON_SHOULDER_TO_LEFT,
    DRIVER_GENE_COUNT,
} DriverGene;

typedef enum Way { WAY_LEFT, WAY_RIGHT, WAY_SHOULDER, WAY_COUNT } Way;

// The network's nodes. Those in the plural stand for one node for each Way.
typedef enum DriverNode {
    SENSE_AGGRESSION,
    SENSE_JAM,
    SENSE_ON_SHOULDER,
    SENSE_GAINS,
    SENSE_SQUEEZES = SENSE_GAINS + WAY_COUNT,
    SENSE_CLOSURES = SENSE_SQUEEZES + WAY_COUNT,
    FEEL_SCRUPLES = SENSE_CLOSURES + WAY_COUNT,
    FEEL_URGE = FEEL_SCRUPLES + WAY_COUNT,
    FEEL_GUILT,
    CHOOSE_KEEP,
    CHOOSE_WAYS,
    DRIVER_NODE_COUNT = CHOOSE_WAYS + WAY_COUNT,
} DriverNode;

// The ranges of inputs, in m/s^2.
enum { LEAST_GAIN = -8, MOST_GAIN = 2, MOST_SQUEEZE = 8 };

typedef struct Driver {
    Phenotype phenotype;
    double genes[DRIVER_GENE_COUNT];
} Driver;

extern const RecordKind DRIVER_KIND;

static inline const Driver *driver_of(const Genotype *genotype) {
    return (const Driver *)genotype->phenotype;
}

Genome *driver_genome(const char *name, double aggression);
Phenotype *driver_express(const Genome *genome);

// Fills in the nodes after the inputs, and returns the first choice with the highest score.
size_t driver_decide(const Driver *driver, double values[DRIVER_NODE_COUNT]);

void driver_networks(const Genome *genome, Networks *out);
void driver_set_weight(Genome *genome, const Network *network, size_t link, double weight);
bool driver_add_link(Genome *genome, const Network *network, size_t from, size_t to, double weight,
                     Diagnostics *diagnostics);
void driver_remove_link(Genome *genome, const Network *network, size_t link);
