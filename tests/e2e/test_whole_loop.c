// From a replay to an edit and on to a figure, in both windows with real clicks and keys.
#include "core/worlds/genome_edit.h"
#include "tests/e2e/whole_loop.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/screen.h"

#include "core/base/numbers.h"
#include "core/run/watching/decisions.h"
#include "formats/creature_file.h"
#include "formats/recording/recording.h"
#include "tests/support/shortcuts.h"

#include <inttypes.h>

enum { TICKS = 400 };

typedef struct Desk {
    Scratch scratch;
    Screen *screen;
    ScreenWindow *viewer;
    Recording *recording; // to work out what the windows should show
    Diagnostics diagnostics;
} Desk;

static void run_biotope(const Desk *desk, const char *const *words) {
    Program program = program_run((Launch){.folder = desk->scratch.folder, .words = words});
    assert_status(&program, 0);
    program_free(&program);
}

static Desk desk_open(const char *world, const char *setting) {
    Desk desk = {.screen = screen_open(), .scratch = scratch_new()};
    run_biotope(&desk, WORDS("biotope", "run", world, "--set", setting, "--ticks",
                             number_exact(TICKS).text, "-o", "pond.biotope"));
    desk.recording = recording_open(scratch_path(&desk.scratch, "pond.biotope"), &desk.diagnostics);
    REQUIRE(desk.recording != NULL);
    desk.viewer =
        screen_start(desk.screen, desk.scratch.folder, WORDS("biotope-view", "pond.biotope"));
    return desk;
}

static void desk_close(Desk *desk) {
    screen_close(desk->screen);
    recording_close(desk->recording);
    assert_no_diagnostics(&desk->diagnostics);
    scratch_free(&desk->scratch);
}

static double number_in(const char *text) {
    double number = 0;
    REQUIRE(number_scan(text, &number) == strlen(text));
    return number;
}

static int64_t shown_tick(const Desk *desk) {
    screen_wait_value(desk->viewer, "player", "still");
    return (int64_t)number_in(screen_value(desk->viewer, "shown-tick"));
}

static Genome *genome_at(Desk *desk, int64_t tick, Id id) {
    Creature creature;
    REQUIRE(recording_creature_at(desk->recording, tick, id, &creature, &desk->diagnostics));
    Genome *genome = genome_copy(creature.genome);
    creature_free(&creature);
    return genome;
}

// Counts the inputs that were not 0, and compares all with those of the inspector, if there is one.
static size_t count_inputs(Desk *desk, int64_t tick, Id id, ScreenWindow *inspector) {
    Genome *genome = genome_at(desk, tick, id);
    Networks networks = genome_networks(genome);
    Run *run = recording_run_at(desk->recording, tick, &desk->diagnostics);
    REQUIRE(run != NULL);
    KeptDecisions decisions = decisions_watch_step(run, id);
    REQUIRE(decisions.count == 1);
    size_t stirred = 0;
    for (size_t i = 0; i < networks.items[0].nodes.count; i++) {
        const Node *node = &networks.items[0].nodes.items[i];
        const double sensed = decisions.items[0].before.values[i];
        stirred += node_is_input(node) && sensed != 0;
        if (node_is_input(node) && inspector != NULL) {
            char *name = string_printf("node %s", node->name);
            assert_same_real(number_in(screen_value(inspector, name)), sensed);
            free(name);
        }
    }
    decisions_free(&decisions);
    run_free(run);
    networks_free(&networks);
    genome_free(genome);
    return stirred;
}

// Takes one that senses something, since inputs at rest would look alike at every tick.
static Id click_creature(Desk *desk, Id other_than) {
    const int64_t tick = shown_tick(desk);
    Id chosen = 0;
    for (size_t index = 0; chosen == 0; index++) {
        char *name = screen_find(desk->viewer, "creature ", index);
        REQUIRE(name != NULL);
        const char *digits = name + strlen("creature ");
        const Id id = (Id)number_in(digits);
        if (id != other_than && count_inputs(desk, tick, id, NULL) >= 2) {
            screen_click(desk->viewer, name);
            screen_wait_value(desk->viewer, "selected", digits);
            chosen = id;
        }
        free(name);
    }
    return chosen;
}

static void assert_shows_inputs(Desk *desk, ScreenWindow *inspector, int64_t tick, Id id) {
    char *title = string_printf("%" PRId64 " at tick %s", id, number_grouped(tick).text);
    screen_wait_text(inspector, title);
    free(title);
    assert_true(count_inputs(desk, tick, id, inspector) > 0);
}

// The file must hold the creature's genome with this one weight changed, and nothing else.
static void assert_saved(Desk *desk, const char *file, Genome *original, const char *network_name,
                         const char *link_name, double weight) {
    const uint64_t before = genome_hash(original);
    Networks networks = genome_networks(original);
    const Network *network =
        &networks.items[networks_require(&networks, network_name, &desk->diagnostics)];
    const size_t link = network_require_link(network, link_name, &desk->diagnostics);
    REQUIRE(link != NOT_FOUND);
    REQUIRE(genome_set_weight(original, network, link, weight, &desk->diagnostics));
    Genome *saved = creature_file_read_genome(scratch_path(&desk->scratch, file), NOT_FOUND,
                                              &desk->diagnostics);
    REQUIRE(saved != NULL);
    assert_int_equal(genome_hash(saved), genome_hash(original));
    assert_int_not_equal(genome_hash(saved), before);
    genome_free(saved);
    networks_free(&networks);
}

TEST(a_creature_goes_from_a_replay_through_an_edit_into_a_new_run) {
    Desk desk = desk_open("cambrium", "founders=6");
    screen_drag(desk.viewer, "timeline", (Vector){0.9, 0.4}, (Vector){0.5, 0.4});
    const int64_t tick = shown_tick(&desk);
    assert_in_range(tick, TICKS / 2 - 1, TICKS / 2 + 1);
    const Id id = click_creature(&desk, 0);
    screen_keys(desk.viewer, "i");
    ScreenWindow *inspector = screen_attach(desk.screen, "biotope-inspect");
    assert_shows_inputs(&desk, inspector, tick, id);

    const double speed = number_in(screen_value(inspector, "node RightEngine"));
    const double old_weight = number_in(screen_value(inspector, "link Brain->RightEngine"));
    const double brain = number_in(screen_value(inspector, "node Brain"));
    screen_click(inspector, "link Brain->RightEngine");
    screen_fill(inspector, "weight", "7.25");
    screen_wait_value(inspector, "link Brain->RightEngine", "7.25");
    assert_near(number_in(screen_value(inspector, "node RightEngine")),
                speed + (7.25 - old_weight) * brain, 1e-9);
    screen_click(inspector, "save");
    screen_fill(inspector, "file-name", "edited.xml");
    screen_wait_value(inspector, "edits", "none");
    screen_shoot(inspector, "whole-loop");
    Genome *original = genome_at(&desk, tick, id);
    assert_saved(&desk, "edited.xml", original, "brain", "Brain->RightEngine", 7.25);
    genome_free(original);
    run_biotope(&desk, WORDS("biotope", "run", "cambrium", "--add", "edited.xml:2", "--ticks", "10",
                             "--no-record"));

    // Only the same inspector can ask about this edit when it is sent the next creature.
    screen_click(inspector, "undo");
    screen_wait_value(inspector, "edits", "unsaved");
    screen_keys(desk.viewer, "Left");
    assert_int_equal(shown_tick(&desk), tick - 1);
    const Id other = click_creature(&desk, id);
    screen_click(desk.viewer, "inspect");
    screen_click(inspector, "answer/Discard");
    assert_shows_inputs(&desk, inspector, tick - 1, other);
    screen_quit(inspector);
    assert_int_equal(screen_quit(desk.viewer), 0);
    desk_close(&desk);
}

TEST(each_window_survives_the_closing_of_the_other) {
    Desk desk = desk_open("cambrium", "founders=6");
    const Id id = click_creature(&desk, 0);
    screen_keys(desk.viewer, "i");
    screen_quit(screen_attach(desk.screen, "biotope-inspect"));

    screen_keys(desk.viewer, "Right");
    assert_int_equal(shown_tick(&desk), 1);
    screen_keys(desk.viewer, "i");
    ScreenWindow *inspector = screen_attach(desk.screen, "biotope-inspect");
    assert_int_equal(screen_quit(desk.viewer), 0);
    assert_shows_inputs(&desk, inspector, 1, id);
    screen_click(inspector, "link Brain->RightEngine");
    screen_wait_value(inspector, "weight", "5");
    screen_quit(inspector);
    desk_close(&desk);
}

static void toggle(ScreenWindow *inspector, const char *node, const char *twin) {
    const bool was_on = string_equal(screen_value(inspector, node), "1");
    screen_click(inspector, node);
    screen_wait_value(inspector, node, was_on ? "0" : "1");
    screen_wait_value(inspector, twin, was_on ? "1" : "0");
}

TEST(a_block_from_a_replay_is_made_to_choose_otherwise) {
    Desk desk = desk_open("blocks", "procedure=dp4");
    screen_drag(desk.viewer, "timeline", (Vector){0.9, 0.4}, (Vector){0.05, 0.4});
    const int64_t tick = shown_tick(&desk);
    char *creature = screen_find(desk.viewer, "creature ", 0);
    REQUIRE(creature != NULL);
    screen_click(desk.viewer, creature);
    free(creature);
    const Id id = (Id)number_in(screen_value(desk.viewer, "selected"));
    screen_keys(desk.viewer, "i");
    ScreenWindow *inspector = screen_attach(desk.screen, "biotope-inspect");
    assert_contains(screen_value(inspector, "origin"), "All is as in the run. In the run it ");
    screen_shoot(inspector, "replayed-block");
    screen_wait_text(inspector, "the move");
    screen_click(inspector, "tab/Stages");
    char *opened_on = string_copy(screen_value(inspector, "network"));
    assert_contains(screen_value(inspector, "verdict"), opened_on);
    free(opened_on);
    screen_click(inspector, "network/stb");
    screen_shoot(inspector, "replayed-stages");
    screen_click(inspector, "tab/Network");
    screen_click(inspector, "network/sta");
    toggle(inspector, "node dead", "node ~dead");
    toggle(inspector, "node hungry", "node ~hungry");

    char *verdict = string_copy(screen_value(inspector, "verdict"));
    const char *loser = strstr(verdict, "eat") == NULL ? "eat" : "move";
    const bool dead = string_equal(screen_value(inspector, "node dead"), "1");
    char *link = string_printf("link %s->%s", dead ? "dead" : "~dead", loser);
    char *victory = string_printf("%s wins by ", loser);
    screen_click(inspector, link);
    for (int notch = 0; notch < 100 && strstr(screen_value(inspector, "verdict"), victory) == NULL;
         notch++) {
        screen_scroll(inspector, link, 1);
    }
    assert_contains(screen_value(inspector, "verdict"), victory);
    const double weight = number_in(screen_value(inspector, link));
    screen_keys(inspector, "ctrl+z");
    assert_contains(screen_value(inspector, "verdict"), "tie: ");
    screen_keys(inspector, "ctrl+shift+z");
    assert_contains(screen_value(inspector, "verdict"), victory);
    screen_shoot(inspector, "inspector");

    screen_keys(inspector, "ctrl+s");
    screen_fill(inspector, "file-name", "edited.xml");
    screen_wait_value(inspector, "edits", "none");
    Genome *original = genome_at(&desk, tick, id);
    assert_saved(&desk, "edited.xml", original, "sta", link + strlen("link "), weight);
    genome_free(original);
    free(verdict);
    free(link);
    free(victory);
    screen_quit(inspector);
    desk_close(&desk);
}

TEST(a_changed_weight_goes_from_its_explanation_to_a_figure_of_both_runs) {
    whole_loop((LoopPlan){.world = "cambrium", .reason = "Smallest change of a weight"});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_changed_weight_goes_from_its_explanation_to_a_figure_of_both_runs),
        cmocka_unit_test(a_creature_goes_from_a_replay_through_an_edit_into_a_new_run),
        cmocka_unit_test(a_block_from_a_replay_is_made_to_choose_otherwise),
        cmocka_unit_test(each_window_survives_the_closing_of_the_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
