// The marks of a comparison. Their words tell the kinds apart, so no one needs to tell hues.
#include "formats/figures/layout/link_style.h"
#include "inspector/window/painter.h"

enum { MOST_GHOSTS = 200, TAG_PLACES = 12 };

ChangeKind painter_link_change(const Painter *painter, size_t link) {
    return painter->match != NULL ? match_link_change(painter->match, link) : CHANGE_NONE;
}

void painter_describe_change(const Painter *painter, size_t link, bool with_new, Text *out) {
    const NetworkMatch *match = painter->match;
    const ChangeKind kind = match_link_change(match, link);
    const NumberText now = link_label(match->after->links.items[link].weight);
    if (kind == CHANGE_ADDED) {
        text_printf(out, "new%s%s", with_new ? ": " : "", with_new ? now.text : "");
        return;
    }
    const NumberText old =
        link_label(match->before->links.items[match->links.to_before[link]].weight);
    if (kind == CHANGE_REMOVED) {
        text_printf(out, "removed: %s", old.text);
    } else if (with_new) {
        text_printf(out, "%s \u2192 %s", old.text, now.text);
    } else {
        text_printf(out, "was %s", old.text);
    }
}

static UiStyle tag_style(const Painter *painter) {
    return (UiStyle){UI_FONT_BOLD, UI_TEXT_SMALL * maths_max(painter->camera->zoom, 0.75),
                     painter->theme->canvas, UI_ALIGN_CENTRE};
}

Rect painter_tag_rect(const Painter *painter, Vector centre, const char *text) {
    const UiStyle style = tag_style(painter);
    return rect_around(centre, ui_text_width(painter->ui, text, style) + style.size,
                       1.5 * style.size);
}

void paint_tag(const Painter *painter, Rect rect, const char *text) {
    ui_fill(painter->ui, rect, 3, painter_edit_color(painter->ui));
    ui_text(painter->ui, rect_centre(rect), text, tag_style(painter));
}

// The curve of a link that is gone, if both its ends are still there. It sags, to part from any
// link that remains between them.
static bool find_ghost(const Painter *painter, size_t link, Vector curve[4]) {
    const NetworkMatch *match = painter->match;
    const size_t from = match->nodes.to_after[match->before->links.items[link].from];
    const size_t to = match->nodes.to_after[match->before->links.items[link].to];
    if (!match_link_is_gone(match, link) || from == NOT_FOUND || to == NOT_FOUND) {
        return false;
    }
    const Box a = layout_node_box(painter->layout, from);
    const Box b = layout_node_box(painter->layout, to);
    const Vector start = {a.right, (a.top + a.bottom) / 2};
    const Vector end = {b.left, (b.top + b.bottom) / 2};
    const double reach = maths_max((end.x - start.x) / 2, 50);
    const double sag = end.x > start.x ? 24 : 70;
    const Vector points[4] = {
        start, {start.x + reach, start.y + sag}, {end.x - reach, end.y + sag}, end};
    for (size_t i = 0; i < 4; i++) {
        curve[i] = camera_to_screen(painter->camera, points[i]);
    }
    return true;
}

void paint_changed_links(const Painter *painter) {
    cairo_t *cairo = ui_cairo(painter->ui);
    const Color color = painter_edit_color(painter->ui);
    for (size_t i = 0; i < painter->layout->link_count; i++) {
        if (painter_link_change(painter, i) != CHANGE_NONE) {
            paint_colored_halo(painter, i, color_with_alpha(color, 0.3));
        }
    }
    Vector curve[4];
    for (size_t i = 0, drawn = 0; i < painter->match->before->links.count && drawn < MOST_GHOSTS;
         i++) {
        if (find_ghost(painter, i, curve)) {
            drawn++;
            ui_set_color(painter->ui, color);
            cairo_save(cairo);
            cairo_new_path(cairo);
            cairo_move_to(cairo, curve[0].x, curve[0].y);
            cairo_curve_to(cairo, curve[1].x, curve[1].y, curve[2].x, curve[2].y, curve[3].x,
                           curve[3].y);
            cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
            cairo_set_line_width(cairo, 2);
            cairo_set_dash(cairo, (const double[]){0, 5}, 2, 0);
            cairo_stroke(cairo);
            cairo_restore(cairo);
        }
    }
}

void paint_ghost_tags(const Painter *painter, Rects *taken) {
    Vector curve[4];
    for (size_t i = 0; i < painter->match->before->links.count; i++) {
        if (!find_ghost(painter, i, curve)) {
            continue;
        }
        char *text = string_printf("removed: %s",
                                   link_label(painter->match->before->links.items[i].weight).text);
        for (int place = 0; place < TAG_PLACES; place++) {
            const double along =
                0.5 + (place % 2 == 0 ? place : -place - 1) * 0.5 / (TAG_PLACES + 2);
            const Rect rect = painter_tag_rect(painter, layout_curve_point(curve, along), text);
            if (rects_leave_free(taken, rect)) {
                paint_tag(painter, rect, text);
                LIST_PUSH(taken, rect);
                break;
            }
        }
        free(text);
    }
}

void paint_node_tags(const Painter *painter, Rects *taken) {
    for (size_t i = 0; i < painter->layout->node_count; i++) {
        const ChangeKind kind = match_node_change(painter->match, i);
        if (kind != CHANGE_NONE) {
            const Rect node =
                painter_screen_rect(painter->camera, layout_node_box(painter->layout, i));
            const char *text = kind == CHANGE_ADDED ? "new" : "changed";
            Rect rect = painter_tag_rect(painter, rect_centre(node), text);
            if (node_is_input(&painter->network->nodes.items[i])) {
                rect.x = node.x + node.width + 2;
            } else {
                rect.y = node.y - 0.7 * rect.height;
            }
            paint_tag(painter, rect, text);
            LIST_PUSH(taken, rect);
        }
    }
}
