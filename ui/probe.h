// Tells tests what a window shows. When BIOTOPE_UI_PROBE is set, each frame replaces the file
// "$BIOTOPE_UI_PROBE.PROGRAM". Each line is these words of the command language:
//
//     KIND NAME VALUE X Y WIDTH HEIGHT FLAGS
//
// KIND is window, control, mark or text. The rectangle is the visible part, in pixels. FLAGS has
// a letter for each of: d disabled, f focused, c clipped, e ellipsised, and for a control that Tab
// passes by, k if it has a key and else n. A text's NAME is the number of the surface (window,
// card, dialog, menu) that it is on. Presses of the Pause key are counted in "window/syncs": a test
// sends one after its input, and so knows when all of that has been shown.
#pragma once

#include "ui/window.h"

// Whether anyone is looking: a program can save the work of making marks.
bool ui_probing(const Ui *ui);
// Names a thing on a canvas, or a fact (with an empty rectangle). `value` may be NULL.
void ui_mark(Ui *ui, const char *name, Rect rect, const char *value);
