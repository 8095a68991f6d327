#include "core/run/trials/knockout.h"

#include "core/base/numbers.h"

const char *const KNOCKOUT_KIND_NAMES[KNOCKOUT_KIND_COUNT] = {"link", "node", "gene", "pruned"};
const char *const FINDING_NAMES[FINDING_COUNT] = {"matters", "unclear", "none"};

// Runs go replicate by replicate, so that a stop leaves whole ones. Arm 0 is the intact creature.
typedef struct Arms {
    ReplicateTask task;
    const Assay *assay;
    const Genome *const *genomes;
    size_t count;
    size_t first_replicate;
    double *scores; // arm by arm
} Arms;

static bool run_arm(const ReplicateTask *task, size_t index, const atomic_bool *stop) {
    const Arms *arms = (const Arms *)task;
    const size_t arm = index % arms->count;
    const size_t replicate = index / arms->count;
    return assay_run(arms->assay, &arms->genomes[arm], 1, arms->first_replicate + replicate,
                     &arms->scores[arm * arms->assay->replicates + replicate], stop);
}

// Returns the complete replicates. The caller frees the scores.
static size_t run_arms(Arms *arms, ReplicateOptions options) {
    const size_t runs = arms->count * arms->assay->replicates;
    arms->task.run = run_arm;
    arms->scores = NEW_ARRAY(double, runs);
    return replicates_run(&arms->task, runs, options) / arms->count;
}

static void take_scores(Knockout *row, const double *intact, const double *changed, size_t count) {
    row->effect = estimate_paired(intact, changed, count);
    row->adjusted_p = row->effect.p;
    double sums[2] = {0, 0};
    bool is_same = row->effect.count > 0;
    for (size_t i = 0; i < count; i++) {
        if (isfinite(intact[i]) && isfinite(changed[i])) {
            sums[0] += intact[i];
            sums[1] += changed[i];
        }
        is_same &= intact[i] == changed[i] || real_difference(intact[i], changed[i]) == 0 ||
                   (isnan(intact[i]) && isnan(changed[i]));
    }
    row->intact = series_mean(sums[0], row->effect.count);
    row->changed = series_mean(sums[1], row->effect.count);
    row->finding = is_same ? FINDING_NONE : FINDING_UNCLEAR;
}

static void judge(Knockout *row, double adjusted_p) {
    row->adjusted_p = adjusted_p;
    row->finding = adjusted_p < 1 - CONFIDENCE_LEVEL ? FINDING_MATTERS : row->finding;
}

static bool ranks_before(const Knockout *a, const Knockout *b) {
    if (a->finding != b->finding) {
        return a->finding < b->finding;
    }
    return a->effect.count > 0 &&
           (b->effect.count == 0 || fabs(a->effect.mean) > fabs(b->effect.mean));
}

// Equals keep the order of the genome.
static void rank(Knockouts *knockouts) {
    Knockout *rows = knockouts->rows.items;
    const size_t count = knockouts->rows.count;
    double *p = NEW_ARRAY(double, count);
    for (size_t i = 0; i < count; i++) {
        p[i] = rows[i].effect.p;
    }
    holm_adjust(p, count);
    for (size_t i = 0; i < count; i++) {
        Knockout row = rows[i];
        judge(&row, p[i]);
        size_t place = i;
        for (; place > 0 && ranks_before(&row, &rows[place - 1]); place--) {
            rows[place] = rows[place - 1];
        }
        rows[place] = row;
    }
    free(p);
}

// Links that can each be spared may be needed together. The seeds are fresh, as those that chose
// the links would flatter the choice.
static void try_pruned(const Assay *assay, const Genome *genome, ReplicateOptions options,
                       Knockouts *knockouts) {
    Genome *pruned = knockouts_prune(knockouts, genome);
    Arms arms = {.assay = assay,
                 .genomes = (const Genome *const[]){genome, pruned},
                 .count = 2,
                 .first_replicate = assay->replicates};
    if (genome_hash(pruned) != knockouts->creature &&
        run_arms(&arms, options) == assay->replicates) {
        Knockout row = {.kind = KNOCKOUT_PRUNED,
                        .network = string_copy(""),
                        .name = string_copy(""),
                        .also = string_copy(""),
                        .weight = (double)NAN};
        take_scores(&row, arms.scores, &arms.scores[assay->replicates], assay->replicates);
        judge(&row, row.effect.p);
        LIST_PUSH(&knockouts->rows, row);
    }
    free(arms.scores);
    genome_free(pruned);
}

bool knockouts_run(const Assay *assay, const Genome *genome, ReplicateOptions options,
                   Knockouts *knockouts, Diagnostics *diagnostics) {
    const size_t count = knockouts->rows.count + 1;
    Genome **genomes = NEW_ARRAY(Genome *, count);
    for (size_t i = 0; i < count; i++) {
        genomes[i] =
            i == 0 ? genome_copy(genome) : knockout_apply(genome, &knockouts->rows.items[i - 1]);
    }
    Arms arms = {.assay = assay, .genomes = (const Genome *const *)genomes, .count = count};
    const size_t done = run_arms(&arms, options);
    knockouts->futures_differ = false;
    for (size_t i = 0; i < count; i++) {
        knockouts->futures_differ |=
            estimate_mean(&arms.scores[i * assay->replicates], done).deviation > 0;
    }
    for (size_t i = 1; i < count; i++) {
        Knockout *row = &knockouts->rows.items[i - 1];
        take_scores(row, arms.scores, &arms.scores[i * assay->replicates], done);
        // One outcome that repeats is no sample.
        row->effect.p = knockouts->futures_differ ? row->effect.p : (double)NAN;
    }
    rank(knockouts);
    knockouts->measure = string_copy(assay->measure.name);
    knockouts->seed = assay->arena->seed;
    knockouts->count = assay->count;
    knockouts->ticks = assay->ticks;
    knockouts->replicates = done;
    const bool has_scores = estimate_mean(arms.scores, done).count >= 2;
    if (done < 2) {
        diagnose_error(diagnostics, "stopped before two replicates were complete");
    } else if (!has_scores) {
        diagnostic_hint(
            diagnose_error(diagnostics, "the intact creature has no %s here", assay->measure.name),
            "choose another --measure, or more --ticks");
    } else if (done == assay->replicates && knockouts_count(knockouts, FINDING_MATTERS) > 0) {
        try_pruned(assay, genome, options, knockouts);
    }
    for (size_t i = 0; i < count; i++) {
        genome_free(genomes[i]);
    }
    free(genomes);
    free(arms.scores);
    return has_scores;
}

void knockouts_free(Knockouts *knockouts) {
    for (size_t i = 0; i < knockouts->rows.count; i++) {
        free(knockouts->rows.items[i].network);
        free(knockouts->rows.items[i].name);
        free(knockouts->rows.items[i].also);
    }
    LIST_FREE(&knockouts->rows);
    free(knockouts->measure);
    *knockouts = (Knockouts){0};
}

const Knockout *knockout_of_pruning(const Knockouts *knockouts) {
    for (size_t i = 0; i < knockouts->rows.count; i++) {
        if (knockouts->rows.items[i].kind == KNOCKOUT_PRUNED) {
            return &knockouts->rows.items[i];
        }
    }
    return NULL;
}

size_t knockouts_count(const Knockouts *knockouts, Finding finding) {
    size_t count = 0;
    for (size_t i = 0; i < knockouts->rows.count; i++) {
        const Knockout *row = &knockouts->rows.items[i];
        count += row->kind != KNOCKOUT_PRUNED && row->finding == finding;
    }
    return count;
}

// Enough to give the width of the interval to two digits or more, so that rounding does not hide
// it.
static int digits_for(Estimate estimate) {
    enum { LEAST_DIGITS = 3, MOST_DIGITS = 7 };
    int digits = LEAST_DIGITS;
    double reach = 20 * (estimate.high - estimate.low);
    while (reach > 0 && fabs(estimate.mean) > reach && digits < MOST_DIGITS) {
        reach *= 10;
        digits++;
    }
    return digits;
}

// Zeros that stand for dropped digits would pass for exact ones.
static NumberText shown(double value, int digits) {
    return fabs(value) >= 1000 && fabs(value) < 1e15 && digits <= 4 ? number_exact(round(value))
                                                                    : number_rounded(value, digits);
}

void estimate_append(Estimate estimate, Text *out) {
    if (isnan(estimate.mean)) {
        text_append(out, "no value");
        return;
    }
    const int digits = digits_for(estimate);
    text_append(out, shown(estimate.mean, digits).text);
    if (estimate.low < estimate.high) {
        text_printf(out, " (%s to %s)", shown(estimate.low, digits).text,
                    shown(estimate.high, digits).text);
    }
}

const char *knockout_change_name(const Knockout *row) {
    if (row->kind == KNOCKOUT_GENE) {
        return "replaced";
    }
    return row->is_reversed ? "reversed" : "silenced";
}
