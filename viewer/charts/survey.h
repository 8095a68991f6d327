// Reads a run's censuses for one chart in the background, and keeps up while the run grows.
#pragma once

#include "viewer/charts/topic.h"
#include "viewer/playback/player.h"

typedef struct Survey Survey;

// Borrows the topic.
Survey *survey_new(const Topic *topic);
void survey_free(Survey *survey); // accepts NULL

// Never waits for the reading. Returns whether it replaced `*charts` by newer ones. After an error
// it rests until the run changes its past.
bool survey_update(Survey *survey, const Player *player, ChartList *charts,
                   Diagnostics *diagnostics);
// Whether it still has to catch up with the run.
bool survey_is_behind(const Survey *survey, const Player *player);
// From 0 to 1 during the first reading of a run, and then 1.
double survey_progress(const Survey *survey);
