#include "viewer/playback/player.h"

#include "formats/files.h"
#include "formats/recording/branch.h"
#include "formats/recording/vetting.h"
#include "viewer/playback/transport.h"

enum { USUAL_SPEED = 60, CACHE_BYTES = 128 << 20, SAMPLES_AT_ONCE = 1024 };
static const double REFRESH_SECONDS = 0.2;
static const double RATE_SECONDS = 0.5;

static const char *path_of(const Player *player) {
    return recording_summary(player->recording)->path;
}

// Reads the file's samples from the last regular one that the player has.
static bool read_samples(Player *player, Diagnostics *diagnostics) {
    Samples *samples = &player->samples;
    const size_t known = samples->count - player->thinning.ends_loosely;
    int64_t from = known > 0 ? samples->items[known - 1].tick : 0;
    Samples some = {0};
    bool read = true;
    do {
        some.count = 0;
        read = recording_some_samples(player->recording, from, SAMPLES_AT_ONCE, &some, diagnostics);
        for (size_t i = 0; i < some.count; i++) {
            const int64_t tick = some.items[i].tick;
            history_add(samples, &player->thinning, &some.items[i],
                        tick == 0 || tick < recording_summary(player->recording)->last_tick);
            from = tick + 1;
        }
    } while (read && some.count == SAMPLES_AT_ONCE);
    LIST_FREE(&some);
    player->samples_version++;
    return read;
}

static void enter_branch(Player *player, const Branch *branch, Diagnostics *diagnostics) {
    const Original original = {string_copy(path_of(player)), branch->tick, player->is_temporary};
    if (!recording_switch(player->recording, branch->path, diagnostics)) {
        free(original.path);
        return;
    }
    LIST_PUSH(&player->originals, original);
    player->branches++;
    player->is_temporary = true;
    player->is_following = false;
    player->loop.is_on = player->loop.is_on && player->loop.last <= branch->tick;
}

static void take_file_news(Player *player, const News *news, Diagnostics *diagnostics) {
    for (size_t i = 0; i < news->branches.count; i++) {
        enter_branch(player, &news->branches.items[i], diagnostics);
    }
    if (news->has_committed && !player->is_following) {
        recording_refresh(player->recording, diagnostics);
    }
    if (news->has_changed) {
        player->revision++;
        player->changed_from = news->changed_from;
    }
}

static void take_frame(Player *player, Frame *frame) {
    if (player->frame != NULL && player->direction != DIRECTION_PAUSED &&
        (player->goal.motion != MOTION_JUMP || frame->was_newest)) {
        const int64_t moved = (frame->world->tick - player->frame->world->tick) * player->direction;
        player->rate_ticks += moved > 0 ? moved : 0;
    }
    frame_free(player->frame);
    player->frame = frame;
    frame->run->experiment = player->experiment; // the worker's own changes without warning
}

static void take_news(Player *player, Diagnostics *diagnostics) {
    News news;
    const WorkerState state = worker_poll(player->worker, &news);
    take_file_news(player, &news, diagnostics);
    if (!player->is_following) {
        if (player->is_temporary && (news.has_changed || state.head != player->last_tick)) {
            player->is_unsaved = true;
        }
        player->last_tick = state.head;
        player->samples_version += news.has_changed || news.samples.count > 0;
        news_take_samples(&news, &player->samples, &player->thinning);
    }
    if (news.frame != NULL) {
        take_frame(player, news.frame);
        news.frame = NULL;
    }
    player->is_live = state.is_live;
    player->has_ended = state.has_ended;
    player->has_requests = state.has_requests;
    player->arrived = state.arrived;
    if (state.arrived && player->frame != NULL && player->frame->world->tick != player->goal.tick) {
        player->goal.tick = player->frame->world->tick;
        player->direction = DIRECTION_PAUSED;
    }
    messages_move(&news.messages, diagnostics);
    news_free(&news);
}

static bool start(Player *player, Recorder *recorder, int64_t tick, Diagnostics *diagnostics) {
    const RecordingSummary *summary = recording_summary(player->recording);
    player->experiment = recording_experiment(player->recording);
    player->last_tick = summary->last_tick;
    player->is_following = recorder == NULL && !summary->finished;
    player->speed = USUAL_SPEED;
    player->stop_tick = -1;
    player->worker = worker_start(summary->path, recorder, CACHE_BYTES, diagnostics);
    if (player->worker != NULL && read_samples(player, diagnostics)) {
        transport_aim(player, tick, MOTION_JUMP);
        player_wait(player, diagnostics);
    }
    if (player->frame == NULL || player->frame->world->tick != tick) {
        player_close(player);
        return false;
    }
    return true;
}

bool player_open(Player *player, Recording *recording, int64_t tick, Diagnostics *diagnostics) {
    *player = (Player){.recording = recording};
    return recording_require_tick(recording, tick, diagnostics) &&
           start(player, NULL, tick, diagnostics);
}

bool player_open_live(Player *player, const Experiment *experiment, const char *path, bool replace,
                      Diagnostics *diagnostics) {
    char *temporary = path == NULL ? temporary_path(experiment->world->name, diagnostics) : NULL;
    const char *file = path != NULL ? path : temporary;
    *player = (Player){.owns_recording = true, .is_temporary = path == NULL};
    player->first_experiment = experiment_copy(experiment);
    Recorder *recorder =
        file != NULL ? recorder_create(file, player->first_experiment, 0, replace, diagnostics)
                     : NULL;
    player->recording = recorder != NULL ? recording_open(file, diagnostics) : NULL;
    if (player->recording == NULL) {
        if (recorder != NULL) {
            recorder_close(recorder, diagnostics);
        }
        if (temporary != NULL) {
            temporary_remove(temporary);
        }
        player_close(player);
    }
    free(temporary);
    return player->recording != NULL && start(player, recorder, 0, diagnostics);
}

bool player_finish(Player *player, Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    if (player->worker != NULL) {
        worker_wait_for_requests(player->worker); // one may start a branch, which is then to go
        take_news(player, diagnostics);
    }
    char *temporary =
        player->is_temporary && player->recording != NULL ? string_copy(path_of(player)) : NULL;
    frame_free(player->frame);
    if (player->owns_recording) {
        recording_close(player->recording);
    }
    if (player->worker != NULL) {
        News news;
        worker_stop(player->worker, &news);
        messages_move(&news.messages, diagnostics);
        news_free(&news);
    }
    if (temporary != NULL) {
        temporary_remove(temporary);
        free(temporary);
    }
    for (size_t i = 0; i < player->originals.count; i++) {
        free(player->originals.items[i].path);
    }
    LIST_FREE(&player->originals);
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

static void request(Player *player, Request wanted) {
    worker_request(player->worker, wanted);
    player->arrived = false;
    player->has_requests = true;
}

static void follow(Player *player, double seconds, Diagnostics *diagnostics) {
    player->unrefreshed_seconds += seconds;
    if (!player->is_following || player->has_requests ||
        player->unrefreshed_seconds < REFRESH_SECONDS) {
        return;
    }
    player->unrefreshed_seconds = 0;
    const RecordingSummary *summary = recording_summary(player->recording);
    const size_t interventions = player->experiment->interventions.count;
    const bool read = recording_refresh(player->recording, diagnostics);
    if (read && (summary->last_tick != player->last_tick ||
                 player->experiment->interventions.count != interventions)) {
        player->last_tick = summary->last_tick;
        read_samples(player, diagnostics);
        request(player, (Request){.kind = REQUEST_REFRESH});
    } else if (!read || summary->finished) {
        player->is_following = false;
    }
}

static void measure_rates(Player *player, double seconds) {
    player->rate_seconds += seconds;
    const bool is_paused = player->direction == DIRECTION_PAUSED;
    if (is_paused || player->rate_seconds >= RATE_SECONDS) {
        const World *world = player->frame->world;
        player->ticks_per_second =
            is_paused ? 0 : (double)player->rate_ticks / player->rate_seconds;
        player->updates_per_second =
            player->ticks_per_second * (double)world->type->body_count(world);
        player->rate_seconds = 0;
        player->rate_ticks = 0;
    }
}

void player_update(Player *player, double seconds, Diagnostics *diagnostics) {
    take_news(player, diagnostics);
    transport_play_on(player, seconds);
    follow(player, seconds, diagnostics);
    measure_rates(player, seconds);
}

bool player_wait(Player *player, Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    if (player->goal.tick == LAST_POSSIBLE_TICK) {
        transport_hold(player); // or it would never arrive
    }
    worker_wait(player->worker);
    take_news(player, diagnostics);
    return !diagnostics_failed(diagnostics, first);
}

bool player_would_branch(const Player *player) {
    return !transport_is_at_head(player);
}

// Only the worker can tell, if the frame is not of the state that the intervention will meet.
static bool may_be_done(const Player *player, const Intervention *intervention,
                        Diagnostics *diagnostics) {
    if (!player->arrived) {
        return true;
    }
    Experiment *experiment = experiment_copy(player->experiment);
    branch_forget_interventions(experiment,
                                &(BranchPoint){NULL, player->goal.tick, player->last_tick});
    Intervention vetted = {0};
    const bool passed =
        intervention_vet(intervention, player->frame->run, experiment, &vetted, diagnostics);
    intervention_free(&vetted);
    experiment_free(experiment);
    return passed;
}

bool player_intervene(Player *player, Intervention intervention, Diagnostics *diagnostics) {
    if (!may_be_done(player, &intervention, diagnostics)) {
        intervention_free(&intervention);
        return false;
    }
    transport_hold(player);
    if (player->direction == DIRECTION_BACK) {
        player_pause(player);
    }
    intervention.tick = player_position(player);
    transport_aim(player, intervention.tick, MOTION_JUMP);
    request(player, (Request){.kind = REQUEST_INTERVENTION, .intervention = intervention});
    return true;
}

Experiment *player_experiment_so_far(const Player *player) {
    Experiment *experiment = experiment_copy(player->experiment);
    experiment->ticks = player->last_tick;
    return experiment;
}

bool player_save_as(Player *player, const char *path, bool replace, Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    transport_hold(player);
    if (player->is_live && player->goal.tick > player->last_tick) {
        player_wait(player, diagnostics);
    }
    request(player, (Request){.kind = REQUEST_SAVE, .path = string_copy(path), .replace = replace});
    worker_wait_for_requests(player->worker);
    take_news(player, diagnostics);
    const bool saved = !diagnostics_failed(diagnostics, first);
    player->is_unsaved = player->is_unsaved && (!saved || file_is_same(path, path_of(player)));
    return saved;
}

JobSource player_source(const Player *player) {
    return (JobSource){path_of(player), player->last_tick};
}
