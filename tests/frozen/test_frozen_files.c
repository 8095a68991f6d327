// What version 1.0.0 stored still opens whole, and gives the same runs.
#include "tests/frozen/frozen.h"
#include "tests/support/recordings.h"

#include "core/base/hash.h"
#include "formats/creature_file.h"
#include "tests/support/shortcuts.h"

#define FOR_EACH_FROZEN_RUN(run)                                                                   \
    for (const FrozenRun *(run) = FROZEN_RUNS; (run) < FROZEN_RUNS + COUNT_OF(FROZEN_RUNS); (run)++)

static const char *path_in(Scratch *scratch, const FrozenRun *run, const char *name) {
    char *relative = path_join(run->world, name);
    const char *path = scratch_path(scratch, relative);
    free(relative);
    return path;
}

// If this fails, restore the files from version control. Making them anew would hide the very
// change that they are there to catch.
TEST(no_frozen_file_has_changed) {
    Scratch scratch = frozen_copy();
    frozen_expect(&scratch, 0, "ccfc0afb519867b6f65d238cc5bec75d39e67675f6e4ddf57289c3c32792f6d2",
                  "sum=$(command -v sha256sum || echo shasum -a 256) && "
                  "$sum -c SHA256SUMS > /dev/null && $sum SHA256SUMS");
    frozen_expect(
        &scratch, 0, "",
        "test $(find . -type f ! -name '.*' ! -name SHA256SUMS | wc -l) = $(wc -l < SHA256SUMS)");
    scratch_free(&scratch);
}

TEST(each_run_has_births_deaths_new_genes_and_interventions) {
    Scratch scratch = frozen_copy();
    FOR_EACH_FROZEN_RUN(run) {
        const char *path = path_in(&scratch, run, "run.biotope");
        assert_rows(path,
                    "SELECT max(births) > min(births), max(deaths) > 0 FROM series;"
                    "SELECT count(*) > 0 FROM genotypes WHERE parent NOT NULL;"
                    "SELECT DISTINCT kind FROM interventions WHERE tick > 0 AND kind != 'do'"
                    " ORDER BY kind;"
                    "SELECT count(*) > 2 FROM keyframes",
                    "1|1\n1\nadd\nremove\nreplace\nreseed\nset\n1\n");
        // One birth and one death are the interventions'.
        assert_rows(path,
                    "SELECT max(births) - min(births) > 1, max(deaths) > 1, max(mutations) > 0"
                    " FROM series",
                    run->breeds ? "1|1|1\n" : "0|0|0\n");
    }
    scratch_free(&scratch);
}

TEST(each_recording_verifies_and_resumes) {
    Scratch scratch = frozen_copy();
    FOR_EACH_FROZEN_RUN(run) {
        frozen_expect(&scratch, 0, run->hash, "biotope verify %s/run.biotope", run->world);
        frozen_expect(&scratch, 0, run->resumed_hash,
                      "biotope resume %s/run.biotope --ticks " TICKS_RESUMED, run->world);
        frozen_expect(&scratch, 0, run->resumed_hash, "biotope verify %s/run.biotope", run->world);
    }
    frozen_expect(&scratch, 0, "ok", "biotope verify branch.biotope");
    scratch_free(&scratch);
}

TEST(each_creature_has_its_genes) {
    FOR_EACH_FROZEN_RUN(run) {
        char *path = string_printf(FROZEN_FOLDER "/%s/creature.xml", run->world);
        Diagnostics diagnostics = {0};
        Genome *genome = creature_file_read_genome(path, NOT_FOUND, &diagnostics);
        assert_no_diagnostics(&diagnostics);
        const HashText hash = hash_text(genome_hash(genome));
        assert_string_equal(hash.text, run->creature_hash);
        genome_free(genome);
        free(path);
    }
}

typedef struct View {
    const char *name;
    const char *may_differ; // columns, as a list of SQL strings
    const char *rows;       // a condition for those that must come again
} View;

// Where keyframes fall is not promised, nor therefore which genotypes outside a census are kept.
static const View VIEWS[] = {
    {"run", "'program_version', 'experiment'", "1"},
    {"origins", "''", "1"},
    {"parameters", "''", "1"},
    {"interventions", "''", "1"},
    {"series", "''", "1"},
    {"census", "''", "1"},
    {"genotypes", "'xml', 'delta'", "id IN (SELECT genotype FROM old.census)"},
    {"keyframes", "'state'", "tick = 0 OR tick = (SELECT ticks FROM old.run)"},
};

// Today's views begin with the old columns, of the same types, and hold the old rows.
static void expect_same_views(const char *old, const char *fresh) {
    for (const View *view = VIEWS; view < VIEWS + COUNT_OF(VIEWS); view++) {
        char *listing = string_printf("SELECT name, type FROM pragma_table_info('%s')", view->name);
        char *before = sql_rows(old, listing), *now = sql_rows(fresh, listing);
        if (before[0] == '\0' || !string_starts_with(now, before)) {
            check_fail(__FILE__, __LINE__, "the view %s had\n%sand has\n%s", view->name, before,
                       now);
        }
        char *naming = string_printf("SELECT group_concat('\"' || name || '\"') FROM "
                                     "pragma_table_info('%s') WHERE name NOT IN (%s)",
                                     view->name, view->may_differ);
        char *columns = sql_rows(old, naming);
        char *lost = string_printf("ATTACH '%s' AS old; SELECT %s FROM old.%s WHERE %s "
                                   "EXCEPT SELECT %s FROM main.%s",
                                   old, columns, view->name, view->rows, columns, view->name);
        assert_rows(fresh, lost, "");
        char *const strings[] = {listing, before, now, naming, columns, lost};
        for (size_t i = 0; i < COUNT_OF(strings); i++) {
            free(strings[i]);
        }
    }
}

TEST(each_experiment_gives_its_hash_and_the_same_views) {
    Scratch scratch = frozen_copy();
    const char *fresh = scratch_path(&scratch, "new.biotope");
    FOR_EACH_FROZEN_RUN(run) {
        frozen_expect(&scratch, 0, run->hash, "biotope run %s/experiment.xml -fo new.biotope",
                      run->world);
        expect_same_views(path_in(&scratch, run, "run.biotope"), fresh);
    }
    frozen_expect(
        &scratch, 0, "",
        "biotope fork critters/run.biotope --tick 120 --do reset --ticks 30 -fo new.biotope");
    expect_same_views(scratch_path(&scratch, "branch.biotope"), fresh);
    scratch_free(&scratch);
}

// A name is for people. In sticks, the creature that is replaced has these very genes already.
TEST(no_run_depends_on_a_name) {
    Scratch scratch = frozen_copy();
    FOR_EACH_FROZEN_RUN(run) {
        frozen_expect(&scratch, 0, run->hash,
                      "cd %s && sed '1s/ name=\"[^\"]*\"//' creature.xml > other.xml && "
                      "sed '/<replace/s/creature.xml/other.xml/' experiment.xml > e.xml && "
                      "biotope run e.xml --no-record",
                      run->world);
    }
    scratch_free(&scratch);
}

TEST(the_sweep_folder_merges_and_takes_more_seeds) {
    Scratch scratch = frozen_copy();
    frozen_expect(&scratch, 0, "4 were done before",
                  "biotope sweep study/sweep.xml --seeds 3 -o study");
    // Its old runs and new ones are what a sweep of today would give.
    frozen_expect(
        &scratch, 0, "",
        "biotope sweep study/sweep.xml -o anew && cut -d , -f 1-5,8-12 anew/results.csv > a && "
        "biotope sweep --merge study && cut -d , -f 1-5,8-12 study/results.csv | cmp - a");
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_frozen_file_has_changed),
        cmocka_unit_test(each_run_has_births_deaths_new_genes_and_interventions),
        cmocka_unit_test(each_recording_verifies_and_resumes),
        cmocka_unit_test(each_creature_has_its_genes),
        cmocka_unit_test(each_experiment_gives_its_hash_and_the_same_views),
        cmocka_unit_test(no_run_depends_on_a_name),
        cmocka_unit_test(the_sweep_folder_merges_and_takes_more_seeds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
