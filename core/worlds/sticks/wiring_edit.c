// Ties a network's numbers to the genotype's text.
#include "core/worlds/sticks/genes.h"
#include "core/worlds/sticks/text_edit.h"
#include "core/worlds/sticks/wiring.h"

void sticks_networks(const Genome *genome, Networks *out) {
    Model model = sticks_model(genome);
    if (model.neurons.count == 0) {
        model_free(&model);
        return;
    }
    model_wire(&model, out);
    Network *network = &out->items[out->count - 1];
    const size_t record = sticks_genotype_record(genome);
    for (size_t i = 0; i < network->links.count; i++) {
        GeneRef *gene = &network->links.items[i].gene;
        *gene = (GeneRef){!model.connections.items[gene->item].fixed, record, GENOTYPE_TEXT,
                          gene->item};
    }
    for (size_t i = 0; i < network->nodes.count; i++) {
        Node *node = &network->nodes.items[i];
        // In f1, only a neuron with brackets of its own has a place for properties.
        const bool editable =
            sticks_encoding(genome) != ENCODING_F1 ||
            sticks_text(genome)[model.neurons.items[node->number].text.start] == '[';
        for (size_t kind = PROPERTY_SETTING; kind < PROPERTY_COUNT; kind++) {
            node->properties[kind].gene = (GeneRef){editable, record, GENOTYPE_TEXT, node->number};
        }
    }
    model_free(&model);
}

void sticks_set_weight(Genome *genome, const Network *network, size_t link, double weight) {
    sticks_write_weight(genome, network->links.items[link].gene.item, weight);
}

bool sticks_add_link(Genome *genome, const Network *network, size_t from, size_t to, double weight,
                     Diagnostics *diagnostics) {
    const Node *source = &network->nodes.items[from];
    const Node *target = &network->nodes.items[to];
    if (target->properties[PROPERTY_NOISE].value != 0) {
        diagnose_error(diagnostics, "no link can lead to \"%s\", as it takes no inputs",
                       target->name);
        return false;
    }
    return range_require(LEGAL_WEIGHTS, "a weight", weight, diagnostics) &&
           sticks_add_connection(genome, source->number, target->number, weight, diagnostics);
}

void sticks_remove_link(Genome *genome, const Network *network, size_t link) {
    sticks_remove_connection(genome, network->links.items[link].gene.item);
}

void sticks_set_property(Genome *genome, const Network *network, size_t node, NodePropertyKind kind,
                         double value) {
    sticks_write_property(genome, network->nodes.items[node].number,
                          (size_t)kind - PROPERTY_SETTING, value);
}
