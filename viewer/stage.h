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
    // Of this frame, for what is drawn after the stage:
    UiInteraction pointer;
    Id shift_clicked; // the creature; or 0
    bool has_tool;    // set it while a tool wants the clicks, which then select nothing
} Stage;

// The place in the world, or on its ground, under a point of the window. False for the sky.
bool stage_to_world(const Stage *stage, Vector point, Vector *place);
// The body under a point of the window; or 0.
Id stage_pick(const Stage *stage, Vector point);

static inline void stage_free(Stage *stage) {
    scene_free(&stage->scene);
    scene_free(&stage->space.solids);
}
