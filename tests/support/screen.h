// Drives real windows on a private X server, with real clicks and keys. Things are found by name
// through ui/probe.h. Whatever waits fails the test after a generous deadline, and prints what the
// window showed. Processes that a failed test leaves behind end with the test program.
#pragma once

#include "tests/support/check.h"
#include "ui/rect.h"

typedef struct Screen Screen;
typedef struct ScreenWindow ScreenWindow;

// Skips the test if Xvfb or xdotool is missing.
Screen *screen_open(void);
// Ends the programs that still run, and frees their windows.
void screen_close(Screen *screen);

// Starts a program and waits for its first frame. `arguments` ends with NULL; the first is the name
// of one of our programs, or a path. It runs in `folder`, or in ours if that is NULL.
// An earlier run of the same program is ended.
ScreenWindow *screen_start(Screen *screen, const char *folder, const char *const *arguments);
// Waits for a window that another program started.
ScreenWindow *screen_attach(Screen *screen, const char *program);
// Waits for the program to end. Returns its exit status; 0 for one that was attached.
int screen_wait_exit(ScreenWindow *window);
// Presses Ctrl+Q, and waits likewise.
int screen_quit(ScreenWindow *window);

// Of controls and marks. A value is valid until the next call for this window. Checkboxes and
// toggles give "on" or "off", tabs and dropdowns the chosen label, and "window" the title.
const char *screen_value(ScreenWindow *window, const char *name); // waits until it is there
Rect screen_rect(ScreenWindow *window, const char *name);         // the same; in pixels
bool screen_has(ScreenWindow *window, const char *name);          // now
bool screen_is_enabled(ScreenWindow *window, const char *name);
// The name of the `index`th control or mark that starts so; NULL if there are no more. Free it.
char *screen_find(ScreenWindow *window, const char *prefix, size_t index);
void screen_wait_value(ScreenWindow *window, const char *name, const char *value);
const char *screen_wait_change(ScreenWindow *window, const char *name, const char *old_value);
void screen_wait_gone(ScreenWindow *window, const char *name);
void screen_wait_focus(ScreenWindow *window, const char *name);
void screen_wait_text(ScreenWindow *window, const char *part); // in any line of text drawn

// Each brings the window to the front, acts, and returns when a frame has shown the result.
// Shares run from 0 to 1 across and down the thing named.
void screen_hover(ScreenWindow *window, const char *name);
void screen_click(ScreenWindow *window, const char *name);
void screen_click_at(ScreenWindow *window, const char *name, Vector share);
void screen_click_with(ScreenWindow *window, const char *name, const char *modifiers); // "shift"
void screen_double_click(ScreenWindow *window, const char *name);
void screen_drag(ScreenWindow *window, const char *name, Vector from_share, Vector to_share);
void screen_scroll(ScreenWindow *window, const char *name, int notches); // positive is up
void screen_keys(ScreenWindow *window, const char *keys); // xdotool's names: "ctrl+z Return"
void screen_type(ScreenWindow *window, const char *text);
void screen_resize(ScreenWindow *window, int width, int height); // in pixels
// Clicks a field, replaces its text and presses Enter.
void screen_fill(ScreenWindow *window, const char *name, const char *text);
// Opens the command line with its key, enters a line, and closes it.
void screen_command(ScreenWindow *window, const char *line);

// Writes NAME.png into the folder that BIOTOPE_SCREENSHOTS names; does nothing without it.
void screen_shoot(ScreenWindow *window, const char *name);
// The pixel that the X server shows there, as 0xRRGGBB.
uint32_t screen_pixel(ScreenWindow *window, const char *name, Vector share);
// No text overlaps other text, is ellipsised, or is clipped (but by scrolling).
void screen_assert_legible(ScreenWindow *window);
// The same, as a line for each fault.
void screen_list_illegible(ScreenWindow *window, Text *faults);
