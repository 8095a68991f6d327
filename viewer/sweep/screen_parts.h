// What the parts of a sweep's screen share.
#pragma once

#include "ui/figure_dialog.h"
#include "ui/table.h"
#include "viewer/sweep/means.h"
#include "viewer/sweep/rerun.h"
#include "viewer/sweep/screen.h"

// A run on its way into the viewer.
typedef struct RunVisit {
    size_t run; // NOT_FOUND while there is none
    char *path; // of its temporary recording
    Rerun *rerun;
    char *doubt; // why the user is asked before it opens; or NULL
} RunVisit;

struct SweepScreen {
    Study *study;
    char *name;
    SweepQuery query; // its `held` is the combination whose runs are listed
    SweepMeans means;
    uint64_t gathered; // the version of the query that `means` answers; 0 for none
    uint64_t version;  // changes with `means`
    size_t seed;       // the index of the selected run among those listed
    UiTable combinations, runs;
    RunVisit visit;
    FigureDialog dialog;
    bool is_exporting;
    uint64_t proof_version;
};

void sweep_controls_show(Ui *ui, SweepScreen *screen, Rect rect);
void sweep_plots_show(Ui *ui, SweepScreen *screen, Rect rect);
void sweep_lists_show(Ui *ui, SweepScreen *screen, Rect rect);
void sweep_dialog_open(SweepScreen *screen);
void sweep_dialog_show(Ui *ui, SweepScreen *screen);
void sweep_visit_show(App *app, SweepScreen *screen);
void sweep_visit_end(RunVisit *visit);
// A value for people; empty if there is none.
NumberText sweep_value_text(double value);
