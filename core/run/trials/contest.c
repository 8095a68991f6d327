#include "core/run/trials/contest.h"

typedef struct Bouts {
    ReplicateTask task;
    const Assay *assay;
    const Genome *const *genomes;
    size_t count, orders;
    double *scores; // by seed, order and creature
} Bouts;

size_t contest_order_count(size_t creatures) {
    return creatures > 2 ? 2 * creatures : 2;
}

static size_t creature_at(size_t place, size_t order, size_t count) {
    const size_t turned = (place + order) % count;
    return order < count ? turned : count - 1 - turned;
}

static bool run_bout(const ReplicateTask *task, size_t index, const atomic_bool *stop) {
    const Bouts *bouts = (const Bouts *)task;
    const size_t count = bouts->count;
    const size_t order = index % bouts->orders;
    const Genome **placed = NEW_ARRAY(const Genome *, count);
    double *scores = NEW_ARRAY(double, count);
    for (size_t i = 0; i < count; i++) {
        placed[i] = bouts->genomes[creature_at(i, order, count)];
    }
    const bool done = assay_run(bouts->assay, placed, count, index / bouts->orders, scores, stop);
    for (size_t i = 0; i < count; i++) {
        bouts->scores[index * count + creature_at(i, order, count)] = scores[i];
    }
    free(scores);
    free(placed);
    return done;
}

// Summed from the least, so that rounding cannot part two creatures with the same scores.
static double seed_score(const Bouts *bouts, size_t seed, size_t creature) {
    double *sorted = NEW_ARRAY(double, bouts->orders);
    for (size_t order = 0; order < bouts->orders; order++) {
        const double score =
            bouts->scores[(seed * bouts->orders + order) * bouts->count + creature];
        size_t place = order;
        for (; place > 0 && score < sorted[place - 1]; place--) {
            sorted[place] = sorted[place - 1];
        }
        sorted[place] = score;
    }
    double sum = 0;
    for (size_t i = 0; i < bouts->orders; i++) {
        sum += sorted[i];
    }
    free(sorted);
    return sum / (double)bouts->orders;
}

// `scores` goes creature by creature. Returns the seeds in which all have a score.
static size_t count_wins(const double *scores, size_t count, Tournament *result) {
    size_t scored = 0;
    for (size_t seed = 0; seed < result->seeds; seed++) {
        size_t best = 0;
        bool is_shared = false;
        bool is_known = isfinite(scores[seed]);
        for (size_t i = 1; i < count; i++) {
            const double lead = real_difference(scores[i * result->seeds + seed],
                                                scores[best * result->seeds + seed]);
            is_known &= isfinite(lead) != 0;
            is_shared = lead == 0 || (lead < 0 && is_shared);
            best = lead > 0 ? i : best;
        }
        scored += is_known;
        result->ties += is_shared || !is_known;
        result->standings[best].wins += is_known && !is_shared;
    }
    return scored;
}

static void compare_pairs(const double *scores, size_t count, Tournament *result) {
    const size_t seeds = result->seeds;
    double *p = NEW_ARRAY(double, count *count);
    for (size_t a = 0; a < count; a++) {
        result->standings[a].score = estimate_mean(&scores[a * seeds], seeds);
        result->futures_differ |= result->standings[a].score.deviation > 0;
    }
    for (size_t a = 0; a < count; a++) {
        for (size_t b = a + 1; b < count; b++) {
            Estimate lead = estimate_paired(&scores[b * seeds], &scores[a * seeds], seeds);
            // One outcome that repeats is no sample.
            lead.p = result->futures_differ ? lead.p : (double)NAN;
            p[result->pairings.count] = lead.p;
            LIST_PUSH(&result->pairings, (Pairing){.first = a, .second = b, .lead = lead});
        }
    }
    holm_adjust(p, result->pairings.count);
    size_t *beaten = NEW_ARRAY(size_t, count);
    for (size_t i = 0; i < result->pairings.count; i++) {
        Pairing *pairing = &result->pairings.items[i];
        pairing->adjusted_p = p[i];
        const size_t ahead = pairing->lead.mean > 0 ? pairing->first : pairing->second;
        if (p[i] < 1 - CONFIDENCE_LEVEL && ++beaten[ahead] == count - 1) {
            result->winner = ahead;
        }
    }
    free(beaten);
    free(p);
}

bool contest_run(const Assay *assay, const Genome *const *genomes, size_t count,
                 ReplicateOptions options, Tournament *result, Diagnostics *diagnostics) {
    if (assay->measure.kind == MEASURE_SERIES) {
        diagnose_error(diagnostics, "%s is a measure of the whole world, and the same for all",
                       assay->measure.name);
        return false;
    }
    const size_t orders = contest_order_count(count);
    const size_t runs = assay->replicates * orders;
    const Bouts bouts = {{run_bout}, assay, genomes, count, orders, NEW_ARRAY(double, runs *count)};
    const size_t seeds = replicates_run(&bouts.task, runs, options) / orders;
    *result =
        (Tournament){.standings = NEW_ARRAY(Standing, count), .seeds = seeds, .winner = NOT_FOUND};
    double *scores = NEW_ARRAY(double, count *seeds);
    for (size_t i = 0; i < count * seeds; i++) {
        scores[i] = seed_score(&bouts, i % seeds, i / seeds);
    }
    compare_pairs(scores, count, result);
    const bool has_scores = count_wins(scores, count, result) >= 2;
    free(scores);
    free(bouts.scores);
    if (seeds < 2) {
        diagnose_error(diagnostics, "stopped before two seeds were complete");
    } else if (!has_scores) {
        diagnostic_hint(
            diagnose_error(diagnostics, "not every creature has a %s here", assay->measure.name),
            "choose another --measure, or more --ticks");
    }
    if (!has_scores) {
        tournament_free(result);
    }
    return has_scores;
}

void tournament_free(Tournament *tournament) {
    free(tournament->standings);
    LIST_FREE(&tournament->pairings);
    *tournament = (Tournament){0};
}
