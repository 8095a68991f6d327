#include "core/worlds/traffic/track.h"

Track track_of(const TrafficRules *rules) {
    const double length = (double)rules->length;
    const double radius = length / 9;
    return (Track){radius, length / 2 - PI * radius, maths_clamp(length / 170, 4, 16),
                   rules->lanes};
}

static double half_lap(const Track *track) {
    return track->straight + PI * track->radius;
}

// The lap starts at the left end of the bottom straight. Its second half is the first, turned over.
Pose track_pose(const Track *track, Spot spot) {
    const bool is_second_half = spot.along >= half_lap(track);
    const double along = spot.along - (is_second_half ? half_lap(track) : 0);
    const double turned = maths_max(0, along - track->straight) / track->radius;
    const Vector turn = maths_direction(turned);
    const double reach = track->radius + spot.outward;
    const Vector point = {maths_min(along, track->straight) - track->straight / 2 + reach * turn.y,
                          reach * turn.x};
    return is_second_half ? (Pose){{-point.x, -point.y}, PI - turned} : (Pose){point, 0 - turned};
}

Spot track_spot(const Track *track, Vector point) {
    const double end = track->straight / 2;
    const bool is_second_half = fabs(point.x) > end ? point.x < 0 : point.y < 0;
    const double x = is_second_half ? -point.x : point.x;
    const double y = is_second_half ? -point.y : point.y;
    const double beyond = maths_max(0, x - end);
    const double bend = beyond > 0 ? track->radius * maths_atan2(beyond, y) : 0;
    return (Spot){(is_second_half ? half_lap(track) : 0) + end + maths_min(x, end) + bend,
                  sqrt(beyond * beyond + y * y) - track->radius};
}

double track_lane_offset(const Track *track, double lane) {
    return ((double)track->lanes - lane + 0.5) * track->lane_width;
}

Pose track_car_pose(const Track *track, const Car *car) {
    const double left = (double)car->glide / GLIDE_TICKS;
    const double back = (double)(car->from_lane - car->lane);
    const double lane = (double)car->lane + back * left * left * (3 - 2 * left);
    Pose pose = track_pose(track, (Spot){in_metres(car->position), track_lane_offset(track, lane)});
    pose.heading = maths_wrap_angle(pose.heading + back * 1.4 * left * (1 - left));
    return pose;
}
