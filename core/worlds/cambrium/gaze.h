// Adding up what a pair of eyes sees.
#pragma once

#include "core/worlds/cambrium/genes.h"
#include "core/worlds/cambrium/layer.h"

#include <math.h>

// Two unit vectors less than pi/6 apart have a dot product above this.
#define CONE_COSINE ((float)(1 - PI * PI / 72))
// Each 1 / distance becomes a whole number of these parts, so sums do not depend on their order.
#define NEARNESS_PARTS 0x1p30F

enum { EYES_AT_ONCE = 2 };

typedef struct Eye {
    float x, y; // its direction
    int64_t sums[EYE_CHANNELS];
} Eye;

typedef struct Gaze {
    float x, y, sight;
    Eye eyes[EYES_AT_ONCE];
} Gaze;

static inline void eye_add(Eye *eye, int64_t nearness, uint32_t color) {
    eye->sums[0] += nearness * (color >> 16);
    eye->sums[1] += nearness * ((color >> 8) & 255);
    eye->sums[2] += nearness * (color & 255);
}

// A body at distance 0, such as the animal itself, is in no cone.
static inline void gaze_at_body(Gaze *gaze, float x, float y, uint32_t color) {
    const float dx = x - gaze->x;
    const float dy = y - gaze->y;
    const float distance = sqrtf(dx * dx + dy * dy);
    for (size_t i = 0; i < EYES_AT_ONCE; i++) {
        Eye *eye = &gaze->eyes[i];
        if (dx * eye->x + dy * eye->y > CONE_COSINE * distance && distance <= gaze->sight) {
            eye_add(eye, (int32_t)(NEARNESS_PARTS / (distance > 1 ? distance : 1)), color);
        }
    }
}

// Needed once after a layer is sorted, before gaze_at_plants().
void gaze_prepare(Layer *layer, Tuning tuning);
// As gaze_at_body(), for all members of a sorted layer: of one colour, or each of its own.
void gaze_at_plants(Gaze *gaze, const Layer *layer, uint32_t color, Tuning tuning);
void gaze_at_colors(Gaze *gaze, const Layer *layer, Tuning tuning);
