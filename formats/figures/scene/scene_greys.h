// A scene's colours in print. Red and blue may have the same grey, so in a greyscale figure the
// colours of the key are moved apart, and those near them move along.
#pragma once

#include "formats/figures/page/style.h"

enum { MOST_SPREAD_GREYS = 12 };

typedef struct SceneGreys {
    const FigureStyle *style;
    size_t count;
    Color colors[MOST_SPREAD_GREYS]; // from dark to light
    double shifts[MOST_SPREAD_GREYS];
} SceneGreys;

// Borrows the style. A key with a colour scale keeps its true greys.
SceneGreys scene_greys(const Scene *scene, const FigureStyle *style);
// Keeps the alpha. In a figure with colour, it is the colour itself.
Color scene_greys_apply(const SceneGreys *greys, Color color);
