#include "core/run/watching/divergence.h"

#include "core/run/watching/decision_text.h"
#include "core/run/watching/decisions.h"

#include <assert.h>

enum { MOST_VALUES_TOLD = 8 };

static Body body_at(const World *world, size_t index) {
    return index < world->type->body_count(world) ? world->type->body(world, index) : (Body){0};
}

static Body body_with_id(const World *world, Id id) {
    return body_at(world, world_find_body(world, id));
}

static bool genes_differ(const Genotype *a, const Genotype *b) {
    return a != NULL && b != NULL ? !genome_equal(a->genome, b->genome) : a != b;
}

// A body with the id 0 is absent.
static BodyDifference compare(const Body *a, const Body *b) {
    if (a->id == 0 || b->id == 0) {
        const Body *only = a->id != 0 ? a : b;
        return (BodyDifference){.id = only->id,
                                .kind = only->kind,
                                .presence = only == a ? PRESENT_IN_A : PRESENT_IN_B};
    }
    BodyDifference difference = {.id = a->id, .kind = a->alive ? a->kind : b->kind};
    const Discrepancy values[] = {
        {"alive", a->alive ? 1 : 0, b->alive ? 1 : 0},
        {"x", a->x, b->x},
        {"y", a->y, b->y},
        {"heading", a->heading, b->heading},
        {"energy", a->energy, b->energy},
        {"children", (double)a->children, (double)b->children},
    };
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        if (values[i].a != values[i].b && !(isnan(values[i].a) && isnan(values[i].b))) {
            LIST_PUSH(&difference.values, values[i]);
        }
    }
    return difference;
}

static bool shows(const BodyDifference *difference) {
    return difference->presence != PRESENT_IN_BOTH || difference->values.count > 0;
}

BodyDifferences bodies_compare(const World *a, const World *b) {
    BodyDifferences differences = {0};
    for (size_t i = 0, j = 0;;) {
        Body left = body_at(a, i), right = body_at(b, j);
        if (left.id == 0 && right.id == 0) {
            return differences;
        }
        if (left.id != 0 && right.id != 0 && left.id != right.id) {
            *(left.id < right.id ? &right : &left) = (Body){0};
        }
        BodyDifference difference = compare(&left, &right);
        difference.genes_differ =
            left.id == right.id && genes_differ(left.genotype, right.genotype);
        if (shows(&difference) || difference.genes_differ) {
            LIST_PUSH(&differences, difference);
        }
        i += left.id != 0 ? 1 : 0;
        j += right.id != 0 ? 1 : 0;
    }
}

void bodies_shared(const World *a, const World *b, Ids *shared) {
    shared->count = 0;
    for (size_t i = 0; i < a->type->body_count(a); i++) {
        const Body left = a->type->body(a, i);
        const Body right = left.alive ? body_with_id(b, left.id) : (Body){0};
        if (right.alive && left.born == right.born && left.parent == right.parent) {
            LIST_PUSH(shared, left.id);
        }
    }
}

BodyDifferences bodies_compare_shared(const World *a, const World *b, const Ids *shared) {
    BodyDifferences differences = {0};
    for (size_t i = 0; i < shared->count; i++) {
        const Body left = body_with_id(a, shared->items[i]);
        const Body right = body_with_id(b, shared->items[i]);
        BodyDifference difference = compare(&left, &right);
        if (difference.id != 0 && shows(&difference)) {
            difference.genes_differ =
                left.id == right.id && genes_differ(left.genotype, right.genotype);
            LIST_PUSH(&differences, difference);
        }
    }
    return differences;
}

// One creature's decisions in one run.
typedef struct Mind {
    Networks networks;
    const KeptDecisions *decisions;
} Mind;

// What came of a decision, apart from what was sensed and how the choices scored.
static uint64_t tell_decision(const Mind *mind, size_t index, Text *words) {
    if (index >= mind->decisions->count) {
        text_append(words, "Decided nothing more.");
        return 0;
    }
    const KeptDecision *kept = &mind->decisions->items[index];
    assert(mind->networks.items != NULL); // what decides has a network
    const Network *network = &mind->networks.items[kept->network];
    NetworkState after = network_state_copy(&kept->before);
    network_step(network, &after);
    const Decision decision = {.subject = kept->subject,
                               .network = kept->network,
                               .node_count = after.node_count,
                               .before = kept->before.values,
                               .after = after.values,
                               .chosen = kept->chosen,
                               .tie = kept->tie};
    decision_describe(&mind->networks, &decision, MOST_VALUES_TOLD, words);
    uint64_t result = hash_string((uint64_t)kept->subject, network->name);
    for (size_t i = 0; i < network->nodes.count; i++) {
        if (network->nodes.items[i].role == NODE_OUTPUT) {
            result = hash_real(result, after.values[i] + 0.0); // so that -0 is 0
        } else if (i == kept->chosen) {
            result = hash_string(result, network->nodes.items[i].name);
        }
    }
    network_state_free(&after);
    return result;
}

static void explain(BodyDifference *difference, const Mind *a, const Mind *b) {
    for (size_t i = 0; i < a->decisions->count || i < b->decisions->count; i++) {
        Text left = {0}, right = {0};
        if (tell_decision(a, i, &left) != tell_decision(b, i, &right)) {
            difference->decisions[0] = text_release(&left);
            difference->decisions[1] = text_release(&right);
            return;
        }
        text_free(&left);
        text_free(&right);
    }
}

// Those that decided differently, and among equals those with other genes, are the likely cause.
static int by_blame(const void *left, const void *right) {
    const BodyDifference *a = left, *b = right;
    const int blame = 2 * ((b->decisions[0] != NULL) - (a->decisions[0] != NULL)) +
                      (b->genes_differ - a->genes_differ);
    return blame != 0 ? blame : (a->id > b->id) - (a->id < b->id);
}

void bodies_explain(BodyDifferences *differences, Run *a, Run *b) {
    const size_t count = differences->count;
    if (count == 0) {
        return;
    }
    Run *const runs[] = {a, b};
    Id *ids = NEW_ARRAY(Id, count);
    Genotype **genotypes = NEW_ARRAY(Genotype *, 2 * count);
    KeptDecisions *kept = NEW_ARRAY(KeptDecisions, 2 * count);
    for (size_t side = 0; side < 2; side++) {
        for (size_t i = 0; i < count; i++) {
            ids[i] = differences->items[i].id;
            genotypes[side * count + i] =
                genotype_retain(body_with_id(runs[side]->world, ids[i]).genotype);
        }
        decisions_watch_many(runs[side], ids, count, &kept[side * count]);
    }
    for (size_t i = 0; i < count; i++) {
        Mind minds[2];
        for (size_t side = 0; side < 2; side++) {
            const Genotype *genotype = genotypes[side * count + i];
            minds[side] =
                (Mind){genotype != NULL ? genome_networks(genotype->genome) : (Networks){0},
                       &kept[side * count + i]};
        }
        explain(&differences->items[i], &minds[0], &minds[1]);
        for (size_t side = 0; side < 2; side++) {
            networks_free(&minds[side].networks);
            decisions_free(&kept[side * count + i]);
            genotype_release(genotypes[side * count + i]);
        }
    }
    free(kept);
    free((void *)genotypes);
    free(ids);
    qsort(differences->items, count, sizeof *differences->items, by_blame);
}

void body_differences_free(BodyDifferences *differences) {
    for (size_t i = 0; i < differences->count; i++) {
        LIST_FREE(&differences->items[i].values);
        free(differences->items[i].decisions[0]);
        free(differences->items[i].decisions[1]);
    }
    LIST_FREE(differences);
}
