// What the window and the export share in showing a world in three dimensions.
#pragma once

#include "ui/orbit_camera.h"
#include "viewer/playback/frame.h"
#include "viewer/sight.h"

bool world_is_spatial(const World *world);
OrbitCamera spatial_camera(Sight sight);
// Replaces the scene by the frame's solids and trails.
void spatial_draw(const Frame *frame, const OrbitCamera *camera, Sight sight, bool dark,
                  Scene *scene);
// Where the camera should be to show one body, or with 0 all creatures, or else the field. False if
// that body is not in the scene.
bool spatial_frame(const OrbitCamera *camera, const World *world, const Scene *scene, Id id,
                   Orbit *goal);
