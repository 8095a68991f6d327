// A label sits on its own link, where it is clear of other labels and of as many other links as
// can be.
#include "formats/figures/layout/layout_steps.h"

#include <math.h>

enum { CANDIDATES = 41, SAMPLES_IN_CURVE = 32 };

typedef struct Sample {
    Vector point;
    size_t link;
} Sample;

// Points along all the links, from the top down.
typedef LIST(Sample) Samples;

static int compare_heights(const void *first, const void *second) {
    const double a = ((const Sample *)first)->point.y;
    const double b = ((const Sample *)second)->point.y;
    return (a > b) - (a < b);
}

static size_t first_below(const Samples *samples, double y) {
    size_t low = 0;
    for (size_t high = samples->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (samples->items[middle].point.y < y) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool boxes_meet(Box a, Box b, double margin) {
    return a.left < b.right + margin && b.left < a.right + margin && a.top < b.bottom + margin &&
           b.top < a.bottom + margin;
}

static Samples sample_links(const NetworkLayout *layout) {
    Samples samples = {0};
    for (size_t link = 0; link < layout->link_count; link++) {
        const size_t count = layout->links[link].point_count / 3 * SAMPLES_IN_CURVE;
        for (size_t i = 0; i <= count; i++) {
            const Vector point = layout_link_point(layout, link, (double)i / (double)count);
            LIST_PUSH(&samples, (Sample){point, link});
        }
    }
    if (samples.count > 0) {
        qsort(samples.items, samples.count, sizeof *samples.items, compare_heights);
    }
    return samples;
}

static bool label_is_clear(const NetworkLayout *layout, size_t link) {
    const Box box = layout_label_box(layout, link);
    for (size_t i = 0; i < layout->node_count; i++) {
        Box node = layout_node_box(layout, i);
        node.left -= 1.4 * layout->metrics.arrow_length;
        node.right += layout->metrics.arrow_length;
        if (boxes_meet(box, node, 2)) {
            return false;
        }
    }
    for (size_t i = 0; i < layout->link_count; i++) {
        if (i != link && layout->links[i].labelled &&
            boxes_meet(box, layout_label_box(layout, i), 1)) {
            return false;
        }
    }
    return true;
}

// Each other link that passes under the label counts, the more the nearer it comes to the middle.
static double confusion(const NetworkLayout *layout, const Samples *samples, size_t link) {
    const Vector label = layout->links[link].label;
    const double reach_x = layout->metrics.label_width * 0.7;
    const double reach_y = layout->metrics.label_height;
    double worst[LAYOUT_MOST_ROUTED_LINKS] = {0};
    const size_t end = first_below(samples, label.y + reach_y);
    for (size_t i = first_below(samples, label.y - reach_y); i < end; i++) {
        const Sample *sample = &samples->items[i];
        const double dx = fabs(sample->point.x - label.x);
        if (dx < reach_x && sample->link != link) {
            const double distance =
                maths_max(dx / reach_x, fabs(sample->point.y - label.y) / reach_y);
            worst[sample->link] = maths_max(worst[sample->link], 1 - distance);
        }
    }
    double sum = 0;
    for (size_t i = 0; i < layout->link_count; i++) {
        sum += worst[i];
    }
    return sum;
}

static void place_label(NetworkLayout *layout, const Samples *samples, size_t link) {
    PlacedLink *placed = &layout->links[link];
    double best = placed->along;
    double least = (double)INFINITY;
    // From the middle outward, so that the search can stop once nothing better can come.
    for (int i = 0; i < CANDIDATES; i++) {
        const int steps = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
        const double off_centre = (double)steps / (CANDIDATES + 1);
        const double penalty = 0.3 * fabs(off_centre);
        if (penalty >= least) {
            break;
        }
        placed->label = layout_link_point(layout, link, 0.5 + off_centre);
        if (label_is_clear(layout, link)) {
            const double cost = penalty + confusion(layout, samples, link);
            if (cost < least) {
                least = cost;
                best = 0.5 + off_centre;
            }
        }
    }
    placed->along = best;
    placed->label = layout_link_point(layout, link, best);
    placed->labelled = isfinite(least);
}

void layout_place_labels(NetworkLayout *layout) {
    for (size_t i = 0; i < layout->link_count; i++) {
        layout->links[i].along = 0.5;
        layout->links[i].label = layout_link_point(layout, i, 0.5);
    }
    if (layout->link_count > LAYOUT_MOST_ROUTED_LINKS) {
        return;
    }
    // Short links have the least choice, so they choose first.
    Ranked *order = NEW_ARRAY(Ranked, layout->link_count);
    for (size_t i = 0; i < layout->link_count; i++) {
        order[i] = (Ranked){.group = layout->links[i].point_count, .index = i};
    }
    ranked_sort(order, layout->link_count);
    Samples samples = sample_links(layout);
    for (size_t i = 0; i < layout->link_count; i++) {
        place_label(layout, &samples, order[i].index);
    }
    LIST_FREE(&samples);
    free(order);
}
