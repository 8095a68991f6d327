#include "core/worlds/cambrium/senses.h"

#include <float.h>

#define BRIGHTNESS 0.05

static uint32_t color_of(const Pond *pond, size_t body) {
    const Genotype *genotype = pond->lives[body].genotype;
    return genotype != NULL ? anatomy_of(genotype)->color : PLANT_COLOR;
}

static void look(const Pond *pond, Gaze *gaze) {
    if (pond->world.tuning == TUNING_PLAIN) {
        for (size_t body = 0; body < pond->count; body++) {
            gaze_at_body(gaze, (float)pond->x[body], (float)pond->y[body], color_of(pond, body));
        }
    } else {
        gaze_at_plants(gaze, &pond->plain, PLANT_COLOR, pond->world.tuning);
        gaze_at_colors(gaze, &pond->others, pond->world.tuning);
    }
}

static void see_from(const Pond *pond, size_t index) {
    const Life *life = &pond->lives[index];
    const Anatomy *anatomy = anatomy_of(life->genotype);
    const Vector facing = maths_direction(pond->heading[index]);
    const Organ *organ = anatomy->organs.items;
    for (size_t eyes_left = anatomy->eye_count; eyes_left > 0;) {
        Gaze gaze = {.x = (float)pond->x[index],
                     .y = (float)pond->y[index],
                     .sight = pond->rules.sight > 0 ? (float)pond->rules.sight : FLT_MAX};
        double *signals[EYES_AT_ONCE];
        size_t count = 0;
        for (; eyes_left > 0 && count < EYES_AT_ONCE; organ++) {
            if (organ->kind == PART_EYE) {
                const Vector direction = turned(organ->direction, facing);
                gaze.eyes[count] = (Eye){.x = (float)direction.x, .y = (float)direction.y};
                signals[count++] = life->signals + organ->signal;
                eyes_left--;
            }
        }
        for (size_t spare = count; spare < EYES_AT_ONCE; spare++) {
            gaze.eyes[spare] = gaze.eyes[0];
        }
        look(pond, &gaze);
        for (size_t i = 0; i < count; i++) {
            for (size_t channel = 0; channel < EYE_CHANNELS; channel++) {
                signals[i][channel] =
                    (double)gaze.eyes[i].sums[channel] * (BRIGHTNESS / (double)NEARNESS_PARTS);
            }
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

// How many of a layer's bodies an animal looks at, if they were spread evenly over the cells. It
// comes from no sorting, so that the work is the same with any tuning.
static double bodies_in_sight(const Pond *pond, const Layer *layer) {
    const double cells_across = pond->rules.sight / layer->largest_radius;
    const double count = (double)layer->members.count;
    return cells_across > 0 ? maths_min(cells_across * cells_across, count) : count;
}

int64_t senses_see(Pond *pond) {
    const bool is_plain = pond->world.tuning == TUNING_PLAIN;
    Layer *others = &pond->others;
    for (size_t slot = 0; !is_plain && slot < others->members.count; slot++) {
        others->color[slot] = color_of(pond, others->body[slot]);
    }
    gaze_prepare(&pond->plain, pond->world.tuning);
    const SeeingJob seeing = {{see_from_some}, pond};
    const double cost =
        80 + 0.25 * bodies_in_sight(pond, &pond->plain) + 0.5 * bodies_in_sight(pond, others);
    if (is_plain) {
        see_from_some(&seeing.job, 0, pond->animals.count);
    } else {
        pool_run(pond->world.pool, &seeing.job, pond->animals.count, cost);
    }
    return (int64_t)(cost * (double)pond->animals.count);
}

static bool contains(const Pond *pond, size_t body, Vector point) {
    const double dx = pond->x[body] - point.x;
    const double dy = pond->y[body] - point.y;
    return dx * dx + dy * dy < pond->energy[body];
}

static size_t lowest_containing(const Pond *pond, const Layer *layer, Vector point, size_t lowest) {
    for (LayerWalk walk = layer_walk(layer, point, layer->largest_radius);
         layer_next_run(layer, &walk);) {
        for (uint32_t slot = walk.run.first; slot < walk.run.end; slot++) {
            const size_t body = layer->body[slot];
            if (contains(pond, body, point) && body < lowest) {
                lowest = body;
            }
        }
    }
    return lowest;
}

size_t senses_body_at(const Pond *pond, Vector point) {
    if (pond->world.tuning != TUNING_PLAIN) {
        return lowest_containing(pond, &pond->others, point,
                                 lowest_containing(pond, &pond->plain, point, NOT_FOUND));
    }
    for (size_t body = 0; body < pond->count; body++) {
        if (contains(pond, body, point)) {
            return body;
        }
    }
    return NOT_FOUND;
}
