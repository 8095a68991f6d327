#include "ui/internal.h"

#include "core/base/numbers.h"

// On a grid of 16: M moves, L draws a line, C a curve, Z closes, O is a circle (x, y, radius),
// and F fills all that came before it. The rest is stroked.
static const char *const PATHS[UI_ICON_COUNT] = {
    [UI_ICON_NONE] = "",
    [UI_ICON_PLAY] = "M4.5 3 L13 8 L4.5 13 Z F",
    [UI_ICON_PLAY_BACK] = "M11.5 3 L3 8 L11.5 13 Z F",
    [UI_ICON_PAUSE] =
        "M4.5 3.5 L6 3.5 L6 12.5 L4.5 12.5 Z M10 3.5 L11.5 3.5 L11.5 12.5 L10 12.5 Z F",
    [UI_ICON_STEP_BACK] = "M9 4 L3 8 L9 12 Z F M12.5 3.5 L12.5 12.5",
    [UI_ICON_STEP_FORWARD] = "M7 4 L13 8 L7 12 Z F M3.5 3.5 L3.5 12.5",
    [UI_ICON_TO_START] = "M9 5 L5 8 L9 11 Z M14 5 L10 8 L14 11 Z F M2.5 3.5 L2.5 12.5",
    [UI_ICON_TO_END] = "M7 5 L11 8 L7 11 Z M2 5 L6 8 L2 11 Z F M13.5 3.5 L13.5 12.5",
    [UI_ICON_UNDO] =
        "M5.5 2.5 L2.5 5.5 L5.5 8.5 M2.5 5.5 L9.5 5.5 C15 5.5 15 13.5 9.5 13.5 L6 13.5",
    [UI_ICON_REDO] = ("M10.5 2.5 L13.5 5.5 L10.5 8.5 M13.5 5.5 L6.5 5.5 C1 5.5 1 13.5 6.5 13.5 "
                      "L10 13.5"),
    [UI_ICON_RESET] =
        "M2.5 2.5 L2.5 6 L6 6 M2.8 6 C4.8 .5 13.5 1.8 13.5 8 C13.5 14 5 15.5 2.9 10.3",
    [UI_ICON_OPEN] = "M1.5 3.5 L6 3.5 L7.5 5.5 L14.5 5.5 L14.5 13.5 L1.5 13.5 Z",
    [UI_ICON_SAVE] = ("M2.5 2.5 L11 2.5 L13.5 5 L13.5 13.5 L2.5 13.5 Z M5.5 2.5 L5.5 5.5 L9.5 5.5 "
                      "M5.5 13.5 L5.5 9.5 L10.5 9.5 L10.5 13.5"),
    [UI_ICON_EXPORT] = "M2.5 10 L2.5 13.5 L13.5 13.5 L13.5 10 M8 10 L8 2.5 M5 5.5 L8 2.5 L11 5.5",
    [UI_ICON_FIT] =
        ("M2.5 6 L2.5 2.5 L6 2.5 M10 2.5 L13.5 2.5 L13.5 6 M13.5 10 L13.5 13.5 L10 13.5 "
         "M6 13.5 L2.5 13.5 L2.5 10"),
    [UI_ICON_ZOOM_IN] = "O7 7 5 M11 11 L14 14 M5 7 L9 7 M7 5 L7 9",
    [UI_ICON_ZOOM_OUT] = "O7 7 5 M11 11 L14 14 M5 7 L9 7",
    [UI_ICON_SEARCH] = "O7 7 4.5 M10.5 10.5 L14 14",
    [UI_ICON_FOLLOW] = "O8 8 .8 F O8 8 4.7 M8 1 L8 3 M8 13 L8 15 M1 8 L3 8 M13 8 L15 8",
    [UI_ICON_NETWORK] = "O3.5 3.5 1.9 O3.5 12.5 1.9 O12.5 8 2.1 M5.3 4.4 L10.5 7 M5.3 11.6 L10.5 9",
    [UI_ICON_PLUS] = "M3 8 L13 8 M8 3 L8 13",
    [UI_ICON_MINUS] = "M3 8 L13 8",
    [UI_ICON_CLOSE] = "M4 4 L12 12 M12 4 L4 12",
    [UI_ICON_CHECK] = "M4 8.3 L6.8 11 L12 5.2",
    [UI_ICON_CHEVRON_DOWN] = "M4.5 6.5 L8 10 L11.5 6.5",
    [UI_ICON_CHEVRON_RIGHT] = "M6.5 4.5 L10 8 L6.5 11.5",
    [UI_ICON_CHEVRON_UP] = "M4.5 10 L8 6.5 L11.5 10",
    [UI_ICON_CHEVRON_LEFT] = "M9.5 4.5 L6 8 L9.5 11.5",
    [UI_ICON_FILE] =
        "M3.5 1.5 L9.5 1.5 L12.5 4.5 L12.5 14.5 L3.5 14.5 Z M9.5 1.5 L9.5 4.5 L12.5 4.5",
    [UI_ICON_HOME] = "M1.5 8 L8 2 L14.5 8 M3.5 6.5 L3.5 13.5 L12.5 13.5 L12.5 6.5",
    [UI_ICON_THEME] = "M8.6 2 C16 2.5 16 13.5 8.6 14 Z F O8 8 6.2",
    [UI_ICON_HELP] = "O8 11.2 .15 F O8 8 6.6 M6.2 6.3 C6.4 4 9.9 4.2 9.9 6.3 C9.9 7.7 8 7.5 8 8.8",
    [UI_ICON_SLIDERS] =
        "M2 5 L8.5 5 M12.5 5 L14 5 O10.5 5 1.9 M2 11 L3.5 11 M7.5 11 L14 11 O5.5 11 1.9",
    [UI_ICON_WARNING] = "O8 11.3 .15 F M8 2 L14.7 13.7 L1.3 13.7 Z M8 6.3 L8 9",
};

// Returns what follows the step.
static const char *trace_step(cairo_t *cairo, const char *at) {
    const char verb = *at++;
    double n[6] = {0};
    for (size_t i = 0; i < COUNT_OF(n); i++) {
        at += number_scan(at, &n[i]);
        at += *at == ' ';
    }
    switch (verb) {
    case 'M':
        cairo_move_to(cairo, n[0], n[1]);
        break;
    case 'L':
        cairo_line_to(cairo, n[0], n[1]);
        break;
    case 'C':
        cairo_curve_to(cairo, n[0], n[1], n[2], n[3], n[4], n[5]);
        break;
    case 'O':
        cairo_new_sub_path(cairo);
        cairo_arc(cairo, n[0], n[1], n[2], 0, 2 * PI);
        break;
    case 'F':
        cairo_fill_preserve(cairo);
        break;
    default:
        cairo_close_path(cairo);
        break;
    }
    return at;
}

static cairo_surface_t *make_mask(UiIcon icon, int size) {
    cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, size, size);
    cairo_t *cairo = cairo_create(mask);
    cairo_scale(cairo, (double)size / UI_ICON_SIZE, (double)size / UI_ICON_SIZE);
    cairo_set_line_width(cairo, 1.35);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    for (const char *at = PATHS[icon]; *at != '\0';) {
        at = trace_step(cairo, at);
    }
    cairo_stroke(cairo);
    cairo_destroy(cairo);
    return mask;
}

void ui_icon(Ui *ui, UiIcon icon, Vector centre, Color color) {
    const double scale = ui_scale(ui);
    const int size = (int)lround(UI_ICON_SIZE * scale);
    cairo_surface_t **mask = &ui->icons[icon];
    if (*mask == NULL || cairo_image_surface_get_width(*mask) != size) {
        cairo_surface_destroy(*mask);
        *mask = make_mask(icon, size);
    }
    cairo_save(ui->cairo);
    cairo_identity_matrix(ui->cairo);
    ui_set_color(ui, color);
    cairo_mask_surface(ui->cairo, *mask, round(centre.x * scale - size / 2.0),
                       round(centre.y * scale - size / 2.0));
    cairo_restore(ui->cairo);
}
