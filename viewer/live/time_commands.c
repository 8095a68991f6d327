// The commands of a video player.
#include "core/base/field_text.h"
#include "core/base/numbers.h"
#include "core/base/typed.h"
#include "viewer/live/live.h"

static bool says(const CommandCall *call, const char *word) {
    return call->count > 0 && string_equal_loosely(call->arguments[0], word);
}

static bool refuse_word(CommandCall *call, const char *legal) {
    diagnose_error(call->diagnostics, "\"%s\" is not %s", call->arguments[0], legal);
    return false;
}

// No argument turns it over.
static bool parse_switch(CommandCall *call, bool *is_on) {
    if (call->count == 0) {
        *is_on = !*is_on;
        return true;
    }
    return typed_truth(call->arguments[0], is_on) || refuse_word(call, "on or off");
}

bool live_parse_tick(const Player *player, const char *text, int64_t *tick,
                     Diagnostics *diagnostics) {
    if (string_equal_loosely(text, "start") || string_equal_loosely(text, "end")) {
        *tick = string_equal_loosely(text, "end") ? player->last_tick : 0;
        return true;
    }
    uint64_t number = 0;
    if (!number_parse_grouped(text, &number) || number > (uint64_t)player->last_tick) {
        diagnostic_hint(diagnose_error(diagnostics, "the run has no tick \"%s\"", text),
                        "type a tick from 0 to %s", number_grouped(player->last_tick).text);
        return false;
    }
    *tick = (int64_t)number;
    return true;
}

void live_go_to(Viewer *viewer, int64_t tick) {
    player_pause(&viewer->player);
    player_seek(&viewer->player, tick);
}

bool command_play(CommandCall *call) {
    if (call->count > 0 && !says(call, "back") && !says(call, "forward")) {
        return refuse_word(call, "forward or back");
    }
    player_play(&viewer_of(call)->player, says(call, "back") ? DIRECTION_BACK : DIRECTION_FORWARD);
    return true;
}

bool command_pause(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    viewer->live->tails = false;
    player_pause(&viewer->player);
    return true;
}

bool command_step(CommandCall *call) {
    static const Field TICKS = {"ticks", FIELD_INTEGER, .low = -1e9, .high = 1e9};
    double ticks = 1;
    if (call->count > 0 &&
        !field_parse_number(&TICKS, call->arguments[0], &ticks, call->diagnostics)) {
        return false;
    }
    player_step(&viewer_of(call)->player, (int64_t)ticks);
    return true;
}

bool command_goto(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    int64_t tick = 0;
    if (!live_parse_tick(&viewer->player, call->arguments[0], &tick, call->diagnostics)) {
        return false;
    }
    live_go_to(viewer, tick);
    return true;
}

bool command_speed(CommandCall *call) {
    static const Field SPEED = {"speed", FIELD_REAL, .low = 0.1, .high = 1e6};
    Player *player = &viewer_of(call)->player;
    double speed = says(call, "fastest") ? (double)INFINITY : player->speed;
    if (call->count > 0 && !says(call, "fastest") &&
        !field_parse_number(&SPEED, call->arguments[0], &speed, call->diagnostics)) {
        return false;
    }
    player_set_speed(player, speed);
    if (isinf(speed)) {
        text_append(&call->reply, "As fast as possible");
    } else {
        text_printf(&call->reply, "%s tick%s a second", number_rounded(speed, 7).text,
                    speed == 1 ? "" : "s");
    }
    return true;
}

// Moving one end past the other lets go of the other.
static bool parse_loop(CommandCall *call, Loop *loop) {
    const Player *player = &viewer_of(call)->player;
    const int64_t here = player_position(player);
    const Loop old = player->loop;
    *loop = (Loop){.last = player->last_tick};
    if (call->count == 2) {
        return live_parse_tick(player, call->arguments[0], &loop->first, call->diagnostics) &&
               live_parse_tick(player, call->arguments[1], &loop->last, call->diagnostics);
    }
    if (says(call, "from")) {
        loop->first = here;
        loop->last = old.is_on && old.last > here ? old.last : loop->last;
    } else if (says(call, "to")) {
        loop->first = old.is_on && old.first < here ? old.first : 0;
        loop->last = here;
    } else if (call->count > 0) {
        return refuse_word(call, "from, to, off or two ticks");
    }
    return true;
}

bool command_loop(CommandCall *call) {
    Player *player = &viewer_of(call)->player;
    if (call->count == 0 ? player->loop.is_on : call->count == 1 && says(call, "off")) {
        player_clear_loop(player);
        return true;
    }
    Loop loop;
    if (!parse_loop(call, &loop)) {
        return false;
    }
    if (loop.first >= loop.last) {
        diagnose_error(call->diagnostics, "a loop must end after it begins, at tick %s",
                       number_grouped(loop.first).text);
        return false;
    }
    player_set_loop(player, loop.first, loop.last);
    text_printf(&call->reply, "Looping from tick %s to %s", number_grouped(loop.first).text,
                number_grouped(loop.last).text);
    return true;
}

bool command_tail(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    Live *live = viewer->live;
    bool tails = live->tails;
    if (!parse_switch(call, &tails)) {
        return false;
    }
    if (tails && !viewer->player.is_following) {
        diagnose_error(call->diagnostics, "no other program is writing this recording");
        return false;
    }
    live->tails = tails;
    if (tails) {
        live->tail_tick = viewer->player.last_tick;
        live_go_to(viewer, live->tail_tick);
    }
    return true;
}

bool command_rates(CommandCall *call) {
    return parse_switch(call, &viewer_of(call)->live->shows_rates);
}

// Any other move through time ends the tailing. A seek is let finish before the next, or a fast
// writer would keep every frame from arriving.
static void keep_to_end(Live *live, Player *player) {
    if (player->direction != DIRECTION_PAUSED || player_position(player) != live->tail_tick) {
        live->tails = false;
    } else if (live->tail_tick == player->last_tick) {
        live->tails = player->is_following;
    } else if (player->arrived) {
        live->tail_tick = player->last_tick;
        player_seek(player, live->tail_tick);
    }
}

void time_update(Viewer *viewer) {
    Live *live = viewer->live;
    if (live->tails) {
        keep_to_end(live, &viewer->player);
    }
    // The first frame of play comes after the rest before it, which does not count.
    if (live->was_playing) {
        live->played_seconds += viewer->seconds;
    }
    live->was_playing = viewer->player.direction != DIRECTION_PAUSED;
}
