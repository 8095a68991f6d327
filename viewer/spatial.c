#include "viewer/spatial.h"

static const double LEAST_REACH = 1.3; // so that a single stick has ground around it
static const double ROOM_TO_MOVE = 1.05;
static const double FILLED_SHARE = 0.8; // of the view, by all bodies together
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
    const Viewport viewport = orbit_camera_viewport(camera, 1, dark);
    scene_clear(scene);
    sight_draw(&sight, frame->world, &frame->trails, &viewport, scene);
}

static bool takes_in_all(const Orbit *orbit, Vector half, const Scene *scene) {
    for (size_t i = 0; i < scene->solids.count; i++) {
        const Solid *solid = &scene->solids.items[i];
        Vector place;
        if (!orbit_project(orbit, solid->to, &place) || fabs(place.x) > half.x ||
            fabs(place.y) > half.y) {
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

// Food may lie anywhere, so it is left out.
static void frame_creatures(const OrbitCamera *camera, const World *world, const Scene *scene,
                            Orbit *goal) {
    Scene living = {0};
    Id last = 0;
    bool is_alive = false;
    for (size_t i = 0; i < scene->solids.count; i++) {
        const Solid *solid = &scene->solids.items[i];
        if (solid->id != 0 && solid->id != last) {
            last = solid->id;
            const size_t index = world_find_body(world, last);
            is_alive = index != NOT_FOUND && world->type->body(world, index).alive;
        }
        if (solid->id != 0 && is_alive) {
            LIST_PUSH(&living.solids, *solid);
        }
    }
    if (orbit_frame(goal, &living, 0)) {
        close_in(camera, &living, goal);
    } else {
        const Box field = scene->landscape.field;
        goal->target = (Vector3){(field.left + field.right) / 2, (field.top + field.bottom) / 2, 0};
        goal->reach = (field.right - field.left) / 2;
    }
    scene_free(&living);
}

bool spatial_frame(const OrbitCamera *camera, const World *world, const Scene *scene, Id id,
                   Orbit *goal) {
    Orbit found = camera->orbit;
    if (id == 0) {
        frame_creatures(camera, world, scene, &found);
    } else if (orbit_frame(&found, scene, id)) {
        found.reach *= ROOM_TO_MOVE;
    } else {
        return false;
    }
    found.reach = maths_max(found.reach, LEAST_REACH);
    *goal = found;
    return true;
}
