// A camera that circles a point in space, and the picture that it takes of a scene's solids.
// A picture has the target at its origin and y down, and -1..1 spans the orbit's reach either way.
#pragma once

#include "core/worlds/scene.h"

#define ORBIT_LOWEST (2 * PI / 180)
#define ORBIT_HIGHEST (PI / 2)

typedef struct Orbit {
    Vector3 target;
    double reach;     // how far from the target things are still in view
    double azimuth;   // 0 looks along y, with x to the right; more goes round to the right
    double elevation; // ORBIT_LOWEST..ORBIT_HIGHEST above the horizon
} Orbit;

// From the direction that shows most bodies well.
#define ORBIT_USUAL ((Orbit){.reach = 1, .azimuth = 25 * PI / 180, .elevation = 18 * PI / 180})

// Aims at the solids with this id, or with 0 at all that have one, and takes them in. If there are
// none it changes nothing, and returns false.
bool orbit_frame(Orbit *orbit, const Scene *scene, int64_t id);
// Moves the target over the ground, so that what is there moves by this much in the picture.
void orbit_pan(Orbit *orbit, Vector offset);
// False for a point that is not in front of the camera.
bool orbit_project(const Orbit *orbit, Vector3 point, Vector *place);

// Replaces the scene's shapes by a picture of its landscape and solids, farthest first, and takes
// those away. Its lines and trails are laid on the ground. The viewport is in the picture's
// units.
void scene_project(Scene *scene, const Orbit *orbit, const Viewport *viewport);
