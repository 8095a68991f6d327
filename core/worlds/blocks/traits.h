// A block's genes as plain numbers: the form in which they are drawn, inherited and mutated.
#pragma once

#include "core/base/random.h"
#include "core/worlds/blocks/genes.h"

typedef struct Traits {
    int32_t genes[BLOCK_GENE_COUNT];
    int32_t thresholds[STAGE_COUNT];
    int16_t weights[STAGE_COUNT][LINK_SOURCES][WEIGHED_ANSWERS];
} Traits;

enum { FOUNDER_COLORS = 4, MOST_LINKS = 94 };

// A weight's indices in Traits.
typedef struct LinkPlace {
    uint8_t stage, from, to;
} LinkPlace;

typedef struct LinkPlaces {
    size_t count;
    LinkPlace each[MOST_LINKS];
} LinkPlaces;

// All that a procedure has: by stage, then input, then output.
LinkPlaces link_places(Procedure procedure);

// Genes that do not apply are 0, so equal behaviour has equal bytes.
Traits traits_read(const Genome *genome);
Genome *traits_write(const Traits *traits, const char *name);

// `color` counts green, yellow, red and blue. Classic founders are DP1 or DP2.
Traits traits_classic(Procedure procedure, size_t color);
Traits traits_random(Procedure procedure, size_t color, Random *random);
Traits traits_mutated(const Traits *parent, Random *random);

const char *founder_name(size_t color);
uint32_t founder_color(size_t color);
Genome *blocks_sample(void);

static inline Procedure traits_procedure(const Traits *traits) {
    return (Procedure)traits->genes[BLOCK_PROCEDURE];
}
