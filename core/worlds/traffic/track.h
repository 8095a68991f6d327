// Where the road lies in the picture: a racetrack, driven anticlockwise, whose inner edge is one
// lap long. Its lanes are wider than life.
#pragma once

#include "core/worlds/traffic/road.h"

typedef struct Track {
    double radius, straight; // of the inner edge
    double lane_width;
    int64_t lanes;
} Track;

typedef struct Pose {
    Vector point;
    double heading;
} Pose;

typedef struct Spot {
    double along, outward; // metres from the start, and from the inner edge
} Spot;

Track track_of(const TrafficRules *rules);
Pose track_pose(const Track *track, Spot spot);
Spot track_spot(const Track *track, Vector point); // the inverse
// How far outward the middle of a lane lies.
double track_lane_offset(const Track *track, double lane);
// Part of the way across, while it changes lanes.
Pose track_car_pose(const Track *track, const Car *car);
