#include "core/worlds/cambrium/senses.h"

#include "core/base/vectors.h"

#include <float.h>

// Each 1 / distance becomes a whole number of these parts, so sums do not depend on their order.
#define NEARNESS_PARTS 0x1p30F
#define BRIGHTNESS 0.05

enum { BATCH = 256, EYES_AT_ONCE = 8 };

// Some bodies, as seen from one animal.
typedef struct Batch {
    size_t count;
    float dx[BATCH], dy[BATCH], cone[BATCH];
    int32_t nearness[BATCH]; // 0 beyond sight
} Batch;

typedef struct Eye {
    float x, y; // its direction
    int64_t sums[EYE_CHANNELS];
    double *signals;
} Eye;

typedef struct Gaze {
    Vector centre;
    double reach;
    size_t eye_count;
    Eye eyes[EYES_AT_ONCE];
} Gaze;

WIDE_VECTORS static void measure_batch(Batch *restrict batch, const float *restrict x,
                                       const float *restrict y, float from_x, float from_y,
                                       float sight) {
    const size_t count = batch->count;
    for (size_t i = 0; i < count; i++) {
        const float dx = x[i] - from_x;
        const float dy = y[i] - from_y;
        const float distance = sqrtf(dx * dx + dy * dy);
        const int32_t nearness = (int32_t)(NEARNESS_PARTS / (distance > 1 ? distance : 1));
        batch->dx[i] = dx;
        batch->dy[i] = dy;
        batch->cone[i] = CONE_COSINE * distance;
        batch->nearness[i] = distance <= sight ? nearness : 0;
    }
}

// A body at distance 0, such as the animal itself, is in no cone.
static inline uint32_t nearness_in_cone(const Batch *batch, size_t i, float eye_x, float eye_y) {
    const uint32_t nearness = (uint32_t)batch->nearness[i];
    return batch->dx[i] * eye_x + batch->dy[i] * eye_y > batch->cone[i] ? nearness : 0;
}

WIDE_VECTORS static void see_plain_plants(const Batch *batch, Eye *eye) {
    uint64_t sum = 0;
    for (size_t i = 0; i < batch->count; i++) {
        sum += nearness_in_cone(batch, i, eye->x, eye->y);
    }
    eye->sums[1] += (int64_t)sum * (PLANT_COLOR >> 8);
}

WIDE_VECTORS static void see_colors(const Batch *batch, const uint32_t *colors, Eye *eye) {
    uint64_t red = 0;
    uint64_t green = 0;
    uint64_t blue = 0;
    for (size_t i = 0; i < batch->count; i++) {
        const uint64_t nearness = nearness_in_cone(batch, i, eye->x, eye->y);
        red += nearness * (colors[i] >> 16);
        green += nearness * ((colors[i] >> 8) & 255);
        blue += nearness * (colors[i] & 255);
    }
    eye->sums[0] += (int64_t)red;
    eye->sums[1] += (int64_t)green;
    eye->sums[2] += (int64_t)blue;
}

static void see_layer(const Layer *layer, bool is_plain, Gaze *gaze) {
    // Wider than sight by more than single precision can be off.
    const double reach =
        gaze->reach + (gaze->reach + fabs(gaze->centre.x) + fabs(gaze->centre.y)) * 0x1p-20;
    Batch batch;
    for (GridWalk walk = grid_walk(&layer->grid, gaze->centre, reach); grid_next_run(&walk);) {
        for (size_t first = walk.first; first < walk.end; first += BATCH) {
            batch.count = walk.end - first < BATCH ? walk.end - first : BATCH;
            measure_batch(&batch, layer->x.items + first, layer->y.items + first,
                          (float)gaze->centre.x, (float)gaze->centre.y, (float)gaze->reach);
            for (size_t i = 0; i < gaze->eye_count; i++) {
                if (is_plain) {
                    see_plain_plants(&batch, &gaze->eyes[i]);
                } else {
                    see_colors(&batch, layer->color.items + first, &gaze->eyes[i]);
                }
            }
        }
    }
}

static void finish_gaze(const Pond *pond, Gaze *gaze) {
    see_layer(&pond->plain, true, gaze);
    see_layer(&pond->others, false, gaze);
    for (size_t i = 0; i < gaze->eye_count; i++) {
        for (size_t channel = 0; channel < EYE_CHANNELS; channel++) {
            gaze->eyes[i].signals[channel] =
                (double)gaze->eyes[i].sums[channel] * (BRIGHTNESS / (double)NEARNESS_PARTS);
        }
    }
    gaze->eye_count = 0;
}

static void see_from(const Pond *pond, size_t index) {
    const Life *life = &pond->lives[index];
    const Anatomy *anatomy = anatomy_of(life->genotype);
    const Vector facing = maths_direction(pond->heading[index]);
    Gaze gaze = {.centre = pond_position(pond, index),
                 .reach = pond->rules.sight > 0 ? pond->rules.sight : (double)FLT_MAX};
    size_t eyes_left = anatomy->eye_count;
    for (const Organ *organ = anatomy->organs.items; eyes_left > 0; organ++) {
        if (organ->kind != PART_EYE) {
            continue;
        }
        const Vector direction = turned(organ->direction, facing);
        gaze.eyes[gaze.eye_count++] =
            (Eye){(float)direction.x, (float)direction.y, {0}, life->signals + organ->signal};
        if (--eyes_left == 0 || gaze.eye_count == EYES_AT_ONCE) {
            finish_gaze(pond, &gaze);
        }
    }
}

typedef struct SeeingJob {
    Job job;
    const Pond *pond;
} SeeingJob;

static void see_from_some(const Job *job, size_t first, size_t end) {
    const Pond *pond = ((const SeeingJob *)job)->pond;
    for (size_t i = first; i < end; i++) {
        see_from(pond, pond->animals.items[i]);
    }
}

static void narrow_positions(Layer *layer) {
    LIST_RESERVE(&layer->x, layer->grid.count);
    LIST_RESERVE(&layer->y, layer->grid.count);
    for (size_t slot = 0; slot < layer->grid.count; slot++) {
        layer->x.items[slot] = (float)layer->grid.x[slot];
        layer->y.items[slot] = (float)layer->grid.y[slot];
    }
}

// How many of a layer's bodies an animal looks at, if they were spread evenly over the cells.
static double bodies_in_sight(const Pond *pond, const Layer *layer) {
    const GridShape *shape = &layer->grid.shape;
    const double share = 2 * pond->rules.sight / (shape->cell_width * shape->columns);
    return (double)layer->grid.count * (share > 0 && share < 1 ? share * share : 1);
}

int64_t senses_see(Pond *pond) {
    if (pond->animals.count == 0) {
        return 0;
    }
    Layer *others = &pond->others;
    narrow_positions(&pond->plain);
    narrow_positions(others);
    LIST_RESERVE(&others->color, others->grid.count);
    for (size_t slot = 0; slot < others->grid.count; slot++) {
        others->color.items[slot] =
            anatomy_of(pond->lives[others->grid.item[slot]].genotype)->color;
    }
    const SeeingJob seeing = {{see_from_some}, pond};
    const double cost =
        200 + bodies_in_sight(pond, &pond->plain) + 2 * bodies_in_sight(pond, others);
    pool_run(pond->world.pool, &seeing.job, pond->animals.count, cost);
    return (int64_t)(cost * (double)pond->animals.count);
}

static size_t lowest_containing(const Pond *pond, const Layer *layer, Vector point, size_t lowest) {
    const Grid *grid = &layer->grid;
    for (GridWalk walk = grid_walk(grid, point, sqrt(layer->largest_energy));
         grid_next_run(&walk);) {
        for (uint32_t slot = walk.first; slot < walk.end; slot++) {
            const double dx = grid->x[slot] - point.x;
            const double dy = grid->y[slot] - point.y;
            const size_t index = grid->item[slot];
            if (dx * dx + dy * dy < pond->energy[index] && index < lowest) {
                lowest = index;
            }
        }
    }
    return lowest;
}

size_t senses_body_at(const Pond *pond, Vector point) {
    return lowest_containing(pond, &pond->others, point,
                             lowest_containing(pond, &pond->plain, point, NOT_FOUND));
}
