// How large a figure is and how it looks. All lengths are in points, 72 to the inch.
#pragma once

#include "core/base/diagnostics.h"
#include "core/worlds/scene.h"

#define POINTS_PER_MM (72.0 / 25.4)

typedef struct FigureStyle {
    const char *preset;       // its name, or NULL
    double width;             // the figure has exactly this; 0 lets it take the width that it needs
    double most_height;       // 0 for no limit
    const char *font;         // a family; NULL for the default
    double text_size;         // of all ordinary text
    double least_text_size;   // nothing is set smaller; weights and notes may go down to it
    double largest_text_size; // for headings and panel letters
    double line_width;        // of the thinnest line
    double dpi;               // for PNG
    bool greyscale;
} FigureStyle;

typedef struct FigurePalette {
    Color paper, ink, muted, faint;
    Color positive, negative; // of weights
    Color highlight;          // a winning path or a change
} FigurePalette;

// Without a preset: any width and height, and 9 pt text.
FigureStyle figure_style_default(void);
// False with an error that lists the presets.
bool figure_style_preset(const char *name, FigureStyle *style, Diagnostics *diagnostics);
// The name of the preset at `index`, or NULL after the last.
const char *figure_preset_name(size_t index);
// The largest text that the preset's journal takes, or infinity.
double figure_style_text_limit(const FigureStyle *style);
// No text is then smaller, and headings follow it.
void figure_style_set_text_size(FigureStyle *style, double size);
FigurePalette figure_palette(const FigureStyle *style);
// As it is; or its grey, in a greyscale figure.
Color figure_color(const FigureStyle *style, Color color);
