#include "core/worlds/blocks/networks.h"

#include "core/worlds/blocks/mind.h"

static const Range WEIGHTS = {-LARGEST_WEIGHT, LARGEST_WEIGHT, 1};
static const size_t OTHERWISE[STAGE_COUNT] = {SSB, SSB, SOA, SOA, NOT_FOUND};

static InputTopic topic_of(Procedure procedure, BlockFact fact) {
    if (fact == FACT_COMPANY && has_stages(procedure)) {
        return TOPIC_COMPANY;
    }
    return fact < FACT_HUNGRY ? TOPIC_SUBJECT : TOPIC_SELF;
}

static void add_input(Network *network, Procedure procedure, BlockFact fact) {
    const Meaning *meaning = &FACT_MEANINGS[fact];
    const size_t first = network->nodes.count;
    network_add_node(network, NODE_SWITCH, meaning->name, NULL)->help = meaning->help;
    if (inputs_of_a_fact(procedure) == 2) {
        char *name = string_printf("~%s", meaning->name);
        Node *twin = network_add_node(network, NODE_TWIN, name, NULL);
        twin->help = "true while the input without the ~ is false";
        twin->twin = first;
        network->nodes.items[first].twin = first + 1;
        free(name);
    }
    for (size_t i = first; i < network->nodes.count; i++) {
        network->nodes.items[i].kind = "input";
        network->nodes.items[i].topic = topic_of(procedure, fact);
    }
}

static void make_table(Node *node, const Traits *traits, size_t index, Answer answer) {
    const Question *question = &QUESTIONS[traits_procedure(traits)][index];
    node->activation = ACTIVATION_TABLE;
    for (uint32_t situation = 0; situation < 1U << question->fact_count; situation++) {
        const int32_t score = mind_score(traits, index, facts_of(question, situation), answer);
        node->truth_table |= (uint64_t)score << situation;
    }
}

// As with the parameter `retry`, which is the default.
static void place_in_stages(Network *network, Node *node, size_t stage, Answer answer) {
    if (answer == ANSWER_BLOCK) {
        node->leads_to = stage + 1;
    } else if (answer == ANSWER_NONE) {
        node->leads_to = network->otherwise;
    } else if (answer == ANSWER_FIGHT || answer == ANSWER_EAT) {
        const BlockFact fact = answer == ANSWER_FIGHT ? FACT_DEAD : FACT_HUNGRY;
        node->futile_switch = network_find_node(network, FACT_MEANINGS[fact].name);
        node->futile_value = answer == ANSWER_FIGHT;
    }
}

static void add_output(Network *network, const Genome *genome, const Traits *traits, size_t index,
                       Answer answer) {
    const Procedure procedure = traits_procedure(traits);
    Node *node = network_add_node(network, NODE_CHOICE, ANSWER_MEANINGS[answer].name, NULL);
    node->kind = answer == ANSWER_BLOCK ? "score" : "action";
    node->help = ANSWER_MEANINGS[answer].help;
    if (!is_weighed(procedure, index)) {
        make_table(node, traits, index, answer);
        return;
    }
    node->usual_low = procedure == DP4 ? -40 : 0;
    node->usual_high = 40;
    place_in_stages(network, node, index, answer);
    if (answer == ANSWER_BLOCK) {
        const GeneRef gene = {procedure == DP3, blocks_find_network(genome, index),
                              NETWORK_THRESHOLD, 0};
        node->properties[PROPERTY_THRESHOLD] =
            (NodeProperty){"threshold", traits->thresholds[index], gene, WEIGHTS, .initial = 0};
    }
}

// A link's gene.item is its index among the procedure's link_places().
static void add_links(Network *network, const Genome *genome, const Traits *traits, size_t stage) {
    const Procedure procedure = traits_procedure(traits);
    const LinkPlaces places = link_places(procedure);
    for (size_t i = 0; i < places.count; i++) {
        const LinkPlace place = places.each[i];
        if (place.stage != stage) {
            continue;
        }
        const size_t from =
            network_find_node(network, FACT_MEANINGS[place.from / 2].name) + place.from % 2;
        const size_t to = network_find_node(network, ANSWER_MEANINGS[place.to].name);
        const GeneRef gene = {true, blocks_find_link(genome, stage, place.from, place.to),
                              LINK_WEIGHT, i};
        LIST_PUSH(&network->links,
                  (Link){from, to, traits->weights[stage][place.from][place.to], gene, WEIGHTS});
    }
}

void blocks_networks(const Genome *genome, Networks *out) {
    const Traits traits = traits_read(genome);
    const Procedure procedure = traits_procedure(&traits);
    for (size_t index = 0; index < question_count(procedure); index++) {
        const Question *question = &QUESTIONS[procedure][index];
        Network *network = networks_add(out, question->name, question->purpose);
        network->subject = question->subject;
        network->is_stage = has_stages(procedure);
        network->otherwise = network->is_stage ? OTHERWISE[index] : NOT_FOUND;
        for (size_t i = 0; i < question->fact_count; i++) {
            add_input(network, procedure, question->facts[i]);
        }
        for (size_t i = 0; i < question->answer_count; i++) {
            add_output(network, genome, &traits, index, question->answers[i]);
        }
        add_links(network, genome, &traits, index);
    }
}

void blocks_set_weight(Genome *genome, const Network *network, size_t link, double weight) {
    const LinkPlace place =
        link_places(block_procedure(genome)).each[network->links.items[link].gene.item];
    const size_t record = blocks_ensure_link(genome, place.stage, place.from, place.to);
    value_set_number(&genome->records.items[record].genes[LINK_WEIGHT], weight + 0.0);
}

bool blocks_add_link(Genome *genome, const Network *network, size_t from, size_t to, double weight,
                     Diagnostics *diagnostics) {
    const size_t link = network_find_link(network, from, to, 1);
    if (network_is_table(network)) {
        diagnose_error(diagnostics, "%s's %s follows a rule, and has no links",
                       PROCEDURE_NAMES[block_procedure(genome)], network->name);
    } else if (link == NOT_FOUND) {
        diagnose_error(diagnostics, "a block's links lead from an input to an output");
    } else if (network->links.items[link].weight != 0) {
        diagnose_error(diagnostics, "%s->%s has a weight already, and a block has no second link",
                       network->nodes.items[from].name, network->nodes.items[to].name);
    } else if (range_require(WEIGHTS, "a weight", weight, diagnostics)) {
        blocks_set_weight(genome, network, link, weight);
        return true;
    }
    return false;
}

void blocks_remove_link(Genome *genome, const Network *network, size_t link) {
    if (network->links.items[link].gene.record != NOT_FOUND) {
        genome_remove(genome, network->links.items[link].gene.record);
    }
}

void blocks_set_threshold(Genome *genome, const Network *network, size_t node,
                          NodePropertyKind kind, double value) {
    (void)kind;
    const size_t record = blocks_ensure_network(genome, network->nodes.items[node].leads_to - 1);
    value_set_number(&genome->records.items[record].genes[NETWORK_THRESHOLD], value + 0.0);
}
