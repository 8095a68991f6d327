#include "viewer/playback/history.h"

enum { KEPT_IN_GROUP = 4, GROUPS = MOST_SAMPLES / (2 * KEPT_IN_GROUP), CURVES = MOST_SERIES + 1 };

static double curve_value(const Sample *sample, size_t curve) {
    return curve < MOST_SERIES ? sample->series[curve] : (double)sample->alive;
}

typedef struct Spread {
    size_t lowest, highest;
    double mean; // NaN if the curve has no value there
} Spread;

static Spread spread_of(const Sample *samples, size_t count, size_t curve) {
    Spread spread = {0};
    Range range = {.low = HUGE_VAL, .high = -HUGE_VAL};
    size_t valued = 0;
    for (size_t i = 0; i < count; i++) {
        const double value = curve_value(&samples[i], curve);
        if (isfinite(value)) {
            spread.lowest = value < range.low ? i : spread.lowest;
            spread.highest = value > range.high ? i : spread.highest;
            range.low = maths_min(range.low, value);
            range.high = maths_max(range.high, value);
            spread.mean += value;
            valued++;
        }
    }
    spread.mean = series_mean(spread.mean, valued);
    return spread;
}

// Scores the samples at which a curve is lowest or highest by how far they stand out.
static void score_group(const Sample *samples, size_t count, const double *heights,
                        double *scores) {
    for (size_t curve = 0; curve < CURVES; curve++) {
        if (heights[curve] > 0) {
            const Spread spread = spread_of(samples, count, curve);
            const size_t ends[] = {spread.lowest, spread.highest};
            for (size_t k = 0; k < COUNT_OF(ends); k++) {
                const double offset = fabs(curve_value(&samples[ends[k]], curve) - spread.mean);
                scores[ends[k]] = fmax(scores[ends[k]], offset / heights[curve]);
            }
        }
    }
}

static void mark_best(double *scores, size_t count) {
    for (size_t round = 0; round < KEPT_IN_GROUP; round++) {
        size_t best = round * count / KEPT_IN_GROUP; // so that equals are evenly spaced
        for (size_t i = 0; i < count; i++) {
            best = scores[i] > scores[best] ? i : best;
        }
        scores[best] = -1;
    }
}

// Parts the ticks into equal groups, and keeps the samples of each that stand out most.
static void thin_out(Samples *samples) {
    Sample *items = samples->items;
    double heights[CURVES];
    for (size_t curve = 0; curve < CURVES; curve++) {
        const Spread spread = spread_of(items, samples->count, curve);
        heights[curve] =
            curve_value(&items[spread.highest], curve) - curve_value(&items[spread.lowest], curve);
    }
    const int64_t width = (items[samples->count - 1].tick - items[0].tick) / GROUPS + 1;
    double *scores = NEW_ARRAY(double, samples->count);
    for (size_t first = 1, end = 1; first < samples->count; first = end) {
        while (end < samples->count && items[end].tick - items[first].tick < width) {
            end++;
        }
        score_group(items + first, end - first, heights, scores + first);
        mark_best(scores + first, end - first);
    }
    size_t kept = 1;
    for (size_t i = 1; i < samples->count; i++) {
        const bool leaves_hole =
            i + 1 == samples->count || items[i + 1].tick - items[kept - 1].tick > width * 3 / 4;
        if (scores[i] < 0 || leaves_hole) {
            items[kept++] = items[i];
        }
    }
    samples->count = kept;
    free(scores);
}

void history_cut(Samples *samples, Thinning *thinning, int64_t first_tick_lost) {
    while (samples->count > 0 && samples->items[samples->count - 1].tick >= first_tick_lost) {
        samples->count--;
        thinning->ends_loosely = false;
    }
}

void history_add(Samples *samples, Thinning *thinning, const Sample *sample, bool regular) {
    samples->count -= thinning->ends_loosely;
    history_cut(samples, thinning, sample->tick);
    if (samples->count == MOST_SAMPLES) {
        thin_out(samples);
    }
    thinning->ends_loosely = !regular;
    LIST_PUSH(samples, *sample);
}
