#include "ui/orbit_camera.h"

#include "core/base/hash.h"
#include "ui/draw.h"

enum { PICK_SLACK = 8 };
static const double ZOOM_PER_NOTCH = 1.2;
static const double TURN_PER_UNIT = 0.4 * PI / 180; // of a drag
static const double LEAST_REACH = 0.4;
static const double MOST_REACH = 1e5;
static const double SEEN_REACHES = 40; // beyond these, all is lost in haze

void orbit_camera_turn(OrbitCamera *camera, double azimuth, double elevation) {
    Orbit *orbit = &camera->orbit;
    orbit->azimuth = maths_wrap_angle(orbit->azimuth + azimuth);
    orbit->elevation = maths_clamp(orbit->elevation + elevation, ORBIT_LOWEST, ORBIT_HIGHEST);
}

void orbit_camera_pan(OrbitCamera *camera, Vector offset) {
    Orbit moved = orbit_camera_orbit(camera);
    orbit_pan(&moved, offset);
    camera->orbit.target = moved.target;
}

void orbit_camera_zoom(OrbitCamera *camera, double factor) {
    const double reach = camera->orbit.reach;
    camera->closeness = maths_clamp(camera->closeness + log(factor), log(reach / MOST_REACH),
                                    log(reach / LEAST_REACH));
}

bool orbit_camera_steer(OrbitCamera *camera, const UiInteraction *pointer, bool may_pan) {
    if (pointer->wheel != 0) {
        orbit_camera_zoom(camera, pow(ZOOM_PER_NOTCH, pointer->wheel));
    }
    if (!pointer->dragging) {
        return false;
    }
    if (!may_pan || (pointer->button == UI_BUTTON_LEFT && !pointer->modifiers.shift)) {
        orbit_camera_turn(camera, -pointer->drag.x * TURN_PER_UNIT,
                          pointer->drag.y * TURN_PER_UNIT);
        return false;
    }
    const double scale = orbit_camera_transform(camera).scale;
    orbit_camera_pan(camera, (Vector){pointer->drag.x / scale, pointer->drag.y / scale});
    return true;
}

void orbit_camera_approach(OrbitCamera *camera, const Orbit *goal, double share) {
    Orbit *orbit = &camera->orbit;
    orbit->target = vector3_add(
        orbit->target, vector3_scale(vector3_subtract(goal->target, orbit->target), share));
    orbit->reach *= pow(goal->reach / orbit->reach, share);
}

Orbit orbit_camera_orbit(const OrbitCamera *camera) {
    Orbit orbit = camera->orbit;
    orbit.reach = maths_clamp(orbit.reach / exp(camera->closeness), LEAST_REACH, MOST_REACH);
    return orbit;
}

SceneTransform orbit_camera_transform(const OrbitCamera *camera) {
    return scene_transform_fitting((Box){-1, -1, 1, 1}, rect_box(camera->view));
}

Viewport orbit_camera_viewport(const OrbitCamera *camera, double scale, bool dark) {
    const Orbit orbit = orbit_camera_orbit(camera);
    const Vector3 at = orbit.target;
    const double far = SEEN_REACHES * orbit.reach;
    return (Viewport){.visible = {at.x - far, at.y - far, at.x + far, at.y + far},
                      .pixels_per_unit = scale * orbit_camera_transform(camera).scale / orbit.reach,
                      .dark = dark};
}

void orbit_camera_project(const OrbitCamera *camera, Scene *scene, bool dark) {
    const Orbit orbit = orbit_camera_orbit(camera);
    const Viewport picture =
        scene_transform_viewport(orbit_camera_transform(camera), rect_box(camera->view), dark);
    scene_project(scene, &orbit, &picture);
}

void orbit_camera_paint(const OrbitCamera *camera, Ui *ui, Scene *scene) {
    orbit_camera_project(camera, scene, ui_theme(ui)->dark);
    scene_paint(ui_cairo(ui), scene, orbit_camera_transform(camera), rect_box(camera->view));
}

int64_t orbit_camera_pick(const OrbitCamera *camera, const Scene *scene, Vector point) {
    const SceneTransform transform = orbit_camera_transform(camera);
    return scene_pick(scene, scene_transform_invert(transform, point),
                      PICK_SLACK / transform.scale);
}

uint64_t orbit_camera_hash(const OrbitCamera *camera, uint64_t hash) {
    const Orbit orbit = orbit_camera_orbit(camera);
    const double values[] = {orbit.target.x, orbit.target.y, orbit.target.z,
                             orbit.reach,    orbit.azimuth,  orbit.elevation};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        hash = hash_real(hash, values[i]);
    }
    return hash;
}
