#include "ui/internal.h"

#include "core/base/numbers.h"
#include "formats/disk/files.h"
#include "ui/emblem.h"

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

// SDL asks for the desktop's D-Bus, and where there is none that would run dbus-launch.
static void start_no_bus(void) {
    if (is_set("DBUS_SESSION_BUS_ADDRESS")) {
        return;
    }
    const char *runtime = getenv("XDG_RUNTIME_DIR");
    char *bus = runtime != NULL ? path_join(runtime, "bus") : NULL;
    if (bus == NULL || !file_exists(bus)) {
        setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    }
    free(bus);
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
    start_no_bus();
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

void window_take_keys(Ui *ui) {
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
