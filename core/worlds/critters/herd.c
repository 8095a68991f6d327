#include "core/worlds/critters/herd.h"

#include "core/worlds/genotype_salvage.h"

enum { MOST_SPARES = 1024, FEW_BIOGRAPHIES = 1024, FEW_LINES = 1024, LINES_AHEAD = 8 };

void herd_reserve(Herd *herd, size_t count) {
    if (count <= herd->capacity && herd->capacity > 0) {
        return;
    }
    herd->capacity = count + count / 2 + HERD_LANES;
    const size_t length = herd->capacity + HERD_LANES;
    RESIZE(herd->id_lows, length);
    RESIZE(herd->id_highs, length);
    RESIZE(herd->cells, length);
    RESIZE(herd->energies, length);
    RESIZE(herd->steps[AXIS_X], length);
    RESIZE(herd->steps[AXIS_Y], length);
    RESIZE(herd->biography_of, length);
    RESIZE(herd->scratch, length);
}

uint32_t herd_new_line(Herd *herd, Genotype *genotype) {
    if (herd->free_line == 0) {
        LIST_PUSH(&herd->lines, (Line){.genotype = genotype});
        return (uint32_t)herd->lines.count - 1;
    }
    const uint32_t line = herd->free_line - 1;
    herd->free_line = herd->lines.items[line].next_free;
    herd->lines.items[line] = (Line){.genotype = genotype};
    return line;
}

static void end_line(Herd *herd, uint32_t line) {
    Genome *spare = genotype_salvage(herd->lines.items[line].genotype);
    if (spare != NULL && herd->spares.count < MOST_SPARES) {
        LIST_PUSH(&herd->spares, spare);
    } else {
        genome_free(spare);
    }
    herd->lines.items[line] = (Line){.next_free = herd->free_line};
    herd->free_line = line + 1;
}

// After a crash the few that are left would lie all over memory.
static void gather_biographies(Herd *herd) {
    Biography *gathered = NEW_ARRAY(Biography, herd->count);
    for (size_t i = 0; i < herd->count; i++) {
        gathered[i] = *herd_biography(herd, i);
        herd->biography_of[i] = (uint32_t)i;
    }
    free(herd->biographies.items);
    herd->biographies.items = gathered;
    herd->biographies.count = herd->biographies.capacity = herd->count;
    herd->free_biography = 0;
}

static void gather_lines(Herd *herd) {
    Line *lines = herd->lines.items;
    uint32_t *places = NEW_ARRAY(uint32_t, herd->lines.count);
    uint32_t kept = 0;
    for (size_t i = 0; i < herd->lines.count; i++) {
        places[i] = kept;
        if (lines[i].genotype != NULL) {
            lines[kept++] = lines[i];
        }
    }
    for (size_t i = 0; i < herd->count; i++) {
        Biography *biography = herd_biography(herd, i);
        biography->line = places[biography->line];
    }
    herd->lines.count = kept;
    herd->free_line = 0;
    free(places);
}

// Founders' lines are in the order of their memory, and are freed several times faster in it.
static void list_ended_lines_in_order(const Herd *herd) {
    size_t ended = 0;
    for (uint32_t i = 0; i < herd->lines.count; i++) {
        if (herd->lines.items[i].genotype != NULL && herd->lines.items[i].bearers == 0) {
            herd->scratch[ended++] = i;
        }
    }
}

void herd_close(Herd *herd, size_t dead) {
    // Lines end in a later loop, so that this one has no branch to wait for.
    size_t ended = 0;
    for (size_t i = 0; i < dead; i++) {
        Biography *biography = &herd->biographies.items[herd->scratch[i]];
        biography->next_free = herd->free_biography;
        herd->free_biography = herd->scratch[i] + 1;
        herd->scratch[ended] = biography->line;
        ended += --herd->lines.items[biography->line].bearers == 0;
    }
    if (ended > FEW_LINES && ended > herd->lines.count / 4) {
        list_ended_lines_in_order(herd);
    }
    for (size_t i = 0; i < ended; i++) {
        if (i + LINES_AHEAD < ended) {
            __builtin_prefetch(
                &herd->lines.items[herd->scratch[i + LINES_AHEAD]].genotype->references);
        }
        end_line(herd, herd->scratch[i]);
    }
    herd->count -= dead;
    if (herd->biographies.count > 2 * herd->count + FEW_BIOGRAPHIES) {
        gather_biographies(herd);
        gather_lines(herd);
    }
}

Critter herd_critter(const Herd *herd, size_t index) {
    const Biography *biography = herd_biography(herd, index);
    return (Critter){.id = herd_id(herd, index),
                     .parent = biography->parent,
                     .cell = herd->cells[index],
                     .energy = herd->energies[index],
                     .genotype = herd->lines.items[biography->line].genotype,
                     .born = biography->born,
                     .generation = biography->generation,
                     .children = biography->children};
}

void herd_set_genotype(Herd *herd, size_t index, Genotype *genotype) {
    Biography *biography = herd_biography(herd, index);
    const uint32_t line = herd_new_line(herd, genotype_retain(genotype));
    herd->lines.items[line].bearers++;
    if (--herd->lines.items[biography->line].bearers == 0) {
        end_line(herd, biography->line);
    }
    biography->line = line;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        herd->steps[axis][index] = gait_of(genotype)->steps.bits[axis];
    }
}

void herd_remove(Herd *herd, size_t index) {
    herd->scratch[0] = herd->biography_of[index];
    for (size_t i = index + 1; i < herd->count; i++) {
        herd_move_up(herd, i - 1, i);
    }
    herd_close(herd, 1);
}

void herd_free(Herd *herd) {
    for (size_t i = 0; i < herd->lines.count; i++) {
        genotype_release(herd->lines.items[i].genotype);
    }
    for (size_t i = 0; i < herd->spares.count; i++) {
        genome_free(herd->spares.items[i]);
    }
    LIST_FREE(&herd->spares);
    free(herd->id_lows);
    free(herd->id_highs);
    free(herd->cells);
    free(herd->energies);
    free(herd->steps[AXIS_X]);
    free(herd->steps[AXIS_Y]);
    free(herd->biography_of);
    free(herd->scratch);
    LIST_FREE(&herd->biographies);
    LIST_FREE(&herd->lines);
    *herd = (Herd){0};
}
