// The scene, and the camera on it.
#pragma once

#include "core/worlds/genotype.h"
#include "ui/camera.h"
#include "ui/orbit_camera.h"

// For a world in three dimensions.
typedef struct Space {
    OrbitCamera camera;
    Orbit goal;   // that the camera is on its way to
    Id framed;    // the body that the goal takes in; 0 for all
    bool aimed;   // there is a goal
    Scene solids; // the world of this frame, before it is projected
} Space;

typedef struct Stage {
    Camera camera;
    bool steered;       // someone has moved the camera, so it no longer keeps the world in view
    int64_t aimed_tick; // that the camera was last aimed at
    Scene scene;        // as last painted, for picking
    bool is_spatial;
    Space space;
} Stage;

static inline void stage_free(Stage *stage) {
    scene_free(&stage->scene);
    scene_free(&stage->space.solids);
}
