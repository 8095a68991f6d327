// The menus and buttons at the left of the Charts tab, and its keys.
#pragma once

#include "viewer/charts/board.h"

enum { CHART_BUTTON = 24 };

// Each appends the command that was asked for, if any, to `line`.
void charts_show_tools(Viewer *viewer, Text *line, Rect column);
void charts_take_keys(Viewer *viewer, Text *line);
