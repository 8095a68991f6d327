#include "ui/internal.h"

#include <SDL_syswm.h>
#include <stdio.h>
#include <unistd.h>

void probe_open(Ui *ui, const char *program) {
    const char *stem = getenv("BIOTOPE_UI_PROBE");
    if (stem != NULL && *stem != '\0') {
        ui->probe_file = string_printf("%s.%s", stem, program);
    }
}

bool ui_probing(const Ui *ui) {
    return ui->probe_file != NULL;
}

void probe_add(Ui *ui, const char *kind, const char *name, const char *value, Rect rect,
               const char *flags) {
    if (!ui_probing(ui)) {
        return;
    }
    const Rect visible = rect_intersection(rect, draw_clip(ui));
    if (rect_is_empty(visible) && !rect_is_empty(rect)) {
        return;
    }
    const Rect pixels = draw_in_pixels(ui, visible);
    words_append_quoted(&ui->probe, kind);
    words_append_quoted(&ui->probe, name);
    words_append_quoted(&ui->probe, value != NULL ? value : "");
    text_printf(&ui->probe, " %ld %ld %ld %ld", lround(pixels.x), lround(pixels.y),
                lround(pixels.width), lround(pixels.height));
    words_append_quoted(&ui->probe, flags);
    text_append_char(&ui->probe, '\n');
}

void probe_text(Ui *ui, const char *bytes, size_t length, Rect rect, bool ellipsised) {
    if (!ui_probing(ui)) {
        return;
    }
    const Rect visible = rect_intersection(rect, draw_clip(ui));
    const bool clipped = visible.width < rect.width - 1 ||
                         (visible.height < rect.height - 1 && ui->open_scroll == NOT_FOUND);
    char surface[16], flags[4];
    snprintf(surface, sizeof surface, "%u", ui->probe_surface);
    snprintf(flags, sizeof flags, "%s%s", clipped ? "c" : "", ellipsised ? "e" : "");
    char *text = string_copy_bytes(bytes, length);
    probe_add(ui, "text", surface, text, rect, flags);
    free(text);
}

void ui_mark(Ui *ui, const char *name, Rect rect, const char *value) {
    probe_add(ui, "mark", name, value, rect, "");
}

static void add_number(Ui *ui, const char *name, unsigned long number) {
    char text[24];
    snprintf(text, sizeof text, "%lu", number);
    probe_add(ui, "window", name, text, (Rect){0}, "");
}

static unsigned long x11_window(const Ui *ui) {
    SDL_SysWMinfo system = {.version = {SDL_MAJOR_VERSION, SDL_MINOR_VERSION, SDL_PATCHLEVEL}};
    if (SDL_GetWindowWMInfo(ui->window, &system) && system.subsystem == SDL_SYSWM_X11) {
#ifdef SDL_VIDEO_DRIVER_X11
        return system.info.x11.window;
#endif
    }
    return 0;
}

void probe_write(Ui *ui) {
    if (!ui_probing(ui)) {
        return;
    }
    probe_add(ui, "window", "window", SDL_GetWindowTitle(ui->window), ui->bounds, "");
    int x = 0, y = 0;
    SDL_GetWindowPosition(ui->window, &x, &y);
    add_number(ui, "window/left", (unsigned long)SDL_max(x, 0));
    add_number(ui, "window/top", (unsigned long)SDL_max(y, 0));
    add_number(ui, "window/process", (unsigned long)getpid());
    add_number(ui, "window/x11", x11_window(ui));
    add_number(ui, "window/syncs", ui->probe_syncs);
    // Not file_write(), which would wait for the disk in every frame.
    char *draft = string_printf("%s.%ld", ui->probe_file, (long)getpid());
    FILE *file = fopen(draft, "w");
    if (file != NULL) {
        const bool written = fputs(text_string(&ui->probe), file) >= 0;
        if (fclose(file) != 0 || !written || rename(draft, ui->probe_file) != 0) {
            remove(draft);
        }
    }
    free(draft);
}
