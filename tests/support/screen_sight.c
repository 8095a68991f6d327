// What a window shows: its probe, and its pixels.
#include "tests/support/screen_internal.h"

#include "formats/disk/files.h"

#include <cairo.h>
#include <stdio.h>

enum { WORDS_PER_SIGHTING = 8 };

static double number_in(const char *word) {
    return (double)strtol(word, NULL, 10);
}

void screen_look(ScreenWindow *window) {
    Diagnostics diagnostics = {0};
    words_free(&window->words);
    window->sightings.count = 0;
    if (file_exists(window->probe_file) &&
        file_read(window->probe_file, &window->probe, &diagnostics)) {
        words_split(text_string(&window->probe), &window->words, &diagnostics);
    }
    assert_no_diagnostics(&diagnostics);
    REQUIRE(window->words.count % WORDS_PER_SIGHTING == 0);
    for (size_t i = 0; i < window->words.count; i += WORDS_PER_SIGHTING) {
        char *const *word = window->words.items + i;
        const Rect rect = {number_in(word[3]), number_in(word[4]), number_in(word[5]),
                           number_in(word[6])};
        LIST_PUSH(&window->sightings, (Sighting){word[0], word[1], word[2], word[7], rect});
    }
}

static bool is_text(const Sighting *sighting) {
    return string_equal(sighting->kind, "text");
}

static const Sighting *find(ScreenWindow *window, const char *name) {
    screen_look(window);
    for (size_t i = window->sightings.count; i-- > 0;) {
        const Sighting *sighting = &window->sightings.items[i];
        if (!is_text(sighting) && string_equal(sighting->name, name)) {
            return sighting;
        }
    }
    return NULL;
}

static const Sighting *await(ScreenWindow *window, const char *name) {
    for (const time_t started = time(NULL);;) {
        const Sighting *sighting = find(window, name);
        if (sighting != NULL) {
            return sighting;
        }
        screen_keep_waiting(window, started, "the appearance of", name);
    }
}

long screen_number(ScreenWindow *window, const char *name) {
    return strtol(await(window, name)->value, NULL, 10);
}

const char *screen_value(ScreenWindow *window, const char *name) {
    char *value = string_copy(await(window, name)->value);
    free(window->value);
    window->value = value;
    return value;
}

Rect screen_rect(ScreenWindow *window, const char *name) {
    return await(window, name)->rect;
}

bool screen_has(ScreenWindow *window, const char *name) {
    return find(window, name) != NULL;
}

bool screen_is_enabled(ScreenWindow *window, const char *name) {
    return strchr(await(window, name)->flags, 'd') == NULL;
}

char *screen_find(ScreenWindow *window, const char *prefix, size_t index) {
    screen_look(window);
    for (size_t i = 0; i < window->sightings.count; i++) {
        const Sighting *sighting = &window->sightings.items[i];
        if (!is_text(sighting) && string_starts_with(sighting->name, prefix) && index-- == 0) {
            return string_copy(sighting->name);
        }
    }
    return NULL;
}

static void await_comparison(ScreenWindow *window, const char *name, const char *value,
                             bool equal) {
    char what[200];
    snprintf(what, sizeof what, "%s\"%s\" in", equal ? "" : "other than ", value);
    for (const time_t started = time(NULL);
         string_equal(await(window, name)->value, value) != equal;) {
        screen_keep_waiting(window, started, what, name);
    }
}

void screen_wait_value(ScreenWindow *window, const char *name, const char *value) {
    await_comparison(window, name, value, true);
}

const char *screen_wait_change(ScreenWindow *window, const char *name, const char *old_value) {
    await_comparison(window, name, old_value, false);
    return screen_value(window, name);
}

void screen_wait_gone(ScreenWindow *window, const char *name) {
    for (const time_t started = time(NULL); screen_has(window, name);) {
        screen_keep_waiting(window, started, "the going of", name);
    }
}

void screen_wait_focus(ScreenWindow *window, const char *name) {
    for (const time_t started = time(NULL); strchr(await(window, name)->flags, 'f') == NULL;) {
        screen_keep_waiting(window, started, "the focus on", name);
    }
}

void screen_wait_text(ScreenWindow *window, const char *part) {
    for (const time_t started = time(NULL);;) {
        screen_look(window);
        for (size_t i = 0; i < window->sightings.count; i++) {
            const Sighting *sighting = &window->sightings.items[i];
            if (is_text(sighting) && strstr(sighting->value, part) != NULL) {
                return;
            }
        }
        screen_keep_waiting(window, started, "the text", part);
    }
}

void screen_list_illegible(ScreenWindow *window, Text *faults) {
    screen_look(window);
    const Sighting *all = window->sightings.items;
    for (size_t i = 0; i < window->sightings.count; i++) {
        if (!is_text(&all[i])) {
            continue;
        }
        if (all[i].flags[0] != '\0') {
            text_printf(faults, "\"%s\" is cut short\n", all[i].value);
        }
        for (size_t j = 0; j < i; j++) {
            const Rect shared = rect_intersection(all[i].rect, all[j].rect);
            // One pixel is the rounding of the rectangles.
            if (is_text(&all[j]) && string_equal(all[i].name, all[j].name) && shared.width > 1 &&
                shared.height > 1) {
                text_printf(faults, "\"%s\" overlaps \"%s\"\n", all[i].value, all[j].value);
            }
        }
    }
}

void screen_assert_legible(ScreenWindow *window) {
    Text faults = {0};
    screen_list_illegible(window, &faults);
    if (faults.length > 0) {
        check_fail(__FILE__, __LINE__, "%s", text_string(&faults));
    }
}

// A field of the header of an XWD file, which is big-endian.
static size_t xwd_field(const Text *dump, size_t index) {
    const unsigned char *bytes = (const unsigned char *)dump->bytes + 4 * index;
    return (size_t)bytes[0] << 24 | (size_t)bytes[1] << 16 | (size_t)bytes[2] << 8 | bytes[3];
}

// The window's part of the file in which the X server keeps its screen.
static cairo_surface_t *capture(ScreenWindow *window) {
    enum { HEADER_SIZE = 0, WIDTH = 4, HEIGHT = 5, STRIDE = 12, COLORS = 19, COLOR_SIZE = 12 };
    screen_act(window, "%s", "");
    const Rect bounds = screen_rect(window, "window");
    Text dump = {0};
    Diagnostics diagnostics = {0};
    REQUIRE(file_read(scratch_path(&window->screen->scratch, "Xvfb_screen0"), &dump, &diagnostics));
    const size_t start = xwd_field(&dump, HEADER_SIZE) + xwd_field(&dump, COLORS) * COLOR_SIZE;
    cairo_surface_t *whole = cairo_image_surface_create_for_data(
        (unsigned char *)dump.bytes + start, CAIRO_FORMAT_RGB24, (int)xwd_field(&dump, WIDTH),
        (int)xwd_field(&dump, HEIGHT), (int)xwd_field(&dump, STRIDE));
    cairo_surface_t *picture =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)bounds.width, (int)bounds.height);
    cairo_t *cairo = cairo_create(picture);
    cairo_set_source_surface(cairo, whole, (double)-screen_number(window, "window/left"),
                             (double)-screen_number(window, "window/top"));
    cairo_paint(cairo);
    cairo_destroy(cairo);
    cairo_surface_destroy(whole);
    text_free(&dump);
    return picture;
}

void screen_shoot(ScreenWindow *window, const char *name) {
    const char *folder = getenv("BIOTOPE_SCREENSHOTS");
    if (folder != NULL) {
        char *path = string_printf("%s/%s.png", folder, name);
        cairo_surface_t *picture = capture(window);
        assert_int_equal(cairo_surface_write_to_png(picture, path), CAIRO_STATUS_SUCCESS);
        cairo_surface_destroy(picture);
        free(path);
    }
}

Vector screen_point(ScreenWindow *window, const char *name, Vector share) {
    const Rect rect = screen_rect(window, name);
    REQUIRE(!rect_is_empty(rect));
    return (Vector){rect.x + round(share.x * (rect.width - 1)),
                    rect.y + round(share.y * (rect.height - 1))};
}

uint32_t screen_pixel(ScreenWindow *window, const char *name, Vector share) {
    cairo_surface_t *picture = capture(window);
    const Vector point = screen_point(window, name, share);
    const size_t stride = (size_t)cairo_image_surface_get_stride(picture);
    uint32_t pixel = 0;
    memcpy(&pixel,
           cairo_image_surface_get_data(picture) + (size_t)point.y * stride + (size_t)point.x * 4,
           sizeof pixel);
    cairo_surface_destroy(picture);
    return pixel & 0xFFFFFF;
}
