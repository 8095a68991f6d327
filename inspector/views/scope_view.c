// The oscilloscope: a lane for each chosen node, as the network steps through time.
#include "formats/figures/chart/chart_colors.h"
#include "inspector/views/plot.h"
#include "inspector/views/state.h"

#include <math.h>

enum {
    USUAL_TRACES = 4,
    FEWEST_STEPS_SHOWN = 20,
    MOST_STEPS_SHOWN = 200,
    VALUE_WIDTH = 72,
    SPAN_WIDTH = 124,
    AXIS_HEIGHT = 20,
};

static bool is_linked(const Network *network, size_t node) {
    bool linked = false;
    for (size_t i = 0; !linked && i < network->links.count; i++) {
        linked = network->links.items[i].from == node || network->links.items[i].to == node;
    }
    return linked;
}

static void add_traces(ScopeView *scope, const Network *network, NodeRole role, size_t most) {
    for (size_t i = 0; i < network->nodes.count && scope->traces.count < most; i++) {
        if (network->nodes.items[i].role == role && (role != NODE_INNER || is_linked(network, i))) {
            LIST_PUSH(&scope->traces, string_copy(network->nodes.items[i].name));
        }
    }
}

static void remove_trace(ScopeView *scope, size_t index) {
    free(scope->traces.items[index]);
    LIST_REMOVE(&scope->traces, index);
}

// Afterwards each trace names a node.
static ScopeView *scope_of(Inspector *inspector) {
    ScopeView *scope = &views_of(inspector)->scope;
    const Network *network = inspector_network(inspector);
    if (!scope->chosen) {
        scope->chosen = true;
        add_traces(scope, network, NODE_OUTPUT, USUAL_TRACES);
        add_traces(scope, network, NODE_CHOICE, USUAL_TRACES);
        add_traces(scope, network, NODE_INNER, USUAL_TRACES);
    }
    for (size_t i = scope->traces.count; i-- > 0;) {
        if (network_find_node(network, scope->traces.items[i]) == NOT_FOUND) {
            remove_trace(scope, i);
        }
    }
    return scope;
}

static size_t find_trace(const ScopeView *scope, const char *name) {
    for (size_t i = 0; i < scope->traces.count; i++) {
        if (string_equal(scope->traces.items[i], name)) {
            return i;
        }
    }
    return NOT_FOUND;
}

// One too many pushes the oldest out.
static void toggle_trace(ScopeView *scope, const char *name) {
    const size_t found = find_trace(scope, name);
    if (found != NOT_FOUND || scope->traces.count == SCOPE_MOST_TRACES) {
        remove_trace(scope, found != NOT_FOUND ? found : 0);
    }
    if (found == NOT_FOUND) {
        LIST_PUSH(&scope->traces, string_copy(name));
    }
}

static void show_trace_menu(Ui *ui, Rect rect, const Network *network, ScopeView *scope) {
    Words labels = {0};
    for (size_t i = 0; i < network->nodes.count; i++) {
        const char *name = network->nodes.items[i].name;
        LIST_PUSH(&labels,
                  string_printf("%s%s", find_trace(scope, name) != NOT_FOUND ? "Hide " : "", name));
    }
    const size_t chosen = ui_menu(
        ui, rect, (UiControl){.name = "traces", .label = "Traces", .tip = "Show or hide a node"},
        (UiChoices){(const char *const *)labels.items, labels.count});
    if (chosen != NOT_FOUND) {
        toggle_trace(scope, network->nodes.items[chosen].name);
    }
    words_free(&labels);
}

// What all lanes share.
typedef struct Lanes {
    Plot plot;
    size_t first_sample, samples;
    size_t read_sample; // the one whose values are written out: the last, or that under the pointer
    double names_width;
} Lanes;

static void show_lane(const Inspector *inspector, Lanes lanes, Rect lane, const char *name,
                      Color color) {
    Ui *ui = inspector->ui;
    const size_t node = network_find_node(inspector_network(inspector), name);
    double values[MOST_STEPS_SHOWN] = {0};
    for (size_t i = 0; i < lanes.samples; i++) {
        values[i] =
            network_trial_trace_value(inspector_trial(inspector), lanes.first_sample + i, node);
    }
    const Plot plot = {{lanes.plot.area.x, lane.y + 4, lanes.plot.area.width, lane.height - 8},
                       lanes.plot.x,
                       chart_axis_around(values, lanes.samples)};
    ui_fill(ui, (Rect){lane.x, lane.y + lane.height, lane.width, 1}, 0, ui_theme(ui)->border);
    plot_line(ui, plot, plot.x.low, plot.x.low + (double)lanes.samples - 1, values, lanes.samples,
              color);
    const double value = values[lanes.read_sample];
    plot_dot(ui, plot_point(plot, plot.x.low + (double)lanes.read_sample, value), color);

    ui_label(ui, rect_cut_left(&lane, lanes.names_width), name,
             (UiStyle){.font = UI_FONT_BOLD, .color = color});
    const NumberText shown = number_rounded(value, VIEW_DIGITS);
    ui_label(ui, rect_cut_left(&lane, VALUE_WIDTH), shown.text, (UiStyle){.align = UI_ALIGN_RIGHT});
    Text text = {0};
    text_printf(&text, "%s to %s", number_rounded(plot.y.low, 3).text,
                number_rounded(plot.y.high, 3).text);
    ui_label(ui, rect_cut_right(&lane, SPAN_WIDTH - UI_GAP), text.bytes,
             view_small_text(ui, UI_ALIGN_RIGHT));
    text_clear(&text);
    text_printf(&text, "trace %s", name);
    ui_mark(ui, text.bytes, plot.area, shown.text);
    text_free(&text);
}

static void show_lanes(const Inspector *inspector, const ScopeView *scope, Rect rect) {
    Ui *ui = inspector->ui;
    const NetworkTrial *trial = inspector_trial(inspector);
    const size_t length = network_trial_trace_length(trial);
    Lanes lanes = {.samples = length < MOST_STEPS_SHOWN ? length : MOST_STEPS_SHOWN};
    lanes.first_sample = length - lanes.samples;
    for (size_t i = 0; i < scope->traces.count; i++) {
        const double width =
            ui_text_width(ui, scope->traces.items[i], (UiStyle){.font = UI_FONT_BOLD});
        lanes.names_width = maths_max(lanes.names_width, ceil(width) + 2);
    }
    rect_cut_bottom(&rect, AXIS_HEIGHT);
    Rect area = rect;
    rect_cut_left(&area, lanes.names_width + VALUE_WIDTH + 2 * UI_GAP);
    rect_cut_right(&area, SPAN_WIDTH);
    const double first = (double)trial->time + 2 - (double)lanes.samples;
    const double span = maths_max((double)lanes.samples, FEWEST_STEPS_SHOWN) - 1;
    lanes.plot = (Plot){area, {first, first + span}, {0, 1}};
    plot_x_ticks(ui, lanes.plot, 1);
    const UiInteraction pointer =
        ui_interact(ui, area, (UiControl){.name = "scope lanes", .no_focus = true});
    const double pointed =
        pointer.hovered ? round(plot_values_at(lanes.plot, pointer.pointer).x - first) : span;
    lanes.read_sample = (size_t)maths_clamp(pointed, 0, (double)lanes.samples - 1);
    const double height = floor(rect.height / (double)scope->traces.count);
    for (size_t i = 0; i < scope->traces.count; i++) {
        show_lane(inspector, lanes, rect_cut_top(&rect, height), scope->traces.items[i],
                  chart_series_color(i, ui_theme(ui)->dark));
    }
}

void scope_view_show(Inspector *inspector, Rect rect) {
    Ui *ui = inspector->ui;
    ScopeView *scope = scope_of(inspector);
    ui_panel(ui, rect, UI_EDGE_TOP);
    Rect inside = rect_inset(rect, UI_PADDING, UI_GAP);
    Rect row = rect_cut_top(&inside, UI_CONTROL_HEIGHT);
    show_trace_menu(ui, rect_cut_right(&row, 92), inspector_network(inspector), scope);
    if (inspector->document->puppet == NULL) {
        playback_show(inspector, &row);
    } else {
        ui_heading(ui, row, "Oscilloscope");
    }
    rect_cut_top(&inside, UI_GAP / 2.0);
    if (scope->traces.count == 0) {
        view_explain(ui, inside, "Choose nodes under Traces.");
    } else {
        show_lanes(inspector, scope, inside);
    }
}

// Opens the strip. NULL with an error.
static ScopeView *require_scope(CommandCall *call) {
    if (view_require_network(call) == NULL) {
        return NULL;
    }
    inspector_of(call)->scope_open = true;
    return scope_of(inspector_of(call));
}

bool view_command_trace(CommandCall *call) {
    ScopeView *scope = require_scope(call);
    const Network *network = inspector_network(inspector_of(call));
    if (scope == NULL) {
        return false;
    }
    Words chosen = {0};
    for (size_t i = 0; i < call->count; i++) {
        const size_t node = network_require_node(network, call->arguments[i], call->diagnostics);
        if (node == NOT_FOUND) {
            words_free(&chosen);
            return false;
        }
        LIST_PUSH(&chosen, string_copy(network->nodes.items[node].name));
    }
    if (chosen.count > 0) {
        words_free(&scope->traces);
        scope->traces = chosen;
    }
    for (size_t i = 0; i < scope->traces.count; i++) {
        words_append_quoted(&call->reply, scope->traces.items[i]);
    }
    return true;
}
