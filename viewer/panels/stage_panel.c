// The scene: its camera, picking, and the ring around the selection.
#include "core/base/hash.h"
#include "formats/figures/scene_painter.h"
#include "viewer/panels/panels.h"

#include <inttypes.h>

enum { FIT_MARGIN = 16, PICK_SLACK = 8, RING_GAP = 5, LEAST_RING = 9, PAN_STEP = 80 };
static const double ZOOM_STEP = 1.5;
// The camera takes about this long to catch up with a world that grows or drifts.
static const double EASING_TICKS = 200;
static const double EASING_SECONDS = 0.7;

static void keep_world_in_view(Viewer *viewer, bool at_once) {
    Stage *stage = &viewer->stage;
    const World *world = viewer->player.frame->world;
    double share = 1 - exp(-fabs((double)(world->tick - stage->aimed_tick)) / EASING_TICKS);
    if (viewer->player.direction != DIRECTION_PAUSED && viewer->player.goal.motion != MOTION_JUMP) {
        share = maths_min(share, viewer->seconds / EASING_SECONDS);
    }
    Camera *camera = &stage->camera;
    Camera fitted = *camera;
    camera_fit(&fitted, world->type->bounds(world), FIT_MARGIN);
    if (at_once) {
        *camera = fitted;
        return;
    }
    camera->zoom *= pow(fitted.zoom / camera->zoom, share);
    camera->centre.x += (fitted.centre.x - camera->centre.x) * share;
    camera->centre.y += (fitted.centre.y - camera->centre.y) * share;
}

static void aim_camera(Viewer *viewer, bool resized) {
    Stage *stage = &viewer->stage;
    const Selection *selection = &viewer->selection;
    if (selection->followed && selection->present) {
        stage->camera.centre = (Vector){selection->body.x, selection->body.y};
        stage->steered = true;
    } else if (!stage->steered) {
        keep_world_in_view(viewer, resized);
    }
    stage->aimed_tick = viewer->player.frame->world->tick;
}

void stage_reveal(Stage *stage, Vector point) {
    if (!rect_contains(stage->camera.view, camera_to_screen(&stage->camera, point))) {
        stage->camera.centre = point;
        stage->steered = true;
    }
}

static void pan_by_keys(Viewer *viewer) {
    static const struct {
        const char *key, *help;
        Vector offset;
    } PANS[] = {{"A", "Look left", {PAN_STEP, 0}},
                {"D", "Look right", {-PAN_STEP, 0}},
                {"W", "Look up", {0, PAN_STEP}},
                {"S", "Look down", {0, -PAN_STEP}}};
    for (size_t i = 0; i < COUNT_OF(PANS); i++) {
        if (ui_shortcut(viewer->ui, PANS[i].key, PANS[i].help)) {
            camera_pan(&viewer->stage.camera, PANS[i].offset);
            viewer->stage.steered = true;
            viewer->selection.followed = false;
        }
    }
}

static void take_pointer(Viewer *viewer) {
    Ui *ui = viewer->ui;
    Stage *stage = &viewer->stage;
    Selection *selection = &viewer->selection;
    const UiInteraction pointer =
        ui_interact(ui, stage->camera.view, (UiControl){.name = "scene", .no_focus = true});
    stage->steered = camera_steer(&stage->camera, &pointer) || stage->steered;
    selection->followed = selection->followed && !pointer.dragging;
    if (pointer.dragging) {
        ui_set_cursor(ui, UI_CURSOR_MOVE);
    } else if (pointer.double_clicked && selection->id != 0) {
        selection->followed = true;
    } else if (pointer.clicked) {
        const Id id = scene_pick(&stage->scene, camera_to_world(&stage->camera, pointer.pointer),
                                 PICK_SLACK / stage->camera.zoom);
        Body body;
        const Frame *frame = viewer->player.frame;
        selection_set(selection, frame, frame_find_body(frame, id, &body) ? id : 0);
    }
    ui_describe_gesture(ui, "Click", "Select");
    ui_describe_gesture(ui, "Double-click", "Select and follow");
    ui_describe_gesture(ui, "Drag", "Pan");
    ui_describe_gesture(ui, "Wheel", "Zoom");
}

static void paint_scene(Viewer *viewer) {
    Ui *ui = viewer->ui;
    Stage *stage = &viewer->stage;
    const World *world = viewer->player.frame->world;
    const Rect rect = stage->camera.view;
    const Trails *trails = &viewer->player.frame->trails;
    const uint64_t shown = hash_integer(hash_integer(viewer->sight.palette, trails->prints.count),
                                        (uint64_t)world->tick);
    if (ui_layer_begin(ui, "scene", rect, camera_hash(&stage->camera, shown))) {
        const SceneTransform transform = {stage->camera.zoom,
                                          camera_to_screen(&stage->camera, (Vector){0, 0})};
        const Box area = {rect.x, rect.y, rect.x + rect.width, rect.y + rect.height};
        Viewport viewport = scene_transform_viewport(transform, area, ui_theme(ui)->dark);
        viewport.pixels_per_unit *= ui_scale(ui);
        viewport.palette = viewer->sight.palette;
        scene_clear(&stage->scene);
        stage->scene.background = ui_theme(ui)->canvas;
        trails_draw_world(trails, world, &viewport, &stage->scene);
        scene_paint(ui_cairo(ui), &stage->scene, transform, area);
    }
    ui_layer_end(ui);
}

// How far a body's discs and darts reach from its centre, in world units; 0 if it has none in
// sight.
static double reach_of_discs(const Scene *scene, const Body *body) {
    double reach = 0;
    for (size_t i = 0; i < scene->shapes.count; i++) {
        const Shape *shape = &scene->shapes.items[i];
        if (shape->id == body->id && (shape->kind == SHAPE_DISC || shape->kind == SHAPE_DART)) {
            const double away = hypot(shape->centre.x - body->x, shape->centre.y - body->y);
            reach = maths_max(reach, away + shape->radius);
        }
    }
    return reach;
}

// Where a body has discs only they count, since tails wave, and the ring would shake with them.
static void ring_selection(Viewer *viewer) {
    Ui *ui = viewer->ui;
    const Stage *stage = &viewer->stage;
    const Body *body = &viewer->selection.body;
    Vector middle = {body->x, body->y};
    double reach = reach_of_discs(&stage->scene, body);
    Box box;
    if (reach == 0 && scene_bounds_of(&stage->scene, body->id, &box)) {
        middle = (Vector){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
        reach = hypot(box.right - middle.x, box.bottom - middle.y);
    }
    const double radius = maths_max(reach * stage->camera.zoom + RING_GAP, LEAST_RING);
    const Vector centre = camera_to_screen(&stage->camera, middle);
    if (reach == 0) {
        return;
    }
    cairo_t *cairo = ui_cairo(ui);
    cairo_new_path(cairo);
    cairo_arc(cairo, centre.x, centre.y, radius, 0, 2 * PI);
    // The halo sets it off from any colours that a world may have.
    ui_set_color(ui, color_with_alpha(ui_theme(ui)->panel, 0.8));
    cairo_set_line_width(cairo, 5);
    cairo_stroke_preserve(cairo);
    ui_set_color(ui, ui_theme(ui)->accent);
    cairo_set_line_width(cairo, 2.5);
    cairo_stroke(cairo);
    ui_mark(ui, "ring", rect_around(centre, 2 * radius, 2 * radius), NULL);
}

static void mark_creatures(Viewer *viewer) {
    const World *world = viewer->player.frame->world;
    const Camera *camera = &viewer->stage.camera;
    for (size_t i = 0; i < world->type->body_count(world); i++) {
        const Body body = world->type->body(world, i);
        const Vector place = camera_to_screen(camera, (Vector){body.x, body.y});
        if (body.alive && rect_contains(camera->view, place)) {
            char *name = string_printf("creature %" PRId64, body.id);
            ui_mark(viewer->ui, name, rect_around(place, 4, 4), NULL);
            free(name);
        }
    }
}

static void mark_trails(Viewer *viewer) {
    const Scene *scene = &viewer->stage.scene;
    for (size_t i = 0; i < scene->shapes.count; i++) {
        if (scene->shapes.items[i].kind == SHAPE_TRAIL) {
            ui_mark(viewer->ui, "trail", (Rect){0}, NULL);
            return;
        }
    }
}

static void zoom(Stage *stage, double factor) {
    camera_zoom_about(&stage->camera, rect_centre(stage->camera.view), factor);
    stage->steered = true;
}

static void show_camera_buttons(Viewer *viewer) {
    Ui *ui = viewer->ui;
    Stage *stage = &viewer->stage;
    Rect area = rect_inset(stage->camera.view, UI_PADDING, UI_PADDING);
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
        stage->steered = false;
        keep_world_in_view(viewer, true);
    }
    if (ui_button(
            ui, rect_cut_right(&row, UI_CONTROL_HEIGHT),
            (UiControl){
                .name = "zoom-in", .icon = UI_ICON_ZOOM_IN, .key = "+|=", .tip = "Zoom in"})) {
        zoom(stage, ZOOM_STEP);
    }
    if (ui_button(
            ui, rect_cut_right(&row, UI_CONTROL_HEIGHT),
            (UiControl){
                .name = "zoom-out", .icon = UI_ICON_ZOOM_OUT, .key = "-", .tip = "Zoom out"})) {
        zoom(stage, 1 / ZOOM_STEP);
    }
}

void stage_panel(Viewer *viewer, Rect rect) {
    Camera *camera = &viewer->stage.camera;
    const bool resized = camera->view.width != rect.width || camera->view.height != rect.height;
    camera->view = rect;
    take_pointer(viewer);
    pan_by_keys(viewer);
    aim_camera(viewer, resized);
    paint_scene(viewer);
    ui_clip_begin(viewer->ui, rect);
    if (viewer->selection.present) {
        ring_selection(viewer);
    }
    if (ui_probing(viewer->ui)) {
        mark_creatures(viewer);
        mark_trails(viewer);
    }
    ui_clip_end(viewer->ui);
    show_camera_buttons(viewer);
}
