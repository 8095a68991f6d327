// What the files that make figures share.
#pragma once

#include "viewer/export/figure.h"

// The shot as its command line gives it back: rounded, and without what has no effect.
Shot figure_shot(const FigureRequest *request);
// `beside` is the second run, or NULL.
// Paints the request's scenes, and appends what they show to the caption. False with an error, or
// without one if the job is cancelled.
bool figure_paint_scenes(FigureTask *task, BackgroundJob *job, Recording *recording,
                         Recording *beside, Diagnostics *diagnostics);
