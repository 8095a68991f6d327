// The drag of water. It resists a stick far more across than along, and that lets a body swim.
#include "core/worlds/sticks/mechanics.h"

// The share of a velocity that this rate takes away. It stays below 1, so drag never reverses it.
static double share_lost(double rate) {
    return rate / (1 + rate);
}

static void drag_end(Figure *figure, const Habitat *habitat, size_t index, Vector3 direction,
                     double length) {
    PartMotion *part = &figure->parts[index];
    const double wet = length * water_share(habitat, part->position.z, figure->skeleton->radius);
    const Vector3 along = vector3_scale(direction, vector3_dot(part->velocity, direction));
    const Vector3 across = vector3_subtract(part->velocity, along);
    const double rate_across = DRAG_ACROSS + DRAG_ACROSS_BY_SPEED * vector3_length(across);
    const Vector3 lost = vector3_add_scaled(vector3_scale(along, share_lost(wet * DRAG_ALONG)),
                                            across, share_lost(wet * rate_across));
    part->force = vector3_subtract(part->force, lost);
}

void water_drag(Figure *figure, const Habitat *habitat) {
    const Skeleton *skeleton = figure->skeleton;
    if (skeleton->sticks.count == 0) {
        drag_end(figure, habitat, 0, (Vector3){0, 0, 0}, 2 * skeleton->radius);
    }
    for (size_t i = 0; i < skeleton->sticks.count; i++) {
        const Stick *stick = &skeleton->sticks.items[i];
        const Vector3 span = vector3_subtract(figure->parts[stick->second].position,
                                              figure->parts[stick->first].position);
        const double length = vector3_length(span);
        const Vector3 direction = vector3_scale(span, length > 1e-9 ? 1 / length : 0);
        drag_end(figure, habitat, stick->first, direction, stick->length);
        drag_end(figure, habitat, stick->second, direction, stick->length);
    }
    for (size_t i = 0; i < skeleton->knots.count; i++) {
        PartMotion *part = &figure->parts[i];
        part->velocity =
            vector3_add_scaled(part->velocity, part->force, skeleton->knots.items[i].inverse_mass);
        part->force = (Vector3){0, 0, 0};
    }
}
