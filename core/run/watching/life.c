#include "core/run/watching/life.h"

#include "core/base/hash.h"

typedef struct LifeWatcher {
    Observer observer;
    Id creature;
    int64_t tick;
    LifeChapter *chapter;
} LifeWatcher;

static bool *find_leading_out(const Network *network) {
    bool *leads = NEW_ARRAY(bool, network->nodes.count);
    for (size_t i = 0; i < network->nodes.count; i++) {
        leads[i] = node_is_output(&network->nodes.items[i]);
    }
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (size_t i = 0; i < network->links.count; i++) {
            const Link *link = &network->links.items[i];
            if (link->weight != 0 && leads[link->to] && !leads[link->from]) {
                leads[link->from] = has_grown = true;
            }
        }
    }
    return leads;
}

static LifeChapter chapter_new(Genotype *genotype, int64_t tick) {
    LifeChapter chapter = {.genotype = genotype_retain(genotype),
                           .first_tick = tick,
                           .networks = genome_networks(genotype->genome)};
    chapter.tallies = NEW_ARRAY(NetworkLife, chapter.networks.count);
    for (size_t i = 0; i < chapter.networks.count; i++) {
        chapter.tallies[i].carried = NEW_ARRAY(int64_t, chapter.networks.items[i].links.count);
        chapter.tallies[i].leads_out = find_leading_out(&chapter.networks.items[i]);
    }
    return chapter;
}

static LifeSituation *find_situation(NetworkLife *tally, const Network *network,
                                     const double *values, int64_t tick) {
    const size_t count = network->nodes.count;
    bool *is_on = NEW_ARRAY(bool, count);
    uint64_t hash = 0;
    for (size_t i = 0; i < count; i++) {
        const NodeRole role = network->nodes.items[i].role;
        is_on[i] = (role == NODE_INPUT || role == NODE_SWITCH) && values[i] != 0;
        hash = hash_integer(hash, is_on[i]);
    }
    for (size_t i = 0; i < tally->situations.count; i++) {
        LifeSituation *known = &tally->situations.items[i];
        if (known->hash == hash && memcmp(known->is_on, is_on, count * sizeof *is_on) == 0) {
            free(is_on);
            return known;
        }
    }
    LIST_PUSH(&tally->situations, (LifeSituation){is_on, NEW_ARRAY(double, count), 0, tick, hash});
    return &tally->situations.items[tally->situations.count - 1];
}

static void tally_decision(Observer *observer, const Decision *decision) {
    const LifeWatcher *watcher = (const LifeWatcher *)observer;
    if (decision->creature != watcher->creature ||
        decision->network >= watcher->chapter->networks.count) {
        return;
    }
    const Network *network = &watcher->chapter->networks.items[decision->network];
    NetworkLife *tally = &watcher->chapter->tallies[decision->network];
    LifeSituation *situation = find_situation(tally, network, decision->before, watcher->tick);
    tally->asked++;
    tally->ties += decision->tie;
    situation->count++;
    for (size_t i = 0; i < network->nodes.count; i++) {
        situation->sums[i] += network->nodes.items[i].role == NODE_OUTPUT
                                  ? decision->after[i]
                                  : (double)(i == decision->chosen);
    }
    for (size_t i = 0; i < network->links.count; i++) {
        const Link *link = &network->links.items[i];
        const double *read = link_is_fresh(network, link) ? decision->after : decision->before;
        tally->carried[i] += link->weight * read[link->from] != 0;
    }
}

bool life_watch_step(LifeChapters *life, Run *run, Id creature) {
    const World *world = run->world;
    const size_t index = world_find_body(world, creature);
    const Body body = index != NOT_FOUND ? world->type->body(world, index) : (Body){0};
    if (!body.alive || body.genotype == NULL) {
        return false;
    }
    if (life->count == 0 ||
        life->items[life->count - 1].genotype->ancestry.id != body.genotype->ancestry.id) {
        LIST_PUSH(life, chapter_new(body.genotype, world->tick));
    }
    LifeWatcher watcher = {
        {.on_decision = tally_decision}, creature, world->tick, &life->items[life->count - 1]};
    run_step(run, &watcher.observer, NULL);
    watcher.chapter->end_tick = run->world->tick;
    return true;
}

void life_finish(LifeChapters *life) {
    for (size_t chapter = 0; chapter < life->count; chapter++) {
        for (size_t network = 0; network < life->items[chapter].networks.count; network++) {
            // By insertion, so that equals stay in the order in which they were met.
            const NetworkLife *tally = &life->items[chapter].tallies[network];
            LifeSituation *situations = tally->situations.items;
            for (size_t i = 1; i < tally->situations.count; i++) {
                for (size_t j = i; j > 0 && situations[j].count > situations[j - 1].count; j--) {
                    const LifeSituation moved = situations[j];
                    situations[j] = situations[j - 1];
                    situations[j - 1] = moved;
                }
            }
        }
    }
}

static void tally_free(NetworkLife *tally) {
    for (size_t i = 0; i < tally->situations.count; i++) {
        free(tally->situations.items[i].is_on);
        free(tally->situations.items[i].sums);
    }
    LIST_FREE(&tally->situations);
    free(tally->carried);
    free(tally->leads_out);
}

void life_chapters_free(LifeChapters *life) {
    for (size_t i = 0; i < life->count; i++) {
        LifeChapter *chapter = &life->items[i];
        for (size_t network = 0; network < chapter->networks.count; network++) {
            tally_free(&chapter->tallies[network]);
        }
        free(chapter->tallies);
        networks_free(&chapter->networks);
        genotype_release(chapter->genotype);
    }
    LIST_FREE(life);
}

LinkUse life_link_use(const LifeChapter *chapter, size_t network, size_t link) {
    const Link *used = &chapter->networks.items[network].links.items[link];
    const NetworkLife *tally = &chapter->tallies[network];
    if (used->weight == 0) {
        return LINK_WEIGHTLESS;
    }
    if (!tally->leads_out[used->to]) {
        return LINK_DEAD_END;
    }
    if (tally->asked == 0) {
        return LINK_UNASKED;
    }
    return tally->carried[link] > 0 ? LINK_COUNTED : LINK_SILENT;
}
