// The controls that a flat stage and one in three dimensions share.
#include "core/base/hash.h"
#include "viewer/panels/panels.h"

static const double ZOOM_STEP = 1.5;

CameraWish stage_camera_buttons(Viewer *viewer, Rect view) {
    Ui *ui = viewer->ui;
    CameraWish wish = {.zoom = 1};
    Rect area = rect_inset(view, UI_PADDING, UI_PADDING);
    Rect corner = rect_cut_right(&area, 3 * UI_CONTROL_HEIGHT);
    Rect row = rect_cut_top(&corner, UI_CONTROL_HEIGHT);
    const Rect backing = rect_inset(row, -2, -2);
    ui_fill(ui, backing, UI_RADIUS + 2, ui_theme(ui)->panel);
    ui_outline(ui, backing, UI_RADIUS + 2, 1, ui_theme(ui)->border);
    if (ui_button(ui, rect_cut_right(&row, UI_CONTROL_HEIGHT),
                  (UiControl){.name = "fit",
                              .icon = UI_ICON_FIT,
                              .key = "F",
                              .tip = "Keep the whole world in view"})) {
        viewer->selection.followed = false;
        viewer->stage.steered = false;
        wish.fits = true;
    }
    if (ui_button(
            ui, rect_cut_right(&row, UI_CONTROL_HEIGHT),
            (UiControl){
                .name = "zoom-in", .icon = UI_ICON_ZOOM_IN, .key = "+|=", .tip = "Zoom in"})) {
        wish.zoom = ZOOM_STEP;
    }
    if (ui_button(
            ui, rect_cut_right(&row, UI_CONTROL_HEIGHT),
            (UiControl){
                .name = "zoom-out", .icon = UI_ICON_ZOOM_OUT, .key = "-", .tip = "Zoom out"})) {
        wish.zoom = 1 / ZOOM_STEP;
    }
    return wish;
}

void stage_take_clicks(Viewer *viewer, const UiInteraction *pointer) {
    Ui *ui = viewer->ui;
    Selection *selection = &viewer->selection;
    Stage *stage = &viewer->stage;
    const Id picked = pointer->clicked ? stage_pick(stage, pointer->pointer) : 0;
    stage->pointer = *pointer;
    stage->shift_clicked = 0;
    if (pointer->dragging) {
        ui_set_cursor(ui, UI_CURSOR_MOVE);
    } else if (stage->has_tool) {
        return;
    } else if (pointer->double_clicked && selection->id != 0) {
        selection->followed = true;
    } else if (pointer->clicked && !solo_is_on(&viewer->solo)) {
        Body body;
        const Frame *frame = viewer->player.frame;
        selection_set(selection, frame, frame_find_body(frame, picked, &body) ? picked : 0);
    }
    if (pointer->clicked && pointer->modifiers.shift && picked == selection->id &&
        selection_is_creature(selection)) {
        if (pointer->modifiers.ctrl) {
            viewer_do(viewer, "inspect");
        } else {
            stage->shift_clicked = picked;
        }
    }
    ui_describe_gesture(ui, "Ctrl+Shift+click", "Inspect");
    ui_describe_gesture(ui, "Click", "Select");
    ui_describe_gesture(ui, "Double-click", "Select and follow");
    ui_describe_gesture(ui, "Wheel", "Zoom");
}

Sight stage_sight(const Viewer *viewer) {
    Sight sight = viewer->sight;
    sight.id = viewer->selection.traced || viewer->selection.followed ? viewer->selection.id : 0;
    sight.shows_senses = viewer->selection.traced;
    sight.trail_ticks = viewer->player.trail_ticks;
    return sight;
}

Moment stage_moment(const Viewer *viewer) {
    const Player *player = &viewer->player;
    return (Moment){recording_summary(player->recording)->path, player->frame->world->tick,
                    player->revision, viewer->solo.genotype};
}

// After an intervention, another frame has the same tick.
uint64_t stage_frame_version(const Viewer *viewer) {
    const Frame *frame = viewer->player.frame;
    const uint64_t history = hash_integer(viewer->showing, (uint64_t)viewer->player.revision);
    const uint64_t bodies =
        hash_integer((uint64_t)frame->world->last_id, frame->world->type->body_count(frame->world));
    return hash_integer(hash_integer(hash_integer(history, bodies), (uintptr_t)frame),
                        (uint64_t)frame->world->tick);
}

uint64_t stage_version(const Viewer *viewer) {
    const Sight sight = stage_sight(viewer);
    const uint64_t trails =
        hash_integer(sight.has_lone_trail, viewer->player.frame->trails.prints.count);
    const uint64_t senses = hash_integer(sight.shows_senses, (uint64_t)sight.id);
    const uint64_t look =
        hash_string(hash_integer(hash_integer(trails, senses), sight.palette), sight.color_by);
    return hash_integer(look, stage_frame_version(viewer));
}

void stage_mark_trails(Viewer *viewer) {
    const Scene *scene = &viewer->stage.scene;
    for (size_t i = 0; i < scene->shapes.count; i++) {
        if (scene->shapes.items[i].kind == SHAPE_TRAIL) {
            ui_mark(viewer->ui, "trail", (Rect){0}, NULL);
            return;
        }
    }
}
