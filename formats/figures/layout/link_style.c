#include "formats/figures/layout/link_style.h"

#include "core/base/maths.h"

#include <math.h>
#include <stdio.h>

// A fixed link may be a veto, so large that all others would be hairlines beside it.
double link_largest_weight(const Network *network) {
    double of_genes = 0;
    double of_all = 0;
    for (size_t i = 0; i < network->links.count; i++) {
        const Link *link = &network->links.items[i];
        of_all = maths_max(of_all, fabs(link->weight));
        of_genes = maths_max(of_genes, link->gene.editable ? fabs(link->weight) : 0);
    }
    return of_genes > 0 ? of_genes : of_all;
}

double link_line_width(double weight, double largest) {
    return largest > 0 ? 1 + 3.5 * maths_min(fabs(weight) / largest, 1) : 1;
}

NumberText link_label(double weight) {
    const double size = fabs(weight);
    return size >= 100 && size < 1e6 ? number_exact(round(weight)) : number_rounded(weight, 3);
}

NumberText link_printed_label(double weight) {
    NumberText label = link_label(fabs(weight));
    if (weight < 0) {
        const NumberText size = label;
        snprintf(label.text, sizeof label.text, "−%.30s", size.text);
    }
    return label;
}

// A threshold of 0 still bars what scores no more.
bool node_shows_property(const Node *node, size_t kind) {
    const NodeProperty *property = &node->properties[kind];
    return property->name != NULL &&
           (property->value != property->initial || kind == PROPERTY_THRESHOLD);
}
