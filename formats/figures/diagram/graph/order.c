// The order within each column. Inputs and outputs keep the network's, and Graphviz's dot orders
// what lies between them for few crossings. It is asked for no more than that: its own coordinates
// heed no page, and take minutes for a recurrent network.
#include "core/base/numbers.h"
#include "formats/figures/diagram/child_job.h"
#include "formats/figures/diagram/graph/steps.h"

#undef POINTS_PER_MM // Graphviz has its own
#include <gvc.h>

enum { USUAL_DEADLINE_MS = 6000, SWEEPS = 8, MOST_THOROUGH_JOINTS = 400 };

// Two slots in neighbouring columns that a link joins.
typedef struct Joint {
    size_t left, right;
} Joint;

typedef struct Ordering {
    ChildJob job;
    Graph *graph;
    LIST(Joint) joints;
    // By slot: for a lane in which a link turns back, the node that it must lie beside.
    size_t *beside;
    Ranked *ranked; // the other slots, by column and from the top
    size_t ranked_count;
} Ordering;

static bool keeps_order(const Graph *graph, size_t slot) {
    return slot < graph->layout.node_count && graph->network->nodes.items[slot].role != NODE_INNER;
}

static void join(Ordering *ordering, size_t a, size_t b) {
    const Slot *slots = ordering->graph->slots.all.items;
    if (slots[a].column + 1 == slots[b].column) {
        LIST_PUSH(&ordering->joints, (Joint){a, b});
    } else if (slots[b].column + 1 == slots[a].column) {
        LIST_PUSH(&ordering->joints, (Joint){b, a});
    }
}

static void find_joints(Ordering *ordering) {
    const Graph *graph = ordering->graph;
    for (size_t i = 0; i < graph->slots.all.count; i++) {
        ordering->beside[i] = NOT_FOUND;
    }
    for (size_t i = 0; i < graph->layout.link_count; i++) {
        const Link *link = &graph->network->links.items[i];
        size_t first = graph->slots.first_lane[i];
        size_t end = graph->slots.first_lane[i + 1];
        if (first < end && !link_runs_forward(&graph->layout, link)) {
            ordering->beside[first++] = link->from;
            ordering->beside[--end] = link->to;
        }
        size_t before = link->from;
        for (size_t lane = first; lane < end; before = lane++) {
            join(ordering, before, lane);
        }
        join(ordering, before, link->to);
    }
}

// Spreads each column's orders evenly between 0 and 1.
static void rank(Ordering *ordering) {
    Graph *graph = ordering->graph;
    size_t count = 0;
    for (size_t i = 0; i < graph->slots.all.count; i++) {
        if (ordering->beside[i] == NOT_FOUND) {
            ordering->ranked[count++] =
                (Ranked){graph->slots.all.items[i].column, graph->order[i], i};
        }
    }
    ordering->ranked_count = count;
    ranked_sort(ordering->ranked, count);
    for (size_t first = 0, end; first < count; first = end) {
        end = ranked_group_end(ordering->ranked, count, first);
        for (size_t i = first; i < end; i++) {
            graph->order[ordering->ranked[i].index] =
                ((double)(i - first) + 0.5) / (double)(end - first);
        }
    }
}

static void order_by_neighbours(Ordering *ordering) {
    Graph *graph = ordering->graph;
    const size_t count = graph->slots.all.count;
    for (size_t i = 0; i < count; i++) {
        graph->order[i] =
            i < graph->layout.node_count ? layout_given_order(graph->network, i) : (double)i;
    }
    rank(ordering);
    for (size_t sweep = 0; sweep < SWEEPS; sweep++) {
        Vector *pulls = NEW_ARRAY(Vector, count); // a sum, and of how many
        for (size_t i = 0; i < ordering->joints.count; i++) {
            const Joint joint = ordering->joints.items[i];
            pulls[joint.left].x += graph->order[joint.right];
            pulls[joint.left].y++;
            pulls[joint.right].x += graph->order[joint.left];
            pulls[joint.right].y++;
        }
        for (size_t i = 0; i < count; i++) {
            // Every other column stands still, or neighbours would swap for ever.
            if (!keeps_order(graph, i) && pulls[i].y > 0 &&
                graph->slots.all.items[i].column % 2 != sweep % 2) {
                graph->order[i] = pulls[i].x / pulls[i].y;
            }
        }
        free(pulls);
        rank(ordering);
    }
}

// The graph has one rank for each column and no text, so dot needs no font.
static void describe(const Ordering *ordering, Text *out) {
    const Ranked *ranked = ordering->ranked;
    text_printf(out, "digraph { phase=2; mclimit=%s; node [shape=point, label=\"\"];\n",
                ordering->joints.count > MOST_THOROUGH_JOINTS ? "0.1" : "2");
    for (size_t first = 0, end; first < ordering->ranked_count; first = end) {
        end = ranked_group_end(ranked, ordering->ranked_count, first);
        text_append(out, "{ rank=same; ");
        for (size_t i = first; i < end; i++) {
            const bool chained = i > first && keeps_order(ordering->graph, ranked[i].index);
            text_printf(out, "%s %zu ", chained ? "->" : "", ranked[i].index);
        }
        text_append(out, "}\n");
    }
    for (size_t i = 0; i < ordering->joints.count; i++) {
        text_printf(out, "%zu -> %zu\n", ordering->joints.items[i].left,
                    ordering->joints.items[i].right);
    }
    text_append(out, "}\n");
}

// Writes a double for each of the ranked slots.
static bool run_dot(const ChildJob *job, FILE *out) {
    const Ordering *ordering = (const Ordering *)job;
    Text source = {0};
    describe(ordering, &source);
    agseterr(AGMAX);
    GVC_t *context = gvContext();
    Agraph_t *graph = agmemread(source.bytes);
    bool works = graph != NULL && gvLayout(context, graph, "dot") == 0;
    for (size_t i = 0; works && i < ordering->ranked_count; i++) {
        char name[24];
        snprintf(name, sizeof name, "%zu", ordering->ranked[i].index);
        Agnode_t *node = agnode(graph, name, 0);
        const char *text = node != NULL ? agget(node, (char[]){"order"}) : NULL;
        double order = 0;
        works = text != NULL && number_scan(text, &order) > 0 &&
                fwrite(&order, sizeof order, 1, out) == 1;
    }
    text_free(&source);
    return works;
}

static size_t count_crossings(const Ordering *ordering) {
    const Slot *slots = ordering->graph->slots.all.items;
    const double *order = ordering->graph->order;
    size_t crossings = 0;
    for (size_t i = 0; i < ordering->joints.count; i++) {
        const Joint a = ordering->joints.items[i];
        for (size_t j = 0; j < i; j++) {
            const Joint b = ordering->joints.items[j];
            crossings += slots[a.left].column == slots[b.left].column &&
                         (order[a.left] - order[b.left]) * (order[a.right] - order[b.right]) < 0;
        }
    }
    return crossings;
}

static bool order_by_dot(Ordering *ordering) {
    Graph *graph = ordering->graph;
    const size_t crossings = count_crossings(ordering);
    bool has_choice = false;
    for (size_t i = 1; i < ordering->ranked_count; i++) {
        has_choice |= ordering->ranked[i].group == ordering->ranked[i - 1].group &&
                      !keeps_order(graph, ordering->ranked[i].index);
    }
    if (crossings == 0 || !has_choice) {
        return true;
    }
    Text answer = {0};
    const bool answered = child_job_run(&ordering->job, &answer) == CHILD_DONE &&
                          answer.length == ordering->ranked_count * sizeof(double);
    if (answered) {
        double *own = memory_copied(graph->order, graph->slots.all.count, sizeof *own);
        for (size_t i = 0; i < ordering->ranked_count; i++) {
            if (!keeps_order(graph, ordering->ranked[i].index)) {
                memcpy(&graph->order[ordering->ranked[i].index], answer.bytes + i * sizeof(double),
                       sizeof(double));
            }
        }
        rank(ordering);
        if (count_crossings(ordering) > crossings) {
            memcpy(graph->order, own, graph->slots.all.count * sizeof *own);
        }
        free(own);
    }
    text_free(&answer);
    return answered;
}

// Each lies on the side of its node from which the link comes, the shortest turn innermost.
static void place_turns(const Ordering *ordering) {
    const Graph *graph = ordering->graph;
    for (size_t i = 0; i < graph->layout.link_count; i++) {
        const Link *link = &graph->network->links.items[i];
        const size_t first = graph->slots.first_lane[i];
        const size_t end = graph->slots.first_lane[i + 1];
        for (size_t lane = first; lane < end; lane++) {
            const size_t node = ordering->beside[lane];
            if (node == NOT_FOUND) {
                continue;
            }
            size_t other = node == link->to ? link->from : link->to;
            if (end - first > 2) {
                other = lane == first ? lane + 1 : lane - 1;
            }
            const double away = graph->order[other] - graph->order[node];
            graph->order[lane] = graph->order[node] + 1e-6 * (away > 0 ? 1 + away : away - 1);
        }
    }
}

bool graph_order(Graph *graph) {
    const size_t count = graph->slots.all.count;
    const int deadline = graph->request.deadline_ms;
    Ordering ordering = {.job = {run_dot, deadline != 0 ? deadline : USUAL_DEADLINE_MS},
                         .graph = graph,
                         .beside = NEW_ARRAY(size_t, count),
                         .ranked = NEW_ARRAY(Ranked, count)};
    free(graph->order);
    graph->order = NEW_ARRAY(double, count);
    find_joints(&ordering);
    order_by_neighbours(&ordering);
    const bool answered = order_by_dot(&ordering);
    place_turns(&ordering);
    LIST_FREE(&ordering.joints);
    free(ordering.beside);
    free(ordering.ranked);
    return answered;
}
