#include "core/worlds/world.h"

size_t world_find_body(const World *world, Id id) {
    size_t low = 0;
    size_t high = world->type->body_count(world);
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        const Id found = world->type->body(world, middle).id;
        if (found == id) {
            return middle;
        }
        if (found < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return NOT_FOUND;
}

static bool is_better(const Body *body, const Body *best) {
    if (!isnan(body->fitness) && body->fitness != best->fitness) {
        return !(body->fitness < best->fitness);
    }
    if (isnan(body->fitness) && !isnan(best->fitness)) {
        return false;
    }
    return body->children != best->children ? body->children > best->children
                                            : body->energy > best->energy;
}

size_t world_best_body(const World *world) {
    size_t found = NOT_FOUND;
    Body best = {0};
    for (size_t i = 0; i < world->type->body_count(world); i++) {
        const Body body = world->type->body(world, i);
        if (body.alive && (found == NOT_FOUND || is_better(&body, &best))) {
            best = body;
            found = i;
        }
    }
    return found;
}

static double gap_along(double from, double to, double wrap) {
    const double gap = fabs(to - from);
    return wrap > 0 ? maths_min(gap, wrap - gap) : gap;
}

size_t world_nearest(const World *world, size_t index, Vector wraps, double *distance) {
    const Body self = world->type->body(world, index);
    const size_t count = world->type->body_count(world);
    size_t nearest = NOT_FOUND;
    *distance = HUGE_VAL;
    for (size_t i = 0; i < count; i++) {
        const Body other = world->type->body(world, i);
        if (i == index || !other.alive) {
            continue;
        }
        const Vector gap = {gap_along(self.x, other.x, wraps.x),
                            gap_along(self.y, other.y, wraps.y)};
        const double away = world->type->distance != NULL ? world->type->distance(world, index, i)
                                                          : sqrt(gap.x * gap.x + gap.y * gap.y);
        if (away < *distance) {
            *distance = away;
            nearest = i;
        }
    }
    return nearest;
}

size_t world_gene_pool_size(const World *world) {
    return world->type->gene_pool_size != NULL ? world->type->gene_pool_size(world) : 0;
}

size_t world_best_pool_entry(const World *world) {
    size_t found = NOT_FOUND;
    double best = -(double)INFINITY;
    for (size_t i = 0; i < world_gene_pool_size(world); i++) {
        const double fitness = world->type->gene_pool_entry(world, i).fitness;
        if (fitness > best) {
            best = fitness;
            found = i;
        }
    }
    return found;
}

Genotype *world_new_genotype(World *world, Genome *genome, Id first_bearer, Genotype *parent,
                             Genotype *other_parent) {
    const Id id = ++world->last_genotype_id;
    const Ancestry ancestry = {
        .id = id,
        .parents = {parent != NULL ? parent->ancestry.id : 0,
                    other_parent != NULL ? other_parent->ancestry.id : 0},
        .founder = parent != NULL ? parent->ancestry.founder : id,
        .tick = world->tick,
        .first_bearer = first_bearer,
    };
    Genotype *genotype = genotype_new(genome, ancestry);
    if (world->keeps_ancestors) {
        genotype->unsaved_parents[0] = genotype_retain(parent);
        genotype->unsaved_parents[1] = genotype_retain(other_parent);
    }
    return genotype;
}

static void tell(const World *world, Event event) {
    if (world->observer != NULL && world->observer->on_event != NULL) {
        world->observer->on_event(world->observer, &event);
    }
}

void world_note_birth(World *world, Id child, Id parent, bool mutant) {
    world->counters.births++;
    world->counters.mutations += mutant;
    tell(world, (Event){.kind = EVENT_BIRTH, .creature = child, .other = parent, .mutant = mutant});
}

void world_note_death(World *world, Id creature, size_t cause, Id killer) {
    world->counters.deaths++;
    world->counters.deaths_by_cause[cause]++;
    tell(world,
         (Event){.kind = EVENT_DEATH, .creature = creature, .other = killer, .cause = cause});
}

void world_note_bite(World *world, Id biter, Id bitten, double amount) {
    tell(world, (Event){.kind = EVENT_BITE, .creature = biter, .other = bitten, .amount = amount});
}
