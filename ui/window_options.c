#include "ui/window_options.h"

#include "core/base/field_text.h"
#include "core/base/numbers.h"

static bool read_size(UiOptions *options, const char *text, Diagnostics *diagnostics) {
    char *width_text = string_copy_bytes(text, strcspn(text, "x"));
    const char *rest = text + strlen(width_text);
    uint64_t width = 0, height = 0;
    const bool legal = *rest == 'x' && number_parse_unsigned(width_text, &width) &&
                       number_parse_unsigned(rest + 1, &height) && width >= 200 && height >= 200 &&
                       width <= 8000 && height <= 8000;
    free(width_text);
    if (!legal) {
        diagnostic_hint(diagnose_error(diagnostics, "\"%s\" is not a size", text),
                        "give WIDTHxHEIGHT, each from 200 to 8000, such as 1280x800");
        return false;
    }
    options->width = (int32_t)width;
    options->height = (int32_t)height;
    return true;
}

bool ui_options_set(UiOptions *options, const char *name, const char *value,
                    Diagnostics *diagnostics) {
    static const char *const THEMES[] = {"light", "dark", NULL};
    static const Field THEME = {.name = "theme", .type = FIELD_CHOICE, .choices = THEMES};
    static const Field SCALE = {.name = "scale", .type = FIELD_REAL, .low = 0.5, .high = 4};
    if (string_equal(name, "size")) {
        return read_size(options, value, diagnostics);
    }
    if (string_equal(name, "scale")) {
        return field_parse_number(&SCALE, value, &options->scale, diagnostics);
    }
    double choice = options->dark;
    const bool known = field_parse_number(&THEME, value, &choice, diagnostics);
    options->dark = choice != 0;
    return known;
}

bool ui_options_read(const Arguments *arguments, UiOptions *options, Diagnostics *diagnostics) {
    static const Option OPTIONS[] = {UI_OPTIONS};
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        const char *value = arguments_text(arguments, OPTIONS[i].name);
        if (value != NULL && !ui_options_set(options, OPTIONS[i].name, value, diagnostics)) {
            return false;
        }
    }
    return true;
}
