#include "core/worlds/landscape.h"

#include "core/base/hash.h"

typedef struct Tones {
    uint32_t sky, haze, ground, chequer, line, shadow;
} Tones;

// By whether it is dark, and then by whether there is water.
static const Tones TONES[2][2] = {
    {{0xCFE2F3, 0xF4F5F2, 0xE6E4D6, 0xA9AE92, 0x8A8F78, 0x2E3326},
     {0xD5E7F5, 0xD9EDF3, 0x9CCFDD, 0x5C9FB8, 0xFFFFFF, 0x123E55}},
    {{0x0F131B, 0x232935, 0x30363D, 0x5A6570, 0x8592A0, 0x000000},
     {0x0C131D, 0x122B3D, 0x15425B, 0x3A7C9C, 0x9FD8F0, 0x00080F}},
};

enum { BANDS = 40, TILE_STEP = 5, RIPPLE_POINTS = 32 };
static const double SKY_HEIGHT = 0.7;    // over which the haze clears, in the picture
static const double HAZE_DEPTH = 0.75;   // the same under the horizon
static const double CHEQUERED = 7;       // reaches around the target
static const double MOST_TILES = 56;     // from the target to the end of the chequers
static const double CHEQUER_ALPHA = 0.3; // at the target

static bool has_water(const Scenery *scenery) {
    return scenery->landscape.water_level > 0;
}

static const Tones *tones_of(const Scenery *scenery) {
    return &TONES[scenery->dark][has_water(scenery)];
}

static double eased(double share) {
    const double within = maths_clamp(share, 0, 1);
    return within * within * (3 - 2 * within);
}

// Bands from `start` to the edge of the picture, which overlap so that no seam shows.
static void add_gradient(const Scenery *scenery, Scene *scene, double start, double height,
                         Color first, Color last) {
    const Box visible = scenery->lens.visible;
    for (int band = 0; band < BANDS; band++) {
        const double near = start + height * band / BANDS;
        const double edge = height > 0 ? visible.bottom : visible.top;
        const double far = band + 1 < BANDS ? near + 1.5 * height / BANDS : edge;
        const double top = maths_max(height > 0 ? near : far, visible.top);
        const double bottom = maths_min(height > 0 ? far : near, visible.bottom);
        const double rest = 1 - (band + 1.0) / BANDS;
        if (top < bottom) {
            scene_box(scene, 0, (Box){visible.left, top, visible.right, bottom},
                      color_mix(last, first, rest * rest));
        }
    }
}

// A square grid about the target, whose marks fade away with distance.
typedef struct Lattice {
    double size;     // of a cell: a power of TILE_STEP
    double strength; // 0..1
    double range;
    int64_t left, top, side;
} Lattice;

static Lattice lattice_of(const Scenery *scenery, double size, double strength) {
    const Orbit *orbit = &scenery->orbit;
    const double range =
        maths_min(CHEQUERED * orbit->reach + 2 * fabs(orbit->target.z), MOST_TILES * size);
    const double farthest = 1e15;
    return (Lattice){
        .size = size,
        .strength = strength,
        .range = range,
        .left = (int64_t)maths_clamp(floor((orbit->target.x - range) / size), -farthest, farthest),
        .top = (int64_t)maths_clamp(floor((orbit->target.y - range) / size), -farthest, farthest),
        .side = (int64_t)(2 * range / size) + 2};
}

// The finest whose cells are not too small to see; it is faint when it is about to give way.
static Lattice finest_lattice(const Scenery *scenery) {
    const double least = scenery->orbit.reach / 16;
    double size = 1;
    while (size < least) {
        size *= TILE_STEP;
    }
    return lattice_of(scenery, size, eased(2 * (1 - least / size)));
}

static double strength_at(const Scenery *scenery, const Lattice *lattice, double x, double y) {
    const Vector3 away = {x - scenery->orbit.target.x, y - scenery->orbit.target.y, 0};
    return lattice->strength * eased(1 - vector3_length(away) / lattice->range);
}

static void add_patch(const Scenery *scenery, Scene *scene, Box box, double z, Color color) {
    const Vector3 corners[] = {{box.left, box.top, z},
                               {box.right, box.top, z},
                               {box.right, box.bottom, z},
                               {box.left, box.bottom, z}};
    lens_add_quad(&scenery->lens, scene, corners, color);
}

static void add_chequers(const Scenery *scenery, Scene *scene, Lattice lattice) {
    const Color ink = color_from_hex(tones_of(scenery)->chequer);
    const double size = lattice.size;
    for (int64_t row = lattice.top; row < lattice.top + lattice.side; row++) {
        const int64_t first = lattice.left + ((row + lattice.left) % 2 != 0);
        for (int64_t column = first; column < lattice.left + lattice.side; column += 2) {
            const double x = (double)column * size;
            const double y = (double)row * size;
            const Color color = color_with_alpha(
                ink, CHEQUER_ALPHA * strength_at(scenery, &lattice, x + size / 2, y + size / 2));
            if (color.alpha > 2) {
                add_patch(scenery, scene, (Box){x, y, x + size, y + size}, 0, color);
            }
        }
    }
}

// The field's outline at a height, with a post down to the ground at each corner.
static void add_rim(const Scenery *scenery, Scene *scene, double z, double alpha) {
    const Box field = scenery->landscape.field;
    const Vector corners[] = {{field.left, field.top},
                              {field.right, field.top},
                              {field.right, field.bottom},
                              {field.left, field.bottom}};
    const Color color = color_with_alpha(color_from_hex(tones_of(scenery)->line), alpha);
    const double width = 1.5 * scenery->pixel;
    for (size_t i = 0; i < COUNT_OF(corners) && field.left < field.right; i++) {
        const Vector next = corners[(i + 1) % COUNT_OF(corners)];
        const Vector3 here = {corners[i].x, corners[i].y, z};
        lens_add_line(&scenery->lens, scene, here, (Vector3){next.x, next.y, z}, width, color);
        if (z > 0) {
            lens_add_line(&scenery->lens, scene, here, (Vector3){here.x, here.y, 0}, width, color);
        }
    }
}

void scenery_add_ground(const Scenery *scenery, Scene *scene) {
    const Tones *tones = tones_of(scenery);
    const Lens *lens = &scenery->lens;
    const Color haze = color_from_hex(tones->haze);
    const Color ground = color_from_hex(tones->ground);
    const bool is_submerged = lens->eye.z < scenery->landscape.water_level;
    const double horizon = LENS_FOCUS * lens->ahead.z / maths_max(-lens->down.z, 1e-3);
    scene->background = haze;
    add_gradient(scenery, scene, horizon, -SKY_HEIGHT, haze,
                 is_submerged ? color_mix(haze, ground, 0.7) : color_from_hex(tones->sky));
    add_gradient(scenery, scene, horizon, HAZE_DEPTH, haze, ground);
    const Lattice fine = finest_lattice(scenery);
    add_chequers(scenery, scene,
                 lattice_of(scenery, fine.size * TILE_STEP, 1 - 0.7 * fine.strength));
    add_chequers(scenery, scene, fine);
    add_rim(scenery, scene, 0, has_water(scenery) ? 0.25 : 0.6);
}

// Part of a level circle, as a line.
static void add_arc(const Scenery *scenery, Scene *scene, Vector3 centre, double radius,
                    double from, double turn, double alpha) {
    const Lens *lens = &scenery->lens;
    Vector3 middle = lens_view(lens, centre);
    Vector3 same = middle;
    if (middle.z - radius < lens->nearest || !lens_cut_segment(lens, &middle, &same, 2 * radius)) {
        return;
    }
    Vector places[RIPPLE_POINTS + 1];
    const size_t steps = (size_t)ceil(RIPPLE_POINTS * turn / (2 * PI));
    for (size_t i = 0; i <= steps; i++) {
        const Vector out = maths_direction(from + turn * (double)i / (double)steps);
        const Vector3 at = {centre.x + radius * out.x, centre.y + radius * out.y, centre.z};
        places[i] = lens_place(lens_view(lens, at));
    }
    scene_line(scene, 0, places, steps + 1, 1.3 * scenery->pixel,
               color_with_alpha(color_from_hex(tones_of(scenery)->line), alpha));
}

void scenery_add_ripple(const Scenery *scenery, Scene *scene, Vector3 centre, double radius) {
    add_arc(scenery, scene, centre, 2 * radius, 0, 2 * PI, 0.8);
    add_arc(scenery, scene, centre, 3.4 * radius, 0, 2 * PI, 0.35);
}

static void add_waves(const Scenery *scenery, Scene *scene, Lattice lattice) {
    for (int64_t row = lattice.top; row < lattice.top + lattice.side; row++) {
        for (int64_t column = lattice.left; column < lattice.left + lattice.side; column++) {
            const uint64_t luck = hash_integer(hash_integer(1, (uint64_t)row), (uint64_t)column);
            const Vector3 centre = {((double)column + (double)(luck >> 8 & 255) / 255) *
                                        lattice.size,
                                    ((double)row + (double)(luck >> 16 & 255) / 255) * lattice.size,
                                    scenery->landscape.water_level};
            const double strength = strength_at(scenery, &lattice, centre.x, centre.y);
            if ((luck >> 32) % 5 == 0 && strength > 0.05) {
                // Each bows toward the eye, as waves are drawn.
                add_arc(scenery, scene, centre, 0.3 * lattice.size,
                        scenery->orbit.azimuth - 0.8 * PI, 0.6 * PI,
                        (scenery->dark ? 0.4 : 0.75) * strength);
            }
        }
    }
}

void scenery_add_surface(const Scenery *scenery, Scene *scene) {
    if (has_water(scenery)) {
        const Lattice fine = finest_lattice(scenery);
        add_waves(scenery, scene, fine);
        add_waves(scenery, scene, lattice_of(scenery, fine.size * TILE_STEP, 1 - fine.strength));
        add_rim(scenery, scene, scenery->landscape.water_level, 0.7);
    }
}

Color scenery_tint(const Scenery *scenery, Color color, Vector3 point) {
    if (!scenery->landscape.exists) {
        return color;
    }
    const Tones *tones = tones_of(scenery);
    const uint8_t alpha = color.alpha;
    const double depth = scenery->landscape.water_level - point.z;
    if (has_water(scenery) && depth > 0) {
        color = color_mix(color, color_from_hex(tones->chequer), 0.14 + 0.16 * eased(depth / 4));
    }
    const double beyond = lens_view(&scenery->lens, point).z / scenery->orbit.reach - LENS_FOCUS;
    color = color_mix(color, color_from_hex(tones->haze), 0.7 * eased(beyond / (2 * CHEQUERED)));
    color.alpha = alpha;
    return color;
}

Color scenery_shadow(const Scenery *scenery) {
    return color_with_alpha(color_from_hex(tones_of(scenery)->shadow), scenery->dark ? 0.6 : 0.38);
}
