#include "core/run/intervene.h"

#include <inttypes.h>

static void change_setting(Run *run, const Intervention *intervention) {
    if (intervention->kind == INTERVENTION_RESEED) {
        run->world->seed = intervention->seed;
    } else if (intervention->kind == INTERVENTION_SET) {
        value_free(&run->parameters[intervention->parameter]);
        run->parameters[intervention->parameter] = value_copy(&intervention->value);
        run->world->type->configure(run->world, run->parameters);
    }
}

static void add_bodies(World *world, const Intervention *add, Diagnostics *diagnostics) {
    Genotype *genotype = add->genome != NULL ? world_new_genotype(world, genome_copy(add->genome),
                                                                  world_next_id(world), NULL, NULL)
                                             : NULL;
    bool added = true;
    for (int64_t i = 0; added && i < add->count; i++) {
        added = genotype != NULL
                    ? world->type->add_creature(world, genotype, add->placement, diagnostics)
                    : world->type->add_body(world, add->body_kind, add->placement, diagnostics);
    }
    genotype_release(genotype);
}

static void add_to_gene_pool(World *world, const Intervention *add, Diagnostics *diagnostics) {
    GenePoolEntry entry = add->pool_entry;
    entry.genotype = world_new_genotype(world, genome_copy(add->genome), 0, NULL, NULL);
    world->type->add_to_gene_pool(world, entry, diagnostics);
    genotype_release(entry.genotype);
}

static void replace_or_remove(World *world, const Intervention *intervention,
                              Diagnostics *diagnostics) {
    const bool removes = intervention->kind == INTERVENTION_REMOVE;
    const size_t index = world_find_body(world, intervention->id);
    const Body body = index != NOT_FOUND ? world->type->body(world, index) : (Body){0};
    if (index == NOT_FOUND || !(removes || body.alive)) {
        diagnose_error(diagnostics, "no creature has the id %" PRId64 " at tick %" PRId64,
                       intervention->id, world->tick);
    } else if (removes) {
        if (body.alive) {
            world_note_death(world, body.id, DEATH_REMOVED, 0);
        }
        world->type->remove(world, index);
    } else {
        Genotype *edited = world_new_genotype(world, genome_copy(intervention->genome), body.id,
                                              body.genotype, NULL);
        world->type->replace(world, index, edited);
        genotype_release(edited);
    }
}

void intervene_once(Run *run, const Intervention *intervention, Diagnostics *diagnostics) {
    World *world = run->world;
    const size_t first = diagnostics->count;
    switch (intervention->kind) {
    case INTERVENTION_SET:
    case INTERVENTION_RESEED:
        change_setting(run, intervention);
        break;
    case INTERVENTION_ADD:
        (intervention->joins_pool ? add_to_gene_pool : add_bodies)(world, intervention,
                                                                   diagnostics);
        break;
    case INTERVENTION_REPLACE:
    case INTERVENTION_REMOVE:
        replace_or_remove(world, intervention, diagnostics);
        break;
    case INTERVENTION_DO:
        world->type->act(world, intervention->action, intervention->placement, diagnostics);
        break;
    }
    intervention_blame(intervention, diagnostics, first);
}

void intervene(Run *run, Diagnostics *diagnostics) {
    const Experiment *experiment = run->experiment;
    const int64_t tick = run->world->tick;
    const size_t end = experiment_first_intervention(experiment, tick + 1);
    for (size_t i = experiment_first_intervention(experiment, tick); i < end; i++) {
        intervene_once(run, &experiment->interventions.items[i], diagnostics);
    }
}

void intervene_catch_up(Run *run, int64_t tick) {
    const size_t end = experiment_first_intervention(run->experiment, tick + 1);
    for (size_t i = 0; i < end; i++) {
        change_setting(run, &run->experiment->interventions.items[i]);
    }
}
