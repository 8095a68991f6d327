// The parts of the window, a file each. A panel draws itself and acts on its own controls and keys.
#pragma once

#include "viewer/viewer.h"

enum {
    TIMELINE_HEIGHT = 76,
    TRANSPORT_HEIGHT = TIMELINE_HEIGHT + UI_GAP + UI_CONTROL_HEIGHT + 2 * UI_PADDING,
    SIDE_ROW_HEIGHT = 21,
};

void title_panel(Viewer *viewer, Rect rect);
void stage_panel(Viewer *viewer, Rect rect);
double key_panel_height(const Viewer *viewer, double width); // 0 if the scene has no key
void key_panel(Viewer *viewer, Rect rect);
void transport_panel(Viewer *viewer, Rect rect);
void timeline_panel(Viewer *viewer, Rect rect);
// These cut the height that they need off the top of `*content`.
void creature_panel(Viewer *viewer, Rect *content);
void run_panel(Viewer *viewer, Rect *content);

// Moves the camera to a point of the world, if that is out of sight.
void stage_reveal(Stage *stage, Vector point);
