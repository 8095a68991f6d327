// Lists of sentences in the right panel. Each function cuts its room off the top of `*area`.
#pragma once

#include "ui/ui.h"

void entries_note(Ui *ui, Rect *area, const char *text);
// In bold, and not to be clicked.
void entries_lead(Ui *ui, Rect *area, const char *name, const char *sentence);
// In bold, and to be clicked.
bool entries_heading(Ui *ui, Rect *area, const char *name, const char *sentence, const char *tip,
                     bool selected);
// Returns whether it was clicked. Without a tip it cannot be. Tests find the text as "NAME/text".
bool entries_show(Ui *ui, Rect *area, const char *name, const char *sentence, const char *tip,
                  bool selected);
