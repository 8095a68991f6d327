#include "ui/fonts.h"

#include "core/base/hash.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#include <math.h>

enum {
    STEPS_PER_PIXEL = 4, // of a font's size
    LARGEST_SIZE = 1000,
    FACE_COUNT = 24,
    LINE_SETS = 2048,
    LINES_PER_SET = 4,
    MOST_MASK_BYTES = 32 << 20,
};

// A font at one size.
typedef struct Face {
    TTF_Font *handle;
    UiFont font;
    int steps;
    uint64_t last_use;
} Face;

typedef struct Line {
    uint64_t key, last_use;
    int width;
    double middle;         // down from the top of the mask
    cairo_surface_t *mask; // NULL until it is first painted
} Line;

struct Fonts {
    char *files[UI_FONT_COUNT];
    int indices[UI_FONT_COUNT];
    Face faces[FACE_COUNT];
    Line lines[LINE_SETS][LINES_PER_SET];
    uint64_t clock;
    size_t mask_bytes;
};

static void find_file(Fonts *fonts, FcConfig *config, UiFont font) {
    static const char *const WANTED[UI_FONT_COUNT] = {
        "Inter,DejaVu Sans,Liberation Sans,sans\\-serif:regular",
        "Inter,DejaVu Sans,Liberation Sans,sans\\-serif:weight=185",
        "DejaVu Sans Mono,Liberation Mono,Menlo,monospace:regular",
    };
    FcPattern *pattern = FcNameParse((const FcChar8 *)WANTED[font]);
    FcConfigSubstitute(config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result = FcResultNoMatch;
    FcPattern *match = FcFontMatch(config, pattern, &result);
    FcChar8 *file = NULL;
    if (match != NULL) {
        FcPatternGetString(match, FC_FILE, 0, &file);
        FcPatternGetInteger(match, FC_INDEX, 0, &fonts->indices[font]);
        fonts->files[font] = string_copy((const char *)file);
        FcPatternDestroy(match);
    }
    FcPatternDestroy(pattern);
}

static int size_steps(TextRun run) {
    return (int)round(maths_clamp(run.size, 1, LARGEST_SIZE) * STEPS_PER_PIXEL);
}

static TTF_Font *face_for(Fonts *fonts, TextRun run) {
    const int steps = size_steps(run);
    Face *oldest = &fonts->faces[0];
    for (Face *face = fonts->faces; face < fonts->faces + FACE_COUNT; face++) {
        if (face->font == run.font && face->steps == steps) {
            face->last_use = fonts->clock;
            return face->handle;
        }
        oldest = face->last_use < oldest->last_use ? face : oldest;
    }
    TTF_CloseFont(oldest->handle);
    // Sizes are whole points, so a low resolution is what gives fractions of a pixel.
    const unsigned dpi = 72 / STEPS_PER_PIXEL;
    TTF_Font *handle =
        TTF_OpenFontIndexDPI(fonts->files[run.font], steps, fonts->indices[run.font], dpi, dpi);
    if (handle != NULL) {
        TTF_SetFontHinting(handle, TTF_HINTING_LIGHT_SUBPIXEL);
    }
    *oldest = (Face){handle, run.font, steps, ++fonts->clock};
    return handle;
}

Fonts *fonts_open(Diagnostics *diagnostics) {
    Fonts *fonts = NEW(Fonts);
    bool found = TTF_Init() == 0;
    for (UiFont font = 0; found && font < UI_FONT_COUNT; font++) {
        find_file(fonts, NULL, font);
        found = fonts->files[font] != NULL &&
                face_for(fonts, (TextRun){.font = font, .size = UI_TEXT_NORMAL}) != NULL;
    }
    if (!found) {
        diagnostic_hint(diagnose_error(diagnostics, "no usable font was found"),
                        "install one, such as Inter or DejaVu Sans");
        fonts_close(fonts);
        return NULL;
    }
    return fonts;
}

static void drop_masks(Fonts *fonts) {
    for (size_t set = 0; set < LINE_SETS; set++) {
        for (size_t way = 0; way < LINES_PER_SET; way++) {
            cairo_surface_destroy(fonts->lines[set][way].mask);
            fonts->lines[set][way].mask = NULL;
        }
    }
    fonts->mask_bytes = 0;
}

void fonts_close(Fonts *fonts) {
    drop_masks(fonts);
    for (size_t i = 0; i < FACE_COUNT; i++) {
        TTF_CloseFont(fonts->faces[i].handle);
    }
    for (size_t i = 0; i < UI_FONT_COUNT; i++) {
        free(fonts->files[i]);
    }
    free(fonts);
    TTF_Quit();
}

// Control characters have no glyphs.
static char *printable_copy(TextRun run) {
    char *copy = string_copy_bytes(run.bytes, run.length);
    for (char *at = copy; *at != '\0'; at++) {
        if ((unsigned char)*at < ' ') {
            *at = ' ';
        }
    }
    return copy;
}

static Line *line_for(Fonts *fonts, TextRun run) {
    uint64_t key = hash_integer(run.font, (uint64_t)size_steps(run));
    for (size_t i = 0; i < run.length; i++) {
        key = hash_integer(key, (unsigned char)run.bytes[i]);
    }
    Line *set = fonts->lines[key % LINE_SETS];
    Line *oldest = set;
    for (Line *line = set; line < set + LINES_PER_SET; line++) {
        if (line->key == key) {
            line->last_use = ++fonts->clock;
            return line;
        }
        oldest = line->last_use < oldest->last_use ? line : oldest;
    }
    cairo_surface_destroy(oldest->mask);
    *oldest = (Line){.key = key, .last_use = ++fonts->clock};
    TTF_Font *face = face_for(fonts, run);
    if (face != NULL) {
        char *text = printable_copy(run);
        int capital = 0;
        TTF_SizeUTF8(face, text, &oldest->width, NULL);
        TTF_GlyphMetrics(face, 'H', NULL, NULL, NULL, &capital, NULL);
        oldest->middle = TTF_FontAscent(face) - capital / 2.0;
        free(text);
    }
    return oldest;
}

int fonts_width(Fonts *fonts, TextRun run) {
    return run.length == 0 ? 0 : line_for(fonts, run)->width;
}

static cairo_surface_t *render_mask(Fonts *fonts, TextRun run) {
    TTF_Font *face = face_for(fonts, run);
    char *text = printable_copy(run);
    // The palette indices of shaded text are its coverage.
    SDL_Surface *shaded = face == NULL
                              ? NULL
                              : TTF_RenderUTF8_Shaded(face, text, (SDL_Color){255, 255, 255, 255},
                                                      (SDL_Color){0, 0, 0, 255});
    free(text);
    if (shaded == NULL) {
        return NULL;
    }
    cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, shaded->w, shaded->h);
    unsigned char *rows = cairo_image_surface_get_data(mask);
    const size_t stride = (size_t)cairo_image_surface_get_stride(mask);
    for (size_t y = 0; rows != NULL && y < (size_t)shaded->h; y++) {
        memcpy(rows + y * stride, (const char *)shaded->pixels + y * (size_t)shaded->pitch,
               (size_t)shaded->w);
    }
    cairo_surface_mark_dirty(mask);
    fonts->mask_bytes += stride * (size_t)shaded->h;
    SDL_FreeSurface(shaded);
    return mask;
}

void fonts_paint(Fonts *fonts, TextRun run, cairo_t *cairo, Vector at) {
    if (fonts->mask_bytes > MOST_MASK_BYTES) {
        drop_masks(fonts);
    }
    Line *line = line_for(fonts, run);
    if (line->mask == NULL && line->width <= INT16_MAX) { // cairo's limit
        line->mask = render_mask(fonts, run);
    }
    if (line->mask != NULL && cairo_surface_status(line->mask) == CAIRO_STATUS_SUCCESS) {
        cairo_mask_surface(cairo, line->mask, round(at.x), round(at.y - line->middle));
    }
}
