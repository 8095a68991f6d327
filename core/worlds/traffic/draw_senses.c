// The cars that a driver heeds.
#include "core/worlds/sense_marks.h"
#include "core/worlds/traffic/draw.h"
#include "core/worlds/traffic/track.h"

enum { TIE_POINTS = 48 };

// Along the road, as a straight line would cut the bends. `metres` is negative for a car behind.
static void draw_tie(SensePen pen, const Track *track, const Car *car, const Car *other,
                     double metres) {
    const double lap = 2 * (track->straight + PI * track->radius);
    Vector points[TIE_POINTS];
    for (size_t i = 0; i < TIE_POINTS; i++) {
        const double share = (double)i / (TIE_POINTS - 1);
        const double lane = (double)car->lane + share * (double)(other->lane - car->lane);
        const double along = fmod(in_metres(car->position) + share * metres + lap, lap);
        points[i] = track_pose(track, (Spot){along, track_lane_offset(track, lane)}).point;
    }
    scene_line(pen.scene, 0, points, TIE_POINTS, 2 * pen.pixel, pen.color);
    sense_dot(pen, points[TIE_POINTS - 1]);
    sense_body(pen, other->id);
}

void traffic_draw_senses(const World *world, size_t index, const Viewport *viewport, Scene *scene) {
    const Road *road = (const Road *)world;
    const Track track = track_of(&road->rules);
    const Car *car = &road->cars.items[index];
    const SensePen own = sense_pen(scene, viewport, SENSE_PINK, "car ahead");
    const SensePen beside = sense_pen(scene, viewport, SENSE_BLUE, "gap in the next lane");
    if (road->ranks.count != road->cars.count) {
        return; // not yet surveyed
    }
    const Neighbours *near = &road->neighbours.items[index];
    for (Side side = SIDE_RIGHT; side < SIDE_COUNT; side++) {
        const Car *ahead = road_car(road, near->ahead[side]);
        const Car *behind = road_car(road, near->behind[side]);
        if (ahead != NULL && ahead != car) {
            draw_tie(side == SIDE_OWN ? own : beside, &track, car, ahead,
                     in_metres(road_distance(road, car->position, ahead->position)));
        }
        if (behind != NULL && side != SIDE_OWN) {
            draw_tie(beside, &track, car, behind,
                     -in_metres(road_distance(road, behind->position, car->position)));
        }
    }
}
