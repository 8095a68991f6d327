// The colours and measures that all windows share.
#pragma once

#include "core/worlds/scene.h"

// In logical units.
enum {
    UI_GAP = 8,             // between controls
    UI_PADDING = 12,        // inside a panel
    UI_RADIUS = 6,          // of corners
    UI_CONTROL_HEIGHT = 28, // also the width of a button that has only an icon
    UI_ROW_HEIGHT = 24,     // of a list or a line of text
    UI_BAR_HEIGHT = 44,     // of a toolbar: a control, with a gap above and below
    UI_TEXT_SMALL = 12,
    UI_TEXT_NORMAL = 13,
    UI_TEXT_LARGE = 16,
};

typedef struct Theme {
    bool dark;
    Color canvas;  // behind diagrams; each frame starts with it
    Color panel;   // toolbars and side panels
    Color control; // buttons, fields, menus and dialogs
    Color hover;   // translucent: laid over what the pointer is on
    Color border;
    Color text, muted, disabled;
    Color accent, on_accent;
    Color selection; // behind selected rows and text
    Color error, warning;
    Color positive, negative; // weights: blue and orange
} Theme;

Theme theme_make(bool dark);
