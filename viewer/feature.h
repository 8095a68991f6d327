// What a part of the viewer, such as the charts or the logs, gives to the window.
#pragma once

#include "ui/ui.h"

typedef struct App App;
typedef struct Viewer Viewer;

// The tabs of the side panel, and then those of the drawer.
typedef enum Tab {
    TAB_CREATURE,
    TAB_WORLD,
    TAB_LIVING,
    TAB_CHARTS,
    TAB_LOG,
    TAB_COMMAND,
    TAB_LINEAGE,
    TAB_GENE_POOL,
    TAB_COUNT,
} Tab;

typedef enum MenuName { MENU_RUN, MENU_VIEW, MENU_EXPORT, MENU_COUNT } MenuName;

// Its strings must outlast the frame.
typedef struct MenuItem {
    const char *label;
    const char *line; // the command that it runs
    const char *key;  // works while the menu is shut too, and goes on the sheet of keys
    bool ticked, disabled;
} MenuItem;

typedef LIST(MenuItem) MenuItems;

// What each command is given: cast its CommandCall to this.
typedef struct ViewerCall {
    CommandCall call;
    App *app;
    Viewer *viewer; // never NULL for a feature's commands
} ViewerCall;

static inline Viewer *viewer_of(const CommandCall *call) {
    return ((const ViewerCall *)call)->viewer;
}

// Any member may be NULL.
typedef struct Feature {
    void (*open)(Viewer *viewer);   // once the player has a frame
    void (*close)(Viewer *viewer);  // before the player is closed
    void (*update)(Viewer *viewer); // in each frame, after the player's and before any drawing
    // Fills a tab, which has its background but no padding and does not scroll.
    void (*tabs[TAB_COUNT])(Viewer *viewer, Rect rect);
    // Adds to a side tab that no feature fills. It scrolls: cut what is needed off `*content`.
    void (*sections[TAB_CHARTS])(Viewer *viewer, Rect *content);
    void (*title)(Viewer *viewer, Rect *row);    // cuts a badge off the right of the title bar
    void (*overlay)(Viewer *viewer, Rect stage); // after the stage is drawn
    void (*dialogs)(Viewer *viewer);             // last in a frame
    void (*menu)(Viewer *viewer, MenuName menu, MenuItems *items); // appends, in each frame
    // Asked in each frame, last, while the run is to be closed: it may draw a question.
    UiChoice (*may_close)(Viewer *viewer);
    const CommandTable *commands;
    // Appends what may follow the `count` words before, of which the first names any command.
    void (*complete)(Viewer *viewer, char *const *before, size_t count, Words *candidates);
} Feature;

extern const Feature WINDOW_FEATURE, LIVE_FEATURE, CREATURES_FEATURE, LOGS_FEATURE, CHARTS_FEATURE,
    LINEAGE_FEATURE, EXPORT_FEATURE;

// In the order in which they are called, ending with NULL.
extern const Feature *const FEATURES[];
