#include "viewer/playback/session.h"

#include "formats/disk/files.h"
#include "formats/recording/branch.h"
#include "formats/recording/vetting.h"
#include "viewer/playback/temporary.h"

static const char *path_of(const Session *session) {
    return recording_summary(session->recording)->path;
}

bool session_open(Session *session, const char *path, Recorder *recorder, size_t cache_bytes,
                  Diagnostics *diagnostics) {
    Diagnostics found = {0}; // its warnings were given when the player's own was opened
    Recording *recording = recording_open(path, &found);
    *session = (Session){.recording = recording,
                         .recorder = recorder,
                         .seeker = seeker_make(recording, cache_bytes),
                         .goal.tick = -1};
    if (recording == NULL) {
        messages_move(&found, diagnostics);
        session_close(session, diagnostics);
        return false;
    }
    diagnostics_free(&found);
    session->head = recording_summary(recording)->last_tick;
    return true;
}

static bool stop_recording(Session *session, Diagnostics *diagnostics) {
    Recorder *recorder = session->recorder;
    session->recorder = NULL;
    session->goes_along = false;
    return recorder == NULL || recorder_close(recorder, diagnostics);
}

bool session_close(Session *session, Diagnostics *diagnostics) {
    seeker_free(&session->seeker);
    recording_close(session->recording); // first, so that the recorder can fold its log
    return stop_recording(session, diagnostics);
}

static void aim_seeker(Session *session) {
    const Goal goal = session->goal;
    seeker_aim(&session->seeker,
               (Goal){goal.tick < session->head ? goal.tick : session->head, goal.motion});
}

void session_aim(Session *session, Aim aim) {
    session->goal = aim.goal;
    session->goes_along = session->goes_along && aim.goal.tick > session->head;
    session->seeker.stride = aim.stride;
    seeker_set_trails(&session->seeker, aim.trail_ticks);
    aim_seeker(session);
}

bool session_has_ended(const Session *session) {
    return session->recorder != NULL && run_has_ended(recorder_run(session->recorder));
}

bool session_will_extend(const Session *session) {
    const Seeker *seeker = &session->seeker;
    return session->recorder != NULL && session->goal.tick > session->head &&
           !session_has_ended(session) &&
           (session->goes_along || (seeker_has_arrived(seeker) && seeker->shown == session->head));
}

bool session_has_arrived(const Session *session) {
    return seeker_has_arrived(&session->seeker) && !session_will_extend(session);
}

bool session_has_work(const Session *session) {
    return seeker_has_work(&session->seeker) || session_will_extend(session);
}

static void note_commit(Session *session, News *news) {
    recording_refresh(session->recording, &news->messages);
    news->has_committed = true;
}

static void note_sample(const Session *session, News *news) {
    const Run *run = recorder_run(session->recorder);
    const Sample sample = sample_take(run->world);
    history_add(&news->samples, &news->thinning, &sample, run_is_at_sample(run));
}

static void note_change(Session *session, int64_t tick, News *news) {
    seeker_forget_from(&session->seeker, tick);
    session->goes_along = false;
    aim_seeker(session);
    news_merge(news, &(News){.has_changed = true, .changed_from = tick});
}

void session_commit(Session *session, News *news) {
    if (session->recorder == NULL || recorder_committed_tick(session->recorder) == session->head) {
        return;
    }
    if (recorder_commit(session->recorder, &news->messages)) {
        note_commit(session, news);
    } else {
        stop_recording(session, &news->messages);
    }
}

static void extend(Session *session, bool wants_frame, News *news) {
    if (!recorder_step(session->recorder, &news->messages)) {
        stop_recording(session, &news->messages);
        return;
    }
    const Run *run = recorder_run(session->recorder);
    session->head = run->world->tick;
    session->goes_along = true;
    recording_set_reach(session->recording, session->head);
    const bool shows = wants_frame || !session_will_extend(session);
    frame_free(news->frame);
    news->frame = seeker_go_along(&session->seeker, run, shows, &news->messages);
    if (shows || run_is_at_sample(run)) {
        note_sample(session, news);
    }
    if (recorder_committed_tick(session->recorder) == session->head) {
        note_commit(session, news);
    }
}

void session_work(Session *session, bool wants_frame, News *news) {
    Seeker *seeker = &session->seeker;
    if (session_will_extend(session)) {
        extend(session, wants_frame, news);
    } else {
        if (session->recorder != NULL && seeker->goal.tick == session->head &&
            seeker->goal.motion == MOTION_JUMP) {
            seeker_keep(seeker, recorder_run(session->recorder));
        }
        news->frame = seeker_work(seeker, wants_frame, &news->messages);
    }
    if (news->frame != NULL && session->recorder != NULL &&
        news->frame->world->tick == session->head) {
        news->frame->was_newest = true;
        history_add(&news->samples, &news->thinning, &news->frame->sample,
                    run_is_at_sample(news->frame->run));
    }
}

static bool would_be_done(Session *session, const BranchPoint *point,
                          const Intervention *intervention, Diagnostics *diagnostics) {
    Run *run = recording_run_at(session->recording, point->tick, diagnostics);
    Experiment *experiment = experiment_copy(recording_experiment(session->recording));
    branch_forget_interventions(experiment, point);
    Intervention vetted = {0};
    const bool passed =
        run != NULL && intervention_vet(intervention, run, experiment, &vetted, diagnostics);
    intervention_free(&vetted);
    experiment_free(experiment);
    run_free(run);
    return passed;
}

static char *branch_path(const char *source, Diagnostics *diagnostics) {
    char *stem = path_stem(source);
    char *name = string_printf("%s%s", stem, string_ends_with(stem, "-branch") ? "" : "-branch");
    char *path = temporary_path(name, diagnostics);
    free(name);
    free(stem);
    return path;
}

static bool branch(Session *session, const Intervention *intervention, int64_t forget_until,
                   News *news) {
    Diagnostics *messages = &news->messages;
    const BranchPoint point = {path_of(session), intervention->tick, .forget_until = forget_until};
    const int64_t head = session->head;
    session_commit(session, news);
    char *path = would_be_done(session, &point, intervention, messages)
                     ? branch_path(point.source, messages)
                     : NULL;
    if (path == NULL) {
        return false;
    }
    Recorder *recorder = branch_create(&point, path, 0, false, messages);
    if (recorder == NULL || !recording_switch(session->recording, path, messages)) {
        if (recorder != NULL) {
            recorder_close(recorder, messages);
        }
        temporary_remove(path);
        free(path);
        return false;
    }
    stop_recording(session, messages);
    session->recorder = recorder;
    session->head = point.tick;
    note_change(session, point.tick, news);
    LIST_PUSH(&news->branches, (Branch){path, point.tick, head});
    return true;
}

static void carry_out(Session *session, const Intervention *intervention, News *news) {
    const InterventionResult result =
        recorder_intervene(session->recorder, intervention, &news->messages);
    if (result == INTERVENTION_DONE) {
        note_commit(session, news);
        note_change(session, session->head, news);
        note_sample(session, news);
    } else if (result == INTERVENTION_NOT_STORED) {
        stop_recording(session, &news->messages);
    }
}

void session_try(Session *session, const Intervention *intervention, News *news) {
    if (branch(session, intervention, intervention->tick, news)) {
        carry_out(session, intervention, news);
    }
    aim_seeker(session);
}

void session_intervene(Session *session, const Intervention *intervention, News *news) {
    // Steps may have been asked for just before.
    while (session->recorder != NULL && session->head < intervention->tick &&
           !session_has_ended(session)) {
        extend(session, false, news);
    }
    const bool is_at_head = session->recorder != NULL && session->head <= intervention->tick;
    if (is_at_head || branch(session, intervention, session->head, news)) {
        carry_out(session, intervention, news);
    }
    aim_seeker(session);
}

void session_refresh(Session *session, News *news) {
    const Experiment *experiment = recording_experiment(session->recording);
    const size_t interventions = experiment->interventions.count;
    const int64_t head = session->head;
    if (session->recorder == NULL && recording_refresh(session->recording, &news->messages)) {
        session->head = recording_summary(session->recording)->last_tick;
        news->has_committed = true;
        if (experiment->interventions.count != interventions) {
            note_change(session, head, news);
        } else if (session->goal.tick > head) {
            aim_seeker(session);
        }
    }
}

void session_save_as(Session *session, const char *path, bool replace, News *news) {
    session_commit(session, news);
    if (!file_is_same(path, path_of(session))) {
        recording_save_copy(path_of(session), path, replace, &news->messages);
    }
}
