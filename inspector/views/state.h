// What the views keep between frames, and what they share.
#pragma once

#include "core/base/numbers.h"
#include "core/network/response.h"
#include "core/network/rules.h"
#include "inspector/views/views.h"
#include "ui/orbit_camera.h"

enum { VIEW_DIGITS = 4, SCOPE_MOST_TRACES = 6 };

typedef LIST(size_t) NodeList;

typedef struct MatrixView {
    uint64_t wiring;           // what the next three were made for
    NodeList sources, targets; // the rows and the columns
    Vector name_widths;        // the widest of each
    Vector corner;             // the first column and row in sight
    Vector room;               // in the last frame: a change must not hide the chosen cell
    bool has_cell, reveals;
    size_t from, to; // the chosen cell's nodes
} MatrixView;

// The table and the rules, now and as opened.
typedef struct Behaviour {
    uint64_t version;
    Diagnostics refusal; // why there is no table; all below is then empty
    Tabulation now, opened;
    bool comparable;     // `opened` is there, and has the same rows
    bool counted;        // the table is small enough for the next two
    size_t changed_rows; // whose action differs from the opened one
    Text longest_action;
    NumberText widest_score;
    Rules rules, opened_rules; // found when first asked for
} Behaviour;

typedef struct CurvesView {
    uint64_t wiring; // what the nodes were chosen for
    bool is_map;
    size_t across, up, output; // nodes
    bool shows_all;            // a curve for each output
    uint64_t version;          // of what follows
    Sweep x, y;
    double *values;
} CurvesView;

typedef struct ScopeView {
    Words traces; // names, which outlast a change of wiring
    bool chosen;  // the traces have been set, by default or by hand
} ScopeView;

typedef struct Playback {
    bool runs;
    double next_frame_time;
    double steps_a_second; // 0 for the usual
    double owed_steps;     // the part of a step that the frames so far have left over
} Playback;

typedef struct BodyView {
    OrbitCamera camera; // with a reach of 0 before the first frame
    uint64_t framed;    // the revision of the document that the orbit last followed
} BodyView;

struct Views {
    uint64_t view_number;
    MatrixView matrix;
    Behaviour behaviour;
    UiTable table;
    CurvesView curves;
    ScopeView scope;
    Playback playback;
    BodyView body;
};

// The state, made anew if another creature or network is now shown.
Views *views_of(Inspector *inspector);
// Never 0. The first changes with any change of the document, the second with its wiring.
uint64_t views_version(const Inspector *inspector);
uint64_t views_wiring(const Inspector *inspector);

Behaviour *behaviour_of(Inspector *inspector);
void behaviour_free(Behaviour *behaviour);
// Appends "eat", or "fight/move" for a tie, for the row visited.
void behaviour_name_winners(const Tabulation *table, Text *out);
// Visits a row of both tables. Appends the opened action if it is another, and returns whether so.
bool behaviour_visit(Behaviour *behaviour, size_t row, Text *old_action);

// Cuts the buttons of time off the left of `*row`, writes the step in the rest, and steps the
// network while it runs.
void playback_show(Inspector *inspector, Rect *row);
void playback_speed_show(Inspector *inspector, Rect rect);

// Fills the view with a sentence on why it is empty.
void view_explain(Ui *ui, Rect rect, const char *text);
void view_explain_refusal(Ui *ui, Rect rect, const Diagnostics *refusal);
// Cuts a bar for controls off the top, and returns its row.
Rect view_bar(Ui *ui, Rect *rect);
UiStyle view_small_text(Ui *ui, UiAlign align);
Color view_edit_color(Ui *ui);
// Free the result with LIST_FREE.
NodeList view_nodes(const Network *network, bool (*holds)(const Node *node));

// For commands. Each gives an error if it fails.
const Network *view_require_network(CommandCall *call);
size_t view_require_node(CommandCall *call, size_t argument, bool (*holds)(const Node *node),
                         const char *what);
bool view_parse_count(CommandCall *call, const char *name, size_t most, size_t *count);

bool view_command_matrix(CommandCall *call);
bool view_command_table(CommandCall *call);
bool view_command_row(CommandCall *call);
bool view_command_rules(CommandCall *call);
bool view_command_curve(CommandCall *call);
bool view_command_heatmap(CommandCall *call);
bool view_command_step(CommandCall *call);
bool view_command_start(CommandCall *call);
bool view_command_pause(CommandCall *call);
bool view_command_rewind(CommandCall *call);
bool view_command_trace(CommandCall *call);
bool view_command_speed(CommandCall *call);
bool view_command_place(CommandCall *call);
