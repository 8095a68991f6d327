#include "core/worlds/fixed_wiring.h"

void fixed_wiring_set_weight(Genome *genome, const Network *network, size_t link, double weight) {
    value_set_number(&genome->records.items[0].genes[network->links.items[link].gene.field],
                     weight + 0.0); // never -0
}

void fixed_wiring_remove_link(Genome *genome, const Network *network, size_t link) {
    fixed_wiring_set_weight(genome, network, link, 0);
}

bool fixed_wiring_add_link(Genome *genome, const Network *network, size_t from, size_t to,
                           double weight, const char *refusal, Diagnostics *diagnostics) {
    const size_t link = network_find_link(network, from, to, 1);
    if (link == NOT_FOUND || network->links.items[link].weight != 0) {
        diagnose_error(diagnostics, "%s", refusal);
        return false;
    }
    if (!range_require(network->links.items[link].legal, "a weight", weight, diagnostics)) {
        return false;
    }
    fixed_wiring_set_weight(genome, network, link, weight);
    return true;
}
