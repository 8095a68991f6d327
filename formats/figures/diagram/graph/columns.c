// Columns of slots, and the room that each gets.
#include "formats/figures/diagram/graph/steps.h"

#include <math.h>

enum { SWEEPS = 24 };

double graph_comb_pitch(const Graph *graph) {
    const double label = graph_label_height(&graph->style);
    return graph->combs.label_columns > 1 ? 0.56 * label + graph_widest_line(&graph->style) / 2
                                          : 1.12 * label;
}

static size_t assign_columns(Graph *graph, size_t most_layers) {
    PlacedNode *nodes = graph->layout.nodes;
    const size_t count = graph->layout.node_count;
    for (size_t i = 0; i < count; i++) {
        nodes[i].column = 0;
    }
    const size_t layers = layout_assign_columns(graph->network, nodes) - 2;
    const size_t kept = layers < most_layers ? layers : most_layers;
    Ranked *order = NEW_ARRAY(Ranked, count);
    for (size_t i = 0; i < count; i++) {
        const size_t column = nodes[i].column;
        const bool is_inner = column > 0 && column <= layers;
        order[i] =
            (Ranked){.group = is_inner ? 1 + (column - 1) * kept / layers : column, .index = i};
    }
    ranked_sort(order, count);
    graph->columns.count = 0;
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || order[i].group != order[i - 1].group) {
            LIST_PUSH(&graph->columns, (Column){0});
        }
        nodes[order[i].index].column = graph->columns.count - 1;
    }
    free(order);
    return kept;
}

static void add_lanes(Graph *graph, const Link *link) {
    const size_t from = graph->layout.nodes[link->from].column;
    const size_t to = graph->layout.nodes[link->to].column;
    Slot lane = {.node = NOT_FOUND, .height = 1.3 * graph_widest_line(&graph->style)};
    if (graph->request.with_labels && graph->combs.label_columns == 0) {
        lane.height = 1.15 * graph_label_height(&graph->style);
    }
    for (lane.column = from + 1; lane.column < to; lane.column++) {
        LIST_PUSH(&graph->slots.all, lane);
    }
    for (size_t passed = 0; to + passed <= from; passed++) {
        lane.column = from - passed;
        LIST_PUSH(&graph->slots.all, lane);
    }
}

static void add_slots(Graph *graph) {
    const double pitch = graph->combs.label_columns > 0 ? graph_comb_pitch(graph) : 0;
    const double gap = (graph->detail == DETAIL_FULL ? 0.4 : 0.2) * graph->style.least_text_size;
    graph->slots.all.count = 0;
    for (size_t i = 0; i < graph->layout.node_count; i++) {
        const PlacedNode *node = &graph->layout.nodes[i];
        const double comb = pitch * ((double)graph->links_in[i] + 0.6);
        const Slot slot = {
            .node = i, .column = node->column, .height = maths_max(node->height, comb) + gap};
        LIST_PUSH(&graph->slots.all, slot);
    }
    for (size_t i = 0; i < graph->layout.link_count; i++) {
        graph->slots.first_lane[i] = graph->slots.all.count;
        if (graph->has_lanes) {
            add_lanes(graph, &graph->network->links.items[i]);
        }
    }
    graph->slots.first_lane[graph->layout.link_count] = graph->slots.all.count;
}

static void size_labels(Graph *graph) {
    const double small = graph->style.least_text_size;
    for (size_t i = 0; i < graph->layout.link_count; i++) {
        const size_t to = graph->network->links.items[i].to;
        LinkWords *words = &graph->link_words[i];
        const double source = graph->combs.name_sources ? words->source_width + 0.6 * small : 0;
        words->size =
            (Vector){words->weight_width + source + 2 * graph_label_padding(&graph->style),
                     graph_label_height(&graph->style)};
        if (graph->combs.label_columns > 0) {
            Column *column = &graph->columns.items[graph->layout.nodes[to].column];
            const double comb = graph_comb_pitch(graph) * (double)(graph->links_in[to] - 1);
            column->label_width = maths_max(column->label_width, words->size.x + 0.5 * small);
            column->funnel_width =
                maths_max(column->funnel_width, 1.3 * graph_arrow_length(&graph->style) +
                                                    maths_min(0.4 * comb, 4 * small));
        }
    }
}

size_t graph_make_columns(Graph *graph, size_t most_layers) {
    const size_t layers = assign_columns(graph, most_layers);
    add_slots(graph);
    size_labels(graph);
    for (size_t i = 0; i < graph->slots.all.count; i++) {
        const Slot *slot = &graph->slots.all.items[i];
        Column *column = &graph->columns.items[slot->column];
        column->height += slot->height;
        column->slot_count++;
        if (slot->node != NOT_FOUND) {
            column->node_width = maths_max(column->node_width, graph->node_words[i].width);
        }
    }
    return layers;
}

static double column_width(const Graph *graph, const Column *column) {
    return (double)graph->combs.label_columns * column->label_width + column->funnel_width +
           column->node_width;
}

typedef struct Gap {
    double least, wanted;
} Gap;

static double room_for_turns(const Graph *graph, size_t turns) {
    if (turns == 0) {
        return 0;
    }
    const size_t tracks = turns < MOST_TURN_TRACKS ? turns : MOST_TURN_TRACKS;
    return graph->has_lanes ? graph_turn_reach(&graph->style, tracks - 1)
                            : 1.6 * graph->style.least_text_size;
}

// The gap before a column, or after the last.
static Gap gap_before(const Graph *graph, size_t column, double height) {
    const double text = graph->style.least_text_size;
    double crossing = 0;
    double label = 0;
    size_t turns_out = 0;
    size_t turns_in = 0;
    for (size_t i = 0; i < graph->layout.link_count; i++) {
        const size_t from = graph->layout.nodes[graph->network->links.items[i].from].column;
        const size_t to = graph->layout.nodes[graph->network->links.items[i].to].column;
        crossing += (from < column) != (to < column) ? 1 : 0;
        turns_out += to <= from && from + 1 == column;
        turns_in += to <= from && to == column;
        if (to == column && graph->request.with_labels && graph->combs.label_columns == 0) {
            label = maths_max(label, graph->link_words[i].size.x);
        }
    }
    const double room = room_for_turns(graph, turns_out) + room_for_turns(graph, turns_in);
    if (column == 0 || column == graph->columns.count) {
        return (Gap){room, room};
    }
    const double least =
        maths_max(text * (2.6 + maths_min(0.4 * sqrt(crossing), 3)), room + 1.2 * text);
    const double for_slopes =
        (crossing > 2 ? 0.7 : 0.3) * height / (double)(graph->columns.count - 1);
    return (Gap){least, least + maths_max(text * (1 + 1.5 * sqrt(crossing)), for_slopes) +
                            label * (1 + maths_min(crossing / 8, 2))};
}

Vector graph_least_size(const Graph *graph) {
    Vector size = {gap_before(graph, graph->columns.count, 0).least + graph_margin(&graph->style),
                   0};
    for (size_t i = 0; i < graph->columns.count; i++) {
        size.x += gap_before(graph, i, 0).least + column_width(graph, &graph->columns.items[i]);
        size.y = maths_max(size.y, graph->columns.items[i].height);
    }
    size.y += graph_margin(&graph->style);
    return size;
}

void graph_space_columns(Graph *graph, double height) {
    double wanted = 0;
    for (size_t i = 0; i < graph->columns.count; i++) {
        const Gap gap = gap_before(graph, i, height);
        wanted += gap.wanted - gap.least;
    }
    const double spare = graph->request.width - graph_least_size(graph).x;
    const double share =
        graph->request.width > 0 && wanted > 0 ? maths_clamp(spare / wanted, 0, 1) : 1;
    double x = 0;
    for (size_t i = 0; i < graph->columns.count; i++) {
        const Gap gap = gap_before(graph, i, height);
        Column *column = &graph->columns.items[i];
        column->left = x + gap.least + share * (gap.wanted - gap.least);
        x = column->right = column->left + column_width(graph, column);
    }
    for (size_t i = 0; i < graph->layout.node_count; i++) {
        PlacedNode *node = &graph->layout.nodes[i];
        const Column *column = &graph->columns.items[node->column];
        node->width = column->node_width;
        node->centre.x = column->right - node->width / 2;
    }
}

// How much of a column's spare height goes between two slots. Twins stay together.
static double looseness(const Graph *graph, size_t above, size_t below) {
    if (above >= graph->layout.node_count || below >= graph->layout.node_count) {
        return above >= graph->layout.node_count && below >= graph->layout.node_count ? 0.25 : 0.4;
    }
    const Node *nodes = graph->network->nodes.items;
    if (nodes[above].twin == below) {
        return 0;
    }
    return string_equal(nodes[above].part, nodes[below].part) ? 0.4 : 1;
}

// Gives each slot its least distance from the column's top, and returns the height that is left.
static double spread(const Graph *graph, const Ranked *column, size_t count, double height,
                     double *offsets) {
    const Slot *slots = graph->slots.all.items;
    const size_t index = slots[column[0].index].column;
    const double spare = maths_max(height - graph->columns.items[index].height, 0);
    // The tallest column fills the height, and the others keep freedom to follow their links.
    double tallest = 0;
    for (size_t i = 0; i < graph->columns.count; i++) {
        tallest = maths_max(tallest, graph->columns.items[i].height);
    }
    const bool is_between = index > 0 && index + 1 < graph->columns.count;
    const double freedom = (index > 0 ? 1.2 : 0.6) + (is_between ? 0.25 * (double)count : 0);
    double shares = graph->columns.items[index].height == tallest ? 0.01 : freedom;
    for (size_t i = 1; i < count; i++) {
        shares += looseness(graph, column[i - 1].index, column[i].index);
    }
    double y = 0;
    for (size_t i = 0; i < count; i++) {
        y += i > 0 ? spare * looseness(graph, column[i - 1].index, column[i].index) / shares : 0;
        offsets[i] = y + slots[column[i].index].height / 2;
        y += slots[column[i].index].height;
    }
    return maths_max(height - y, 0);
}

// For each slot, the sum of its neighbours' heights as x and their number as y.
static void gather_pulls(const Graph *graph, Vector *pulls) {
    const Slots *slots = &graph->slots;
    for (size_t i = 0; i < slots->all.count; i++) {
        pulls[i] = (Vector){0.01 * slots->all.items[i].y, 0.01};
    }
    for (size_t i = 0; i < graph->layout.link_count; i++) {
        const Link *link = &graph->network->links.items[i];
        size_t before = link->from;
        for (size_t lane = slots->first_lane[i]; lane <= slots->first_lane[i + 1]; lane++) {
            const size_t slot = lane < slots->first_lane[i + 1] ? lane : link->to;
            pulls[slot] = (Vector){pulls[slot].x + slots->all.items[before].y, pulls[slot].y + 1};
            pulls[before] =
                (Vector){pulls[before].x + slots->all.items[slot].y, pulls[before].y + 1};
            before = slot;
        }
    }
}

void graph_stack(Graph *graph, double height) {
    const size_t count = graph->slots.all.count;
    Slot *slots = graph->slots.all.items;
    Ranked *order = NEW_ARRAY(Ranked, count);
    double *offsets = NEW_ARRAY(double, count);
    double *shifts = NEW_ARRAY(double, count);
    Vector *pulls = NEW_ARRAY(Vector, count);
    for (size_t i = 0; i < count; i++) {
        order[i] = (Ranked){slots[i].column, graph->order[i], i};
    }
    ranked_sort(order, count);
    height -= graph_margin(&graph->style);
    for (size_t sweep = 0; sweep < SWEEPS; sweep++) {
        for (size_t first = 0, end; first < count; first = end) {
            end = ranked_group_end(order, count, first);
            const double play = spread(graph, order + first, end - first, height, offsets + first);
            gather_pulls(graph, pulls);
            for (size_t i = first; i < end; i++) {
                const Vector pull = pulls[order[i].index];
                shifts[i] = sweep == 0 ? play / 2 : pull.x / pull.y - offsets[i];
            }
            layout_make_ascending(shifts + first, end - first);
            for (size_t i = first; i < end; i++) {
                slots[order[i].index].y = offsets[i] + maths_clamp(shifts[i], 0, play);
            }
        }
    }
    for (size_t i = 0; i < graph->layout.node_count; i++) {
        graph->layout.nodes[i].centre.y = slots[i].y;
    }
    free(order);
    free(offsets);
    free(shifts);
    free(pulls);
}
