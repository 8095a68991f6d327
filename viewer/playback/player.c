#include "viewer/playback/player.h"

enum { USUAL_SPEED = 60, CACHE_BYTES = 128 << 20 };
// Time that the simulation cannot keep up with is dropped, and not made up for later.
static const double LONGEST_LAG = 0.25;

static int64_t shown_tick(const Player *player) {
    return player->frame->world->tick;
}

static void aim(Player *player, int64_t tick, Motion motion) {
    const int64_t within = tick < 0 ? 0 : tick > player->last_tick ? player->last_tick : tick;
    player->goal = (Goal){within, motion};
    player->arrived = false;
    worker_aim(player->worker, player->goal, player->trail_ticks);
}

bool player_open(Player *player, Recording *recording, int64_t tick, Diagnostics *diagnostics) {
    *player = (Player){.recording = recording,
                       .worker = worker_start(recording, CACHE_BYTES, diagnostics),
                       .last_tick = recording_summary(recording)->last_tick,
                       .speed = USUAL_SPEED};
    if (player->worker == NULL) {
        return false;
    }
    aim(player, tick, MOTION_JUMP);
    worker_wait(player->worker);
    player->frame = worker_poll(player->worker, diagnostics).frame;
    player->arrived = true;
    if (player->frame == NULL || shown_tick(player) != tick) {
        player_close(player);
        return false;
    }
    return true;
}

void player_close(Player *player) {
    worker_stop(player->worker);
    frame_free(player->frame);
    *player = (Player){0};
}

static int64_t end_of(const Player *player, Direction direction) {
    return direction == DIRECTION_FORWARD ? player->last_tick : 0;
}

static int64_t take_owed_ticks(Player *player) {
    const double whole = floor(player->owed);
    player->owed -= whole;
    return (int64_t)whole;
}

static void play_forward(Player *player) {
    const int64_t farthest = shown_tick(player) + 1 + (int64_t)(player->speed * LONGEST_LAG);
    const int64_t due = player->goal.tick + take_owed_ticks(player);
    if (due != player->goal.tick) {
        aim(player, due < farthest ? due : farthest, MOTION_FORWARD);
    }
}

// There are no frames on the way back, so each must arrive before the next is asked for.
static void play_back(Player *player) {
    if (player->arrived && player->owed >= 1) {
        aim(player, shown_tick(player) - take_owed_ticks(player), MOTION_BACKWARD);
    }
}

static void play_fastest(Player *player) {
    if (player->direction == DIRECTION_FORWARD && player->goal.tick != player->last_tick) {
        aim(player, player->last_tick, MOTION_FORWARD);
    } else if (player->direction == DIRECTION_BACK && player->arrived) {
        const size_t index = recording_keyframe_before(player->recording, shown_tick(player) - 1);
        aim(player, recording_keyframes(player->recording)->items[index].tick, MOTION_JUMP);
    }
}

static void play(Player *player, double seconds) {
    if (player->arrived && shown_tick(player) == end_of(player, player->direction)) {
        player->direction = DIRECTION_PAUSED;
    } else if (isinf(player->speed)) {
        play_fastest(player);
    } else {
        player->owed =
            maths_min(player->owed + seconds * player->speed, 1 + player->speed * LONGEST_LAG);
        if (player->direction == DIRECTION_FORWARD) {
            play_forward(player);
        } else {
            play_back(player);
        }
    }
}

static bool is_on_the_way_forward(const Player *player) {
    return !player->arrived && player->goal.motion == MOTION_FORWARD;
}

void player_update(Player *player, double seconds, Diagnostics *diagnostics) {
    const WorkerNews news = worker_poll(player->worker, diagnostics);
    if (news.frame != NULL) {
        frame_free(player->frame);
        player->frame = news.frame;
    }
    player->arrived = news.arrived;
    if (player->arrived && shown_tick(player) != player->goal.tick) {
        player->goal.tick = shown_tick(player);
        player->direction = DIRECTION_PAUSED;
    }
    if (player->direction != DIRECTION_PAUSED &&
        (player->arrived || player->goal.motion != MOTION_JUMP)) {
        play(player, seconds);
    }
}

bool player_is_busy(const Player *player) {
    return player->direction != DIRECTION_PAUSED || !player->arrived;
}

int64_t player_position(const Player *player) {
    return is_on_the_way_forward(player) ? shown_tick(player) : player->goal.tick;
}

void player_pause(Player *player) {
    // What is on the screen stays there, although the worker may be some way on.
    if (player->direction != DIRECTION_PAUSED && !player->arrived &&
        player->goal.motion != MOTION_JUMP) {
        aim(player, shown_tick(player), MOTION_JUMP);
    }
    player->direction = DIRECTION_PAUSED;
    player->owed = 0;
}

void player_play(Player *player, Direction direction) {
    player_pause(player);
    player->direction = direction;
    if (direction != DIRECTION_PAUSED && player_position(player) == end_of(player, direction)) {
        aim(player, player->last_tick - end_of(player, direction), MOTION_JUMP);
    }
}

void player_set_speed(Player *player, double speed) {
    const Direction direction = player->direction;
    player_pause(player);
    player->direction = direction;
    player->speed = speed;
}

void player_set_trails(Player *player, int64_t ticks) {
    player->trail_ticks = ticks;
    aim(player, player_position(player), MOTION_JUMP);
}

void player_seek(Player *player, int64_t tick) {
    aim(player, tick, MOTION_JUMP);
}

void player_step(Player *player, int64_t ticks) {
    player_pause(player);
    aim(player, player->goal.tick + ticks, ticks < 0 ? MOTION_BACKWARD : MOTION_JUMP);
}
