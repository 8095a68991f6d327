#include "tests/support/program.h"
#include "tests/support/recordings.h"
#include "tests/support/screen.h"
#include "tests/viewer/recorded.h"

#include "core/base/numbers.h"
#include "formats/recording/recording.h"

typedef struct Visit {
    Scratch scratch;
    const char *path;
    Screen *screen;
    ScreenWindow *window;
} Visit;

static Visit visit_begin(const char *tampering, const char *size) {
    Visit visit = {.screen = screen_open(), .scratch = scratch_new()};
    visit.path = record_pond(&visit.scratch);
    if (tampering != NULL) {
        tamper(visit.path, tampering);
    }
    visit.window = screen_start(visit.screen, NULL,
                                WORDS("biotope-view", visit.path, "--tick", "150", "--size", size));
    screen_wait_value(visit.window, "shown-tick", "150");
    return visit;
}

static void visit_end(Visit *visit) {
    assert_int_equal(screen_quit(visit->window), 0);
    screen_close(visit->screen);
    scratch_free(&visit->scratch);
}

static void press_for_tick(ScreenWindow *window, const char *keys, const char *tick) {
    screen_keys(window, keys);
    screen_wait_value(window, "shown-tick", tick);
    screen_wait_value(window, "player", "still");
}

static double distance_between(ScreenWindow *window, const char *name, Vector place) {
    const Vector centre = rect_centre(screen_rect(window, name));
    return hypot(centre.x - place.x, centre.y - place.y);
}

TEST(the_ring_surrounds_a_body_whose_position_is_its_corner) {
    Visit visit = {.screen = screen_open(), .scratch = scratch_new()};
    Program run = RUN_IN(visit.scratch.folder, "biotope", "run", "blocks", "--set=founders=1",
                         "--ticks=0", "-o", "one.biotope");
    assert_status(&run, 0);
    program_free(&run);
    visit.window =
        screen_start(visit.screen, visit.scratch.folder, WORDS("biotope-view", "one.biotope"));
    screen_wait_value(visit.window, "shown-tick", "0");
    screen_keys(visit.window, "b");
    const Vector centre = rect_centre(screen_rect(visit.window, "ring"));
    const Vector corner = rect_centre(screen_rect(visit.window, "creature 1"));
    assert_true(centre.x > corner.x + 5);
    assert_near(centre.y - corner.y, centre.x - corner.x, 2);
    visit_end(&visit);
}

TEST(keys_and_buttons_move_through_time) {
    Visit visit = visit_begin(NULL, "880x480");
    ScreenWindow *window = visit.window;
    screen_assert_legible(window);
    press_for_tick(window, "Right Right Left", "151");
    press_for_tick(window, "shift+Right", "251");
    screen_click(window, "step-back");
    screen_wait_value(window, "shown-tick", "250");
    screen_fill(window, "tick", "601");
    screen_wait_text(window, "from 0 to 600");
    screen_fill(window, "tick", "590");
    press_for_tick(window, "space", "600");
    press_for_tick(window, "Home", "0");
    screen_keys(window, "Up Up Up Up Up");
    screen_wait_value(window, "speed", "Fastest");
    press_for_tick(window, "space", "600");
    press_for_tick(window, "r", "0");
    screen_drag(window, "timeline", (Vector){0.1, 0.5}, (Vector){1.05, 0.5});
    screen_wait_value(window, "shown-tick", "600");
    visit_end(&visit);
}

TEST(a_selection_is_ringed_shows_its_values_and_can_be_followed) {
    Visit visit = visit_begin(NULL, "1024x640");
    ScreenWindow *window = visit.window;
    Diagnostics diagnostics = {0};
    Recording *recording = recording_open(visit.path, &diagnostics);
    REQUIRE(recording != NULL);
    Run *run = recording_run_at(recording, 250, &diagnostics);
    REQUIRE(run != NULL);
    const Body body = run->world->type->body(run->world, world_find_body(run->world, 61));
    REQUIRE(body.alive);

    assert_false(screen_is_enabled(window, "inspect"));
    screen_click(window, "creature 61");
    screen_wait_value(window, "selected", "61");
    press_for_tick(window, "shift+Right", "250");
    assert_near(distance_between(window, "ring", rect_centre(screen_rect(window, "creature 61"))),
                0, 2);
    char *position =
        string_printf("%s, %s", number_rounded(body.x, 4).text, number_rounded(body.y, 4).text);
    assert_string_equal(screen_value(window, "value:position"), position);
    screen_keys(window, "2");
    assert_string_equal(screen_value(window, "value:births"),
                        number_grouped(run->world->counters.births).text);
    screen_keys(window, "1");
    free(position);
    screen_assert_legible(window);
    screen_shoot(window, "viewer-selection");

    const Vector before = rect_centre(screen_rect(window, "ring"));
    const double width = screen_rect(window, "ring").width;
    screen_scroll(window, "creature 61", 2);
    assert_true(screen_rect(window, "ring").width > width);
    assert_near(distance_between(window, "creature 61", before), 0, 2);

    screen_click(window, "follow");
    press_for_tick(window, "shift+Left", "150");
    const Vector middle = rect_centre(screen_rect(window, "scene"));
    assert_near(distance_between(window, "creature 61", middle), 0, 2);
    screen_drag(window, "scene", (Vector){0.2, 0.5}, (Vector){0.3, 0.5});
    assert_near(distance_between(window, "creature 61", middle),
                0.1 * screen_rect(window, "scene").width, 3);
    screen_keys(window, "Escape");
    screen_wait_gone(window, "ring");
    screen_keys(window, "a a a a a a a a a a a a b");
    // The key to its senses has gone, so the scene is taller.
    assert_near(distance_between(window, "ring", rect_centre(screen_rect(window, "scene"))), 0, 2);

    run_free(run);
    recording_close(recording);
    visit_end(&visit);
}

TEST(another_hash_shows_in_the_window_and_viewing_goes_on) {
    Visit visit = visit_begin(WRONG_HASH_AT_200, "1024x640");
    assert_false(screen_has(visit.window, "diverged"));
    press_for_tick(visit.window, "shift+Right", "250");
    screen_wait_text(visit.window, "Replay differs");
    screen_shoot(visit.window, "viewer-diverged");
    press_for_tick(visit.window, "End", "600");
    visit_end(&visit);
}

TEST(a_damaged_keyframe_is_told_and_played_past) {
    Visit visit =
        visit_begin("UPDATE stored_keyframes SET state = x'00' WHERE tick = 600", "1024x640");
    assert_false(screen_has(visit.window, "damaged"));
    press_for_tick(visit.window, "End", "600");
    screen_wait_text(visit.window, "Damaged");
    assert_false(screen_has(visit.window, "diverged"));
    screen_shoot(visit.window, "viewer-damaged");
    visit_end(&visit);
}

TEST(a_run_whose_writer_is_gone_says_so) {
    Visit visit = visit_begin("UPDATE stored_run SET finished = 0", "1024x640");
    screen_wait_text(visit.window, "cut short at tick 600");
    assert_contains(screen_value(visit.window, "run-facts"), "cut short");
    assert_false(screen_has(visit.window, "diverged"));
    screen_shoot(visit.window, "viewer-cut-short");
    visit_end(&visit);
}

static void shoot_world(ScreenWindow *window, const char *world, const char *state) {
    char *name = string_printf("viewer-%s-%s", world, state);
    screen_assert_legible(window);
    screen_shoot(window, name);
    free(name);
}

// In three dimensions the middle of a body may be thin air.
static void click_followed(ScreenWindow *window) {
    if (!screen_has(window, "angle")) {
        screen_click_at(window, "scene", (Vector){0.5, 0.5});
        return;
    }
    screen_keys(window, "f");
    char *creature = screen_find(window, "creature ", 0);
    REQUIRE(creature != NULL);
    screen_click(window, creature);
    free(creature);
}

static void visit_world(Visit *visit, const WorldType *world) {
    Experiment *experiment = small_experiment(world, 1);
    const char *path = scratch_path(&visit->scratch, world->name);
    // Bodies of sticks settle before they walk.
    const bool settles = fields_find(&world->parameters, "settling-period") != NOT_FOUND;
    record_ticks(path, experiment, settles ? 300 : 100);
    experiment_free(experiment);
    ScreenWindow *window = visit->window = screen_start(
        visit->screen, NULL,
        WORDS("biotope-view", path, "--tick", settles ? "300" : "100", "--size", "1100x720"));
    screen_wait_value(window, "player", "still");
    assert_false(screen_has(window, "trail"));
    screen_click(window, "trails");
    screen_value(window, "trail");
    screen_keys(window, "b");
    screen_value(window, "ring");
    shoot_world(window, world->name, "light");

    screen_click(window, "follow");
    screen_keys(window, "plus plus plus plus p ctrl+t Escape");
    screen_wait_gone(window, "ring");
    click_followed(window);
    screen_value(window, "ring");
    shoot_world(window, world->name, "dark");
    screen_keys(window, "t");
    screen_wait_gone(window, "trail");
    screen_keys(window, "b");
    screen_click(window, "inspect");
    assert_int_equal(screen_quit(screen_attach(visit->screen, "biotope-inspect")), 0);
    assert_int_equal(screen_quit(window), 0);
}

TEST(in_every_world_a_creature_has_a_trail_and_can_be_picked_and_inspected) {
    for (size_t i = 0; i < world_type_count(); i++) {
        Visit visit = {.screen = screen_open(), .scratch = scratch_new()};
        visit_world(&visit, world_type_at(i));
        screen_close(visit.screen);
        scratch_free(&visit.scratch);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ring_surrounds_a_body_whose_position_is_its_corner),
        cmocka_unit_test(keys_and_buttons_move_through_time),
        cmocka_unit_test(a_selection_is_ringed_shows_its_values_and_can_be_followed),
        cmocka_unit_test(a_damaged_keyframe_is_told_and_played_past),
        cmocka_unit_test(a_run_whose_writer_is_gone_says_so),
        cmocka_unit_test(another_hash_shows_in_the_window_and_viewing_goes_on),
        cmocka_unit_test(in_every_world_a_creature_has_a_trail_and_can_be_picked_and_inspected),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
