// The selection's parents, children and nearest neighbour, as links.
#include "core/base/hash.h"
#include "core/base/numbers.h"
#include "viewer/creatures/tools.h"
#include "viewer/panels/rows.h"

#include <inttypes.h>

enum { NAME_WIDTH = 84, LINK_PADDING = 4 };

static const Kin *find_kin(Viewer *viewer) {
    Kin *kin = &viewer->creatures->kin;
    const World *world = viewer->player.frame->world;
    const Id id = viewer->selection.id;
    const Vector wraps = viewer->stage.scene.wraps;
    const uint64_t version =
        hash_real(hash_integer(stage_frame_version(viewer), (uint64_t)id), wraps.x);
    if (kin->version == version) {
        return kin;
    }
    *kin = (Kin){.version = version};
    const size_t index = world_find_body(world, id);
    if (index == NOT_FOUND) {
        return kin;
    }
    const size_t count = world->type->body_count(world);
    for (size_t i = index + 1; i < count; i++) {
        const Body body = world->type->body(world, i);
        if (body.alive && (body.parent == id || body.other_parent == id) &&
            kin->living_children++ < MOST_LISTED_CHILDREN) {
            kin->children[kin->living_children - 1] = body.id;
        }
    }
    const size_t nearest = world_nearest(world, index, wraps, &kin->distance);
    kin->nearest = nearest != NOT_FOUND ? world->type->body(world, nearest).id : 0;
    return kin;
}

static double link_width(Ui *ui, Id id) {
    return ui_text_width(ui, number_exact((double)id).text, (UiStyle){0}) + 2 * LINK_PADDING;
}

// Returns whether it was chosen.
static bool show_link(Ui *ui, Rect rect, const char *role, Id id) {
    char *name = string_printf("%s/%" PRId64, role, id);
    const UiInteraction link =
        ui_interact(ui, rect, (UiControl){.name = name, .tip = "Find this creature"});
    const Color color = ui_theme(ui)->accent;
    const Rect text = ui_text(ui, rect_centre(rect), strchr(name, '/') + 1,
                              (UiStyle){.color = color, .align = UI_ALIGN_CENTRE});
    const double base = rect.y + rect.height - 3.5;
    ui_line(ui, (Vector){text.x, base}, (Vector){text.x + text.width, base}, 1,
            color_with_alpha(color, link.hovered ? 1 : 0.4));
    if (link.hovered) {
        ui_set_cursor(ui, UI_CURSOR_HAND);
    }
    ui_focus_ring(ui, rect, name);
    free(name);
    return link.clicked || link.activated;
}

// Flush right, in as many rows as they take. Sets `*chosen` to one that is clicked.
static void show_links(Ui *ui, Rect *content, const char *role, const Id *ids, size_t count,
                       Id *chosen) {
    if (count == 0) {
        row_of_text(ui, content, role, "–");
    }
    for (size_t first = 0, end = 0; first < count; first = end) {
        Rect row = rect_cut_top(content, SIDE_ROW_HEIGHT);
        ui_label(ui, rect_cut_left(&row, NAME_WIDTH), first == 0 ? role : "",
                 (UiStyle){.color = ui_theme(ui)->muted});
        double width = link_width(ui, ids[end++]);
        while (end < count && width + link_width(ui, ids[end]) <= row.width) {
            width += link_width(ui, ids[end++]);
        }
        row = rect_cut_right(&row, width);
        for (size_t i = first; i < end; i++) {
            *chosen = show_link(ui, rect_cut_left(&row, link_width(ui, ids[i])), role, ids[i])
                          ? ids[i]
                          : *chosen;
        }
    }
}

void family_rows(Viewer *viewer, Rect *content) {
    Ui *ui = viewer->ui;
    const Body *body = &viewer->selection.body;
    const Kin *kin = find_kin(viewer);
    const Id parents[] = {body->parent, body->other_parent};
    const bool has_two = parents[1] != 0 && parents[1] != parents[0];
    Id chosen = 0;
    show_links(ui, content, has_two ? "parents" : "parent", parents,
               parents[0] == 0 ? 0
               : has_two       ? 2
                               : 1,
               &chosen);
    char *children =
        kin->living_children > 0 && (int64_t)kin->living_children <= body->children
            ? string_printf("%" PRId64 ", of which %zu alive", body->children, kin->living_children)
            : string_printf("%" PRId64, body->children);
    row_of_text(ui, content, "children", children);
    free(children);
    if (kin->living_children > 0) {
        const bool all = kin->living_children <= MOST_LISTED_CHILDREN;
        show_links(ui, content, all ? "alive" : "eldest", kin->children,
                   all ? kin->living_children : MOST_LISTED_CHILDREN, &chosen);
    }
    show_links(ui, content, "nearest", &kin->nearest, kin->nearest != 0, &chosen);
    if (kin->nearest != 0) {
        row_of_text(ui, content, "its distance", number_rounded(kin->distance, 4).text);
    }
    if (chosen != 0) {
        creature_do(viewer, "find", chosen);
    }
}
