// The creature's body, with a ring around each part that the selection belongs to.
#include "formats/figures/scene_painter.h"
#include "inspector/window/inspector.h"

enum { MARGIN = 12, PICK_SLACK = 6 };

static void ring_part(Inspector *inspector, const Scene *scene, SceneTransform transform,
                      size_t node) {
    Ui *ui = inspector->ui;
    const Node *shown = &inspector_network(inspector)->nodes.items[node];
    Box box;
    if (shown->record == NOT_FOUND || !scene_bounds_of(scene, (int64_t)shown->record, &box)) {
        return;
    }
    const Vector a = scene_transform_apply(transform, (Vector){box.left, box.top});
    const Vector b = scene_transform_apply(transform, (Vector){box.right, box.bottom});
    const Rect ring = rect_inset((Rect){a.x, a.y, b.x - a.x, b.y - a.y}, -4, -4);
    const double radius = maths_min(ring.width, ring.height) / 2;
    // Two colours, as the body may have any.
    ui_outline(ui, rect_inset(ring, -1, -1), radius + 1, 4, ui_theme(ui)->panel);
    ui_outline(ui, ring, radius, 2, ui_theme(ui)->accent);
    char *name = string_printf("part %s", shown->part);
    ui_mark(ui, name, ring, "highlighted");
    free(name);
}

static void select_part(Inspector *inspector, int64_t record) {
    const Network *network = inspector_network(inspector);
    for (size_t i = 0; record > 0 && i < network->nodes.count; i++) {
        if (network->nodes.items[i].record == (size_t)record) {
            inspector->selected = (Item){ITEM_NODE, i};
            return;
        }
    }
}

void portrait_show(Inspector *inspector, Rect rect) {
    Ui *ui = inspector->ui;
    const Genome *genome = document_genome(inspector->document);
    const Viewport viewport = {
        .visible = {-1e9, -1e9, 1e9, 1e9}, .pixels_per_unit = 100, .dark = ui_theme(ui)->dark};
    Scene scene = {0};
    genome->world->genome.portrait(genome, &viewport, &scene);
    scene.background = (Color){0};
    const Box area = {rect.x, rect.y, rect.x + rect.width, rect.y + rect.height};
    const SceneTransform transform = scene_transform_fitting(
        scene_bounds(&scene),
        (Box){area.left + MARGIN, area.top + MARGIN, area.right - MARGIN, area.bottom - MARGIN});

    const UiInteraction pointer =
        ui_interact(ui, rect,
                    (UiControl){.name = "portrait",
                                .tip = "The body, facing right. Click a part to select it",
                                .no_focus = true});
    if (pointer.clicked) {
        select_part(inspector,
                    scene_pick(&scene, scene_transform_invert(transform, pointer.pointer),
                               PICK_SLACK / transform.scale));
    }
    ui_fill(ui, rect, UI_RADIUS, ui_theme(ui)->canvas);
    scene_paint(ui_cairo(ui), &scene, transform, area);
    const Item selected = inspector->selected;
    if (selected.kind == ITEM_NODE) {
        ring_part(inspector, &scene, transform, selected.index);
    } else if (selected.kind == ITEM_LINK) {
        const Link *link = &inspector_network(inspector)->links.items[selected.index];
        ring_part(inspector, &scene, transform, link->from);
        ring_part(inspector, &scene, transform, link->to);
    }
    scene_free(&scene);
}
