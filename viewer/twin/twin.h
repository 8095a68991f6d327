// A second run, shown at the left of the viewer's own and kept at its tick. The viewer's panels and
// commands go on acting on its own run, which is usually a branch of this one.
#pragma once

#include "viewer/twin/pairing.h"
#include "viewer/viewer.h"

typedef struct Lookout Lookout;
typedef struct Trials Trials;

struct Twin {
    Player player;
    Recording *recording; // of the file; NULL once the player has a live copy in its place
    char *path;           // of that file
    bool is_of_temporary; // which goes when the viewer closes
    bool cannot_go_on;    // a live copy could not be made
    Pairing pairing;
    int64_t revision; // of the viewer's player, when the pairing was made
    int64_t aimed;    // the tick that the player was last sent to
    int64_t samples_version;
    Stage stage; // its cameras are copies of the viewer's
    Lookout *lookout;
    Trials *trials;
};

extern const Feature TWIN_FEATURE;

// NULL without one, and during a solo.
static inline Twin *twin_shown(const Viewer *viewer) {
    return solo_is_on(&viewer->solo) ? NULL : viewer->twin;
}

// Takes the place of any other. After an error all is as it was.
bool twin_open(Viewer *viewer, const char *path, Diagnostics *diagnostics);
void twin_close(Viewer *viewer);
// The pairing points into the viewer's run, which a command can replace in the middle of a frame.
void twin_follow_revision(Viewer *viewer);
// After the update of the viewer's player.
void twin_update(Viewer *viewer);
// Whether the viewer's player should wait for it in this frame.
bool twin_lags(const Viewer *viewer);
// For an export. Its path is NULL if none is shown.
JobSource twin_source(const Viewer *viewer);
// Whether a command line can name both runs.
bool twin_has_files(const Viewer *viewer);

// The index of the viewer's line that has this file; or NOT_FOUND.
size_t twin_find_line(const Viewer *viewer, const char *path);
// Branches a line with one creature's genome replaced, and plays both.
bool twin_try(Viewer *viewer, size_t line, int64_t tick, Id id, const Genome *genome,
              Diagnostics *diagnostics);

// Shows the bar and the left stage, and leaves `*area` for the viewer's own stage.
void twin_show(Viewer *viewer, Rect *area);
void twin_overlay(Viewer *viewer, Rect stage);
void twin_bar(Viewer *viewer, Rect rect);
