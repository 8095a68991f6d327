#include "tests/viewer/recorded.h"

#include "formats/experiment_file.h"
#include "formats/recording/audit.h"
#include "formats/recording/branch.h"
#include "tests/support/busy_runs.h"
#include "tests/support/program.h"
#include "tests/support/random_interventions.h"
#include "tests/support/recordings.h"
#include "tests/support/shortcuts.h"
#include "viewer/playback/player.h"
#include "viewer/playback/temporary.h"

#include <stdio.h>
#include <utime.h>

typedef struct Rig {
    Scratch scratch;
    Player player;
    Diagnostics diagnostics;
} Rig;

static Rig *rig_new(void) {
    Rig *rig = NEW(Rig);
    rig->scratch = scratch_new();
    setenv("XDG_CACHE_HOME", rig->scratch.folder, 1);
    return rig;
}

static Rig *rig_live(const WorldType *world) {
    Rig *rig = rig_new();
    Experiment *experiment = small_experiment(world, 1);
    REQUIRE(player_open_live(&rig->player, experiment, NULL, false, &rig->diagnostics));
    experiment_free(experiment);
    return rig;
}

static void rig_free(Rig *rig) {
    assert_true(player_finish(&rig->player, &rig->diagnostics));
    assert_no_diagnostics(&rig->diagnostics);
    scratch_free(&rig->scratch);
    free(rig);
}

static int64_t settled_tick(Rig *rig) {
    assert_true(player_wait(&rig->player, &rig->diagnostics));
    return rig->player.frame->world->tick;
}

static int64_t step(Rig *rig, int64_t ticks) {
    player_step(&rig->player, ticks);
    return settled_tick(rig);
}

static int64_t play_for(Rig *rig, double seconds) {
    player_update(&rig->player, seconds, &rig->diagnostics);
    return settled_tick(rig);
}

static uint64_t shown_hash(const Rig *rig) {
    return run_hash(rig->player.frame->run);
}

static void add_creature(Rig *rig) {
    Intervention addition = intervention_new(INTERVENTION_ADD, 0);
    addition.genome = rig->player.experiment->world->genome.sample();
    assert_true(player_intervene(&rig->player, addition, &rig->diagnostics));
}

// As "biotope verify" does. Returns the last hash.
static uint64_t verified_hash(const char *path) {
    Diagnostics diagnostics = {0};
    Recording *recording = recording_open(path, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    Run *run = run_start(recording_experiment(recording), (RunOptions){.threads = 1}, &diagnostics);
    REQUIRE(run != NULL);
    diagnostics_free(&diagnostics); // an intervention may warn
    audit_storage(recording, &diagnostics);
    while (audit_tick(recording, run, &diagnostics) &&
           run->world->tick < recording_summary(recording)->last_tick) {
        run_step(run, NULL, NULL);
    }
    assert_no_diagnostics(&diagnostics);
    const uint64_t hash = run_hash(run);
    run_free(run);
    recording_close(recording);
    return hash;
}

static uint64_t hash_from_experiment_file(const Player *player) {
    Diagnostics diagnostics = {0};
    Experiment *written = player_experiment_so_far(player);
    Text xml = {0};
    experiment_to_xml(written, &xml);
    Experiment *read = experiment_from_xml("saved.xml", xml.bytes, xml.length, &diagnostics);
    REQUIRE(read != NULL && experiment_finish(read, &diagnostics));
    Run *run = run_start(read, (RunOptions){.threads = 1}, &diagnostics);
    while (run->world->tick < read->ticks) {
        run_step(run, NULL, NULL);
    }
    const uint64_t hash = run_hash(run);
    run_free(run);
    experiment_free(read);
    experiment_free(written);
    text_free(&xml);
    diagnostics_free(&diagnostics);
    return hash;
}

static void check_samples(const Player *player, const char *path) {
    Diagnostics diagnostics = {0};
    Recording *recording = recording_open(path, &diagnostics);
    Samples stored = {0};
    REQUIRE(recording != NULL && recording_samples(recording, &stored, &diagnostics));
    assert_int_equal(player->samples.count, stored.count);
    for (size_t i = 0; i < stored.count; i++) {
        assert_int_equal(player->samples.items[i].tick, stored.items[i].tick);
        assert_int_equal(player->samples.items[i].births, stored.items[i].births);
    }
    LIST_FREE(&stored);
    recording_close(recording);
}

static void check_every_line_replays(Rig *rig) {
    Player *player = &rig->player;
    const char *path = scratch_path(&rig->scratch, "saved.biotope");
    player_seek(player, player->last_tick);
    settled_tick(rig);
    for (size_t line = player->lines.count; line-- > 0;) {
        assert_true(player_switch(player, line, &rig->diagnostics));
        assert_true(player_save_as(player, path, true, &rig->diagnostics));
        assert_false(player->is_unsaved);
        assert_int_equal(verified_hash(path), shown_hash(rig));
        assert_int_equal(hash_from_experiment_file(player), shown_hash(rig));
        check_samples(player, path);
    }
}

static void meddle(Rig *rig, Random *random) {
    Player *player = &rig->player;
    const uint64_t hash = shown_hash(rig);
    const int64_t tick = player->frame->world->tick;
    const size_t lines = player->lines.count + player_would_branch(player);
    const size_t count = player->experiment->interventions.count;
    Diagnostics refusal = {0};
    const bool taken =
        player_intervene(player, random_intervention(player->frame->run, random), &refusal);
    assert_int_equal(diagnostics_failed(&refusal, 0), !taken);
    diagnostics_free(&refusal);
    assert_int_equal(settled_tick(rig), tick);
    diagnostics_free(&rig->diagnostics); // warnings
    if (taken) {
        assert_int_equal(player->lines.count, lines);
        assert_int_equal(player->last_tick, tick);
    } else {
        assert_int_equal(shown_hash(rig), hash);
        assert_int_equal(player->experiment->interventions.count, count);
    }
}

static Experiment *busy_experiment(const BusyRun *busy, uint64_t seed) {
    Diagnostics diagnostics = {0};
    Experiment *experiment = experiment_new(world_type_find(busy->world));
    experiment->seed = seed;
    char *settings = string_printf("%s sample-every=7", busy->settings);
    char *rest = NULL;
    for (char *word = strtok_r(settings, " ", &rest); word != NULL;
         word = strtok_r(NULL, " ", &rest)) {
        experiment_apply_set(experiment, word, &diagnostics);
    }
    free(settings);
    experiment_finish(experiment, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    return experiment;
}

// BIOTOPE_TEST_SEED tries other histories.
TEST(random_interventions_and_branches_replay_in_every_world) {
    const char *chosen = getenv("BIOTOPE_TEST_SEED");
    const uint64_t seed = chosen != NULL ? strtoull(chosen, NULL, 10) : 1;
    for (BusyRun busy = {0}; busy_run_next(&busy);) {
        if (busy.lines_read > 1 && chosen == NULL) {
            continue;
        }
        Rig *rig = rig_new();
        Player *player = &rig->player;
        Experiment *experiment = busy_experiment(&busy, seed);
        REQUIRE(player_open_live(player, experiment, NULL, false, &rig->diagnostics));
        experiment_free(experiment);
        Random random = random_stream(seed, 0, (int64_t)busy.world_index, 0);
        for (int round = 1; round <= 10; round++) {
            for (int i = random_integer(&random, 1, 4); i > 0; i--) {
                meddle(rig, &random);
            }
            step(rig, random_integer(&random, 1, 25));
            if (round % 4 == 0) {
                step(rig, -random_integer(&random, 1, 30));
            }
        }
        assert_true(player->revision > 0);
        check_every_line_replays(rig);
        rig_free(rig);
    }
}

TEST(an_intervention_shows_at_once_and_a_refused_one_starts_no_branch) {
    Rig *rig = rig_live(world_type_find("blocks"));
    Player *player = &rig->player;
    step(rig, 20);
    const int64_t alive = player->frame->sample.alive;
    add_creature(rig);
    add_creature(rig);
    assert_int_equal(settled_tick(rig), 20);
    assert_int_equal(player->frame->sample.alive, alive + 2);
    assert_int_equal(player->samples.items[player->samples.count - 1].alive, alive + 2);

    player_seek(player, 10); // still on its way, so only the worker can refuse
    Intervention removal = intervention_new(INTERVENTION_REMOVE, 0);
    removal.id = 987654;
    assert_true(player_intervene(player, removal, &rig->diagnostics));
    assert_false(player_wait(player, &rig->diagnostics));
    assert_string_equal(rig->diagnostics.items[0].message,
                        "no creature has the id 987654 at tick 10");
    diagnostics_free(&rig->diagnostics);
    assert_int_equal(player->lines.count, 1);
    assert_int_equal(player->last_tick, 20);
    rig_free(rig);
}

TEST(pausing_and_intervening_at_full_speed_stay_at_the_head) {
    Rig *rig = rig_live(world_type_find("boids"));
    Player *player = &rig->player;
    player_set_trails(player, 20);
    player_set_speed(player, (double)INFINITY);
    player_play(player, DIRECTION_FORWARD);
    for (int round = 0; round < 5; round++) {
        for (const int64_t wanted = player->last_tick + 5; player_position(player) < wanted;) {
            player_update(player, 0.001, &rig->diagnostics);
            sqlite3_sleep(1);
        }
        add_creature(rig);
    }
    player_pause(player);
    assert_int_equal(settled_tick(rig) - player->last_tick, 0);
    assert_int_equal(player->lines.count, 1);
    check_every_line_replays(rig);
    rig_free(rig);
}

TEST(play_goes_from_the_past_over_the_head_and_stops_where_it_is_told) {
    Rig *rig = rig_live(world_type_find("blocks"));
    Player *player = &rig->player;
    step(rig, 30);
    player_seek(player, 25);
    settled_tick(rig);
    player_set_speed(player, 8);
    player_play(player, DIRECTION_FORWARD);
    for (int64_t tick = 26; tick <= 35; tick++) {
        assert_int_equal(play_for(rig, 0.125), tick);
    }
    assert_true(player->ticks_per_second > 5 && player->ticks_per_second <= 8);
    player_set_speed(player, (double)INFINITY);
    player_stop_at(player, 333);
    assert_int_equal(play_for(rig, 0), 333);
    assert_int_equal(play_for(rig, 0), 333);
    assert_int_equal(player->last_tick, 333);
    assert_false(player_is_busy(player));
    rig_free(rig);
}

TEST(a_loop_goes_round_both_ways) {
    Rig *rig = rig_live(world_type_find("blocks"));
    Player *player = &rig->player;
    step(rig, 30);
    player_set_loop(player, 12, 10);
    player_set_speed(player, 8);
    player_play(player, DIRECTION_FORWARD);
    for (int64_t i = 0; i < 8; i++) {
        assert_int_equal(play_for(rig, 0.125), 10 + i % 3);
    }
    player_play(player, DIRECTION_BACK);
    settled_tick(rig);
    for (int64_t i = 2; i < 8; i++) {
        assert_int_equal(play_for(rig, 0.125), 12 - i % 3);
    }
    assert_int_equal(player->last_tick, 30);
    rig_free(rig);
}

TEST(a_branch_stands_alone_and_leaves_the_original_as_it_was) {
    Rig *rig = rig_new();
    Player *player = &rig->player;
    const char *path = record_pond(&rig->scratch);
    Text before = {0};
    Text after = {0};
    file_read(path, &before, &rig->diagnostics);
    Recording *recording = recording_open(path, &rig->diagnostics);
    REQUIRE(player_open(player, recording, 250, &rig->diagnostics));
    char *origin = string_printf("1|pond.biotope|250|%s\n", hash_text(shown_hash(rig)).text);
    add_creature(rig);
    assert_int_equal(step(rig, 10), 260);
    assert_true(player->is_live && player->is_unsaved);
    assert_false(player_save_as(player, path, false, &rig->diagnostics));
    diagnostics_free(&rig->diagnostics);
    const char *saved = scratch_path(&rig->scratch, "saved.biotope");
    assert_true(player_save_as(player, saved, false, &rig->diagnostics));
    const uint64_t hash = shown_hash(rig);
    assert_int_equal(step(rig, 1), 261);
    assert_true(player->is_unsaved);
    char *temporary = string_copy(player_source(player).path);
    player_close(player);
    recording_close(recording);
    assert_false(file_exists(temporary));

    file_read(path, &after, &rig->diagnostics);
    assert_int_equal(before.length, after.length);
    assert_memory_equal(before.bytes, after.bytes, before.length);
    remove(path);
    assert_int_equal(verified_hash(saved), hash);
    assert_rows(saved, "SELECT * FROM origins", origin);
    assert_rows(saved, "SELECT ticks, finished FROM run", "260|1\n");
    Program info = RUN_IN(rig->scratch.folder, "biotope", "info", "saved.biotope");
    assert_non_null(strstr(text_string(&info.out), "pond.biotope at tick 250"));
    program_free(&info);
    free(temporary);
    free(origin);
    text_free(&before);
    text_free(&after);
    rig_free(rig);
}

TEST(a_branch_forgets_what_had_happened_and_keeps_what_was_still_planned) {
    Rig *rig = rig_live(world_type_find("blocks")); // plans additions at 0 and 70
    Player *player = &rig->player;
    step(rig, 20);
    add_creature(rig);
    step(rig, -10);
    add_creature(rig);
    settled_tick(rig);
    assert_rows(player_source(player).path, "SELECT tick FROM interventions", "0\n10\n70\n");
    assert_true(player_restart(player, &rig->diagnostics));
    assert_rows(player_source(player).path, "SELECT tick FROM interventions", "0\n70\n");
    assert_true(player_switch(player, 0, &rig->diagnostics));
    assert_rows(player_source(player).path, "SELECT tick FROM interventions", "0\n20\n70\n");
    assert_int_equal(step(rig, 1), 21);
    rig_free(rig);
}

TEST(a_failed_branch_leaves_no_file_and_names_the_source) {
    Rig *rig = rig_new();
    const char *path = record_pond(&rig->scratch);
    tamper(path, "UPDATE stored_keyframes SET state = x'00' WHERE tick = 0");
    const char *other = scratch_path(&rig->scratch, "other.biotope");
    const BranchPoint points[] = {{path, .tick = 150}, {path, .tick = 601}, {path, .tick = 250}};
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        assert_null(branch_create(&points[i], i < 2 ? other : path, 1, true, &rig->diagnostics));
        assert_string_equal(rig->diagnostics.items[0].file, path);
        diagnostics_free(&rig->diagnostics);
        assert_int_equal(scratch_count(&rig->scratch), 1);
    }
    rig_free(rig);
}

TEST(a_follower_sees_new_ticks_samples_and_interventions) {
    Rig *rig = rig_new();
    Player *player = &rig->player;
    Diagnostics *diagnostics = &rig->diagnostics;
    const char *path = scratch_path(&rig->scratch, "growing.biotope");
    Experiment *experiment = small_experiment(world_type_find("blocks"), 1);
    Recorder *writer = recorder_create(path, experiment, 1, false, diagnostics);
    Recording *recording = recording_open(path, diagnostics);
    REQUIRE(player_open(player, recording, 0, diagnostics));
    player_set_speed(player, (double)INFINITY);
    player_play(player, DIRECTION_FORWARD);
    for (int round = 0; round < 4; round++) {
        for (int i = 0; round != 2 && i < 60; i++) {
            recorder_step(writer, diagnostics);
        }
        if (round == 2) {
            recorder_intervene(writer, &experiment->interventions.items[0], diagnostics);
        }
        recorder_commit(writer, diagnostics);
        play_for(rig, 1);
        play_for(rig, 1);
        assert_int_equal(shown_hash(rig), run_hash(recorder_run(writer)));
        assert_true(player->is_following && !player_is_busy(player));
        check_samples(player, path);
    }
    recorder_close(writer, diagnostics);
    play_for(rig, 1);
    assert_int_equal(play_for(rig, 1), 180);
    assert_true(!player->is_following && player->direction == DIRECTION_PAUSED);
    player_close(player);
    recording_close(recording);
    experiment_free(experiment);
    rig_free(rig);
}

static void hash_last_tick(BackgroundJob *job, Recording *recording, void *hash,
                           Diagnostics *diagnostics) {
    Run *run = NULL;
    if (recording_seek(recording, recording_summary(recording)->last_tick, &run,
                       job_seek_options(job), diagnostics) == SEEK_DONE) {
        *(uint64_t *)hash = run_hash(run);
    }
    run_free(run);
}

TEST(a_job_reaches_ticks_that_are_not_committed) {
    Rig *rig = rig_live(world_type_find("blocks"));
    step(rig, 80);
    const uint64_t shown = shown_hash(rig);
    uint64_t hash = 0;
    BackgroundJob *job = job_start(player_source(&rig->player), hash_last_tick, &hash);
    assert_true(job_finish(job, &rig->diagnostics));
    assert_int_equal(hash, shown);
    job = job_start((JobSource){scratch_path(&rig->scratch, "none"), 0}, hash_last_tick, &hash);
    assert_false(job_finish(job, &rig->diagnostics));
    diagnostics_free(&rig->diagnostics);
    rig_free(rig);
}

TEST(old_temporary_recordings_are_removed_unless_they_are_being_written) {
    Rig *rig = rig_live(world_type_find("blocks"));
    const char *in_use = player_source(&rig->player).path;
    char *paths[3];
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        paths[i] = temporary_path("left", &rig->diagnostics);
        record_ticks(paths[i], rig->player.experiment, 1);
        utime(paths[0], &(struct utimbuf){0});
        utime(in_use, &(struct utimbuf){0});
    }
    assert_true(!file_exists(paths[0]) && file_exists(paths[1]) && file_exists(in_use));
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        free(paths[i]);
    }
    rig_free(rig);
}

TEST(a_long_history_stays_bounded_and_keeps_a_crash) {
    enum { TICKS = 10 * MOST_SAMPLES, CRASH = 1001 };
    Samples samples = {0};
    Thinning thinning = {0};
    for (int64_t tick = 0; tick <= TICKS; tick++) {
        history_add(&samples, &thinning, &(Sample){.tick = tick, .alive = tick == CRASH ? 0 : 50},
                    true);
    }
    assert_in_range(samples.count, MOST_SAMPLES / 2, MOST_SAMPLES);
    assert_int_equal(samples.items[0].tick, 0);
    assert_int_equal(samples.items[samples.count - 1].tick, TICKS);
    int crashes = 0;
    for (size_t i = 1; i < samples.count; i++) {
        assert_in_range(samples.items[i].tick - samples.items[i - 1].tick, 1, 64);
        crashes += samples.items[i].alive == 0;
    }
    assert_int_equal(crashes, 1);
    LIST_FREE(&samples);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_interventions_and_branches_replay_in_every_world),
        cmocka_unit_test(an_intervention_shows_at_once_and_a_refused_one_starts_no_branch),
        cmocka_unit_test(pausing_and_intervening_at_full_speed_stay_at_the_head),
        cmocka_unit_test(play_goes_from_the_past_over_the_head_and_stops_where_it_is_told),
        cmocka_unit_test(a_loop_goes_round_both_ways),
        cmocka_unit_test(a_branch_stands_alone_and_leaves_the_original_as_it_was),
        cmocka_unit_test(a_branch_forgets_what_had_happened_and_keeps_what_was_still_planned),
        cmocka_unit_test(a_failed_branch_leaves_no_file_and_names_the_source),
        cmocka_unit_test(a_follower_sees_new_ticks_samples_and_interventions),
        cmocka_unit_test(a_job_reaches_ticks_that_are_not_committed),
        cmocka_unit_test(old_temporary_recordings_are_removed_unless_they_are_being_written),
        cmocka_unit_test(a_long_history_stays_bounded_and_keeps_a_crash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
