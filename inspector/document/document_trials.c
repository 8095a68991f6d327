// Trying a document's networks out: their inputs, their time, and what happened in the run.
#include "inspector/document/document.h"

#include "core/network/stages.h"
#include "core/worlds/world.h"

#include <float.h>

static void run_trials(Document *document) {
    for (size_t i = 0; i < document->networks.count; i++) {
        network_trial_run(&document->trials[i], &document->networks.items[i], document->steps);
    }
    document->revision++;
}

// Gives an input's value to those of other networks that are the same. With `only_unasked`, to
// those alone that the run says nothing about.
static void share_input(Document *document, size_t network, size_t node, bool only_unasked) {
    const Network *source = &document->networks.items[network];
    for (size_t i = 0; i < document->networks.count; i++) {
        const Network *other = &document->networks.items[i];
        if (i == network || (only_unasked && document_decision(document, i) != NULL)) {
            continue;
        }
        const size_t same = network_find_node(other, source->nodes.items[node].name);
        if (same != NOT_FOUND && inputs_are_same(source, node, other, same)) {
            network_set_input(other, &document->trials[i].start, same,
                              document->trials[network].start.values[node]);
        }
    }
}

static bool has_company(const Document *document) {
    bool found = false;
    for (size_t i = 0; i < document->networks.count; i++) {
        found |= document->networks.items[i].subject != NULL && document->trials[i].has_subject;
    }
    return found;
}

static void mark_subject(Document *document, const char *subject, bool has_subject) {
    for (size_t i = 0; i < document->networks.count; i++) {
        if (string_equal(document->networks.items[i].subject, subject)) {
            document->trials[i].has_subject = has_subject;
        }
    }
}

static bool tells_company(const Node *node) {
    return node->role == NODE_SWITCH && node->topic == TOPIC_COMPANY;
}

static void company_follows_subjects(Document *document, bool only_unasked) {
    for (size_t i = 0; i < document->networks.count; i++) {
        const Network *network = &document->networks.items[i];
        const bool stays = only_unasked && document_decision(document, i) != NULL;
        for (size_t node = 0; !stays && node < network->nodes.count; node++) {
            if (tells_company(&network->nodes.items[node])) {
                network_set_input(network, &document->trials[i].start, node, has_company(document));
            }
        }
    }
}

// Company that appears is the last subject, which disturbs the fewest stages.
static void subjects_follow_company(Document *document, bool company) {
    for (size_t i = document->networks.count; i-- > 0 && has_company(document) != company;) {
        if (document->networks.items[i].subject != NULL) {
            mark_subject(document, document->networks.items[i].subject, company);
        }
    }
}

static void follow_input(Document *document, size_t network, size_t node) {
    const Node *nodes = document->networks.items[network].nodes.items;
    node = nodes[node].role == NODE_TWIN ? nodes[node].twin : node;
    document->trials[network].held[node] = true;
    share_input(document, network, node, false);
    if (tells_company(&nodes[node])) {
        subjects_follow_company(document, document->trials[network].start.values[node] != 0);
    }
    run_trials(document);
}

void document_set_input(Document *document, size_t network, size_t node, double value) {
    network_set_input(&document->networks.items[network], &document->trials[network].start, node,
                      value);
    follow_input(document, network, node);
}

bool document_parse_input(Document *document, size_t network, size_t node, const char *text,
                          Diagnostics *diagnostics) {
    if (!network_parse_input(&document->networks.items[network], &document->trials[network].start,
                             node, text, diagnostics)) {
        return false;
    }
    follow_input(document, network, node);
    return true;
}

void document_set_has_subject(Document *document, size_t network, bool has_subject) {
    mark_subject(document, document->networks.items[network].subject, has_subject);
    company_follows_subjects(document, false);
    run_trials(document);
}

// Higher for the candidate that a later stage took up, and then for a higher score.
static double merit(const Document *document, const KeptDecision *decision) {
    const KeptDecisions *decisions = &document->subject.decisions;
    const Network *network = &document->opened.items[decision->network];
    for (const KeptDecision *later = decision + 1; later < decisions->items + decisions->count;
         later++) {
        if (decision->subject != 0 && later->subject == decision->subject &&
            later->network != decision->network) {
            return DBL_MAX;
        }
    }
    NetworkState state = network_state_copy(&decision->before);
    network_step(network, &state);
    double best = -DBL_MAX;
    for (size_t i = 0; i < network->nodes.count; i++) {
        if (network->nodes.items[i].role == NODE_CHOICE) {
            best = maths_max(best, state.values[i]);
        }
    }
    network_state_free(&state);
    return best;
}

const KeptDecision *document_decision(const Document *document, size_t network) {
    const KeptDecisions *decisions = &document->subject.decisions;
    const KeptDecision *best = NULL;
    for (size_t i = 0; i < decisions->count; i++) {
        const KeptDecision *decision = &decisions->items[i];
        if (decision->network == network &&
            (best == NULL || merit(document, decision) > merit(document, best))) {
            best = decision;
        }
    }
    return best;
}

const PuppetType *document_puppet_type(const Document *document) {
    return document_genome(document)->world->genome.puppet;
}

static bool moves_puppet(const Document *document, size_t network) {
    return document->puppet != NULL && network == 0;
}

static void sense_puppet(Document *document) {
    NetworkTrial *trial = &document->trials[0];
    double *sensed = memory_copied(trial->start.values, trial->start.node_count, sizeof *sensed);
    document_puppet_type(document)->sense(document->puppet, sensed);
    for (size_t i = 0; i < trial->start.node_count; i++) {
        trial->start.values[i] = trial->held[i] ? trial->start.values[i] : sensed[i];
    }
    free(sensed);
}

// With a body to move, chance has its part too. It is the same after each rewinding.
static void step_puppet(Document *document) {
    NetworkTrial *trial = &document->trials[0];
    document_puppet_type(document)->move(document->puppet, trial->start.values);
    sense_puppet(document);
    Random random = random_stream(0, trial->time, 0, 0);
    for (size_t i = 0; i < trial->start.node_count; i++) {
        trial->start.draws[i] = random_unit(&random);
    }
}

static void renew_puppet(Document *document) {
    const PuppetType *type = document_puppet_type(document);
    if (document->puppet != NULL) {
        type->destroy(document->puppet);
    }
    document->puppet = type->create(document_genome(document), document->place);
}

static void restart(Document *document, size_t network) {
    NetworkTrial *trial = &document->trials[network];
    const KeptDecision *decision = document_decision(document, network);
    network_state_free(&trial->start);
    trial->start = network_state_new(&document->networks.items[network]);
    trial->time = 0;
    if (decision != NULL) {
        network_trial_adopt(trial, &document->networks.items[network],
                            &document->opened.items[network], &decision->before);
    }
    if (moves_puppet(document, network)) {
        renew_puppet(document);
        if (decision == NULL) {
            network_trial_forget(trial, &document->networks.items[network],
                                 document_puppet_type(document)->birth_noise);
            sense_puppet(document);
        }
    }
}

static void restart_stages(Document *document) {
    for (size_t i = 0; i < document->networks.count; i++) {
        restart(document, i);
        document->trials[i].has_subject = document->subject.decisions.count == 0;
    }
    for (size_t i = 0; i < document->networks.count; i++) {
        const Network *network = &document->networks.items[i];
        if (document_decision(document, i) != NULL) {
            mark_subject(document, network->subject, true);
            for (size_t node = 0; node < network->nodes.count; node++) {
                share_input(document, i, node, true);
            }
        }
    }
    company_follows_subjects(document, true);
}

void document_reset_inputs(Document *document, size_t network) {
    NetworkTrial *trial = &document->trials[network];
    memset(trial->held, 0, trial->start.node_count * sizeof *trial->held);
    if (networks_are_stages(&document->networks)) {
        restart_stages(document);
    } else {
        restart(document, network);
    }
    run_trials(document);
}

bool document_is_as_in_run(const Document *document) {
    bool same = document->subject.decisions.count > 0 && document->steps == 1 &&
                genome_equal(document_genome(document), document->subject.creature.genome);
    for (size_t i = 0; same && i < document->networks.count; i++) {
        const NetworkTrial *trial = &document->trials[i];
        const Network *network = &document->networks.items[i];
        const KeptDecision *decision = document_decision(document, i);
        same = decision == NULL || (trial->time == 0 && trial->has_subject);
        for (size_t node = 0; decision != NULL && node < network->nodes.count; node++) {
            same &= !node_is_input(&network->nodes.items[node]) ||
                    trial->start.values[node] == decision->before.values[node];
        }
    }
    return same;
}

void document_set_steps(Document *document, int64_t steps) {
    document->steps = steps;
    run_trials(document);
}

void document_advance(Document *document, size_t network, int64_t count) {
    for (int64_t i = 1; i < document->steps + count; i++) {
        network_trial_advance(&document->trials[network], &document->networks.items[network]);
        if (moves_puppet(document, network)) {
            step_puppet(document);
        }
    }
    document_set_steps(document, 1);
}

void document_rewind(Document *document, size_t network) {
    const Network *rewound = &document->networks.items[network];
    NetworkState *start = &document->trials[network].start;
    NetworkState as_set = network_state_copy(start);
    restart(document, network);
    for (size_t i = 0; i < rewound->nodes.count; i++) {
        if (node_is_input(&rewound->nodes.items[i]) &&
            (!moves_puppet(document, network) || document->trials[network].held[i])) {
            start->values[i] = as_set.values[i];
        }
    }
    network_state_free(&as_set);
    document_set_steps(document, 1);
}

void document_place_puppet(Document *document, size_t place) {
    document->place = place;
    if (document->puppet == NULL || document->networks.count == 0) {
        renew_puppet(document);
    }
    if (document->networks.count > 0) {
        const int64_t steps = document->steps;
        document_rewind(document, 0);
        document_set_steps(document, steps);
    }
}
