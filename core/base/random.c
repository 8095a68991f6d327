#include "core/base/random.h"

#include "core/base/maths.h"

#include <math.h>

// Box and Muller's method. The draws are separate statements, as C does not order operands.
double random_normal(Random *random) {
    const double radius = sqrt(-2 * maths_log(1 - random_unit(random)));
    const double angle = 2 * PI * random_unit(random);
    return radius * maths_cos(angle);
}
