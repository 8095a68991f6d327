// Outputs against ranged inputs: what is plotted, and working it out.
#include "core/base/hash.h"
#include "inspector/views/curves_plots.h"

#include <math.h>

// The work for one picture, in nodes and links visited, which keeps an edit quick.
static const double WORK_BUDGET = 3e6;

static bool is_ranged(const Node *node) {
    return node->role == NODE_INPUT;
}

// The ranged input with the heaviest links into `target`, or else into any node.
static size_t weightiest_input(const Network *network, size_t target, size_t excluded) {
    double *sums = NEW_ARRAY(double, network->nodes.count);
    for (size_t i = 0; i < network->links.count; i++) {
        const Link *link = &network->links.items[i];
        sums[link->from] += fabs(link->weight) * (link->to == target ? 1 : 1e-6);
    }
    size_t best = NOT_FOUND;
    for (size_t i = 0; i < network->nodes.count; i++) {
        if (is_ranged(&network->nodes.items[i]) && i != excluded &&
            (best == NOT_FOUND || sums[i] > sums[best])) {
            best = i;
        }
    }
    free(sums);
    return best;
}

static size_t first_output(const Network *network) {
    NodeList nodes = view_nodes(network, node_is_output);
    const size_t first = nodes.count > 0 ? nodes.items[0] : NOT_FOUND;
    LIST_FREE(&nodes);
    return first;
}

static bool is_still(const Network *network, size_t node, bool (*holds)(const Node *node)) {
    return node < network->nodes.count && holds(&network->nodes.items[node]);
}

static CurvesView *curves_of(Inspector *inspector) {
    CurvesView *view = &views_of(inspector)->curves;
    const Network *network = inspector_network(inspector);
    if (view->wiring == 0 || !is_still(network, view->across, is_ranged) ||
        !is_still(network, view->output, node_is_computed) ||
        (view->wiring != views_wiring(inspector) && !is_still(network, view->up, is_ranged))) {
        view->output = first_output(network);
        view->across = weightiest_input(network, view->output, NOT_FOUND);
        view->up = weightiest_input(network, view->output, view->across);
        view->shows_all = true;
    }
    view->wiring = views_wiring(inspector);
    view->is_map &= view->up != NOT_FOUND;
    return view;
}

static bool require_curves(const CurvesView *view, bool as_map, Diagnostics *diagnostics) {
    if (view->across == NOT_FOUND) {
        diagnostic_hint(diagnose_error(diagnostics, "this network has no ranged input to plot"),
                        "for true/false inputs, see the table and the rules");
    } else if (view->output == NOT_FOUND) {
        diagnose_error(diagnostics, "this network has no output to plot");
    } else if (as_map && view->up == NOT_FOUND) {
        diagnose_error(diagnostics, "a heat map needs two ranged inputs");
    } else {
        return true;
    }
    return false;
}

static void work_out(const Inspector *inspector, CurvesView *view) {
    const uint64_t nodes = hash_integer(hash_integer(view->across, view->up), view->output);
    const uint64_t version =
        hash_integer(hash_integer(views_version(inspector), nodes), view->is_map);
    if (view->version == version) {
        return;
    }
    view->version = version;
    const Network *network = inspector_network(inspector);
    const NetworkState *start = &inspector_trial(inspector)->start;
    const int64_t steps = inspector->document->steps;
    const double points =
        WORK_BUDGET / (double)(network->nodes.count + network->links.count) / (double)steps;
    // Whole tens of gaps put the points on round values.
    const double gaps = view->is_map ? maths_min(sqrt(points), 50) : maths_min(points, 200);
    const size_t count = 1 + (gaps >= 10 ? (size_t)(gaps / 10) * 10 : 4);
    free(view->values);
    view->x = sweep_of_input(network, start, view->across, count);
    if (view->is_map) {
        view->y = sweep_of_input(network, start, view->up, count);
        view->values = response_map(network, start, steps, view->x, view->y, view->output);
    } else {
        view->values = response_curves(network, start, steps, view->x);
    }
}

// `extra` is a first choice that stands for NOT_FOUND, or NULL.
static size_t pick_node(const Inspector *inspector, Rect rect, UiControl control,
                        bool (*holds)(const Node *node), const char *extra, size_t node) {
    const Network *network = inspector_network(inspector);
    NodeList nodes = view_nodes(network, holds);
    if (extra != NULL) {
        LIST_INSERT(&nodes, 0, NOT_FOUND);
    }
    const char **labels = NEW_ARRAY(const char *, nodes.count);
    size_t chosen = 0;
    for (size_t i = 0; i < nodes.count; i++) {
        labels[i] = nodes.items[i] != NOT_FOUND ? network->nodes.items[nodes.items[i]].name : extra;
        chosen = nodes.items[i] == node ? i : chosen;
    }
    rect_cut_left(&rect, UI_GAP);
    if (ui_dropdown(inspector->ui, rect, control, (UiChoices){labels, nodes.count}, &chosen)) {
        node = nodes.items[chosen];
    }
    free((void *)labels);
    LIST_FREE(&nodes);
    return node;
}

// The two axes never have the same input: taking the other's swaps them.
static void set_axis(size_t *axis, size_t *other, size_t node) {
    *other = *other == node ? *axis : *other;
    *axis = node;
}

static void show_controls(const Inspector *inspector, CurvesView *view, Rect bar) {
    static const char *const KINDS[] = {"Curve", "Heat map"};
    Ui *ui = inspector->ui;
    const UiChoices kinds = {KINDS, view->up != NOT_FOUND ? 2 : 1};
    size_t kind = view->is_map;
    ui_tabs(ui, rect_cut_left(&bar, ui_tabs_width(ui, kinds)),
            (UiControl){.name = "plot kind", .tip = "Against one input, or over two"}, kinds,
            &kind);
    view->is_map = kind == 1;
    const double width = floor(maths_min(bar.width / (view->is_map ? 3 : 2), 200));
    const size_t output =
        pick_node(inspector, rect_cut_left(&bar, width),
                  (UiControl){.name = "plot output", .tip = "The value that is plotted"},
                  node_is_computed, view->is_map ? NULL : "All outputs",
                  view->shows_all && !view->is_map ? NOT_FOUND : view->output);
    view->shows_all = view->is_map ? view->shows_all : output == NOT_FOUND;
    view->output = output != NOT_FOUND ? output : view->output;
    set_axis(&view->across, &view->up,
             pick_node(inspector, rect_cut_left(&bar, width),
                       (UiControl){.name = "plot across", .tip = "The input along the foot"},
                       is_ranged, NULL, view->across));
    if (view->is_map) {
        set_axis(&view->up, &view->across,
                 pick_node(inspector, rect_cut_left(&bar, width),
                           (UiControl){.name = "plot up", .tip = "The input up the side"},
                           is_ranged, NULL, view->up));
    }
}

void curves_view_show(Inspector *inspector, Rect rect) {
    Ui *ui = inspector->ui;
    CurvesView *view = curves_of(inspector);
    Diagnostics refusal = {0};
    if (!require_curves(view, false, &refusal)) {
        view_explain_refusal(ui, rect, &refusal);
        diagnostics_free(&refusal);
        return;
    }
    show_controls(inspector, view, view_bar(ui, &rect));
    work_out(inspector, view);
    ui_clip_begin(ui, rect);
    (view->is_map ? curves_show_map : curves_show_lines)(inspector, view,
                                                         rect_inset(rect, UI_PADDING, UI_PADDING));
    ui_clip_end(ui);
}

// The arguments are `input_count` inputs and then a node to plot, as far as they are given.
static bool choose(CommandCall *call, size_t input_count) {
    if (view_require_network(call) == NULL) {
        return false;
    }
    CurvesView *view = curves_of(inspector_of(call));
    CurvesView chosen = *view;
    chosen.is_map = input_count == 2;
    chosen.shows_all = call->count <= input_count;
    if (!require_curves(view, chosen.is_map, call->diagnostics)) {
        return false;
    }
    for (size_t i = 0; i < call->count; i++) {
        const size_t node = i < input_count
                                ? view_require_node(call, i, is_ranged, "a ranged input")
                                : view_require_node(call, i, node_is_computed, "a computed node");
        if (node == NOT_FOUND) {
            return false;
        }
        if (i == input_count) {
            chosen.output = node;
        } else if (i == 0) {
            set_axis(&chosen.across, &chosen.up, node);
        } else if (node != chosen.across) {
            chosen.up = node;
        } else {
            diagnose_error(call->diagnostics, "a heat map needs two different inputs");
            return false;
        }
    }
    *view = chosen;
    inspector_of(call)->tab = TAB_CURVES;
    return true;
}

bool view_command_curve(CommandCall *call) {
    return choose(call, 1);
}

bool view_command_heatmap(CommandCall *call) {
    return choose(call, 2);
}
