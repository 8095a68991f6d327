// Shapes, text and cached layers. Everything is in logical units.
#pragma once

#include "ui/window.h"

#include <cairo.h>

// Valid until the frame or layer ends. Put a change of its matrix between cairo_save() and
// cairo_restore(), and call none of the toolkit's functions meanwhile.
cairo_t *ui_cairo(Ui *ui);
void ui_set_color(Ui *ui, Color color); // as cairo's source

// Rectangles are snapped to pixels. An outline lies inside its rectangle.
void ui_fill(Ui *ui, Rect rect, double radius, Color color);
void ui_outline(Ui *ui, Rect rect, double radius, double width, Color color);
void ui_disc(Ui *ui, Vector centre, double radius, Color color);
void ui_line(Ui *ui, Vector from, Vector to, double width, Color color);

// Limits drawing and the pointer alike. Clips nest.
void ui_clip_begin(Ui *ui, Rect rect);
void ui_clip_end(Ui *ui);

typedef enum UiFont { UI_FONT_REGULAR, UI_FONT_BOLD, UI_FONT_MONO, UI_FONT_COUNT } UiFont;
typedef enum UiAlign { UI_ALIGN_LEFT, UI_ALIGN_CENTRE, UI_ALIGN_RIGHT } UiAlign;

// All zeros is the normal text of the theme.
typedef struct UiStyle {
    UiFont font;
    double size; // any size; 0 is UI_TEXT_NORMAL
    Color color;
    UiAlign align;
} UiStyle;

double ui_text_width(Ui *ui, const char *text, UiStyle style);
double ui_line_height(UiStyle style);
// One line. `at.y` is its middle, and `at.x` its left, centre or right. Returns what it covers.
Rect ui_text(Ui *ui, Vector at, const char *text, UiStyle style);
// One line, halfway down `rect`, cut short with an ellipsis if it is too wide.
void ui_label(Ui *ui, Rect rect, const char *text, UiStyle style);
// Wraps at blanks and newlines, and cuts the height that it needs off the top of `*area`.
void ui_paragraph(Ui *ui, Rect *area, const char *text, UiStyle style);
double ui_paragraph_height(Ui *ui, double width, const char *text, UiStyle style);

// An opaque picture that is painted again only when `version` (a hash of all that it shows), its
// rectangle, the scale or the theme changes. Handle input outside it. Layers do not nest.
//
//     if (ui_layer_begin(ui, "scene", rect, version)) { paint, in the window's coordinates }
//     ui_layer_end(ui);
bool ui_layer_begin(Ui *ui, const char *name, Rect rect, uint64_t version);
void ui_layer_end(Ui *ui);
