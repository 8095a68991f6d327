// The classes of neuron that Framsticks genotypes name.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { MOST_NEURON_PROPERTIES = 4, CLASS_NAME_SIZE = 32 };

typedef enum NeuronClass {
    CLASS_UNKNOWN,        // builds, and gives 0
    CLASS_SIGMOID,        // N: in, fo, si, s
    CLASS_UNIPOLAR,       // Nu: in, fo, si, s
    CLASS_CONSTANT,       // *
    CLASS_SINE,           // Sin: f0, t
    CLASS_RANDOM,         // Rnd
    CLASS_DIFFERENCE,     // D
    CLASS_THRESHOLD,      // Thr: t, lo, hi
    CLASS_DELAY,          // Delay: t
    CLASS_BUNDLE,         // Ch
    CLASS_CHANNEL_SELECT, // ChSel: ch
    CLASS_CHANNEL_SWITCH, // ChMux
    CLASS_TILT,           // G
    CLASS_PART_TILT,      // Gpart: ry, rz
    CLASS_TOUCH,          // T: r, ry, rz
    CLASS_SMELL,          // S
    CLASS_WATER,          // Water
    CLASS_ENERGY,         // Energy
    CLASS_BEND,           // |: p, r
    CLASS_TWIST,          // @: p
    CLASS_COUNT,
} NeuronClass;

// Indices into a neuron's properties.
enum { SIGMOID_INERTIA, SIGMOID_FORCE, SIGMOID_STEEPNESS, SIGMOID_START };
enum { SINE_FREQUENCY, SINE_PHASE };
enum { THRESHOLD_LEVEL, THRESHOLD_LOW, THRESHOLD_HIGH };
enum { DELAY_STEPS };
enum { SELECTED_CHANNEL };
enum { PART_TILT_RY, PART_TILT_RZ };
enum { TOUCH_RANGE, TOUCH_RY, TOUCH_RZ };
enum { MUSCLE_POWER, MUSCLE_RANGE };

typedef enum NeuronHost { HOST_NONE, HOST_PART, HOST_JOINT } NeuronHost;

typedef enum NeuronDuty { DUTY_RECEPTOR, DUTY_THINKING, DUTY_MUSCLE } NeuronDuty;

typedef struct NeuronProperty {
    const char *name; // "fo"
    const char *word; // "force"
    double initial, low, high;
} NeuronProperty;

typedef struct NeuronClassInfo {
    const char *name; // "T"
    const char *word; // "touch"
    const char *help;
    NeuronHost host;
    NeuronDuty duty;
    bool takes_inputs;
    size_t property_count;
    NeuronProperty properties[MOST_NEURON_PROPERTIES];
} NeuronClassInfo;

const NeuronClassInfo *neuron_class_info(NeuronClass class_id);
NeuronClass neuron_class_named(const char *name);
