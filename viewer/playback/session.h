// One run as the worker has it: a file, a seeker in it, and while the run is live the recorder at
// its head. It knows nothing of threads.
#pragma once

#include "formats/recording/recorder.h"
#include "viewer/playback/news.h"
#include "viewer/playback/seeker.h"

typedef struct Aim {
    Goal goal; // past the head of a live run, it is simulated
    int64_t trail_ticks;
    int64_t stride; // as the Seeker's
} Aim;

typedef struct Session {
    Recording *recording;
    Recorder *recorder; // NULL unless live
    Seeker seeker;
    Goal goal;
    int64_t head;    // the last tick there is
    bool goes_along; // the seeker has met the head, and is shown each new tick
} Session;

// Takes the recorder, which is NULL or writes to `path`, even if it fails.
bool session_open(Session *session, const char *path, Recorder *recorder, size_t cache_bytes,
                  Diagnostics *diagnostics);
bool session_close(Session *session, Diagnostics *diagnostics);

void session_aim(Session *session, Aim aim);
bool session_has_ended(const Session *session); // by the rules of its live world
bool session_has_arrived(const Session *session);
bool session_has_work(const Session *session);
bool session_will_extend(const Session *session); // whether the next work is a new tick
// Loads one state or makes one step.
void session_work(Session *session, bool wants_frame, News *news);

// Anywhere but at the head of a live run, it goes on in a temporary branch unless it is refused.
void session_intervene(Session *session, const Intervention *intervention, News *news);
void session_commit(Session *session, News *news);
// Reads what another process has added.
void session_refresh(Session *session, News *news);
void session_save_as(Session *session, const char *path, bool replace, News *news);
// As session_intervene(), but always in a branch, which keeps the later interventions.
void session_try(Session *session, const Intervention *intervention, News *news);
