#include "ui/internal.h"

#include "core/base/numbers.h"
#include "ui/emblem.h"

static const double FRAME_SECONDS = 1.0 / 60;
static const double ZOOMS[] = {0.5, 0.625, 0.75, 0.875, 1, 1.125, 1.25, 1.5, 1.75, 2, 2.5, 3, 4};
enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 800 };

static const char LARGER_KEYS[] = "Ctrl++|Ctrl+=|Ctrl+Shift+=|Ctrl+Keypad +";
static const char SMALLER_KEYS[] = "Ctrl+-|Ctrl+Keypad -";
static const char NORMAL_KEYS[] = "Ctrl+0";
static const char THEME_KEYS[] = "Ctrl+T";
static const char CLOSE_KEYS[] = "Ctrl+Q|Ctrl+W";

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value != NULL && *value != '\0';
}

// Left to itself, SDL would fall back on the bare console, or on drawing to nowhere.
static bool start_video(void) {
#ifndef __APPLE__
    if (!is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY")) {
        return false;
    }
    SDL_SetHint("SDL_VIDEODRIVER", !is_set("WAYLAND_DISPLAY") ? "x11"
                                   : is_set("DISPLAY")        ? "x11,wayland"
                                                              : "wayland");
#endif
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_MOUSE_DOUBLE_CLICK_RADIUS, "4");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return false;
    }
    const char *driver = SDL_GetCurrentVideoDriver();
    if (string_equal(driver, "x11")) { // where a plain copy beats a trip through OpenGL
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    return !string_equal(driver, "offscreen") && !string_equal(driver, "dummy") &&
           !string_equal(driver, "evdev");
}

// X11 does not scale windows, but its desktops say what they would like.
static double desktop_zoom(void) {
    const char *wanted = getenv("GDK_SCALE");
    double zoom = 1;
    if (wanted != NULL && string_equal(SDL_GetCurrentVideoDriver(), "x11")) {
        number_scan(wanted, &zoom);
    }
    return maths_clamp(zoom, 1, 4);
}

// A logical size in SDL's units, and no larger than the screen.
static SDL_Point on_screen(const Ui *ui, int32_t width, int32_t height) {
    SDL_Rect screen = {0, 0, INT16_MAX, INT16_MAX};
    SDL_GetDisplayUsableBounds(ui->window != NULL ? SDL_GetWindowDisplayIndex(ui->window) : 0,
                               &screen);
    return (SDL_Point){(int)maths_clamp(width * ui->zoom, 1, screen.w),
                       (int)maths_clamp(height * ui->zoom, 1, screen.h)};
}

static void set_zoom(Ui *ui, double zoom) {
    ui->zoom = zoom;
    const SDL_Point least = on_screen(ui, ui->least_width, ui->least_height);
    SDL_SetWindowMinimumSize(ui->window, least.x, least.y);
}

static bool create_window(Ui *ui, const UiSetup *setup, Diagnostics *diagnostics) {
    const UiOptions *options = &setup->options;
    const SDL_Point size = on_screen(ui, options->width > 0 ? options->width : DEFAULT_WIDTH,
                                     options->height > 0 ? options->height : DEFAULT_HEIGHT);
    ui->window = SDL_CreateWindow(setup->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                  size.x, size.y, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (ui->window == NULL || SDL_GetWindowSurface(ui->window) == NULL) {
        diagnose_error(diagnostics, "cannot open a window: %s", SDL_GetError());
        return false;
    }
    emblem_set_on_window(ui->window);
    set_zoom(ui, ui->zoom);
    static const SDL_SystemCursor CURSORS[UI_CURSOR_COUNT] = {
        SDL_SYSTEM_CURSOR_ARROW, SDL_SYSTEM_CURSOR_HAND, SDL_SYSTEM_CURSOR_IBEAM,
        SDL_SYSTEM_CURSOR_SIZEALL, SDL_SYSTEM_CURSOR_SIZEWE};
    for (size_t i = 0; i < UI_CURSOR_COUNT; i++) {
        ui->cursors[i] = SDL_CreateSystemCursor(CURSORS[i]);
    }
    return true;
}

Ui *ui_open(const UiSetup *setup, Diagnostics *diagnostics) {
    if (!start_video()) {
        Diagnostic *error = diagnose_error(diagnostics, "no display to open a window on");
        if (is_set("DISPLAY")) {
            diagnostic_hint(error, "DISPLAY is \"%s\", which cannot be used", getenv("DISPLAY"));
        } else {
            diagnostic_hint(error, "run it on a desktop, or connect with ssh -X");
        }
        SDL_Quit();
        return NULL;
    }
    Ui *ui = NEW(Ui);
    ui->zoom = setup->options.scale > 0 ? setup->options.scale : desktop_zoom();
    ui->density = 1;
    ui->dark = setup->options.dark;
    ui->theme = theme_make(ui->dark);
    ui->least_width = setup->least_width;
    ui->least_height = setup->least_height;
    ui->opening_count = SDL_GetPerformanceCounter();
    ui->events.position = ui->event.position = (Vector){-1, -1};
    ui->open_layer = ui->open_scroll = NOT_FOUND;
    atomic_init(&ui->woken, false);
    probe_open(ui, setup->program);
    ui->fonts = fonts_open(diagnostics);
    if (ui->fonts == NULL || !create_window(ui, setup, diagnostics)) {
        ui_close(ui);
        return NULL;
    }
    return ui;
}

void ui_close(Ui *ui) {
    if (ui == NULL) {
        return;
    }
    draw_free(ui);
    if (ui->fonts != NULL) {
        fonts_close(ui->fonts);
    }
    events_free(&ui->events);
    free(ui->event.file);
    LIST_FREE(&ui->regions);
    LIST_FREE(&ui->old_regions);
    LIST_FREE(&ui->scrolls);
    words_free(&ui->menu.labels);
    LIST_FREE(&ui->menu.actions);
    words_free(&ui->sheet);
    Text *const texts[] = {&ui->editor.text,   &ui->editor.error, &ui->menu.name,
                           &ui->toast.message, &ui->tooltip,      &ui->probe};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        text_free(texts[i]);
    }
    free(ui->probe_file);
    for (size_t i = 0; i < UI_CURSOR_COUNT; i++) {
        SDL_FreeCursor(ui->cursors[i]);
    }
    SDL_DestroyWindow(ui->window);
    SDL_Quit();
    free(ui);
}

static double now(const Ui *ui) {
    return (double)(SDL_GetPerformanceCounter() - ui->opening_count) /
           (double)SDL_GetPerformanceFrequency();
}

bool window_owns_key(const Event *event) {
    return event_matches(event, LARGER_KEYS) || event_matches(event, SMALLER_KEYS) ||
           event_matches(event, NORMAL_KEYS) || event_matches(event, THEME_KEYS);
}

static void step_zoom(Ui *ui, bool larger) {
    for (size_t i = 0; i < COUNT_OF(ZOOMS); i++) {
        const double zoom = ZOOMS[larger ? i : COUNT_OF(ZOOMS) - 1 - i];
        if (larger ? zoom > ui->zoom : zoom < ui->zoom) {
            set_zoom(ui, zoom);
            return;
        }
    }
}

static void take_window_keys(Ui *ui) {
    if (input_take(ui, LARGER_KEYS)) {
        step_zoom(ui, true);
    } else if (input_take(ui, SMALLER_KEYS)) {
        step_zoom(ui, false);
    } else if (input_take(ui, NORMAL_KEYS)) {
        set_zoom(ui, desktop_zoom());
    } else if (input_take(ui, THEME_KEYS)) {
        ui->dark = !ui->dark;
    } else if (input_take(ui, CLOSE_KEYS)) {
        ui->event.kind = EVENT_CLOSE;
    } else if (ui_probing(ui) && input_take(ui, "Pause")) {
        ui->probe_syncs++;
        ui->must_settle = false;
    }
}

void window_list_keys(Ui *ui) {
    ui_describe_gesture(ui, "Tab|Shift+Tab", "Go to the next or the previous control");
    ui_describe_gesture(ui, "Ctrl+plus", "Make everything larger");
    ui_describe_gesture(ui, "Ctrl+minus", "Make everything smaller");
    ui_describe_gesture(ui, NORMAL_KEYS, "Return to the normal size");
    ui_describe_gesture(ui, THEME_KEYS, "Switch between light and dark");
    ui_describe_gesture(ui, CLOSE_KEYS, "Close the window");
}

static void present(Ui *ui) {
    SDL_Surface *target = SDL_GetWindowSurface(ui->window);
    if (target != NULL) {
        cairo_surface_flush(ui->surface);
        SDL_ConvertPixels(SDL_min(target->w, cairo_image_surface_get_width(ui->surface)),
                          SDL_min(target->h, cairo_image_surface_get_height(ui->surface)),
                          SDL_PIXELFORMAT_RGB888, cairo_image_surface_get_data(ui->surface),
                          cairo_image_surface_get_stride(ui->surface), target->format->format,
                          target->pixels, target->pitch);
        SDL_UpdateWindowSurface(ui->window);
    }
    if (ui->pointer.cursor != ui->shown_cursor) {
        ui->shown_cursor = ui->pointer.cursor;
        SDL_SetCursor(ui->cursors[ui->shown_cursor]);
    }
    probe_write(ui);
}

static void end_frame(Ui *ui) {
    menu_draw(ui);
    sheet_draw(ui);
    editor_end_frame(ui);
    notes_draw(ui);
    input_end_frame(ui);
    draw_end_frame(ui);
    if (!ui->must_settle) { // or else it may show half of a change
        present(ui);
    }
}

static bool is_discrete(EventKind kind) {
    return kind != EVENT_NONE && kind != EVENT_REFRESH && kind != EVENT_MOVE && kind != EVENT_WHEEL;
}

static void wait_for_frame(Ui *ui) {
    events_gather(&ui->events, 0);
    for (;;) {
        const size_t queued = ui->events.queue.count;
        if (queued > 1 || (queued == 1 && is_discrete(ui->events.queue.items[0].kind))) {
            return;
        }
        const double due =
            maths_max(queued > 0 ? 0 : ui->next_frame_time, ui->beat + FRAME_SECONDS);
        if (due <= now(ui)) {
            return;
        }
        events_gather(&ui->events, due - now(ui));
    }
}

// Sets this frame's event. A frame with none keeps the pointer and the modifiers as they were.
static void choose_event(Ui *ui) {
    free(ui->event.file);
    ui->event = (Event){.position = ui->event.position, .modifiers = ui->event.modifiers};
    if (ui->must_settle) {
        ui->must_settle = false;
        return;
    }
    wait_for_frame(ui);
    if (ui->events.queue.count == 0) {
        return;
    }
    if (editor_must_leave(ui, &ui->events.queue.items[0])) {
        ui->editor.leaving = ui->must_settle = true;
        return;
    }
    ui->event = events_take(&ui->events);
    ui->must_settle = is_discrete(ui->event.kind);
}

static void begin_frame(Ui *ui) {
    choose_event(ui);
    atomic_store(&ui->woken, false);
    ui->time = now(ui);
    const double lateness = ui->time - (ui->beat + FRAME_SECONDS);
    ui->beat = lateness >= 0 && lateness < FRAME_SECONDS ? ui->time - lateness : ui->time;
    const bool follow_up = ui->event.kind != EVENT_NONE && !ui->must_settle;
    ui->next_frame_time = follow_up ? 0 : HUGE_VAL;
    take_window_keys(ui);
    ui->theme = theme_make(ui->dark);

    int width = 1, height = 1;
    SDL_GetWindowSize(ui->window, &width, &height);
    const SDL_Surface *target = SDL_GetWindowSurface(ui->window);
    ui->density = target != NULL ? (double)target->w / width : 1;
    draw_begin_frame(ui, target != NULL ? target->w : width, target != NULL ? target->h : height);

    ui->toast.area = ui->bounds;
    ui->probe_surface = 0;
    text_clear(&ui->probe);
    text_clear(&ui->tooltip);
    words_free(&ui->sheet);
    input_begin_frame(ui);
}

bool ui_next_frame(Ui *ui) {
    if (ui->in_frame) {
        end_frame(ui);
    }
    ui->in_frame = !ui->quitting;
    if (ui->in_frame) {
        begin_frame(ui);
    }
    return ui->in_frame;
}

void ui_quit(Ui *ui) {
    ui->quitting = true;
}

bool ui_close_requested(const Ui *ui) {
    return ui->event.kind == EVENT_CLOSE;
}

void ui_request_frame(Ui *ui) {
    ui->next_frame_time = 0;
}

void ui_request_frame_at(Ui *ui, double time) {
    ui->next_frame_time = maths_min(ui->next_frame_time, time);
}

void ui_wake(Ui *ui) {
    if (!atomic_exchange(&ui->woken, true)) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    }
}

double ui_time(const Ui *ui) {
    return ui->time;
}

Rect ui_bounds(const Ui *ui) {
    return ui->bounds;
}

double ui_scale(const Ui *ui) {
    return ui->zoom * ui->density;
}

const Theme *ui_theme(const Ui *ui) {
    return &ui->theme;
}

void ui_set_dark(Ui *ui, bool dark) {
    if (dark != ui->dark) {
        ui->dark = dark;
        ui_request_frame(ui);
    }
}

UiOptions ui_current_options(const Ui *ui) {
    return (UiOptions){ui->dark, ui->zoom, (int32_t)ui->bounds.width, (int32_t)ui->bounds.height};
}

void ui_set_title(Ui *ui, const char *title) {
    if (!string_equal(title, SDL_GetWindowTitle(ui->window))) {
        SDL_SetWindowTitle(ui->window, title);
    }
}

void ui_raise(Ui *ui) {
    SDL_RaiseWindow(ui->window);
}

const char *ui_dropped_file(const Ui *ui) {
    return ui->event.file;
}

double ui_units_per_inch(const Ui *ui) {
    enum { USUAL = 96, LEAST_CREDIBLE = 50, MOST_CREDIBLE = 600 };
    float pixels = 0;
    const bool is_known =
        SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(ui->window), NULL, &pixels, NULL) == 0 &&
        pixels >= LEAST_CREDIBLE && pixels <= MOST_CREDIBLE;
    return is_known ? (double)pixels / ui_scale(ui) : USUAL;
}

void ui_set_clipboard(Ui *ui, const char *text) {
    if (SDL_SetClipboardText(text) != 0) {
        ui_toast_error(ui, "Cannot copy: %s", SDL_GetError());
    }
}

char *ui_clipboard(Ui *ui) {
    (void)ui; // which shows that SDL is running
    char *theirs = SDL_GetClipboardText();
    char *text = string_copy(theirs != NULL ? theirs : "");
    SDL_free(theirs);
    return text;
}
