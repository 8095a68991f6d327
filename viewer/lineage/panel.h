// The drawer's Lineage tab: what its files share.
#pragma once

#include "core/run/lineage/descent.h"
#include "formats/figures/lineage/plot.h"
#include "ui/figure_dialog.h"
#include "viewer/viewer.h"

// Keeps a plot up to date with a run. A job extends the spare one while the other is shown, and
// then they change places.
typedef struct PlotLoader {
    LineagePlot shown, spare;
    bool is_ready;    // `shown` has been read
    uint64_t version; // rises when `shown` changes
    char *path;
    int64_t revision; // the player's, when the last job began
    int64_t reached;  // the last tick that the last job found in the file; the job's while it runs
    int stale_plots;  // how many of the two were read before that revision
    bool failed;
    double started, next_start;
    BackgroundJob *job;
} PlotLoader;

void plot_loader_update(PlotLoader *loader, Viewer *viewer);
bool plot_loader_is_behind(const PlotLoader *loader, const Player *player);
void plot_loader_free(PlotLoader *loader);

// Whose line of descent is listed.
typedef struct Subject {
    Id genotype; // 0 for nobody's
    Id creature; // that has it at `tick`; 0 if the genotype itself was chosen
    int64_t tick;
    bool is_default; // nothing is chosen, and it is the commonest
} Subject;

typedef struct DescentList {
    Subject subject;
    Descent descent;
    char **summaries; // for each step, once it has been in sight
    size_t open_step; // or NOT_FOUND
    char *details;    // of that step
    bool reveals;     // it is to be scrolled to
    char *failure;    // why there is no descent, or NULL

    Id seen_creature, seen_genotype; // the selection, as last heeded
    Id visited; // a bearer that was selected from here, which leaves the list as it is

    // These are the job's while it runs.
    Subject sought;
    bool is_stored;
    Descent found;
    BackgroundJob *job;
} DescentList;

void descent_list_update(Viewer *viewer);
void descent_list_show(Viewer *viewer, Rect rect);
void descent_list_clear(DescentList *list);
// Lists a stored genotype's line.
void descent_list_choose(Viewer *viewer, Id genotype);
// Goes to a genotype's origin and selects its first bearer. One that is not on the listed line
// gets its own listed.
void descent_list_visit(Viewer *viewer, Ancestry ancestry);

struct LineagePanel {
    PlotLoader loader;
    DescentList list;
    PlotKind kind;
    bool is_zoomed;
    ChartAxis zoom;
    int64_t cursor;    // the player's position, as last seen
    Id asked;          // a genotype to list once the lineage has been read, or 0
    bool visits_asked; // and to go to its birth
    TreeRows rows;
    uint64_t rows_version;

    FigureDialog dialog;
    bool is_exporting;
    bool wants_file; // it is to be written once the lineage is up to date
    bool figure_is_marked;
    uint64_t proof_version;
};

ChartAxis lineage_panel_ticks(const Viewer *viewer);
// Keeps within the run, and is no zoom if it takes in all of it.
void lineage_panel_zoom(Viewer *viewer, ChartAxis ticks);
void lineage_panel_show(Viewer *viewer, Rect rect);

void lineage_dialog_open(Viewer *viewer);
void lineage_dialog_show(Viewer *viewer);
