// What the encodings share while they turn a text into a Model.
#pragma once

#include "core/worlds/sticks/gene_span.h"

enum { MOST_GENOTYPE_WARNINGS = 10 };

typedef struct Builder {
    const char *text;
    Model *model;
    Diagnostics *diagnostics;
    size_t warning_count; // those that were not told too
    bool failed;
} Builder;

// After an error, f0 goes on to its other lines, and f1 looks only for stray characters.
void f1_build(Builder *builder);
void f0_build(Builder *builder);
void f9_build(Builder *builder);

PRINTF_LIKE(3, 4) Diagnostic *builder_fail(Builder *builder, GeneSpan at, const char *format, ...);
// Returns NULL once there are too many warnings to tell.
PRINTF_LIKE(3, 4) Diagnostic *builder_warn(Builder *builder, GeneSpan at, const char *format, ...);
// Warns of a `setting` that the neuron's class does not have, and names those that it has.
void builder_warn_of_property(Builder *builder, GeneSpan at, GeneSpan setting,
                              const ModelNeuron *neuron);
// Warns if the value will be clamped.
void builder_warn_of_range(Builder *builder, GeneSpan at, const char *name, double value,
                           double low, double high);
// Fails if there are `most` of these already.
bool builder_has_room(Builder *builder, GeneSpan at, size_t count, size_t most, const char *things);

// Each fails, and returns NULL, if the model is full. The new element has Framsticks' defaults, and
// the pointer is valid until the next of its kind is added.
ModelPart *builder_add_part(Builder *builder, GeneSpan at);
ModelJoint *builder_add_joint(Builder *builder, GeneSpan at, size_t first, size_t second);
// It has no host. An empty `class_name` is N.
ModelNeuron *builder_add_neuron(Builder *builder, GeneSpan at, GeneSpan class_name);
// In any order. It clamps the weight.
void builder_connect(Builder *builder, ModelConnection connection);

// Known also for some classes that we cannot run.
NeuronHost neuron_wanted_host(const ModelNeuron *neuron);
// Clamps the value into the property's range.
void neuron_set_property(ModelNeuron *neuron, size_t property, double value);

// By `angles` about x, y and z, in Framsticks' order and senses.
Axes axes_turned(const Axes *axes, Vector3 angles);
// Turns `second` as `first` and then by `angles`, and puts it at `offset` along its own axes.
void part_place(ModelPart *second, const ModelPart *first, Vector3 angles, Vector3 offset);
