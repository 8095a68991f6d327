// The views of a network's whole behaviour. Each show function needs a document with a network,
// and says itself why it has nothing to show. Commands turn to their view's tab.
#pragma once

#include "inspector/window/inspector.h"

Views *views_new(void);
void views_free(Views *views);
void views_pause(Views *views);

void matrix_view_show(Inspector *inspector, Rect rect);
void table_view_show(Inspector *inspector, Rect rect);
void rules_view_show(Inspector *inspector, Rect rect);
void curves_view_show(Inspector *inspector, Rect rect);

// The oscilloscope, a strip that looks best at this height. It runs only while it is shown.
enum { SCOPE_HEIGHT = 190 };
void scope_view_show(Inspector *inspector, Rect rect);

// The document's puppet, with the controls of time, which the oscilloscope then leaves to it.
void body_view_show(Inspector *inspector, Rect rect);

// matrix, table, row, rules, curve, heatmap, step, run, pause, rewind, trace, place, speed.
extern const CommandTable VIEW_COMMANDS;
