// The viewer's window: the state that its panels share, and its loop.
#pragma once

#include "ui/chooser.h"
#include "ui/table.h"
#include "ui/ui.h"
#include "viewer/inspector_link.h"
#include "viewer/playback/player.h"
#include "viewer/selection.h"
#include "viewer/sight.h"
#include "viewer/solo.h"

#define VIEWER_PROGRAM "biotope-view"

typedef struct GenePoolView {
    bool hidden;
    UiTable table;
    Id marked;                // the genotype of the selected row
    uint32_t telling_columns; // a bit for each optional one that is shown
} GenePoolView;

struct Viewer {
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
    GenePoolView gene_pool;
    Solo solo;
    UiChooser *chooser; // while the solo's genotype is being saved
    uint64_t showing;   // rises when another recording takes the stage
};

// Shows a recorded tick, and returns when the window is closed. False, with an error, if it could
// not be opened.
bool viewer_run(Recording *recording, int64_t tick, UiOptions options, Sight sight,
                Diagnostics *diagnostics);
