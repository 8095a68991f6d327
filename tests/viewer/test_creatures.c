// The tools for creatures, with real clicks and keys.
#include "tests/support/program.h"
#include "tests/support/recordings.h"
#include "tests/support/scratch.h"
#include "tests/support/screen.h"

#include "core/base/numbers.h"
#include "core/worlds/registry.h"
#include "formats/disk/files.h"
#include "formats/recording/lifespan.h"

#include <inttypes.h>

typedef struct Visit {
    Scratch scratch;
    const char *path;
    Screen *screen;
    ScreenWindow *window;
} Visit;

static Visit visit_begin(const WorldType *world, int64_t ticks, const char *tick) {
    Visit visit = {.screen = screen_open(), .scratch = scratch_new()};
    Experiment *experiment = small_experiment(world, 1);
    visit.path = scratch_path(&visit.scratch, "run.biotope");
    record_ticks(visit.path, experiment, ticks);
    experiment_free(experiment);
    visit.window =
        screen_start(visit.screen, visit.scratch.folder,
                     WORDS("biotope-view", "run.biotope", "--tick", tick, "--size", "1024x640"));
    screen_wait_value(visit.window, "shown-tick", tick);
    return visit;
}

static void visit_end(Visit *visit) {
    screen_close(visit->screen);
    scratch_free(&visit->scratch);
}

static void enter(ScreenWindow *window, const char *key, const char *field, const char *text) {
    screen_keys(window, key);
    screen_wait_focus(window, field);
    screen_type(window, text);
    screen_keys(window, "Return");
}

static void wait_for_number(ScreenWindow *window, const char *name, int64_t number) {
    screen_wait_value(window, name, number_exact((double)number).text);
}

TEST(in_every_world_a_creature_can_be_followed_and_all_can_be_coloured) {
    for (size_t i = 0; i < world_type_count(); i++) {
        const WorldType *world = world_type_at(i);
        Visit visit = visit_begin(world, 100, "100");
        screen_keys(visit.window, "b c plus");
        enter(visit.window, "k", "field-filter", i % 2 == 0 ? "founder" : "x");
        screen_value(visit.window, i % 2 == 0 ? "key:founder:" : "key:x:");
        screen_wait_value(visit.window, "player", "still");
        char *name = string_printf("creatures-%s", world->name);
        screen_shoot(visit.window, name);
        screen_assert_legible(visit.window);
        free(name);
        visit_end(&visit);
    }
}

TEST(a_creature_that_is_not_alive_is_found_visited_and_saved) {
    Visit visit = visit_begin(world_type_find("critters"), 400, "0");
    ScreenWindow *window = visit.window;
    Diagnostics diagnostics = {0};
    Recording *recording = recording_open(visit.path, &diagnostics);
    Lifespan span = {0};
    Run *run = recording_run_at(recording, 150, &diagnostics);
    REQUIRE(run != NULL);
    Id id = run->world->last_id;
    run_free(run);
    while (span.birth == 0 || span.death < 0) {
        REQUIRE(
            recording_lifespan(recording, ++id, (SeekOptions){.threads = 1}, &span, &diagnostics));
    }
    recording_close(recording);

    enter(window, "slash", "find", "99999999");
    screen_wait_text(window, "no creature has the id");
    enter(window, "slash", "find", number_exact((double)id).text);
    screen_wait_text(window, "Not alive at this tick");
    screen_shoot(window, "creatures-not-alive");
    screen_click(window, "answer/Go to its birth");
    wait_for_number(window, "shown-tick", span.birth);
    wait_for_number(window, "selected", id);
    screen_keys(window, "period");
    wait_for_number(window, "shown-tick", span.death - 1);
    screen_keys(window, "v");
    screen_value(window, "key:eats here");
    screen_value(window, "trail");
    screen_keys(window, "comma");
    wait_for_number(window, "shown-tick", span.birth);

    screen_click(window, "save-creature");
    screen_fill(window, "file-name", "kept.xml");
    screen_wait_text(window, "Saved");
    Text saved = {0};
    REQUIRE(file_read(scratch_path(&visit.scratch, "kept.xml"), &saved, &diagnostics));
    char *origin = string_printf("id=\"%" PRId64 "\"", id);
    assert_non_null(strstr(saved.bytes, origin));
    free(origin);
    text_free(&saved);

    char *parent = screen_find(window, "parent/", 0);
    REQUIRE(parent != NULL);
    screen_click(window, parent);
    screen_wait_value(window, "selected", parent + strlen("parent/"));
    char *child = string_printf("alive/%" PRId64, id);
    screen_value(window, child);
    free(child);
    free(parent);
    assert_int_equal(screen_quit(window), 0);
    visit_end(&visit);
}

TEST(the_living_are_sorted_and_chosen) {
    Visit visit = visit_begin(world_type_find("blocks"), 100, "100");
    ScreenWindow *window = visit.window;
    Diagnostics diagnostics = {0};
    Recording *recording = recording_open(visit.path, &diagnostics);
    Run *run = recording_run_at(recording, 100, &diagnostics);
    REQUIRE(run != NULL);
    Body richest = {.energy = -1};
    for (size_t i = 0; i < run->world->type->body_count(run->world); i++) {
        const Body body = run->world->type->body(run->world, i);
        richest = body.alive && body.energy > richest.energy ? body : richest;
    }
    screen_keys(window, "3");
    screen_click(window, "sort-by");
    screen_shoot(window, "creatures-picker");
    screen_fill(window, "field-filter", "energy");
    char *row = screen_find(window, "living/", 0);
    for (size_t i = 1; row != NULL && strspn(row + strlen("living/"), "0123456789") == 0; i++) {
        free(row);
        row = screen_find(window, "living/", i);
    }
    REQUIRE(row != NULL);
    screen_click(window, row);
    free(row);
    screen_assert_legible(window);
    screen_shoot(window, "creatures-living");
    screen_keys(window, "1");
    wait_for_number(window, "selected", richest.id);
    run_free(run);
    recording_close(recording);
    assert_int_equal(screen_quit(window), 0);
    visit_end(&visit);
}

TEST(the_inspector_keeps_in_step_and_keeps_its_edits) {
    Visit visit = visit_begin(world_type_find("boids"), 200, "10");
    ScreenWindow *window = visit.window;
    enter(window, "slash", "find", "3");
    screen_keys(window, "c plus plus");
    screen_hover(window, "creature 3");
    assert_non_null(strstr(screen_value(window, "hovered"), "age 10"));
    screen_click_with(window, "creature 3", "ctrl+shift");
    ScreenWindow *inspector = screen_attach(visit.screen, "biotope-inspect");
    screen_wait_text(inspector, "at tick 10");
    screen_keys(window, "shift+Right");
    screen_wait_text(inspector, "at tick 110");
    enter(inspector, "colon", "command", "gene top-speed 5");
    screen_wait_value(inspector, "edits", "unsaved");
    screen_keys(window, "space");
    screen_wait_text(inspector, "at tick 200");
    screen_keys(window, "Home");
    screen_wait_text(inspector, "at tick 0");
    screen_wait_value(inspector, "edits", "unsaved");
    screen_keys(window, "b i");
    screen_value(inspector, "answer/Cancel");
    screen_click(inspector, "answer/Discard");
    screen_wait_text(inspector, "creature 1 at tick 0");
    screen_wait_value(inspector, "edits", "none");
    assert_int_equal(screen_quit(inspector), 0);
    screen_keys(window, "Right");
    screen_wait_value(window, "shown-tick", "1");
    assert_int_equal(screen_quit(window), 0);
    visit_end(&visit);
}

TEST(the_inspector_follows_a_live_run_into_a_branch) {
    Visit visit = {.screen = screen_open(), .scratch = scratch_new()};
    ScreenWindow *window = screen_start(visit.screen, visit.scratch.folder,
                                        WORDS("biotope-view", "boids", "--paused"));
    screen_keys(window, "shift+Right");
    screen_wait_value(window, "shown-tick", "100");
    screen_hover(window, "creature 1");
    screen_value(window, "hovered");
    screen_keys(window, "b i");
    ScreenWindow *inspector = screen_attach(visit.screen, "biotope-inspect");
    screen_wait_text(inspector, "creature 1 at tick 100");
    screen_keys(window, "shift+Right");
    screen_wait_text(inspector, "at tick 200");
    screen_keys(window, "Left");
    screen_wait_text(inspector, "at tick 199");
    enter(window, "colon", "command", "remove 1");
    screen_wait_value(inspector, "out-of-step", "not alive at 199");
    visit_end(&visit);
}

TEST(a_creature_followed_from_the_start_is_seen_among_the_others) {
    Visit visit = {.screen = screen_open(), .scratch = scratch_new()};
    ScreenWindow *window = screen_start(visit.screen, visit.scratch.folder,
                                        WORDS("biotope-view", "boids", "--paused", "--id=7"));
    const Rect followed = screen_rect(window, "creature 7");
    double farthest = 0;
    char *name;
    for (size_t i = 0; (name = screen_find(window, "creature ", i)) != NULL; i++) {
        farthest = maths_max(farthest, fabs(screen_rect(window, name).x - followed.x));
        free(name);
    }
    assert_true(farthest > 100);
    visit_end(&visit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_creature_that_is_not_alive_is_found_visited_and_saved),
        cmocka_unit_test(the_living_are_sorted_and_chosen),
        cmocka_unit_test(the_inspector_keeps_in_step_and_keeps_its_edits),
        cmocka_unit_test(the_inspector_follows_a_live_run_into_a_branch),
        cmocka_unit_test(a_creature_followed_from_the_start_is_seen_among_the_others),
        cmocka_unit_test(in_every_world_a_creature_can_be_followed_and_all_can_be_coloured),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
