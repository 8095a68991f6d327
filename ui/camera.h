// A view of a plane, with y down.
#pragma once

#include "ui/input.h"

typedef struct Camera {
    Rect view;                    // in the window; set it in each frame
    Vector centre;                // the point of the world in the middle of the view
    double zoom;                  // logical units to a world unit
    double least_zoom, most_zoom; // 0 for a wide default
} Camera;

Vector camera_to_screen(const Camera *camera, Vector world);
Vector camera_to_world(const Camera *camera, Vector screen);
Box camera_visible(const Camera *camera);
// Shows all of `box`, with a margin in logical units.
void camera_fit(Camera *camera, Box box, double margin);
// What is under `screen` stays there.
void camera_zoom_about(Camera *camera, Vector screen, double factor);
void camera_pan(Camera *camera, Vector screen_offset);
// A drag pans and the wheel zooms. Returns whether the camera moved.
bool camera_steer(Camera *camera, const UiInteraction *interaction);
// For the version of a layer.
uint64_t camera_hash(const Camera *camera, uint64_t hash);
