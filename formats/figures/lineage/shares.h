// The shares of the chief clades through time, stacked as a Muller plot has them: each clade opens
// inside the one that it came from.
#pragma once

#include "core/run/lineage/lineage.h"

// A clade, less the clades inside it that have bands of their own.
typedef struct Band {
    size_t taxon;  // its root; NOT_FOUND for the one band of all the founders too small to show
    size_t parent; // the band around it, which comes before it; or NOT_FOUND
} Band;

// Of the whole population, from 0 to 1. It covers the bands inside it, so paint bands in order.
typedef struct BandSpan {
    float low, high;
    float own; // the share that is in no band inside it
} BandSpan;

typedef struct LineageShares {
    LIST(Band) bands;
    LIST(size_t) columns; // indices of censuses, with the first and the last
    BandSpan *spans;      // see lineage_shares_span()
    size_t *band_of;      // for each taxon
} LineageShares;

// A clade gets a band if enough of it is in no band inside it, and so does its founder. Evenly
// spread censuses become columns. Both limits are at least 2. Where nothing lives, every span is
// empty.
LineageShares lineage_shares_new(const Lineage *lineage, size_t most_bands, size_t most_columns);
void lineage_shares_free(LineageShares *shares);

static inline BandSpan lineage_shares_span(const LineageShares *shares, size_t column,
                                           size_t band) {
    return shares->spans[column * shares->bands.count + band];
}

// The innermost band at a height from 0 to 1, or NOT_FOUND.
size_t lineage_shares_pick(const LineageShares *shares, size_t column, double height);
