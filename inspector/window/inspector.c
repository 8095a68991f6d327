#include "inspector/window/inspector.h"

#include "core/base/hash.h"
#include "core/network/stages.h"
#include "core/network/table.h"
#include "formats/figures/layout/link_style.h"
#include "inspector/compare/compare.h"
#include "inspector/descent/walk.h"
#include "inspector/why_panel/why_panel.h"
#include "inspector/window/network_painter.h"

#include <math.h>

const Network *inspector_network(const Inspector *inspector) {
    if (inspector->document == NULL) {
        return NULL;
    }
    const Networks *networks = &inspector->document->networks;
    return inspector->network < networks->count ? &networks->items[inspector->network] : NULL;
}

const NetworkTrial *inspector_trial(const Inspector *inspector) {
    return &inspector->document->trials[inspector->network];
}

bool item_is(Item item, ItemKind kind, size_t index) {
    return item.kind == kind && item.index == index;
}

void inspector_lay_out(Inspector *inspector) {
    const Document *document = inspector->document;
    NetworkLayout held;
    if (walk_lay_out(inspector, &held)) {
        canvas_take_layout(&inspector->canvas, inspector_network(inspector), held);
    } else {
        canvas_lay_out(&inspector->canvas, inspector_network(inspector));
    }
    inspector->canvas.wiring = document != NULL ? document->wiring : 0;
}

void inspector_show_network(Inspector *inspector, size_t network) {
    inspector->network = network;
    inspector->view_number++;
    inspector->canvas.steered = false;
    inspector->selected = (Item){0};
    inspector->record_count =
        inspector->document != NULL ? document_genome(inspector->document)->records.count : 0;
    inspector_lay_out(inspector);
}

void inspector_follow_wiring(Inspector *inspector) {
    const Document *document = inspector->document;
    if (document == NULL) {
        return;
    }
    const size_t record_count = document_genome(document)->records.count;
    const ItemKind kind = inspector->selected.kind;
    bool keeps_selection = kind != ITEM_RECORD || record_count == inspector->record_count;
    inspector->record_count = record_count;
    if (inspector->canvas.wiring != document->wiring) {
        const size_t node_count = inspector->canvas.layout.node_count;
        inspector->network = inspector->network < document->networks.count ? inspector->network : 0;
        inspector_lay_out(inspector);
        keeps_selection &= kind == ITEM_RECORD ||
                           (kind == ITEM_NODE && node_count == inspector->canvas.layout.node_count);
    }
    if (!keeps_selection) {
        inspector->selected = (Item){0};
    }
}

uint64_t inspector_version(const Inspector *inspector) {
    const uint64_t shown =
        hash_integer(hash_string(hash_integer(inspector->view_number, compare_version(inspector)),
                                 text_string(&inspector->search)),
                     hash_integer(why_marks_version(inspector), inspector->document->revision));
    return hash_integer(hash_integer(shown, inspector->selected.kind), inspector->selected.index);
}

// NULL if the tab applies.
static const char *lack_of(const Inspector *inspector, CentreTab tab) {
    const Network *network = inspector_network(inspector);
    if (tab == TAB_STAGES && !networks_are_stages(&inspector->document->networks)) {
        return "this creature does not decide in stages";
    }
    if ((tab == TAB_NETWORK || tab == TAB_MATRIX) && network_is_table(network)) {
        return "this network has no links: genes choose what it does";
    }
    if ((tab == TAB_TABLE || tab == TAB_RULES) && network_count_role(network, NODE_SWITCH) == 0) {
        return "this network has no true/false inputs to combine";
    }
    if (tab == TAB_RULES && !network_chooses(network)) {
        return "this network makes no choice to give rules for";
    }
    if (tab == TAB_CURVES && network_count_role(network, NODE_INPUT) == 0) {
        return "this network has no ranged input to plot";
    }
    return NULL;
}

bool inspector_has_tab(const Inspector *inspector, CentreTab tab) {
    return lack_of(inspector, tab) == NULL;
}

bool inspector_require_tab(const Inspector *inspector, CentreTab tab, Diagnostics *diagnostics) {
    const char *lack = lack_of(inspector, tab);
    if (lack != NULL) {
        diagnose_error(diagnostics, "%s", lack);
    }
    return lack == NULL;
}

void inspector_choose_tabs(Inspector *inspector) {
    const Network *network = inspector_network(inspector);
    const bool has_links = network != NULL && !network_is_table(network);
    inspector->tab = has_links ? TAB_NETWORK : TAB_TABLE;
    inspector->side = has_links ? SIDE_SELECTION : SIDE_GENOME;
}

void inspector_tidy(Inspector *inspector) {
    canvas_forget_wishes(&inspector->canvas);
    inspector->canvas.steered = false;
    inspector_lay_out(inspector);
}

static bool name_holds(const Node *node, const char *text) {
    return *text != '\0' && string_holds(node->name, text);
}

bool inspector_node_is_found(const Inspector *inspector, const Node *node) {
    return name_holds(node, text_string(&inspector->search));
}

bool inspector_find(Inspector *inspector, const char *text, Diagnostics *diagnostics) {
    const Network *network = inspector_network(inspector);
    const size_t count = network->nodes.count;
    size_t found = network_find_node(network, text);
    if (found == NOT_FOUND) {
        const size_t first =
            inspector->selected.kind == ITEM_NODE ? inspector->selected.index + 1 : 0;
        for (size_t i = first; found == NOT_FOUND && i < first + count; i++) {
            found = name_holds(&network->nodes.items[i % count], text) ? i % count : NOT_FOUND;
        }
    }
    if (found == NOT_FOUND) {
        return network_require_node(network, text, diagnostics) != NOT_FOUND;
    }
    inspector->selected = (Item){ITEM_NODE, found};
    if (inspector->tab == TAB_NETWORK && !network_is_table(network)) {
        canvas_reveal(&inspector->canvas, found);
    }
    return true;
}

void inspector_type_weight(Inspector *inspector) {
    inspector->side = SIDE_SELECTION;
    ui_focus(inspector->ui, "weight");
}

void inspector_set_weight(Inspector *inspector, double weight, EditKind kind) {
    Diagnostics diagnostics = {0};
    if (!document_set_weight(inspector->document, inspector->network, inspector->selected.index,
                             weight, kind, &diagnostics)) {
        ui_toast_diagnostics(inspector->ui, &diagnostics);
    }
    diagnostics_free(&diagnostics);
}

double inspector_largest_opened_weight(const Inspector *inspector) {
    const Networks *opened = &inspector->document->opened;
    return inspector->network < opened->count
               ? link_largest_weight(&opened->items[inspector->network])
               : 0;
}

UiRange inspector_weight_range(const Inspector *inspector) {
    const Range legal = inspector_network(inspector)->links.items[inspector->selected.index].legal;
    const double largest = inspector_largest_opened_weight(inspector);
    const double reach = ceil(maths_max(2 * largest, 10 * maths_max(legal.step, 0.1)));
    return (UiRange){.low = maths_max(-reach, legal.low),
                     .high = maths_min(reach, legal.high),
                     .step = legal.step > 0 ? legal.step : pow(10, floor(log10(reach)) - 2)};
}
