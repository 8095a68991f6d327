// What a Framsticks genotype describes, in any encoding: parts, the joints between them, neurons
// and connections, each numbered as Framsticks numbers them.
#pragma once

#include "core/base/diagnostics.h"
#include "core/base/space.h"
#include "core/worlds/sticks/neuron_classes.h"

enum {
    LONGEST_GENOTYPE = 200000, // bytes
    DEEPEST_BRANCHING = 200,
    MOST_PARTS = 1000,
    MOST_JOINTS = 3000,
    MOST_NEURONS = 2000,
    MOST_CONNECTIONS = 20000,
    HEAVIEST_CONNECTION = 999999, // weights are clamped to this, either way
};

typedef enum Encoding { ENCODING_F1, ENCODING_F0, ENCODING_F9, ENCODING_COUNT } Encoding;

// Bytes of the genotype's text.
typedef struct GeneSpan {
    size_t start, length;
} GeneSpan;

typedef struct ModelPart {
    Vector3 position;
    Axes axes;
    double density, friction, ingestion, assimilation;
    double drawn_size;
    Vector3 color; // red, green and blue in 0..1
} ModelPart;

typedef struct ModelJoint {
    size_t first, second; // parts
    double stiffness, turning_stiffness, stamina;
    Vector3 color;
} ModelJoint;

typedef struct ModelNeuron {
    NeuronClass class_id;
    char class_name[CLASS_NAME_SIZE];          // as written, which matters for an unknown class
    size_t part, joint;                        // its host, or NOT_FOUND
    double properties[MOST_NEURON_PROPERTIES]; // in the order of its class
    GeneSpan text;                             // what made it
} ModelNeuron;

typedef struct ModelConnection {
    size_t to, from; // neurons
    double weight;
    bool fixed;           // no text can change it, as from a neuron to its prefix muscle
    GeneSpan weight_text; // empty where the weight is left to its default
    GeneSpan text;        // the whole item or line
} ModelConnection;

// All zeros is an empty model.
typedef struct Model {
    LIST(ModelPart) parts;
    LIST(ModelJoint) joints;
    LIST(ModelNeuron) neurons;
    LIST(ModelConnection) connections; // grouped by receiver, each one's inputs in order
    double energy_factor;              // of the starting energy
} Model;

// `text` has no encoding prefix. Each message has the fault's bytes as its ValuePlace's offset and
// length. After an error the result is false and the model empty.
bool model_build(Encoding encoding, const char *text, Model *model, Diagnostics *diagnostics);
void model_free(Model *model);

// Splits off a prefix such as "//0\n" or "/*9*/", and points `genes` at the rest. False, with an
// error that names it, for an encoding that we do not read.
bool encoding_split(const char *prefixed, Encoding *encoding, const char **genes,
                    Diagnostics *diagnostics);
const char *encoding_name(Encoding encoding); // "f1"
