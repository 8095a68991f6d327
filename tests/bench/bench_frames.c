// Plays recordings in the viewer's window at 1280 x 800, beside a window with nothing in it. It
// needs a display. With an argument, it plays only the cases whose names hold that text.
#include "core/worlds/registry.h"
#include "formats/recording/recorder.h"
#include "formats/terminal/report.h"
#include "tests/support/scratch.h"
#include "tests/support/timing.h"
#include "viewer/window/app.h"

#include <stdio.h>
#include <time.h>

enum { WARM_FRAMES = 15, FRAMES = 120, PLAYED_TICKS = 600, DEFAULT_START = 500 };
static const UiOptions LOOK = {.scale = 1, .width = 1280, .height = 800};

typedef struct Clocks {
    double wall, window, all;
} Clocks;

typedef struct Meter {
    int frames, new_ticks;
    int64_t tick;
    size_t bodies;
    Clocks start, end;
} Meter;

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a Feature has no context
static Meter meter;

static void count_frame(Ui *ui, int64_t tick) {
    const Clocks now = {seconds_on(CLOCK_MONOTONIC), seconds_on(CLOCK_THREAD_CPUTIME_ID),
                        seconds_on(CLOCK_PROCESS_CPUTIME_ID)};
    meter.frames++;
    meter.new_ticks += meter.frames > WARM_FRAMES && tick != meter.tick;
    meter.tick = tick;
    if (meter.frames == WARM_FRAMES) {
        meter.start = now;
    } else if (meter.frames == WARM_FRAMES + FRAMES) {
        meter.end = now;
        ui_quit(ui);
    }
    ui_request_frame(ui);
}

static void report(const char *name) {
    const double wall = meter.end.wall - meter.start.wall;
    printf("%-26s %7zu %9.1f %12.1f %10.2f %10.2f\n", name, meter.bodies, FRAMES / wall,
           meter.new_ticks / wall, 1e3 * (meter.end.window - meter.start.window) / FRAMES,
           1e3 * (meter.end.all - meter.start.all) / FRAMES);
    meter = (Meter){0};
}

static void play_and_count(Viewer *viewer) {
    const World *world = viewer->player.frame->world;
    if (meter.frames == 0) {
        meter.bodies = world->type->body_count(world);
        player_play(&viewer->player, DIRECTION_FORWARD);
    }
    count_frame(viewer->ui, world->tick);
}

static const Feature METER_FEATURE = {.update = play_and_count};
// The linker takes this list in place of the viewer's own.
const Feature *const FEATURES[] = {&WINDOW_FEATURE,  &CREATURES_FEATURE, &LOGS_FEATURE,
                                   &LIVE_FEATURE,    &CHARTS_FEATURE,    &EXPORT_FEATURE,
                                   &LINEAGE_FEATURE, &METER_FEATURE,     NULL};

static bool show_nothing(Diagnostics *diagnostics) {
    Ui *ui = ui_open(&(UiSetup){"bench_frames", "Empty", 200, 200, LOOK}, diagnostics);
    if (ui == NULL) {
        return false;
    }
    while (ui_next_frame(ui)) {
        count_frame(ui, 0);
    }
    ui_close(ui);
    report("an empty window");
    return true;
}

typedef struct Case {
    const char *name, *world;
    int64_t start;
    const char *founders, *side; // or NULL
} Case;

static const Case CROWDS[] = {
    {"10,000 boids", "boids", 0, "10000", NULL},
    {"10,000 blocks", "blocks", 0, "10000", "4000"},
};

static bool record(const Case *played, const char *path, Diagnostics *diagnostics) {
    Experiment *experiment = experiment_new(world_type_find(played->world));
    bool well = played->founders == NULL ||
                experiment_set(experiment, "founders", played->founders, diagnostics);
    if (played->side != NULL) {
        well = well && experiment_set(experiment, "width", played->side, diagnostics) &&
               experiment_set(experiment, "height", played->side, diagnostics);
    }
    Recorder *recorder = well && experiment_finish(experiment, diagnostics)
                             ? recorder_create(path, experiment, 1, true, diagnostics)
                             : NULL;
    well = recorder != NULL;
    for (int64_t tick = 0; well && tick < played->start + PLAYED_TICKS; tick++) {
        well = recorder_step(recorder, diagnostics);
    }
    well = recorder != NULL && recorder_close(recorder, diagnostics) && well;
    experiment_free(experiment);
    return well;
}

static bool play(const Case *played, const char *path, Diagnostics *diagnostics) {
    Opening opening = {0};
    if (!record(played, path, diagnostics) || !opening_read(path, &opening, diagnostics)) {
        return false;
    }
    opening.tick = played->start;
    opening.sight = (Sight){.azimuth = ORBIT_USUAL.azimuth, .elevation = ORBIT_USUAL.elevation};
    app_run(&(AppSetup){.look = LOOK}, opening, diagnostics);
    const bool done = meter.frames >= WARM_FRAMES + FRAMES;
    if (done) {
        report(played->name);
    }
    return done;
}

int main(int argc, char **argv) {
    Scratch scratch = scratch_new();
    const char *path = scratch_path(&scratch, "run.biotope");
    setenv("XDG_DATA_HOME", scratch.folder, 1); // to keep these runs out of the recent files
    Diagnostics diagnostics = {0};
    printf("%-26s %7s %9s %12s %10s %10s\n", "CPU times are for a frame", "bodies", "frames/s",
           "new ticks/s", "window ms", "all ms");
    bool well = show_nothing(&diagnostics);
    const size_t worlds = world_type_count();
    for (size_t i = 0; well && i < worlds + COUNT_OF(CROWDS); i++) {
        const char *name = i < worlds ? world_type_at(i)->name : NULL;
        const Case played =
            i < worlds ? (Case){name, name, DEFAULT_START, NULL, NULL} : CROWDS[i - worlds];
        if (argc < 2 || strstr(played.name, argv[1]) != NULL) {
            well = play(&played, path, &diagnostics);
        }
    }
    scratch_free(&scratch);
    return (int)report_diagnostics("bench_frames", &diagnostics);
}
