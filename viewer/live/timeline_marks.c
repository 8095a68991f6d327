#include "core/base/numbers.h"
#include "viewer/live/live.h"
#include "viewer/live/timeline.h"

#include <inttypes.h>

enum { GLYPH = 10, MOST_TOLD = 6, LEAST_NAME_WIDTH = 24 };

// Marks too close to tell apart.
typedef struct Cluster {
    const Mark *marks;
    size_t count;
    const Mark *chief; // of the kind that matters most
} Cluster;

static Color color_of(const Theme *theme, MarkKind kind) {
    const Color colors[MARK_KIND_COUNT] = {theme->negative, theme->error, theme->text,
                                           theme->accent};
    return colors[kind];
}

// A shape for each kind, so that colour is not needed: a wedge, a cross, a diamond and a ribbon.
static void paint_glyph(Ui *ui, MarkKind kind, Vector at) {
    static const struct {
        size_t count;
        Vector corners[12];
    } SHAPES[MARK_KIND_COUNT] = {
        {3, {{-5, -3}, {5, -3}, {0, 5}}},
        // clang-format off
        {12, {{-5, -3}, {-3, -5}, {0, -2}, {3, -5}, {5, -3}, {2, 0},
              {5, 3}, {3, 5}, {0, 2}, {-3, 5}, {-5, 3}, {-2, 0}}},
        // clang-format on
        {4, {{0, -5.5}, {5.5, 0}, {0, 5.5}, {-5.5, 0}}},
        {5, {{-4, -5}, {4, -5}, {4, 6}, {0, 2.5}, {-4, 6}}},
    };
    cairo_t *cairo = ui_cairo(ui);
    cairo_new_path(cairo);
    for (size_t i = 0; i < SHAPES[kind].count; i++) {
        cairo_line_to(cairo, at.x + SHAPES[kind].corners[i].x, at.y + SHAPES[kind].corners[i].y);
    }
    ui_set_color(ui, color_of(ui_theme(ui), kind));
    cairo_fill(cairo);
}

static void tell(Ui *ui, Cluster cluster) {
    Text tip = {0};
    for (size_t i = 0; i < cluster.count && i < MOST_TOLD; i++) {
        text_printf(&tip, "%sTick %s: %s", i > 0 ? "\n" : "",
                    number_grouped(cluster.marks[i].tick).text, cluster.marks[i].label);
    }
    if (cluster.count > MOST_TOLD) {
        text_printf(&tip, "\nand %zu more", cluster.count - MOST_TOLD);
    }
    ui_tooltip(ui, text_string(&tip));
    ui_set_cursor(ui, UI_CURSOR_HAND);
    text_free(&tip);
}

// Click after click goes round the marks of a cluster.
static void visit(Viewer *viewer, Cluster cluster) {
    const int64_t here = player_position(&viewer->player);
    size_t next = 0;
    while (next < cluster.count && cluster.marks[next].tick <= here) {
        next++;
    }
    live_go_to(viewer, cluster.marks[next < cluster.count ? next : 0].tick);
}

static void show_cluster(Viewer *viewer, Timeline timeline, Cluster cluster, Rect room) {
    Ui *ui = viewer->ui;
    const Mark *chief = cluster.chief;
    const Vector at = {timeline_x(timeline, chief->tick), rect_centre(room).y};
    char *name = string_printf("mark:%" PRId64, cluster.marks[0].tick);
    const UiInteraction pointer = ui_interact(ui, rect_around(at, GLYPH + 4, room.height + 2),
                                              (UiControl){.name = name, .no_focus = true});
    free(name);
    paint_glyph(ui, chief->kind, at);
    rect_cut_left(&room, at.x + GLYPH - 2 - room.x);
    if (chief->kind == MARK_BOOKMARK && room.width > LEAST_NAME_WIDTH) {
        ui_label(ui, room, chief->label,
                 (UiStyle){.size = UI_TEXT_SMALL - 1, .color = ui_theme(ui)->muted});
    }
    if (pointer.clicked) {
        visit(viewer, cluster);
    } else if (pointer.hovered) {
        tell(ui, cluster);
    }
}

void timeline_marks(Viewer *viewer, Timeline timeline, double stem_height) {
    const Marks *marks = &viewer->live->marks;
    const Rect plot = timeline.plot;
    size_t end = marks->count;
    while (end > 0 && marks->items[end - 1].tick > viewer->player.last_tick) {
        end--;
    }
    for (size_t i = 0; i < end;) {
        Cluster cluster = {&marks->items[i], 0, &marks->items[i]};
        const double left = timeline_x(timeline, marks->items[i].tick);
        for (; i < end && timeline_x(timeline, marks->items[i].tick) < left + GLYPH; i++) {
            cluster.count++;
            cluster.chief =
                marks->items[i].kind > cluster.chief->kind ? &marks->items[i] : cluster.chief;
        }
        ui_fill(viewer->ui,
                (Rect){timeline_x(timeline, cluster.chief->tick) - 0.5,
                       plot.y + plot.height - stem_height, 1, stem_height},
                0, color_with_alpha(color_of(ui_theme(viewer->ui), cluster.chief->kind), 0.6));
        const double right =
            i < end ? timeline_x(timeline, marks->items[i].tick) - GLYPH : plot.x + plot.width;
        show_cluster(
            viewer, timeline, cluster,
            (Rect){left, plot.y - MARK_LANE_HEIGHT, maths_max(right - left, 0), MARK_LANE_HEIGHT});
    }
}
