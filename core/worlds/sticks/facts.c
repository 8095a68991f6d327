#include "core/worlds/sticks/facts.h"

#include "core/worlds/sticks/genes.h"

void sticks_facts(const Genome *genome, GenomeFacts *out) {
    Model model = sticks_model(genome);
    Vector3 *points = NEW_ARRAY(Vector3, model.parts.count);
    for (size_t i = 0; i < model.parts.count; i++) {
        points[i] = model.parts.items[i].position;
    }
    LIST_PUSH(out, (GenomeFact){"parts", model.parts.count, points});
    LIST_PUSH(out, (GenomeFact){.name = "joints", .count = model.joints.count});
    LIST_PUSH(out, (GenomeFact){.name = "neurons", .count = model.neurons.count});
    LIST_PUSH(out, (GenomeFact){.name = "connections", .count = model.connections.count});
    model_free(&model);
}
