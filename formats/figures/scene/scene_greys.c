#include "formats/figures/scene/scene_greys.h"

#include <math.h>

// All of 255.
static const double DARKEST = 10, LIGHTEST = 220;
static const double WIDEST_STEP = 50;
static const double NEAR = 70; // between two colours

static double grey_of(const SceneGreys *greys, Color color) {
    return figure_color(greys->style, color).green;
}

static double distance(Color a, Color b) {
    return vector3_length((Vector3){a.red - b.red, a.green - b.green, a.blue - b.blue});
}

static void add_in_order(SceneGreys *greys, Color color) {
    for (size_t i = 0; i < greys->count; i++) {
        if (distance(greys->colors[i], color) == 0) {
            return;
        }
    }
    size_t place = greys->count++;
    for (; place > 0 && grey_of(greys, greys->colors[place - 1]) > grey_of(greys, color); place--) {
        greys->colors[place] = greys->colors[place - 1];
    }
    greys->colors[place] = color;
}

SceneGreys scene_greys(const Scene *scene, const FigureStyle *style) {
    SceneGreys greys = {.style = style};
    for (size_t i = 0; style->greyscale && i < scene->key.count; i++) {
        const KeyEntry *entry = &scene->key.items[i];
        if (entry->is_on_scale) {
            return (SceneGreys){.style = style};
        }
        if (entry->color.alpha > 0 && greys.count < MOST_SPREAD_GREYS) {
            add_in_order(&greys, entry->color);
        }
    }
    // Each keeps its own grey as far as that leaves room for those before and after it.
    const double step =
        maths_min(WIDEST_STEP, (LIGHTEST - DARKEST) / maths_max((double)greys.count - 1, 1));
    double least = 0;
    for (size_t i = 0; i < greys.count; i++) {
        const double own = grey_of(&greys, greys.colors[i]);
        const double most = LIGHTEST - step * (double)(greys.count - 1 - i);
        const double given = maths_min(maths_max(own, least), most);
        greys.shifts[i] = given - own;
        least = given + step;
    }
    return greys;
}

Color scene_greys_apply(const SceneGreys *greys, Color color) {
    if (!greys->style->greyscale) {
        return color;
    }
    double nearest = NEAR;
    double shift = 0;
    for (size_t i = 0; i < greys->count; i++) {
        const double apart = distance(greys->colors[i], color);
        if (apart < nearest) {
            nearest = apart;
            shift = greys->shifts[i] * (1 - apart * apart / (NEAR * NEAR));
        }
    }
    const uint8_t grey = (uint8_t)lround(maths_clamp(grey_of(greys, color) + shift, 0, UINT8_MAX));
    return (Color){grey, grey, grey, color.alpha};
}
