#include "core/worlds/sticks/wiring.h"

#include "core/base/maths.h"

#include <math.h>

// Bounds the classes that only pass a sum on, which a loop would drive to infinity.
#define LARGEST_SIGNAL 1e6

static const char *const CHANNELS[NODE_MOST_OPTIONS] = {
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15"};

// Each class lists its properties in the order of its activation's settings.
static const struct {
    const char *stem; // of a node's title: a word for receptors and muscles, as "@" tells little
    Activation activation;
    double low, high;
} BEHAVIOURS[CLASS_COUNT] = {
    [CLASS_UNKNOWN] = {"unknown", ACTIVATION_LINEAR, 0, 0},
    [CLASS_SIGMOID] = {"N", ACTIVATION_SIGMOID, -1, 1},
    [CLASS_UNIPOLAR] = {"Nu", ACTIVATION_SIGMOID, 0, 1},
    [CLASS_CONSTANT] = {"one", ACTIVATION_LINEAR, 0, 1},
    [CLASS_SINE] = {"Sin", ACTIVATION_SINE, -1, 1},
    [CLASS_RANDOM] = {"Rnd", ACTIVATION_LINEAR, -1, 1},
    [CLASS_DIFFERENCE] = {"D", ACTIVATION_DIFFERENCE, -LARGEST_SIGNAL, LARGEST_SIGNAL},
    [CLASS_THRESHOLD] = {"Thr", ACTIVATION_STEP, -LARGEST_SIGNAL, LARGEST_SIGNAL},
    [CLASS_DELAY] = {"Delay", ACTIVATION_DELAY, -LARGEST_SIGNAL, LARGEST_SIGNAL},
    [CLASS_BUNDLE] = {"Ch", ACTIVATION_LINEAR, -LARGEST_SIGNAL, LARGEST_SIGNAL},
    [CLASS_CHANNEL_SELECT] = {"ChSel", ACTIVATION_PICK, -LARGEST_SIGNAL, LARGEST_SIGNAL},
    [CLASS_CHANNEL_SWITCH] = {"ChMux", ACTIVATION_BLEND, -LARGEST_SIGNAL, LARGEST_SIGNAL},
    [CLASS_TILT] = {"tilt", ACTIVATION_LINEAR, -1, 1},
    [CLASS_PART_TILT] = {"lean", ACTIVATION_LINEAR, -1, 1},
    [CLASS_TOUCH] = {"touch", ACTIVATION_LINEAR, -1, 1},
    [CLASS_SMELL] = {"smell", ACTIVATION_LINEAR, 0, 1},
    [CLASS_WATER] = {"water", ACTIVATION_LINEAR, 0, 1},
    [CLASS_ENERGY] = {"energy", ACTIVATION_LINEAR, 0, LARGEST_SIGNAL},
    [CLASS_BEND] = {"bend", ACTIVATION_LINEAR, -1, 1},
    [CLASS_TWIST] = {"twist", ACTIVATION_LINEAR, -1, 1},
};

// A neuron's nodes, and how many of its inputs have been linked.
typedef struct Place {
    size_t first, count, inputs;
} Place;

static NodeRole role_of(NeuronClass class_id) {
    static const NodeRole ROLES[] = {
        [DUTY_RECEPTOR] = NODE_INPUT, [DUTY_THINKING] = NODE_INNER, [DUTY_MUSCLE] = NODE_OUTPUT};
    if (class_id == CLASS_UNKNOWN) {
        return NODE_INNER;
    }
    return class_id == CLASS_CONSTANT ? NODE_CONSTANT : ROLES[neuron_class_info(class_id)->duty];
}

static void add_settings(Node *node, const ModelNeuron *neuron) {
    const NeuronClassInfo *info = neuron_class_info(neuron->class_id);
    const bool is_whole =
        node->activation == ACTIVATION_DELAY || node->activation == ACTIVATION_PICK;
    for (size_t i = 0; i < info->property_count; i++) {
        const NeuronProperty *property = &info->properties[i];
        node->properties[PROPERTY_SETTING + i] =
            (NodeProperty){.name = property->word,
                           .value = is_whole ? floor(neuron->properties[i]) : neuron->properties[i],
                           .legal = {property->low, property->high, is_whole ? 1 : 0},
                           .initial = property->initial};
    }
    if (neuron->class_id == CLASS_CONSTANT) {
        node->properties[PROPERTY_BIAS].value = 1;
    } else if (neuron->class_id == CLASS_RANDOM) {
        node->properties[PROPERTY_BIAS].value = -1;
        node->properties[PROPERTY_NOISE].value = 2;
    }
}

static void add_node(Network *network, const Model *model, size_t number, const char *channel) {
    const ModelNeuron *neuron = &model->neurons.items[number];
    const NeuronClassInfo *info = neuron_class_info(neuron->class_id);
    char *name = string_printf("n%zu", number);
    Node *node = network_add_node(network, role_of(neuron->class_id), name, channel);
    free(name);
    free(node->title);
    node->title = string_printf("%s %s", node->name, BEHAVIOURS[neuron->class_id].stem);
    node->number = number;
    node->kind = info->word;
    node->help =
        node->role == NODE_OUTPUT ? "the angle that the muscle pulls toward, in -1..1" : info->help;
    node->phase = node->role == NODE_OUTPUT ? 2 : node->role == NODE_INNER;
    node->activation = BEHAVIOURS[neuron->class_id].activation;
    node->low = BEHAVIOURS[neuron->class_id].low;
    node->high = BEHAVIOURS[neuron->class_id].high;
    node->usual_low = maths_max(node->low, -1);
    add_settings(node, neuron);
}

static Place *add_nodes(Network *network, const Model *model) {
    Place *places = NEW_ARRAY(Place, model->neurons.count);
    for (size_t i = 0; i < model->connections.count; i++) {
        Place *place = &places[model->connections.items[i].to];
        place->count += place->count < NODE_MOST_OPTIONS;
    }
    for (size_t i = 0; i < model->neurons.count; i++) {
        const bool has_channels =
            model->neurons.items[i].class_id == CLASS_BUNDLE && places[i].count > 1;
        places[i] = (Place){network->nodes.count, has_channels ? places[i].count : 1, 0};
        for (size_t channel = 0; channel < places[i].count; channel++) {
            add_node(network, model, i, has_channels ? CHANNELS[channel] : NULL);
        }
    }
    return places;
}

// Only the input that a neuron chooses from brings all its channels. Others bring their first.
static void add_links(Network *network, const Model *model, size_t index, Place *places) {
    const ModelConnection *connection = &model->connections.items[index];
    const Place source = places[connection->from];
    Place *target = &places[connection->to];
    const size_t input = target->inputs++;
    const size_t to = target->first + (input < target->count ? input : target->count - 1);
    Node *node = &network->nodes.items[to];
    if (!node_is_computed(node) || model->neurons.items[connection->to].class_id == CLASS_RANDOM) {
        return;
    }
    const bool is_chosen_from = (node->activation == ACTIVATION_PICK && input == 0) ||
                                (node->activation == ACTIVATION_BLEND && input == 1);
    if (is_chosen_from) {
        node->option_count = source.count;
    }
    for (size_t channel = 0; channel < (is_chosen_from ? source.count : 1); channel++) {
        LIST_PUSH(&network->links,
                  (Link){.from = source.first + channel,
                         .to = to,
                         .weight = range_nearest(LEGAL_WEIGHTS, connection->weight),
                         .gene = {.item = index},
                         .legal = LEGAL_WEIGHTS});
    }
}

void model_wire(const Model *model, Networks *out) {
    Network *network = networks_add(out, "brain", "moves the muscles, from what receptors feel");
    for (size_t phase = 0; phase < NETWORK_MOST_PHASES; phase++) {
        network->phases[phase] = PHASE_TOGETHER;
    }
    Place *places = add_nodes(network, model);
    for (size_t i = 0; i < model->connections.count; i++) {
        add_links(network, model, i, places);
    }
    free(places);
}
