#include "ui/figure_style_form.h"

#include "core/base/numbers.h"
#include "formats/figures/page/options.h"
#include "ui/form.h"

#include <assert.h>
#include <inttypes.h>

static const Option OPTIONS[] = {FIGURE_OPTIONS};
static const Command COMMAND = {.name = "figure", COMMAND_OPTIONS(OPTIONS)};

typedef struct FieldInfo {
    const char *option, *control, *label, *tip;
} FieldInfo;

static const FieldInfo FIELDS[STYLE_FIELD_COUNT] = {
    [STYLE_WIDTH] = {"width", "figure-width", "Width", "Such as 120mm, 8.5cm or 3.3in (--width)"},
    [STYLE_HEIGHT] = {"height", "figure-height", "Height",
                      "The most that it may be high (--height)"},
    [STYLE_FONT] = {"font", "figure-font", "Font", "An installed family (--font)"},
    [STYLE_TEXT_SIZE] = {"text-size", "figure-text-size", "Text size", "In points (--text-size)"},
    [STYLE_DPI] = {"dpi", "figure-dpi", "Resolution", "Pixels to the inch (--dpi)"},
};

void style_form_free(StyleForm *form) {
    for (size_t i = 0; i < STYLE_FIELD_COUNT; i++) {
        free(form->texts[i]);
    }
    *form = (StyleForm){0};
}

static const Option *option_named(const char *name) {
    size_t index = 0;
    while (index + 1 < COUNT_OF(OPTIONS) && !string_equal(OPTIONS[index].name, name)) {
        index++;
    }
    assert(string_equal(OPTIONS[index].name, name));
    return &OPTIONS[index];
}

static bool give(Arguments *arguments, const char *name, const char *text,
                 Diagnostics *diagnostics) {
    const Option *option = option_named(name);
    uint64_t number = 0;
    if (option->type == OPTION_INTEGER &&
        (!number_parse_grouped(text, &number) || number < (uint64_t)option->low ||
         number > (uint64_t)option->high)) {
        diagnose_error(diagnostics, "a whole number from %" PRId64 " to %" PRId64 " is needed",
                       option->low, option->high);
        return false;
    }
    LIST_PUSH(&arguments->options,
              (GivenOption){.option = option, .text = text, .integer = (int64_t)number});
    return true;
}

bool style_form_read(const StyleForm *form, bool has_pixels, FigureStyle *style,
                     Diagnostics *diagnostics) {
    Arguments arguments = {.command = &COMMAND};
    bool is_sound =
        (form->preset == 0 ||
         give(&arguments, "preset", figure_preset_name(form->preset - 1), diagnostics)) &&
        (!form->greyscale || give(&arguments, "greyscale", NULL, diagnostics));
    for (size_t i = 0; is_sound && i < STYLE_FIELD_COUNT; i++) {
        if (form->texts[i] != NULL && (i != STYLE_DPI || has_pixels)) {
            is_sound = give(&arguments, FIELDS[i].option, form->texts[i], diagnostics);
        }
    }
    is_sound = is_sound && figure_style_read(&arguments, style, diagnostics);
    arguments_free(&arguments);
    return is_sound;
}

static void choose_preset(Ui *ui, StyleForm *form, Rect *area) {
    LIST(const char *) names = {0};
    LIST_PUSH(&names, "none");
    for (size_t i = 0; figure_preset_name(i) != NULL; i++) {
        LIST_PUSH(&names, figure_preset_name(i));
    }
    ui_dropdown(ui, ui_form_row(ui, area, "Preset"),
                (UiControl){.name = "figure-preset", .tip = "A journal's sizes (--preset)"},
                (UiChoices){names.items, names.count}, &form->preset);
    LIST_FREE(&names);
}

static char *length_text(double points, const char *before, const char *if_none) {
    return points > 0
               ? string_printf("%s%s mm", before, number_rounded(points / POINTS_PER_MM, 4).text)
               : string_copy(if_none);
}

// What holds while the field is empty. The caller frees it.
static char *usual_text(const FigureStyle *usual, StyleField field) {
    switch (field) {
    case STYLE_WIDTH:
        return length_text(usual->width, "", "as needed");
    case STYLE_HEIGHT:
        return length_text(usual->most_height, "at most ", "as needed");
    case STYLE_FONT:
        return string_copy(usual->font != NULL ? usual->font : "Arial, or its like");
    case STYLE_TEXT_SIZE:
        return string_printf("%s pt", number_rounded(usual->text_size, 3).text);
    default:
        return string_printf("%s dpi", number_rounded(usual->dpi, 4).text);
    }
}

void style_form_show(Ui *ui, StyleForm *form, bool has_pixels, Rect *area) {
    choose_preset(ui, form, area);
    FigureStyle usual = figure_style_default();
    Diagnostics diagnostics = {0};
    style_form_read(&(StyleForm){.preset = form->preset}, false, &usual, &diagnostics);
    for (size_t i = 0; i < (has_pixels ? STYLE_FIELD_COUNT : STYLE_DPI); i++) {
        char *label = usual_text(&usual, (StyleField)i);
        ui_form_text(ui, ui_form_row(ui, area, FIELDS[i].label),
                     (UiControl){.name = FIELDS[i].control, .label = label, .tip = FIELDS[i].tip},
                     &form->texts[i]);
        free(label);
    }
    diagnostics_free(&diagnostics);
    ui_form_checkbox(
        ui, area,
        (UiControl){.name = "figure-greyscale", .label = "Greyscale", .tip = "--greyscale"},
        &form->greyscale);
}
