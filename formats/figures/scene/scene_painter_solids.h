// Balls, rods, shadows and facets. They are shaded from the same few tones in pixels and in
// vectors, so that a window and its export look alike.
#pragma once

#include "formats/figures/scene/scene_painter_pixels.h"

enum { TONE_COUNT = 17 };

// A ball or a rod, in the painter's units.
typedef struct Form {
    Vector from, along; // `along` has a length of 1
    double length;
    double radius, last_radius, bulge;
    // Evenly spaced: across a rod from its left, or out from a ball's highlight.
    Color tones[TONE_COUNT];
} Form;

// In radii: where a ball's highlight is, and how far from there its last tone.
#define BALL_HIGHLIGHT ((Vector){-0.32, -0.42})
#define BALL_TONE_REACH 1.55

// Also takes a shadow, whose form is that before it is squashed, and has no tones.
Form form_of(const Scene *scene, const Shape *shape, SceneTransform transform);
// The share of a shadow's darkness at a distance from its middle, given as a square in radii.
static inline float shadow_share(float squared) {
    return squared < 1 ? (1 - squared) * (1 - squared) : 0;
}

// Both take the context's user space.
void solid_paint_vectors(cairo_t *cairo, const Scene *scene, const Shape *shape,
                         SceneTransform transform);
void solid_paint_pixels(const Pixels *pixels, const Scene *scene, const Shape *shape,
                        SceneTransform transform);
