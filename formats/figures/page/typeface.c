#include "formats/figures/page/typeface.h"

#include "core/base/typed.h"

#include <math.h>

struct Typeface {
    char *family;
    PangoLayout *layout;
    bool awaited[2][2]; // by bold and italic
};

// The first is the default. All have the letter widths of Arial and Helvetica.
static const char *const USUAL_FAMILIES[] = {"Liberation Sans", "Arial", "Helvetica", "Arimo",
                                             "Nimbus Sans"};

// Fonts that journals name, and free ones with the same letter widths.
static const char *const STAND_INS[][2] = {
    {"Arial", "Liberation Sans"},   {"Helvetica", "Liberation Sans"},
    {"Times", "Liberation Serif"},  {"Times New Roman", "Liberation Serif"},
    {"Courier", "Liberation Mono"}, {"Courier New", "Liberation Mono"},
};

typedef struct Families {
    PangoFontFamily **items;
    int count;
} Families;

static const char *find_family(const Families *families, const char *wanted) {
    for (int i = 0; i < families->count; i++) {
        const char *name = pango_font_family_get_name(families->items[i]);
        if (string_equal_loosely(name, wanted)) {
            return name;
        }
    }
    return NULL;
}

// The family that a name such as "DejaVu Sans Bold" begins with, or NULL.
static const char *family_before_style(const Families *families, const char *wanted) {
    char *start = string_copy(wanted);
    const char *family = NULL;
    for (char *blank = strrchr(start, ' '); blank != NULL && family == NULL;
         blank = strrchr(start, ' ')) {
        *blank = '\0';
        family = find_family(families, start);
    }
    free(start);
    return family;
}

static void report_missing(const Families *families, const char *wanted, Diagnostics *diagnostics) {
    const char *family = family_before_style(families, wanted);
    if (family != NULL) {
        diagnostic_hint(
            diagnose_error(diagnostics, "the font \"%s\" is not installed as a family", wanted),
            "--font takes a family without a style, such as '%s'", family);
        return;
    }
    Diagnostic *error = diagnose_error(diagnostics, "the font \"%s\" is not installed", wanted);
    for (size_t i = 0; i < COUNT_OF(STAND_INS); i++) {
        if (string_equal_loosely(wanted, STAND_INS[i][0]) &&
            find_family(families, STAND_INS[i][1]) != NULL) {
            diagnostic_hint(error, "install it, or use --font '%s', which has its letter widths",
                            STAND_INS[i][1]);
            return;
        }
    }
    NearestName nearest = {.wanted = wanted};
    for (int i = 0; i < families->count; i++) {
        nearest_name_offer(&nearest, pango_font_family_get_name(families->items[i]));
    }
    if (nearest.best != NULL) {
        diagnostic_suggest(error, &nearest);
        return;
    }
    static const char *const common[] = {"Liberation Sans", "Liberation Serif", "Arial",
                                         "Helvetica", "DejaVu Sans"};
    Text offers = {0};
    for (size_t i = 0; i < COUNT_OF(common); i++) {
        if (find_family(families, common[i]) != NULL) {
            text_printf(&offers, "%s'%s'", offers.length == 0 ? ", such as " : " or ", common[i]);
        }
    }
    diagnostic_hint(error, "install it, or give --font one that `fc-list : family` lists%s",
                    text_string(&offers));
    text_free(&offers);
}

static const char *default_family(const Families *families, Diagnostics *diagnostics) {
    for (size_t i = 0; i < COUNT_OF(USUAL_FAMILIES); i++) {
        const char *name = find_family(families, USUAL_FAMILIES[i]);
        if (name != NULL) {
            if (i > 0) {
                diagnose_note(diagnostics, "the font is %s, as %s is not installed", name,
                              USUAL_FAMILIES[0]);
            }
            return name;
        }
    }
    report_missing(families, USUAL_FAMILIES[0], diagnostics);
    return NULL;
}

// The name lasts as long as the font map.
static const char *choose_family(PangoFontMap *map, const char *typed, Diagnostics *diagnostics) {
    Families families = {0};
    pango_font_map_list_families(map, &families.items, &families.count);
    const char *name = NULL;
    if (typed == NULL) {
        name = default_family(&families, diagnostics);
    } else {
        char *wanted = typed_unquoted(typed);
        name = find_family(&families, wanted);
        if (name == NULL) {
            report_missing(&families, wanted, diagnostics);
        }
        free(wanted);
    }
    g_free(families.items);
    return name;
}

// Nothing in it depends on the screen, the desktop's settings or the locale.
static PangoContext *neutral_context(PangoFontMap *map) {
    PangoContext *context = pango_font_map_create_context(map);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    pango_context_set_language(context, pango_language_from_string("en"));
    pango_context_set_base_dir(context, PANGO_DIRECTION_LTR);
    return context;
}

static gboolean is_second_font(PangoFontset *fonts, PangoFont *font, gpointer seen) {
    (void)fonts;
    (void)font;
    return ++*(int *)seen == 2;
}

// Pango sorts the fallback fonts in a thread. A child process that was forked meanwhile, to run
// Graphviz, could inherit one of fontconfig's locks and wait for it in vain.
static void await_fallbacks(PangoContext *context, const PangoFontDescription *description) {
    PangoFontset *fonts =
        pango_context_load_fontset(context, description, pango_context_get_language(context));
    if (fonts != NULL) {
        int seen = 0;
        pango_fontset_foreach(fonts, is_second_font, &seen);
        g_object_unref(fonts);
    }
}

char *font_family_name(PangoFont *font) {
    PangoFontDescription *description = pango_font_describe(font);
    char *name = string_printf("%s", pango_font_description_get_family(description));
    pango_font_description_free(description);
    return name;
}

Typeface *typeface_new(const char *family, Diagnostics *diagnostics) {
    PangoFontMap *map = pango_cairo_font_map_get_default();
    const char *name = choose_family(map, family, diagnostics);
    if (name == NULL) {
        return NULL;
    }
    PangoContext *context = neutral_context(map);
    PangoFontDescription *description = pango_font_description_new();
    pango_font_description_set_family(description, name);
    pango_font_description_set_absolute_size(description, SHAPING_SIZE * PANGO_SCALE);
    PangoFont *font = pango_context_load_font(context, description);
    await_fallbacks(context, description);
    pango_font_description_free(description);
    Typeface *typeface = NULL;
    if (font == NULL) {
        diagnose_error(diagnostics, "the font \"%s\" cannot be loaded", name);
    } else {
        typeface = NEW(Typeface);
        typeface->family = font_family_name(font); // "Serif" stands for a real one
        typeface->layout = pango_layout_new(context);
        pango_layout_set_auto_dir(typeface->layout, FALSE);
        pango_layout_set_wrap(typeface->layout, PANGO_WRAP_WORD_CHAR);
        // A hyphen in a broken name would read as part of it.
        PangoAttrList *attributes = pango_attr_list_new();
        pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
        pango_layout_set_attributes(typeface->layout, attributes);
        pango_attr_list_unref(attributes);
        g_object_unref(font);
    }
    g_object_unref(context);
    return typeface;
}

void typeface_free(Typeface *typeface) {
    if (typeface != NULL) {
        g_object_unref(typeface->layout);
        free(typeface->family);
        free(typeface);
    }
}

const char *typeface_family(const Typeface *typeface) {
    return typeface->family;
}

char *typeface_printable(const char *text) {
    Text out = {0};
    while (*text != '\0') {
        const gunichar letter = g_utf8_get_char_validated(text, -1);
        const bool valid = g_unichar_validate(letter);
        const size_t length = valid ? (size_t)g_unichar_to_utf8(letter, NULL) : 1;
        if (letter == '\n' || letter == '\r' || letter == '\t' || letter == 0x2028 ||
            letter == 0x2029) {
            text_append_char(&out, ' ');
        } else if (!valid || g_unichar_iscntrl(letter) || letter == 0xfffe || letter == 0xffff) {
            text_append_char(&out, '?');
        } else {
            text_append_bytes(&out, text, length);
        }
        text += length;
    }
    return out.bytes == NULL ? string_copy("") : text_release(&out);
}

PangoLayout *typeface_shape(Typeface *typeface, const char *text, bool bold, bool italic,
                            double width) {
    PangoFontDescription *description = pango_font_description_new();
    pango_font_description_set_family_static(description, typeface->family);
    pango_font_description_set_absolute_size(description, SHAPING_SIZE * PANGO_SCALE);
    pango_font_description_set_weight(description, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_style(description, italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    if (!typeface->awaited[bold][italic]) {
        await_fallbacks(pango_layout_get_context(typeface->layout), description);
        typeface->awaited[bold][italic] = true;
    }
    pango_layout_set_font_description(typeface->layout, description);
    pango_font_description_free(description);
    const double units = fmin(ceil(width * SHAPING_SIZE * PANGO_SCALE), G_MAXINT / 2.0);
    pango_layout_set_width(typeface->layout, width > 0 ? (int)units : -1);
    pango_layout_set_text(typeface->layout, text, -1);
    return typeface->layout;
}

double typeface_ems(int units) {
    return (double)units / (SHAPING_SIZE * PANGO_SCALE);
}
