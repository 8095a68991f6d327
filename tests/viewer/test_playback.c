#include "tests/viewer/recorded.h"

#include "core/base/hash.h"
#include "viewer/playback/player.h"

enum { ROOMY = 64 << 20, TIGHT = 100000 };
static const double FRAME_SECONDS = 1.0 / 60;

typedef struct Pond {
    Scratch scratch;
    Recording *recording;
    uint64_t hashes[LAST_TICK + 1]; // from plain stepping
    Diagnostics diagnostics;
} Pond;

static Pond *pond_open(const char *tampering) {
    Pond *pond = NEW(Pond);
    pond->scratch = scratch_new();
    const char *path = record_pond(&pond->scratch);
    if (tampering != NULL) {
        tamper(path, tampering);
    }
    pond->recording = recording_open(path, &pond->diagnostics);
    REQUIRE(pond->recording != NULL);
    Run *run = run_start(recording_experiment(pond->recording), (RunOptions){.threads = 1},
                         &pond->diagnostics);
    REQUIRE(run != NULL);
    for (size_t tick = 0; tick <= LAST_TICK; tick++) {
        pond->hashes[tick] = run_hash(run);
        run_step(run, NULL, NULL);
    }
    run_free(run);
    return pond;
}

static void pond_close(Pond *pond) {
    assert_no_diagnostics(&pond->diagnostics);
    recording_close(pond->recording);
    scratch_free(&pond->scratch);
    free(pond);
}

static int64_t checked_tick(const Pond *pond, const Frame *frame) {
    assert_int_equal(run_hash(frame->run), pond->hashes[frame->world->tick]);
    assert_int_equal(frame->sample.tick, frame->world->tick);
    return frame->world->tick;
}

// Checks every frame, and returns the tick of the last, or -1.
static int64_t work(Pond *pond, Seeker *seeker, int most_pieces) {
    int64_t tick = -1;
    for (int i = 0; i < most_pieces && seeker_has_work(seeker); i++) {
        Frame *frame = seeker_work(seeker, true, &pond->diagnostics);
        tick = frame != NULL ? checked_tick(pond, frame) : tick;
        frame_free(frame);
        assert_true(seeker->cache.bytes <= seeker->cache.most_bytes);
    }
    return tick;
}

static void reach(Pond *pond, Seeker *seeker, Goal goal) {
    seeker_aim(seeker, goal);
    assert_int_equal(work(pond, seeker, 100000), goal.tick);
    assert_false(seeker_has_work(seeker));
}

TEST(going_back_needs_no_step_while_someone_waits) {
    Pond *pond = pond_open(NULL);
    Seeker seeker = seeker_make(pond->recording, ROOMY);
    reach(pond, &seeker, (Goal){LAST_TICK, MOTION_BACKWARD});
    for (int64_t tick = LAST_TICK - 1; tick >= 0; tick--) {
        const int64_t steps = seeker.steps;
        seeker_aim(&seeker, (Goal){tick, MOTION_BACKWARD});
        assert_int_equal(work(pond, &seeker, 1), tick);
        assert_int_equal(seeker.steps, steps);
        work(pond, &seeker, 100000);
    }
    // From the keyframe each time, it would be a hundred steps a tick.
    assert_in_range(seeker.steps, LAST_TICK / 2, 2 * LAST_TICK);
    seeker_free(&seeker);
    pond_close(pond);
}

TEST(play_can_turn_back_at_once) {
    Pond *pond = pond_open(NULL);
    Seeker seeker = seeker_make(pond->recording, ROOMY);
    for (int64_t tick = 0; tick <= 100; tick += 2) {
        reach(pond, &seeker, (Goal){tick, MOTION_FORWARD});
    }
    reach(pond, &seeker, (Goal){99, MOTION_BACKWARD});
    assert_int_equal(seeker.steps, 100);
    seeker_free(&seeker);
    pond_close(pond);
}

TEST(abandoned_goals_leave_no_trace_whatever_the_room) {
    Pond *pond = pond_open(NULL);
    const size_t rooms[] = {0, TIGHT, ROOMY};
    for (size_t i = 0; i < COUNT_OF(rooms); i++) {
        Seeker seeker = seeker_make(pond->recording, rooms[i]);
        Random random = random_stream(1, 0, 0, (uint32_t)i);
        for (int round = 1; round <= 40; round++) {
            const Goal goal = {random_below(&random, LAST_TICK + 1),
                               (Motion)random_below(&random, 3)};
            if (round % 8 == 0 && goal.tick != seeker.shown) {
                reach(pond, &seeker, goal);
            } else {
                seeker_aim(&seeker, goal);
                work(pond, &seeker, random_integer(&random, 0, 30));
            }
        }
        seeker_free(&seeker);
    }
    pond_close(pond);
}

TEST(a_jump_shows_the_keyframe_first_and_a_newer_one_cancels_it) {
    Pond *pond = pond_open(NULL);
    Seeker seeker = seeker_make(pond->recording, ROOMY);
    reach(pond, &seeker, (Goal){0, MOTION_JUMP});
    seeker_aim(&seeker, (Goal){590, MOTION_JUMP});
    assert_int_equal(work(pond, &seeker, 6), 400);
    reach(pond, &seeker, (Goal){210, MOTION_JUMP});
    assert_int_equal(seeker.steps, 5 + 10);
    seeker_free(&seeker);
    pond_close(pond);
}

static Player open_player(Pond *pond, int64_t tick) {
    Player player;
    REQUIRE(player_open(&player, pond->recording, tick, &pond->diagnostics));
    assert_int_equal(checked_tick(pond, player.frame), tick);
    return player;
}

// One frame of a window whose worker always keeps up.
static int64_t pass(Pond *pond, Player *player, double seconds) {
    player_update(player, seconds, &pond->diagnostics);
    worker_wait(player->worker);
    player_update(player, 0, &pond->diagnostics);
    return checked_tick(pond, player->frame);
}

static int64_t settle(Pond *pond, Player *player) {
    for (int i = 0; i < 2 * LAST_TICK && player_is_busy(player); i++) {
        pass(pond, player, FRAME_SECONDS);
    }
    assert_false(player_is_busy(player));
    assert_int_equal(player_position(player), player->frame->world->tick);
    return checked_tick(pond, player->frame);
}

TEST(it_plays_every_tick_both_ways_and_stops_at_the_ends) {
    Pond *pond = pond_open(NULL);
    Player player = open_player(pond, 0);
    player_set_speed(&player, 8);
    player_play(&player, DIRECTION_FORWARD);
    for (int64_t tick = 1; tick <= LAST_TICK; tick++) {
        assert_int_equal(pass(pond, &player, 0.0625), tick - 1);
        assert_int_equal(pass(pond, &player, 0.0625), tick);
    }
    assert_false(player_is_busy(&player));
    player_play(&player, DIRECTION_BACK);
    for (int64_t tick = LAST_TICK - 2; tick >= 0; tick -= 2) {
        assert_int_equal(pass(pond, &player, 0.25), tick);
    }
    assert_false(player_is_busy(&player));
    player_close(&player);
    pond_close(pond);
}

TEST(the_last_of_many_seeks_and_steps_wins) {
    Pond *pond = pond_open(NULL);
    Player player = open_player(pond, 300);
    const int64_t ticks[] = {599, 3, 399, 200, 555, 403};
    for (size_t i = 0; i < COUNT_OF(ticks); i++) {
        player_seek(&player, ticks[i]);
        player_update(&player, FRAME_SECONDS, &pond->diagnostics);
        checked_tick(pond, player.frame);
    }
    for (int i = 0; i < 5; i++) {
        player_step(&player, -1);
    }
    assert_int_equal(settle(pond, &player), 398);
    player_step(&player, 1000);
    assert_int_equal(settle(pond, &player), LAST_TICK);
    player_seek(&player, -5);
    assert_int_equal(settle(pond, &player), 0);
    player_close(&player);
    pond_close(pond);
}

TEST(at_full_speed_it_pauses_on_what_is_shown_and_starts_over_from_the_end) {
    Pond *pond = pond_open(NULL);
    Player player = open_player(pond, 50);
    player_set_speed(&player, (double)INFINITY);
    player_play(&player, DIRECTION_FORWARD);
    player_update(&player, FRAME_SECONDS, &pond->diagnostics);
    worker_wait(player.worker);
    player_pause(&player);
    assert_int_equal(settle(pond, &player), 50);

    player_play(&player, DIRECTION_FORWARD);
    assert_int_equal(settle(pond, &player), LAST_TICK);
    player_play(&player, DIRECTION_FORWARD);
    assert_int_equal(player_position(&player), 0);
    assert_int_equal(settle(pond, &player), LAST_TICK);
    player_play(&player, DIRECTION_BACK);
    assert_int_equal(settle(pond, &player), 0);
    player_close(&player);
    pond_close(pond);
}

TEST(another_hash_is_reported_and_playing_goes_on) {
    Pond *pond = pond_open(WRONG_HASH_AT_200);
    Player player = open_player(pond, 190);
    player_set_speed(&player, (double)INFINITY);
    player_play(&player, DIRECTION_FORWARD);
    assert_int_equal(settle(pond, &player), LAST_TICK);
    assert_false(diagnostics_failed(&pond->diagnostics, 0));
    assert_diagnosed(&pond->diagnostics, "at tick 200 the hash");
    player_close(&player);
    pond_close(pond);
}

TEST(a_damaged_keyframe_is_an_error_and_the_rest_can_be_seen) {
    Pond *pond = pond_open(DAMAGE_AT_400);
    Player player;
    assert_false(player_open(&player, pond->recording, 450, &pond->diagnostics));
    assert_diagnosed(&pond->diagnostics, "keyframe at tick 400");
    player = open_player(pond, 10);
    player_seek(&player, 450);
    assert_int_equal(settle(pond, &player), 10);
    assert_diagnosed(&pond->diagnostics, "keyframe at tick 400");
    player_seek(&player, 250);
    assert_int_equal(settle(pond, &player), 250);
    player_close(&player);
    pond_close(pond);
}

enum { TRAIL_TICKS = 70 };

static uint64_t picture_hash(const Trails *trails, const World *world) {
    Scene scene = {0};
    const Viewport viewport = {{-1e6, -1e6, 1e6, 1e6}, .pixels_per_unit = 50};
    world->type->draw(world, &viewport, &scene);
    trails_add(trails, world, 0, &viewport, &scene);
    uint64_t hash = 0;
    for (size_t i = 0; i < scene.points.count; i++) {
        hash = hash_real(hash_real(hash, scene.points.items[i].x), scene.points.items[i].y);
    }
    scene_free(&scene);
    return hash;
}

static void picture_every_tick(Pond *pond, uint64_t *pictures) {
    Run *run = recording_run_at(pond->recording, 0, &pond->diagnostics);
    REQUIRE(run != NULL);
    Trails all = {.length = TRAIL_TICKS};
    for (int64_t tick = 0; tick <= LAST_TICK; tick++) {
        trails_note(&all, run->world);
        Trails trails = trails_ending_at(&all, tick);
        pictures[tick] = picture_hash(&trails, run->world);
        assert_true(tick < 10 || pictures[tick] != picture_hash(&(Trails){0}, run->world));
        trails_free(&trails);
        run_step(run, NULL, NULL);
    }
    trails_free(&all);
    run_free(run);
}

TEST(trails_are_the_same_however_a_tick_is_reached) {
    Pond *pond = pond_open(NULL);
    uint64_t pictures[LAST_TICK + 1];
    picture_every_tick(pond, pictures);
    const Goal goals[] = {{410, MOTION_JUMP},    {409, MOTION_BACKWARD}, {380, MOTION_BACKWARD},
                          {381, MOTION_FORWARD}, {600, MOTION_FORWARD},  {30, MOTION_JUMP},
                          {0, MOTION_BACKWARD},  {130, MOTION_FORWARD},  {200, MOTION_JUMP}};
    for (size_t room = 0; room <= ROOMY; room += ROOMY) {
        Seeker seeker = seeker_make(pond->recording, room);
        reach(pond, &seeker, goals[0]);
        seeker_set_trails(&seeker, TRAIL_TICKS);
        for (size_t i = 0; i < COUNT_OF(goals); i++) {
            seeker_aim(&seeker, goals[i]);
            int64_t checked = -1;
            while (seeker_has_work(&seeker)) {
                Frame *frame = seeker_work(&seeker, true, &pond->diagnostics);
                if (frame != NULL &&
                    (goals[i].motion != MOTION_JUMP || seeker_has_arrived(&seeker))) {
                    checked = checked_tick(pond, frame);
                    assert_int_equal(picture_hash(&frame->trails, frame->world), pictures[checked]);
                }
                frame_free(frame);
                assert_in_range(seeker.trails.prints.count, 0, 2 * TRAIL_MOST_POINTS);
            }
            assert_int_equal(checked, goals[i].tick);
        }
        seeker_free(&seeker);
    }
    pond_close(pond);
}

TEST(damage_behind_a_tick_only_cuts_its_trails_short) {
    Pond *pond = pond_open(DAMAGE_AT_400);
    Seeker seeker = seeker_make(pond->recording, ROOMY);
    seeker_set_trails(&seeker, TRAIL_TICKS);
    reach(pond, &seeker, (Goal){LAST_TICK, MOTION_JUMP});
    assert_int_equal(pond->diagnostics.count, 1);
    diagnostics_free(&pond->diagnostics);
    seeker_free(&seeker);
    pond_close(pond);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(going_back_needs_no_step_while_someone_waits),
        cmocka_unit_test(play_can_turn_back_at_once),
        cmocka_unit_test(abandoned_goals_leave_no_trace_whatever_the_room),
        cmocka_unit_test(a_jump_shows_the_keyframe_first_and_a_newer_one_cancels_it),
        cmocka_unit_test(it_plays_every_tick_both_ways_and_stops_at_the_ends),
        cmocka_unit_test(the_last_of_many_seeks_and_steps_wins),
        cmocka_unit_test(at_full_speed_it_pauses_on_what_is_shown_and_starts_over_from_the_end),
        cmocka_unit_test(another_hash_is_reported_and_playing_goes_on),
        cmocka_unit_test(a_damaged_keyframe_is_an_error_and_the_rest_can_be_seen),
        cmocka_unit_test(trails_are_the_same_however_a_tick_is_reached),
        cmocka_unit_test(damage_behind_a_tick_only_cuts_its_trails_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
