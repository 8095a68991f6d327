// Adding and removing links and cells, as the mouse and the commands both do it.
#include "core/worlds/genome_edit.h"
#include "core/worlds/world.h"
#include "inspector/window/inspector.h"

static size_t node_of_record(const Network *network, size_t record) {
    for (size_t i = 0; i < network->nodes.count; i++) {
        if (network->nodes.items[i].record == record) {
            return i;
        }
    }
    return NOT_FOUND;
}

// Found by trying each kind of part on the world's founder.
CellKind cell_kind_of(const WorldType *world) {
    CellKind cell = {0};
    for (size_t kind = 0; kind < world->genome.kind_count && cell.name == NULL; kind++) {
        Diagnostics refusals = {0};
        Genome *genome = world->genome.sample();
        const size_t record = genome_add_part(genome, kind, &refusals);
        Networks networks = genome_networks(genome);
        for (size_t i = 0; record != NOT_FOUND && i < networks.count; i++) {
            const size_t node = node_of_record(&networks.items[i], record);
            if (node != NOT_FOUND && networks.items[i].nodes.items[node].role == NODE_INNER) {
                cell = (CellKind){networks.items[i].nodes.items[node].kind, kind};
            }
        }
        networks_free(&networks);
        genome_free(genome);
        diagnostics_free(&refusals);
    }
    return cell;
}

bool inspector_add_cell(Inspector *inspector, Diagnostics *diagnostics) {
    if (inspector->cell.name == NULL) {
        diagnose_error(diagnostics, "the networks of this world have no cells to add");
        return false;
    }
    const size_t record = document_add_part(inspector->document, inspector->cell.kind, diagnostics);
    if (record != NOT_FOUND) {
        inspector_follow_wiring(inspector);
        const size_t node = node_of_record(inspector_network(inspector), record);
        inspector->selected = node != NOT_FOUND ? (Item){ITEM_NODE, node} : (Item){0};
    }
    return record != NOT_FOUND;
}

bool inspector_add_link(Inspector *inspector, size_t from, size_t to, double weight,
                        Diagnostics *diagnostics) {
    const Network *network = inspector_network(inspector);
    char *source = string_copy(network->nodes.items[from].name);
    char *target = string_copy(network->nodes.items[to].name);
    const bool added =
        document_add_link(inspector->document, inspector->network, from, to, weight, diagnostics);
    inspector_follow_wiring(inspector);
    network = inspector_network(inspector);
    from = network_find_node(network, source);
    to = network_find_node(network, target);
    for (size_t i = 0; added && i < network->links.count; i++) {
        if (network->links.items[i].from == from && network->links.items[i].to == to) {
            inspector->selected = (Item){ITEM_LINK, i};
        }
    }
    free(source);
    free(target);
    return added;
}

void inspector_draw_link(Inspector *inspector, size_t from, size_t to) {
    const Network *network = inspector_network(inspector);
    const size_t existing = network_find_link(network, from, to, 1);
    Diagnostics diagnostics = {0};
    if (existing != NOT_FOUND && network->links.items[existing].weight != 0) {
        inspector->selected = (Item){ITEM_LINK, existing};
    } else if (!inspector_add_link(inspector, from, to, 1, &diagnostics)) {
        ui_toast_diagnostics(inspector->ui, &diagnostics);
        return;
    }
    diagnostics_free(&diagnostics);
    inspector_type_weight(inspector);
}

size_t inspector_part_of(const Inspector *inspector, Item item) {
    size_t record = item.kind == ITEM_RECORD ? item.index : NOT_FOUND;
    if (item.kind == ITEM_NODE) {
        record = inspector_network(inspector)->nodes.items[item.index].record;
    }
    return record != NOT_FOUND && genome_kind(document_genome(inspector->document), record)->is_part
               ? record
               : NOT_FOUND;
}

bool inspector_remove(Inspector *inspector, Item item, Diagnostics *diagnostics) {
    const size_t part = inspector_part_of(inspector, item);
    bool removed = false;
    if (item.kind == ITEM_LINK) {
        removed =
            document_remove_link(inspector->document, inspector->network, item.index, diagnostics);
    } else if (part != NOT_FOUND) {
        removed = document_remove_part(inspector->document, part, diagnostics);
    } else {
        diagnose_error(diagnostics, "only links and parts of the body can be removed");
    }
    inspector_follow_wiring(inspector);
    return removed;
}

void inspector_remove_selected(Inspector *inspector) {
    Diagnostics diagnostics = {0};
    if (!inspector_remove(inspector, inspector->selected, &diagnostics)) {
        ui_toast_diagnostics(inspector->ui, &diagnostics);
    }
    diagnostics_free(&diagnostics);
}
