#include "inspector/window/arrangement.h"

#include "inspector/window/commands.h"

static bool has_dragged_node(const Canvas *canvas, const Network *network) {
    for (size_t i = 0; i < canvas->wishes.count; i++) {
        const NodeWish *wish = &canvas->wishes.items[i];
        if (wish->moved && string_equal(wish->network, network->name) &&
            network_find_node(network, wish->node) != NOT_FOUND) {
            return true;
        }
    }
    return false;
}

void arrangement_collect(const Inspector *inspector, size_t network, NodePositions *positions) {
    const Networks *networks = &inspector->document->networks;
    for (size_t i = 0; i < networks->count; i++) {
        const Network *one = &networks->items[i];
        if ((network != NOT_FOUND && i != network) || !has_dragged_node(&inspector->canvas, one)) {
            continue;
        }
        Canvas aside = {.wishes = inspector->canvas.wishes}; // borrowed
        canvas_lay_out(&aside, one);
        for (size_t node = 0; node < one->nodes.count; node++) {
            positions_add(positions, one->name, one->nodes.items[node].name,
                          aside.layout.nodes[node].centre);
        }
        canvas_lay_out(&aside, NULL);
    }
}

bool arrangement_save_command(CommandCall *call) {
    WriteMode mode = WRITE_NEW;
    if (!argument_write_mode(call, &mode)) {
        return false;
    }
    NodePositions positions = {0};
    arrangement_collect(inspector_of(call), NOT_FOUND, &positions);
    if (positions.count == 0) {
        diagnose_error(call->diagnostics, "no node has been moved");
    }
    const bool written = positions.count > 0 &&
                         positions_write(&positions, call->arguments[0], mode, call->diagnostics);
    if (written) {
        text_printf(&call->reply, "Saved %s", path_name(call->arguments[0]));
    }
    positions_free(&positions);
    return written;
}

static void place_nodes(Inspector *inspector, const Network *network,
                        const NodePositions *positions) {
    for (size_t i = 0; i < positions->count; i++) {
        const NodePosition *position = &positions->items[i];
        const size_t node = network_find_node(network, position->node);
        if (node != NOT_FOUND &&
            (position->network == NULL || string_equal(position->network, network->name))) {
            canvas_wish_place(&inspector->canvas, network, node, position->place);
        }
    }
}

bool arrangement_load_command(CommandCall *call) {
    Inspector *inspector = inspector_of(call);
    const Networks *networks = &inspector->document->networks;
    const char *path = call->arguments[0];
    NodePositions positions = {0};
    if (!positions_read(path, &positions, call->diagnostics)) {
        return false;
    }
    const bool suits = positions_check(&positions, path, networks, call->diagnostics);
    if (suits) {
        for (size_t i = 0; i < networks->count; i++) {
            place_nodes(inspector, &networks->items[i], &positions);
        }
        inspector->canvas.steered = false;
        canvas_lay_out(&inspector->canvas, inspector_network(inspector));
    }
    positions_free(&positions);
    return suits;
}
