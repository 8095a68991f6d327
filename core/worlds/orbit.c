#include "core/worlds/lens.h"

static const double FRAME_MARGIN = 1.08; // as what is near looks larger

static bool is_meant(const Solid *solid, int64_t id) {
    return solid->id != 0 && (id == 0 || solid->id == id);
}

static void widen(Vector3 *low, Vector3 *high, Vector3 at) {
    *low = (Vector3){maths_min(low->x, at.x), maths_min(low->y, at.y), maths_min(low->z, at.z)};
    *high = (Vector3){maths_max(high->x, at.x), maths_max(high->y, at.y), maths_max(high->z, at.z)};
}

bool orbit_frame(Orbit *orbit, const Scene *scene, int64_t id) {
    Vector3 low = {HUGE_VAL, HUGE_VAL, HUGE_VAL};
    Vector3 high = vector3_scale(low, -1);
    for (size_t i = 0; i < scene->solids.count; i++) {
        if (is_meant(&scene->solids.items[i], id)) {
            widen(&low, &high, scene->solids.items[i].from);
            widen(&low, &high, scene->solids.items[i].to);
        }
    }
    const Vector3 middle = vector3_between(low, high, 0.5);
    double reach = 0;
    for (size_t i = 0; i < scene->solids.count; i++) {
        const Solid *solid = &scene->solids.items[i];
        if (is_meant(solid, id)) {
            const double away = maths_max(vector3_length(vector3_subtract(solid->from, middle)),
                                          vector3_length(vector3_subtract(solid->to, middle)));
            reach = maths_max(reach, away + solid->radius);
        }
    }
    if (!(reach > 0 && isfinite(reach))) {
        return false;
    }
    orbit->target = middle;
    orbit->reach = FRAME_MARGIN * reach;
    return true;
}

void orbit_pan(Orbit *orbit, Vector offset) {
    const Vector right = maths_direction(orbit->azimuth);
    const double across = -offset.x * orbit->reach;
    // Seen from very low, the ground would race away under the pointer.
    const double ahead = offset.y * orbit->reach / maths_max(maths_sin(orbit->elevation), 0.25);
    orbit->target.x += across * right.x - ahead * right.y;
    orbit->target.y += across * right.y + ahead * right.x;
}

bool orbit_project(const Orbit *orbit, Vector3 point, Vector *place) {
    const Lens lens = lens_of(orbit, (Box){0});
    const Vector3 viewed = lens_view(&lens, point);
    if (!(viewed.z >= lens.nearest)) {
        return false;
    }
    *place = lens_place(viewed);
    return true;
}
