#include "core/worlds/sticks/neuron_classes.h"

#include "core/base/text.h"

#define SIGMOID_PROPERTIES                                                                         \
    {                                                                                              \
        {"in", "inertia", 0.8, 0, 1}, {"fo", "force", 0.04, 0, 999},                               \
            {"si", "steepness", 2, -99999, 99999}, {"s", "start", 0, -1, 1},                       \
    }
#define TURN_PROPERTIES                                                                            \
    {"ry", "pitch", 0, -6.282, 6.282}, {                                                           \
        "rz", "yaw", 0, -6.282, 6.282                                                              \
    }
#define THINKS .duty = DUTY_THINKING, .takes_inputs = true
#define SENSES(where) .host = (where), .duty = DUTY_RECEPTOR
#define MOVES .host = HOST_JOINT, .duty = DUTY_MUSCLE, .takes_inputs = true

static const NeuronClassInfo CLASSES[CLASS_COUNT] = {
    [CLASS_UNKNOWN] = {"?", "unknown", "a class that Biotope cannot run; gives 0", THINKS},
    [CLASS_SIGMOID] = {"N", "sigmoid", "follows its inputs with inertia, within -1..1", THINKS, 4,
                       SIGMOID_PROPERTIES},
    [CLASS_UNIPOLAR] = {"Nu", "unipolar", "follows its inputs with inertia, within 0..1", THINKS, 4,
                        SIGMOID_PROPERTIES},
    [CLASS_CONSTANT] = {"*", "constant", "always 1", SENSES(HOST_NONE)},
    [CLASS_SINE] = {"Sin",
                    "sine",
                    "a sine wave, whose frequency its inputs add to",
                    THINKS,
                    2,
                    {{"f0", "frequency", 0.06283185307, -1, 1}, {"t", "phase", 0, 0, 6.283185307}}},
    [CLASS_RANDOM] = {"Rnd", "random", "a new number in -1..1 at each step", .duty = DUTY_THINKING},
    [CLASS_DIFFERENCE] = {"D", "difference", "how much its inputs changed since the last step",
                          THINKS},
    [CLASS_THRESHOLD] = {"Thr",
                         "threshold",
                         "high if its inputs reach the level, else low",
                         THINKS,
                         3,
                         {{"t", "level", 0, -99999, 99999},
                          {"lo", "low", 0, -99999, 99999},
                          {"hi", "high", 0, -99999, 99999}}},
    [CLASS_DELAY] = {"Delay",
                     "delay",
                     "its inputs as they were some steps ago",
                     THINKS,
                     1,
                     {{"t", "steps", 1, 1, 1000}}},
    [CLASS_BUNDLE] = {"Ch", "bundle", "bundles its inputs into channels", THINKS},
    [CLASS_CHANNEL_SELECT] = {"ChSel",
                              "channel",
                              "one channel of its input",
                              THINKS,
                              1,
                              {{"ch", "channel", 0, 0, 99999}}},
    [CLASS_CHANNEL_SWITCH] = {"ChMux", "switch",
                              "the channel of its second input that its first chooses", THINKS},
    [CLASS_TILT] = {"G", "tilt", "0 on a level stick, 1 or -1 on an upright one",
                    SENSES(HOST_JOINT)},
    [CLASS_PART_TILT] = {"Gpart",
                         "part tilt",
                         "the tilt of its part's x axis",
                         SENSES(HOST_PART),
                         .property_count = 2,
                         {TURN_PROPERTIES}},
    [CLASS_TOUCH] = {"T",
                     "touch",
                     "-1 with nothing in range, 0 at contact, more under pressure",
                     SENSES(HOST_PART),
                     .property_count = 3,
                     {{"r", "range", 1, 0, 1}, TURN_PROPERTIES}},
    [CLASS_SMELL] = {"S", "smell", "nearness of food and other creatures, within 0..1",
                     SENSES(HOST_PART)},
    [CLASS_WATER] = {"Water", "water", "0 above the surface, 1 from a depth of 1",
                     SENSES(HOST_PART)},
    [CLASS_ENERGY] = {"Energy", "energy", "the share of the starting energy that is left",
                      SENSES(HOST_NONE)},
    [CLASS_BEND] = {"|",
                    "bend",
                    "a muscle that bends its stick",
                    MOVES,
                    2,
                    {{"p", "power", 0.25, 0.01, 1}, {"r", "range", 1, 0, 1}}},
    [CLASS_TWIST] =
        {"@", "twist", "a muscle that twists its stick", MOVES, 1, {{"p", "power", 1, 0.01, 1}}},
};

const NeuronClassInfo *neuron_class_info(NeuronClass class_id) {
    return &CLASSES[class_id];
}

NeuronClass neuron_class_named(const char *name) {
    for (NeuronClass class_id = CLASS_UNKNOWN + 1; class_id < CLASS_COUNT; class_id++) {
        if (string_equal(name, CLASSES[class_id].name)) {
            return class_id;
        }
    }
    return CLASS_UNKNOWN;
}
