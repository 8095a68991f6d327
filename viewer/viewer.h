// The viewer's window: the state that its panels share, and its loop.
#pragma once

#include "ui/ui.h"
#include "viewer/inspector_link.h"
#include "viewer/playback/player.h"
#include "viewer/selection.h"
#include "viewer/sight.h"

#define VIEWER_PROGRAM "biotope-view"

// The scene, and the camera on it.
typedef struct Stage {
    Camera camera;
    bool steered;       // someone has moved the camera, so it no longer keeps the world in view
    int64_t aimed_tick; // that the camera was last aimed at
    Scene scene;        // as last painted, for picking
} Stage;

typedef struct Viewer {
    Ui *ui;
    const RecordingSummary *summary;
    const Experiment *experiment;
    Samples samples;
    Player player;
    double time, seconds;    // of this frame, and since the last one
    bool diverged;           // a recomputed state differed from the stored one
    Direction scrubbed_from; // how it was playing when the timeline was pressed
    Sight sight;             // its trails are those that the toggle turns on
    Stage stage;
    Selection selection;
    InspectorLink inspector;
} Viewer;

// Shows a recorded tick, and returns when the window is closed. False, with an error, if it could
// not be opened.
bool viewer_run(Recording *recording, int64_t tick, UiOptions options, Sight sight,
                Diagnostics *diagnostics);
