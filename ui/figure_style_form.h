// The controls for a figure's style. They hold what would be typed after the options, and go
// through the options' own reader, so that window and command line cannot disagree.
#pragma once

#include "formats/figures/page/style.h"
#include "ui/window.h"

typedef enum StyleField {
    STYLE_WIDTH,
    STYLE_HEIGHT,
    STYLE_FONT,
    STYLE_TEXT_SIZE,
    STYLE_DPI,
    STYLE_FIELD_COUNT
} StyleField;

// All zeros is the default style.
typedef struct StyleForm {
    size_t preset;                  // counted from 1; 0 for none
    char *texts[STYLE_FIELD_COUNT]; // NULL leaves it to the preset
    bool greyscale;
} StyleForm;

void style_form_free(StyleForm *form);
// The style borrows from the form. Only a file that `has_pixels` takes the resolution.
bool style_form_read(const StyleForm *form, bool has_pixels, FigureStyle *style,
                     Diagnostics *diagnostics);
// Cuts its rows off the top of `*area`. Tests find "figure-OPTION".
void style_form_show(Ui *ui, StyleForm *form, bool has_pixels, Rect *area);
