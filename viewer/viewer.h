// One opened run: the state that the window's panels share.
#pragma once

#include "ui/chooser.h"
#include "ui/table.h"
#include "ui/ui.h"
#include "viewer/feature.h"
#include "viewer/inspector_link.h"
#include "viewer/opening.h"
#include "viewer/playback/player.h"
#include "viewer/selection.h"
#include "viewer/sight.h"
#include "viewer/solo.h"

#define VIEWER_PROGRAM "biotope-view"

typedef struct GenePoolView {
    UiTable table;
    Id marked;                // the genotype of the selected row
    uint32_t telling_columns; // a bit for each optional one that is shown
    double widths[32];        // of the columns' texts, numbered as those bits are
    double next_measuring;    // of those
} GenePoolView;

typedef struct Live Live;
typedef struct CreatureTools CreatureTools;
typedef struct Logs Logs;
typedef struct Charts Charts;
typedef struct Exports Exports;
typedef struct Twin Twin;
typedef struct LineagePanel LineagePanel;

struct Viewer {
    App *app;
    Ui *ui;
    const RecordingSummary *summary;
    const Experiment *experiment;
    Samples samples;
    Player player;
    double time, seconds;    // of this frame, and since the last one
    bool met_damage;         // in the recording
    bool diverged;           // a recomputed state differed from the stored one
    Direction scrubbed_from; // how it was playing when the timeline was pressed
    Sight sight;             // its trails are those that the toggle turns on
    Stage stage;
    Selection selection;
    InspectorLink inspector;
    GenePoolView gene_pool;
    Solo solo;
    uint64_t showing; // rises when another recording takes the stage
    Rect stage_rect;  // as last laid out

    // Each belongs to its feature.
    Live *live;
    CreatureTools *creatures;
    Logs *logs;
    Charts *charts;
    Exports *exports;
    Twin *twin; // NULL unless a second run is shown
    LineagePanel *lineage;
};

// NULL after an error. The opening must outlast it.
Viewer *viewer_open(App *app, const Opening *opening, Diagnostics *diagnostics);
// An error tells that a live run's recording could not be finished.
void viewer_close(Viewer *viewer, Diagnostics *diagnostics);
void viewer_update(Viewer *viewer);

// Runs a command for a menu or a button. Its reply or error is a toast, and goes to the console.
bool viewer_do(Viewer *viewer, const char *line);
// Shows messages as a toast and in the console, and frees them.
void viewer_report(Viewer *viewer, Diagnostics *messages);
// The same for news, such as that a job has ended.
PRINTF_LIKE(2, 3) void viewer_tell(Viewer *viewer, const char *format, ...);

// Brings a tab to the front, and opens the drawer for one of its own.
void viewer_show_tab(Viewer *viewer, Tab tab);
bool viewer_shows_tab(const Viewer *viewer, Tab tab);

// For a command whose last argument is a file, and was left out: opens the chooser, and then runs
// `line` with the path appended. An error of that command shows in the chooser.
void viewer_choose_file(Viewer *viewer, const UiChooserSetup *setup, const char *line);
// For a command about to write `path`: true if there is no such file, or the user has agreed to
// replace it. Otherwise return true from the command at once: the window asks, and runs it again.
bool viewer_may_write(CommandCall *call, const char *path);
