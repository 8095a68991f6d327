#include "core/network/activation.h"

#include "core/base/maths.h"

// Far beyond any sum that matters, and far from overflow.
static const double LARGEST_REMEMBERED = 1e18;
static const double LARGEST_STATE = 10;

enum { MEMORY_STATE, MEMORY_SPEED, SIGMOID_MEMORY_SIZE };
enum { MEMORY_CURSOR, MEMORY_RING };

Activator activator_of(const Node *node) {
    Activator activator = {.activation = node->activation,
                           .option_count = (uint32_t)node->option_count,
                           .low = node->low,
                           .high = node->high,
                           .bias = node->properties[PROPERTY_BIAS].value,
                           .noise = node->properties[PROPERTY_NOISE].value};
    for (size_t i = 0; i < NODE_MOST_SETTINGS; i++) {
        activator.settings[i] = node->properties[PROPERTY_SETTING + i].value;
    }
    return activator;
}

size_t node_memory_size(const Node *node) {
    if (node->activation == ACTIVATION_DELAY) {
        return MEMORY_RING + (size_t)node->properties[PROPERTY_SETTING + SETTING_DELAY].value;
    }
    if (node->activation == ACTIVATION_SIGMOID) {
        return SIGMOID_MEMORY_SIZE;
    }
    return node->activation == ACTIVATION_SINE || node->activation == ACTIVATION_DIFFERENCE;
}

static double bounded(double value) {
    return maths_clamp(value, -LARGEST_REMEMBERED, LARGEST_REMEMBERED);
}

static double logistic(const Activator *activator, double state) {
    const double falling = maths_exp(-activator->settings[SETTING_STEEPNESS] * state);
    return (activator->high - activator->low) / (1 + falling) + activator->low;
}

double activator_start(const Activator *activator, double offset, double *memory) {
    if (activator->activation == ACTIVATION_SIGMOID) {
        memory[MEMORY_STATE] = activator->settings[SETTING_START] + offset;
        return logistic(activator, memory[MEMORY_STATE]);
    }
    if (activator->activation == ACTIVATION_SINE) {
        memory[MEMORY_STATE] = activator->settings[SETTING_PHASE];
    }
    return offset;
}

static double step_sigmoid(const Activator *activator, double input, double *memory) {
    const double pull = activator->settings[SETTING_FORCE] * (input - memory[MEMORY_STATE]);
    const double speed =
        bounded(pull + activator->settings[SETTING_INERTIA] * memory[MEMORY_SPEED]);
    memory[MEMORY_SPEED] = speed;
    memory[MEMORY_STATE] = maths_clamp(memory[MEMORY_STATE] + speed, -LARGEST_STATE, LARGEST_STATE);
    return logistic(activator, memory[MEMORY_STATE]);
}

static double step_sine(const Activator *activator, double input, double *phase) {
    *phase = maths_wrap_angle(bounded(*phase + (activator->settings[SETTING_FREQUENCY] + input)));
    return maths_sin(*phase);
}

static double exchange(double *kept, double input) {
    const double former = *kept;
    *kept = bounded(input);
    return former;
}

static double step_delay(const Activator *activator, double input, double *memory) {
    const size_t length = (size_t)activator->settings[SETTING_DELAY];
    const size_t cursor = (size_t)maths_clamp(memory[MEMORY_CURSOR], 0, (double)length - 1);
    memory[MEMORY_CURSOR] = cursor + 1 < length ? (double)cursor + 1 : 0;
    return exchange(&memory[MEMORY_RING + cursor], input);
}

double activator_step(const Activator *activator, double input, double draw, double *memory) {
    const double *settings = activator->settings;
    double value = input;
    switch (activator->activation) {
    case ACTIVATION_SIGMOID:
        return step_sigmoid(activator, input, memory);
    case ACTIVATION_SINE:
        return step_sine(activator, input, memory);
    case ACTIVATION_DIFFERENCE:
        value = input - exchange(memory, input);
        break;
    case ACTIVATION_STEP:
        value = settings[input >= settings[SETTING_LEVEL] ? SETTING_ABOVE : SETTING_BELOW];
        break;
    case ACTIVATION_DELAY:
        value = step_delay(activator, input, memory);
        break;
    case ACTIVATION_LINEAR:
        value = activator->noise * draw + activator->bias + input;
        break;
    case ACTIVATION_TABLE:
    case ACTIVATION_PICK:
    case ACTIVATION_BLEND:
        break;
    }
    return maths_clamp(value, activator->low, activator->high);
}

double activator_choose(const Activator *activator, const double *carried) {
    const size_t count = activator->option_count;
    if (activator->activation == ACTIVATION_PICK) {
        const double option = activator->settings[SETTING_OPTION];
        return option >= 0 && option < (double)count ? carried[(size_t)option] : 0;
    }
    const double *options = carried + 1;
    if (count < 2) {
        return options[0];
    }
    const double place = (maths_clamp(carried[0], -1, 1) + 1) / 2 * (double)(count - 1);
    const size_t lower = (size_t)maths_min(place, (double)(count - 2));
    const double share = place - (double)lower;
    return options[lower] * (1 - share) + options[lower + 1] * share;
}
