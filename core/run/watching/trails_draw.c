#include "core/run/watching/trails_prints.h"

// In pixels.
static const double THINNEST = 1.1;
static const double WIDEST = 2.5;
static const double CLOSEST_POINTS = 3;

static const double OPACITY = 0.65; // at the body
// Where there would be more points than this in sight, they are set farther apart.
static const double USUAL_POINTS = 150000;
// A jump is this many times as long as the steps around it, and this share of the world.
static const double JUMP_RATIO = 6;
static const double JUMP_SHARE = 0.05;
static const Color PLAIN = {128, 128, 128, 255}; // for a body that has no shape of its own
static const Color ON_GROUND = {235, 110, 30, 255};

// A living body, and the largest of its shapes.
typedef struct Walker {
    Id id;
    Vector place;
    Vector offset; // to the shape's middle, as a position may be a corner
    double size;
    Color color;
} Walker;

typedef LIST(Walker) Walkers;

typedef struct Tracer {
    const Trails *trails;
    const Viewport *viewport;
    Scene *scene;
    int64_t tick;
    double least_jump, least_step;
    double thinnest;                   // in pixels
    size_t cursors[TRAIL_MOST_POINTS]; // into each tick's footprints
    // The path of one body, from now into the past:
    Vector places[TRAIL_MOST_POINTS + 1];
    int64_t ticks[TRAIL_MOST_POINTS + 1];
    size_t count;
} Tracer;

static Walkers find_walkers(const World *world, Id only) {
    Walkers walkers = {0};
    const size_t count = world->type->body_count(world);
    for (size_t i = 0; i < count && walkers.count < TRAIL_MOST_BODIES; i++) {
        const Body body = world->type->body(world, i);
        if (body.alive && (only == 0 || body.id == only)) {
            LIST_PUSH(&walkers, (Walker){.id = body.id, .place = {body.x, body.y}, .color = PLAIN});
        }
    }
    return walkers;
}

static int compare_ids(const void *id, const void *walker) {
    const Id wanted = *(const Id *)id;
    const Id found = ((const Walker *)walker)->id;
    return (wanted > found) - (wanted < found);
}

// Returns the index of the first shape that belongs to a walker, or the number of shapes.
static size_t match_shapes(Walkers *walkers, const Scene *scene) {
    size_t first = scene->shapes.count;
    for (size_t i = scene->shapes.count; walkers->count > 0 && i-- > 0;) {
        const Shape *shape = &scene->shapes.items[i];
        Walker *walker =
            bsearch(&shape->id, walkers->items, walkers->count, sizeof *walker, compare_ids);
        if (walker == NULL) {
            continue;
        }
        first = i;
        const Box box = shape_bounds(scene, shape);
        const double size = maths_max(box.right - box.left, box.bottom - box.top);
        const Vector offset = {(box.left + box.right) / 2 - walker->place.x,
                               (box.top + box.bottom) / 2 - walker->place.y};
        if (shape->fill.alpha > 0 && size > walker->size) {
            const bool is_near = fabs(offset.x) <= size && fabs(offset.y) <= size;
            walker->size = size;
            walker->color = shape->fill;
            walker->offset = is_near ? offset : (Vector){0, 0};
        }
    }
    return first;
}

// A body in three dimensions has many colours, so its trail has one that shows on any ground.
static void match_solids(Walkers *walkers, const Scene *scene) {
    for (size_t i = scene->solids.count; walkers->count > 0 && i-- > 0;) {
        const Solid *solid = &scene->solids.items[i];
        Walker *walker =
            bsearch(&solid->id, walkers->items, walkers->count, sizeof *walker, compare_ids);
        if (walker != NULL) {
            walker->color = ON_GROUND;
            walker->size =
                maths_max(walker->size, vector3_length(vector3_subtract(solid->to, solid->from)) +
                                            2 * solid->radius);
        }
    }
}

// Walkers must come in the order of their ids.
static void find_path(Tracer *tracer, const Walker *walker) {
    tracer->places[0] = walker->place;
    tracer->ticks[0] = tracer->tick;
    tracer->count = 1;
    const size_t count = tracer->trails->prints.count;
    for (size_t age = 0; age < count && age < TRAIL_MOST_POINTS; age++) {
        const Footprints *prints = tracer->trails->prints.items[count - 1 - age];
        size_t *at = &tracer->cursors[age];
        while (*at < prints->bodies.count && prints->bodies.items[*at].id < walker->id) {
            ++*at;
        }
        if (*at == prints->bodies.count || prints->bodies.items[*at].id != walker->id) {
            return;
        }
        const Footprint print = prints->bodies.items[*at];
        tracer->places[tracer->count] = (Vector){(double)print.x, (double)print.y};
        tracer->ticks[tracer->count++] = prints->tick;
    }
}

static double distance_between(Vector a, Vector b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

// Of the step that ends at this point of the path; 0 where there is none.
static double step_length(const Tracer *tracer, size_t i) {
    return i > 0 && i < tracer->count ? distance_between(tracer->places[i - 1], tracer->places[i])
                                      : 0;
}

static bool breaks_before(const Tracer *tracer, const Walker *walker, size_t i) {
    const Vector wraps = tracer->scene->wraps;
    const Vector from = tracer->places[i - 1];
    const Vector to = tracer->places[i];
    if ((wraps.x > 0 && fabs(to.x - from.x) > wraps.x / 2) ||
        (wraps.y > 0 && fabs(to.y - from.y) > wraps.y / 2)) {
        return true;
    }
    const double length = step_length(tracer, i);
    return length > tracer->least_jump && length > 2 * walker->size &&
           length > JUMP_RATIO * maths_max(step_length(tracer, i - 1), step_length(tracer, i + 1));
}

static Color faded(const Tracer *tracer, Color color, size_t i) {
    const double age = (double)(tracer->tick - tracer->ticks[i]) / (double)tracer->trails->length;
    return color_with_alpha(color, OPACITY * (1 - age));
}

static void add_piece(const Tracer *tracer, const Walker *walker, size_t newest, size_t oldest) {
    const double pixel = 1 / tracer->viewport->pixels_per_unit;
    Vector points[TRAIL_MOST_POINTS + 1];
    size_t count = 0;
    bool shows = false;
    for (size_t i = oldest + 1; i-- > newest;) {
        const Vector point = {tracer->places[i].x + walker->offset.x,
                              tracer->places[i].y + walker->offset.y};
        const double step = count > 0 ? distance_between(point, points[count - 1]) : 0;
        if (count == 0 || step >= (i == newest ? pixel / 4 : tracer->least_step)) {
            shows = shows || viewport_shows(tracer->viewport, point, step + pixel);
            points[count++] = point;
        }
    }
    if (count > 1 && shows) {
        scene_trail(tracer->scene, points, count,
                    maths_clamp(walker->size / 8, tracer->thinnest * pixel, WIDEST * pixel),
                    faded(tracer, walker->color, newest),
                    faded(tracer, walker->color, oldest).alpha);
    }
}

static void trace(Tracer *tracer, const Walker *walker) {
    find_path(tracer, walker);
    size_t newest = 0;
    for (size_t i = 1; i <= tracer->count; i++) {
        if (i == tracer->count || breaks_before(tracer, walker, i)) {
            add_piece(tracer, walker, newest, i - 1);
            newest = i;
        }
    }
}

static double least_step(const Trails *trails, const Walkers *walkers, const Viewport *viewport) {
    size_t points = 0;
    for (size_t i = 0; i < walkers->count; i++) {
        points += viewport_shows(viewport, walkers->items[i].place, 0) ? trails->prints.count : 0;
    }
    return CLOSEST_POINTS * maths_max((double)points / USUAL_POINTS, 1) / viewport->pixels_per_unit;
}

// Moves the shapes from `first` on to `place`, so that those between cover them.
static void move_under(Scene *scene, size_t first, size_t place) {
    const size_t count = scene->shapes.count - first;
    if (count > 0) {
        Shape *shapes = scene->shapes.items;
        Shape *moved = memory_copied(shapes + first, count, sizeof *shapes);
        memmove(shapes + place + count, shapes + place, (first - place) * sizeof *shapes);
        memcpy(shapes + place, moved, count * sizeof *shapes);
        free(moved);
    }
}

// A body out of sight must still give its colour to a trail in sight.
Viewport trails_viewport(const Trails *trails, const World *world, const Viewport *viewport) {
    Viewport whole = *viewport;
    if (trails->prints.count > 0) {
        whole.visible = box_union(whole.visible, world->type->bounds(world));
    }
    return whole;
}

void trails_add(const Trails *trails, const World *world, Id only, const Viewport *viewport,
                Scene *scene) {
    if (trails->prints.count == 0) {
        return;
    }
    const Box bounds = world->type->bounds(world);
    Walkers walkers = find_walkers(world, only);
    const size_t first_body = match_shapes(&walkers, scene);
    match_solids(&walkers, scene);
    const size_t first_trail = scene->shapes.count;
    Tracer tracer = {.trails = trails,
                     .viewport = viewport,
                     .scene = scene,
                     .tick = world->tick,
                     .thinnest = only != 0 ? WIDEST : THINNEST,
                     .least_jump = JUMP_SHARE * maths_max(bounds.right - bounds.left,
                                                          bounds.bottom - bounds.top),
                     .least_step = least_step(trails, &walkers, viewport)};
    for (size_t i = 0; i < walkers.count; i++) {
        trace(&tracer, &walkers.items[i]);
    }
    move_under(scene, first_trail, first_body);
    LIST_FREE(&walkers);
}
