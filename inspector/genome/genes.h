// A document's genes as people see them: in groups, by name, and with a link as one gene whether
// or not its genome writes it down.
#pragma once

#include "inspector/document/document.h"

typedef enum GeneKind { GENE_OF_RECORD, GENE_OF_LINK, GENE_OF_NODE } GeneKind;

typedef struct Gene {
    GeneKind kind;
    size_t owner; // the record, or else the network
    size_t index; // the record's field, the link or the node
    NodePropertyKind property;
    char *name;  // "radius", "LeftEye.at", "sta.dead->eat"
    char *label; // within its group: "at", "dead → eat"
    bool edited;
} Gene;

typedef struct GeneGroup {
    char *name;
    const char *kind, *help;
    size_t record; // NOT_FOUND for a network's group
    size_t first, end;
    bool edited;
} GeneGroup;

// Stale after any edit.
typedef struct Genes {
    LIST(Gene) all;
    LIST(GeneGroup) groups;
} Genes;

Genes genes_of(const Document *document);
void genes_free(Genes *genes);
// Each gives NULL, and an error with the nearest name, if there is none.
const Gene *genes_require(const Genes *genes, const char *name, Diagnostics *diagnostics);
const GeneGroup *genes_require_group(const Genes *genes, const char *name,
                                     Diagnostics *diagnostics);
bool gene_matches(const Gene *gene, const char *part); // of its name, in any case

// These two are for a GENE_OF_RECORD, and the next two for the others.
const Field *gene_field(const Document *document, const Gene *gene);
const Value *gene_value(const Document *document, const Gene *gene);
double gene_number(const Document *document, const Gene *gene);
Range gene_range(const Document *document, const Gene *gene);

void gene_append_value(const Document *document, const Gene *gene, Text *out);
void gene_append_help(const Document *document, const Gene *gene, Text *out); // and range, unit
// One step of undo. A bare number for an angle is in degrees, as angles are shown.
bool gene_set(Document *document, const Gene *gene, const char *text, Diagnostics *diagnostics);
