#include "formats/figures/scene/scene_painter.h"
#include "ui/internal.h"

#include <assert.h>

cairo_t *ui_cairo(Ui *ui) {
    return ui->cairo;
}

void ui_set_color(Ui *ui, Color color) {
    scene_set_color(ui->cairo, color);
}

Rect draw_in_pixels(const Ui *ui, Rect rect) {
    const double scale = ui_scale(ui);
    const double x = round(rect.x * scale);
    const double y = round(rect.y * scale);
    return (Rect){x, y, round((rect.x + rect.width) * scale) - x,
                  round((rect.y + rect.height) * scale) - y};
}

static Rect snapped(const Ui *ui, Rect rect) {
    const double scale = ui_scale(ui);
    const Rect pixels = draw_in_pixels(ui, rect);
    return (Rect){pixels.x / scale, pixels.y / scale, maths_max(pixels.width, 1) / scale,
                  maths_max(pixels.height, 1) / scale};
}

static bool shows(const Ui *ui, Rect rect) {
    return !rect_is_empty(rect_intersection(rect, draw_clip(ui)));
}

static void add_rounded(cairo_t *cairo, Rect rect, double radius) {
    radius = maths_min(radius, maths_min(rect.width, rect.height) / 2);
    if (radius <= 0) {
        cairo_rectangle(cairo, rect.x, rect.y, rect.width, rect.height);
        return;
    }
    const Rect core = rect_inset(rect, radius, radius);
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, core.x + core.width, core.y, radius, -PI / 2, 0);
    cairo_arc(cairo, core.x + core.width, core.y + core.height, radius, 0, PI / 2);
    cairo_arc(cairo, core.x, core.y + core.height, radius, PI / 2, PI);
    cairo_arc(cairo, core.x, core.y, radius, PI, 3 * PI / 2);
    cairo_close_path(cairo);
}

void ui_fill(Ui *ui, Rect rect, double radius, Color color) {
    if (color.alpha > 0 && shows(ui, rect)) {
        cairo_new_path(ui->cairo);
        add_rounded(ui->cairo, snapped(ui, rect), radius);
        ui_set_color(ui, color);
        cairo_fill(ui->cairo);
    }
}

// Fills between two outlines, which is quicker than a stroke and keeps the edges on pixels.
static void fill_ring(Ui *ui, Rect outer, double radius, double width, Color color) {
    cairo_new_path(ui->cairo);
    add_rounded(ui->cairo, outer, radius);
    add_rounded(ui->cairo, rect_inset(outer, width, width), radius - width);
    ui_set_color(ui, color);
    cairo_set_fill_rule(ui->cairo, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_fill(ui->cairo);
    cairo_set_fill_rule(ui->cairo, CAIRO_FILL_RULE_WINDING);
}

void ui_outline(Ui *ui, Rect rect, double radius, double width, Color color) {
    if (shows(ui, rect)) {
        const double pixels = maths_max(floor(width * ui_scale(ui) + 0.25), 1);
        fill_ring(ui, snapped(ui, rect), radius, pixels / ui_scale(ui), color);
    }
}

void ui_disc(Ui *ui, Vector centre, double radius, Color color) {
    if (shows(ui, rect_around(centre, 2 * radius, 2 * radius))) {
        cairo_new_path(ui->cairo);
        cairo_arc(ui->cairo, centre.x, centre.y, radius, 0, 2 * PI);
        ui_set_color(ui, color);
        cairo_fill(ui->cairo);
    }
}

void ui_line(Ui *ui, Vector from, Vector to, double width, Color color) {
    cairo_new_path(ui->cairo);
    cairo_move_to(ui->cairo, from.x, from.y);
    cairo_line_to(ui->cairo, to.x, to.y);
    cairo_set_line_width(ui->cairo, width);
    ui_set_color(ui, color);
    cairo_stroke(ui->cairo);
}

void draw_raised(Ui *ui, Rect rect, Color color) {
    const double radius = UI_RADIUS + 2;
    for (int spread = 2; spread <= 6; spread += 2) {
        Rect shadow = rect_inset(rect, -spread, -spread);
        shadow.y += 2;
        fill_ring(ui, shadow, radius + spread, spread + 3, (Color){0, 0, 0, ui->dark ? 16 : 6});
    }
    ui_fill(ui, rect, radius, color);
    ui_outline(ui, rect, radius, 1, ui->theme.border);
    ui->probe_surface++;
}

Rect draw_clip(const Ui *ui) {
    return ui->clips.count > 0 ? ui->clips.items[ui->clips.count - 1] : ui->bounds;
}

void ui_clip_begin(Ui *ui, Rect rect) {
    const Rect clip = rect_intersection(rect, draw_clip(ui));
    LIST_PUSH(&ui->clips, clip);
    cairo_save(ui->cairo);
    cairo_new_path(ui->cairo);
    add_rounded(ui->cairo, rect_is_empty(clip) ? clip : snapped(ui, clip), 0);
    cairo_clip(ui->cairo);
}

void ui_clip_end(Ui *ui) {
    assert(ui->clips.count > 0);
    ui->clips.count--;
    cairo_restore(ui->cairo);
}

// Replaces the surface unless it has this size already.
static void size_surface(cairo_surface_t **surface, int width, int height) {
    if (*surface == NULL || cairo_image_surface_get_width(*surface) != width ||
        cairo_image_surface_get_height(*surface) != height) {
        cairo_surface_destroy(*surface);
        *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    }
}

static void start_painting(Ui *ui, cairo_surface_t *surface) {
    ui->cairo = cairo_create(surface);
    cairo_scale(ui->cairo, ui_scale(ui), ui_scale(ui));
    ui_set_color(ui, ui->theme.canvas);
    cairo_paint(ui->cairo);
}

void draw_begin_frame(Ui *ui, int width, int height) {
    size_surface(&ui->surface, width, height);
    ui->bounds = (Rect){0, 0, width / ui_scale(ui), height / ui_scale(ui)};
    start_painting(ui, ui->surface);
    ui->window_cairo = ui->cairo;
}

static Layer *find_layer(Ui *ui, Id id) {
    size_t index = 0;
    while (index < ui->layers.count && ui->layers.items[index].id != id) {
        index++;
    }
    if (index == ui->layers.count) {
        LIST_PUSH(&ui->layers, (Layer){.id = id});
    }
    ui->open_layer = index;
    return &ui->layers.items[index];
}

bool ui_layer_begin(Ui *ui, const char *name, Rect rect, uint64_t version) {
    assert(ui->open_layer == NOT_FOUND);
    Layer *layer = find_layer(ui, id_of(name));
    const Rect visible = rect_intersection(rect, draw_clip(ui));
    const double setting[] = {rect.x,       rect.y,        rect.width,    rect.height,
                              visible.x,    visible.y,     visible.width, visible.height,
                              ui_scale(ui), ui->theme.dark};
    for (size_t i = 0; i < COUNT_OF(setting); i++) {
        version = hash_real(version, setting[i]);
    }
    layer->used = true;
    if (layer->surface != NULL && layer->version == version) {
        text_append(&ui->probe, text_string(&layer->probe));
        return false;
    }
    const Rect pixels = draw_in_pixels(ui, visible);
    layer->version = version;
    size_surface(&layer->surface, (int)pixels.width, (int)pixels.height);
    cairo_surface_set_device_offset(layer->surface, -pixels.x, -pixels.y);
    start_painting(ui, layer->surface);
    LIST_PUSH(&ui->clips, visible);
    ui->layer_probe_start = ui->probe.length;
    return true;
}

void ui_layer_end(Ui *ui) {
    assert(ui->open_layer != NOT_FOUND);
    Layer *layer = &ui->layers.items[ui->open_layer];
    ui->open_layer = NOT_FOUND;
    if (ui->cairo != ui->window_cairo) {
        cairo_destroy(ui->cairo);
        ui->cairo = ui->window_cairo;
        ui->clips.count--;
        text_clear(&layer->probe);
        text_append(&layer->probe, text_string(&ui->probe) + ui->layer_probe_start);
    }
    cairo_save(ui->cairo);
    cairo_identity_matrix(ui->cairo);
    cairo_set_source_surface(ui->cairo, layer->surface, 0, 0);
    cairo_paint(ui->cairo);
    cairo_restore(ui->cairo);
}

static void drop_layers(Ui *ui, bool all) {
    for (size_t i = ui->layers.count; i-- > 0;) {
        Layer *layer = &ui->layers.items[i];
        if (all || !layer->used) {
            cairo_surface_destroy(layer->surface);
            text_free(&layer->probe);
            LIST_REMOVE(&ui->layers, i);
        } else {
            layer->used = false;
        }
    }
}

void draw_end_frame(Ui *ui) {
    assert(ui->clips.count == 0 && ui->open_layer == NOT_FOUND);
    cairo_destroy(ui->cairo);
    ui->cairo = ui->window_cairo = NULL;
    drop_layers(ui, false);
}

void draw_free(Ui *ui) {
    cairo_destroy(ui->window_cairo);
    cairo_surface_destroy(ui->surface);
    for (size_t i = 0; i < UI_ICON_COUNT; i++) {
        cairo_surface_destroy(ui->icons[i]);
    }
    drop_layers(ui, true);
    LIST_FREE(&ui->layers);
    LIST_FREE(&ui->clips);
}
