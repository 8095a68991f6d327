#include "tests/support/program.h"
#include "tests/support/screen.h"
#include "tests/viewer/recorded.h"

#include "core/base/hash.h"
#include "formats/experiment_file.h"
#include "formats/recording/recording.h"

typedef struct Sitting {
    Scratch scratch;
    Screen *screen;
    ScreenWindow *window;
} Sitting;

static Sitting sitting_new(void) {
    return (Sitting){.screen = screen_open(), .scratch = scratch_new()};
}

static void sitting_free(Sitting *sitting) {
    screen_close(sitting->screen);
    scratch_free(&sitting->scratch);
}

static void settle_at(ScreenWindow *window, const char *tick) {
    screen_wait_value(window, "shown-tick", tick);
    screen_wait_value(window, "player", "still");
}

// A run opens playing, so one that stands at tick 0 takes a reset.
static void pause_at_start(ScreenWindow *window) {
    screen_wait_value(window, "live", "LIVE");
    screen_keys(window, "ctrl+r 2");
    settle_at(window, "0");
}

static ScreenWindow *start_live(Sitting *sitting, const char *world) {
    sitting->window = screen_start(sitting->screen, sitting->scratch.folder,
                                   WORDS("biotope-view", world, "--size", "1024x640"));
    pause_at_start(sitting->window);
    return sitting->window;
}

static void answer_chooser(ScreenWindow *window, const char *name) {
    screen_fill(window, "file-name", name);
    screen_wait_gone(window, "file-name");
}

static void discard_all(ScreenWindow *window) {
    screen_keys(window, "ctrl+q");
    screen_wait_value(window, "dialog", "Keep this run?");
    screen_click(window, screen_has(window, "answer/Discard all") ? "answer/Discard all"
                                                                  : "answer/Discard");
    assert_int_equal(screen_wait_exit(window), 0);
}

static Recording *open_saved(Sitting *sitting, const char *name) {
    Diagnostics diagnostics = {0};
    Recording *recording = recording_open(scratch_path(&sitting->scratch, name), &diagnostics);
    assert_no_diagnostics(&diagnostics);
    return recording;
}

static void assert_says(Program program, const char *part) {
    assert_status(&program, 0);
    assert_non_null(strstr(text_string(&program.out), part));
    program_free(&program);
}

TEST(a_run_steered_by_hand_is_saved_and_verifies) {
    Sitting sitting = sitting_new();
    const char *folder = sitting.scratch.folder;
    ScreenWindow *window =
        screen_start(sitting.screen, folder, WORDS("biotope-view", "--size", "1024x640"));
    screen_click(window, "world/critters");
    pause_at_start(window);
    screen_keys(window, "shift+Right");
    settle_at(window, "100");
    screen_click(window, "parameter:garden");
    screen_wait_value(window, "parameter:garden", "off");
    screen_keys(window, "shift+Right");
    settle_at(window, "200");
    screen_click(window, "action:blight");
    screen_keys(window, "shift+Right");
    screen_wait_value(window, "live", "ENDED"); // with no garden, nothing survives a blight
    screen_wait_value(window, "player", "still");
    screen_keys(window, "Prior Next");
    screen_wait_text(window, ": All have died out");
    screen_click_at(window, "timeline", (Vector){0.125, 0.5});
    screen_wait_value(window, "parameter:garden", "on");
    screen_wait_value(window, "live", "PAST");
    screen_hover(window, "mark:200");
    screen_wait_text(window, "Tick 200: Do blight");
    screen_shoot(window, "live-critters");
    screen_keys(window, "ctrl+s");
    answer_chooser(window, "steered");
    screen_keys(window, "ctrl+shift+s");
    answer_chooser(window, "steered");

    scratch_write(&sitting.scratch, "typed.xml",
                  "<experiment world=\"critters\" ticks=\"300\">"
                  "<at tick=\"100\"><set name=\"garden\" value=\"false\"/></at>"
                  "<at tick=\"200\"><do action=\"blight\"/></at></experiment>");
    Recording *saved = open_saved(&sitting, "steered.biotope");
    const HashText hash = hash_text(recording_summary(saved)->hash);
    recording_close(saved);
    assert_says(RUN_IN(folder, "biotope", "verify", "steered.biotope"), hash.text);
    assert_says(RUN_IN(folder, "biotope", "run", "steered.xml", "--no-record", "--json"),
                hash.text);
    assert_says(RUN_IN(folder, "biotope", "run", "typed.xml", "--no-record", "--json"), hash.text);
    sitting_free(&sitting);
}

TEST(a_drag_is_one_intervention_and_the_tool_places_bodies_while_paused) {
    Sitting sitting = sitting_new();
    ScreenWindow *window = start_live(&sitting, "boids");
    screen_keys(window, "Right");
    settle_at(window, "1");
    screen_click(window, "section:Status");
    screen_drag(window, "slider:least-speed", (Vector){0.7, 0.5}, (Vector){0.9, 0.5});
    screen_fill(window, "parameter:least-speed", "far");
    screen_wait_text(window, "\"far\"");
    screen_keys(window, "Escape");
    screen_click(window, "action:startle");
    screen_click_at(window, "scene", (Vector){0.5, 0.5});
    screen_keys(window, "n Right Down Return");
    screen_click(window, "tool-choice");
    screen_click(window, "tool-choice/obstacle");
    screen_click_at(window, "scene", (Vector){0.3, 0.6});
    screen_shoot(window, "live-boids");
    screen_keys(window, "Escape");
    screen_click_at(window, "scene", (Vector){0.3, 0.6});
    screen_keys(window, "Delete ctrl+s");
    answer_chooser(window, "placed");
    settle_at(window, "1");

    Recording *saved = open_saved(&sitting, "placed.biotope");
    const Experiment *experiment = recording_experiment(saved);
    const InterventionKind kinds[] = {INTERVENTION_SET, INTERVENTION_DO, INTERVENTION_ADD,
                                      INTERVENTION_ADD, INTERVENTION_REMOVE};
    REQUIRE(experiment->interventions.count == COUNT_OF(kinds));
    const Intervention *done = experiment->interventions.items;
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        assert_int_equal(done[i].kind, kinds[i]);
    }
    assert_near(done[1].placement.x, 80, 1);
    assert_near(done[1].placement.y, 50, 1);
    assert_true(done[2].genome != NULL && done[2].placement.x > 82 && done[2].placement.y > 52);
    assert_true(done[3].genome == NULL && done[3].placement.x < 60);
    recording_close(saved);
    sitting_free(&sitting);
}

TEST(a_creature_from_a_file_is_placed_on_the_ground_in_three_dimensions) {
    Sitting sitting = sitting_new();
    scratch_write(
        &sitting.scratch, "fork.xml",
        "<creature world=\"sticks\"><genotype encoding=\"f1\">X(X,X)</genotype></creature>");
    scratch_write(&sitting.scratch, "critter.xml",
                  "<creature world=\"critters\" x-genes=\"++\" y-genes=\"--\"/>");
    ScreenWindow *window = start_live(&sitting, "sticks");
    char *births = string_printf("%ld", strtol(screen_value(window, "value:births"), NULL, 10) + 1);
    screen_keys(window, "n");
    screen_click(window, "tool-choice");
    screen_click(window, "tool-choice/From a file…");
    screen_fill(window, "file-name", "critter.xml");
    screen_wait_text(window, "no sticks creature");
    answer_chooser(window, "fork.xml");
    screen_click_at(window, "scene", (Vector){0.5, 0.7});
    screen_wait_value(window, "value:births", births);
    screen_click(window, "section:Status");
    screen_fill(window, "parameter-filter", "WATER");
    assert_true(screen_has(window, "parameter:water-level"));
    assert_false(screen_has(window, "parameter:modifiers"));
    screen_shoot(window, "live-sticks");
    free(births);
    discard_all(window);
    sitting_free(&sitting);
}

TEST(a_click_adds_a_creature_to_every_flat_world) {
    Sitting sitting = sitting_new();
    static const char *const WORLDS[] = {"blocks", "cambrium", "critters", "boids", "floys"};
    for (size_t i = 0; i < COUNT_OF(WORLDS); i++) {
        ScreenWindow *window = screen_start(
            sitting.screen, sitting.scratch.folder,
            WORDS("biotope-view", WORLDS[i], "--set", "founders=1", "--paused", "--size=1024x640"));
        settle_at(window, "0");
        screen_keys(window, "2 n");
        const long births = strtol(screen_value(window, "value:births"), NULL, 10);
        char *one_more = string_printf("%ld", births + 1);
        screen_click_at(window, "scene", (Vector){0.413, 0.437});
        screen_wait_value(window, "value:births", one_more);
        free(one_more);
        discard_all(window);
    }
    sitting_free(&sitting);
}

TEST(the_rates_give_way_to_the_legend_of_the_timeline) {
    Sitting sitting = sitting_new();
    ScreenWindow *window = start_live(&sitting, "sticks");
    screen_keys(window, "u");
    screen_wait_text(window, "0 ticks/s");
    static const int WIDTHS[] = {1024, 800};
    for (size_t i = 0; i < COUNT_OF(WIDTHS); i++) {
        screen_resize(window, WIDTHS[i], 640);
        const Rect legend = screen_rect(window, "timeline-legend");
        assert_true(legend.width > 50);
        assert_true(screen_rect(window, "rates").x >= legend.x + legend.width);
    }
    screen_shoot(window, "live-rates");
    sitting_free(&sitting);
}

TEST(tab_completes_the_path_of_a_creature) {
    Sitting sitting = sitting_new();
    scratch_write(&sitting.scratch, "my critter.xml",
                  "<creature world=\"critters\" x-genes=\"++\" y-genes=\"--\"/>");
    ScreenWindow *window = start_live(&sitting, "critters");
    screen_keys(window, "colon");
    screen_type(window, "tool ./my");
    screen_keys(window, "Tab");
    screen_wait_value(window, "command", "tool \"./my critter.xml\" ");
    screen_keys(window, "Return");
    screen_wait_value(window, "tool-choice", "my critter.xml");
    sitting_free(&sitting);
}

static ScreenWindow *view_pond(Sitting *sitting) {
    return screen_start(sitting->screen, sitting->scratch.folder,
                        WORDS("biotope-view", "pond.biotope", "--tick=150", "--size=1024x640"));
}

TEST(a_recording_keeps_its_bytes_through_bookmarks_loops_and_branches) {
    Sitting sitting = sitting_new();
    const char *path = record_pond(&sitting.scratch);
    Diagnostics diagnostics = {0};
    Text before = {0};
    Text after = {0};
    REQUIRE(file_read(path, &before, &diagnostics));
    ScreenWindow *window = view_pond(&sitting);
    screen_keys(window, "m");
    screen_type(window, "First split");
    screen_keys(window, "Return bracketleft shift+Right bracketright");
    screen_wait_value(window, "loop-range", "150-250");
    assert_int_equal(screen_quit(window), 0);

    window = view_pond(&sitting);
    screen_keys(window, "End Prior");
    screen_wait_text(window, "Tick 150: First split");
    screen_keys(window, "2 u shift+Right");
    settle_at(window, "250");
    screen_wait_text(window, "starts a branch");
    screen_command(window, "add plant 0 0");
    screen_wait_value(window, "branch", "Branch 1");
    screen_wait_text(window, "of 250");
    screen_click(window, "mark:150");
    settle_at(window, "150");
    screen_keys(window, "bracketleft");
    screen_shoot(window, "live-branch");
    screen_keys(window, "ctrl+b");
    screen_wait_text(window, "of 600");
    settle_at(window, "150");

    screen_keys(window, "ctrl+q");
    screen_wait_text(window, "Branch 1 has reached tick 250");
    screen_shoot(window, "live-closing");
    screen_click(window, "answer/Cancel");
    screen_keys(window, "ctrl+n Return");
    screen_fill(window, "file-name", "kept");
    screen_value(window, "world/critters");
    assert_int_equal(screen_quit(window), 0);
    assert_says(RUN_IN(sitting.scratch.folder, "biotope", "verify", "kept.biotope"), "250 ticks");
    REQUIRE(file_read(path, &after, &diagnostics) && after.length == before.length);
    assert_memory_equal(after.bytes, before.bytes, before.length);
    text_free(&before);
    text_free(&after);
    sitting_free(&sitting);
}

TEST(the_window_keeps_to_the_end_of_a_recording_that_grows) {
    Sitting sitting = sitting_new();
    Diagnostics diagnostics = {0};
    Experiment *experiment = experiment_new(world_type_find("traffic"));
    REQUIRE(experiment_finish(experiment, &diagnostics));
    Recorder *recorder = recorder_create(scratch_path(&sitting.scratch, "road.biotope"), experiment,
                                         1, false, &diagnostics);
    REQUIRE(recorder != NULL);
    ScreenWindow *window =
        screen_start(sitting.screen, sitting.scratch.folder, WORDS("biotope-view", "road.biotope"));
    screen_click(window, "tail");
    for (int i = 0; i < 40; i++) {
        REQUIRE(recorder_step(recorder, &diagnostics));
    }
    REQUIRE(recorder_close(recorder, &diagnostics));
    settle_at(window, "40");
    assert_int_equal(screen_quit(window), 0);
    experiment_free(experiment);
    sitting_free(&sitting);
}

// On the way, the other history shows its last tick, where this body is gone.
TEST(the_selection_follows_a_change_of_branch) {
    Sitting sitting = sitting_new();
    ScreenWindow *window = start_live(&sitting, "floys");
    screen_command(window, "step 2");
    settle_at(window, "2");
    screen_command(window, "remove 5");
    screen_command(window, "step 2");
    settle_at(window, "4");
    screen_command(window, "goto 1");
    settle_at(window, "1");
    screen_command(window, "remove 6");
    screen_wait_value(window, "branch", "Branch 2");
    screen_command(window, "select 5");
    screen_click(window, "side-tabs/Creature");
    screen_wait_text(window, "Family and neighbours");
    screen_command(window, "branch 1");
    screen_wait_value(window, "branch", "Restart 1");
    settle_at(window, "1");
    screen_wait_text(window, "Family and neighbours");
    discard_all(window);
    sitting_free(&sitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_steered_by_hand_is_saved_and_verifies),
        cmocka_unit_test(a_drag_is_one_intervention_and_the_tool_places_bodies_while_paused),
        cmocka_unit_test(a_creature_from_a_file_is_placed_on_the_ground_in_three_dimensions),
        cmocka_unit_test(a_click_adds_a_creature_to_every_flat_world),
        cmocka_unit_test(the_rates_give_way_to_the_legend_of_the_timeline),
        cmocka_unit_test(tab_completes_the_path_of_a_creature),
        cmocka_unit_test(a_recording_keeps_its_bytes_through_bookmarks_loops_and_branches),
        cmocka_unit_test(the_window_keeps_to_the_end_of_a_recording_that_grows),
        cmocka_unit_test(the_selection_follows_a_change_of_branch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
