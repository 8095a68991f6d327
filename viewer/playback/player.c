#include "viewer/playback/player.h"

#include "core/base/numbers.h"
#include "formats/disk/files.h"
#include "formats/recording/branch.h"
#include "formats/recording/vetting.h"
#include "formats/recording/writer_lock.h"
#include "viewer/playback/player_internal.h"
#include "viewer/playback/transport.h"

enum { SAMPLES_AT_ONCE = 1024 };
static const double REFRESH_SECONDS = 0.2;
static const double RATE_SECONDS = 0.5;

const char *player_path(const Player *player) {
    return recording_summary(player->recording)->path;
}

// Reads the file's samples from the last regular one that the player has.
bool player_read_samples(Player *player, Diagnostics *diagnostics) {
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

PlayerLine *player_present_line(Player *player) {
    return &player->lines.items[player->line];
}

void player_note_progress(Player *player, int64_t last_tick, bool has_changed) {
    PlayerLine *line = player_present_line(player);
    line->is_unsaved =
        line->is_unsaved || (line->is_temporary && (has_changed || last_tick != line->last_tick));
    line->last_tick = last_tick;
    player->last_tick = last_tick;
    player->is_temporary = line->is_temporary;
    player->is_unsaved = line->is_unsaved;
}

size_t player_add_live_line(Player *player, const char *path, size_t parent, int64_t tick) {
    LIST_PUSH(&player->lines, (PlayerLine){.path = string_copy(path),
                                           .parent = parent,
                                           .tick = tick,
                                           .is_live = true,
                                           .is_temporary = true});
    return player->lines.count - 1;
}

static void enter_branch(Player *player, const Branch *branch, Diagnostics *diagnostics) {
    player_note_progress(player, branch->parents_last_tick, false);
    recording_switch(player->recording, branch->path, diagnostics);
    player->line = player_add_live_line(player, branch->path, player->line, branch->tick);
    player->branches++;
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
        player_note_progress(player, state.head, news.has_changed);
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

// A request may yet start a branch, and the head may have moved since the last update.
void player_settle(Player *player, Diagnostics *diagnostics) {
    transport_hold(player);
    player->direction = DIRECTION_PAUSED;
    worker_wait_for_requests(player->worker);
    take_news(player, diagnostics);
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
    // Twice, as a new recording has its name a moment before it has its writer.
    const bool was_unattended = player->was_unattended;
    player->was_unattended = writer_lock_is_free(summary->path);
    const bool read = recording_refresh(player->recording, diagnostics);
    if (read && (summary->last_tick != player->last_tick ||
                 player->experiment->interventions.count != interventions)) {
        player_note_progress(player, summary->last_tick, false);
        player_read_samples(player, diagnostics);
        request(player, (Request){.kind = REQUEST_REFRESH});
    } else if (!read || summary->finished) {
        player->is_following = false;
    } else if (was_unattended && player->was_unattended) {
        player->is_following = false;
        Diagnostic *notice =
            diagnose_warning(diagnostics, "this run was cut short at tick %s: its writer is gone",
                             number_grouped(summary->last_tick).text);
        diagnostic_hint(notice, "\"biotope resume\" goes on from there")->file =
            string_copy(summary->path);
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
    branch_forget_interventions(
        experiment, &(BranchPoint){NULL, player->goal.tick, .forget_until = player->last_tick});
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

bool player_try(Player *player, Intervention intervention, Diagnostics *diagnostics) {
    player_settle(player, diagnostics);
    transport_aim(player, intervention.tick, MOTION_JUMP);
    request(player, (Request){.kind = REQUEST_TRIAL, .intervention = intervention});
    return player_wait(player, diagnostics);
}

void player_commit(Player *player) {
    request(player, (Request){.kind = REQUEST_COMMIT});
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
    player->is_unsaved = player->is_unsaved && (!saved || file_is_same(path, player_path(player)));
    player_present_line(player)->is_unsaved = player->is_unsaved;
    return saved;
}

JobSource player_source(const Player *player) {
    return (JobSource){player_path(player), player->last_tick};
}
