// The writing thread changes nothing that is stored, and its failures are told.
#include "core/run/run.h"
#include "core/worlds/registry.h"
#include "formats/recording/backlog.h"
#include "formats/recording/schema.h"
#include "tests/support/recordings.h"

enum { TICKS = 600 };

// Samples every tick, to make many batches, until writing fails.
static void fill(Database *database, const WorldType *world, const char *sql, bool hands_over,
                 Diagnostics *diagnostics) {
    Experiment *experiment = small_experiment(world, 3);
    Run *run =
        run_start(experiment, (RunOptions){.threads = 1, .keeps_ancestors = true}, diagnostics);
    REQUIRE(run != NULL && database_open_in_memory(database, "run.biotope", diagnostics));
    schema_create(database, experiment);
    database_execute(database, sql);
    Backlog *backlog = backlog_new(database);
    for (bool well = true; well && run->world->tick < TICKS;) {
        run_step(run, NULL, NULL);
        backlog_add_sample(backlog, run->world);
        if (hands_over) {
            well = backlog_hand_over(backlog);
        } else {
            backlog_write(backlog);
        }
    }
    backlog_begin_task(backlog, diagnostics);
    backlog_free(backlog);
    run_free(run);
    experiment_free(experiment);
}

TEST(the_bytes_are_those_of_writing_at_once) {
    for (size_t i = 0; i < world_type_count(); i++) {
        unsigned char *bytes[2];
        sqlite3_int64 sizes[2];
        for (size_t way = 0; way < 2; way++) {
            Diagnostics diagnostics = {0};
            Database database;
            fill(&database, world_type_at(i), "BEGIN", way == 1, &diagnostics);
            Query count = query_new(&database, "SELECT count(*) FROM stored_samples");
            REQUIRE(query_next(&count));
            assert_int_equal(query_integer(&count), TICKS);
            database_commit(&database);
            assert_no_diagnostics(&diagnostics);
            bytes[way] = sqlite3_serialize(database.connection, "main", &sizes[way], 0);
            database_close(&database);
        }
        REQUIRE(sizes[0] == sizes[1]);
        assert_true(memcmp(bytes[0], bytes[1], (size_t)sizes[0]) == 0);
        sqlite3_free(bytes[0]);
        sqlite3_free(bytes[1]);
    }
}

TEST(a_full_disk_is_told_once_and_fails_the_task) {
    Diagnostics diagnostics = {0};
    Database database;
    fill(&database, world_type_at(0), "PRAGMA max_page_count = 1; BEGIN", true, &diagnostics);
    assert_false(database_end_task(&database));
    REQUIRE(diagnostics.count == 1);
    assert_string_equal(diagnostics.items[0].message,
                        "cannot write the recording: database or disk is full");
    database_close(&database);
    diagnostics_free(&diagnostics);
}

TEST(a_census_counts_the_genotypes_of_the_living_bodies) {
    for (size_t i = 0; i < world_type_count(); i++) {
        const WorldType *type = world_type_at(i);
        Diagnostics diagnostics = {0};
        Experiment *experiment = small_experiment(type, 3);
        Run *run = run_start(experiment, (RunOptions){.threads = 1}, &diagnostics);
        REQUIRE(run != NULL);
        while (run->world->tick < 100) {
            run_step(run, NULL, NULL);
        }
        for (size_t j = 0; type->living_genotype != NULL && j < type->body_count(run->world); j++) {
            const Body body = type->body(run->world, j);
            assert_ptr_equal(type->living_genotype(run->world, j),
                             body.alive ? body.genotype : NULL);
        }
        run_free(run);
        experiment_free(experiment);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bytes_are_those_of_writing_at_once),
        cmocka_unit_test(a_census_counts_the_genotypes_of_the_living_bodies),
        cmocka_unit_test(a_full_disk_is_told_once_and_fails_the_task),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
