// Times a walker of 12 sticks in our solver and in ODE: the same shape, masses, gravity, friction,
// muscles and signals. ODE gets its cheapest form of the body, in which sticks with no muscle
// between them are one rigid body, and takes one step a tick with the faster of its two solvers.
#include "core/base/numbers.h"
#include "core/worlds/sticks/mechanics.h"
#include "tests/support/stick_bodies.h"

#include <ode/ode.h>
#include <stdio.h>
#include <time.h>

enum { LEGS = 4, MUSCLES = 2 * LEGS, STICKS = 12, PERIOD = 100, TICKS = 20000, REPEATS = 5 };
enum { LEAST_RATIO = 10 };
#define BIRTH_HEIGHT 0.1

// A spine of four sticks, and four legs whose hips swing and whose knees lift.
static Model walker(void) {
    Model model = body_chain(4);
    for (size_t leg = 0; leg < LEGS; leg++) {
        const size_t hip = leg < 2 ? 0 : 4;
        const double x = model.parts.items[hip].position.x;
        const double side = leg % 2 == 0 ? 1 : -1;
        const size_t knee = body_add_part(&model, (Vector3){x, side, 0});
        const size_t foot = body_add_part(&model, (Vector3){x, 1.6 * side, -0.8});
        model.parts.items[knee].axes = (Axes){{0, side, 0}, {0, 0, 1}, {side, 0, 0}};
        body_add_neuron(&model, CLASS_BEND, body_add_joint(&model, hip, knee));
        body_add_neuron(&model, CLASS_BEND, body_add_joint(&model, knee, foot));
    }
    return model;
}

typedef struct Gait {
    double signals[PERIOD][MUSCLES];
} Gait;

static Gait trot(void) {
    Gait gait;
    for (int tick = 0; tick < PERIOD; tick++) {
        for (size_t leg = 0; leg < LEGS; leg++) {
            const Vector phase = maths_direction(2 * PI * tick / PERIOD + (leg % 3 == 0 ? 0 : PI));
            gait.signals[tick][2 * leg] = (leg % 2 == 0 ? 0.15 : -0.15) * phase.x;
            gait.signals[tick][2 * leg + 1] = 0.15 * phase.y;
        }
    }
    return gait;
}

typedef struct Outing {
    double seconds;
    double distance; // by the middle of its spine, from cycle to cycle of the gait
    Vector3 mark;
} Outing;

static void note_place(Outing *outing, int tick, Vector3 place) {
    if (tick % PERIOD == 0) {
        outing->distance += tick > 0 ? vector3_length(vector3_subtract(place, outing->mark)) : 0;
        outing->mark = place;
    }
}

static double seconds_since(clock_t start) {
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static Outing walk_in_ours(const Gait *gait, Tuning tuning) {
    Specimen specimen = specimen_new(walker(), (Vector3){0, 0, BIRTH_HEIGHT}, 0);
    const Habitat land = {.gravity = 1};
    Outing outing = {0};
    const clock_t start = clock();
    for (int tick = 0; tick < TICKS; tick++) {
        figure_step_with(specimen.figure, &land, gait->signals[tick % PERIOD], tuning);
        note_place(&outing, tick, figure_part(specimen.figure, 2));
    }
    outing.seconds = seconds_since(start);
    specimen_free(&specimen);
    return outing;
}

// ODE's tolerances suit seconds, so a tick is this many of them.
#define ODE_TICK 0.01

typedef struct OdeWalker {
    dWorldID world;
    dJointGroupID contacts;
    dBodyID bodies[STICKS + 1];  // by part: the body of the stick that ends there
    dVector3 places[STICKS + 1]; // in that body
    dJointID hinges[MUSCLES];
} OdeWalker;

static dBodyID add_rod(dWorldID world, Vector3 from, Vector3 to, double mass) {
    const Vector3 span = vector3_subtract(to, from);
    const Vector3 middle = vector3_add_scaled(from, span, 0.5);
    dBodyID body = dBodyCreate(world);
    dBodySetPosition(body, middle.x, middle.y, middle.z);
    dMatrix3 turn;
    dRFromZAxis(turn, span.x, span.y, span.z);
    dBodySetRotation(body, turn);
    const double across = mass * (PART_INERTIA + vector3_dot(span, span) / 4);
    dMass inertia;
    dMassSetParameters(&inertia, mass, 0, 0, 0, across, across, mass * PART_INERTIA, 0, 0, 0);
    dBodySetMass(body, &inertia);
    return body;
}

static OdeWalker ode_walker(const Specimen *specimen) {
    OdeWalker ode = {.world = dWorldCreate(), .contacts = dJointGroupCreate(0)};
    const double per_second = SUBSTEPS / ODE_TICK;
    dWorldSetGravity(ode.world, 0, 0, -USUAL_GRAVITY * per_second * per_second);
    const Figure *figure = specimen->figure;
    dBodyID spine = add_rod(ode.world, figure_part(figure, 0), figure_part(figure, 4), 8);
    for (size_t part = 0; part <= 4; part++) {
        ode.bodies[part] = spine;
    }
    for (size_t i = 0; i < MUSCLES; i++) {
        const Stick *stick = &specimen->skeleton->sticks.items[4 + i];
        const Hinge *muscle = &specimen->skeleton->hinges.items[i];
        const Vector3 pivot = figure_part(figure, stick->first);
        ode.bodies[stick->second] =
            add_rod(ode.world, pivot, figure_part(figure, stick->second), 2);
        dJointID hinge = ode.hinges[i] = dJointCreateHinge(ode.world, NULL);
        dJointAttach(hinge, ode.bodies[stick->second], ode.bodies[stick->first]);
        dJointSetHingeAnchor(hinge, pivot.x, pivot.y, pivot.z);
        dJointSetHingeAxis(hinge, muscle->axis.x, muscle->axis.y, muscle->axis.z);
        dJointSetHingeParam(hinge, dParamFMax, muscle->strength * per_second * per_second);
    }
    for (size_t part = 0; part <= STICKS; part++) {
        const Vector3 at = figure_part(figure, part);
        dBodyGetPosRelPoint(ode.bodies[part], at.x, at.y, at.z, ode.places[part]);
    }
    return ode;
}

// As in our solver, parts meet the ground directly, with no search for collisions.
static void ode_meet_ground(const OdeWalker *ode) {
    dJointGroupEmpty(ode->contacts);
    for (size_t part = 0; part <= STICKS; part++) {
        const dReal *place = ode->places[part];
        dVector3 at;
        dBodyGetRelPointPos(ode->bodies[part], place[0], place[1], place[2], at);
        if (at[2] < STICK_RADIUS) {
            const dContact contact = {.surface = {.mode = dContactApprox1, .mu = 0.4},
                                      .geom = {.pos = {at[0], at[1], at[2]},
                                               .normal = {0, 0, 1},
                                               .depth = STICK_RADIUS - at[2]}};
            dJointAttach(dJointCreateContact(ode->world, ode->contacts, &contact),
                         ode->bodies[part], NULL);
        }
    }
}

static Outing walk_in_ode(const Gait *gait, int (*step)(dWorldID, dReal)) {
    Specimen specimen = specimen_new(walker(), (Vector3){0, 0, BIRTH_HEIGHT}, 0);
    const OdeWalker ode = ode_walker(&specimen);
    const Hinge *muscle = &specimen.skeleton->hinges.items[0];
    const double top_speed = SUBSTEPS / (muscle->slowness * ODE_TICK);
    Outing outing = {0};
    const clock_t start = clock();
    for (int tick = 0; tick < TICKS; tick++) {
        for (size_t i = 0; i < MUSCLES; i++) {
            const double off =
                PI * gait->signals[tick % PERIOD][i] - dJointGetHingeAngle(ode.hinges[i]);
            dJointSetHingeParam(ode.hinges[i], dParamVel,
                                top_speed * maths_clamp(off / FULL_PULL_ANGLE, -1, 1));
        }
        ode_meet_ground(&ode);
        step(ode.world, ODE_TICK);
        const dReal *at = dBodyGetPosition(ode.bodies[0]);
        note_place(&outing, tick, (Vector3){at[0], at[1], at[2]});
    }
    outing.seconds = seconds_since(start);
    dJointGroupDestroy(ode.contacts);
    dWorldDestroy(ode.world);
    specimen_free(&specimen);
    return outing;
}

static void keep_faster(Outing *best, Outing outing) {
    if (outing.seconds < best->seconds) {
        *best = outing;
    }
}

static void report(const char *what, Outing outing) {
    printf("%-48s %8s steps/s, and walks %s\n", what,
           number_rounded(TICKS / outing.seconds, 3).text, number_rounded(outing.distance, 3).text);
}

int main(void) {
    dInitODE2(0);
    const Gait gait = trot();
    Outing ours = {.seconds = HUGE_VAL};
    Outing plain = ours;
    Outing exact = ours;
    Outing quick = ours;
    for (int i = 0; i < REPEATS; i++) {
        keep_faster(&ours, walk_in_ours(&gait, TUNING_BEST));
        keep_faster(&plain, walk_in_ours(&gait, TUNING_PLAIN));
        keep_faster(&exact, walk_in_ode(&gait, dWorldStep));
        keep_faster(&quick, walk_in_ode(&gait, dWorldQuickStep));
    }
    dCloseODE();
    report("a walker of 12 sticks", ours);
    report("the same with no vector instructions", plain);
    report("the same by ODE's dWorldStep", exact);
    report("the same by ODE's dWorldQuickStep", quick);
    const double ratio = maths_min(exact.seconds, quick.seconds) / ours.seconds;
    printf("%s times the faster of those; the target is %d\n", number_rounded(ratio, 3).text,
           LEAST_RATIO);
    return ratio >= LEAST_RATIO ? 0 : 1;
}
