// The first and the last column keep the network's order. In those between, each slot moves toward
// the mean height of its neighbours, which also undoes most crossings.
#include "formats/figures/layout/layout_steps.h"

enum { SWEEPS = 12 };

typedef struct Stacker {
    const Network *network;
    const NetworkLayout *layout;
    Slots slots;
    size_t last_column;
    double *pull_sum, *pull_count; // by slot
    Ranked *order;                 // of one column
} Stacker;

static void add_lanes(Stacker *stacker, const Link *link) {
    const NetworkLayout *layout = stacker->layout;
    const size_t from = layout->nodes[link->from].column;
    const size_t to = layout->nodes[link->to].column;
    Slot lane = {
        .node = NOT_FOUND,
        .y = (stacker->slots.all.items[link->from].y + stacker->slots.all.items[link->to].y) / 2,
        .height = layout->metrics.label_height};
    if (from < to) {
        for (lane.column = from + 1; lane.column < to; lane.column++) {
            LIST_PUSH(&stacker->slots.all, lane);
        }
        return;
    }
    for (size_t passed = 0; passed <= from - to; passed++) {
        lane.column = from - passed;
        LIST_PUSH(&stacker->slots.all, lane);
    }
}

static void add_slots(Stacker *stacker) {
    const Network *network = stacker->network;
    Slots *slots = &stacker->slots;
    LIST_RESERVE(&slots->all, network->nodes.count);
    for (size_t i = 0; i < network->nodes.count; i++) {
        const PlacedNode *node = &stacker->layout->nodes[i];
        LIST_PUSH(&slots->all, (Slot){.node = i, .column = node->column, .height = node->height});
    }
    slots->first_lane = NEW_ARRAY(size_t, network->links.count + 1);
    for (size_t i = 0; i < network->links.count; i++) {
        const Link *link = &network->links.items[i];
        slots->first_lane[i] = slots->all.count;
        if (network->links.count <= LAYOUT_MOST_ROUTED_LINKS) {
            add_lanes(stacker, link);
        }
    }
    slots->first_lane[network->links.count] = slots->all.count;
}

static bool belong_together(const Network *network, size_t a, size_t b) {
    const Node *first = &network->nodes.items[a];
    return first->twin == b || string_equal(first->part, network->nodes.items[b].part);
}

// The least distance between the centres of two slots.
static double spacing(const Stacker *stacker, size_t above, size_t below) {
    const Slot *a = &stacker->slots.all.items[above];
    const Slot *b = &stacker->slots.all.items[below];
    double gap = 0.5;
    if (a->node != NOT_FOUND && b->node != NOT_FOUND) {
        gap = belong_together(stacker->network, a->node, b->node) ? 0.25 : 1;
    }
    return (a->height + b->height) / 2 + gap * stacker->layout->metrics.text_size;
}

static size_t sort_column(Stacker *stacker, size_t column, bool with_lanes) {
    size_t count = 0;
    for (size_t i = 0; i < stacker->slots.all.count; i++) {
        const Slot *slot = &stacker->slots.all.items[i];
        if (slot->column == column && (with_lanes || slot->node != NOT_FOUND)) {
            stacker->order[count++] = (Ranked){.y = slot->y, .index = i};
        }
    }
    ranked_sort(stacker->order, count);
    return count;
}

// Stacks a column's nodes in the network's order, each twin below its switch, centred on 0 and
// spread over about `span` or more. Returns the height taken.
static double stack_in_order(Stacker *stacker, size_t column, double span) {
    Slot *slots = stacker->slots.all.items;
    for (size_t i = 0; i < stacker->network->nodes.count; i++) {
        if (slots[i].column == column) {
            slots[i].y = layout_given_order(stacker->network, i);
        }
    }
    const size_t count = sort_column(stacker, column, false);
    double y = 0;
    for (size_t i = 0; i < count; i++) {
        if (i > 0) {
            const size_t above = stacker->order[i - 1].index;
            const size_t below = stacker->order[i].index;
            const double share = belong_together(stacker->network, above, below) ? 0.75 : 1.15;
            y += maths_max(spacing(stacker, above, below), share * span / (double)count);
        }
        slots[stacker->order[i].index].y = y;
    }
    for (size_t i = 0; i < count; i++) {
        slots[stacker->order[i].index].y -= y / 2;
    }
    return y;
}

static void pull(Stacker *stacker, size_t slot, double y) {
    stacker->pull_sum[slot] += y;
    stacker->pull_count[slot]++;
}

static void gather_pulls(Stacker *stacker) {
    const Slots *slots = &stacker->slots;
    const Slot *all = slots->all.items;
    memset(stacker->pull_sum, 0, slots->all.count * sizeof(double));
    memset(stacker->pull_count, 0, slots->all.count * sizeof(double));
    for (size_t i = 0; i < stacker->network->links.count; i++) {
        const Link *link = &stacker->network->links.items[i];
        const size_t end = slots->first_lane[i + 1];
        size_t before = link->from;
        for (size_t lane = slots->first_lane[i]; lane <= end; lane++) {
            const size_t slot = lane < end ? lane : link->to;
            if (link->from != link->to) {
                pull(stacker, slot, all[before].y);
                pull(stacker, before, all[slot].y);
            }
            before = slot;
        }
    }
}

void layout_make_ascending(double *values, size_t count) {
    struct Pool {
        double sum;
        size_t size;
    } *pools = NEW_ARRAY(struct Pool, count);
    size_t pool_count = 0;
    for (size_t i = 0; i < count; i++) {
        struct Pool pool = {values[i], 1};
        while (pool_count > 0 && pools[pool_count - 1].sum * (double)pool.size >
                                     pool.sum * (double)pools[pool_count - 1].size) {
            pool_count--;
            pool.sum += pools[pool_count].sum;
            pool.size += pools[pool_count].size;
        }
        pools[pool_count++] = pool;
    }
    for (size_t p = 0, i = 0; p < pool_count; p++) {
        for (size_t member = 0; member < pools[p].size; member++) {
            values[i++] = pools[p].sum / (double)pools[p].size;
        }
    }
    free(pools);
}

// Moves a column's slots apart as little as will do.
static void separate(Stacker *stacker, size_t column) {
    const size_t count = sort_column(stacker, column, true);
    const Ranked *order = stacker->order;
    double *offset = NEW_ARRAY(double, count);
    double *shift = NEW_ARRAY(double, count);
    for (size_t i = 0; i < count; i++) {
        offset[i] =
            i > 0 ? offset[i - 1] + spacing(stacker, order[i - 1].index, order[i].index) : 0;
        shift[i] = order[i].y - offset[i];
    }
    layout_make_ascending(shift, count);
    for (size_t i = 0; i < count; i++) {
        stacker->slots.all.items[order[i].index].y = shift[i] + offset[i];
    }
    free(offset);
    free(shift);
}

static void relax(Stacker *stacker, size_t column) {
    const bool keeps_order = column == 0 || column == stacker->last_column;
    Slot *slots = stacker->slots.all.items;
    gather_pulls(stacker);
    for (size_t i = 0; i < stacker->slots.all.count; i++) {
        if (slots[i].column == column && stacker->pull_count[i] > 0 &&
            (slots[i].node == NOT_FOUND || !keeps_order)) {
            slots[i].y = stacker->pull_sum[i] / stacker->pull_count[i];
        }
    }
    // A node's link to itself passes just above it.
    for (size_t i = 0; i < stacker->network->links.count; i++) {
        const Link *link = &stacker->network->links.items[i];
        const size_t lane = stacker->slots.first_lane[i];
        if (link->from == link->to && lane < stacker->slots.first_lane[i + 1] &&
            slots[lane].column == column) {
            slots[lane].y = slots[link->from].y - 1e-6;
        }
    }
    separate(stacker, column);
}

static double links_from_inputs(const Network *network) {
    double count = 0;
    for (size_t i = 0; i < network->links.count; i++) {
        count += node_is_input(&network->nodes.items[network->links.items[i].from]) ? 1 : 0;
    }
    return network->links.count <= LAYOUT_MOST_ROUTED_LINKS ? count : 0;
}

Slots layout_stack_columns(const Network *network, NetworkLayout *layout, size_t column_count) {
    Stacker stacker = {.network = network, .layout = layout, .last_column = column_count - 1};
    add_slots(&stacker);
    stacker.pull_sum = NEW_ARRAY(double, stacker.slots.all.count);
    stacker.pull_count = NEW_ARRAY(double, stacker.slots.all.count);
    stacker.order = NEW_ARRAY(Ranked, stacker.slots.all.count);

    // Many links from few inputs need height, if each label is to have a stretch of its own.
    const double least_span = 0.8 * layout->metrics.label_height * links_from_inputs(network);
    const double span = stack_in_order(&stacker, 0, least_span);
    for (size_t column = 1; column < column_count; column++) {
        stack_in_order(&stacker, column, span);
    }
    for (size_t sweep = 0; sweep < SWEEPS; sweep++) {
        for (size_t i = 0; i < column_count; i++) {
            relax(&stacker, sweep % 2 == 0 ? i : stacker.last_column - i);
        }
    }
    for (size_t i = 0; i < network->nodes.count; i++) {
        layout->nodes[i].centre.y = stacker.slots.all.items[i].y;
    }
    free(stacker.pull_sum);
    free(stacker.pull_count);
    free(stacker.order);
    return stacker.slots;
}
