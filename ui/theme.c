#include "ui/theme.h"

Theme theme_make(bool dark) {
    return (Theme){
        .dark = dark,
        .canvas = color_from_hex(dark ? 0x15171B : 0xFFFFFF),
        .panel = color_from_hex(dark ? 0x1F2228 : 0xF5F6F8),
        .control = color_from_hex(dark ? 0x2B2F37 : 0xFFFFFF),
        .hover = color_with_alpha(color_from_hex(dark ? 0xFFFFFF : 0x1C2740), 0.07),
        .border = color_from_hex(dark ? 0x3B404A : 0xD8DBE1),
        .text = color_from_hex(dark ? 0xE7E9ED : 0x1D2129),
        .muted = color_from_hex(dark ? 0x9EA5B1 : 0x626A77),
        .disabled = color_from_hex(dark ? 0x626975 : 0xADB3BD),
        .accent = color_from_hex(dark ? 0x6AA6FA : 0x2468D4),
        .on_accent = color_from_hex(dark ? 0x0D1626 : 0xFFFFFF),
        .selection = color_from_hex(dark ? 0x283E5F : 0xDCE8FB),
        .error = color_from_hex(dark ? 0xF5847D : 0xC42F2A),
        .warning = color_from_hex(dark ? 0xE8B750 : 0x946200),
        .positive = color_from_hex(dark ? 0x56A8EC : 0x0072B2),
        .negative = color_from_hex(dark ? 0xF59B45 : 0xD55E00),
    };
}
