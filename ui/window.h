// The window and its loop. The toolkit is immediate: a program describes the whole window anew in
// each frame, and a control tells at once what was done to it.
//
//     while (ui_next_frame(ui) && !ui_close_requested(ui)) {
//         Rect area = ui_bounds(ui);
//         Rect bar = ui_panel(ui, rect_cut_top(&area, UI_BAR_HEIGHT), UI_EDGE_BOTTOM);
//         if (ui_button_left(ui, &bar, (UiControl){.name = "save", .label = "Save"})) ...
//     }
//
// A frame sees at most one press, release or key, and another frame always follows it. So slow
// frames lose nothing, and a change made late in a frame needs no request to be shown.
#pragma once

#include "core/base/diagnostics.h"
#include "ui/rect.h"
#include "ui/theme.h"

typedef struct Ui Ui;

// What people choose on the command line. All zeros is the default.
typedef struct UiOptions {
    bool dark;
    double scale;
    int32_t width, height; // logical
} UiOptions;

// Reads the value of the option "theme", "scale" or "size".
bool ui_options_set(UiOptions *options, const char *name, const char *value,
                    Diagnostics *diagnostics);

typedef struct UiSetup {
    const char *program; // such as "biotope-view"
    const char *title;
    int32_t least_width, least_height; // logical
    UiOptions options;
} UiSetup;

// NULL, with an error, if there is no display or no font. A process has one window at a time.
Ui *ui_open(const UiSetup *setup, Diagnostics *diagnostics);
void ui_close(Ui *ui);

// Shows the frame just drawn, sleeps until there is reason for another, and begins that.
// Returns false after ui_quit().
bool ui_next_frame(Ui *ui);
void ui_quit(Ui *ui);
// True for one frame after the close box, Ctrl+Q, Ctrl+W, SIGINT or SIGTERM. The window stays
// until the program leaves its loop, so it may ask first.
bool ui_close_requested(const Ui *ui);

// A request holds for one frame. Requested frames come at most 60 times a second.
void ui_request_frame(Ui *ui);
void ui_request_frame_at(Ui *ui, double time);
// Brings a frame. The only function that other threads may call.
void ui_wake(Ui *ui);
double ui_time(const Ui *ui); // seconds from the opening to the start of this frame

Rect ui_bounds(const Ui *ui);
double ui_scale(const Ui *ui); // pixels to a logical unit
// Logical units to an inch of the glass, as the display tells it; 96 if it does not.
double ui_units_per_inch(const Ui *ui);
const Theme *ui_theme(const Ui *ui);
void ui_set_dark(Ui *ui, bool dark); // from the next frame on
// The present theme, scale and size, for passing on to another window.
UiOptions ui_current_options(const Ui *ui);
void ui_set_title(Ui *ui, const char *title);
void ui_raise(Ui *ui);

const char *ui_dropped_file(const Ui *ui); // for one frame; otherwise NULL
void ui_set_clipboard(Ui *ui, const char *text);
char *ui_clipboard(Ui *ui); // the caller frees
