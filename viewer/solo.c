#include "core/run/solo.h"
#include "formats/disk/files.h"
#include "formats/disk/folder.h"
#include "formats/recording/recorder.h"
#include "viewer/viewer.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

enum { SOLO_TICKS = 3000, TRAVEL_EVERY = 10 };
// The window waits for the recording, so that of a huge body is cut short. In rough nanoseconds.
static const int64_t MOST_WORK = 500000000;

const Player *solo_run_player(const Viewer *viewer) {
    return solo_is_on(&viewer->solo) ? &viewer->solo.player : &viewer->player;
}

static bool make_folder(Solo *solo, Diagnostics *diagnostics) {
    if (solo->folder != NULL) {
        return true;
    }
    const char *given = getenv("TMPDIR");
    const char *parent = given != NULL && given[0] != '\0' ? given : "/tmp";
    char *folder = path_join(parent, "biotope-view-XXXXXX");
    if (mkdtemp(folder) == NULL) {
        diagnostic_hint(diagnose_file(diagnostics, parent, "cannot make a scratch folder here: %s",
                                      strerror(errno)),
                        "set TMPDIR to a folder that you can write to");
        free(folder);
        return false;
    }
    solo->folder = folder;
    return true;
}

static bool record(const char *path, const Experiment *experiment, Samples *travel,
                   Diagnostics *diagnostics) {
    Recorder *recorder = recorder_create(path, experiment, 1, false, diagnostics);
    if (recorder == NULL) {
        return false;
    }
    const Run *run = recorder_run(recorder);
    const World *world = run->world;
    const size_t first = world_best_body(world);
    const Body start = first != NOT_FOUND ? world->type->body(world, first) : (Body){0};
    bool going = true;
    for (size_t index; going && (index = world_find_body(world, start.id)) != NOT_FOUND;) {
        if (world->tick % TRAVEL_EVERY == 0) {
            const Body body = world->type->body(world, index);
            LIST_PUSH(travel, (Sample){.tick = world->tick,
                                       .series = {hypot(body.x - start.x, body.y - start.y)}});
        }
        if (world->tick == SOLO_TICKS || run->work > MOST_WORK) {
            break;
        }
        going = recorder_step(recorder, diagnostics);
    }
    return recorder_close(recorder, diagnostics) && going;
}

// NULL after an error.
static Recording *record_alone(Viewer *viewer, const Genotype *genotype, Samples *travel,
                               Diagnostics *diagnostics) {
    Solo *solo = &viewer->solo;
    const Run *run = solo_run_player(viewer)->frame->run;
    Experiment *experiment =
        experiment_solo(genotype->genome, run->parameters, run->experiment->seed, diagnostics);
    Recording *recording = NULL;
    if (experiment != NULL && make_folder(solo, diagnostics)) {
        char *stem = string_printf("%s/genotype-%" PRId64, solo->folder, genotype->ancestry.id);
        char *path = path_unused(stem, RECORDING_EXTENSION);
        if (record(path, experiment, travel, diagnostics)) {
            recording = recording_open(path, diagnostics);
        }
        free(path);
        free(stem);
    }
    if (experiment != NULL) {
        experiment_free(experiment);
    }
    return recording;
}

static void show_player(Viewer *viewer, Player player) {
    viewer->player = player;
    viewer->summary = recording_summary(player.recording);
    viewer->experiment = recording_experiment(player.recording);
    viewer->showing++;
    ui_request_frame(viewer->ui);
}

// The camera keeps its angle, and follows the creature.
static void put_run_aside(Viewer *viewer, Player player) {
    Solo *solo = &viewer->solo;
    player_pause(&viewer->player);
    solo->player = viewer->player;
    solo->samples = viewer->samples;
    solo->stage = viewer->stage;
    solo->selection = viewer->selection;
    viewer->stage = (Stage){.is_spatial = solo->stage.is_spatial,
                            .space.camera.orbit = solo->stage.space.camera.orbit};
    viewer->selection = (Selection){0};
    show_player(viewer, player);
    const World *world = player.frame->world;
    const size_t index = world_best_body(world);
    if (index != NOT_FOUND) {
        viewer->selection.followed = true;
        selection_set(&viewer->selection, player.frame, world->type->body(world, index).id);
    }
}

bool solo_begin(Viewer *viewer, size_t entry, Diagnostics *diagnostics) {
    Solo *solo = &viewer->solo;
    const World *world = solo_run_player(viewer)->frame->world;
    const GenePoolEntry chosen = world->type->gene_pool_entry(world, entry);
    Samples travel = {0};
    Player player;
    Recording *recording = record_alone(viewer, chosen.genotype, &travel, diagnostics);
    if (recording == NULL || !player_open(&player, recording, 0, diagnostics)) {
        recording_close(recording);
        LIST_FREE(&travel);
        return false;
    }
    player_set_speed(&player, viewer->player.speed);
    player_set_trails(&player, viewer->player.trail_ticks);
    player_play(&player, DIRECTION_FORWARD);
    solo_end(viewer);
    solo->creature = creature_from_pool_entry(&chosen, viewer->experiment->seed);
    solo->genotype = chosen.genotype->ancestry.id;
    solo->recording = recording;
    put_run_aside(viewer, player);
    viewer->samples = travel;
    return true;
}

void solo_end(Viewer *viewer) {
    Solo *solo = &viewer->solo;
    if (!solo_is_on(solo)) {
        return;
    }
    Orbit *orbit = &solo->stage.space.camera.orbit;
    orbit->azimuth = viewer->stage.space.camera.orbit.azimuth;
    orbit->elevation = viewer->stage.space.camera.orbit.elevation;
    selection_set(&viewer->selection, viewer->player.frame, 0);
    stage_free(&viewer->stage);
    player_close(&viewer->player);
    recording_close(solo->recording);
    creature_free(&solo->creature);
    LIST_FREE(&viewer->samples);
    viewer->samples = solo->samples;
    viewer->stage = solo->stage;
    viewer->selection = solo->selection;
    show_player(viewer, solo->player);
    *solo = (Solo){.folder = solo->folder};
}

void solo_close(Viewer *viewer) {
    solo_end(viewer);
    char *folder = viewer->solo.folder;
    if (folder == NULL) {
        return;
    }
    FolderEntries entries = {0};
    Diagnostics ignored = {0};
    folder_list(folder, &entries, &ignored);
    for (size_t i = 0; i < entries.count; i++) {
        char *path = path_join(folder, entries.items[i].name);
        (void)remove(path);
        free(path);
    }
    (void)rmdir(folder);
    folder_entries_free(&entries);
    diagnostics_free(&ignored);
    free(folder);
    viewer->solo.folder = NULL;
}
