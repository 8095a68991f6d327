// The genes in which two genomes of one world differ. Names, notes and spelling do not count, nor
// does an order that has no effect.
#pragma once

#include "core/network/match.h"
#include "core/worlds/genome.h"

typedef struct GeneChange {
    ChangeKind kind;
    char *place;          // "tail Left", "link Eye.green->Left"; "" for the creature itself
    char *gene;           // "angle", "weight"; "" for a whole part
    char *before, *after; // as people read them; NULL on the side that lacks it
    // Where it shows in the later genome's networks; each may be NOT_FOUND.
    size_t network, node, link;
    bool is_wiring; // it acts only through a network
} GeneChange;

struct GeneChanges {
    LIST(GeneChange) list;
};

// `matches` are of the two genomes' networks.
GeneChanges gene_changes_find(const Genome *before, const Genome *after,
                              const NetworkMatches *matches);
void gene_changes_free(GeneChanges *changes);
// Appends "tail Left: angle 0° -> 30°" or "link Eye.red->Left: added, weight 3".
void gene_change_describe(const GeneChange *change, Text *out);

// For worlds. The texts are copied, and a NULL value makes it an addition or a removal. The result
// is valid until the next change is added.
GeneChange *gene_changes_add(GeneChanges *changes, const char *place, const char *gene,
                             const char *before, const char *after);
// With as many digits as tell the two apart.
GeneChange *gene_changes_add_numbers(GeneChanges *changes, const char *place, const char *gene,
                                     double before, double after);
