#include "viewer/playback/transport.h"

enum { FRAMES_A_SECOND = 60 };
// Time that the simulation cannot keep up with is dropped, and not made up for later.
static const double LONGEST_LAG = 0.25;

static int64_t shown_tick(const Player *player) {
    return player->frame->world->tick;
}

static int64_t within(int64_t tick, int64_t first, int64_t last) {
    return tick < first ? first : tick > last ? last : tick;
}

static int64_t farthest_tick(const Player *player) {
    return player->is_live && !player->has_ended ? LAST_POSSIBLE_TICK : player->last_tick;
}

// A power of two, so that the states kept at one speed serve at a higher one.
static int64_t stride_of(const Player *player) {
    int64_t stride = 1;
    while (player->direction == DIRECTION_BACK && isfinite(player->speed) &&
           stride < player->last_tick && (double)stride * 2 * FRAMES_A_SECOND <= player->speed) {
        stride *= 2;
    }
    return stride;
}

static Aim aim_of(const Player *player) {
    return (Aim){player->goal, player->trail_ticks, stride_of(player)};
}

void transport_aim(Player *player, int64_t tick, Motion motion) {
    player->goal = (Goal){within(tick, 0, farthest_tick(player)), motion};
    player->arrived = false;
    worker_aim(player->worker, aim_of(player));
}

static int64_t end_of(const Player *player, Direction direction) {
    if (direction == DIRECTION_BACK) {
        return player->loop.is_on ? player->loop.first : 0;
    }
    const int64_t end = player->loop.is_on ? player->loop.last : farthest_tick(player);
    return player->stop_tick >= shown_tick(player) && player->stop_tick < end ? player->stop_tick
                                                                              : end;
}

static void play_forward(Player *player) {
    if (!player->arrived && player->goal.motion != MOTION_FORWARD) {
        return;
    }
    int64_t due = end_of(player, DIRECTION_FORWARD);
    if (isfinite(player->speed)) {
        const double whole = floor(player->owed);
        const int64_t near = shown_tick(player) + 1 + (int64_t)(player->speed * LONGEST_LAG);
        player->owed -= whole;
        due = within(player->goal.tick + (int64_t)whole, 0, near < due ? near : due);
    }
    if (due != player->goal.tick) {
        transport_aim(player, due, MOTION_FORWARD);
    }
}

// There are no frames on the way back, so each must arrive before the next is asked for.
static void play_back(Player *player) {
    if (!player->arrived) {
        return;
    }
    const int64_t shown = shown_tick(player);
    const int64_t end = end_of(player, DIRECTION_BACK);
    if (isinf(player->speed)) {
        const size_t index = recording_keyframe_before(player->recording, shown - 1);
        const int64_t keyframe = recording_keyframes(player->recording)->items[index].tick;
        transport_aim(player, within(keyframe, end, shown), MOTION_JUMP);
        return;
    }
    const int64_t stride = stride_of(player);
    const int64_t due = shown - (int64_t)player->owed;
    const int64_t tick = due <= end ? end : (due + stride - 1) / stride * stride;
    if (tick < shown) {
        player->owed -= (double)(shown - tick);
        transport_aim(player, tick, MOTION_BACKWARD);
    }
}

static bool is_at_end(const Player *player, int64_t tick, Direction direction) {
    return (tick - end_of(player, direction)) * direction >= 0;
}

static bool waits_for_writer(const Player *player) {
    return player->is_following && !player->loop.is_on && player->direction == DIRECTION_FORWARD &&
           player->arrived && shown_tick(player) == player->last_tick;
}

void transport_play_on(Player *player, double seconds) {
    const Direction direction = player->direction;
    if (direction == DIRECTION_PAUSED || (!player->arrived && player->goal.motion == MOTION_JUMP)) {
        return;
    }
    if (!player->arrived || !is_at_end(player, shown_tick(player), direction)) {
        if (isfinite(player->speed)) {
            player->owed =
                maths_min(player->owed + seconds * player->speed, 1 + player->speed * LONGEST_LAG);
        }
        (direction == DIRECTION_FORWARD ? play_forward : play_back)(player);
    } else if (direction == DIRECTION_FORWARD && shown_tick(player) == player->stop_tick) {
        player->stop_tick = -1;
        player_pause(player);
    } else if (player->loop.is_on) {
        // Not a jump, whose preview would flash at each turn.
        transport_aim(player, direction == DIRECTION_BACK ? player->loop.last : player->loop.first,
                      MOTION_BACKWARD);
    } else if (!waits_for_writer(player)) {
        player_pause(player);
    }
}

bool player_is_busy(const Player *player) {
    return (player->direction != DIRECTION_PAUSED && !waits_for_writer(player)) || !player->arrived;
}

static bool is_on_the_way_forward(const Player *player) {
    return !player->arrived && player->goal.motion == MOTION_FORWARD;
}

int64_t player_position(const Player *player) {
    return is_on_the_way_forward(player) ? shown_tick(player) : player->goal.tick;
}

bool transport_is_at_head(const Player *player) {
    return player->is_live && player->goal.tick >= player->last_tick &&
           (!is_on_the_way_forward(player) || player->frame->was_newest);
}

void transport_hold(Player *player) {
    if (player->direction == DIRECTION_PAUSED || player->arrived ||
        player->goal.motion == MOTION_JUMP) {
        return;
    }
    // What is on the screen stays there, although the worker may be some way on. But ticks that a
    // live run has made cannot be unmade, and stopping short of them would be stopping in the past.
    if (is_on_the_way_forward(player) && transport_is_at_head(player)) {
        player->goal.motion = MOTION_JUMP;
        player->goal.tick = worker_halt(player->worker, aim_of(player));
    } else {
        transport_aim(player, shown_tick(player), MOTION_JUMP);
    }
}

void player_pause(Player *player) {
    transport_hold(player);
    if (player->is_live && player->direction == DIRECTION_FORWARD) {
        worker_request(player->worker, (Request){.kind = REQUEST_COMMIT});
        player->arrived = false;
    }
    player->direction = DIRECTION_PAUSED;
    player->owed = 0;
}

void player_play(Player *player, Direction direction) {
    player_pause(player);
    player->direction = direction;
    if (player->stop_tick <= player_position(player)) {
        player->stop_tick = -1;
    }
    if (direction == DIRECTION_PAUSED || player->loop.is_on ||
        !is_at_end(player, player_position(player), direction)) {
        return;
    }
    if (direction == DIRECTION_BACK) {
        transport_aim(player, player->last_tick, MOTION_JUMP);
    } else if (!player->is_following) {
        transport_aim(player, 0, MOTION_JUMP);
    }
}

void player_set_speed(Player *player, double speed) {
    transport_hold(player);
    player->owed = 0;
    player->speed = speed;
}

void player_set_trails(Player *player, int64_t ticks) {
    transport_hold(player);
    player->trail_ticks = ticks;
    transport_aim(player, player_position(player), MOTION_JUMP);
}

void player_set_loop(Player *player, int64_t first, int64_t last) {
    transport_hold(player);
    const int64_t low = within(first < last ? first : last, 0, player->last_tick);
    const int64_t high = within(first < last ? last : first, 0, player->last_tick);
    player->loop = (Loop){low < high, low, high};
}

void player_clear_loop(Player *player) {
    player->loop = (Loop){0};
}

void player_stop_at(Player *player, int64_t tick) {
    transport_hold(player);
    player->stop_tick = tick;
}

void player_seek(Player *player, int64_t tick) {
    const bool stays_at_head = tick >= player->last_tick && transport_is_at_head(player);
    if (stays_at_head) {
        transport_hold(player);
    } else {
        transport_aim(player, within(tick, 0, player->last_tick), MOTION_JUMP);
    }
}

void player_step(Player *player, int64_t ticks) {
    player_pause(player);
    const int64_t step = within(ticks, -LAST_POSSIBLE_TICK, LAST_POSSIBLE_TICK);
    transport_aim(player, player->goal.tick + step, ticks < 0 ? MOTION_BACKWARD : MOTION_JUMP);
}
