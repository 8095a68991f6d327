// The numbers on links. None is drawn over a node or over another number.
#include "formats/figures/layout/link_style.h"
#include "inspector/window/painter.h"

enum { PLACES_TRIED = 16 };

bool rects_leave_free(const Rects *taken, Rect rect) {
    for (size_t i = 0; i < taken->count; i++) {
        if (!rect_is_empty(rect_intersection(taken->items[i], rect))) {
            return false;
        }
    }
    return true;
}

static bool is_wanted(const Painter *painter, size_t index) {
    const Link *link = &painter->network->links.items[index];
    const WeightView view = canvas_link_weight_view(&painter->inspector->canvas, link);
    if (view != WEIGHTS_AS_LAID_OUT) {
        return view == WEIGHTS_SHOWN;
    }
    return painter->layout->links[index].labelled || link_touches(link, painter->focus);
}

// The layout's own place comes first. The others start far from the node in focus, where its links
// have parted.
static bool find_place(const Painter *painter, size_t link, const Rects *taken, Rect *rect) {
    const PlacedLink *placed = &painter->layout->links[link];
    const bool from_target = painter->network->links.items[link].from == painter->focus;
    for (int i = placed->labelled ? 0 : 1; i < PLACES_TRIED; i++) {
        const double share = (double)i / PLACES_TRIED;
        const double other = from_target ? 1 - share : share;
        const Vector point =
            layout_link_point(painter->layout, link, i == 0 ? placed->along : other);
        *rect = rect_around(camera_to_screen(painter->camera, point), rect->width, rect->height);
        if (rects_leave_free(taken, *rect)) {
            return true;
        }
    }
    return false;
}

static void paint_weight(const Painter *painter, size_t index, Rects *taken) {
    Ui *ui = painter->ui;
    const Theme *theme = painter->theme;
    const Link *link = &painter->network->links.items[index];
    const bool selected = item_is(painter->inspector->selected, ITEM_LINK, index);
    const bool at_work = painter->result->carried[index] != 0;
    const bool fanned = painter->layout->fanned;
    // Numbers that were asked for in a crowd stay readable at any zoom.
    const double zoom =
        maths_max(painter->camera->zoom, painter->layout->links[index].labelled ? 0 : 0.9);
    const Color ink = at_work ? theme->text : theme->muted;
    UiStyle style = {.font = selected || (fanned && at_work) ? UI_FONT_BOLD : UI_FONT_REGULAR,
                     .size = UI_TEXT_SMALL * zoom,
                     .color = selected ? theme->canvas : ink,
                     .align = fanned ? UI_ALIGN_RIGHT : UI_ALIGN_CENTRE};
    if (style.size < PAINTER_LEAST_TEXT_SIZE) {
        return;
    }
    const NumberText label = link_label(link->weight);
    Rect rect = {
        .width = fanned ? painter->layout->metrics.label_width * zoom
                        : maths_max(ui_text_width(ui, label.text, style) + 10 * zoom, 26 * zoom),
        .height = (PAINTER_METRICS.label_height - 1) * zoom};
    if (!find_place(painter, index, taken, &rect)) {
        return;
    }
    LIST_PUSH(taken, rect);
    const Color color = painter_weight_color(painter, link->weight);
    const double idle = link->weight != 0 ? 0.45 : 0.2;
    ui_fill(ui, rect, rect.height / 2,
            selected ? color : color_mix(theme->canvas, color, at_work ? 0.14 : 0));
    ui_outline(ui, rect, rect.height / 2, 1, color_mix(theme->canvas, color, at_work ? 1 : idle));
    const Vector centre = rect_centre(rect);
    ui_text(ui, (Vector){fanned ? rect.x + rect.width - 8 * zoom : centre.x, centre.y}, label.text,
            style);
    if (fanned) {
        style.font = UI_FONT_REGULAR;
        style.align = UI_ALIGN_LEFT;
        ui_text(ui, (Vector){rect.x + 8 * zoom, centre.y},
                painter->network->nodes.items[link->from].name, style);
    }
}

// A fan's labels may stand in two columns.
static bool is_in_second_column(const NetworkLayout *layout, size_t link) {
    for (size_t i = 0; i < layout->link_count; i++) {
        const double lead = layout->links[link].label.x - layout->links[i].label.x;
        if (layout->links[i].labelled && lead > layout->metrics.label_width / 2) {
            return true;
        }
    }
    return false;
}

// In a fan the tag stands beside the link's label, and elsewhere in its place.
static void paint_change(const Painter *painter, size_t link, Rects *taken) {
    const size_t label = taken->count;
    if (painter->layout->fanned) {
        paint_weight(painter, link, taken);
    }
    const bool has_label = taken->count > label;
    Text text = {0};
    painter_describe_change(painter, link, !has_label, &text);
    Rect rect = painter_tag_rect(painter, (Vector){0}, text.bytes);
    if (has_label) {
        const Rect beside = taken->items[label];
        rect.x = is_in_second_column(painter->layout, link) ? beside.x + beside.width + 2
                                                            : beside.x - rect.width - 2;
        rect.y += rect_centre(beside).y;
    }
    if (has_label || find_place(painter, link, taken, &rect)) {
        paint_tag(painter, rect, text.bytes);
        LIST_PUSH(taken, rect);
    } else {
        paint_weight(painter, link, taken);
    }
    text_free(&text);
}

// These have the first claim on room.
static void paint_changes(const Painter *painter, Rects *taken) {
    paint_node_tags(painter, taken);
    for (size_t link = 0; link < painter->layout->link_count; link++) {
        if (painter_link_change(painter, link) != CHANGE_NONE) {
            paint_change(painter, link, taken);
        }
    }
    paint_ghost_tags(painter, taken);
}

void paint_weights(const Painter *painter) {
    const Inspector *inspector = painter->inspector;
    Rects taken = {0};
    for (size_t i = 0; i < painter->layout->node_count; i++) {
        LIST_PUSH(&taken,
                  painter_screen_rect(painter->camera, layout_node_box(painter->layout, i)));
    }
    if (painter->match != NULL) {
        paint_changes(painter, &taken);
    }
    const size_t selected =
        inspector->selected.kind == ITEM_LINK ? inspector->selected.index : NOT_FOUND;
    for (size_t turn = 0; turn <= painter->layout->link_count; turn++) {
        const size_t link = turn == 0 ? selected : turn - 1;
        if (link == NOT_FOUND || (turn > 0 && link == selected) ||
            painter_link_change(painter, link) != CHANGE_NONE) {
            continue;
        }
        const size_t before = taken.count;
        if (link == selected || is_wanted(painter, link)) {
            paint_weight(painter, link, &taken);
        }
        if (painter->match == NULL &&
            document_link_is_edited(inspector->document, inspector->network, link)) {
            Vector at = camera_to_screen(painter->camera, painter->layout->links[link].label);
            if (taken.count > before) {
                at = (Vector){taken.items[before].x + taken.items[before].width,
                              taken.items[before].y + 1};
            }
            paint_edit_dot(painter, at);
        }
    }
    LIST_FREE(&taken);
}
