// Panels and controls. A control that edits a value returns whether it changed it.
#pragma once

#include "ui/draw.h"
#include "ui/input.h"

typedef enum UiEdge {
    UI_EDGE_NONE,
    UI_EDGE_LEFT,
    UI_EDGE_TOP,
    UI_EDGE_RIGHT,
    UI_EDGE_BOTTOM
} UiEdge;

// Has a line along one edge, and keeps the pointer from what is under it. Returns its inside:
// UI_PADDING in from each side, or for a bar no higher than UI_BAR_HEIGHT, a centred row.
Rect ui_panel(Ui *ui, Rect rect, UiEdge edge);
void ui_heading(Ui *ui, Rect rect, const char *text);
void ui_separator(Ui *ui, Rect rect); // a line through the middle, the long way
// A muted name on the left and its value on the right. Tests find the value as "value:NAME".
void ui_property(Ui *ui, Rect rect, const char *name, const char *value);

bool ui_button(Ui *ui, Rect rect, UiControl control);
double ui_button_width(Ui *ui, UiControl control);
// Each cuts the button's own width, and a gap, off one end of a row.
bool ui_button_left(Ui *ui, Rect *row, UiControl control);
bool ui_button_right(Ui *ui, Rect *row, UiControl control);
// Cuts the buttons for the sheet of keys ("keys") and the theme ("theme") off the right of a row.
void ui_window_buttons(Ui *ui, Rect *row);
void ui_show_keys(Ui *ui); // opens that sheet

bool ui_checkbox(Ui *ui, Rect rect, UiControl control, bool *on);
bool ui_toggle(Ui *ui, Rect rect, UiControl control, bool *on); // a switch

typedef struct UiChoices {
    const char *const *labels;
    size_t count;
} UiChoices;

// Tests find a segment or a menu's item as "NAME/LABEL".
bool ui_tabs(Ui *ui, Rect rect, UiControl control, UiChoices choices, size_t *chosen);
double ui_tabs_width(Ui *ui, UiChoices choices);
bool ui_dropdown(Ui *ui, Rect rect, UiControl control, UiChoices choices, size_t *chosen);
// A button that opens a menu of actions. Returns the one just chosen, or NOT_FOUND.
size_t ui_menu(Ui *ui, Rect rect, UiControl control, UiChoices choices);

typedef struct UiAction {
    const char *label;
    const char *key; // or NULL; it works while the menu is shut too
    bool ticked, disabled;
    bool begins_group; // a line stands over it
} UiAction;

// A menu of a menu bar, cut off the left of a row. Returns the action just chosen, or NOT_FOUND.
size_t ui_action_menu(Ui *ui, Rect *row, UiControl control, const UiAction *actions, size_t count);

typedef struct UiRange {
    double low, high; // for a number field, both 0 is no limit
    double step;      // values are multiples of this; 0 for any
} UiRange;

typedef struct UiEdit {
    bool changed;
    bool finished; // the drag or key press is over: the place to end one step of undo
} UiEdit;

// A range across zero is filled from zero, in the colours of weights.
UiEdit ui_slider(Ui *ui, Rect rect, UiControl control, UiRange range, double *value);

typedef struct UiTyped {
    const char *text; // what stands in the field while it is edited; valid in this frame
    bool changed;
    bool committed; // by Enter, or by leaving it after a change
    bool entered;   // by Enter
    bool cancelled; // by Esc
} UiTyped;

// Shows `value` until someone edits it, and `control.label` while it is empty.
UiTyped ui_text_field(Ui *ui, Rect rect, UiControl control, const char *value);
// The same for many lines, which wrap. Enter commits, and Shift+Enter begins a new line.
UiTyped ui_text_area(Ui *ui, Rect rect, UiControl control, const char *value);
// The height that shows all of it, as it stands while it is edited.
double ui_text_area_height(Ui *ui, double width, const char *name, const char *value);
// A swatch ("NAME/presets") that opens a few colours by name, and a field. Both commit a text.
UiTyped ui_color_field(Ui *ui, Rect rect, UiControl control, uint32_t rgb);
// Call it straight after a commit: the field stays open, marked, with the message under it.
void ui_field_reject(Ui *ui, const char *message);
// The same with the first error, which is a toast if no field is open. Frees the list.
void ui_field_reject_for(Ui *ui, Diagnostics *diagnostics);
// Refuses what is no number or out of range. Up and Down step.
bool ui_number_field(Ui *ui, Rect rect, UiControl control, UiRange range, double *value);

// Returns a very tall rectangle to cut rows from; hand what is left of it to ui_scroll_end().
Rect ui_scroll_begin(Ui *ui, Rect rect, const char *name);
void ui_scroll_end(Ui *ui, Rect rest);
// Scrolls the open area so that this part of it shows.
void ui_scroll_reveal(Ui *ui, Rect rect);

// The rows of a long list that can be seen: from `first` up to, but without, `end`.
typedef struct UiRows {
    size_t first, end;
    Rect top_row;
} UiRows;

// Cuts the room for all `count` rows off `*content`.
UiRows ui_rows(Ui *ui, Rect *content, size_t count, double row_height);
Rect ui_row_rect(UiRows rows, size_t index);
// A row that can be chosen, with its label if it has one. Draw anything else over it.
bool ui_row(Ui *ui, Rect rect, UiControl control);
