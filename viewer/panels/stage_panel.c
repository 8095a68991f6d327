// The scene: its camera, picking, and the ring around the selection.
#include "formats/figures/scene/scene_painter.h"
#include "viewer/panels/panels.h"

#include <inttypes.h>

enum { FIT_MARGIN = 16, RING_GAP = 5, LEAST_RING = 9, PAN_STEP = 80 };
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
        if (stage->camera.zoom == 0) { // it follows from the first frame on
            keep_world_in_view(viewer, true);
        }
        stage->camera.centre = (Vector){selection->body.x, selection->body.y};
        stage->steered = true;
    } else if (!stage->steered) {
        keep_world_in_view(viewer, resized);
    }
    stage->aimed_tick = viewer->player.frame->world->tick;
}

void stage_reveal_selection(Viewer *viewer) {
    Stage *stage = &viewer->stage;
    const Vector point = {viewer->selection.body.x, viewer->selection.body.y};
    if (stage->is_spatial) {
        viewer->selection.followed = stage->steered;
    } else if (!rect_contains(stage->camera.view, camera_to_screen(&stage->camera, point))) {
        stage->camera.centre = point;
        stage->steered = true;
    }
}

static void pan_by_keys(Viewer *viewer) {
    static const struct {
        const char *key;
        Vector offset;
    } PANS[] = {
        {"A", {PAN_STEP, 0}}, {"D", {-PAN_STEP, 0}}, {"W", {0, PAN_STEP}}, {"S", {0, -PAN_STEP}}};
    ui_describe_gesture(viewer->ui, "W|A|S|D", "Pan");
    for (size_t i = 0; i < COUNT_OF(PANS); i++) {
        if (ui_shortcut(viewer->ui, PANS[i].key, NULL)) {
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
    stage_take_clicks(viewer, &pointer);
    ui_describe_gesture(ui, "Drag", "Pan");
}

static void paint_scene(Viewer *viewer) {
    Ui *ui = viewer->ui;
    Stage *stage = &viewer->stage;
    const World *world = viewer->player.frame->world;
    const Rect rect = stage->camera.view;
    const Trails *trails = &viewer->player.frame->trails;
    if (ui_layer_begin(ui, "scene", rect, camera_hash(&stage->camera, stage_version(viewer)))) {
        const SceneTransform transform = {stage->camera.zoom,
                                          camera_to_screen(&stage->camera, (Vector){0, 0})};
        const Box area = rect_box(rect);
        Viewport viewport = scene_transform_viewport(transform, area, ui_theme(ui)->dark);
        viewport.pixels_per_unit *= ui_scale(ui);
        const Sight sight = stage_sight(viewer);
        scene_clear(&stage->scene);
        stage->scene.background = ui_theme(ui)->canvas;
        sight_draw(&sight, world, trails, &viewport, &stage->scene);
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
        stage_mark_trails(viewer);
    }
    ui_clip_end(viewer->ui);
    const CameraWish wish = stage_camera_buttons(viewer, rect);
    if (wish.fits) {
        keep_world_in_view(viewer, true);
    }
    if (wish.zoom != 1) {
        camera_zoom_about(camera, rect_centre(rect), wish.zoom);
        viewer->stage.steered = true;
    }
}
