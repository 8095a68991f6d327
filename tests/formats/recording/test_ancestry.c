#include "core/run/census.h"
#include "core/worlds/registry.h"
#include "formats/recording/audit.h"
#include "formats/recording/backlog.h"
#include "formats/recording/genotype_store.h"
#include "formats/recording/recorder.h"
#include "tests/support/recordings.h"
#include "tests/support/scratch.h"

typedef LIST(Genotype *) Genotypes;

static void expect_stored(const char *path, Genotypes *genotypes) {
    Diagnostics diagnostics = {0};
    Recording *recording = recording_open(path, &diagnostics);
    REQUIRE(recording != NULL);
    audit_storage(recording, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    for (size_t i = 0; i < genotypes->count; i++) {
        Genotype *expected = genotypes->items[i];
        Genotype *stored = recording_genotype(recording, expected->ancestry.id, &diagnostics);
        REQUIRE(stored != NULL);
        assert_true(genome_equal(stored->genome, expected->genome));
        assert_memory_equal(&stored->ancestry, &expected->ancestry, sizeof(Ancestry));
        genotype_release(stored);
        genotype_release(expected);
    }
    LIST_FREE(genotypes);
    recording_close(recording);
}

// Marks each as saved, so that it is gathered once.
static void gather_with_ancestors(Genotype *genotype, Genotypes *all) {
    if (genotype != NULL && genotype->saved_depth == 0) {
        gather_with_ancestors(genotype->unsaved_parents[0], all);
        gather_with_ancestors(genotype->unsaved_parents[1], all);
        LIST_PUSH(all, genotype_retain(genotype));
        genotype_mark_saved(genotype, 1);
    }
}

TEST(every_genotype_of_a_census_is_stored_with_its_ancestors) {
    enum { TICKS = 3000 };
    bool saw_descendants = false;
    for (size_t i = 0; i < world_type_count(); i++) {
        Scratch scratch = scratch_new();
        Experiment *experiment = small_experiment(world_type_at(i), 2);
        const char *path = scratch_path(&scratch, "run.biotope");
        record_ticks(path, experiment, TICKS / 2);
        resume_ticks(path, TICKS / 2);

        Diagnostics diagnostics = {0};
        Run *run = run_start(experiment, (RunOptions){.threads = 1, .keeps_ancestors = true},
                             &diagnostics);
        Genotypes all = {0};
        Census census = {0};
        for (; run->world->tick <= TICKS; run_step(run, NULL, NULL)) {
            if (run_is_at_sample(run)) {
                census_take(run->world, &census);
                for (size_t j = 0; j < census.count; j++) {
                    gather_with_ancestors(census.items[j].genotype, &all);
                    saw_descendants |= census.items[j].genotype->ancestry.parents[0] != 0;
                }
            }
        }
        expect_stored(path, &all);
        LIST_FREE(&census);
        run_free(run);
        experiment_free(experiment);
        scratch_free(&scratch);
    }
    assert_true(saw_descendants);
}

TEST(a_long_line_is_stored_as_deltas_up_to_the_cap) {
    enum { FIRST_ID = 1000000, LENGTH = 3 * DEEPEST_DELTA };
    const WorldType *world = world_type_at(0);
    Scratch scratch = scratch_new();
    Experiment *experiment = small_experiment(world, 1);
    const char *path = scratch_path(&scratch, "run.biotope");
    record_ticks(path, experiment, 0);

    Genotypes line = {0};
    World family = {.type = world, .last_genotype_id = FIRST_ID - 1, .keeps_ancestors = true};
    Genotype *youngest = NULL;
    for (int i = 0; i < LENGTH; i++) {
        Genome *genome = world->genome.sample();
        free(genome->name);
        genome->name = string_printf("{%d,1}", i);
        youngest =
            world_new_genotype(&family, genome, i + 1, youngest, i > 2 ? line.items[1] : NULL);
        LIST_PUSH(&line, youngest);
    }
    Diagnostics diagnostics = {0};
    Database database;
    REQUIRE(database_open(&database, path, true, &diagnostics) &&
            database_start_writing(&database));
    Backlog *backlog = backlog_new(&database);
    backlog_add_genotype(backlog, youngest);
    backlog_write(backlog);
    backlog_free(backlog);
    database_finish_writing(&database);
    database_close(&database);
    assert_no_diagnostics(&diagnostics);

    assert_rows(path, "SELECT id FROM genotypes WHERE id >= 1000000 AND xml NOT NULL",
                "1000000\n1000032\n1000064\n");
    assert_rows(path, "SELECT max(length(delta)) < 60 FROM genotypes", "1\n");
    expect_stored(path, &line);
    experiment_free(experiment);
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_genotype_of_a_census_is_stored_with_its_ancestors),
        cmocka_unit_test(a_long_line_is_stored_as_deltas_up_to_the_cap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
