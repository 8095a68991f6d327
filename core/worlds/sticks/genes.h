// A sticks genome is a Framsticks genotype, kept as its text.
#pragma once

#include "core/worlds/genome.h"
#include "core/worlds/sticks/brain.h"
#include "core/worlds/sticks/figure.h"

// Record 0 is the creature and, in a checked genome, there is exactly one genotype.
typedef enum SticksKind {
    STICKS_CREATURE,
    STICKS_GENOTYPE, // <genotype encoding="f1">X(X,X)</genotype>
    STICKS_NOTE,     // <note key="info">...</note>: a key of a .gen record that never acts
    STICKS_KIND_COUNT,
} SticksKind;

enum { GENOTYPE_ENCODING, GENOTYPE_TEXT, GENOTYPE_GENE_COUNT };
enum { NOTE_KEY, NOTE_TEXT, NOTE_GENE_COUNT };

extern const RecordKind STICKS_KINDS[STICKS_KIND_COUNT];

typedef struct Blueprint {
    Phenotype phenotype;
    Model model;
    Skeleton *skeleton;
    Brain *brain;
} Blueprint;

// Not yet checked.
Genome *sticks_genome_new(const WorldType *world, const char *name, Encoding encoding,
                          const char *text);
size_t sticks_genotype_record(const Genome *genome); // or NOT_FOUND
// A text may begin with a prefix such as "//0", which names its encoding and is left out here.
Encoding sticks_encoding(const Genome *genome);
const char *sticks_text(const Genome *genome);
// Of a checked genome. Free it with model_free().
Model sticks_model(const Genome *genome);

// For the GenomeType.
void sticks_check(const Genome *genome, Diagnostics *diagnostics);
void sticks_review(const Genome *genome, const Networks *networks, Diagnostics *diagnostics);
void sticks_place_node(const Genome *genome, const Node *node, Diagnostic *diagnostic);
// False for the default encoding, where a prefix overrides it.
bool sticks_gene_applies(const Genome *genome, size_t record, size_t field);
Phenotype *sticks_express(const Genome *genome);
void sticks_free_phenotype(Phenotype *phenotype);
