// The selected body: its portrait, what can be done with it, and its values.
#include "core/base/numbers.h"
#include "formats/figures/scene_painter.h"
#include "viewer/panels/rows.h"

#include <inttypes.h>

enum { PORTRAIT_HEIGHT = 116 };

static void paint_portrait(Viewer *viewer, Rect rect, const Genome *genome) {
    Ui *ui = viewer->ui;
    const Box area = {rect.x + UI_GAP, rect.y + UI_GAP, rect.x + rect.width - UI_GAP,
                      rect.y + rect.height - UI_GAP};
    // Its size is known only once it is drawn, so it is drawn in full detail.
    const Viewport viewport = {.visible = {-1e9, -1e9, 1e9, 1e9},
                               .pixels_per_unit = 100,
                               .palette = viewer->sight.palette,
                               .dark = ui_theme(ui)->dark};
    Scene scene = {0};
    genome->world->genome.portrait(genome, &viewport, &scene);
    scene.background = (Color){0};
    ui_fill(ui, rect, UI_RADIUS, viewer->stage.scene.background);
    ui_outline(ui, rect, UI_RADIUS, 1, ui_theme(ui)->border);
    scene_paint(ui_cairo(ui), &scene, scene_transform_fitting(scene_bounds(&scene), area), area);
    ui_mark(ui, "portrait", rect, NULL);
    scene_free(&scene);
}

static void inspect(Viewer *viewer) {
    player_pause(&viewer->player);
    Diagnostics diagnostics = {0};
    if (!inspector_link_show(&viewer->inspector, viewer->ui, viewer->summary->path,
                             viewer->player.frame->world->tick, viewer->selection.id,
                             &diagnostics)) {
        ui_toast_diagnostics(viewer->ui, &diagnostics);
    }
}

static void show_buttons(Viewer *viewer, Rect *content) {
    Selection *selection = &viewer->selection;
    Rect row = rect_cut_top(content, UI_CONTROL_HEIGHT);
    const double width = (row.width - UI_GAP) / 2;
    if (ui_button(viewer->ui, rect_cut_left(&row, width),
                  (UiControl){.name = "inspect",
                              .label = "Inspect",
                              .tip = "Open its network, with this tick's inputs",
                              .key = "I",
                              .icon = UI_ICON_NETWORK,
                              .primary = true,
                              .disabled = !selection_is_creature(selection)})) {
        inspect(viewer);
    }
    if (ui_button(viewer->ui, rect_cut_right(&row, width),
                  (UiControl){.name = "follow",
                              .label = "Follow",
                              .tip = "Keep the selection in the centre",
                              .key = "C",
                              .icon = UI_ICON_FOLLOW,
                              .disabled = selection->id == 0,
                              .selected = selection->followed})) {
        selection->followed = !selection->followed;
    }
    rect_cut_top(content, UI_GAP);
}

static void select_best(Viewer *viewer) {
    const World *world = viewer->player.frame->world;
    const size_t index = world_best_body(world);
    if (index == NOT_FOUND) {
        ui_toast(viewer->ui, "No creature is alive at this tick");
        return;
    }
    const Body best = world->type->body(world, index);
    selection_set(&viewer->selection, viewer->player.frame, best.id);
    stage_reveal_selection(viewer);
}

static void show_heading(Viewer *viewer, Rect row) {
    Ui *ui = viewer->ui;
    Selection *selection = &viewer->selection;
    const bool may_choose = !solo_is_on(&viewer->solo);
    if (may_choose && selection->id != 0 &&
        ui_button_right(ui, &row,
                        (UiControl){.name = "deselect",
                                    .tip = "Select nothing",
                                    .key = "Esc",
                                    .icon = UI_ICON_CLOSE})) {
        selection_set(selection, viewer->player.frame, 0);
    }
    if (may_choose &&
        ui_button_right(ui, &row,
                        (UiControl){.name = "best",
                                    .label = "Best",
                                    .tip = "Select the fittest, or the one with the most children",
                                    .key = "B"})) {
        select_best(viewer);
    }
    char *id = string_printf("%" PRId64, selection->id);
    char *title = !may_choose          ? string_printf("genotype %" PRId64, viewer->solo.genotype)
                  : selection->id == 0 ? string_copy("No selection")
                                       : string_printf("%s %s", selection->body.kind, id);
    if (title[0] >= 'a' && title[0] <= 'z') {
        title[0] = (char)(title[0] - 'a' + 'A');
    }
    ui_label(ui, row, title, (UiStyle){.font = UI_FONT_BOLD, .size = UI_TEXT_LARGE});
    ui_mark(ui, "selected", row, id);
    free(title);
    free(id);
}

static void row_of_id(Ui *ui, Rect *content, const char *name, Id id) {
    char *text = id == 0 ? string_copy("–") : string_printf("%" PRId64, id);
    row_of_text(ui, content, name, text);
    free(text);
}

static void show_values(Viewer *viewer, Rect *content) {
    Ui *ui = viewer->ui;
    const Body *body = &viewer->selection.body;
    const World *world = viewer->player.frame->world;
    const Field *state = STATE_FIELDS.fields;
    if (!isnan(body->energy)) {
        row_of_field(ui, content, &state[STATE_ENERGY], body->energy);
    }
    if (!isnan(body->fitness)) {
        row_of_field(ui, content, &state[STATE_FITNESS], body->fitness);
    }
    char *position =
        string_printf("%s, %s", number_rounded(body->x, 4).text, number_rounded(body->y, 4).text);
    row_of_text(ui, content, "position", position);
    free(position);
    row_of_field(ui, content, &state[STATE_HEADING], body->heading);
    rows_of_fields(ui, content, &world->type->body_values, body->values);
    if (solo_is_on(&viewer->solo)) {
        return; // its family is in the run
    }
    if (body->alive) {
        row_of_field(ui, content, &state[STATE_AGE], (double)(world->tick - body->born));
        row_of_field(ui, content, &state[STATE_CHILDREN], (double)body->children);
        row_of_count(ui, content, "generation", body->generation);
        row_of_id(ui, content, "parent", body->parent);
        if (body->other_parent != 0) {
            row_of_id(ui, content, "other parent", body->other_parent);
        }
    }
    if (body->genotype != NULL) {
        row_of_id(ui, content, "genotype", body->genotype->ancestry.id);
    }
}

static const char *absence(const Viewer *viewer) {
    const Selection *selection = &viewer->selection;
    if (selection->id == 0) {
        return "Click a creature to see its values and its network.";
    }
    const bool to_come = selection->id > viewer->player.frame->world->last_id;
    if (selection->body.alive) {
        return to_come ? "Not yet born at this tick." : "Dead by this tick.";
    }
    return to_come ? "Not yet there at this tick." : "Gone by this tick.";
}

void creature_panel(Viewer *viewer, Rect *content) {
    const Selection *selection = &viewer->selection;
    show_heading(viewer, rect_cut_top(content, UI_CONTROL_HEIGHT));
    rect_cut_top(content, UI_GAP);
    if (selection->body.genotype != NULL) {
        paint_portrait(viewer, rect_cut_top(content, PORTRAIT_HEIGHT),
                       selection->body.genotype->genome);
        rect_cut_top(content, UI_GAP);
    }
    show_buttons(viewer, content);
    if (selection->present) {
        show_values(viewer, content);
    } else {
        ui_paragraph(viewer->ui, content, absence(viewer),
                     (UiStyle){.color = ui_theme(viewer->ui)->muted});
    }
}
