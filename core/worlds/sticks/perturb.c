#include "core/worlds/sticks/perturb.h"

#include "core/base/maths.h"
#include "core/base/memory.h"

#include <math.h>

#define WEIGHT_DEVIATION 2.0
#define LARGEST_WEIGHT 999999.0
#define FINE_STEP 0.1

typedef struct Interval {
    double low, high;
} Interval;

static double rounded(double value) {
    return floor(value * 1000 + 0.5) / 1000;
}

// Coarse steps find a gait, and fine ones tune it.
static double step(double deviation, Random *random) {
    const double scale = random_chance(random, 0.5) ? 1 : FINE_STEP;
    return deviation * scale * random_normal(random);
}

double perturb_weight(double weight, Random *random) {
    return rounded(
        maths_clamp(weight + step(WEIGHT_DEVIATION, random), -LARGEST_WEIGHT, LARGEST_WEIGHT));
}

double perturb_new_weight(NeuronClass receiver, Random *random) {
    // An oscillator's input adds to its frequency, which is far below 1.
    const double deviation = receiver == CLASS_SINE ? 0.05 : 1;
    const double weight = rounded(deviation * random_normal(random));
    return weight != 0 ? weight : deviation;
}

double perturb_new_phase(Random *random) {
    return rounded(random_between(random, 0, 2 * PI));
}

static double draw_among(const Interval *intervals, size_t count, Random *random) {
    const Interval drawn = intervals[random_below(random, (uint32_t)count)];
    return rounded(random_between(random, drawn.low, drawn.high));
}

static double redraw_sigmoid(size_t property, Random *random) {
    static const Interval FORCES[] = {{0.001, 0.2}, {0.001, 1}, {1, 1}};
    static const Interval INERTIAS[] = {{0, 0}, {0.7, 0.98}};
    static const Interval STEEPNESSES[] = {{-999, -999}, {999, 999}, {-5, -1}, {1, 5}, {-1, 1}};
    if (property == SIGMOID_FORCE) {
        return draw_among(FORCES, COUNT_OF(FORCES), random);
    }
    return property == SIGMOID_INERTIA ? draw_among(INERTIAS, COUNT_OF(INERTIAS), random)
                                       : draw_among(STEEPNESSES, COUNT_OF(STEEPNESSES), random);
}

double perturb_property(NeuronClass class_id, size_t property, double value, Random *random) {
    if ((class_id == CLASS_SIGMOID || class_id == CLASS_UNIPOLAR) && property != SIGMOID_START) {
        return redraw_sigmoid(property, random);
    }
    const NeuronProperty *info = &neuron_class_info(class_id)->properties[property];
    const double deviation = maths_min((info->high - info->low) / 10, WEIGHT_DEVIATION);
    double moved = maths_clamp(value, info->low, info->high) + step(deviation, random);
    moved = moved < info->low ? 2 * info->low - moved : moved;
    moved = moved > info->high ? 2 * info->high - moved : moved;
    const bool is_whole = class_id == CLASS_DELAY || class_id == CLASS_CHANNEL_SELECT;
    return maths_clamp(is_whole ? floor(moved + 0.5) : rounded(moved), info->low, info->high);
}
