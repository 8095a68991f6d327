#include "formats/figures/link_style.h"

#include "core/base/maths.h"

#include <math.h>

double link_largest_weight(const Network *network) {
    double largest = 0;
    for (size_t i = 0; i < network->links.count; i++) {
        largest = maths_max(largest, fabs(network->links.items[i].weight));
    }
    return largest;
}

double link_line_width(double weight, double largest) {
    return largest > 0 ? 1 + 3.5 * fabs(weight) / largest : 1;
}

NumberText link_label(double weight) {
    const double size = fabs(weight);
    return size >= 100 && size < 1e6 ? number_exact(round(weight)) : number_rounded(weight, 3);
}
