#include "core/worlds/boids/obstacles.h"

void obstacles_sort(Sky *sky) {
    const size_t count = sky->obstacles.count;
    sky->largest_obstacle = 0;
    for (size_t i = 0; i < count; i++) {
        sky->largest_obstacle =
            maths_max(sky->largest_obstacle, sky->bodies.items[sky->obstacles.items[i]].radius);
    }
    const GridShape shape = grid_shape_tiling(sky->rules.width, sky->rules.height,
                                              maths_max(4 * sky->largest_obstacle, 20), count);
    grid_build(&sky->obstacle_grid, shape, sky->x.items, sky->y.items, sky->obstacles.items, count);
}

// How far along a heading a disc begins: below 0 from within, and infinite if it is not neared.
static double distance_to_disc(Vector heading, Vector offset, double radius) {
    const double ahead = sky_dot(offset, heading);
    const double depth = radius * radius - (sky_dot(offset, offset) - ahead * ahead);
    return ahead > 0 && depth > 0 ? ahead - sqrt(depth) : HUGE_VAL;
}

bool obstacles_in_the_way(const Sky *sky, Path path, double margin, Vector *offset) {
    const Grid *grid = &sky->obstacle_grid;
    // Of an obstacle's copies in the wrapped field, the one nearest the path's middle counts.
    const double half = path.length / 2;
    const Vector middle = sky_wrapped(sky, sky_along(path.from, path.heading, half));
    double nearest = path.length;
    uint32_t found = UINT32_MAX;
    GridWalk walk = grid_walk(grid, middle, half + sky->largest_obstacle + margin);
    while (grid_next_run(&walk)) {
        for (uint32_t slot = walk.first; slot < walk.end; slot++) {
            const uint32_t index = grid->item[slot];
            const Vector centre =
                sky_along(sky_offset(sky, middle, sky_place(sky, index)), path.heading, half);
            const double distance =
                distance_to_disc(path.heading, centre, sky->bodies.items[index].radius + margin);
            if (distance < nearest || (distance == nearest && index < found)) {
                nearest = distance;
                found = index;
                *offset = centre;
            }
        }
    }
    return found != UINT32_MAX;
}

bool obstacle_covers(const Sky *sky, size_t obstacle, Vector place) {
    return sky_length(sky_offset(sky, place, sky_place(sky, obstacle))) <
           sky->bodies.items[obstacle].radius;
}

size_t obstacles_find_over(const Sky *sky, Vector place) {
    for (size_t i = 0; i < sky->obstacles.count; i++) {
        if (obstacle_covers(sky, sky->obstacles.items[i], place)) {
            return sky->obstacles.items[i];
        }
    }
    return NOT_FOUND;
}

bool obstacles_cover(const Sky *sky, Vector place) {
    const Grid *grid = &sky->obstacle_grid;
    for (GridWalk walk = grid_walk(grid, place, sky->largest_obstacle); grid_next_run(&walk);) {
        for (uint32_t slot = walk.first; slot < walk.end; slot++) {
            if (obstacle_covers(sky, grid->item[slot], place)) {
                return true;
            }
        }
    }
    return false;
}
