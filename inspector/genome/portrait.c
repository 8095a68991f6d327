// The creature's body, with a ring around each part that the selection belongs to.
#include "inspector/genome/drawing.h"
#include "inspector/genome/state.h"

enum { PICK_SLACK = 6 };

static bool is_selected(const Inspector *inspector, size_t record) {
    if (inspector->selected.kind != ITEM_LINK) {
        return panel_selected_record(inspector) == record;
    }
    const Network *network = inspector_network(inspector);
    const Link *link = &network->links.items[inspector->selected.index];
    return network->nodes.items[link->from].record == record ||
           network->nodes.items[link->to].record == record;
}

static void ring_part(Inspector *inspector, const Scene *scene, const GeneGroup *part) {
    Ui *ui = inspector->ui;
    const bool selected = is_selected(inspector, part->record);
    Box box;
    if ((!selected && !ui_probing(ui)) || !scene_bounds_of(scene, (int64_t)part->record, &box)) {
        return;
    }
    const SceneTransform transform = inspector->genome_panel->transform;
    const Vector a = scene_transform_apply(transform, (Vector){box.left, box.top});
    const Vector b = scene_transform_apply(transform, (Vector){box.right, box.bottom});
    const Rect ring = rect_inset((Rect){a.x, a.y, b.x - a.x, b.y - a.y}, -4, -4);
    const double radius = maths_min(ring.width, ring.height) / 2;
    if (selected) { // in two colours, as the body may have any
        ui_outline(ui, rect_inset(ring, -1, -1), radius + 1, 4, ui_theme(ui)->panel);
        ui_outline(ui, ring, radius, 2, ui_theme(ui)->accent);
    }
    char *name = string_printf("%s %s", selected ? "part" : "other part", part->name);
    ui_mark(ui, name, ring, selected ? "highlighted" : "");
    free(name);
}

// Returns whether a part moved.
static bool handle_pointer(Inspector *inspector, const Scene *scene, const UiInteraction *pointer) {
    GenomePanel *panel = inspector->genome_panel;
    const Vector point = scene_transform_invert(panel->transform, pointer->pointer);
    const size_t under = pointer->hovered
                             ? (size_t)scene_pick(scene, point, PICK_SLACK / panel->transform.scale)
                             : 0;
    if (pointer->pressed) {
        panel->grabbed = pointer->button == UI_BUTTON_LEFT ? under : 0;
        if (panel->grabbed > 0) {
            panel_select_record(inspector, panel->grabbed);
        }
    }
    const Genome *genome = document_genome(inspector->document);
    const size_t record = pointer->held ? panel->grabbed : under;
    if (record == 0 || record >= genome->records.count || !genome_kind(genome, record)->is_part) {
        return false;
    }
    ui_set_cursor(inspector->ui, UI_CURSOR_MOVE);
    const bool moves = pointer->drag.x != 0 || pointer->drag.y != 0;
    if (moves) {
        Diagnostics diagnostics = {0};
        document_move_part(inspector->document, record, point, EDIT_IN_GESTURE, &diagnostics);
        ui_toast_diagnostics(inspector->ui, &diagnostics);
    }
    if (pointer->released) {
        document_end_gesture(inspector->document);
    }
    return moves;
}

void portrait_show(Inspector *inspector, Rect rect) {
    Ui *ui = inspector->ui;
    GenomePanel *panel = inspector->genome_panel;
    const bool has_parts = document_genome(inspector->document)->world->genome.move_part != NULL;
    const UiInteraction pointer =
        ui_interact(ui, rect, (UiControl){.name = "portrait", .no_focus = true});
    if (has_parts && pointer.hovered) {
        ui_tooltip_under(
            ui, "The body, facing right. Click a part to select it, and drag to move it", rect);
    }
    Scene scene = portrait_scene(ui, document_genome(inspector->document));
    if (!pointer.held || pointer.pressed) {
        panel->transform = portrait_fitting(&scene, rect);
    }
    if (handle_pointer(inspector, &scene, &pointer)) {
        scene_free(&scene);
        scene = portrait_scene(ui, document_genome(inspector->document));
    }
    ui_fill(ui, rect, UI_RADIUS, ui_theme(ui)->canvas);
    portrait_paint_scene(ui, &scene, panel->transform, rect);
    const Genes *genes = panel_genes(inspector);
    ui_clip_begin(ui, rect);
    for (size_t i = 1; i < genes->groups.count; i++) {
        if (genes->groups.items[i].record != NOT_FOUND) {
            ring_part(inspector, &scene, &genes->groups.items[i]);
        }
    }
    ui_clip_end(ui);
    scene_free(&scene);
}
