#include "core/worlds/registry.h"
#include "tests/support/figures.h"
#include "tests/support/program.h"
#include "tests/support/recordings.h"
#include "tests/support/scratch.h"
#include "tests/support/screen.h"

static void expect(const Scratch *scratch, const char *const *words, int status, const char *part) {
    const Launch launch = {
        .folder = scratch->folder, .words = words, .environment = WORDS("DISPLAY")};
    program_expect(program_run(launch), status, part);
}

#define VIEW(...) WORDS("biotope-view", "run.biotope", __VA_ARGS__)

static void type_command(ScreenWindow *window, const char *line) {
    screen_keys(window, "colon");
    screen_type(window, line);
    screen_keys(window, "Return");
}

// The one value that a query gives. The scratch owns it.
static const char *ask(Scratch *scratch, const char *sql) {
    char *value = sql_rows(scratch_path(scratch, "run.biotope"), sql);
    value[strcspn(value, "\n")] = '\0';
    LIST_PUSH(&scratch->strings, value);
    return value;
}

TEST(every_world_exports_both_plots) {
    Diagnostics diagnostics = {0};
    FigureStyle style;
    REQUIRE(figure_style_preset("nature-1col", &style, &diagnostics));
    for (size_t i = 0; i < world_type_count(); i++) {
        Scratch scratch = scratch_new();
        Experiment *experiment = small_experiment(world_type_at(i), 5);
        record_ticks(scratch_path(&scratch, "run.biotope"), experiment, 100);
        experiment_free(experiment);
        expect(&scratch,
               VIEW("--lineage=tree", "--genotype=1", "--preset=nature-1col", "--caption",
                    "--export=tree.pdf"),
               0, "The heavy line leads to genotype 1.");
        expect(&scratch,
               VIEW("--lineage=muller", "--preset=nature-1col", "--greyscale", "--caption",
                    "--export=muller.pdf"),
               0, "from tick 0 to 100. A Muller plot");
        assert_pdf_in_style(scratch_path(&scratch, "tree.pdf"), &style);
        assert_pdf_in_style(scratch_path(&scratch, "muller.pdf"), &style);
        scratch_free(&scratch);
    }
}

static Scratch record_critters(void) {
    Scratch scratch = scratch_new();
    expect(&scratch,
           WORDS("biotope", "run", "critters", "--set=founders=200", "--ticks=1500", "-o",
                 "run.biotope"),
           0, "");
    return scratch;
}

TEST(mistakes_are_named_and_write_nothing) {
    Scratch scratch = record_critters();
    scratch_write(&scratch, "old.pdf", "kept");
    const size_t files = scratch_count(&scratch);
    expect(&scratch, VIEW("--lineage=bush"), 2, "tree or muller, not \"bush\"");
    expect(&scratch, VIEW("--genotype=3"), 2, "--genotype needs --lineage");
    expect(&scratch, VIEW("--lineage=tree", "--export=a.csv"), 2, "biotope lineage");
    expect(&scratch, VIEW("--lineage=tree", "--tick=5", "--export=a.pdf"), 2, "--tick does not");
    expect(&scratch, VIEW("--lineage=tree", "--to=1501", "--export=a.pdf"), 1, "1501");
    expect(&scratch, VIEW("--lineage=tree", "--genotype=9999999", "--export=a.pdf"), 1,
           "no genotype 9999999");
    expect(&scratch, VIEW("--lineage=muller", "--height=20mm", "--export=a.pdf"), 1,
           "cannot be legible");
    expect(&scratch, VIEW("--lineage=tree", "--export=old.pdf"), 1, "--force");
    assert_string_equal(scratch_read(&scratch, "old.pdf"), "kept");
    assert_int_equal(scratch_count(&scratch), files);
    scratch_free(&scratch);
}

TEST(clicks_go_to_births_and_the_dialog_writes_what_its_command_does) {
    Screen *screen = screen_open();
    Scratch scratch = record_critters();
    ScreenWindow *window =
        screen_start(screen, scratch.folder, VIEW("--lineage=tree", "--size=1280x800"));
    screen_wait_value(window, "lineage-genotypes", ask(&scratch, "SELECT count(*) FROM genotypes"));
    screen_click_at(window, "lineage-axis", (Vector){0.5, 0.5});
    screen_wait_change(window, "shown-tick", "0");
    assert_in_range(strtol(screen_value(window, "shown-tick"), NULL, 10), 745, 755);

#define YOUNGEST " FROM genotypes ORDER BY id DESC LIMIT 1"
    type_command(window, ask(&scratch, "SELECT 'origin ' || id" YOUNGEST));
    screen_wait_value(window, "shown-tick", ask(&scratch, "SELECT origin_tick" YOUNGEST));
    screen_wait_value(window, "selected", ask(&scratch, "SELECT first_bearer" YOUNGEST));
    const char *title = ask(&scratch, "SELECT 'Genotype ' || id || ':'" YOUNGEST);
    screen_wait_text(window, title);

    // The list has the youngest first, and stays as it is while its ancestors are visited.
#define PARENT " FROM genotypes WHERE id = (SELECT parent" YOUNGEST ")"
    char *row = screen_find(window, "descent-step/", 1);
    REQUIRE(row != NULL);
    screen_click(window, row);
    free(row);
    screen_wait_value(window, "shown-tick", ask(&scratch, "SELECT origin_tick" PARENT));
    screen_wait_value(window, "selected", ask(&scratch, "SELECT first_bearer" PARENT));
    assert_contains(screen_value(window, "descent-details"),
                    ask(&scratch, "SELECT 'Genotype ' || id || ','" PARENT));
    assert_contains(screen_value(window, "descent-title"), title);
    screen_shoot(window, "lineage-tree");

    screen_click(window, "lineage-kind/Muller plot");
    char *before = string_copy(screen_value(window, "selected"));
    screen_click_at(window, "lineage-plot", (Vector){0.3, 0.5});
    char *sql = string_printf("SELECT origin_tick FROM genotypes WHERE first_bearer = %s",
                              screen_wait_change(window, "selected", before));
    screen_wait_value(window, "shown-tick", ask(&scratch, sql));
    free(sql);
    free(before);
    screen_scroll(window, "lineage-plot", 2);
    screen_wait_change(window, "lineage-ticks", "0 1500");
    screen_shoot(window, "lineage-muller");

    screen_click(window, "lineage-export");
    screen_value(window, "figure-page");
    screen_fill(window, "figure-file", "shown.svg");
    if (screen_has(window, "figure-accept")) {
        screen_click(window, "figure-accept");
    }
    screen_wait_gone(window, "figure-accept");
    const char *shown = scratch_read(&scratch, "shown.svg");
    screen_click(window, "lineage-export");
    screen_value(window, "figure-page");
    char *line = string_printf("\"$BIOTOPE_BIN\"/%s", screen_value(window, "figure-command"));
    char *name = strstr(line, " --export ");
    REQUIRE(name != NULL);
    *name = '\0';
    char *again = string_printf("%s --export again.svg", line);
    expect(&scratch, WORDS("/bin/sh", "-c", again), 0, "");
    assert_string_equal(scratch_read(&scratch, "again.svg"), shown);
    free(again);
    free(line);
    screen_close(screen);
    scratch_free(&scratch);
}

TEST(it_grows_with_a_live_run_and_follows_the_selection) {
    Screen *screen = screen_open();
    Scratch scratch = scratch_new();
    ScreenWindow *window = screen_start(screen, scratch.folder,
                                        WORDS("biotope-view", "critters", "--set=founders=200",
                                              "--paused", "-o", "run.biotope", "--size=1024x640"));
    screen_keys(window, "4");
    char *founders = string_copy(screen_value(window, "lineage-genotypes"));
    type_command(window, "step 600");
    screen_wait_value(window, "shown-tick", "600");
    screen_click(window, "lineage-tab");
    screen_wait_change(window, "lineage-genotypes", founders);
    screen_wait_value(window, "lineage-ticks", "0 600");
    screen_keys(window, "b 1");
    char *title = string_printf("Creature %s:", screen_value(window, "selected"));
    screen_wait_text(window, title);
    screen_shoot(window, "lineage-live");
    assert_int_equal(screen_quit(window), 0);
    free(title);
    free(founders);
    screen_close(screen);
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_world_exports_both_plots),
        cmocka_unit_test(mistakes_are_named_and_write_nothing),
        cmocka_unit_test(clicks_go_to_births_and_the_dialog_writes_what_its_command_does),
        cmocka_unit_test(it_grows_with_a_live_run_and_follows_the_selection),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
