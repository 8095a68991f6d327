// The cheapest one-to-one pairing of rows with columns, by the Hungarian method.
#pragma once

#include <stddef.h>

// `costs` has `size` rows of `size` finite numbers.
double assignment_least_cost(const double *costs, size_t size);
