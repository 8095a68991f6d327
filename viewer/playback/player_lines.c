// Opens, switches between and closes the runs that a player holds.
#include "formats/disk/files.h"
#include "formats/recording/branch.h"
#include "viewer/playback/player_internal.h"
#include "viewer/playback/temporary.h"
#include "viewer/playback/transport.h"

enum { USUAL_SPEED = 60, CACHE_BYTES = 128 << 20 };

// Puts a worker to the present line's file, and waits for a frame.
static bool start(Player *player, Worker *worker, int64_t tick, Diagnostics *diagnostics) {
    const RecordingSummary *summary = recording_summary(player->recording);
    const PlayerLine *line = player_present_line(player);
    player->worker = worker;
    player->experiment = recording_experiment(player->recording);
    player->is_following = !line->is_live && !summary->finished;
    player->direction = DIRECTION_PAUSED;
    player->stop_tick = -1;
    player->loop = (Loop){0};
    player->samples.count = 0;
    player->thinning = (Thinning){0};
    player_note_progress(player, summary->last_tick, false);
    if (worker == NULL) {
        return false;
    }
    const bool read = player_read_samples(player, diagnostics);
    transport_aim(player, tick, MOTION_JUMP);
    player_wait(player, diagnostics);
    return read && player->frame != NULL && player->frame->world->tick == tick;
}

static bool start_first(Player *player, Recorder *recorder, int64_t tick,
                        Diagnostics *diagnostics) {
    player->speed = USUAL_SPEED;
    Worker *worker = worker_start(player_path(player), recorder, CACHE_BYTES, diagnostics);
    if (!start(player, worker, tick, diagnostics)) {
        player_close(player);
        return false;
    }
    return true;
}

bool player_open(Player *player, Recording *recording, int64_t tick, Diagnostics *diagnostics) {
    *player = (Player){.recording = recording};
    if (!recording_require_tick(recording, tick, diagnostics)) {
        return false;
    }
    player->first_experiment = experiment_copy(recording_experiment(recording));
    LIST_PUSH(&player->lines,
              (PlayerLine){.path = string_copy(player_path(player)), .parent = NOT_FOUND});
    return start_first(player, NULL, tick, diagnostics);
}

// Records tick 0 of the first experiment as a new line. Without a path, it is temporary.
static Recorder *begin_line(Player *player, const char *path, bool replace,
                            Diagnostics *diagnostics) {
    const Experiment *experiment = player->first_experiment;
    char *temporary = path == NULL ? temporary_path(experiment->world->name, diagnostics) : NULL;
    const char *file = path != NULL ? path : temporary;
    Recorder *recorder =
        file != NULL ? recorder_create(file, experiment, 0, replace, diagnostics) : NULL;
    if (recorder != NULL) {
        const size_t line = player_add_live_line(player, file, NOT_FOUND, 0);
        player->lines.items[line].is_temporary = path == NULL;
    } else if (temporary != NULL) {
        temporary_remove(temporary);
    }
    free(temporary);
    return recorder;
}

bool player_open_live(Player *player, const Experiment *experiment, const char *path, bool replace,
                      Diagnostics *diagnostics) {
    *player = (Player){.owns_recording = true, .first_experiment = experiment_copy(experiment)};
    Recorder *recorder = begin_line(player, path, replace, diagnostics);
    if (recorder != NULL) {
        player->recording = recording_open(player_present_line(player)->path, diagnostics);
        if (player->recording != NULL) {
            return start_first(player, recorder, 0, diagnostics);
        }
        recorder_close(recorder, diagnostics);
    }
    player_close(player);
    return false;
}

bool player_open_copy(Player *player, const char *source, Diagnostics *diagnostics) {
    *player = (Player){.owns_recording = true};
    char *stem = path_stem(source);
    char *path = temporary_path(stem, diagnostics);
    free(stem);
    if (path == NULL) {
        return false;
    }
    player_add_live_line(player, path, NOT_FOUND, 0);
    Recorder *recorder = recording_save_copy(source, path, false, diagnostics)
                             ? recorder_resume(path, 0, diagnostics)
                             : NULL;
    player->recording = recorder != NULL ? recording_open(path, diagnostics) : NULL;
    free(path);
    if (player->recording != NULL) {
        player->first_experiment = experiment_copy(recording_experiment(player->recording));
        return start_first(player, recorder, recording_summary(player->recording)->last_tick,
                           diagnostics);
    }
    if (recorder != NULL) {
        recorder_close(recorder, diagnostics);
    }
    player_close(player);
    return false;
}

static void stop_worker(Player *player, Diagnostics *diagnostics) {
    News news;
    const int64_t head = worker_stop(player->worker, &news);
    player_note_progress(player, head, false);
    messages_move(&news.messages, diagnostics);
    news_free(&news);
}

// The present line is left only when the other has opened.
static bool go_to_line(Player *player, size_t line, Recorder *recorder, Diagnostics *diagnostics) {
    const char *path = player->lines.items[line].path;
    Worker *worker = worker_start(path, recorder, CACHE_BYTES, diagnostics);
    if (worker == NULL) {
        return false;
    }
    if (!recording_switch(player->recording, path, diagnostics)) {
        News news;
        worker_stop(worker, &news);
        news_free(&news);
        return false;
    }
    stop_worker(player, diagnostics);
    player->line = line;
    player->revision++;
    player->changed_from = 0;
    return start(player, worker, recording_summary(player->recording)->last_tick, diagnostics);
}

bool player_switch(Player *player, size_t line, Diagnostics *diagnostics) {
    player_settle(player, diagnostics);
    if (line == player->line) {
        return true;
    }
    const PlayerLine *other = &player->lines.items[line];
    Recorder *recorder = other->is_live ? recorder_resume(other->path, 0, diagnostics) : NULL;
    return (recorder != NULL || !other->is_live) && go_to_line(player, line, recorder, diagnostics);
}

bool player_restart(Player *player, Diagnostics *diagnostics) {
    player_settle(player, diagnostics);
    Recorder *recorder = begin_line(player, NULL, false, diagnostics);
    return recorder != NULL && go_to_line(player, player->lines.count - 1, recorder, diagnostics);
}

bool player_finish(Player *player, Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    if (player->worker != NULL) {
        player_settle(player, diagnostics);
    }
    frame_free(player->frame);
    if (player->owns_recording) {
        recording_close(player->recording); // first, so that the recorder can fold its log
    }
    if (player->worker != NULL) {
        stop_worker(player, diagnostics);
    }
    for (size_t i = 0; i < player->lines.count; i++) {
        if (player->lines.items[i].is_temporary) {
            temporary_remove(player->lines.items[i].path);
        }
        free(player->lines.items[i].path);
    }
    LIST_FREE(&player->lines);
    LIST_FREE(&player->samples);
    experiment_free(player->first_experiment);
    *player = (Player){0};
    return !diagnostics_failed(diagnostics, first);
}

void player_close(Player *player) {
    Diagnostics unheard = {0};
    player_finish(player, &unheard);
    diagnostics_free(&unheard);
}
