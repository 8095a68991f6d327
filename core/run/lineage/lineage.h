// The family tree of a run's genotypes, and how many bore each at every census. It holds no
// genomes, so that it stays small. formats/recording/ancestry.h reads one from a recording.
#pragma once

#include "core/worlds/genotype.h"

// A clade is a genotype with all that descend from it through first parents.
typedef struct Taxon {
    Ancestry ancestry;
    // Indices of taxa, or NOT_FOUND. A parent always comes before its children.
    size_t parent, second_parent;
    size_t first_child, next_sibling; // in order of origin
    size_t depth;                     // steps from its founder
    // Ticks of censuses; -1 for an ancestor that came and went between two of them.
    int64_t first_seen, last_seen;
    int64_t peak, final_count; // bearers at its best census, and at the last of the run
    size_t clade_size;         // genotypes
    int64_t clade_last_seen;   // a tick, never before the origin of any of the clade
    int64_t clade_final_count;
    double clade_weight; // its share of each census, summed over them
} Taxon;

typedef struct Headcount {
    uint32_t taxon, count;
} Headcount;

typedef struct LineageCensus {
    int64_t tick, total;
    size_t first, count; // its part of Lineage.headcounts
} LineageCensus;

// All zeros is an empty one.
typedef struct Lineage {
    LIST(Taxon) taxa;             // by id
    LIST(LineageCensus) censuses; // by tick
    LIST(Headcount) headcounts;
} Lineage;

// Building: add genotypes by rising id and censuses by rising tick, then finish. More may be added
// to a finished one, which is then finished again; indices stay as they were.

// False, and nothing is added, if the id does not rise or a parent is unknown or younger.
bool lineage_add(Lineage *lineage, Ancestry ancestry);
void lineage_begin_census(Lineage *lineage, int64_t tick);
// Adds to the last census. False if the genotype is unknown or the count impossible.
bool lineage_count(Lineage *lineage, Id genotype, int64_t count);
void lineage_drop_last_census(Lineage *lineage);
// Works out all of each Taxon from `first_child` on.
void lineage_finish(Lineage *lineage);
void lineage_free(Lineage *lineage);

size_t lineage_find(const Lineage *lineage, Id genotype); // or NOT_FOUND
// The last census at or before a tick, or NOT_FOUND.
size_t lineage_census_at(const Lineage *lineage, int64_t tick);
// The taxon with the most bearers at the last census that has any; of equals the oldest. NOT_FOUND
// if nothing was ever counted.
size_t lineage_commonest(const Lineage *lineage);
// The tick of the first census after its last with bearers, or the same for an ancestor that none
// counted; -1 if it has bearers at the end. A genotype dies out at or before this tick.
int64_t lineage_gone_by(const Lineage *lineage, size_t taxon);
