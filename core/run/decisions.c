#include "core/run/decisions.h"

typedef struct Watcher {
    Observer observer;
    Id creature;
    Networks networks;
    KeptDecisions kept;
} Watcher;

static void keep_decision(Observer *observer, const Decision *decision) {
    Watcher *watcher = (Watcher *)observer;
    if (decision->creature != watcher->creature || decision->network >= watcher->networks.count) {
        return;
    }
    const NetworkState before = network_state_new(&watcher->networks.items[decision->network]);
    memcpy(before.values, decision->before, before.node_count * sizeof *before.values);
    if (decision->draws != NULL) {
        memcpy(before.draws, decision->draws, before.node_count * sizeof *before.draws);
    }
    if (decision->memory != NULL) {
        memcpy(before.memory, decision->memory, before.memory_count * sizeof *before.memory);
    }
    LIST_PUSH(&watcher->kept, (KeptDecision){decision->subject, decision->network, before,
                                             decision->chosen, decision->tie});
}

KeptDecisions decisions_watch_step(Run *run, Id creature) {
    Watcher watcher = {.observer = {.on_decision = keep_decision}, .creature = creature};
    const size_t index = world_find_body(run->world, creature);
    const Body body = index != NOT_FOUND ? run->world->type->body(run->world, index) : (Body){0};
    if (body.genotype != NULL) {
        watcher.networks = genome_networks(body.genotype->genome);
    }
    run_step(run, &watcher.observer, NULL);
    networks_free(&watcher.networks);
    return watcher.kept;
}

void decisions_free(KeptDecisions *decisions) {
    for (size_t i = 0; i < decisions->count; i++) {
        network_state_free(&decisions->items[i].before);
    }
    LIST_FREE(decisions);
}
