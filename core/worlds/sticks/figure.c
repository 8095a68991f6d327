#include "core/worlds/sticks/mechanics.h"

// Beyond these a figure has blown up. Speeds are per substep.
#define FARTHEST 1e9
#define FASTEST 100.0
#define FASTEST_SPIN 1.0
#define MOST_STRETCH 2.0
#define MOST_ATTITUDE_ERROR 0.1

enum { REALS_OF_PART = 14 };

static bool is_within(Vector3 vector, double limit) {
    return vector3_dot(vector, vector) <= limit * limit;
}

static bool is_sound(const Figure *figure) {
    const Skeleton *skeleton = figure->skeleton;
    for (size_t i = 0; i < skeleton->knots.count; i++) {
        const PartMotion *part = &figure->parts[i];
        if (!(is_within(part->position, FARTHEST) && is_within(part->velocity, FASTEST) &&
              is_within(part->spin, FASTEST_SPIN) && part->pressure >= 0 &&
              part->pressure <= FARTHEST &&
              fabs(quaternion_square(part->attitude) - 1) <= MOST_ATTITUDE_ERROR)) {
            return false;
        }
    }
    for (size_t i = 0; i < skeleton->sticks.count; i++) {
        const Stick *stick = &skeleton->sticks.items[i];
        const Vector3 span = vector3_subtract(figure->parts[stick->second].position,
                                              figure->parts[stick->first].position);
        if (!is_within(span, stick->length + MOST_STRETCH)) {
            return false;
        }
    }
    for (size_t i = 0; i < skeleton->hinges.count; i++) {
        if (!(fabs(figure->hinges[i].angle) <= 1)) {
            return false;
        }
    }
    return true;
}

void figure_survey(Figure *figure) {
    const Skeleton *skeleton = figure->skeleton;
    Vector3 low = figure->parts[0].position;
    Vector3 high = low;
    Vector3 moment = {0, 0, 0};
    for (size_t i = 0; i < skeleton->knots.count; i++) {
        const Vector3 at = figure->parts[i].position;
        low = (Vector3){maths_min(low.x, at.x), maths_min(low.y, at.y), maths_min(low.z, at.z)};
        high = (Vector3){maths_max(high.x, at.x), maths_max(high.y, at.y), maths_max(high.z, at.z)};
        moment = vector3_add_scaled(moment, at, skeleton->knots.items[i].mass);
    }
    const Vector3 skin = {skeleton->radius, skeleton->radius, skeleton->radius};
    figure->extent = (Extent){vector3_subtract(low, skin), vector3_add(high, skin)};
    figure->centre = vector3_scale(moment, 1 / skeleton->mass);
    figure->has_blown_up = !is_sound(figure);
}

static Figure *figure_blank(const Skeleton *skeleton) {
    Figure *figure = NEW(Figure);
    figure->skeleton = skeleton;
    figure->parts = NEW_ARRAY(PartMotion, skeleton->knots.count);
    figure->hinges = NEW_ARRAY(HingeMotion, skeleton->hinges.count + 1);
    figure->loads = NEW_ARRAY(Load, ENDS * skeleton->sticks.count + 1);
    return figure;
}

Figure *figure_new(const Skeleton *skeleton, Vector3 foot, double heading) {
    Figure *figure = figure_blank(skeleton);
    const Vector half_turn = maths_direction(heading / 2);
    const Quaternion attitude = {half_turn.x, {0, 0, half_turn.y}};
    // From the first part, since a model may lie anywhere.
    const Vector3 origin = skeleton->knots.items[0].position;
    for (size_t i = 0; i < skeleton->knots.count; i++) {
        figure->parts[i].attitude = attitude;
        figure->parts[i].position =
            quaternion_apply(attitude, vector3_subtract(skeleton->knots.items[i].position, origin));
    }
    figure_survey(figure);
    Vector3 base = vector3_scale(vector3_add(figure->extent.low, figure->extent.high), 0.5);
    base.z = figure->extent.low.z;
    figure_shift(figure, vector3_subtract(foot, base));
    return figure;
}

void figure_free(Figure *figure) {
    if (figure == NULL) {
        return;
    }
    free(figure->parts);
    free(figure->hinges);
    free(figure->loads);
    free(figure);
}

void figure_prefetch(const Figure *figure) {
    enum { CACHE_LINE = 64 };
    const size_t size = figure->skeleton->knots.count * sizeof(PartMotion);
    for (size_t offset = 0; offset < size; offset += CACHE_LINE) {
        __builtin_prefetch((const char *)figure->parts + offset, 1);
    }
    __builtin_prefetch(figure->hinges, 1);
}

void figure_shift(Figure *figure, Vector3 offset) {
    for (size_t i = 0; i < figure->skeleton->knots.count; i++) {
        figure->parts[i].position = vector3_add(figure->parts[i].position, offset);
    }
    figure_survey(figure);
}

Vector3 figure_part(const Figure *figure, size_t part) {
    return figure->parts[part].position;
}

Vector3 figure_centre(const Figure *figure) {
    return figure->centre;
}

double figure_heading(const Figure *figure) {
    const Vector3 ahead = quaternion_apply(figure->parts[0].attitude, (Vector3){1, 0, 0});
    return maths_atan2(ahead.y, ahead.x);
}

Extent figure_extent(const Figure *figure) {
    return figure->extent;
}

bool figure_has_blown_up(const Figure *figure) {
    return figure->has_blown_up;
}

size_t figure_state_size(const Skeleton *skeleton) {
    return REALS_OF_PART * skeleton->knots.count + skeleton->hinges.count;
}

static void put_vector(double *reals, Vector3 vector) {
    reals[0] = vector.x;
    reals[1] = vector.y;
    reals[2] = vector.z;
}

static Vector3 vector_at(const double *reals) {
    return (Vector3){reals[0], reals[1], reals[2]};
}

void figure_save(const Figure *figure, double *state) {
    for (size_t i = 0; i < figure->skeleton->knots.count; i++, state += REALS_OF_PART) {
        const PartMotion *part = &figure->parts[i];
        put_vector(state, part->position);
        state[3] = part->attitude.w;
        put_vector(state + 4, part->attitude.v);
        put_vector(state + 7, part->velocity);
        put_vector(state + 10, part->spin);
        state[13] = part->pressure;
    }
    for (size_t i = 0; i < figure->skeleton->hinges.count; i++) {
        state[i] = figure->hinges[i].angle;
    }
}

bool figure_load(Figure *figure, const double *state) {
    Figure *loaded = figure_blank(figure->skeleton);
    for (size_t i = 0; i < figure->skeleton->knots.count; i++, state += REALS_OF_PART) {
        loaded->parts[i] = (PartMotion){.position = vector_at(state),
                                        .attitude = {state[3], vector_at(state + 4)},
                                        .velocity = vector_at(state + 7),
                                        .spin = vector_at(state + 10),
                                        .pressure = state[13]};
    }
    for (size_t i = 0; i < figure->skeleton->hinges.count; i++) {
        loaded->hinges[i].angle = state[i];
    }
    figure_survey(loaded);
    const bool is_possible = !loaded->has_blown_up;
    if (is_possible) {
        const Figure old = *figure;
        *figure = *loaded;
        *loaded = old;
    }
    figure_free(loaded);
    return is_possible;
}
