// The scene of a world in three dimensions: a camera that orbits and follows, and picking.
#include "core/base/hash.h"
#include "core/base/numbers.h"
#include "viewer/panels/panels.h"
#include "viewer/spatial.h"

#include <inttypes.h>

enum { RING_POINTS = 48 };
static const double TURN_STEP = 15 * PI / 180;
static const double TILT_STEP = 8 * PI / 180;
static const double PAN_STEP = 0.3; // in reaches
// The camera catches up in about this time or, with a body that it follows, this many ticks.
static const double EASING_SECONDS = 0.3;
static const double EASING_TICKS = 25;
static const double LONGEST_FRAME = 0.05; // in seconds; the first after a rest is longer
// The camera comes closer only when what it shows has shrunk to this, so it does not pump with a
// gait.
static const double SHRUNK = 0.7;

static void let_go(Viewer *viewer) {
    viewer->stage.steered = true;
    viewer->selection.followed = false;
}

static void steer_by_keys(Viewer *viewer) {
    static const struct {
        const char *key, *pan_key;
        Vector way;
    } KEYS[] = {{"A", "Shift+A", {-1, 0}},
                {"D", "Shift+D", {1, 0}},
                {"W", "Shift+W", {0, 1}},
                {"S", "Shift+S", {0, -1}}};
    ui_describe_gesture(viewer->ui, "W|A|S|D", "Orbit; with Shift, move");
    OrbitCamera *camera = &viewer->stage.space.camera;
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        const Vector way = KEYS[i].way;
        if (ui_shortcut(viewer->ui, KEYS[i].pan_key, NULL)) {
            orbit_camera_pan(camera, (Vector){-PAN_STEP * way.x, PAN_STEP * way.y});
            let_go(viewer);
        }
    }
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        const Vector way = KEYS[i].way;
        if (ui_shortcut(viewer->ui, KEYS[i].key, NULL)) {
            orbit_camera_turn(camera, TURN_STEP * way.x, TILT_STEP * way.y);
        }
    }
}

static void take_pointer(Viewer *viewer) {
    Ui *ui = viewer->ui;
    OrbitCamera *camera = &viewer->stage.space.camera;
    const UiInteraction pointer =
        ui_interact(ui, camera->view, (UiControl){.name = "scene", .no_focus = true});
    if (orbit_camera_steer(camera, &pointer, true)) {
        let_go(viewer);
    }
    stage_take_clicks(viewer, &pointer);
    ui_describe_gesture(ui, "Drag", "Orbit");
    ui_describe_gesture(ui, "Shift+drag", "Move over the ground");
}

// False if the camera is to stay where it is.
static bool choose_goal(Viewer *viewer) {
    Space *space = &viewer->stage.space;
    const Id id = viewer->selection.followed ? viewer->selection.id : 0;
    viewer->stage.steered = viewer->stage.steered || id != 0;
    Orbit goal;
    if ((id == 0 && viewer->stage.steered) ||
        !spatial_frame(&space->camera, viewer->player.frame->world, &space->solids, id, &goal)) {
        return false;
    }
    if (id != space->framed) { // the zoom was for something else
        space->camera.orbit = orbit_camera_orbit(&space->camera);
        space->camera.closeness = 0;
    } else if (space->aimed && goal.reach > SHRUNK * space->goal.reach) {
        goal.reach = maths_max(goal.reach, space->goal.reach);
    }
    space->goal = goal;
    space->framed = id;
    return true;
}

static void aim_camera(Viewer *viewer) {
    Stage *stage = &viewer->stage;
    Space *space = &stage->space;
    const int64_t tick = viewer->player.frame->world->tick;
    const double ticks = fabs((double)(tick - stage->aimed_tick));
    stage->aimed_tick = tick;
    if (!choose_goal(viewer)) {
        return;
    }
    const Orbit *now = &space->camera.orbit;
    const double gap = vector3_length(vector3_subtract(space->goal.target, now->target)) +
                       fabs(space->goal.reach - now->reach);
    const bool arrives = !space->aimed || gap < now->reach / 300;
    const double haste = maths_max(maths_min(viewer->seconds, LONGEST_FRAME) / EASING_SECONDS,
                                   space->framed != 0 ? ticks / EASING_TICKS : 0);
    orbit_camera_approach(&space->camera, &space->goal, arrives ? 1 : 1 - exp(-haste));
    space->aimed = true;
    if (!arrives) {
        ui_request_frame(viewer->ui);
        ui_mark(viewer->ui, "camera-moving", (Rect){0}, NULL);
    }
}

// A ring on the ground under the selection.
static void add_ring(Viewer *viewer, Scene *scene) {
    const Body *body = &viewer->selection.body;
    double radius = 0;
    for (size_t i = 0; i < scene->solids.count; i++) {
        const Solid *solid = &scene->solids.items[i];
        if (solid->id == body->id) {
            radius = maths_max(radius, hypot(solid->to.x - body->x, solid->to.y - body->y) +
                                           3 * solid->radius);
        }
    }
    Vector points[RING_POINTS + 1];
    for (size_t i = 0; i <= RING_POINTS; i++) {
        const Vector out = maths_direction(2 * PI * (double)i / RING_POINTS);
        points[i] = (Vector){body->x + radius * out.x, body->y + radius * out.y};
    }
    const Viewport viewport = orbit_camera_viewport(&viewer->stage.space.camera, 1, false);
    scene_line(scene, 0, points, COUNT_OF(points), 2 / viewport.pixels_per_unit,
               ui_theme(viewer->ui)->accent);
}

static void paint_scene(Viewer *viewer) {
    Ui *ui = viewer->ui;
    Stage *stage = &viewer->stage;
    const OrbitCamera *camera = &stage->space.camera;
    const Id ringed =
        viewer->selection.present && !solo_is_on(&viewer->solo) ? viewer->selection.id : 0;
    const uint64_t shown = hash_integer(stage_version(viewer), (uint64_t)ringed);
    if (ui_layer_begin(ui, "scene", camera->view, orbit_camera_hash(camera, shown))) {
        spatial_draw(viewer->player.frame, camera, stage_sight(viewer), ui_theme(ui)->dark,
                     &stage->scene);
        if (ringed != 0) {
            add_ring(viewer, &stage->scene);
        }
        orbit_camera_paint(camera, ui, &stage->scene);
    }
    ui_layer_end(ui);
    if (ringed != 0) {
        ui_mark(ui, "ring", (Rect){0}, NULL);
    }
}

// Each creature is marked at its first solid, as its centre may be thin air.
static void mark_state(Viewer *viewer) {
    const Space *space = &viewer->stage.space;
    const Orbit orbit = orbit_camera_orbit(&space->camera);
    Id last = 0;
    for (size_t i = 0; i < space->solids.solids.count; i++) {
        const Solid *solid = &space->solids.solids.items[i];
        Vector place;
        Body body;
        if (solid->id > last && frame_find_body(viewer->player.frame, solid->id, &body) &&
            body.alive && orbit_project(&orbit, solid->from, &place)) {
            last = solid->id;
            char *name = string_printf("creature %" PRId64, solid->id);
            place = scene_transform_apply(orbit_camera_transform(&space->camera), place);
            if (rect_contains(space->camera.view, place)) {
                ui_mark(viewer->ui, name, rect_around(place, 4, 4), NULL);
            }
            free(name);
        }
    }
    char *angle =
        string_printf("%.0f,%.0f", maths_degrees(orbit.azimuth), maths_degrees(orbit.elevation));
    ui_mark(viewer->ui, "angle", (Rect){0}, angle);
    ui_mark(viewer->ui, "reach", (Rect){0}, number_rounded(orbit.reach, 4).text);
    free(angle);
}

void space_panel(Viewer *viewer, Rect rect) {
    Stage *stage = &viewer->stage;
    Space *space = &stage->space;
    const World *world = viewer->player.frame->world;
    space->camera.view = rect;
    take_pointer(viewer);
    steer_by_keys(viewer);
    const Viewport viewport = orbit_camera_viewport(&space->camera, 1, false);
    scene_clear(&space->solids);
    world->type->draw(world, &viewport, &space->solids);
    aim_camera(viewer);
    paint_scene(viewer);
    if (ui_probing(viewer->ui)) {
        mark_state(viewer);
        stage_mark_trails(viewer);
    }
    const CameraWish wish = stage_camera_buttons(viewer, rect);
    if (wish.fits) {
        space->camera.closeness = 0;
        space->aimed = false;
    }
    if (wish.zoom != 1) {
        orbit_camera_zoom(&space->camera, wish.zoom);
    }
}
