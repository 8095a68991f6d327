// Stepping along the open creature's line of descent. Each ancestor opens as a document of its own,
// compared with its parent, and the last step is the creature itself.
#pragma once

#include "inspector/descent/still_layout.h"
#include "inspector/window/errand.h"
#include "inspector/window/inspector.h"

struct Walk {
    Errand errand;
    bool is_asked;
    Id id, genotype; // whose line it is; one is 0
    Descent descent; // the errand's while that is busy

    bool has_begun; // the line is there, and the layout is held
    size_t step;
    Subject home; // the last step, while an ancestor is shown
    StillLayout still;
    char *label;  // of the comparison with the parent
    bool reveals; // the list is to scroll to the step

    // Of the link that was last traced, at this step.
    size_t traced_network, traced_link;
    WeightHistory history;
    Text origin; // the answer to "when did this weight arise?"
};

Walk *walk_new(void);
void walk_free(Walk *walk);
// For when another creature is opened.
void walk_forget(Inspector *inspector);

// Whether the creature is from a recording, which alone knows its ancestors.
bool walk_is_possible(const Inspector *inspector);
// Starts to read the line. True once it is there: then the step's changes are marked.
bool walk_prepare(Inspector *inspector);
// Asks first if there are unsaved edits.
void walk_ask_to_go(Inspector *inspector, size_t step);
void walk_go(Inspector *inspector, size_t step);
// False if the shown network is no step's, and so needs a layout of its own.
bool walk_lay_out(Inspector *inspector, NetworkLayout *layout);
// Of the selected link, back from this step; NULL if none is selected, or an edit has added it.
const WeightHistory *walk_trace_selected(Inspector *inspector);

void walk_follow_keys(Inspector *inspector);
void walk_panel_show(Inspector *inspector, Rect rect);

extern const CommandTable WALK_COMMANDS;
