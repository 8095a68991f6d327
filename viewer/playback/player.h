// The controls of a video player, over a recording or a live run. It has no window and no clock:
// its owner tells it how much time has passed, and draws its frame.
#pragma once

#include "viewer/playback/history.h"
#include "viewer/playback/job.h"
#include "viewer/playback/worker.h"

typedef enum Direction { DIRECTION_BACK = -1, DIRECTION_PAUSED, DIRECTION_FORWARD } Direction;

typedef struct Loop {
    bool is_on;
    int64_t first, last;
} Loop;

// One history of the world: the run as opened, a branch, or a fresh start. Each has its own file.
typedef struct PlayerLine {
    char *path;
    size_t parent; // NOT_FOUND if it is no branch
    int64_t tick;  // where it left the parent
    int64_t last_tick;
    bool is_live, is_temporary, is_unsaved;
} PlayerLine;

// Read these; only the functions below change them.
typedef struct Player {
    // For quick look-ups by the owner's thread. It is brought up to date in place, also on a
    // branch, so pointers to its summary and experiment last. A live run may be ahead of it.
    Recording *recording;
    const Experiment *experiment; // with all interventions so far
    Frame *frame;                 // never NULL; it lasts until the next update
    Samples samples;              // from 0 to `last_tick`; thinned out above MOST_SAMPLES
    int64_t last_tick;            // grows while live or following
    int64_t revision;             // rises when an intervention or a branch changes what happened
    int64_t changed_from;         // the first tick that the latest revision changed
    int64_t samples_version;      // rises whenever the samples change
    LIST(PlayerLine) lines;       // oldest first; the temporary ones go when the player is closed
    size_t line;                  // the present one
    int64_t branches;             // how many it has started; each is another file
    bool is_live;                 // playing or stepping past `last_tick` simulates
    bool has_ended;               // the live world has ended by its rules, at `last_tick`
    bool is_following;            // another process may still add to the recording
    bool is_temporary;            // the file goes when the player is closed
    bool is_unsaved;              // temporary, and changed since it was last saved
    double ticks_per_second;      // shown, over the last half second
    double updates_per_second;    // the same, times the bodies
    Goal goal;
    bool arrived;
    Direction direction;
    double speed;        // ticks a second; infinite for as fast as possible
    int64_t trail_ticks; // the length of the frames' trails
    Loop loop;
    int64_t stop_tick; // or -1

    Worker *worker;
    Thinning thinning;
    Experiment *first_experiment; // as opened; recorders borrow it
    bool owns_recording;
    bool has_requests; // that the worker has not yet done
    double owed;       // ticks that have fallen due and are not yet asked for
    double unrefreshed_seconds;
    bool was_unattended; // nobody was writing the followed file at the last look
    double rate_seconds;
    int64_t rate_ticks;
} Player;

// Borrows the recording, waits for the frame of a recorded tick, and is paused there. Follows a
// recording that is not finished. Returns false after an error.
bool player_open(Player *player, Recording *recording, int64_t tick, Diagnostics *diagnostics);
// Starts a copy of a finished experiment, paused at tick 0, and records it to `path`, or to a
// temporary file if that is NULL.
bool player_open_live(Player *player, const Experiment *experiment, const char *path, bool replace,
                      Diagnostics *diagnostics);
// Goes on live from the end of a temporary copy of a recording, and is paused there.
bool player_open_copy(Player *player, const char *source, Diagnostics *diagnostics);
// Finishes a live run's recording, or removes it if it is temporary. False if it cannot be written.
bool player_finish(Player *player, Diagnostics *diagnostics);
// The same, where nobody would hear of an error.
void player_close(Player *player);

// Takes the worker's newest frame and messages, and plays on. Never waits. An error pauses it.
void player_update(Player *player, double seconds, Diagnostics *diagnostics);
// Waits for the goal, the interventions and the saves asked for so far. False after an error.
bool player_wait(Player *player, Diagnostics *diagnostics);
// Whether more updates are needed at once. One that follows also needs a few each second.
bool player_is_busy(const Player *player);
// Where a timeline should stand: at the tick sought, or else at the one shown.
int64_t player_position(const Player *player);

// Playing toward the end that it is already at starts from the other one, unless that end grows.
void player_play(Player *player, Direction direction);
void player_pause(Player *player);
void player_set_speed(Player *player, double speed);
void player_set_trails(Player *player, int64_t ticks);
// Play then goes round between two recorded ticks, in either direction.
void player_set_loop(Player *player, int64_t first, int64_t last);
void player_clear_loop(Player *player);
// Play forward pauses exactly there, once. -1 takes that back.
void player_stop_at(Player *player, int64_t tick);
// Keeps within what is recorded, and goes on playing.
void player_seek(Player *player, int64_t tick);
// Pauses. It may step a live run past its last tick.
void player_step(Player *player, int64_t ticks);

// Takes the intervention, and does it at the player's position, whatever its own tick is. Anywhere
// but at the end of a live run, this starts a temporary live branch, and the original stays as it
// is. False if it is refused; a refusal that shows only later comes from player_update().
bool player_intervene(Player *player, Intervention intervention, Diagnostics *diagnostics);
// The same at the intervention's tick, but it always branches, keeps the original's later
// interventions, and waits. So the branch differs in this one thing.
bool player_try(Player *player, Intervention intervention, Diagnostics *diagnostics);
// Asks for a live run's file to be brought up to date.
void player_commit(Player *player);
bool player_would_branch(const Player *player);
// Goes to the end of another line, and is paused there. One that was live is live again.
bool player_switch(Player *player, size_t line, Diagnostics *diagnostics);
// The same with a new live line, at tick 0 of the experiment as it was opened.
bool player_restart(Player *player, Diagnostics *diagnostics);
// A new experiment that gives this run up to `last_tick`. Free it with experiment_free().
Experiment *player_experiment_so_far(const Player *player);
// Writes a finished recording of all ticks so far, and waits for that. A live run goes on.
bool player_save_as(Player *player, const char *path, bool replace, Diagnostics *diagnostics);
// What a job needs to read every tick so far. The path lasts until the next update.
JobSource player_source(const Player *player);
