#include "viewer/export/shot.h"

#include "core/base/numbers.h"

enum { LONG_SIDE = 1200, LEAST_SIDE = 300, VIEW_NUMBERS = 4 };
static const double LEAST_VIEW = 0.01, FARTHEST_VIEW = 1e9;
static const double MARGIN_SHARE = 0.02;
static const double SURROUNDINGS = 3; // of a body, in its own size
static const double SPATIAL_SHAPE = 16.0 / 9;

static OrbitCamera camera_of(const Shot *shot, Vector size) {
    OrbitCamera camera = spatial_camera(shot->sight);
    camera.orbit = shot->is_aimed ? shot->orbit : camera.orbit;
    camera.view = (Rect){0, 0, size.x, size.y};
    return camera;
}

static bool find_orbit(const Shot *shot, const Frame *frame, Orbit *orbit) {
    const Vector usual = {LONG_SIDE, LONG_SIDE / SPATIAL_SHAPE};
    const OrbitCamera camera = camera_of(shot, shot->size.x > 0 ? shot->size : usual);
    Scene scene = {0};
    spatial_draw(frame, &camera, shot->sight, shot->dark, &scene);
    const bool found =
        spatial_frame(&camera, frame->world, &scene, shot->follows ? shot->sight.id : 0, orbit);
    scene_free(&scene);
    return found;
}

// The least one that takes in both.
static Orbit orbit_around(Orbit a, Orbit b) {
    const Vector3 way = vector3_subtract(b.target, a.target);
    const double apart = vector3_length(way);
    if (apart <= fabs(a.reach - b.reach)) {
        return a.reach > b.reach ? a : b;
    }
    const double reach = (apart + a.reach + b.reach) / 2;
    a.target = vector3_add(a.target, vector3_scale(way, (reach - a.reach) / apart));
    a.reach = reach;
    return a;
}

static Box find_box(const Shot *shot, const World *world) {
    Box box = world->type->bounds(world);
    if (!shot->follows) {
        return box;
    }
    Scene scene = {0};
    world->type->draw(world, &(Viewport){.visible = box, .pixels_per_unit = 1}, &scene);
    if (scene_bounds_of(&scene, shot->sight.id, &box)) {
        const double room = SURROUNDINGS * maths_max(box.right - box.left, box.bottom - box.top);
        box = (Box){box.left - room, box.top - room, box.right + room, box.bottom + room};
    }
    scene_free(&scene);
    return box;
}

void shot_take_in(Shot *shot, const Frame *frame) {
    shot->is_spatial = world_is_spatial(frame->world);
    if (shot->is_spatial) {
        Orbit orbit = camera_of(shot, shot->size).orbit;
        find_orbit(shot, frame, &orbit);
        shot->orbit = shot->is_aimed ? orbit_around(shot->orbit, orbit) : orbit;
    } else {
        const Box box = find_box(shot, frame->world);
        const Box old = shot->is_aimed ? shot->box : box;
        shot->box = (Box){maths_min(old.left, box.left), maths_min(old.top, box.top),
                          maths_max(old.right, box.right), maths_max(old.bottom, box.bottom)};
        shot->margin = MARGIN_SHARE;
    }
    shot->is_aimed = true;
}

double shot_shape(const Shot *shot) {
    const Box box = shot->box;
    return shot->is_spatial ? SPATIAL_SHAPE : (box.right - box.left) / (box.bottom - box.top);
}

static bool scan_view(const char *text, double numbers[VIEW_NUMBERS]) {
    for (size_t i = 0; i < VIEW_NUMBERS; i++) {
        text += strspn(text, " ");
        const size_t length = number_scan(text, &numbers[i]);
        text += length + strspn(text + length, " ");
        if (length == 0 || fabs(numbers[i]) > FARTHEST_VIEW ||
            *text != (i + 1 < VIEW_NUMBERS ? ',' : '\0')) {
            return false;
        }
        text++;
    }
    return true;
}

bool shot_aim_at(Shot *shot, const char *view, Diagnostics *diagnostics) {
    double at[VIEW_NUMBERS] = {0};
    const bool is_read = scan_view(view, at);
    const double span = shot->is_spatial ? at[3] : maths_min(at[2] - at[0], at[3] - at[1]);
    if (!is_read || span < LEAST_VIEW) {
        diagnostic_hint(diagnose_error(diagnostics, "--view cannot be \"%s\"", view), "%s",
                        shot->is_spatial
                            ? "give X,Y,Z,REACH: the point to look at, and how far around it to see"
                            : "give LEFT,TOP,RIGHT,BOTTOM in the world's units, as in 0,0,200,100");
        return false;
    }
    if (shot->is_spatial) {
        shot->orbit = spatial_camera(shot->sight).orbit;
        shot->orbit.target = (Vector3){at[0], at[1], at[2]};
        shot->orbit.reach = at[3];
    } else {
        shot->box = (Box){at[0], at[1], at[2], at[3]};
    }
    shot->margin = 0;
    shot->is_aimed = true;
    return true;
}

char *shot_view_text(const Shot *shot) {
    const Box box = shot->box;
    const Vector3 target = shot->orbit.target;
    const double flat[] = {box.left, box.top, box.right, box.bottom};
    const double spatial[] = {target.x, target.y, target.z, shot->orbit.reach};
    Text text = {0};
    for (size_t i = 0; i < VIEW_NUMBERS; i++) {
        const double number = round(1000 * (shot->is_spatial ? spatial : flat)[i]) / 1000;
        text_printf(&text, "%s%s", i > 0 ? "," : "", number_exact(number == 0 ? 0 : number).text);
    }
    return text_release(&text);
}

static double even(double length) {
    return 2 * round(length / 2);
}

void shot_choose_size(Shot *shot, const Frame *frame) {
    if (shot->size.x > 0) {
        return;
    }
    const double shape = shot_shape(shot);
    shot->size = (Vector){even(maths_clamp(LONG_SIDE * shape, LEAST_SIDE, LONG_SIDE)),
                          even(maths_clamp(LONG_SIDE / shape, LEAST_SIDE, LONG_SIDE))};
    // Only the drawing tells whether there is a key to make room for.
    Scene scene = {0};
    shot_draw(shot, frame, &scene);
    shot->size.y += even(scene_file_key_height(&scene, shot->size));
    scene_free(&scene);
}

static void follow_flat(Shot *shot, Vector place, double share) {
    const Box box = shot->box;
    const Vector way = {place.x - (box.left + box.right) / 2, place.y - (box.top + box.bottom) / 2};
    // A creature that is fast, or has wrapped round an edge, must not leave the picture.
    const double slack = maths_min(box.right - box.left, box.bottom - box.top) / 4;
    const double apart = hypot(way.x, way.y);
    share = apart > slack ? maths_max(share, 1 - slack / apart) : share;
    shot->box = (Box){box.left + share * way.x, box.top + share * way.y, box.right + share * way.x,
                      box.bottom + share * way.y};
}

void shot_follow(Shot *shot, const Frame *frame, double share) {
    Body body;
    Orbit goal;
    if (!shot->follows || !frame_find_body(frame, shot->sight.id, &body)) {
        return;
    }
    if (!shot->is_spatial) {
        follow_flat(shot, (Vector){body.x, body.y}, share);
    } else if (find_orbit(shot, frame, &goal)) {
        const Vector3 way = vector3_subtract(goal.target, shot->orbit.target);
        const bool lags = vector3_length(way) > shot->orbit.reach / 2;
        shot->orbit.target = vector3_add(shot->orbit.target, vector3_scale(way, lags ? 1 : share));
    }
}

static SceneTransform draw_above_key(const Shot *shot, const Frame *frame, double key_height,
                                     Scene *scene) {
    const Vector size = {shot->size.x, shot->size.y - key_height};
    if (shot->is_spatial) {
        const OrbitCamera camera = camera_of(shot, size);
        spatial_draw(frame, &camera, shot->sight, shot->dark, scene);
        orbit_camera_project(&camera, scene, shot->dark);
        return orbit_camera_transform(&camera);
    }
    const double margin = shot->margin * maths_min(size.x, size.y);
    const SceneTransform transform =
        scene_transform_fitting(shot->box, (Box){margin, margin, size.x - margin, size.y - margin});
    const Viewport viewport =
        scene_transform_viewport(transform, (Box){0, 0, size.x, size.y}, shot->dark);
    scene_clear(scene);
    sight_draw(&shot->sight, frame->world, &frame->trails, &viewport, scene);
    return transform;
}

SceneTransform shot_draw_bare(const Shot *shot, const Frame *frame, Scene *scene) {
    return draw_above_key(shot, frame, 0, scene);
}

SceneTransform shot_draw(const Shot *shot, const Frame *frame, Scene *scene) {
    // A scene that is used again tells how much room the key is likely to need.
    const double expected = scene_file_key_height(scene, shot->size);
    const SceneTransform transform = draw_above_key(shot, frame, expected, scene);
    const double needed = scene_file_key_height(scene, shot->size);
    return needed == expected ? transform : draw_above_key(shot, frame, needed, scene);
}
