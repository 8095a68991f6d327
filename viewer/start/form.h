// The dialog that sets a run's seed and parameters before it starts.
#pragma once

#include "ui/ui.h"
#include "viewer/opening.h"

typedef struct Form Form;

Form *form_new(Opening opening); // takes it; its experiment is not finished
void form_free(Form *form);      // accepts NULL
// Draw it last in a frame. With UI_CHOICE_MADE, `*opening` is the caller's, and ready to show.
UiChoice form_show(Ui *ui, Form *form, Opening *opening);
