#include "core/run/watching/decisions.h"

typedef struct Watcher {
    Observer observer;
    const Id *creatures;
    size_t count;
    Networks *networks;
    KeptDecisions *kept;
} Watcher;

static size_t find_watched(const Watcher *watcher, Id creature) {
    size_t low = 0;
    for (size_t high = watcher->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (watcher->creatures[middle] < creature) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < watcher->count && watcher->creatures[low] == creature ? low : NOT_FOUND;
}

static void keep_decision(Observer *observer, const Decision *decision) {
    Watcher *watcher = (Watcher *)observer;
    const size_t who = find_watched(watcher, decision->creature);
    if (who == NOT_FOUND || decision->network >= watcher->networks[who].count) {
        return;
    }
    const NetworkState before = network_state_new(&watcher->networks[who].items[decision->network]);
    memcpy(before.values, decision->before, before.node_count * sizeof *before.values);
    if (decision->draws != NULL) {
        memcpy(before.draws, decision->draws, before.node_count * sizeof *before.draws);
    }
    if (decision->memory != NULL) {
        memcpy(before.memory, decision->memory, before.memory_count * sizeof *before.memory);
    }
    LIST_PUSH(&watcher->kept[who], (KeptDecision){decision->subject, decision->network, before,
                                                  decision->chosen, decision->tie});
}

void decisions_watch_many(Run *run, const Id *creatures, size_t count, KeptDecisions *kept) {
    Watcher watcher = {.observer = {.on_decision = keep_decision},
                       .creatures = creatures,
                       .count = count,
                       .networks = NEW_ARRAY(Networks, count),
                       .kept = kept};
    for (size_t i = 0; i < count; i++) {
        const size_t index = world_find_body(run->world, creatures[i]);
        const Body body =
            index != NOT_FOUND ? run->world->type->body(run->world, index) : (Body){0};
        watcher.networks[i] =
            body.genotype != NULL ? genome_networks(body.genotype->genome) : (Networks){0};
        kept[i] = (KeptDecisions){0};
    }
    run_step(run, &watcher.observer, NULL);
    for (size_t i = 0; i < count; i++) {
        networks_free(&watcher.networks[i]);
    }
    free(watcher.networks);
}

KeptDecisions decisions_watch_step(Run *run, Id creature) {
    KeptDecisions kept;
    decisions_watch_many(run, &creature, 1, &kept);
    return kept;
}

void decisions_free(KeptDecisions *decisions) {
    for (size_t i = 0; i < decisions->count; i++) {
        network_state_free(&decisions->items[i].before);
    }
    LIST_FREE(decisions);
}
