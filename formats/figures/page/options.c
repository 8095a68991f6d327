#include "formats/figures/page/options.h"

#include "core/base/numbers.h"
#include "core/base/typed.h"
#include "core/base/version.h"
#include "formats/figures/page/typeface.h"
#include "formats/terminal/report.h"

#include <stdio.h>

typedef struct Unit {
    const char *name;
    double points;
} Unit;

static const Unit UNITS[] = {
    {"mm", POINTS_PER_MM},
    {"cm", 10 * POINTS_PER_MM},
    {"in", 72},
    {"inch", 72},
    {"inches", 72},
    {"pt", 1},
};

enum { LEAST_SIDE_MM = 20, MOST_SIDE_MM = 5000, LEAST_TEXT_PT = 4, MOST_TEXT_PT = 72 };

const char *figure_option_given(const Arguments *arguments) {
    static const Option options[] = {FIGURE_OPTIONS};
    for (size_t given = 0; given < arguments->options.count; given++) {
        for (size_t i = 0; i < COUNT_OF(options); i++) {
            if (string_equal(arguments->options.items[given].option->name, options[i].name)) {
                return options[i].name;
            }
        }
    }
    return NULL;
}

// `bare_unit` is what a number without a unit is multiplied by, or 0 if it needs one.
static bool scan_length(const char *typed, double bare_unit, double *points) {
    char *text = typed_plain(typed);
    char *comma = strchr(text, ',');
    // Before three digits, a comma could also part thousands.
    if (comma != NULL && strspn(comma + 1, "0123456789") != 3) {
        *comma = '.';
    }
    double number = 0;
    const size_t length = number_scan(text, &number);
    const char *unit_name = text + length + typed_blanks(text + length);
    double unit = *unit_name == '\0' ? bare_unit : 0;
    for (size_t i = 0; i < COUNT_OF(UNITS); i++) {
        if (string_equal_loosely(unit_name, UNITS[i].name)) {
            unit = UNITS[i].points;
        }
    }
    free(text);
    *points = number * unit;
    return length > 0 && unit > 0;
}

static void read_side(const Arguments *arguments, const char *option, double *side,
                      Diagnostics *diagnostics) {
    const char *text = arguments_text(arguments, option);
    if (text == NULL) {
        return;
    }
    if (!scan_length(text, 0, side)) {
        diagnostic_hint(
            diagnose_error(diagnostics, "--%s needs a number and a unit, not \"%s\"", option, text),
            "write it as 120mm, 8.5cm, 3.3in or 240pt");
    } else if (*side < LEAST_SIDE_MM * POINTS_PER_MM || *side > MOST_SIDE_MM * POINTS_PER_MM) {
        diagnose_error(diagnostics, "--%s must be from %dmm to %dmm, not %s", option, LEAST_SIDE_MM,
                       MOST_SIDE_MM, text);
    }
}

static void read_text_size(const char *text, FigureStyle *style, Diagnostics *diagnostics) {
    double size = 0;
    if (!scan_length(text, 1, &size) || size < LEAST_TEXT_PT || size > MOST_TEXT_PT) {
        diagnose_error(diagnostics, "--text-size must be from %d to %d points, not \"%s\"",
                       LEAST_TEXT_PT, MOST_TEXT_PT, text);
        return;
    }
    const double most = figure_style_text_limit(style);
    const bool small = size < style->least_text_size;
    if (style->preset != NULL && (small || size > most)) {
        diagnose_warning(diagnostics, "text of %s pt is %s the %s pt that %s keeps to",
                         number_rounded(size, 3).text, small ? "below" : "above",
                         number_rounded(small ? style->least_text_size : most, 3).text,
                         style->preset);
    }
    figure_style_set_text_size(style, size);
}

bool figure_style_read(const Arguments *arguments, FigureStyle *style, Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    *style = figure_style_default();
    const char *preset = arguments_text(arguments, "preset");
    if (preset != NULL) {
        figure_style_preset(preset, style, diagnostics);
    }
    read_side(arguments, "width", &style->width, diagnostics);
    const double preset_height = style->most_height;
    read_side(arguments, "height", &style->most_height, diagnostics);
    if (preset_height > 0 && style->most_height > preset_height + 0.01 &&
        !diagnostics_failed(diagnostics, first)) {
        diagnose_warning(diagnostics, "--height allows more than the %s mm that %s keeps to",
                         number_rounded(preset_height / POINTS_PER_MM, 4).text, style->preset);
    }
    const char *text_size = arguments_text(arguments, "text-size");
    if (text_size != NULL) {
        read_text_size(text_size, style, diagnostics);
    }
    style->font = arguments_text(arguments, "font");
    style->dpi = (double)arguments_integer(arguments, "dpi", (int64_t)style->dpi);
    style->greyscale =
        arguments_has(arguments, "greyscale") || arguments_has(arguments, "grayscale");
    return !diagnostics_failed(diagnostics, first);
}

// In the first unit where a short number reads back as the same bits.
static void append_length(Text *out, const char *option, double points) {
    for (size_t i = 0; i < COUNT_OF(UNITS); i++) {
        const double number = number_round(points / UNITS[i].points, 6);
        if (number * UNITS[i].points == points) {
            text_printf(out, " --%s %s%s", option, number_exact(number).text, UNITS[i].name);
            return;
        }
    }
    text_printf(out, " --%s %spt", option, number_exact(points).text);
}

void figure_style_options(const FigureStyle *style, Text *out) {
    FigureStyle base = figure_style_default();
    if (style->preset != NULL) {
        Diagnostics ignored = {0};
        figure_style_preset(style->preset, &base, &ignored);
        diagnostics_free(&ignored);
        text_printf(out, " --preset %s", style->preset);
    }
    if (style->width != base.width) {
        append_length(out, "width", style->width);
    }
    if (style->most_height != base.most_height) {
        append_length(out, "height", style->most_height);
    }
    if (style->font != NULL) {
        text_append(out, " --font");
        shell_word_append(out, style->font);
    }
    if (style->text_size != base.text_size || style->least_text_size != base.least_text_size ||
        style->largest_text_size != base.largest_text_size) {
        text_printf(out, " --text-size %s", number_exact(style->text_size).text);
    }
    if (style->dpi != base.dpi) {
        text_printf(out, " --dpi %s", number_exact(style->dpi).text);
    }
    if (style->greyscale) {
        text_append(out, " --greyscale");
    }
}

void shell_word_append(Text *out, const char *word) {
    text_append_char(out, ' ');
    report_shell_word(out, word);
}

static void append_command(const Arguments *arguments, Text *out) {
    text_append(out, arguments->command->name);
    for (size_t i = 0; i < arguments->operands.count; i++) {
        const char *operand = arguments->operands.items[i];
        char *path = string_printf("%s%s", operand[0] == '-' ? "./" : "", operand);
        shell_word_append(out, path);
        free(path);
    }
    for (size_t i = 0; i < arguments->options.count; i++) {
        const GivenOption *given = &arguments->options.items[i];
        const char *name = given->option->name;
        if (string_equal(name, "caption") || string_equal(name, "force")) {
            continue;
        }
        text_printf(out, " --%s", name);
        if (given->text != NULL) {
            text_append_char(out, given->text[0] == '-' ? '=' : ' ');
            report_shell_word(out, given->text);
        }
    }
}

void caption_text(const char *what_is_shown, const char *font, const char *command, Text *out) {
    text_append(out, what_is_shown);
    if (*what_is_shown != '\0' && !string_ends_with(what_is_shown, "\n")) {
        text_append_char(out, '\n');
    }
    text_append(out, "Made with Biotope " BIOTOPE_VERSION);
    Diagnostics ignored = {0};
    Typeface *typeface = typeface_new(font, &ignored);
    if (typeface != NULL) {
        text_printf(out, " (font: %s)", typeface_family(typeface));
    }
    typeface_free(typeface);
    diagnostics_free(&ignored);
    text_printf(out, ": %s\n", command);
}

void caption_print(const char *what_is_shown, const Arguments *arguments) {
    Text command = {0};
    Text caption = {0};
    append_command(arguments, &command);
    caption_text(what_is_shown, arguments_text(arguments, "font"), text_string(&command), &caption);
    report_result(&caption);
    text_free(&command);
}
