// The critters of a world, laid out for a step that takes eight at a time.
#pragma once

#include "core/worlds/critters/genes.h"

typedef struct Cell {
    uint16_t x, y;
} Cell;

// One critter, gathered from its herd.
typedef struct Critter {
    Id id, parent;
    Cell cell;
    int32_t energy;
    Genotype *genotype; // borrowed
    int64_t born;
    uint32_t generation, children;
} Critter;

// Critters that share one reference to a genotype, since counting references is slow.
typedef struct Line {
    Genotype *genotype;
    uint32_t bearers;
    uint32_t next_free;
} Line;

// What only a birth or a death needs to know of a critter. It need not move when others die.
typedef struct Biography {
    Id parent;
    int64_t born;
    uint32_t generation, children; // both stop at UINT32_MAX
    uint32_t line;
    uint32_t next_free;
} Biography;

enum { HERD_LANES = 8 };

// The arrays are in the order of the ids, and have HERD_LANES entries beyond the capacity.
typedef struct Herd {
    size_t count, capacity;
    uint32_t *id_lows, *id_highs;
    Cell *cells;
    int32_t *energies;
    uint32_t *steps[AXIS_COUNT]; // copies of the genotypes', so that a tick follows no pointer
    uint32_t *biography_of;
    uint32_t *scratch; // for a step's own use
    LIST(Biography) biographies;
    LIST(Line) lines;
    LIST(Genome *) spares;              // of lines that have ended, to be written over for mutants
    uint32_t free_biography, free_line; // the first of each, plus 1; 0 for none
} Herd;

void herd_reserve(Herd *herd, size_t count);
// Takes a reference to the genotype. The line needs a bearer at once.
uint32_t herd_new_line(Herd *herd, Genotype *genotype);
Critter herd_critter(const Herd *herd, size_t index);
// The genotype is retained.
void herd_set_genotype(Herd *herd, size_t index, Genotype *genotype);
void herd_remove(Herd *herd, size_t index);
// After the others have moved up over so many dead, whose biographies the scratch lists.
void herd_close(Herd *herd, size_t dead);
// Leaves it empty, and fit for use.
void herd_free(Herd *herd);

static inline Id herd_id(const Herd *herd, size_t index) {
    return (Id)((uint64_t)herd->id_highs[index] << 32 | herd->id_lows[index]);
}

static inline Steps herd_steps(const Herd *herd, size_t index) {
    return (Steps){{herd->steps[AXIS_X][index], herd->steps[AXIS_Y][index]}};
}

static inline Biography *herd_biography(const Herd *herd, size_t index) {
    return &herd->biographies.items[herd->biography_of[index]];
}

// There must be room for it. `steps` are those of the biography's line.
static inline void herd_append(Herd *herd, Id id, Cell cell, int32_t energy, Steps steps,
                               Biography biography) {
    const size_t index = herd->count++;
    herd->id_lows[index] = (uint32_t)id;
    herd->id_highs[index] = (uint32_t)(id >> 32);
    herd->cells[index] = cell;
    herd->energies[index] = energy;
    herd->steps[AXIS_X][index] = steps.bits[AXIS_X];
    herd->steps[AXIS_Y][index] = steps.bits[AXIS_Y];
    herd->lines.items[biography.line].bearers++;
    if (herd->free_biography == 0) {
        herd->biography_of[index] = (uint32_t)herd->biographies.count;
        LIST_PUSH(&herd->biographies, biography);
    } else {
        const uint32_t place = herd->free_biography - 1;
        herd->biography_of[index] = place;
        herd->free_biography = herd->biographies.items[place].next_free;
        herd->biographies.items[place] = biography;
    }
}

static inline void herd_move_up(const Herd *herd, size_t to, size_t from) {
    herd->id_lows[to] = herd->id_lows[from];
    herd->id_highs[to] = herd->id_highs[from];
    herd->cells[to] = herd->cells[from];
    herd->energies[to] = herd->energies[from];
    herd->steps[AXIS_X][to] = herd->steps[AXIS_X][from];
    herd->steps[AXIS_Y][to] = herd->steps[AXIS_Y][from];
    herd->biography_of[to] = herd->biography_of[from];
}
