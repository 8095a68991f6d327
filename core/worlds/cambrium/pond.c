#include "core/worlds/cambrium/pond.h"

enum { NUMBERS_OF_A_BODY = 10 };

typedef struct NumberArrays {
    double **each[NUMBERS_OF_A_BODY];
} NumberArrays;

static NumberArrays number_arrays(Pond *pond) {
    return (NumberArrays){{&pond->x, &pond->y, &pond->vx, &pond->vy, &pond->heading, &pond->spin,
                           &pond->energy, &pond->split_energy, &pond->leaves, &pond->load}};
}

static void enlist(Pond *pond, size_t index) {
    Layer *layer = pond->lives[index].genotype == NULL ? &pond->plain : &pond->others;
    LIST_PUSH(&layer->members, (uint32_t)index);
    if (pond_is_animal(pond, index)) {
        LIST_PUSH(&pond->animals, (uint32_t)index);
    }
}

static void enlist_all(Pond *pond) {
    pond->plain.members.count = pond->others.members.count = pond->animals.count = 0;
    for (size_t i = 0; i < pond->count; i++) {
        enlist(pond, i);
    }
}

static bool have_same_signals(const Anatomy *a, const Anatomy *b) {
    bool same = a->organs.count == b->organs.count && a->signal_count == b->signal_count;
    for (size_t i = 0; same && i < a->organs.count; i++) {
        same = a->organs.items[i].kind == b->organs.items[i].kind;
    }
    return same;
}

static void give_genotype(Pond *pond, size_t index, Genotype *genotype) {
    Life *life = &pond->lives[index];
    const Anatomy *anatomy = anatomy_of(genotype);
    if (life->genotype == NULL || !have_same_signals(anatomy_of(life->genotype), anatomy)) {
        free(life->signals);
        life->signals = NEW_ARRAY(double, anatomy->signal_count);
    }
    if (anatomy->one != NOT_FOUND) {
        life->signals[anatomy->one] = 1;
    }
    Genotype *old = life->genotype;
    life->genotype = genotype_retain(genotype);
    genotype_release(old);
    pond->split_energy[index] = anatomy->split_energy;
    pond->leaves[index] = anatomy->is_vegetable;
    pond->load[index] = 0;
}

size_t pond_append(Pond *pond, Id id, Genotype *genotype) {
    const NumberArrays arrays = number_arrays(pond);
    if (pond->count == pond->capacity) {
        pond->capacity += pond->capacity / 2 + 64;
        RESIZE(pond->lives, pond->capacity);
        for (size_t i = 0; i < NUMBERS_OF_A_BODY; i++) {
            RESIZE(*arrays.each[i], pond->capacity);
        }
    }
    const size_t index = pond->count++;
    for (size_t i = 0; i < NUMBERS_OF_A_BODY; i++) {
        (*arrays.each[i])[index] = 0;
    }
    pond->lives[index] = (Life){.id = id, .born = pond->world.tick};
    pond->split_energy[index] = PLANT_SPLIT_ENERGY;
    pond->leaves[index] = 1;
    if (genotype != NULL) {
        give_genotype(pond, index, genotype);
    }
    enlist(pond, index);
    return index;
}

void pond_set_genotype(Pond *pond, size_t index, Genotype *genotype) {
    give_genotype(pond, index, genotype);
    enlist_all(pond);
}

static void life_free(Life *life) {
    genotype_release(life->genotype);
    free(life->signals);
}

void pond_sweep(Pond *pond) {
    const NumberArrays arrays = number_arrays(pond);
    size_t kept = 0;
    for (size_t first = 0; first < pond->count;) {
        size_t end = first;
        while (end < pond->count && !pond->lives[end].is_gone) {
            end++;
        }
        for (size_t i = 0; i < NUMBERS_OF_A_BODY; i++) {
            double *numbers = *arrays.each[i];
            memmove(numbers + kept, numbers + first, (end - first) * sizeof *numbers);
        }
        memmove(pond->lives + kept, pond->lives + first, (end - first) * sizeof *pond->lives);
        kept += end - first;
        if (end < pond->count) {
            life_free(&pond->lives[end]);
        }
        first = end + 1;
    }
    pond->count = kept;
    enlist_all(pond);
}

#if TUNING_HAS_AVX2
TARGET_AVX2 static size_t make_balls_by_fours(const Pond *shared_pond) {
    const Pond pond = *shared_pond; // a copy, which the compiler knows that no store changes
    size_t i = 0;
    for (; i + 4 <= pond.count; i += 4) {
        const FourBalls four = four_balls(pond.balls.items + i, (const uint32_t[]){0, 1, 2, 3});
        const __m256d energy = _mm256_loadu_pd(pond.energy + i);
        four_store(four, offsetof(Ball, place), _mm256_loadu_pd(pond.x + i),
                   _mm256_loadu_pd(pond.y + i));
        four_store(four, offsetof(Ball, size), _mm256_sqrt_pd(energy), energy);
        four_store(four, offsetof(Ball, velocity), _mm256_loadu_pd(pond.vx + i),
                   _mm256_loadu_pd(pond.vy + i));
    }
    return i;
}
#endif

void pond_measure(Pond *pond) {
    LIST_RESERVE(&pond->balls, pond->count);
    const size_t done = DONE_BY_AVX2(pond->world.tuning, make_balls_by_fours(pond));
    for (size_t i = done; i < pond->count; i++) {
        pond->balls.items[i] = (Ball){pond_position(pond, i),
                                      {pond->vx[i], pond->vy[i]},
                                      {sqrt(pond->energy[i]), pond->energy[i]}};
    }
    layer_measure(&pond->plain, pond->energy);
    layer_measure(&pond->others, pond->energy);
}

void pond_index(Pond *pond) {
    if (pond->world.tuning != TUNING_PLAIN) {
        layer_sort(&pond->plain, pond->balls.items, pond->world.tuning);
        layer_sort(&pond->others, pond->balls.items, pond->world.tuning);
    }
}

void pond_free(Pond *pond) {
    for (size_t i = 0; i < pond->count; i++) {
        life_free(&pond->lives[i]);
    }
    const NumberArrays arrays = number_arrays(pond);
    for (size_t i = 0; i < NUMBERS_OF_A_BODY; i++) {
        free(*arrays.each[i]);
    }
    free(pond->lives);
    LIST_FREE(&pond->balls);
    LIST_FREE(&pond->animals);
    layer_free(&pond->plain);
    layer_free(&pond->others);
    LIST_FREE(&pond->overlaps);
    for (size_t i = 0; i < pond->shares.count; i++) {
        free(pond->shares.items[i].newer);
        free(pond->shares.items[i].older);
        free(pond->shares.items[i].rank);
    }
    LIST_FREE(&pond->shares);
    LIST_FREE(&pond->half_sorted);
    LIST_FREE(&pond->waves);
    LIST_FREE(&pond->tallies);
    free(pond);
}
