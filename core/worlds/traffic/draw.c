#include "core/worlds/traffic/draw.h"

#include "core/worlds/traffic/track.h"

enum { BEND_POINTS = 97, OUTLINE_POINTS = 2 * BEND_POINTS, MOST_BARS = 120, SHADES = 3 };

// From a standstill to half of the desired speed and above, by palette.
static const uint32_t SPEED_SHADES[][SHADES] = {
    [PALETTE_ORIGINAL] = {0xFF3B30, 0xFFD23F, 0x3DDC84},
    [PALETTE_COLOR_BLIND] = {0xF06A00, 0xF5EFC0, 0x56B4E9}};
static const uint32_t AGGRESSION_SHADES[SHADES] = {0x8FD0FF, 0xF3E3F0, 0xFF4FA3};

static Color shade(const uint32_t shades[SHADES], double share) {
    const double place = 2 * maths_clamp(share, 0, 1);
    const size_t from = place >= 1;
    return color_mix(color_from_hex(shades[from]), color_from_hex(shades[from + 1]),
                     place - (double)from);
}

// Waves run between a standstill and about half of the desired speed, so the colours do too.
static double pace(const Road *road, double speed) {
    return maths_min(1, 2 * speed / road->rules.desired_speed);
}

static double lanes_width(const Track *track) {
    return (double)track->lanes * track->lane_width;
}

Box traffic_bounds(const World *world) {
    const Track track = track_of(&((const Road *)world)->rules);
    const double reach = 1.04 * (track.radius + lanes_width(&track) + track.lane_width);
    return (Box){-track.straight / 2 - reach, -reach, track.straight / 2 + reach, reach};
}

// All that lies within this distance outward of the inner edge.
static Shape *draw_oval(Scene *scene, const Track *track, double outward, Color fill) {
    Vector points[OUTLINE_POINTS];
    for (size_t i = 0; i < BEND_POINTS; i++) {
        const double along = track->straight + PI * track->radius * (double)i / (BEND_POINTS - 1);
        points[i] = track_pose(track, (Spot){along, outward}).point;
        points[BEND_POINTS + i] = (Vector){-points[i].x, -points[i].y};
    }
    return scene_polygon(scene, 0, points, OUTLINE_POINTS, fill);
}

static void draw_marking(Scene *scene, const Track *track, double outward, double opacity) {
    Shape *line = draw_oval(scene, track, outward, (Color){0});
    line->stroke = color_with_alpha(color_from_hex(0xFFFFFF), opacity);
    line->stroke_width = track->lane_width / 22;
}

static void draw_road(Scene *scene, const Track *track, bool has_shoulder, bool dark) {
    const double width = lanes_width(track);
    if (has_shoulder) {
        draw_oval(scene, track, width + track->lane_width,
                  color_from_hex(dark ? 0x4B463F : 0x77716A));
    }
    draw_oval(scene, track, width, color_from_hex(dark ? 0x30343C : 0x3A3F48));
    draw_oval(scene, track, 0, scene->background);
    for (int64_t lane = 1; lane <= track->lanes; lane++) {
        draw_marking(scene, track, (double)lane * track->lane_width,
                     lane == track->lanes ? 0.85 : 0.22);
    }
}

// A chart inside the ring: the slower the lanes beside it, the longer the bar.
static void draw_waves(Scene *scene, const Road *road, const Track *track, Palette palette) {
    const size_t bars = (size_t)maths_clamp((double)road->rules.length / 12, 8, MOST_BARS);
    const double stretch = (double)road->rules.length / (double)bars;
    double speeds[MOST_BARS] = {0};
    double weights[MOST_BARS] = {0};
    for (size_t i = 0; i < road->cars.count; i++) {
        const Car *car = &road->cars.items[i];
        const double place = in_metres(car->position) / stretch + (double)bars;
        for (size_t bar = (size_t)place - 2; car->lane > 0 && bar <= (size_t)place + 2; bar++) {
            const double weight = maths_max(0, 2.5 - fabs((double)bar + 0.5 - place));
            speeds[bar % bars] += weight * car->speed;
            weights[bar % bars] += weight;
        }
    }
    for (size_t bar = 0; bar < bars; bar++) {
        const double share = weights[bar] > 0 ? pace(road, speeds[bar] / weights[bar]) : 1;
        const double base = -0.03 * track->radius;
        const double tip = base - track->radius * (0.015 + 0.4 * (1 - share) * (1 - share));
        const double from = ((double)bar + 0.08) * stretch;
        const double to = ((double)bar + 0.92) * stretch;
        const Vector corners[] = {
            track_pose(track, (Spot){from, base}).point, track_pose(track, (Spot){to, base}).point,
            track_pose(track, (Spot){to, tip}).point, track_pose(track, (Spot){from, tip}).point};
        const Color fill =
            color_mix(shade(SPEED_SHADES[palette], share), (Color){0, 0, 0, 255}, 0.12);
        scene_polygon(scene, 0, corners, COUNT_OF(corners), fill);
    }
}

// Seen from above and facing right, in lengths and widths of a car.
enum { PART_POINTS = 6 };
static const Vector BODYWORK[PART_POINTS] = {{-0.5, -0.5}, {0.3, -0.5}, {0.5, -0.25},
                                             {0.5, 0.25},  {0.3, 0.5},  {-0.5, 0.5}};
static const Vector WINDSCREEN[PART_POINTS] = {{0.02, -0.34}, {0.18, -0.4}, {0.22, -0.15},
                                               {0.22, 0.15},  {0.18, 0.4},  {0.02, 0.34}};

static void draw_part(Scene *scene, Id id, const Vector *part, Pose pose, double width,
                      Color fill) {
    const Vector forward = maths_direction(pose.heading);
    Vector points[PART_POINTS];
    for (size_t i = 0; i < PART_POINTS; i++) {
        const double x = part[i].x * in_metres(CAR_LENGTH);
        const double y = part[i].y * width;
        points[i] = (Vector){pose.point.x + x * forward.x - y * forward.y,
                             pose.point.y + x * forward.y + y * forward.x};
    }
    scene_polygon(scene, id, points, PART_POINTS, fill);
}

static void draw_car(Scene *scene, Id id, Pose pose, double width, Color fill,
                     const Viewport *viewport) {
    draw_part(scene, id, BODYWORK, pose, width, fill);
    if (viewport->pixels_per_unit > 3) {
        draw_part(scene, id, WINDSCREEN, pose, width, color_mix(fill, (Color){0, 0, 0, 255}, 0.6));
        scene->shapes.items[scene->shapes.count - 1].is_trim = true;
    }
}

static void draw_key(Scene *scene, const Road *road, Palette palette) {
    if (road->rules.color_by == COLOR_BY_AGGRESSION) {
        scene_key(scene, shade(AGGRESSION_SHADES, 0), "calm driver");
        scene_key(scene, shade(AGGRESSION_SHADES, 1), "aggressive driver");
    }
    const char *const labels[SHADES] = {"standing", "slow", "flowing"};
    for (size_t i = 0; i < SHADES; i++) {
        scene_key(scene, color_from_hex(SPEED_SHADES[palette][i]), labels[i]);
    }
}

void traffic_draw(const World *world, const Viewport *viewport, Scene *scene) {
    const Road *road = (const Road *)world;
    const Track track = track_of(&road->rules);
    scene->background = color_from_hex(viewport->dark ? 0x16181C : 0xF1F3F0);
    draw_road(scene, &track, road->rules.shoulder, viewport->dark);
    draw_waves(scene, road, &track, viewport->palette);
    draw_key(scene, road, viewport->palette);
    // From afar, cars grow wider so that they stay in sight.
    const double width = maths_clamp(7 / viewport->pixels_per_unit, 2.4, 0.7 * track.lane_width);
    for (size_t i = 0; i < road->cars.count; i++) {
        const Car *car = &road->cars.items[i];
        const Pose pose = track_car_pose(&track, car);
        if (!viewport_shows(viewport, pose.point, 2 * track.lane_width)) {
            continue;
        }
        if (car->halt > 0) {
            scene_glow(scene, pose.point, 2 * track.lane_width, color_from_hex(0xFFB000));
        }
        const Color fill = road->rules.color_by == COLOR_BY_SPEED
                               ? shade(SPEED_SHADES[viewport->palette], pace(road, car->speed))
                               : shade(AGGRESSION_SHADES, car_aggression(car));
        draw_car(scene, car->id, pose, width, fill, viewport);
    }
}

void traffic_portrait(const Genome *genome, const Viewport *viewport, Scene *scene) {
    const double aggression = genome->records.items[0].genes[GENE_AGGRESSION].number;
    scene_box(scene, 0, (Box){-3.5, -2, 3.5, 2}, color_from_hex(0x3A3F48));
    draw_car(scene, 0, (Pose){{0, 0}, 0}, 2.2, shade(AGGRESSION_SHADES, aggression), viewport);
}
