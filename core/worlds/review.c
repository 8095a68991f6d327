#include "core/worlds/review.h"

#include "core/base/numbers.h"
#include "core/network/reach.h"
#include "core/worlds/world.h"

static void place_node(const Genome *genome, const Node *node, Diagnostic *warning) {
    diagnostic_at_value(warning, node->record != NOT_FOUND ? node->record : 0, NOT_FOUND);
    if (genome->world->genome.place_node != NULL) {
        genome->world->genome.place_node(genome, node, warning);
    }
}

// Whether people put it there, as opposed to one that every creature of its world has.
static bool is_optional(const Genome *genome, const Node *node) {
    return node->record != NOT_FOUND || genome->world->genome.place_node != NULL;
}

// The channels of a part count as one. Returns the node after the last of them.
static size_t pool_channels(const Network *network, size_t first, bool *flags) {
    size_t end = first + 1;
    while (end < network->nodes.count &&
           string_equal(network->nodes.items[end].part, network->nodes.items[first].part)) {
        flags[first] |= flags[end++];
    }
    return end;
}

static void warn_of_unread(const Genome *genome, const Node *node, Diagnostics *diagnostics) {
    Diagnostic *warning =
        diagnose_warning(diagnostics, "nothing reads the %s \"%s\"", node->kind, node->part);
    place_node(genome, node, diagnostic_hint(warning, "use it as an input, or remove it"));
}

void review_senses(const Genome *genome, const Network *network, const char *kind,
                   Diagnostics *diagnostics) {
    bool *is_read = network_read_nodes(network);
    for (size_t i = 0, next = 0; i < network->nodes.count; i = next) {
        const Node *node = &network->nodes.items[i];
        next = pool_channels(network, i, is_read);
        if (node->role == NODE_INPUT && !is_read[i] &&
            (kind == NULL || string_equal(node->kind, kind))) {
            warn_of_unread(genome, node, diagnostics);
        }
    }
    free(is_read);
}

// Of a chain that leads nowhere only the end is told, and of a ring only one cell.
static void review_cells(const Genome *genome, const Network *network, Diagnostics *diagnostics) {
    bool *is_read = network_read_nodes(network);
    bool *is_explained = NEW_ARRAY(bool, network->nodes.count);
    for (size_t i = 0; i < network->nodes.count; i++) {
        is_explained[i] = node_is_output(&network->nodes.items[i]) || !is_read[i];
    }
    network_mark_sources(network, is_explained);
    for (size_t i = 0, next = 0; i < network->nodes.count; i = next) {
        const Node *node = &network->nodes.items[i];
        next = pool_channels(network, i, is_read);
        if (node->role != NODE_INNER || !is_optional(genome, node)) {
            continue;
        }
        if (!is_read[i]) {
            warn_of_unread(genome, node, diagnostics);
        } else if (!is_explained[i]) {
            Diagnostic *warning = diagnose_warning(diagnostics, "the %s \"%s\" leads to no output",
                                                   node->kind, node->part);
            diagnostic_hint(warning, "the cells that read it are read only by each other");
            place_node(genome, node, warning);
            is_explained[i] = true;
            network_mark_sources(network, is_explained);
        }
    }
    free(is_explained);
    free(is_read);
}

static bool has_input(const Network *network, size_t node) {
    for (size_t i = 0; i < network->links.count; i++) {
        if (network->links.items[i].to == node) {
            return true;
        }
    }
    return false;
}

static void review_outputs(const Genome *genome, const Network *network, Diagnostics *diagnostics) {
    Bounds *bounds = network_bounds(network);
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        if (node->role == NODE_OUTPUT && is_optional(genome, node) && bounds[i].low == 0 &&
            bounds[i].high == 0) {
            Diagnostic *warning =
                diagnose_warning(diagnostics, "the %s \"%s\" never moves", node->kind, node->part);
            diagnostic_hint(warning, "%s",
                            has_input(network, i) ? "its inputs never add up to more than 0"
                                                  : "give it an input, or remove it");
            place_node(genome, node, warning);
        }
    }
    free(bounds);
}

static bool is_raised(const Genome *genome, GeneRef gene) {
    return gene.editable && gene.record != NOT_FOUND &&
           genome->records.items[gene.record].genes[gene.field].number >
               genome_kind(genome, gene.record)->genes.fields[gene.field].initial;
}

static bool feeds_another(const Network *network, const Link *link) {
    for (size_t i = 0; i < network->links.count; i++) {
        const Link *other = &network->links.items[i];
        if (other->to != link->to && other->gene.editable &&
            other->gene.record == link->gene.record && other->gene.field == link->gene.field) {
            return true;
        }
    }
    return false;
}

// A gene that is set above its default in favour of this choice alone shows that the choice is
// wanted. Returns NULL for one that is left out or held down on purpose.
static const GeneRef *find_favour(const Genome *genome, const Network *network, size_t node) {
    for (size_t i = 0; i < network->links.count; i++) {
        const Link *link = &network->links.items[i];
        if (link->to == node && is_raised(genome, link->gene) && !feeds_another(network, link)) {
            return &link->gene;
        }
    }
    const GeneRef *bias = &network->nodes.items[node].properties[PROPERTY_BIAS].gene;
    return is_raised(genome, *bias) ? bias : NULL;
}

static void warn_of_loser(const Network *network, const Node *node, GeneRef favour,
                          Diagnostics *diagnostics) {
    const NodeProperty *threshold = &node->properties[PROPERTY_THRESHOLD];
    Diagnostic *warning =
        diagnose_warning(diagnostics, "\"%s\" can never win in %s", node->name, network->name);
    if (threshold->name != NULL) {
        diagnostic_hint(warning, "its score never gets above %s",
                        number_exact(threshold->value).text);
    } else {
        diagnostic_hint(warning, "in every situation another output scores more");
    }
    diagnostic_at_value(warning, favour.record, favour.field);
}

// Marks the stages to which this one can lead. One that it is meant to lead to counts too, as that
// has its warning here.
static void review_choices(const Genome *genome, const Network *network, bool *is_reached,
                           Diagnostics *diagnostics) {
    bool *can_win = network_possible_winners(network);
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        if (node->role != NODE_CHOICE) {
            continue;
        }
        const GeneRef *favour = can_win[i] ? NULL : find_favour(genome, network, i);
        if (favour != NULL) {
            warn_of_loser(network, node, *favour, diagnostics);
        }
        if (network->is_stage && node->leads_to != NOT_FOUND && (can_win[i] || favour != NULL)) {
            is_reached[node->leads_to] = true;
        }
    }
    if (network->is_stage && network->otherwise != NOT_FOUND) {
        is_reached[network->otherwise] = true;
    }
    free(can_win);
}

static void review_unreached(const Genome *genome, const Network *network, const Network *before,
                             Diagnostics *diagnostics) {
    for (size_t i = 0; i < network->nodes.count; i++) {
        const GeneRef *favour = find_favour(genome, network, i);
        if (favour != NULL) {
            Diagnostic *warning = diagnose_warning(
                diagnostics, "%s is never asked, as %s picks nothing", network->name, before->name);
            diagnostic_hint(warning, "give %s a link with a weight above 0", before->name);
            diagnostic_at_value(warning, favour->record, favour->field);
            return;
        }
    }
}

void review_idle_gene(const Genome *genome, size_t gene, size_t zero_gene,
                      Diagnostics *diagnostics) {
    const Field *fields = genome_kind(genome, 0)->genes.fields;
    const Value *genes = genome->records.items[0].genes;
    if (genes[zero_gene].number == 0 && genes[gene].number != 0 &&
        genes[gene].number != fields[gene].initial) {
        Diagnostic *warning = diagnose_warning(diagnostics, "%s has no effect while %s is 0",
                                               fields[gene].name, fields[zero_gene].name);
        diagnostic_hint(warning, "raise %s, which is %s by default", fields[zero_gene].name,
                        number_exact(fields[zero_gene].initial).text);
        diagnostic_at_value(warning, 0, gene);
    }
}

void genome_review(const Genome *genome, Diagnostics *diagnostics) {
    Networks networks = genome_networks(genome);
    bool *is_reached = NEW_ARRAY(bool, networks.count);
    for (size_t i = 0; i < networks.count; i++) {
        const Network *network = &networks.items[i];
        review_cells(genome, network, diagnostics);
        review_outputs(genome, network, diagnostics);
        if (i == 0 || !network->is_stage || is_reached[i]) {
            review_choices(genome, network, is_reached, diagnostics);
        } else {
            review_unreached(genome, network, &networks.items[i - 1], diagnostics);
        }
    }
    if (genome->world->genome.review != NULL) {
        genome->world->genome.review(genome, &networks, diagnostics);
    }
    free(is_reached);
    networks_free(&networks);
}
