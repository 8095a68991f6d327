// Rows of a dialog's form: a muted name, and the control beside it.
#pragma once

#include "ui/widgets.h"

// Cuts a row and a gap off the top of `*area`, and returns the room for the control.
Rect ui_form_row(Ui *ui, Rect *area, const char *label);
void ui_form_heading(Ui *ui, Rect *area, const char *text);
// A checkbox as wide as the form.
bool ui_form_checkbox(Ui *ui, Rect *area, UiControl control, bool *on);
// Edits an owned string, which is NULL while the field is empty. Returns whether it was committed.
bool ui_form_text(Ui *ui, Rect rect, UiControl control, char **text);

// These two cut their room, and a gap, off the foot of `*area`. A long text scrolls.
void ui_form_note(Ui *ui, Rect *area, const char *name, const char *text, Color color);
// A shell's command line. Tests find it as "figure-command".
void ui_command_box(Ui *ui, Rect *area, const char *command, double most_lines);

#define UI_COPY_COMMAND                                                                            \
    ((UiControl){.name = "figure-copy",                                                            \
                 .label = "Copy command",                                                          \
                 .tip = "It writes the same file, with no window"})
// The button for that, which is disabled while the command is empty.
void ui_copy_command(Ui *ui, Rect rect, const char *command);
