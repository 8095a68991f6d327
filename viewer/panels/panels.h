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
void space_panel(Viewer *viewer, Rect rect); // in its place, for a world in three dimensions
void solo_panel(Viewer *viewer, Rect rect);
void gene_pool_panel(Viewer *viewer, Rect rect);
double key_panel_height(const Viewer *viewer, double width); // 0 if the scene has no key
void key_panel(Viewer *viewer, Rect rect);
void transport_panel(Viewer *viewer, Rect rect);
void timeline_panel(Viewer *viewer, Rect rect);
// These cut the height that they need off the top of `*content`.
void creature_panel(Viewer *viewer, Rect *content);
void run_panel(Viewer *viewer, Rect *content);

// Moves the camera to the selection, if that may be out of sight.
void stage_reveal_selection(Viewer *viewer);

// What both kinds of stage share.

typedef struct CameraWish {
    bool fits;   // the stage is then no longer steered, and follows nothing
    double zoom; // a factor
} CameraWish;

CameraWish stage_camera_buttons(Viewer *viewer, Rect view);
void stage_take_clicks(Viewer *viewer, const UiInteraction *pointer);
// As the window shows it now. Its id is that of a selection which is followed or traced.
Sight stage_sight(const Viewer *viewer);
Moment stage_moment(const Viewer *viewer);
uint64_t stage_frame_version(const Viewer *viewer); // changes with the world that is shown
// A hash of all that the scene shows, apart from the camera.
uint64_t stage_version(const Viewer *viewer);
void stage_mark_trails(Viewer *viewer); // for tests
