// The insides of skeletons and figures, for the files that move them.
//
// A part is a small rigid body, and a stick is a beam between two parts. The solver's unit of time
// is the substep, so a velocity is a displacement and a force is a correction of one.
#pragma once

#include "core/base/maths.h"
#include "core/worlds/sticks/physics.h"
#include "core/worlds/sticks/quaternion.h"

enum { SUBSTEPS = 5 };

#define SUBSTEP (1.0 / SUBSTEPS)
#define USUAL_GRAVITY (0.0015 * SUBSTEP * SUBSTEP)
// Of a part, for each unit of its mass and about any axis.
#define PART_INERTIA 0.25
// Per tick. It acts on all mass alike, so no stroke can push against it.
#define AIR_DRAG 0.005
// Of water: rates a tick, for a unit of mass at the end of a stick of length 1.
#define DRAG_ALONG 0.005
#define DRAG_ACROSS 0.05
#define DRAG_ACROSS_BY_SPEED (10 * SUBSTEPS)
// A muscle pulls with all its strength from this many radians off its aim.
#define FULL_PULL_ANGLE 0.2
// A cosine. The axes of f1's muscles are square but for rounding.
#define NEARLY_SQUARE 1e-3

typedef struct Knot {
    Vector3 position; // in the model
    double mass, inverse_mass;
    double friction;
    double buoyancy; // as a share of its weight, when it is under water
} Knot;

typedef enum HingeKind { HINGE_BEND, HINGE_TWIST, HINGE_KIND_COUNT } HingeKind;

// Directions are those of the model.
typedef struct Stick {
    size_t first, second;
    Vector3 half; // from the first part to the middle
    double length;
    double stiffness, turning_stiffness;
    double length_stiffness;         // on top of `stiffness`, which acts in every direction
    size_t hinges[HINGE_KIND_COUNT]; // or NOT_FOUND
} Stick;

// A way in which muscles turn a stick against its first part.
typedef struct Hinge {
    Vector3 axis;
    double power; // of its strongest muscle
    double strength, viscosity;
    double slowness; // substeps a radian, with no load
} Hinge;

typedef struct Muscle {
    size_t neuron, hinge;
    double reach; // the angle that a signal of 1 adds to the hinge's aim
} Muscle;

typedef struct StickBatch StickBatch;
typedef struct KnotBatch KnotBatch;

struct Skeleton {
    LIST(Knot) knots; // by part
    LIST(Stick) sticks;
    LIST(Hinge) hinges;
    LIST(Muscle) muscles;
    double radius, mass;
    size_t feelers, noses; // its receptors that attend to other figures
    // The same again, for vector instructions.
    StickBatch *stick_batches;
    KnotBatch *knot_batches;
    size_t stick_batch_count, knot_batch_count;
    size_t *hinges_by_stick; // all hinges, in the order of their sticks
};

typedef struct PartMotion {
    Vector3 position;
    Quaternion attitude; // the turn away from its pose in the model
    Vector3 velocity, spin;
    double pressure; // the mean force of its contacts in the last tick
    // Sums within a substep.
    Vector3 force, torque;
} PartMotion;

// Angles are held as the tangent of their quarter, so -1..1 is half a turn either way.
typedef struct HingeMotion {
    double angle;
    double aim;    // within a tick
    Effort effort; // within a substep of the vector path
} HingeMotion;

// What a stick does in a substep to the part at one of its ends.
typedef struct Load {
    Vector3 force, torque;
} Load;

enum { ENDS = 2 };

struct Figure {
    const Skeleton *skeleton;
    PartMotion *parts;
    HingeMotion *hinges; // and a spare one
    Load *loads;         // of the vector path: by stick and end, and then one that stays 0
    // These follow from the above, by figure_survey().
    Extent extent;
    Vector3 centre;
    bool has_blown_up;
};

void figure_survey(Figure *figure);

// Adds each stick's corrections to its parts' sums, and moves its hinges by one substep.
void sticks_correct(Figure *figure, Effort *effort);
void hinges_aim(Figure *figure, const double *signals);

// The share of a part at this height that is under water.
static inline double water_share(const Habitat *habitat, double height, double radius) {
    return maths_clamp((habitat->water_level - height + radius) / (2 * radius), 0, 1);
}

// For a whole tick.
void water_drag(Figure *figure, const Habitat *habitat);
