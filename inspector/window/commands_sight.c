// Commands that change what is in sight, and nothing of the creature.
#include "core/base/numbers.h"
#include "inspector/window/commands.h"

static const Range OFFSETS = {-1e5, 1e5, 0};

static bool choose_network(CommandCall *call) {
    Inspector *inspector = inspector_of(call);
    const Networks *networks = &inspector->document->networks;
    const size_t chosen = call->count > 0
                              ? networks_require(networks, call->arguments[0], call->diagnostics)
                              : NOT_FOUND;
    if (chosen != NOT_FOUND) {
        inspector_show_network(inspector, chosen);
    }
    for (size_t i = 0; i < networks->count; i++) {
        if (call->count == 0 || i == chosen) {
            text_printf(&call->reply, "%s: %s\n", networks->items[i].name,
                        networks->items[i].purpose);
        }
    }
    return call->count == 0 || chosen != NOT_FOUND;
}

static bool choose_tab(CommandCall *call) {
    Inspector *inspector = inspector_of(call);
    const size_t tab = argument_choice(call, 0, "tab", (UiChoices){TAB_NAMES, TAB_COUNT});
    if (tab == NOT_FOUND || !inspector_require_tab(inspector, (CentreTab)tab, call->diagnostics)) {
        return false;
    }
    inspector->tab = (CentreTab)tab;
    return true;
}

static bool flip_scope(CommandCall *call) {
    inspector_of(call)->scope_open = !inspector_of(call)->scope_open;
    return true;
}

static bool select_item(CommandCall *call) {
    Item item = {0};
    if (call->count > 0) {
        item = call->count == 1 ? (Item){ITEM_NODE, argument_node(call, 0)}
                                : (Item){ITEM_LINK, argument_link(call)};
    }
    if (item.index != NOT_FOUND) {
        inspector_of(call)->selected = item;
    }
    return item.index != NOT_FOUND;
}

static bool find(CommandCall *call) {
    Inspector *inspector = inspector_of(call);
    const bool found = inspector_find(inspector, call->arguments[0], call->diagnostics);
    if (found) {
        const size_t node = inspector->selected.index;
        text_printf(&call->reply, "%s is %s", inspector_network(inspector)->nodes.items[node].name,
                    number_rounded(inspector_trial(inspector)->result.values[node], 5).text);
    }
    return found;
}

static bool flip_weights(CommandCall *call) {
    Inspector *inspector = inspector_of(call);
    const size_t node = argument_node(call, 0);
    if (node != NOT_FOUND) {
        canvas_flip_weights(&inspector->canvas, inspector_network(inspector), node);
    }
    return node != NOT_FOUND;
}

static bool argument_offset(const CommandCall *call, size_t first, Vector *offset) {
    return argument_number(call, first, "a distance", OFFSETS, &offset->x) &&
           argument_number(call, first + 1, "a distance", OFFSETS, &offset->y);
}

static bool move_node(CommandCall *call) {
    Inspector *inspector = inspector_of(call);
    const size_t node = argument_node(call, 0);
    Vector by;
    if (node == NOT_FOUND || !argument_offset(call, 1, &by)) {
        return false;
    }
    const Vector centre = inspector->canvas.layout.nodes[node].centre;
    canvas_move_node(&inspector->canvas, inspector_network(inspector), node,
                     (Vector){centre.x + by.x, centre.y + by.y});
    return true;
}

static bool tidy(CommandCall *call) {
    inspector_tidy(inspector_of(call));
    return true;
}

static bool zoom(CommandCall *call) {
    double factor = 1;
    if (!argument_number(call, 0, "a factor", (Range){0.01, 100, 0}, &factor)) {
        return false;
    }
    canvas_zoom(&inspector_of(call)->canvas, factor);
    return true;
}

static bool pan(CommandCall *call) {
    Vector by;
    if (!argument_offset(call, 0, &by)) {
        return false;
    }
    camera_pan(&inspector_of(call)->canvas.camera, by);
    inspector_of(call)->canvas.steered = true;
    return true;
}

static bool fit(CommandCall *call) {
    inspector_of(call)->canvas.steered = false;
    return true;
}

static const WindowCommand COMMANDS[] = {
    {"net", "[NETWORK]", "show a network, or list them", 0, 1, choose_network},
    {"tab", "network|stages|matrix|table|rules|curves", "turn to a view", 1, 1, choose_tab},
    {"time", NULL, "open or close the oscilloscope", 0, 0, flip_scope},
    {"select", "[NODE] [TO]", "select a node, a link, or nothing", 0, 2, select_item},
    {"find", "NODE", "go to the next node whose name holds this text", 1, 1, find},
    {"weights", "NODE", "show or hide a node's weights", 1, 1, flip_weights},
    {"move", "NODE RIGHT DOWN", "move a node in the picture", 3, 3, move_node},
    {"tidy", NULL, "put all nodes and weights back as they were laid out", 0, 0, tidy},
    {"zoom", "FACTOR", "zoom in, or out with a factor below 1", 1, 1, zoom},
    {"pan", "RIGHT DOWN", "shift the picture", 2, 2, pan},
    {"fit", NULL, "show the whole network", 0, 0, fit},
};

const CommandTable SIGHT_COMMANDS = {COMMANDS, COUNT_OF(COMMANDS)};
