// A view of a scene in three dimensions, steered by the pointer and the keys.
#pragma once

#include "core/worlds/orbit.h"
#include "formats/figures/scene/scene_painter.h"
#include "ui/input.h"

// Start from {.orbit = ORBIT_USUAL}. Whoever aims it sets the orbit's target and reach; the zoom
// stays the user's, so that a camera can follow a body and still be zoomed.
typedef struct OrbitCamera {
    Rect view; // in the window; set it in each frame
    Orbit orbit;
    double closeness; // the logarithm of the zoom
} OrbitCamera;

// A drag orbits and the wheel zooms. With `may_pan`, a drag with Shift or another button than the
// left moves the target; the result tells whether it did.
bool orbit_camera_steer(OrbitCamera *camera, const UiInteraction *pointer, bool may_pan);
void orbit_camera_turn(OrbitCamera *camera, double azimuth, double elevation);
void orbit_camera_pan(OrbitCamera *camera, Vector offset); // as orbit_pan()
void orbit_camera_zoom(OrbitCamera *camera, double factor);
// Moves the target and the reach a share of the way to those of `goal`.
void orbit_camera_approach(OrbitCamera *camera, const Orbit *goal, double share);

Orbit orbit_camera_orbit(const OrbitCamera *camera); // with the zoom
// From the picture to the window.
SceneTransform orbit_camera_transform(const OrbitCamera *camera);
// What a world should draw for this camera, in the world's units. `scale` is pixels to a unit of
// the window.
Viewport orbit_camera_viewport(const OrbitCamera *camera, double scale, bool dark);
// Turns the scene's solids into the shapes of this camera's picture.
void orbit_camera_project(const OrbitCamera *camera, Scene *scene, bool dark);
// Projects the scene and paints it into the view.
void orbit_camera_paint(const OrbitCamera *camera, Ui *ui, Scene *scene);
// The id at a point of the window, in a scene that this camera has projected; or 0.
int64_t orbit_camera_pick(const OrbitCamera *camera, const Scene *scene, Vector point);
// For the version of a layer.
uint64_t orbit_camera_hash(const OrbitCamera *camera, uint64_t hash);
