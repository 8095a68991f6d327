#include "formats/figures/page/style.h"

#include <math.h>

typedef struct Preset {
    const char *name;
    double width_mm, most_height_mm;
    double least_text, text, largest_text;
    double line_width, dpi;
    double text_limit; // the largest that the journal takes
} Preset;

static const Preset PRESETS[] = {
    {"nature-1col", 89, 170, 5, 6, 7, 0.35, 600, 7},
    {"nature-2col", 183, 170, 5, 6, 7, 0.35, 600, 7},
    {"plos", 132, 222, 8, 8, 10, 0.5, 600, 12},
    {"alife-1col", 84, 229, 6, 7, 9, 0.4, 600, HUGE_VAL},
    {"alife-2col", 178, 229, 6, 7, 9, 0.4, 600, HUGE_VAL},
    {"slide", 320, 170, 10, 14, 18, 0.9, 200, HUGE_VAL},
};

FigureStyle figure_style_default(void) {
    return (FigureStyle){.text_size = 9,
                         .least_text_size = 7,
                         .largest_text_size = 11,
                         .line_width = 0.5,
                         .dpi = 300};
}

const char *figure_preset_name(size_t index) {
    return index < COUNT_OF(PRESETS) ? PRESETS[index].name : NULL;
}

bool figure_style_preset(const char *name, FigureStyle *style, Diagnostics *diagnostics) {
    Text names = {0};
    for (size_t i = 0; i < COUNT_OF(PRESETS); i++) {
        const Preset *preset = &PRESETS[i];
        if (string_equal_loosely(name, preset->name)) {
            *style = (FigureStyle){.preset = preset->name,
                                   .width = preset->width_mm * POINTS_PER_MM,
                                   .most_height = preset->most_height_mm * POINTS_PER_MM,
                                   .text_size = preset->text,
                                   .least_text_size = preset->least_text,
                                   .largest_text_size = preset->largest_text,
                                   .line_width = preset->line_width,
                                   .dpi = preset->dpi};
            text_free(&names);
            return true;
        }
        text_printf(&names, "%s%s", i == 0 ? "" : ", ", preset->name);
    }
    diagnostic_hint(diagnose_error(diagnostics, "there is no preset \"%s\"", name),
                    "the presets are %s", text_string(&names));
    text_free(&names);
    return false;
}

double figure_style_text_limit(const FigureStyle *style) {
    for (size_t i = 0; i < COUNT_OF(PRESETS); i++) {
        if (string_equal(style->preset, PRESETS[i].name)) {
            return PRESETS[i].text_limit;
        }
    }
    return HUGE_VAL;
}

void figure_style_set_text_size(FigureStyle *style, double size) {
    style->largest_text_size = fmax(size, fmin(size * 1.2, figure_style_text_limit(style)));
    style->text_size = size;
    style->least_text_size = size;
}

FigurePalette figure_palette(const FigureStyle *style) {
    // Blue, vermilion and green stay apart for readers with any common colour blindness.
    return (FigurePalette){.paper = color_from_hex(0xffffff),
                           .ink = color_from_hex(0x000000),
                           .muted = color_from_hex(0x595959),
                           .faint = color_from_hex(0xd0d0d0),
                           .positive = color_from_hex(style->greyscale ? 0x202020 : 0x0072b2),
                           .negative = color_from_hex(style->greyscale ? 0x6e6e6e : 0xd55e00),
                           .highlight = color_from_hex(style->greyscale ? 0xb4b4b4 : 0x009e73)};
}

Color figure_color(const FigureStyle *style, Color color) {
    if (!style->greyscale) {
        return color;
    }
    const uint8_t grey =
        (uint8_t)((299 * color.red + 587 * color.green + 114 * color.blue + 500) / 1000);
    return (Color){grey, grey, grey, color.alpha};
}
