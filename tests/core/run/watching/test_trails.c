#include "tests/support/check.h"

#include "core/run/watching/trails.h"

enum { SIDE = 100 };
static const Color RED = {255, 0, 0, 255};

// One creature, which goes right by a unit a tick, and leaps at one tick.
typedef struct Track {
    World world;
    double speed, leap;
    int64_t leap_tick, born;
    bool wraps;
} Track;

static size_t count_bodies(const World *world) {
    return world->tick >= ((const Track *)world)->born;
}

static Body body_at(const World *world, size_t index) {
    const Track *track = (const Track *)world;
    const double x = track->speed * (double)world->tick;
    return (Body){.id = (Id)index + 1,
                  .alive = true,
                  .x = track->wraps ? fmod(x, SIDE) : x,
                  .y = world->tick >= track->leap_tick ? track->leap : 0};
}

static Box bounds_of(const World *world) {
    (void)world;
    return (Box){0, 0, SIDE, SIDE};
}

static void draw(const World *world, const Viewport *viewport, Scene *scene) {
    const Body body = body_at(world, 0);
    scene->wraps.x = ((const Track *)world)->wraps ? SIDE : 0;
    scene_box(scene, 0, bounds_of(world), color_from_hex(0));
    if (viewport_shows(viewport, (Vector){body.x, body.y}, 1)) {
        scene_box(scene, body.id, (Box){body.x, body.y, body.x + 1, body.y + 1}, RED);
    }
}

static const WorldType TRACK = {.body_count = count_bodies,
                                .alive_count = count_bodies,
                                .body = body_at,
                                .bounds = bounds_of,
                                .draw = draw};

// Only the left half is in sight.
static Scene scene_at(Track track, int64_t length, int64_t tick) {
    track.world.type = &TRACK;
    Trails all = {.length = length};
    for (; track.world.tick < tick; track.world.tick++) {
        trails_note(&all, &track.world);
    }
    assert_int_equal(trails_first_missing(&all, 0, tick), -1);
    Trails trails = trails_ending_at(&all, tick);
    trails_free(&all);
    assert_in_range(trails.prints.count, 1, TRAIL_MOST_POINTS);
    Scene scene = {0};
    const Viewport viewport = {.visible = {0, 0, SIDE / 2.0, SIDE}, .pixels_per_unit = 100};
    const Viewport whole = trails_viewport(&trails, &track.world, &viewport);
    track.world.type->draw(&track.world, &whole, &scene);
    trails_add(&trails, &track.world, 0, &viewport, &scene);
    trails_free(&trails);
    return scene;
}

static void assert_trail(const Scene *scene, size_t index, double from, double to) {
    const Shape *shape = &scene->shapes.items[index];
    REQUIRE(shape->kind == SHAPE_TRAIL);
    const Vector *points = scene->points.items + shape->first_point;
    assert_near(points[0].x, from + 0.5, 1e-4);
    assert_near(points[shape->point_count - 1].x, to + 0.5, 1e-4);
    assert_int_equal(shape->stroke.red, RED.red);
    assert_true(shape->first_alpha < shape->stroke.alpha);
}

TEST(a_trail_fades_under_its_body_even_one_out_of_sight) {
    Scene scene = scene_at((Track){.speed = 1}, 20, 60);
    assert_int_equal(scene.shapes.count, 3);
    assert_trail(&scene, 1, 40, 60);
    assert_int_equal(scene.shapes.items[1].first_alpha, 0);
    assert_int_equal(scene.shapes.items[2].id, 1);
    scene_free(&scene);
}

TEST(a_trail_begins_at_birth_and_a_long_one_has_few_points) {
    Scene scene = scene_at((Track){.speed = 0.04, .born = 160}, 1000, 1001);
    assert_trail(&scene, 1, 6.4, 40.04);
    scene_free(&scene);
}

TEST(a_trail_breaks_at_the_seam_however_long_the_steps) {
    Scene scene = scene_at((Track){.speed = 30, .wraps = true}, 4, 5);
    assert_int_equal(scene.shapes.count, 4);
    assert_trail(&scene, 1, 20, 50);
    assert_trail(&scene, 2, 30, 90);
    scene_free(&scene);
}

TEST(a_trail_breaks_at_a_jump) {
    Scene scene = scene_at((Track){.speed = 1, .leap = 20, .leap_tick = 15}, 10, 20);
    assert_int_equal(scene.shapes.count, 4);
    assert_trail(&scene, 1, 15, 20);
    assert_trail(&scene, 2, 10, 14);
    scene_free(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trail_fades_under_its_body_even_one_out_of_sight),
        cmocka_unit_test(a_trail_begins_at_birth_and_a_long_one_has_few_points),
        cmocka_unit_test(a_trail_breaks_at_the_seam_however_long_the_steps),
        cmocka_unit_test(a_trail_breaks_at_a_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
