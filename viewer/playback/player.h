// The controls of a video player, over a recording. It has no window and no clock: its owner tells
// it how much time has passed, and draws its frame.
#pragma once

#include "viewer/playback/worker.h"

typedef enum Direction { DIRECTION_BACK = -1, DIRECTION_PAUSED, DIRECTION_FORWARD } Direction;

// Read these; only the functions below change them.
typedef struct Player {
    Recording *recording; // borrowed; see worker_start()
    Worker *worker;
    Frame *frame; // never NULL; it lasts until the next update
    int64_t last_tick;
    Goal goal;
    bool arrived;
    Direction direction;
    double speed;        // ticks a second; infinite for as fast as possible
    double owed;         // ticks that have fallen due and are not yet asked for
    int64_t trail_ticks; // the length of the frames' trails
} Player;

// Waits for the frame of a recorded tick, and is paused there. Returns false after an error.
bool player_open(Player *player, Recording *recording, int64_t tick, Diagnostics *diagnostics);
void player_close(Player *player);

// Takes the worker's newest frame and messages, and plays on. Never waits. An error pauses it.
void player_update(Player *player, double seconds, Diagnostics *diagnostics);
// Whether more updates are needed.
bool player_is_busy(const Player *player);
// Where a timeline should stand: at the tick sought, or else at the one shown.
int64_t player_position(const Player *player);

// Playing toward the end that it is already at starts from the other one.
void player_play(Player *player, Direction direction);
void player_pause(Player *player);
void player_set_speed(Player *player, double speed);
void player_set_trails(Player *player, int64_t ticks);
// Both keep within the recording. Seeking goes on playing, and stepping pauses.
void player_seek(Player *player, int64_t tick);
void player_step(Player *player, int64_t ticks);
