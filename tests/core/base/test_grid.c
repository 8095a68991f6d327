#include "core/base/grid.h"
#include "core/base/random.h"
#include "tests/support/check.h"

enum { MOST_POINTS = 200 };

typedef struct Points {
    size_t count;
    double x[MOST_POINTS], y[MOST_POINTS];
} Points;

static Points scatter(Random *random, double low, double high) {
    Points points = {.count = random_below(random, MOST_POINTS)};
    for (size_t i = 0; i < points.count; i++) {
        // Whole numbers fall on the edges of cells.
        const double x = random_between(random, low, high);
        points.x[i] = i % 2 == 0 ? x : floor(x);
        points.y[i] = random_between(random, low, high);
    }
    return points;
}

static double gap(double a, double b, double wrap) {
    return wrap > 0 ? fabs(remainder(a - b, wrap)) : fabs(a - b);
}

TEST(a_walk_meets_every_point_in_reach_once) {
    Grid grid = {0};
    size_t in_reach = 0;
    for (int64_t round = 0; round < 2000; round++) {
        Random random = random_stream(1, round, 0, 0);
        const double wrap = round % 2 == 0 ? 100 : 0;
        const Points points = wrap > 0 ? scatter(&random, 0, wrap) : scatter(&random, -300, 300);
        const double cell = random_integer(&random, 1, 40);
        grid_build(&grid, grid_shape_tiling(100, 100, cell, points.count), points.x, points.y, NULL,
                   points.count);
        const Vector centre = {random_integer(&random, 0, 99), random_between(&random, 0, 100)};
        const double reach = random_integer(&random, 0, 120);
        int visits[MOST_POINTS] = {0};
        for (GridWalk walk = grid_walk(&grid, centre, reach); grid_next_run(&walk);) {
            for (uint32_t slot = walk.first; slot < walk.end; slot++) {
                visits[grid.item[slot]]++;
            }
        }
        for (size_t i = 0; i < points.count; i++) {
            const bool is_near = gap(points.x[i], centre.x, wrap) <= reach &&
                                 gap(points.y[i], centre.y, wrap) <= reach;
            assert_in_range(visits[i], is_near, 1);
            in_reach += is_near;
        }
    }
    assert_true(in_reach > 10000);
    grid_free(&grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walk_meets_every_point_in_reach_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
