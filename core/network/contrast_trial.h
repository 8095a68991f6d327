// What the two ways of finding a Contrast share: both networks, given the same inputs.
#pragma once

#include "core/network/contrast.h"

enum { SIDE_BEFORE, SIDE_AFTER, SIDES };
enum { SHIFT_DIGITS = 4 };

typedef struct TwinTrial {
    const NetworkMatch *match;
    Contrast *contrast;
    SituationWording *wording;
    Tabulation sides[SIDES]; // for their states and their words for an action
} TwinTrial;

// From rest, with a value for each shared input.
void twin_trial_start(TwinTrial *trial, const double *inputs);
void twin_trial_step(TwinTrial *trial);
// Appends "fight" or "a tie of move and eat".
void twin_trial_action(const TwinTrial *trial, size_t side, Text *out);
// The shift from one action to another. A new one takes a copy of `inputs` as its example.
Shift *twin_trial_shift(TwinTrial *trial, const char *before, const char *after,
                        const double *inputs);

void contrast_tabulate(TwinTrial *trial);
void contrast_probe(TwinTrial *trial);
