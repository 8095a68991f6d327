// Where ticks stand on the timeline, and the marks above it.
#pragma once

#include "viewer/viewer.h"

enum { MARK_LANE_HEIGHT = 14 };

typedef struct Timeline {
    Rect plot;
    double span; // in ticks; never 0
} Timeline;

static inline double timeline_x(Timeline timeline, int64_t tick) {
    return timeline.plot.x + timeline.plot.width * (double)tick / timeline.span;
}

// In the lane above the plot, with stems that reach this far up it. A click goes to a mark.
void timeline_marks(Viewer *viewer, Timeline timeline, double stem_height);
