#include "viewer/spatial.h"

static const double LEAST_REACH = 1.3; // so that a single stick has ground around it
static const double ROOM_TO_MOVE = 1.15;
static const double FILLED_SHARE = 0.86; // of the view, by all bodies together
static const double CLOSING_STEP = 0.95;
enum { MOST_CLOSING_STEPS = 16 };

bool world_is_spatial(const World *world) {
    Scene scene = {0};
    world->type->draw(world, &(Viewport){.pixels_per_unit = 1}, &scene);
    const bool is_spatial = scene.landscape.exists;
    scene_free(&scene);
    return is_spatial;
}

OrbitCamera spatial_camera(Sight sight) {
    OrbitCamera camera = {.orbit = ORBIT_USUAL};
    camera.orbit.azimuth = sight.azimuth;
    camera.orbit.elevation = sight.elevation;
    return camera;
}

void spatial_draw(const Frame *frame, const OrbitCamera *camera, Sight sight, bool dark,
                  Scene *scene) {
    Viewport viewport = orbit_camera_viewport(camera, 1, dark);
    viewport.palette = sight.palette;
    scene_clear(scene);
    trails_draw_world(&frame->trails, frame->world, &viewport, scene);
}

static bool takes_in_all(const Orbit *orbit, Vector half, const Scene *scene) {
    for (size_t i = 0; i < scene->solids.count; i++) {
        const Solid *solid = &scene->solids.items[i];
        Vector place;
        if (solid->id != 0 && (!orbit_project(orbit, solid->to, &place) || fabs(place.x) > half.x ||
                               fabs(place.y) > half.y)) {
            return false;
        }
    }
    return true;
}

// Bodies spread over the ground need much less than the ball around them.
static void close_in(const OrbitCamera *camera, const Scene *scene, Orbit *goal) {
    const double share = FILLED_SHARE / 2 / orbit_camera_transform(camera).scale;
    const Vector half = {share * camera->view.width, share * camera->view.height};
    for (int step = 0; step < MOST_CLOSING_STEPS; step++) {
        Orbit closer = *goal;
        closer.reach *= CLOSING_STEP;
        if (!takes_in_all(&closer, half, scene)) {
            break;
        }
        *goal = closer;
    }
}

bool spatial_frame(const OrbitCamera *camera, const Scene *scene, Id id, Orbit *goal) {
    Orbit found = camera->orbit;
    if (!orbit_frame(&found, scene, id)) {
        if (id != 0) {
            return false;
        }
        const Box field = scene->landscape.field;
        found.target = (Vector3){(field.left + field.right) / 2, (field.top + field.bottom) / 2, 0};
        found.reach = (field.right - field.left) / 2;
    } else if (id == 0) {
        close_in(camera, scene, &found);
    } else {
        found.reach *= ROOM_TO_MOVE;
    }
    found.reach = maths_max(found.reach, LEAST_REACH);
    *goal = found;
    return true;
}
