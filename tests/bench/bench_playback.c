// Times opening, seeking and play backward in a long recording of a default world, beside the time
// that simulating it took, and watches the memory of the live run that makes the recording.
//
//     bench_playback [WORLD [TICKS] | RECORDING]
#include "core/base/clock.h"
#include "core/base/random.h"
#include "core/worlds/registry.h"
#include "tests/support/scratch.h"
#include "viewer/playback/player.h"
#include "viewer/playback/usage.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

enum { USUAL_TICKS = 1000000, HOUR_TICKS = 60 * 60 * 60, SEEKS = 40, BACK_FRAMES = 300 };
static const double FRAME_SECONDS = 1.0 / 60;

// On a machine with other work, the processor time tells what the clock would show without it.
typedef struct Time {
    double clock, processor;
} Time;

static Time time_since(Time start) {
    return (Time){clock_seconds() - start.clock,
                  (double)clock() / CLOCKS_PER_SEC - start.processor};
}

static void keep_longest(Time *longest, Time start) {
    const Time time = time_since(start);
    *longest = (Time){maths_max(longest->clock, time.clock),
                      maths_max(longest->processor, time.processor)};
}

static bool report_time(const char *what, Time time, double most_ms) {
    printf("%-52s %8.1f ms (processor %.1f); the target is at most %g\n", what, time.clock * 1e3,
           time.processor * 1e3, most_ms);
    return time.clock * 1e3 <= most_ms;
}

static void sleep_for(double seconds) {
    nanosleep(&(struct timespec){.tv_nsec = (long)(seconds * 1e9)}, NULL);
}

static double megabytes(void) {
    return (double)usage_memory_bytes() / 1e6;
}

static bool report(const char *what, double value, const char *unit, double most) {
    printf("%-52s %8.1f %s; the target is at most %g\n", what, value, unit, most);
    return value <= most;
}

// Frames are taken sixty times a second, as by a window.
static void play_to(Player *player, int64_t tick, Diagnostics *diagnostics) {
    player_stop_at(player, tick);
    player_play(player, DIRECTION_FORWARD);
    while (player_is_busy(player)) {
        sleep_for(FRAME_SECONDS);
        player_update(player, FRAME_SECONDS, diagnostics);
    }
}

static bool run_live(const Experiment *experiment, const char *path, Diagnostics *diagnostics) {
    Player player;
    if (!player_open_live(&player, experiment, path, false, diagnostics)) {
        return false;
    }
    player_set_speed(&player, (double)INFINITY);
    const Time start = time_since((Time){0});
    double after_an_hour = 0;
    for (int64_t tick = 0; tick < experiment->ticks && !player.has_ended && player.is_live;) {
        tick += tick < HOUR_TICKS ? HOUR_TICKS / 4 : HOUR_TICKS;
        play_to(&player, tick < experiment->ticks ? tick : experiment->ticks, diagnostics);
        after_an_hour = tick <= HOUR_TICKS ? megabytes() : after_an_hour;
        printf("live at tick %7" PRId64 ": %5.1f MB, %" PRId64 " alive\n", player.last_tick,
               megabytes(), player.frame->sample.alive);
    }
    printf("%-52s %8.1f s (processor %.1f)\n", "baseline: simulating to the last tick",
           time_since(start).clock, time_since(start).processor);
    const bool flat = report("memory at the end, over that after an hour's ticks",
                             megabytes() / after_an_hour, "times", 1.5);
    return player_finish(&player, diagnostics) && flat;
}

typedef struct Waits {
    Time first, exact; // until a frame near the tick and until its own
    Time update;       // the longest call that a window would make
} Waits;

static void time_seek(Player *player, int64_t tick, Waits *worst, Diagnostics *diagnostics) {
    const Keyframes *keyframes = recording_keyframes(player->recording);
    const int64_t near = keyframes->items[recording_keyframe_before(player->recording, tick)].tick;
    const Time start = time_since((Time){0});
    player_seek(player, tick);
    for (bool has_seen = false; player_is_busy(player);) {
        sleep_for(0.002);
        const Time before = time_since((Time){0});
        player_update(player, 0, diagnostics);
        keep_longest(&worst->update, before);
        const int64_t shown = player->frame->world->tick;
        if (!has_seen && llabs(shown - tick) <= tick - near) {
            has_seen = true;
            keep_longest(&worst->first, start);
        }
        keep_longest(&worst->exact, start);
    }
}

static bool time_seeks(Player *player, Diagnostics *diagnostics) {
    Random random = random_stream(1, 0, 0, 0);
    const uint32_t ticks = (uint32_t)player->last_tick + 1;
    Waits plain = {0};
    Waits later = {0};
    for (int i = 0; i < SEEKS; i++) {
        time_seek(player, random_below(&random, ticks), &plain, diagnostics);
        player_seek(player, random_below(&random, ticks));
        sleep_for(0.01);
        time_seek(player, random_below(&random, ticks), &later, diagnostics);
    }
    bool met = report_time("slowest seek, to the keyframe", plain.first, 100);
    met &= report_time("slowest seek, to the exact tick", plain.exact, 500);
    met &= report_time("the same during an older seek, to the keyframe", later.first, 100);
    met &= report_time("the same during an older seek, to the exact tick", later.exact, 500);
    met &= report_time("longest update meanwhile", plain.update, 16);
    return met;
}

// Starts a second's play after a keyframe, so that it must cross into the interval before.
static bool time_play_back(Player *player, double speed, Diagnostics *diagnostics) {
    const Keyframes *keyframes = recording_keyframes(player->recording);
    player_pause(player);
    player_seek(player, keyframes->items[keyframes->count / 2].tick + (int64_t)speed);
    player_wait(player, diagnostics);
    player_set_speed(player, speed);
    player_play(player, DIRECTION_BACK);
    int late = 0;
    for (int i = 0; i < BACK_FRAMES; i++) {
        const int64_t shown = player->frame->world->tick;
        sleep_for(FRAME_SECONDS);
        player_update(player, FRAME_SECONDS * 1.001, diagnostics);
        late += i > 0 && player->frame->world->tick == shown;
    }
    char *what = string_printf("frames repeated, backward at %g ticks a second", speed);
    const bool met = report(what, 100.0 * late / BACK_FRAMES, "%", 5);
    free(what);
    return met;
}

static bool replay(const char *path, Diagnostics *diagnostics) {
    const Time start = time_since((Time){0});
    Recording *recording = recording_open(path, diagnostics);
    Player player;
    bool met = recording != NULL && player_open(&player, recording, 0, diagnostics);
    if (met) {
        met &= report_time("opening, with samples and the first frame", time_since(start), 500);
        met &= time_seeks(&player, diagnostics);
        met &= time_play_back(&player, 60, diagnostics);
        met &= time_play_back(&player, 600, diagnostics);
        printf("%-52s %8.1f MB\n", "memory after all that", megabytes());
        player_close(&player);
    }
    recording_close(recording);
    return met;
}

static bool record_and_replay(const WorldType *world, int64_t ticks, Diagnostics *diagnostics) {
    Scratch scratch = scratch_new();
    const char *path = scratch_path(&scratch, "long.biotope");
    Experiment *experiment = experiment_new(world);
    experiment->ticks = ticks;
    printf("%s, %" PRId64 " ticks\n", world->name, ticks);
    bool met =
        experiment_finish(experiment, diagnostics) && run_live(experiment, path, diagnostics);
    met &= replay(path, diagnostics);
    experiment_free(experiment);
    scratch_free(&scratch);
    return met;
}

int main(int argc, char **argv) {
    const WorldType *world = world_type_find(argc > 1 ? argv[1] : "critters");
    const int64_t ticks = argc > 2 ? strtoll(argv[2], NULL, 10) : USUAL_TICKS;
    Diagnostics diagnostics = {0};
    const bool met = world != NULL ? record_and_replay(world, ticks, &diagnostics)
                                   : replay(argv[1], &diagnostics);
    const bool was_quiet = diagnostics.count == 0;
    Text messages = {0};
    diagnostics_format(&diagnostics, "bench_playback", &messages);
    (void)fputs(text_string(&messages), stderr);
    text_free(&messages);
    diagnostics_free(&diagnostics);
    return met && was_quiet ? 0 : 1;
}
