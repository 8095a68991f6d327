// The picture of a landscape: sky, ground and water.
#pragma once

#include "core/worlds/lens.h"

typedef struct Scenery {
    Landscape landscape;
    Lens lens;
    Orbit orbit;
    double pixel; // in the picture's units
    bool dark;
} Scenery;

// The sky, and the ground with its chequers and its field. It sets the scene's background.
void scenery_add_ground(const Scenery *scenery, Scene *scene);
// The ripples and the rim that show where the water ends.
void scenery_add_surface(const Scenery *scenery, Scene *scene);
// The ring around something that sticks out of the water there.
void scenery_add_ripple(const Scenery *scenery, Scene *scene, Vector3 centre, double radius);
// A colour as it looks at that point, through water and haze.
Color scenery_tint(const Scenery *scenery, Color color, Vector3 point);
Color scenery_shadow(const Scenery *scenery);
