// The state of the drawer's charts, which this folder's files share.
#pragma once

#include "viewer/charts/charts.h"
#include "viewer/charts/survey.h"

// What was asked for by one name. Series of unlike scales may make it several charts.
typedef struct Exhibit {
    Topic topic;
    Survey *survey;      // for a topic that needs censuses
    Survey *twin_survey; // the same of the run at the left, whose chart is the second; or NULL
    ChartList charts;
} Exhibit;

// One chart as it is laid out, from the top left of the first.
typedef struct Slot {
    size_t exhibit;
    const Chart *chart;
    ChartFrame frame;
    Box plot;
} Slot;

typedef struct Load {
    double seconds, updates_per_second, megabytes;
} Load;

struct Charts {
    const WorldType *world;
    int64_t last_tick; // as of the last refresh
    LIST(Exhibit *) exhibits;
    bool has_begun; // a chart was asked for, so the usual one is not added
    Words names[TOPIC_SYSTEM + 1];
    uint64_t version; // rises with any change of the charts

    Samples log;
    bool shows_log;
    LIST(Load) loads;
    double first_load_time;
    bool is_stale;
    int64_t samples_version;
    double next_refresh;

    bool is_zoomed;
    ChartAxis zoom;
    int64_t cursor; // as of the last frame

    // What the keys act on: a row, counted through all charts.
    size_t chosen_row;
    bool reads_at_cursor; // its values show there
    bool must_reveal;     // the panel is to scroll to it
    size_t revealed;      // the same for an exhibit, or NOT_FOUND

    LIST(Slot) slots;
    uint64_t layout_hash;
};

enum { MOST_EXHIBITS = 24 };

// Takes the topic. One that is there already is only brought into view. Returns false if it is
// full.
bool board_add(Viewer *viewer, Topic topic);
void board_remove(Viewer *viewer, size_t index);
// Begins the censuses anew, for the runs that are shown now.
void board_survey(Viewer *viewer, Exhibit *exhibit);
// Makes the charts of series and of the system anew.
void board_refresh(Viewer *viewer);

// The ticks in view.
ChartAxis board_range(const Viewer *viewer);
// Keeps within the run; all of the run ends the zoom.
void board_set_range(Viewer *viewer, ChartAxis range);
void board_zoom(Viewer *viewer, double about_tick, double factor);
void board_pan(Viewer *viewer, double ticks);

typedef struct RowPlace {
    const Chart *chart; // NULL if no chart has a row
    size_t exhibit, row;
} RowPlace;

size_t board_row_count(const Charts *board);
RowPlace board_chosen(const Charts *board);
void board_choose(Charts *board, const Chart *chart, size_t row);

extern const CommandTable CHART_COMMANDS;
void chart_commands_complete(Viewer *viewer, char *const *before, size_t count, Words *candidates);
void charts_panel(Viewer *viewer, Rect rect);
void charts_list_keys(Viewer *viewer); // on the sheet of keys, also while the drawer is shut
// A card beside `anchor` with the values at one place. `row` may be NOT_FOUND.
void chart_readout(Ui *ui, const Chart *chart, const ChartStyle *style, size_t index, size_t row,
                   Vector anchor, double right_edge);
