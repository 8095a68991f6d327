// How a population is split among the values of one gene.
#pragma once

#include "core/run/census.h"

// A gene of one kind of record, or a count that follows from a genome.
typedef struct SharedGene {
    char *name; // "radius", or "eye.at" for a record inside the creature
    size_t kind, field;
    const Field *described;
    const char *fact; // the name of a GenomeFact; NULL for a gene
} SharedGene;

typedef LIST(SharedGene) SharedGenes;

SharedGenes shared_genes_of(const WorldType *world);
void shared_genes_free(SharedGenes *genes);

typedef struct GeneShare {
    double number; // angles are in degrees
    char *text;    // the value of a gene that is no number; else NULL
    double share;
} GeneShare;

// By value. Empty if nobody bears the gene.
typedef LIST(GeneShare) GeneShares;

enum { MOST_GENE_TEXTS = 256, MOST_GENE_NUMBERS = 1024 };

// Each record counts once for each bearer, unless the gene has no effect there. Of more texts than
// the limit the commonest stay. More numbers than the limit are pooled into ranges, each a power of
// ten wide and at most a hundredth of their spread.
GeneShares gene_shares_take(const SharedGene *gene, const Census *census);
void gene_shares_free(GeneShares *shares);
// Sorts them by value, and adds up those with the same.
void gene_shares_merge(GeneShares *shares);
// Keeps the largest, largest first.
void gene_shares_keep_largest(GeneShares *shares, size_t count);
