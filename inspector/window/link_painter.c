// Links: their width shows the weight, and their strength what they carry now.
#include "formats/figures/layout/link_style.h"
#include "inspector/knockout/knockout.h"
#include "inspector/why_panel/why_panel.h"
#include "inspector/window/hairlines.h"
#include "inspector/window/painter.h"

#include <math.h>

static double link_width(const Painter *painter, size_t link) {
    const double width =
        link_line_width(painter->network->links.items[link].weight, painter->largest_weight);
    return maths_max(width * painter->camera->zoom, 1);
}

void painter_trace_link(cairo_t *cairo, const Canvas *canvas, size_t link) {
    const PlacedLink *placed = &canvas->layout.links[link];
    const Vector *points = &canvas->layout.points.items[placed->first_point];
    const Vector start = camera_to_screen(&canvas->camera, points[0]);
    cairo_new_path(cairo);
    cairo_move_to(cairo, start.x, start.y);
    for (size_t i = 1; i < placed->point_count; i += 3) {
        const Vector a = camera_to_screen(&canvas->camera, points[i]);
        const Vector b = camera_to_screen(&canvas->camera, points[i + 1]);
        const Vector end = camera_to_screen(&canvas->camera, points[i + 2]);
        cairo_curve_to(cairo, a.x, a.y, b.x, b.y, end.x, end.y);
    }
}

void paint_halo(const Painter *painter, size_t link, double alpha) {
    paint_colored_halo(painter, link, color_with_alpha(painter->theme->text, alpha));
}

void paint_colored_halo(const Painter *painter, size_t link, Color color) {
    ui_set_color(painter->ui, color);
    cairo_t *cairo = ui_cairo(painter->ui);
    painter_trace_link(cairo, &painter->inspector->canvas, link);
    cairo_set_line_width(cairo, link_width(painter, link) + 7);
    cairo_stroke(cairo);
}

static double strength_of(const Painter *painter, size_t index) {
    const Link *link = &painter->network->links.items[index];
    const double carried = fabs(painter->result->carried[index]);
    const double idle = link->weight != 0 ? 0.36 : 0.16;
    const double strength = carried > 0 ? 0.7 + 0.3 * carried / painter->largest_carried : idle;
    if (item_is(painter->inspector->selected, ITEM_LINK, index)) {
        return maths_max(strength, 0.7);
    }
    if (painter->focus == NOT_FOUND) {
        return strength;
    }
    const double fading = painter->layout->link_count > LAYOUT_MOST_ROUTED_LINKS ? 0.15 : 0.7;
    return link_touches(link, painter->focus) ? maths_min(strength * 1.8, 1) : strength * fading;
}

static void paint_link(const Painter *painter, size_t link) {
    const double weight = painter->network->links.items[link].weight;
    ui_set_color(painter->ui,
                 color_mix(painter->theme->canvas, painter_weight_color(painter, weight),
                           strength_of(painter, link)));
    const double zoom = painter->camera->zoom;
    const double width = link_width(painter, link);
    cairo_t *cairo = ui_cairo(painter->ui);
    painter_trace_link(cairo, &painter->inspector->canvas, link);
    cairo_save(cairo);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_BUTT);
    cairo_set_line_width(cairo, width);
    const double dash = maths_max(zoom, 0.6);
    cairo_set_dash(cairo, (const double[]){8 * dash, 4 * dash}, weight < 0 ? 2 : 0, 0);
    cairo_stroke(cairo);
    cairo_restore(cairo);

    // The links of a fan share one arrow, which is no one's colour.
    if (painter->layout->fanned) {
        ui_set_color(painter->ui, painter->theme->muted);
    }
    const Vector tip = camera_to_screen(painter->camera, painter->layout->links[link].tip);
    const double base = tip.x - (PAINTER_METRICS.arrow_length + 0.5) * zoom;
    const double half = 3 * zoom + width / 2;
    cairo_move_to(cairo, tip.x, tip.y);
    cairo_line_to(cairo, base, tip.y - half);
    cairo_line_to(cairo, base, tip.y + half);
    cairo_fill(cairo);
}

static bool stands_out(const Painter *painter, size_t index) {
    const Link *link = &painter->network->links.items[index];
    return link_touches(link, painter->focus) || why_panel_marks(painter->inspector, index) ||
           canvas_link_weight_view(&painter->inspector->canvas, link) == WEIGHTS_SHOWN;
}

static void paint_crowd(const Painter *painter) {
    const Hairlines lines = hairlines_begin(painter->ui, painter->camera);
    for (size_t i = 0; i < painter->layout->link_count; i++) {
        const PlacedLink *placed = &painter->layout->links[i];
        const double weight = painter->network->links.items[i].weight;
        const double share = weight != 0 ? fabs(weight) / painter->largest_weight : 0;
        hairlines_add(&lines, &painter->layout->points.items[placed->first_point],
                      placed->point_count,
                      color_with_alpha(painter_weight_color(painter, weight),
                                       strength_of(painter, i) * (0.25 + 0.5 * share)));
    }
    hairlines_end(&lines);
}

// As with a highlighter: the path of a decision, or what never counted in a life.
static void paint_highlights(const Painter *painter) {
    const Color yellow = color_from_hex(painter->theme->dark ? 0x6E5F14 : 0xFFE680);
    for (size_t i = 0; i < painter->layout->link_count; i++) {
        if (why_panel_marks(painter->inspector, i) || life_panel_marks(painter->inspector, i)) {
            paint_colored_halo(painter, i, yellow);
        }
    }
}

void paint_links(const Painter *painter) {
    paint_highlights(painter);
    paint_knockouts(painter);
    const bool crowded = painter->layout->link_count > LAYOUT_MOST_ROUTED_LINKS;
    if (painter->match != NULL) {
        paint_changed_links(painter);
    }
    if (crowded) {
        paint_crowd(painter);
    }
    // From below: idle links, those at work, and the same two of those that stand out.
    for (int level = crowded ? 2 : 0; level < 4; level++) {
        for (size_t i = 0; i < painter->layout->link_count; i++) {
            if (2 * stands_out(painter, i) + (painter->result->carried[i] != 0) == level) {
                paint_link(painter, i);
            }
        }
    }
    const Item selected = painter->inspector->selected;
    if (selected.kind == ITEM_LINK) {
        paint_halo(painter, selected.index, 0.16);
        paint_link(painter, selected.index);
    }
}
