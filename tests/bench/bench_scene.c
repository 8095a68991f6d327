// Times the scene painter on crowded scenes, beside cairo drawing the same shapes.
#include "core/base/numbers.h"
#include "core/base/random.h"
#include "core/worlds/orbit.h"
#include "formats/figures/scene/scene_painter.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

enum { WIDTH = 1000, HEIGHT = 700, CELLS = 1000, TRAIL_POINTS = 30, REPEATS = 3 };
static const Color BLUE = {40, 110, 220, 255};

static void add_dart(Scene *scene, Vector at, Vector ahead) {
    scene_dart(scene, 1, at, ahead, 7, BLUE);
}

static void add_car(Scene *scene, Vector at, Vector ahead) {
    const Vector back = {at.x - 10 * ahead.x, at.y - 10 * ahead.y};
    const Vector side = {-4 * ahead.y, 4 * ahead.x};
    const Vector corners[] = {
        at, back, {back.x + side.x, back.y + side.y}, {at.x + side.x, at.y + side.y}};
    scene_polygon(scene, 1, corners, COUNT_OF(corners), BLUE);
}

static void add_trail(Scene *scene, Vector at, Vector ahead) {
    Vector points[TRAIL_POINTS];
    for (int i = 0; i < TRAIL_POINTS; i++) {
        points[i] = (Vector){at.x + 3 * i * ahead.x + 4 * sin(i / 4.0), at.y + 3 * i * ahead.y};
    }
    scene_trail(scene, points, TRAIL_POINTS, 1.1, BLUE, 0);
}

// The least CPU time, in milliseconds. The painter leaves a turned context wholly to cairo, and a
// half turn makes cairo's work no harder.
static double time_painting(const Scene *scene, SceneTransform transform, bool by_cairo) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    cairo_t *cairo = cairo_create(surface);
    if (by_cairo) {
        cairo_translate(cairo, WIDTH, HEIGHT);
        cairo_scale(cairo, -1, -1);
    }
    double best = HUGE_VAL;
    for (int i = 0; i < REPEATS; i++) {
        const clock_t start = clock();
        scene_paint(cairo, scene, transform, (Box){0, 0, WIDTH, HEIGHT});
        best = maths_min(best, (double)(clock() - start) * 1e3 / CLOCKS_PER_SEC);
    }
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return best;
}

static void report(const char *what, const Scene *scene, SceneTransform transform) {
    printf("%-48s %6s ms, cairo %6s ms\n", what,
           number_rounded(time_painting(scene, transform, false), 3).text,
           number_rounded(time_painting(scene, transform, true), 3).text);
}

static void time_crowd(const char *what, int count, void (*add)(Scene *, Vector, Vector)) {
    Random random = random_stream(1, 0, 0, 0);
    Scene scene = {0};
    for (int i = 0; i < count; i++) {
        const double x = random_between(&random, 0, WIDTH);
        const Vector at = {x, random_between(&random, 0, HEIGHT)};
        add(&scene, at, maths_direction(random_between(&random, -PI, PI)));
    }
    report(what, &scene, (SceneTransform){.scale = 1});
    scene_free(&scene);
}

// Chains of 12 sticks on chequered ground, all in view.
static void time_bodies(const char *what, int count) {
    Random random = random_stream(1, 0, 0, 0);
    const double side = 4 * sqrt(count);
    Scene scene = {.landscape = {true, {0, 0, side, side}, 0}};
    for (int i = 0; i < count; i++) {
        Vector3 from = {random_between(&random, 0, side), 0, 0.1};
        from.y = random_between(&random, 0, side);
        for (int stick = 0; stick < 12; stick++) {
            const Vector way = maths_direction(random_between(&random, -PI, PI));
            const Vector3 to = {from.x + way.x, from.y + way.y, random_between(&random, 0.1, 1)};
            scene_rod(&scene, 1, from, to, 0.08, BLUE)->casts_shadow = true;
            scene_ball(&scene, 1, to, 0.11, BLUE);
            from = to;
        }
    }
    Orbit orbit = ORBIT_USUAL;
    orbit_frame(&orbit, &scene, 0);
    const Box area = {0, 0, WIDTH, HEIGHT};
    const SceneTransform transform = scene_transform_fitting((Box){-1, -1, 1, 1}, area);
    const Viewport viewport = scene_transform_viewport(transform, area, false);
    scene_project(&scene, &orbit, &viewport);
    report(what, &scene, transform);
    scene_free(&scene);
}

int main(void) {
    time_bodies("1 body of 12 sticks, with its ground", 1);
    time_bodies("100 such bodies", 100);
    time_crowd("10,000 darts of 7 pixels", 10000, add_dart);
    time_crowd("100,000 darts of 7 pixels", 100000, add_dart);
    time_crowd("10,000 turned boxes of 10 x 4 pixels", 10000, add_car);
    time_crowd("1,000 trails of 30 points", 1000, add_trail);

    Random random = random_stream(1, 0, 0, 0);
    Scene scene = {0};
    const Color palette[] = {color_from_hex(0xFFFFFF), BLUE};
    uint8_t *cells = scene_raster(&scene, (Box){0, 0, CELLS, CELLS}, CELLS, CELLS, palette, 2);
    for (int i = 0; i < CELLS * CELLS; i++) {
        cells[i] = (uint8_t)random_below(&random, 2);
    }
    report("1,000 x 1,000 cells, all in sight", &scene,
           (SceneTransform){.scale = (double)HEIGHT / CELLS});
    report("1,000 x 1,000 cells, at 8 pixels each", &scene, (SceneTransform){.scale = 8});
    scene_free(&scene);
    return 0;
}
