// A tick of one figure: substeps of its sticks' corrections, weight, the ground and the fence.
#include "core/worlds/sticks/batches.h"

// Far below any motion that matters.
#define NEGLIGIBLE 1e-20

// Changes the velocity so that the part ends the substep on or above the ground, with Coulomb's
// friction. Returns the change in its upward velocity.
static inline double meet_ground(Vector3 *velocity, double clearance, double friction) {
    const double lowest = -maths_max(clearance, 0);
    const double push = lowest - velocity->z;
    if (!(push > 0)) {
        return 0;
    }
    const double grip = friction * push;
    const double square = velocity->x * velocity->x + velocity->y * velocity->y;
    const double kept = square > grip * grip ? 1 - grip / sqrt(square) : 0;
    *velocity = (Vector3){velocity->x * kept, velocity->y * kept, lowest};
    return push;
}

// The same along one axis for a fence, which is smooth.
static inline double meet_fence(double *velocity, double position, double radius, double size) {
    const double wanted = *velocity;
    *velocity = maths_clamp(wanted, maths_min(radius - position, 0),
                            maths_max(size - radius - position, 0));
    return fabs(*velocity - wanted);
}

static void parts_move(Figure *figure, const Habitat *habitat) {
    const Skeleton *skeleton = figure->skeleton;
    const double radius = skeleton->radius;
    const double gravity = habitat->gravity * USUAL_GRAVITY;
    const double kept = 1 - AIR_DRAG * SUBSTEP;
    for (size_t i = 0; i < skeleton->knots.count; i++) {
        const Knot *knot = &skeleton->knots.items[i];
        PartMotion *part = &figure->parts[i];
        const Vector3 at = part->position;
        Vector3 velocity = vector3_add_scaled(vector3_scale(part->velocity, kept), part->force,
                                              knot->inverse_mass);
        velocity.z -= gravity;
        if (habitat->water_level > 0) {
            velocity.z += gravity * knot->buoyancy * water_share(habitat, at.z, radius);
        }
        double push = meet_ground(&velocity, at.z - radius, knot->friction);
        if (habitat->boundary == BOUNDARY_FENCE) {
            push += meet_fence(&velocity.x, at.x, radius, habitat->size);
            push += meet_fence(&velocity.y, at.y, radius, habitat->size);
        }
        part->pressure += push * knot->mass * SUBSTEP;
        part->velocity = velocity;
        part->position = vector3_add(at, velocity);
        part->spin = vector3_add_scaled(vector3_scale(part->spin, kept), part->torque,
                                        knot->inverse_mass * (1 / PART_INERTIA));
        part->attitude = quaternion_advanced(part->attitude, part->spin);
        part->force = part->torque = (Vector3){0, 0, 0};
    }
}

// The least shift that brings low..high into 0..size, or as far as it will go.
static double way_in(double low, double high, double size) {
    const double to_low = -low;
    const double to_high = size - high;
    return maths_clamp(0, maths_min(to_low, to_high), maths_max(to_low, to_high));
}

// A figure that was put under the ground or beyond the fence comes back whole, with no speed added.
static void bring_within(Figure *figure, const Habitat *habitat) {
    const Extent extent = figure->extent;
    Vector3 offset = {0, 0, maths_max(-extent.low.z, 0)};
    if (habitat->boundary == BOUNDARY_FENCE) {
        offset.x = way_in(extent.low.x, extent.high.x, habitat->size);
        offset.y = way_in(extent.low.y, extent.high.y, habitat->size);
    }
    if (vector3_dot(offset, offset) > NEGLIGIBLE) {
        figure_shift(figure, offset);
    }
}

// Rounds a dying motion to 0 before it is subnormal, as some processors are slow on those.
static inline double flushed(double value) {
    return (value + NEGLIGIBLE) - NEGLIGIBLE;
}

static inline Vector3 flushed_vector(Vector3 vector) {
    return (Vector3){flushed(vector.x), flushed(vector.y), flushed(vector.z)};
}

// The steps that have a form for vector instructions.
typedef struct Solver {
    void (*drag)(Figure *figure, const Habitat *habitat);
    void (*correct)(Figure *figure, Effort *effort);
    void (*move)(Figure *figure, const Habitat *habitat);
} Solver;

static Solver solver_for(const Skeleton *skeleton, Tuning tuning) {
    if (skeleton->sticks.count >= FEWEST_WIDE_STICKS && tuning_uses_avx2(tuning)) {
#if TUNING_HAS_AVX2
        return (Solver){water_drag_wide, sticks_correct_wide, parts_move_wide};
#endif
    }
    return (Solver){water_drag, sticks_correct, parts_move};
}

Effort figure_step(Figure *figure, const Habitat *habitat, const double *signals) {
    return figure_step_with(figure, habitat, signals, TUNING_BEST);
}

Effort figure_step_with(Figure *figure, const Habitat *habitat, const double *signals,
                        Tuning tuning) {
    Effort effort = {0, 0};
    if (figure->has_blown_up) {
        return effort;
    }
    const Solver solver = solver_for(figure->skeleton, tuning);
    bring_within(figure, habitat);
    hinges_aim(figure, signals);
    if (habitat->water_level > 0 && figure->extent.low.z < habitat->water_level) {
        solver.drag(figure, habitat);
    }
    for (size_t i = 0; i < figure->skeleton->knots.count; i++) {
        PartMotion *part = &figure->parts[i];
        part->pressure = 0;
        part->velocity = flushed_vector(part->velocity);
        part->spin = flushed_vector(part->spin);
    }
    for (size_t i = 0; i < figure->skeleton->hinges.count; i++) {
        figure->hinges[i].angle = flushed(figure->hinges[i].angle);
    }
    for (int i = 0; i < SUBSTEPS; i++) {
        solver.correct(figure, &effort);
        solver.move(figure, habitat);
    }
    figure_survey(figure);
    return figure->has_blown_up ? (Effort){0, 0} : effort;
}
