#include "viewer/stage.h"

#include "core/worlds/lens.h"

enum { PICK_SLACK = 8 };

bool stage_to_world(const Stage *stage, Vector point, Vector *place) {
    if (!stage->is_spatial) {
        *place = camera_to_world(&stage->camera, point);
        return true;
    }
    const Orbit orbit = orbit_camera_orbit(&stage->space.camera);
    const SceneTransform transform = orbit_camera_transform(&stage->space.camera);
    const Vector origin = scene_transform_apply(transform, (Vector){0, 0});
    const Lens lens = lens_of(&orbit, (Box){0});
    const double scale = transform.scale * LENS_FOCUS;
    const Vector3 ray = vector3_add(
        lens.ahead, vector3_add(vector3_scale(lens.right, (point.x - origin.x) / scale),
                                vector3_scale(lens.down, (point.y - origin.y) / scale)));
    const double depth = -lens.eye.z / ray.z;
    *place = (Vector){lens.eye.x + depth * ray.x, lens.eye.y + depth * ray.y};
    return depth > 0 && isfinite(depth);
}

Id stage_pick(const Stage *stage, Vector point) {
    return stage->is_spatial ? orbit_camera_pick(&stage->space.camera, &stage->scene, point)
                             : scene_pick(&stage->scene, camera_to_world(&stage->camera, point),
                                          PICK_SLACK / stage->camera.zoom);
}
