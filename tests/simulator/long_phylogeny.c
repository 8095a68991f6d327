#include "tests/support/busy_runs.h"
#include "tests/support/program.h"
#include "tests/support/python.h"
#include "tests/support/scratch.h"

#include <inttypes.h>

static void record(const Scratch *scratch, BusyRun busy) {
    char *ticks = string_printf("--ticks=%" PRId64, busy.ticks);
    const char *const start[] = {"biotope", "run", busy.world, ticks, "-o", "run.biotope"};
    LIST(const char *) words = {0};
    for (size_t i = 0; i < COUNT_OF(start); i++) {
        LIST_PUSH(&words, start[i]);
    }
    char *rest = NULL;
    for (char *setting = strtok_r(busy.settings, " \n", &rest); setting != NULL;
         setting = strtok_r(NULL, " \n", &rest)) {
        LIST_PUSH(&words, "--set");
        LIST_PUSH(&words, setting);
    }
    LIST_PUSH(&words, NULL);
    succeed_in(scratch, words.items);
    LIST_FREE(&words);
    free(ticks);
}

// The id of the last row that has a parent, or else of the first row.
static char *youngest_descendant(const char *table) {
    const char *found = strchr(table, '\n');
    REQUIRE(found != NULL);
    for (const char *row = found; row != NULL && row[1] != '\0'; row = strchr(row + 1, '\n')) {
        if (!string_starts_with(row + strcspn(row, ","), ",[none]")) {
            found = row;
        }
    }
    return string_copy_bytes(found + 1, strcspn(found + 1, ","));
}

TEST(public_libraries_read_the_trees_and_the_edits_give_the_descendant) {
    char *python = need_python_with(
        "import dendropy, Bio",
        "it needs DendroPy and Biopython (scripts/setup python3-dendropy python3-biopython)");
    for (BusyRun busy = {0}; busy_run_next(&busy);) {
        Scratch scratch = scratch_new();
        record(&scratch, busy);
        succeed_in(&scratch, WORDS("biotope", "lineage", "run.biotope", "-o", "tree.nwk"));
        succeed_in(&scratch, WORDS("biotope", "lineage", "run.biotope", "-o", "tree.csv"));
        char *last = youngest_descendant(scratch_read(&scratch, "tree.csv"));
        succeed_in(&scratch, WORDS("biotope", "lineage", "run.biotope", "--genotype", last, "-o",
                                   "line.json"));
        succeed_in(&scratch, WORDS("biotope", "lineage", "run.biotope", "--genotype", last, "-o",
                                   "line.csv"));
        succeed_in(&scratch, WORDS("biotope", "extract", "run.biotope", "--genotype", last, "-o",
                                   "last.xml"));
        Program done = RUN_IN(NULL, python, "tests/simulator/read_lineage.py", scratch.folder);
        assert_status(&done, 0);
        assert_string_equal(text_string(&done.out), busy.evolves ? "evolves\n" : "lasts\n");
        program_free(&done);
        free(last);
        scratch_free(&scratch);
    }
    free(python);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(public_libraries_read_the_trees_and_the_edits_give_the_descendant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
