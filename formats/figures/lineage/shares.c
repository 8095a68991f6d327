#include "formats/figures/lineage/shares.h"

#include <math.h>
#include <stdlib.h>

enum { BISECTIONS = 16 };
static const double LEAST_WEIGHT = 1e-6;

// Works from the tips, as the weightiest clades alone would all be early steps of one long trunk.
// `taken` becomes the weight of each clade that is in bands. Returns the number of bands.
static size_t choose_above(const Lineage *lineage, double threshold, double *taken, bool *chosen) {
    memset(taken, 0, lineage->taxa.count * sizeof *taken);
    size_t count = 0;
    for (size_t i = lineage->taxa.count; i-- > 0;) {
        const Taxon *taxon = &lineage->taxa.items[i];
        chosen[i] = taxon->clade_weight - taken[i] >= threshold ||
                    (taxon->parent == NOT_FOUND && taken[i] > 0);
        count += chosen[i];
        if (taxon->parent != NOT_FOUND) {
            taken[taxon->parent] += chosen[i] ? taxon->clade_weight : taken[i];
        }
    }
    return count;
}

static bool *choose_clades(const Lineage *lineage, size_t most) {
    const Taxon *taxa = lineage->taxa.items;
    bool *chosen = NEW_ARRAY(bool, lineage->taxa.count);
    double *taken = NEW_ARRAY(double, lineage->taxa.count);
    double low = LEAST_WEIGHT;
    double high = (double)lineage->censuses.count + 1;
    for (int i = 0; i < BISECTIONS; i++) {
        const double middle = sqrt(low * high);
        *(choose_above(lineage, middle, taken, chosen) > most ? &low : &high) = middle;
    }
    // Founders of equal weight pass a threshold all at once, and may have left room.
    size_t count = choose_above(lineage, high, taken, chosen);
    for (size_t i = 0; i < lineage->taxa.count && count < most; i++) {
        if (!chosen[i] && taxa[i].parent == NOT_FOUND && taxa[i].clade_weight >= low) {
            chosen[i] = true;
            count++;
        }
    }
    free(taken);
    return chosen;
}

static void make_bands(const Lineage *lineage, size_t most_bands, LineageShares *shares) {
    bool *chosen = choose_clades(lineage, most_bands - 1);
    shares->band_of = NEW_ARRAY(size_t, lineage->taxa.count);
    bool has_others = false;
    for (size_t i = 0; i < lineage->taxa.count; i++) {
        const size_t parent = lineage->taxa.items[i].parent;
        const size_t around = parent != NOT_FOUND ? shares->band_of[parent] : NOT_FOUND;
        shares->band_of[i] = chosen[i] ? shares->bands.count : around;
        has_others |= shares->band_of[i] == NOT_FOUND;
        if (chosen[i]) {
            LIST_PUSH(&shares->bands, (Band){i, around});
        }
    }
    for (size_t i = 0; i < lineage->taxa.count; i++) {
        if (shares->band_of[i] == NOT_FOUND) {
            shares->band_of[i] = shares->bands.count;
        }
    }
    if (has_others) {
        LIST_PUSH(&shares->bands, (Band){NOT_FOUND, NOT_FOUND});
    }
    free(chosen);
}

typedef struct Tally {
    int64_t own, whole;
    double next; // where the next band inside it begins
} Tally;

// Half of a band's own share lies under the bands inside it, and half over them.
static void stack(const Lineage *lineage, const LineageCensus *census, const LineageShares *shares,
                  BandSpan *spans) {
    const size_t count = shares->bands.count;
    Tally *tallies = NEW_ARRAY(Tally, count);
    for (size_t i = 0; i < census->count; i++) {
        const Headcount heads = lineage->headcounts.items[census->first + i];
        tallies[shares->band_of[heads.taxon]].own += heads.count;
    }
    for (size_t i = count; i-- > 0;) {
        tallies[i].whole += tallies[i].own;
        if (shares->bands.items[i].parent != NOT_FOUND) {
            tallies[shares->bands.items[i].parent].whole += tallies[i].whole;
        }
    }
    const double total = maths_max((double)census->total, 1);
    double next_root = 0;
    for (size_t i = 0; i < count; i++) {
        const size_t parent = shares->bands.items[i].parent;
        double *next = parent != NOT_FOUND ? &tallies[parent].next : &next_root;
        const double own = (double)tallies[i].own;
        const double low = *next;
        *next += (double)tallies[i].whole;
        tallies[i].next = low + own / 2;
        spans[i] = (BandSpan){(float)(low / total), (float)(*next / total), (float)(own / total)};
    }
    free(tallies);
}

LineageShares lineage_shares_new(const Lineage *lineage, size_t most_bands, size_t most_columns) {
    LineageShares shares = {0};
    if (lineage->taxa.count == 0) {
        return shares;
    }
    make_bands(lineage, most_bands, &shares);
    const size_t censuses = lineage->censuses.count;
    const size_t columns = censuses < most_columns ? censuses : most_columns;
    shares.spans = NEW_ARRAY(BandSpan, columns * shares.bands.count);
    for (size_t i = 0; i < columns; i++) {
        const size_t census = i == 0 ? 0 : i * (censuses - 1) / (columns - 1);
        LIST_PUSH(&shares.columns, census);
        stack(lineage, &lineage->censuses.items[census], &shares,
              &shares.spans[i * shares.bands.count]);
    }
    return shares;
}

void lineage_shares_free(LineageShares *shares) {
    LIST_FREE(&shares->bands);
    LIST_FREE(&shares->columns);
    free(shares->spans);
    free(shares->band_of);
    *shares = (LineageShares){0};
}

size_t lineage_shares_pick(const LineageShares *shares, size_t column, double height) {
    for (size_t band = shares->bands.count; band-- > 0;) {
        const BandSpan span = lineage_shares_span(shares, column, band);
        if (height >= (double)span.low && height < (double)span.high) {
            return band;
        }
    }
    return NOT_FOUND;
}
