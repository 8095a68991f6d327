// The pointer, the keyboard and the focus, for custom controls and canvases.
#pragma once

#include "ui/icons.h"

// What every control is told. Only `name` is needed.
typedef struct UiControl {
    const char *name;  // unique in the window and the same in each frame; tests find it by this
    const char *label; // shown on buttons and checkboxes; for others it stands in for `tip`
    const char *tip;   // the tooltip, and the line on the sheet of keys
    const char *key;   // as for ui_shortcut(): presses the control, or gives it the focus
    UiIcon icon;
    bool disabled;
    bool primary;  // a button in the accent colour
    bool selected; // a button or row that is switched on
    bool no_focus; // Tab passes it by, as keys do its job
} UiControl;

typedef struct UiModifiers {
    bool shift, ctrl, alt; // Cmd counts as Ctrl
} UiModifiers;

typedef enum UiButton { UI_BUTTON_LEFT, UI_BUTTON_MIDDLE, UI_BUTTON_RIGHT } UiButton;

typedef struct UiInteraction {
    bool hovered;
    bool pressed, released;       // in this frame
    bool held;                    // from the press to the release, both included
    bool dragging;                // held, and moved by more than a few units since the press
    bool clicked, double_clicked; // released without dragging; a double click is a click too
    bool activated;               // its key, or Enter or Space after Tab gave it the focus
    bool focused;
    UiButton button;               // while held
    Vector pointer, press_pointer; // in the window
    Vector drag;                   // since the last frame, while dragging
    double wheel;                  // notches; positive is away from the user
    UiModifiers modifiers;
} UiInteraction;

// Where rectangles overlap, the later one gets the pointer. It takes the wheel as well.
UiInteraction ui_interact(Ui *ui, Rect rect, UiControl control);
// Draws the ring if the keyboard gave this control the focus.
void ui_focus_ring(Ui *ui, Rect rect, const char *name);
// Moves the focus; a field selects its text. NULL takes the focus away.
void ui_focus(Ui *ui, const char *name);
bool ui_is_typing(const Ui *ui);

// Whether one of `keys` was pressed, as in "Space", "F", "?", "Shift+Left" or
// "Ctrl+Shift+Z|Ctrl+Y". Other names: Enter Esc Tab Backspace Delete Home End PageUp PageDown Up
// Down Right F1..F12. A key fires once, for the first to ask; the focused control has first claim
// on those that it uses. Behind a dialog none fires, and while someone types only those with Ctrl
// do, after the field has committed. `help` lists it on the sheet of keys; NULL leaves it off.
bool ui_shortcut(Ui *ui, const char *keys, const char *help);
// Lists what the mouse does on the sheet of keys, such as "Wheel" and "Zoom".
void ui_describe_gesture(Ui *ui, const char *gesture, const char *help);

typedef enum UiCursor {
    UI_CURSOR_ARROW,
    UI_CURSOR_HAND,
    UI_CURSOR_TEXT,
    UI_CURSOR_MOVE,
    UI_CURSOR_RESIZE,
    UI_CURSOR_COUNT,
} UiCursor;

void ui_set_cursor(Ui *ui, UiCursor cursor); // for this frame
// For a thing on a canvas: call it in each frame in which the pointer is over that thing.
void ui_tooltip(Ui *ui, const char *text);
// The same, for a thing that the tooltip must not cover.
void ui_tooltip_under(Ui *ui, const char *text, Rect thing);
