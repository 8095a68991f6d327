#include "core/worlds/sticks/draw.h"

#include "core/worlds/lens.h"
#include "core/worlds/sticks/terrarium.h"

// What is picked out in colour. A set of them has a bit for each.
typedef enum Mark {
    MARK_BEND,
    MARK_TWIST,
    MARK_TOUCH,
    MARK_TILT,
    MARK_SMELL,
    MARK_OTHER,
    MARK_FOOD,
    MARK_COUNT,
} Mark;

static const struct {
    const char *label;
    uint32_t colors[2]; // by palette
} MARKS[MARK_COUNT] = {
    [MARK_BEND] = {"bending muscle", {0xE5484D, 0xD55E00}},
    [MARK_TWIST] = {"twisting muscle", {0xB15CD9, 0xCC79A7}},
    [MARK_TOUCH] = {"touch", {0xFFC531, 0xF0E442}},
    [MARK_TILT] = {"tilt", {0x3D8BFD, 0x0072B2}},
    [MARK_SMELL] = {"smell", {0x22C7C0, 0x56B4E9}},
    [MARK_OTHER] = {"other receptor", {0x5B6470, 0x4A4A4A}},
    [MARK_FOOD] = {"food", {0x62C946, 0x009E73}},
};

// Radii, in those of a stick.
static const double STEM = 0.78;
static const double KNOB = 1.12;
static const double RECEPTOR = 1.45;
static const double SLEEVE = 1.15;
static const double SWELLING = 0.3; // of a muscle at full effort
static const double HALO = 3;

static const Color HALO_COLOR = {255, 150, 30, 120};
static const double FENCE_HEIGHT = 0.6;
enum { MOST_FENCE_POSTS = 40 }; // along a side

typedef struct Host {
    uint32_t marks;
    double efforts[MARK_TWIST + 1]; // of its muscles, in 0..1
} Host;

typedef struct Sketch {
    Scene *scene;
    const Viewport *viewport;
    uint32_t marks; // all that were drawn, for the key
} Sketch;

// One body. Without a figure it has the shape of its model.
typedef struct Sitter {
    Id id;
    const Model *model;
    const Figure *figure;
    const double *signals; // or NULL
} Sitter;

static Color mark_color(const Sketch *sketch, Mark mark) {
    return color_from_hex(MARKS[mark].colors[sketch->viewport->palette]);
}

static bool has_mark(uint32_t marks, Mark mark) {
    return (marks >> mark & 1) != 0;
}

static Mark mark_of(NeuronClass class_id) {
    switch (class_id) {
    case CLASS_BEND:
        return MARK_BEND;
    case CLASS_TWIST:
        return MARK_TWIST;
    case CLASS_TOUCH:
        return MARK_TOUCH;
    case CLASS_TILT:
    case CLASS_PART_TILT:
        return MARK_TILT;
    case CLASS_SMELL:
        return MARK_SMELL;
    case CLASS_WATER:
        return MARK_OTHER;
    default:
        return MARK_COUNT;
    }
}

// The parts, and then the joints. Free it.
static Host *find_hosts(const Sitter *sitter) {
    const Model *model = sitter->model;
    Host *hosts = NEW_ARRAY(Host, model->parts.count + model->joints.count);
    for (size_t i = 0; i < model->neurons.count; i++) {
        const ModelNeuron *neuron = &model->neurons.items[i];
        const Mark mark = mark_of(neuron->class_id);
        const size_t place =
            neuron->joint != NOT_FOUND ? model->parts.count + neuron->joint : neuron->part;
        if (mark == MARK_COUNT || place == NOT_FOUND) {
            continue;
        }
        hosts[place].marks |= 1U << mark;
        if (mark <= MARK_TWIST && sitter->signals != NULL) {
            hosts[place].efforts[mark] = maths_clamp(fabs(sitter->signals[i]), 0, 1);
        }
    }
    return hosts;
}

static Vector3 place_of(const Sitter *sitter, size_t part) {
    return sitter->figure != NULL ? figure_part(sitter->figure, part)
                                  : sitter->model->parts.items[part].position;
}

// A genotype's own colour, softened so that the marks stand out. Greys become bone.
static Color skin_color(const Sketch *sketch, Vector3 rgb) {
    const Color bone = color_from_hex(sketch->viewport->dark ? 0xE6DCC8 : 0xD9BE94);
    const Color own = {(uint8_t)(255 * maths_clamp(rgb.x, 0, 1)),
                       (uint8_t)(255 * maths_clamp(rgb.y, 0, 1)),
                       (uint8_t)(255 * maths_clamp(rgb.z, 0, 1)), 255};
    const double hue = maths_max(fabs(rgb.x - rgb.y), fabs(rgb.y - rgb.z));
    return color_mix(bone, own, maths_min(2 * hue, 0.7));
}

static double knob_radius(const Host *host) {
    return STICK_RADIUS * (host->marks != 0 ? RECEPTOR : KNOB);
}

// A part has the colour of its first receptor, and wears the others as beads.
static void draw_part(Sketch *sketch, const Sitter *sitter, size_t part, const Host *host) {
    Vector3 place = place_of(sitter, part);
    double radius = knob_radius(host);
    if (host->marks == 0) {
        const Color skin = skin_color(sketch, sitter->model->parts.items[part].color);
        scene_ball(sketch->scene, sitter->id, place, radius,
                   color_mix(skin, color_from_hex(0x6B5236), 0.3))
            ->casts_shadow = sitter->model->joints.count == 0;
    }
    for (Mark mark = 0; mark < MARK_COUNT; mark++) {
        if (has_mark(host->marks, mark)) {
            scene_ball(sketch->scene, sitter->id, place, radius, mark_color(sketch, mark));
            place.z += radius + STICK_RADIUS / 2;
            radius = STICK_RADIUS * STEM;
        }
    }
}

// A stick runs from the skin of one knob to that of the next, and its sleeves are lengths of it, so
// that no two solids cut through each other.
static void draw_joint(Sketch *sketch, const Sitter *sitter, size_t index, const Host *hosts) {
    const ModelJoint *joint = &sitter->model->joints.items[index];
    const Host *host = &hosts[sitter->model->parts.count + index];
    const Vector3 from = place_of(sitter, joint->first);
    const Vector3 to = place_of(sitter, joint->second);
    const double length = vector3_length(vector3_subtract(to, from));
    const double stem = STICK_RADIUS * STEM;
    const double first = knob_radius(&hosts[joint->first]);
    const double last = knob_radius(&hosts[joint->second]);
    double at = sqrt(first * first - stem * stem) / length;
    const double end = 1 - sqrt(last * last - stem * stem) / length;
    const Color skin = skin_color(sketch, joint->color);
    // A clear rod, which casts one shadow for the whole stick.
    scene_rod(sketch->scene, 0, from, to, STICK_RADIUS, (Color){0})->casts_shadow = true;
    if (!(at < end)) {
        return;
    }
    const double room = end - at;
    for (Mark mark = 0; mark < MARK_COUNT; mark++) {
        if (!has_mark(host->marks, mark)) {
            continue;
        }
        const bool is_muscle = mark <= MARK_TWIST;
        const double start = maths_min(at + 0.07 * room, end);
        const double stop = maths_min(start + (is_muscle ? 0.3 : 0.12) * room, end);
        const double girth = SLEEVE + (is_muscle ? SWELLING * host->efforts[mark] : 0);
        const Vector3 cuff = vector3_between(from, to, start);
        scene_rod(sketch->scene, sitter->id, vector3_between(from, to, at), cuff, stem, skin);
        scene_rod(sketch->scene, sitter->id, cuff, vector3_between(from, to, stop),
                  STICK_RADIUS * girth, mark_color(sketch, mark));
        at = stop;
    }
    scene_rod(sketch->scene, sitter->id, vector3_between(from, to, at),
              vector3_between(from, to, end), stem, skin);
}

static void draw_body(Sketch *sketch, const Sitter *sitter) {
    const Model *model = sitter->model;
    Host *hosts = find_hosts(sitter);
    for (size_t i = 0; i < model->parts.count; i++) {
        draw_part(sketch, sitter, i, &hosts[i]);
    }
    for (size_t i = 0; i < model->joints.count; i++) {
        draw_joint(sketch, sitter, i, hosts);
    }
    for (size_t i = 0; i < model->parts.count + model->joints.count; i++) {
        sketch->marks |= hosts[i].marks;
    }
    free(hosts);
}

static void draw_fence(Sketch *sketch, double size) {
    const Color color = color_from_hex(sketch->viewport->dark ? 0x77808C : 0xB9B5A5);
    const Vector3 corners[] = {{0, 0, 0}, {size, 0, 0}, {size, size, 0}, {0, size, 0}};
    const Vector3 up = {0, 0, FENCE_HEIGHT};
    const int posts = (int)maths_clamp(ceil(size / 2), 1, MOST_FENCE_POSTS);
    for (size_t side = 0; side < COUNT_OF(corners); side++) {
        const Vector3 next = corners[(side + 1) % COUNT_OF(corners)];
        for (int i = 0; i < posts; i++) {
            const Vector3 foot = vector3_between(corners[side], next, (double)i / posts);
            const Vector3 further = vector3_between(corners[side], next, (i + 1.0) / posts);
            scene_rod(sketch->scene, 0, foot, vector3_add(foot, up), 0.04, color);
            scene_rod(sketch->scene, 0, vector3_add(foot, up), vector3_add(further, up), 0.03,
                      color);
        }
    }
}

static void draw_habitat(Sketch *sketch, const Habitat *habitat) {
    sketch->scene->landscape =
        (Landscape){true, {0, 0, habitat->size, habitat->size}, habitat->water_level};
    if (habitat->boundary == BOUNDARY_FENCE) {
        draw_fence(sketch, habitat->size);
    } else if (habitat->boundary == BOUNDARY_TELEPORT) {
        sketch->scene->wraps = (Vector){habitat->size, habitat->size};
    }
}

// The usual marks are always listed, so that the key does not change with each birth.
static void add_key(const Sketch *sketch) {
    for (Mark mark = 0; mark < MARK_COUNT; mark++) {
        if (mark <= MARK_SMELL || has_mark(sketch->marks, mark)) {
            scene_key(sketch->scene, mark_color(sketch, mark), MARKS[mark].label);
        }
    }
}

Box sticks_bounds(const World *world) {
    const Terrarium *terrarium = (const Terrarium *)world;
    Box bounds = {0, 0, terrarium->habitat.size, terrarium->habitat.size};
    for (size_t i = 0; i < terrarium->dwellers.count; i++) {
        const Extent extent = figure_extent(terrarium->dwellers.items[i].figure);
        bounds = box_union(bounds, (Box){extent.low.x, extent.low.y, extent.high.x, extent.high.y});
    }
    return bounds;
}

void sticks_draw(const World *world, const Viewport *viewport, Scene *scene) {
    const Terrarium *terrarium = (const Terrarium *)world;
    Sketch sketch = {.scene = scene, .viewport = viewport};
    draw_habitat(&sketch, &terrarium->habitat);
    for (size_t i = 0; i < terrarium->dwellers.count; i++) {
        const Dweller *dweller = &terrarium->dwellers.items[i];
        if (dweller_is_food(dweller)) {
            scene_ball(scene, dweller->id, figure_centre(dweller->figure), FOOD_RADIUS,
                       mark_color(&sketch, MARK_FOOD))
                ->casts_shadow = true;
            sketch.marks |= 1U << MARK_FOOD;
        } else {
            draw_body(&sketch, &(Sitter){dweller->id, &blueprint_of(dweller->genotype)->model,
                                         dweller->figure, dweller->signals});
        }
    }
    add_key(&sketch);
}

void sticks_portrait(const Genome *genome, const Viewport *viewport, Scene *scene) {
    Model model = sticks_model(genome);
    Sketch sketch = {.scene = scene, .viewport = viewport};
    draw_body(&sketch, &(Sitter){.id = (Id)sticks_genotype_record(genome), .model = &model});
    Orbit orbit = ORBIT_USUAL;
    orbit.elevation = maths_radians(35);
    orbit_frame(&orbit, scene, 0);
    const Viewport whole = {.visible = {-2, -2, 2, 2},
                            .pixels_per_unit = maths_max(viewport->pixels_per_unit, 100),
                            .dark = viewport->dark};
    scene_project(scene, &orbit, &whole);
    for (Mark mark = 0; mark < MARK_COUNT; mark++) {
        if (has_mark(sketch.marks, mark)) {
            scene_key(scene, mark_color(&sketch, mark), MARKS[mark].label);
        }
    }
    model_free(&model);
}

static void draw_halo(Scene *scene, const Sitter *sitter, const ModelNeuron *neuron) {
    if (neuron->joint != NOT_FOUND) {
        const ModelJoint *joint = &sitter->model->joints.items[neuron->joint];
        scene_ball(
            scene, 0,
            vector3_between(place_of(sitter, joint->first), place_of(sitter, joint->second), 0.3),
            HALO * STICK_RADIUS, HALO_COLOR);
    } else if (neuron->part != NOT_FOUND) {
        scene_ball(scene, 0, place_of(sitter, neuron->part), HALO * STICK_RADIUS, HALO_COLOR);
    }
}

void sticks_draw_alone(const Figure *figure, const Model *model, const Habitat *habitat, Id id,
                       size_t marked, const Viewport *viewport, Scene *scene) {
    Sketch sketch = {.scene = scene, .viewport = viewport};
    const Sitter sitter = {.id = id, .model = model, .figure = figure};
    scene->landscape = (Landscape){.exists = true, .water_level = habitat->water_level};
    draw_body(&sketch, &sitter);
    if (marked < model->neurons.count) {
        draw_halo(scene, &sitter, &model->neurons.items[marked]);
    }
    add_key(&sketch);
}
