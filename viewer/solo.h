// One genotype of a gene pool, played by itself in place of the run. It is recorded into a scratch
// file first, so that all which works on a run works on it: seeking, trails and the inspector.
#pragma once

#include "viewer/feature.h"
#include "viewer/playback/player.h"
#include "viewer/selection.h"
#include "viewer/stage.h"

// All zeros is off. While it is on, series[0] of the viewer's samples is how far the creature is
// from where it began.
typedef struct Solo {
    Id genotype;       // in the run; 0 while off
    Creature creature; // as it would be saved
    Recording *recording;
    char *folder; // of the scratch files, which last while the viewer does

    // The run, put aside.
    Samples samples;
    Player player;
    Stage stage;
    Selection selection;
} Solo;

static inline bool solo_is_on(const Solo *solo) {
    return solo->genotype != 0;
}

// The player of the run, which stays at its tick during a solo.
const Player *solo_run_player(const Viewer *viewer);
// Plays an entry of the run's gene pool. After an error all is as it was.
bool solo_begin(Viewer *viewer, size_t entry, Diagnostics *diagnostics);
// Goes back to the run, if a solo is on.
void solo_end(Viewer *viewer);
bool solo_require_pool(const Viewer *viewer, Diagnostics *diagnostics);
// The commands `solo` and `save-genotype`.
bool solo_command(CommandCall *call);
bool solo_save_command(CommandCall *call);
// Also removes the scratch files.
void solo_close(Viewer *viewer);
