// What holds for the recordings of every world.
#include "core/run/census.h"
#include "core/worlds/registry.h"
#include "formats/recording/audit.h"
#include "formats/recording/recorder.h"
#include "tests/support/recordings.h"
#include "tests/support/scratch.h"
#include "tests/support/shortcuts.h"

enum { TICKS = 230 };

typedef struct Fixture {
    Scratch scratch;
    Experiment *experiment;
    const char *path; // with keyframes at least at 0, 60, 100 and TICKS
    Recording *recording;
    Diagnostics diagnostics;
} Fixture;

static void for_each_world(void (*check)(Fixture *fixture)) {
    for (size_t i = 0; i < world_type_count(); i++) {
        Fixture fixture = {
            scratch_new(), small_experiment(world_type_at(i), UINT64_MAX - 4), NULL, NULL, {0}};
        fixture.path = scratch_path(&fixture.scratch, "run.biotope");
        record_ticks(fixture.path, fixture.experiment, 60);
        resume_ticks(fixture.path, 40);
        resume_ticks(fixture.path, 0);
        resume_ticks(fixture.path, TICKS - 100);
        fixture.recording = recording_open(fixture.path, &fixture.diagnostics);
        assert_no_diagnostics(&fixture.diagnostics);
        assert_int_equal(scratch_count(&fixture.scratch), 1);
        check(&fixture);
        assert_no_diagnostics(&fixture.diagnostics);
        recording_close(fixture.recording);
        experiment_free(fixture.experiment);
        scratch_free(&fixture.scratch);
    }
}

static void check_seeking(Fixture *fixture) {
    uint64_t hashes[TICKS + 1];
    Run *run = run_start(fixture->experiment, (RunOptions){.threads = 3}, &fixture->diagnostics);
    for (int tick = 0; tick <= TICKS; tick++) {
        hashes[tick] = run_hash(run);
        assert_true(audit_tick(fixture->recording, run, &fixture->diagnostics));
        run_step(run, NULL, NULL);
    }
    run_free(run);
    assert_true(recording_summary(fixture->recording)->hash == hashes[TICKS]);

    run = NULL;
    static const int64_t PATH[] = {TICKS, 0, 1, 59, 60, 61, 70, 69, 71, 98, 103, 100, 99, 229, 229};
    for (size_t i = 0; i < COUNT_OF(PATH); i++) {
        assert_int_equal(recording_seek(fixture->recording, PATH[i], &run, (SeekOptions){0},
                                        &fixture->diagnostics),
                         SEEK_DONE);
        assert_true(run_hash(run) == hashes[PATH[i]]);
    }
    run_free(run);
}

TEST(seeking_gives_the_state_that_stepping_gave) {
    for_each_world(check_seeking);
}

static void check_reuse(Fixture *fixture) {
    Run *run = recording_run_at(fixture->recording, 58, &fixture->diagnostics);
    const int64_t work = run->work;
    recording_seek(fixture->recording, 62, &run, (SeekOptions){0}, &fixture->diagnostics);
    assert_true(run->work > work);

    const atomic_bool cancel = true;
    assert_int_equal(recording_seek(fixture->recording, 101, &run, (SeekOptions){.cancel = &cancel},
                                    &fixture->diagnostics),
                     SEEK_CANCELLED);
    assert_int_equal(run->world->tick, 100);
    assert_int_equal(recording_seek(fixture->recording, TICKS + 1, &run, (SeekOptions){0},
                                    &fixture->diagnostics),
                     SEEK_FAILED);
    assert_diagnosed(&fixture->diagnostics, "there is no tick 231: the run goes from 0 to 230");
    run_free(run);
}

TEST(a_seek_reuses_a_run_and_can_be_cancelled) {
    for_each_world(check_reuse);
}

static void check_same_as_unbroken(Fixture *fixture) {
    const char *unbroken = scratch_path(&fixture->scratch, "unbroken.biotope");
    record_ticks(unbroken, fixture->experiment, TICKS);
    static const char SQL[] = "SELECT * FROM run; SELECT * FROM series; SELECT * FROM census;"
                              "SELECT * FROM parameters; SELECT * FROM interventions";
    char *expected = sql_rows(unbroken, SQL);
    assert_rows(fixture->path, SQL, expected);
    free(expected);

    Samples samples = {0};
    assert_true(recording_samples(fixture->recording, &samples, &fixture->diagnostics));
    REQUIRE(samples.count == 6);
    for (size_t i = 0; i < samples.count; i++) {
        assert_int_equal(samples.items[i].tick, i < 5 ? 50 * i : TICKS);
    }
    LIST_FREE(&samples);
}

TEST(a_resumed_recording_holds_what_an_unbroken_one_does) {
    for_each_world(check_same_as_unbroken);
}

static void check_views(Fixture *fixture) {
    const char *path = fixture->path;
    assert_rows(path, "SELECT seed, ticks, finished FROM run", "18446744073709551611|230|1\n");
    assert_rows(path, "SELECT value, number FROM parameters WHERE name = 'sample-every'",
                "50|50.0\n");
    assert_rows(path, "SELECT tick, kind, count FROM interventions", "0|add|1\n70|add|1\n");
    assert_rows(path, "SELECT count(*) FROM keyframes WHERE tick IN (0, 60, 100, 230)", "4\n");
    assert_rows(path, "SELECT sum(count) > 0 FROM census WHERE tick = 0", "1\n");
    assert_rows(path, "SELECT xml LIKE '%<creature%', parent, founder FROM genotypes WHERE id = 1",
                "1||1\n");
    assert_rows(path, "PRAGMA journal_mode", "delete\n");

    const char *again = scratch_path(&fixture->scratch, "again.biotope");
    const char *twin = scratch_path(&fixture->scratch, "twin.biotope");
    record_ticks(again, recording_experiment(fixture->recording), 10);
    record_ticks(twin, fixture->experiment, 10);
    static const char SQL[] = "SELECT * FROM run; SELECT hex(state) FROM keyframes";
    char *expected = sql_rows(twin, SQL);
    assert_rows(again, SQL, expected);
    free(expected);
}

TEST(the_views_answer_and_the_stored_experiment_repeats_the_run) {
    for_each_world(check_views);
}

static void check_creatures(Fixture *fixture) {
    Run *run = recording_run_at(fixture->recording, 71, &fixture->diagnostics);
    const Body best = run->world->type->body(run->world, world_best_body(run->world));
    Creature creature;
    REQUIRE(
        recording_creature_at(fixture->recording, 71, best.id, &creature, &fixture->diagnostics));
    assert_true(genome_equal(creature.genome, best.genotype->genome));
    assert_same_real(creature.origin[ORIGIN_TICK].number, 71);
    creature_free(&creature);
    assert_false(
        recording_creature(fixture->recording, run, 9999999, &creature, &fixture->diagnostics));
    assert_diagnosed(&fixture->diagnostics,
                     "run.biotope: error: no creature 9999999 is alive at tick 71");
    assert_null(recording_genotype(fixture->recording, 9999999, &fixture->diagnostics));
    assert_diagnosed(&fixture->diagnostics, "no genotype 9999999 is stored");
    run_free(run);
}

TEST(creatures_are_found_by_tick_and_id) {
    for_each_world(check_creatures);
}

static void check_reading_beside_a_writer(Fixture *fixture) {
    Diagnostics *diagnostics = &fixture->diagnostics;
    Recorder *recorder = recorder_resume(fixture->path, 1, diagnostics);
    REQUIRE(recorder != NULL && recorder_step(recorder, diagnostics));
    assert_null(recorder_resume(fixture->path, 1, diagnostics));
    assert_diagnosed(diagnostics, "another process is writing this recording");
    assert_null(recorder_create(fixture->path, fixture->experiment, 1, true, diagnostics));
    assert_diagnosed(diagnostics, "another process is writing this recording");

    assert_true(audit_storage(fixture->recording, diagnostics));
    assert_true(recorder_close(recorder, diagnostics));
    assert_int_equal(recording_summary(fixture->recording)->last_tick, TICKS);
    recording_close(fixture->recording);
    assert_int_equal(scratch_count(&fixture->scratch), 1);
    fixture->recording = recording_open(fixture->path, diagnostics);
    assert_int_equal(recording_summary(fixture->recording)->last_tick, TICKS + 1);
}

TEST(there_is_one_writer_and_readers_go_on_beside_it) {
    for_each_world(check_reading_beside_a_writer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeking_gives_the_state_that_stepping_gave),
        cmocka_unit_test(a_seek_reuses_a_run_and_can_be_cancelled),
        cmocka_unit_test(a_resumed_recording_holds_what_an_unbroken_one_does),
        cmocka_unit_test(the_views_answer_and_the_stored_experiment_repeats_the_run),
        cmocka_unit_test(creatures_are_found_by_tick_and_id),
        cmocka_unit_test(there_is_one_writer_and_readers_go_on_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
