#include "core/worlds/cambrium/step.h"

#include "core/worlds/cambrium/collide.h"
#include "core/worlds/cambrium/mutate.h"
#include "core/worlds/cambrium/senses.h"
#include "core/worlds/cambrium/twins.h"

#define FULL_BITE_SIGNAL 0.5

// Returns the mouth's signal.
static double bite(Pond *pond, size_t eater, Vector direction) {
    const double reach = MOUTH_REACH * sqrt(pond->energy[eater]);
    const size_t bitten = senses_body_at(
        pond, (Vector){pond->x[eater] + reach * direction.x, pond->y[eater] + reach * direction.y});
    if (bitten == NOT_FOUND || bitten == eater || reach == 0) {
        return 0;
    }
    const double amount = maths_min(pond->energy[eater] / 1000, pond->energy[bitten]);
    pond->energy[bitten] -= amount;
    pond->energy[eater] += amount;
    pond->others.largest_radius = maths_max(pond->others.largest_radius, sqrt(pond->energy[eater]));
    pond->lives[bitten].bitten_by = pond->lives[eater].id;
    world_note_bite(&pond->world, pond->lives[eater].id, pond->lives[bitten].id, amount);
    return 1000 * FULL_BITE_SIGNAL * amount / pond->energy[eater];
}

static void push(Pond *pond, size_t animal, const Organ *tail, Vector direction) {
    // One that has just been eaten up has no radius left to divide by.
    const double radius = maths_max(sqrt(pond->energy[animal]), 0.001);
    const double force = 0.07 * pond->lives[animal].signals[tail->signal] / radius;
    pond->vx[animal] -= force * tail->slant.x * direction.x;
    pond->vy[animal] -= force * tail->slant.x * direction.y;
    pond->spin[animal] += 0.25 * force * tail->slant.y;
}

static int64_t sense_and_push(Pond *pond) {
    if (pond->animals.count == 0) {
        return 0;
    }
    pond_measure(pond);
    pond_index(pond);
    // Bites move nobody and change no colour, so all eyes can look first.
    const int64_t work = senses_see(pond);
    for (size_t i = 0; i < pond->animals.count; i++) {
        pond->lives[pond->animals.items[i]].bitten_by = 0;
    }
    for (size_t i = 0; i < pond->animals.count; i++) {
        const size_t animal = pond->animals.items[i];
        const Anatomy *anatomy = anatomy_of(pond->lives[animal].genotype);
        const Vector facing = maths_direction(pond->heading[animal]);
        for (size_t part = 0; part < anatomy->organs.count; part++) {
            const Organ *organ = &anatomy->organs.items[part];
            if (organ->kind == PART_MOUTH) {
                pond->lives[animal].signals[organ->signal] =
                    bite(pond, animal, turned(organ->direction, facing));
            } else if (organ->kind == PART_TAIL) {
                push(pond, animal, organ, turned(organ->direction, facing));
            }
        }
    }
    return work + (int64_t)(15 * pond->count + 400 * pond->animals.count);
}

// Returns the parts and tail speeds to pay for. `draws` is NULL unless someone watches.
static double run_formulas(const Pond *pond, const Life *life, double *draws) {
    const Anatomy *anatomy = anatomy_of(life->genotype);
    Random random = world_random(&pond->world, life->id, DRAW_THOUGHT);
    double load = (double)anatomy->organs.count;
    for (size_t part = 0; part < anatomy->organs.count; part++) {
        const Organ *organ = &anatomy->organs.items[part];
        double sum = 0;
        for (size_t i = organ->first_wire; i < organ->end_wire; i++) {
            sum += anatomy->wires.items[i].factor * life->signals[anatomy->wires.items[i].from];
        }
        if (organ->kind == PART_TAIL) {
            life->signals[organ->signal] = maths_clamp(sum, 0, FASTEST_TAIL);
            load += life->signals[organ->signal] / 20;
        } else if (organ->kind == PART_BRAIN) {
            const double draw = random_unit(&random);
            life->signals[organ->signal] = maths_clamp(organ->random * draw + organ->constant + sum,
                                                       -LARGEST_THOUGHT, LARGEST_THOUGHT);
            if (draws != NULL) {
                draws[organ->signal] = draw;
            }
        }
    }
    return load;
}

static double run_formulas_watched(const Pond *pond, const Life *life) {
    const size_t count = anatomy_of(life->genotype)->signal_count;
    double *before = memory_copied(life->signals, count, sizeof *before);
    double *draws = NEW_ARRAY(double, count);
    const double load = run_formulas(pond, life, draws);
    const Decision decision = {.creature = life->id,
                               .node_count = count,
                               .before = before,
                               .draws = draws,
                               .after = life->signals,
                               .chosen = NOT_FOUND};
    if (count > 0) {
        pond->world.observer->on_decision(pond->world.observer, &decision);
    }
    free(before);
    free(draws);
    return load;
}

static void think(Pond *pond) {
    for (size_t i = 0; i < pond->animals.count; i++) {
        const size_t animal = pond->animals.items[i];
        const Life *life = &pond->lives[animal];
        pond->load[animal] = world_is_watched(&pond->world) ? run_formulas_watched(pond, life)
                                                            : run_formulas(pond, life, NULL);
    }
}

TWINNED void glide(double *restrict x, double *restrict y, double *restrict vx, double *restrict vy,
                   size_t count, double drag) {
    for (size_t i = 0; i < count; i++) {
        x[i] += vx[i];
        y[i] += vy[i];
        const double kept = maths_max(1 - drag * (vx[i] * vx[i] + vy[i] * vy[i]), 0);
        vx[i] *= kept;
        vy[i] *= kept;
    }
}

TWINNED void pay_and_bask(const Pond *pond, double *restrict energy) {
    const Rules rules = pond->rules;
    const double dimming =
        rules.light_radius > 0 ? 1 / maths_max(rules.light_radius * rules.light_radius, 1e-100) : 0;
    for (size_t i = 0; i < pond->count; i++) {
        const double cost = rules.upkeep * (rules.base_cost + rules.radius_cost * sqrt(energy[i]) +
                                            rules.part_cost * pond->load[i]);
        const double shade = 1 + (pond->x[i] * pond->x[i] + pond->y[i] * pond->y[i]) * dimming;
        const double unrest = pond->vx[i] * pond->vx[i] + pond->vy[i] * pond->vy[i] + 0.2;
        energy[i] += pond->leaves[i] * rules.sunlight / (shade * unrest) - cost;
    }
}

TWINNED void move_and_pay(Pond *pond) {
    const Rules *rules = &pond->rules;
    glide(pond->x, pond->y, pond->vx, pond->vy, pond->count, rules->drag);
    for (size_t i = 0; i < pond->others.members.count; i++) {
        const size_t body = pond->others.members.items[i];
        pond->heading[body] += pond->spin[body];
        pond->spin[body] *= 1 - rules->spin_drag;
    }
    for (size_t i = 0; rules->jitter > 0 && i < pond->count; i++) {
        Random random = world_random(&pond->world, pond->lives[i].id, DRAW_JITTER);
        pond->vx[i] += random_between(&random, -rules->jitter, rules->jitter);
        pond->vy[i] += random_between(&random, -rules->jitter, rules->jitter);
    }
    pay_and_bask(pond, pond->energy);
}
WIDE_TWIN(move_and_pay, (Pond * pond), (pond))

// The parent's genotype with another reference, or a mutant of it.
static Genotype *inherit(Pond *pond, size_t parent, Id child) {
    Genotype *genotype = pond->lives[parent].genotype;
    if (!pond_is_animal(pond, parent)) {
        return genotype_retain(genotype);
    }
    Random random = world_random(&pond->world, child, DRAW_MUTATION);
    Genome *mutant = cambrium_mutate(genotype->genome, &pond->rules, &random);
    world_note_birth(&pond->world, child, pond->lives[parent].id, mutant != NULL);
    return mutant != NULL ? world_new_genotype(&pond->world, mutant, child, genotype, NULL)
                          : genotype_retain(genotype);
}

static void split(Pond *pond, size_t parent) {
    const Id id = world_take_id(&pond->world);
    Genotype *genotype = inherit(pond, parent, id);
    const size_t child = pond_append(pond, id, genotype);
    genotype_release(genotype);
    pond->energy[child] = pond->energy[parent] /= 2;
    pond->heading[child] = pond->heading[parent] + PI;
    pond->spin[child] = pond->spin[parent];
    pond->vx[child] = -pond->vx[parent];
    pond->vy[child] = -pond->vy[parent];
    pond->x[child] = pond->x[parent] + pond->vx[child];
    pond->y[child] = pond->y[parent] + pond->vy[child];
    pond->lives[child].parent = pond->lives[parent].id;
    pond->lives[child].generation = pond->lives[parent].generation + 1;
    pond->lives[parent].children++;
}

static void die(Pond *pond, size_t body) {
    Life *life = &pond->lives[body];
    life->is_gone = true;
    if (pond_is_animal(pond, body)) {
        world_note_death(&pond->world, life->id, life->bitten_by != 0 ? DEATH_EATEN : DEATH_STARVED,
                         life->bitten_by);
    }
}

static void die_and_split(Pond *pond) {
    size_t deaths = 0;
    for (size_t i = pond->count; i-- > 0;) {
        if (pond->energy[i] < pond->rules.min_energy) {
            die(pond, i);
            deaths++;
        } else if (pond->count - deaths >= (size_t)pond->rules.max_bodies &&
                   !pond_is_animal(pond, i)) {
            pond->energy[i] = maths_min(pond->energy[i], pond->split_energy[i]);
        } else if (pond->energy[i] > pond->split_energy[i]) {
            split(pond, i);
        }
    }
    if (deaths > 0) {
        pond_sweep(pond);
    }
}

TWINNED void fall(Pond *pond) {
    const double gravity = pond->rules.gravity;
    for (size_t i = 0; i < pond->count; i++) {
        pond->vx[i] -= gravity * pond->x[i];
        pond->vy[i] -= gravity * pond->y[i];
    }
}
WIDE_TWIN(fall, (Pond * pond), (pond))

int64_t cambrium_step(World *world) {
    Pond *pond = (Pond *)world;
    int64_t work = sense_and_push(pond);
    think(pond);
    TWIN(move_and_pay, world->tuning)(pond);
    die_and_split(pond);
    work += collide(pond);
    TWIN(fall, world->tuning)(pond);
    return work + 300 + 8 * (int64_t)pond->count;
}
