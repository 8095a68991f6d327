// The left stage, which looks through a copy of the viewer's camera, and the headings of both.
#include "core/base/hash.h"
#include "core/base/numbers.h"
#include "formats/disk/files.h"
#include "viewer/panels/panels.h"
#include "viewer/spatial.h"
#include "viewer/twin/twin.h"

enum { HEADING_HEIGHT = 26, DIVIDER = 2 };
static const double MARK_WIDTH = 2;

static SceneTransform transform_of(const Stage *stage) {
    return stage->is_spatial ? orbit_camera_transform(&stage->space.camera)
                             : (SceneTransform){stage->camera.zoom,
                                                camera_to_screen(&stage->camera, (Vector){0, 0})};
}

// After the fork, one id may be given to two creatures that have nothing in common.
static bool find_counterpart(const Viewer *viewer, Body *body) {
    const Selection *selection = &viewer->selection;
    return selection->id != 0 && frame_find_body(viewer->twin->player.frame, selection->id, body) &&
           (!selection->present ||
            (body->born == selection->body.born && body->parent == selection->body.parent));
}

// A camera that follows a creature follows it on each side, wherever it has got to there.
static void copy_camera(Viewer *viewer, Rect view) {
    Stage *stage = &viewer->twin->stage;
    const Selection *selection = &viewer->selection;
    stage->camera = viewer->stage.camera;
    stage->space.camera = viewer->stage.space.camera;
    stage->camera.view = stage->space.camera.view = view;
    Body body;
    if (selection->followed && find_counterpart(viewer, &body)) {
        stage->camera.centre = (Vector){body.x, body.y};
        stage->space.camera.orbit.target.x += body.x - selection->body.x;
        stage->space.camera.orbit.target.y += body.y - selection->body.y;
    }
}

static void take_pointer(Viewer *viewer, Rect view) {
    Stage *own = &viewer->stage;
    UiInteraction pointer =
        ui_interact(viewer->ui, view, (UiControl){.name = "twin-scene", .no_focus = true});
    if (pointer.clicked) {
        const Id id = stage_pick(&viewer->twin->stage, pointer.pointer);
        Body body;
        const bool is_body = frame_find_body(viewer->twin->player.frame, id, &body);
        selection_set(&viewer->selection, viewer->player.frame, is_body ? id : 0);
        if (is_body && !(viewer->selection.present && find_counterpart(viewer, &body))) {
            selection_set(&viewer->selection, viewer->player.frame, 0);
            viewer_tell(viewer, "At this tick, that one is only on the left");
        }
    }
    pointer.pointer.x += view.width + DIVIDER; // the same place on the right
    if (own->is_spatial ? orbit_camera_steer(&own->space.camera, &pointer, true)
                        : camera_steer(&own->camera, &pointer)) {
        own->steered = true;
        viewer->selection.followed &= !pointer.dragging;
    }
}

static void paint_scene(Viewer *viewer, Rect view) {
    Ui *ui = viewer->ui;
    Stage *stage = &viewer->twin->stage;
    const Frame *frame = viewer->twin->player.frame;
    const bool dark = ui_theme(ui)->dark;
    Sight sight = stage_sight(viewer);
    Body body;
    sight.id = find_counterpart(viewer, &body) ? sight.id : 0;
    uint64_t version = hash_integer(stage_version(viewer), (uintptr_t)frame);
    version = hash_integer(hash_integer(version, (uint64_t)frame->world->tick),
                           frame->trails.prints.count);
    version = stage->is_spatial ? orbit_camera_hash(&stage->space.camera, version)
                                : camera_hash(&stage->camera, version);
    if (ui_layer_begin(ui, "twin-scene", view, version)) {
        if (stage->is_spatial) {
            spatial_draw(frame, &stage->space.camera, sight, dark, &stage->scene);
            orbit_camera_paint(&stage->space.camera, ui, &stage->scene);
        } else {
            Viewport viewport = scene_transform_viewport(transform_of(stage), rect_box(view), dark);
            viewport.pixels_per_unit *= ui_scale(ui);
            scene_clear(&stage->scene);
            stage->scene.background = ui_theme(ui)->canvas;
            sight_draw(&sight, frame->world, &frame->trails, &viewport, &stage->scene);
            scene_paint(ui_cairo(ui), &stage->scene, transform_of(stage), rect_box(view));
        }
    }
    ui_layer_end(ui);
}

static void paint_marks(Viewer *viewer, const Stage *stage, const Frame *frame, Rect view,
                        const char *name) {
    Ui *ui = viewer->ui;
    const MarkLook look = {MARK_WIDTH, ui_theme(ui)->negative, ui_theme(ui)->panel};
    const size_t count =
        pairing_paint_marks(&viewer->twin->pairing, ui_cairo(ui), frame->world, &stage->scene,
                            transform_of(stage), rect_box(view), look);
    ui_mark(ui, name, (Rect){0}, number_grouped((int64_t)count).text);
}

static void show_heading(Viewer *viewer, Rect rect, Side side) {
    Ui *ui = viewer->ui;
    const Twin *twin = viewer->twin;
    const Player *player = side == SIDE_LEFT ? &twin->player : &viewer->player;
    const Frame *frame = player->frame;
    const char *name = twin->pairing.names[side];
    if (twin->pairing.is_branch) {
        name = side == SIDE_LEFT ? "Original" : "Branch";
    }
    const bool is_over = player->arrived && frame->world->tick == player->last_tick &&
                         player_position(&viewer->player) > player->last_tick;
    char *facts = string_printf("%s %s  ·  %s alive", is_over ? "ended at tick" : "tick",
                                number_grouped(frame->world->tick).text,
                                number_grouped(frame->sample.alive).text);
    const UiStyle muted = {.size = UI_TEXT_SMALL,
                           .color = is_over ? ui_theme(ui)->warning : ui_theme(ui)->muted,
                           .align = UI_ALIGN_RIGHT};
    ui_panel(ui, rect, UI_EDGE_BOTTOM);
    Rect row = rect_inset(rect, UI_PADDING, 0);
    ui_label(ui, rect_cut_right(&row, ui_text_width(ui, facts, muted) + UI_GAP), facts, muted);
    ui_label(ui, row, name, (UiStyle){.font = UI_FONT_BOLD});
    ui_mark(ui, side == SIDE_LEFT ? "left-facts" : "right-facts", rect, facts);
    free(facts);
}

void twin_show(Viewer *viewer, Rect *area) {
    if (twin_shown(viewer) != NULL) {
        twin_bar(viewer, rect_cut_top(area, UI_BAR_HEIGHT)); // which may end the comparison
    }
    if (twin_shown(viewer) == NULL) {
        return;
    }
    Rect left = rect_cut_left(area, floor((area->width - DIVIDER) / 2));
    ui_fill(viewer->ui, rect_cut_left(area, area->width - left.width), 0,
            ui_theme(viewer->ui)->border);
    show_heading(viewer, rect_cut_top(&left, HEADING_HEIGHT), SIDE_LEFT);
    show_heading(viewer, rect_cut_top(area, HEADING_HEIGHT), SIDE_RIGHT);
    take_pointer(viewer, left);
    viewer->twin->stage.camera.view = left;
}

// The left is painted here, as the viewer's camera has only now been aimed for this frame.
void twin_overlay(Viewer *viewer, Rect stage) {
    Twin *twin = twin_shown(viewer);
    if (twin == NULL) {
        return;
    }
    const Rect view = twin->stage.camera.view;
    copy_camera(viewer, view);
    paint_scene(viewer, view);
    paint_marks(viewer, &twin->stage, twin->player.frame, view, "left-marked");
    paint_marks(viewer, &viewer->stage, viewer->player.frame, stage, "right-marked");
}
