// A facet is anything that creatures can be sorted or coloured by: a part of their state, their
// descent, a gene, a count of parts, or the weight of a link.
#pragma once

#include "core/worlds/world.h"

enum { FACET_NAME_SIZE = 96 };

typedef enum FacetSource {
    FACET_OF_BODY,
    FACET_BODY_VALUE,
    // The rest are the same for all bearers of a genotype.
    FACET_GENE,       // "radius"; or "eye2.at" for that of the second eye
    FACET_PART_COUNT, // "eye-count"
    FACET_WEIGHT,     // "sta:dead->eat"; or "LeftEye.green->Tail" with only one network
} FacetSource;

typedef struct Facet {
    char name[FACET_NAME_SIZE];
    const Field *field;
    FacetSource source;
    size_t index;         // of the field
    size_t kind, ordinal; // of the record, which counts from 0 among its kind
    bool is_category;     // its values have no order
} Facet;

typedef LIST(Facet) Facets;

// NaN and NULL where a creature has no such value. The text is the genome's.
typedef struct FacetValue {
    double number;
    const char *text;
} FacetValue;

// Appends the facets that this creature has. The first is its id.
void facets_list(const World *world, const Body *body, Facets *facets);
// False if no creature of such a world could have it.
bool facet_find(const WorldType *type, const char *name, Facet *facet);
// The same with an error, also for a link that none of the living has.
bool facet_require(const World *world, const char *name, Facet *facet, Diagnostics *diagnostics);

// Reads one facet of many creatures, and works out few genotypes twice. Set `facet`, zero the rest.
enum { FACET_MEMORY = 1024 };

typedef struct FacetReader {
    const Facet *facet;
    const Genotype *genotypes[FACET_MEMORY];
    FacetValue values[FACET_MEMORY];
} FacetReader;

FacetValue facet_value(const Facet *facet, const World *world, const Body *body);
FacetValue facet_read(FacetReader *reader, const World *world, const Body *body);

static inline bool facet_value_exists(FacetValue value) {
    return value.text != NULL || !isnan(value.number);
}
