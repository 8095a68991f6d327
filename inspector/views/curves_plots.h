// The two pictures of the Curves view. In both, a click or a drag sets the inputs.
#pragma once

#include "inspector/views/state.h"

void curves_show_lines(Inspector *inspector, const CurvesView *view, Rect rect);
void curves_show_map(Inspector *inspector, const CurvesView *view, Rect rect);
