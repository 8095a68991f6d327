// A body of sticks in space. Lengths are in Framsticks' units, and times in ticks.
#pragma once

#include "core/worlds/sticks/model.h"

#define STICK_RADIUS 0.1
#define FOOD_RADIUS 0.25

typedef enum Boundary { BOUNDARY_NONE, BOUNDARY_FENCE, BOUNDARY_TELEPORT } Boundary;

// The ground is z = 0, and the field is 0..size in x and y.
typedef struct Habitat {
    double gravity;     // 1 is usual
    double water_level; // no water at 0 and below
    double size;
    Boundary boundary;
} Habitat;

typedef struct Skeleton Skeleton; // constant
typedef struct Figure Figure;     // a skeleton in motion

Skeleton *skeleton_new(const Model *model);
Skeleton *skeleton_of_ball(void); // food
void skeleton_free(Skeleton *skeleton);
int64_t skeleton_work(const Skeleton *skeleton); // of a step, in rough nanoseconds
int64_t skeleton_sensing_work(const Skeleton *skeleton, size_t figures); // among so many
bool skeleton_has_feelers(const Skeleton *skeleton);

typedef struct Extent {
    Vector3 low, high;
} Extent;

// At rest in the model's shape, turned about z. Its extent, skin included, is centred on the x and
// y of `foot`, and begins at its z. It borrows the skeleton.
Figure *figure_new(const Skeleton *skeleton, Vector3 foot, double heading);
void figure_free(Figure *figure);
// Asks for its state to be cached, as it is to move next.
void figure_prefetch(const Figure *figure);
void figure_shift(Figure *figure, Vector3 offset);

Vector3 figure_part(const Figure *figure, size_t part);
Vector3 figure_centre(const Figure *figure); // of mass
double figure_heading(const Figure *figure);
Extent figure_extent(const Figure *figure);
bool figure_has_blown_up(const Figure *figure);

// All of its state, as reals. Loading is false for values that no figure can have.
size_t figure_state_size(const Skeleton *skeleton);
void figure_save(const Figure *figure, double *state);
bool figure_load(Figure *figure, const double *state);
