// A world in three dimensions and its gene pool, in the window and in exports.
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/screen.h"

#include "formats/creature_file.h"
#include "formats/recording/recording.h"

#include <inttypes.h>

#define LAST_TICK "1500"

static Scratch record_walk(void) {
    Scratch scratch = scratch_new();
    Program run = RUN_IN(scratch.folder, "biotope", "run", "sticks", "--ticks", LAST_TICK,
                         "--set=starting-energy=200", "-o", "walk.biotope");
    assert_status(&run, 0);
    program_free(&run);
    return scratch;
}

static ScreenWindow *open_viewer(Screen *screen, const Scratch *scratch) {
    ScreenWindow *window = screen_start(
        screen, scratch->folder,
        WORDS("biotope-view", "walk.biotope", "--tick", LAST_TICK, "--size", "1280x800"));
    screen_wait_value(window, "shown-tick", LAST_TICK);
    return window;
}

static double settled_reach(ScreenWindow *window) {
    screen_wait_gone(window, "camera-moving");
    return strtod(screen_value(window, "reach"), NULL);
}

// The name of the table's top row. Free it.
static char *top_row(ScreenWindow *window) {
    char *name = NULL;
    for (size_t i = 0; (name = screen_find(window, "pool/", i)) != NULL; i++) {
        if (strspn(name + strlen("pool/"), "0123456789") > 0) {
            break;
        }
        free(name);
    }
    REQUIRE(name != NULL);
    return name;
}

TEST(the_camera_orbits_zooms_picks_and_follows) {
    Scratch scratch = record_walk();
    Screen *screen = screen_open();
    ScreenWindow *window = open_viewer(screen, &scratch);
    screen_wait_value(window, "angle", "25,18");
    screen_keys(window, "d w");
    screen_wait_value(window, "angle", "40,26");
    screen_drag(window, "scene", (Vector){0.5, 0.1}, (Vector){0.5, 0.9});
    screen_wait_value(window, "angle", "40,90");
    screen_keys(window, "s s s s s s s s f");
    const double whole = settled_reach(window);
    screen_scroll(window, "scene", -2);
    assert_near(settled_reach(window) / whole, 1.44, 0.01);

    char *creature = screen_find(window, "creature ", 0);
    REQUIRE(creature != NULL);
    screen_click(window, creature);
    screen_wait_value(window, "selected", creature + strlen("creature "));
    screen_shoot(window, "space-whole");
    screen_keys(window, "c");
    assert_true(settled_reach(window) < whole / 1.5);
    screen_shoot(window, "space-followed");
    screen_keys(window, "shift+a shift+a shift+a shift+a shift+a shift+a shift+a shift+a shift+a "
                        "shift+a shift+a shift+a shift+a shift+a shift+a shift+a");
    screen_wait_gone(window, creature);
    screen_keys(window, "f");
    assert_near(settled_reach(window), whole, whole / 100);
    free(creature);
    assert_int_equal(screen_quit(window), 0);
    screen_close(screen);
    scratch_free(&scratch);
}

TEST(a_row_of_the_gene_pool_plays_alone_and_is_saved_and_inspected) {
    Scratch scratch = record_walk();
    Diagnostics diagnostics = {0};
    Recording *recording = recording_open(scratch_path(&scratch, "walk.biotope"), &diagnostics);
    REQUIRE(recording != NULL);
    Run *run = recording_run_at(recording, recording_summary(recording)->last_tick, &diagnostics);
    REQUIRE(run != NULL);
    const World *world = run->world;
    REQUIRE(world->type->gene_pool_size(world) > 2);
    GenePoolEntry best = {.fitness = -HUGE_VAL};
    for (size_t i = 0; i < world->type->gene_pool_size(world); i++) {
        const GenePoolEntry entry = world->type->gene_pool_entry(world, i);
        best = entry.fitness > best.fitness ? entry : best;
    }
    REQUIRE(best.genotype != NULL);
    const size_t files = scratch_count(&scratch);

    Screen *screen = screen_open();
    // The viewer's scratch files go here, where they can be counted.
    char *usual = string_copy(getenv("TMPDIR") != NULL ? getenv("TMPDIR") : "/tmp");
    REQUIRE(setenv("TMPDIR", scratch.folder, 1) == 0);
    ScreenWindow *window = open_viewer(screen, &scratch);
    REQUIRE(setenv("TMPDIR", usual, 1) == 0);
    free(usual);
    screen_wait_text(window, "mean-fitness");
    char *row = top_row(window);
    screen_click(window, row);
    char *title = string_printf("Genotype %" PRId64 ", alone", best.genotype->ancestry.id);
    screen_wait_value(window, "solo", title);
    assert_int_equal(scratch_count(&scratch), files + 1);
    screen_fill(window, "tick", "300");
    screen_wait_value(window, "shown-tick", "300");
    screen_wait_gone(window, "camera-moving");
    assert_null(screen_find(window, "creature ", 1));
    screen_shoot(window, "space-solo");

    screen_click(window, "save");
    screen_fill(window, "file-name", "best.xml");
    screen_wait_text(window, "Saved best.xml");
    CreatureFile *saved = creature_file_open(scratch_path(&scratch, "best.xml"), &diagnostics);
    REQUIRE(saved != NULL);
    assert_int_equal(genome_hash(saved->creatures.items[0].genome),
                     genome_hash(best.genotype->genome));
    assert_same_real(saved->creatures.items[0].state[STATE_FITNESS].number, best.fitness);

    screen_click(window, "inspect");
    ScreenWindow *inspector = screen_attach(screen, "biotope-inspect");
    assert_contains(screen_value(inspector, "window"), "creature 1 at tick 300");
    assert_int_equal(screen_quit(inspector), 0);

    screen_click(window, "pool/genotype");
    char *first = top_row(window);
    assert_string_equal(first, "pool/0");
    screen_click(window, "pool/genotype");
    char *last = top_row(window);
    assert_int_equal(strtol(last + strlen("pool/"), NULL, 10),
                     world->type->gene_pool_size(world) - 1);
    screen_click(window, strcmp(last, row) != 0 ? last : "pool/0");
    screen_wait_change(window, "solo", title);
    screen_keys(window, "Escape");
    screen_wait_gone(window, "solo");
    screen_wait_value(window, "shown-tick", LAST_TICK);
    screen_click(window, "gene-pool");
    screen_wait_gone(window, "pool");
    assert_int_equal(screen_quit(window), 0);
    screen_close(screen);
    assert_int_equal(scratch_count(&scratch), files + 1);

    free(last);
    free(first);
    free(title);
    free(row);
    creature_file_free(saved);
    run_free(run);
    recording_close(recording);
    assert_no_diagnostics(&diagnostics);
    scratch_free(&scratch);
}

static void assert_export(const Scratch *scratch, const char *option, const char *file, int status,
                          const char *said) {
    Program view =
        RUN_IN(scratch->folder, "biotope-view", "walk.biotope", option, "--export", file);
    assert_status(&view, status);
    assert_contains(text_string(&view.err), said);
    program_free(&view);
}

TEST(an_export_is_all_vectors_and_takes_an_angle) {
    Scratch scratch = record_walk();
    assert_export(&scratch, "--angle=25,18", "a.svg", 0, "");
    assert_export(&scratch, "--angle=-90,60", "b.svg", 0, "");
    assert_contains(scratch_read(&scratch, "a.svg"), "<linearGradient");
    assert_null(strstr(scratch_read(&scratch, "a.svg"), "<image"));
    assert_string_not_equal(scratch_read(&scratch, "a.svg"), scratch_read(&scratch, "b.svg"));
    const char *const faults[] = {"--angle=25", "--angle=,18", "--angle=0,91", "--angle=0,9x"};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        assert_export(&scratch, faults[i], "c.svg", 2, "--angle cannot be");
    }
    assert_export(&scratch, "--id=999999", "c.svg", 1, "no creature 999999 at tick " LAST_TICK);
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_camera_orbits_zooms_picks_and_follows),
        cmocka_unit_test(a_row_of_the_gene_pool_plays_alone_and_is_saved_and_inspected),
        cmocka_unit_test(an_export_is_all_vectors_and_takes_an_angle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
