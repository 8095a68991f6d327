#include "core/worlds/sticks/fitness.h"

#include "core/base/maths.h"

#include <math.h>

double fitness_of(const double *criteria, const FitnessRules *rules, const PoolSummary *summary) {
    double sum = rules->constant;
    for (size_t i = 0; i < CRITERION_COUNT; i++) {
        double value = criteria[i];
        if (rules->normalises) {
            const double spread = summary->highest[i] - summary->lowest[i];
            value = spread > 0 ? maths_clamp((value - summary->lowest[i]) / spread, 0, 1) : 0;
        }
        sum += rules->weights[i] * value;
    }
    return sum;
}

static void find_ranges(const PoolEntry *entries, size_t count, PoolSummary *summary) {
    for (const PoolEntry *entry = entries; entry < entries + count; entry++) {
        const bool is_first = summary->instances == 0;
        for (size_t i = 0; entry->instances > 0 && i < CRITERION_COUNT; i++) {
            const double value = entry->criteria[i];
            summary->lowest[i] = is_first ? value : maths_min(summary->lowest[i], value);
            summary->highest[i] = is_first ? value : maths_max(summary->highest[i], value);
        }
        summary->instances += entry->instances;
    }
}

static void find_statistics(const PoolEntry *entries, size_t count, PoolSummary *summary) {
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        if (entries[i].instances == 0) {
            continue;
        }
        const double fitness = entries[i].fitness;
        const bool is_first = summary->best == NOT_FOUND;
        if (is_first || fitness > summary->best_fitness) {
            summary->best = i;
            summary->best_fitness = fitness;
        }
        summary->worst_fitness = is_first ? fitness : maths_min(summary->worst_fitness, fitness);
        sum += (double)entries[i].instances * fitness;
    }
    // Rounding could put the mean of equal values beside them.
    summary->mean_fitness = maths_clamp(sum / (double)summary->instances, summary->worst_fitness,
                                        summary->best_fitness);
    double squares = 0;
    for (size_t i = 0; i < count; i++) {
        if (entries[i].instances > 0) {
            const double away = entries[i].fitness - summary->mean_fitness;
            squares += (double)entries[i].instances * away * away;
        }
    }
    summary->deviation = sqrt(squares / (double)summary->instances);
}

static double scale(double fitness, const FitnessRules *rules, const PoolSummary *summary) {
    const double above = fitness - summary->mean_fitness;
    if (above > 0) {
        const double share = above / (summary->best_fitness - summary->mean_fitness);
        return 1 + (rules->best_multiple - 1) * share;
    }
    const double reach = rules->threshold_deviations * summary->deviation;
    if (-above < reach) {
        return 1 + above / reach;
    }
    return above == 0 ? 1 : 0;
}

PoolSummary fitness_rate(PoolEntry *entries, size_t count, const FitnessRules *rules) {
    const double none = (double)NAN;
    PoolSummary summary = {.best = NOT_FOUND,
                           .best_fitness = none,
                           .mean_fitness = none,
                           .worst_fitness = none,
                           .deviation = none};
    if (count == 0) {
        return summary;
    }
    find_ranges(entries, count, &summary);
    for (PoolEntry *entry = entries; entry < entries + count; entry++) {
        entry->fitness = entry->instances > 0
                             ? fitness_of(entry->criteria, rules, &summary) * entry->rarity
                             : none;
        entry->scaled_fitness = 1;
    }
    if (summary.instances == 0) {
        return summary;
    }
    find_statistics(entries, count, &summary);
    for (PoolEntry *entry = entries; entry < entries + count; entry++) {
        const double fitness = entry->instances > 0 ? entry->fitness : summary.mean_fitness;
        entry->scaled_fitness = rules->scales ? scale(fitness, rules, &summary) : fitness;
    }
    return summary;
}
