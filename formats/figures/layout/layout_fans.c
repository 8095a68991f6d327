// Where every input has a link to every choice, the links cross too often to be followed by eye.
// So those into each choice line up before it, in the order of the inputs, and are labelled there.
#include "formats/figures/layout/layout_steps.h"

// With more links than this, labels stand in two staggered columns, which halves the height.
enum { LEAST_FANNED_INPUTS = 3, MOST_UNSTAGGERED_LINKS = 20 };

typedef struct Fans {
    size_t inputs, outputs;
    size_t *rank; // by node: its place from the top of its column
    size_t label_columns;
    double pitch; // between two links of a fan
    double left, right;
} Fans;

static size_t count_inputs(const Network *network) {
    size_t count = 0;
    for (size_t i = 0; i < network->nodes.count; i++) {
        count += node_is_input(&network->nodes.items[i]);
    }
    return count;
}

bool layout_suits_fans(const Network *network) {
    const size_t inputs = count_inputs(network);
    const size_t others = network->nodes.count - inputs;
    bool suits = inputs >= LEAST_FANNED_INPUTS && others > 1 &&
                 network->links.count == inputs * others &&
                 network->links.count <= LAYOUT_MOST_ROUTED_LINKS;
    for (size_t i = 0; suits && i < network->links.count; i++) {
        const Link *link = &network->links.items[i];
        suits = node_is_input(&network->nodes.items[link->from]) &&
                network->nodes.items[link->to].role == NODE_CHOICE &&
                network_find_link(network, link->from, link->to, 1) == i;
    }
    return suits;
}

static void rank_nodes(const Network *network, Fans *fans) {
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        if (!node_is_input(node)) {
            fans->rank[i] = fans->outputs++;
        } else if (node->role != NODE_TWIN || node->twin == NOT_FOUND) {
            fans->rank[i] = fans->inputs++;
            if (node->twin != NOT_FOUND) {
                fans->rank[node->twin] = fans->inputs++;
            }
        }
    }
}

static double from_middle(size_t rank, size_t count) {
    return (double)rank - (double)(count - 1) / 2;
}

static void place_nodes(const Network *network, Fans *fans, NetworkLayout *layout) {
    LayoutMetrics *metrics = &layout->metrics;
    double widths[2] = {0, 0};
    double longest_name = 0;
    for (size_t i = 0; i < layout->node_count; i++) {
        const Node *node = &network->nodes.items[i];
        const size_t column = layout->nodes[i].column = node_is_input(node) ? 0 : 1;
        widths[column] = maths_max(widths[column], layout->nodes[i].width);
        if (column == 0) {
            longest_name =
                maths_max(longest_name, layout_text_width(node->title, metrics->text_size));
        }
    }
    fans->left = widths[0] + 4 * metrics->label_width;
    metrics->label_width = 0.9 * longest_name + 3.2 * metrics->text_size;
    fans->right =
        fans->left + (double)fans->label_columns * (metrics->label_width + metrics->text_size / 2);
    const double output_x = fans->right + 5 * metrics->text_size + widths[1] / 2;
    const double fan_pitch = maths_max((double)fans->inputs * fans->pitch, metrics->cell_height) +
                             1.2 * metrics->label_height;
    const double input_pitch = maths_max(fan_pitch * (double)fans->outputs / (double)fans->inputs,
                                         1.4 * metrics->input_height);
    for (size_t i = 0; i < layout->node_count; i++) {
        const Node *node = &network->nodes.items[i];
        PlacedNode *placed = &layout->nodes[i];
        placed->width = widths[placed->column];
        if (placed->column == 1) {
            placed->height = metrics->cell_height;
            placed->centre =
                (Vector){output_x, from_middle(fans->rank[i], fans->outputs) * fan_pitch};
            continue;
        }
        placed->centre =
            (Vector){widths[0] / 2, from_middle(fans->rank[i], fans->inputs) * input_pitch};
        if (node->twin != NOT_FOUND) {
            const double closer = (input_pitch - 1.15 * metrics->input_height) / 2;
            placed->centre.y += node->role == NODE_TWIN ? -closer : closer;
        }
    }
}

// `share` is how far along the width the control points lie.
static void add_curve(NetworkLayout *layout, Vector end, double share) {
    const double reach = (end.x - layout->points.items[layout->points.count - 1].x) * share;
    layout_curve_to(layout, end, reach, -reach);
}

static void route(const Fans *fans, const Link *link, NetworkLayout *layout, PlacedLink *placed) {
    const PlacedNode *from = &layout->nodes[link->from];
    const PlacedNode *to = &layout->nodes[link->to];
    const size_t rank = fans->rank[link->from];
    const double y = to->centre.y + from_middle(rank, fans->inputs) * fans->pitch;
    const double rise = from_middle(fans->rank[link->to], fans->outputs) * 0.7 * from->height /
                        (double)fans->outputs;
    placed->first_point = layout->points.count;
    placed->tip = (Vector){to->centre.x - to->width / 2 - 1, to->centre.y};
    LIST_PUSH(&layout->points, (Vector){from->centre.x + from->width / 2, from->centre.y + rise});
    add_curve(layout, (Vector){fans->left, y}, 0.42);
    add_curve(layout, (Vector){fans->right, y}, 1.0 / 3);
    add_curve(layout, (Vector){placed->tip.x - layout->metrics.arrow_length, placed->tip.y}, 0.5);
    placed->point_count = layout->points.count - placed->first_point;
    placed->along =
        (1 + ((double)(rank % fans->label_columns) + 0.5) / (double)fans->label_columns) / 3;
    placed->labelled = true;
}

void layout_in_fans(const Network *network, NetworkLayout *layout) {
    const bool staggered = network->links.count > MOST_UNSTAGGERED_LINKS;
    Fans fans = {.rank = NEW_ARRAY(size_t, network->nodes.count),
                 .label_columns = staggered ? 2 : 1,
                 .pitch = layout->metrics.label_height * (staggered ? 0.62 : 1.2)};
    rank_nodes(network, &fans);
    place_nodes(network, &fans, layout);
    for (size_t i = 0; i < layout->link_count; i++) {
        route(&fans, &network->links.items[i], layout, &layout->links[i]);
        layout->links[i].label = layout_link_point(layout, i, layout->links[i].along);
    }
    layout->fanned = true;
    free(fans.rank);
}
