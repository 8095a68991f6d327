#include "viewer/twin/twin.h"

#include "core/base/numbers.h"
#include "formats/disk/files.h"
#include "viewer/charts/charts.h"
#include "viewer/playback/transport.h"
#include "viewer/twin/lookout.h"
#include "viewer/twin/trials.h"

static const double LONGEST_LAG = 0.1; // in seconds of play

size_t twin_find_line(const Viewer *viewer, const char *path) {
    const Player *player = solo_run_player(viewer);
    for (size_t i = 0; i < player->lines.count; i++) {
        if (file_is_same(path, player->lines.items[i].path)) {
            return i;
        }
    }
    return NOT_FOUND;
}

static void pair_up(Viewer *viewer) {
    Twin *twin = viewer->twin;
    twin->pairing = pairing_of(twin->player.recording, viewer->player.recording);
    twin->revision = viewer->player.revision;
    lookout_free(twin->lookout);
    trials_free(twin->trials);
    twin->lookout = lookout_new();
    twin->trials = NULL;
    charts_pair_anew(viewer);
}

bool twin_open(Viewer *viewer, const char *path, Diagnostics *diagnostics) {
    Recording *recording = recording_open(path, diagnostics);
    Player player;
    if (recording == NULL || !pairing_check(recording, viewer->player.recording, diagnostics)) {
        recording_close(recording);
        return false;
    }
    const int64_t last = recording_summary(recording)->last_tick;
    const int64_t position = player_position(&viewer->player);
    if (!player_open(&player, recording, position < last ? position : last, diagnostics)) {
        recording_close(recording);
        return false;
    }
    const size_t line = twin_find_line(viewer, path);
    Twin *twin = NEW(Twin);
    *twin = (Twin){.player = player,
                   .recording = recording,
                   .path = string_copy(path),
                   .is_of_temporary =
                       line != NOT_FOUND && viewer->player.lines.items[line].is_temporary,
                   .aimed = player.goal.tick,
                   .stage.is_spatial = viewer->stage.is_spatial};
    twin_close(viewer);
    viewer->twin = twin;
    viewer->showing++;
    pair_up(viewer);
    return true;
}

void twin_close(Viewer *viewer) {
    Twin *twin = viewer->twin;
    if (twin == NULL) {
        return;
    }
    lookout_free(twin->lookout);
    trials_free(twin->trials);
    stage_free(&twin->stage);
    player_close(&twin->player);
    recording_close(twin->recording);
    free(twin->path);
    free(twin);
    viewer->twin = NULL;
    viewer->showing++;
    charts_pair_anew(viewer);
    ui_request_frame(viewer->ui);
}

// A live branch outruns the original's file, which must stay as it is. A copy goes on instead.
static void go_on_live(Twin *twin, Diagnostics *diagnostics) {
    Player copy;
    twin->cannot_go_on = !player_open_copy(&copy, twin->path, diagnostics);
    if (!twin->cannot_go_on) {
        player_close(&twin->player);
        recording_close(twin->recording);
        twin->player = copy;
        twin->recording = NULL;
        twin->aimed = copy.goal.tick;
    }
}

// Both are sent to one goal in one frame, so that they work at the same time and arrive together.
static void keep_in_step(Twin *twin, const Player *lead, Diagnostics *diagnostics) {
    Player *player = &twin->player;
    const bool races = lead->direction == DIRECTION_FORWARD && isinf(lead->speed);
    int64_t tick = races ? lead->frame->world->tick : lead->goal.tick;
    if (tick > player->last_tick && lead->is_live && twin->recording != NULL &&
        !player->is_following && !twin->cannot_go_on) {
        go_on_live(twin, diagnostics);
    }
    if ((!player->is_live || player->has_ended) && tick > player->last_tick) {
        tick = player->last_tick;
    }
    if (player->trail_ticks != lead->trail_ticks) {
        player_set_trails(player, lead->trail_ticks);
        twin->aimed = -1;
    }
    if (tick != twin->aimed) {
        const bool goes_back = tick < player->frame->world->tick;
        const Motion motion = lead->goal.motion;
        transport_aim(player, tick, goes_back && motion == MOTION_FORWARD ? MOTION_JUMP : motion);
        twin->aimed = tick;
    } else if (player->is_live && player->arrived && lead->direction == DIRECTION_PAUSED &&
               recording_summary(player->recording)->last_tick < player->last_tick) {
        player_commit(player); // exports read the file
    }
}

void twin_follow_revision(Viewer *viewer) {
    const Twin *twin = twin_shown(viewer);
    if (twin == NULL || twin->revision == viewer->player.revision) {
        return;
    }
    if (twin_find_line(viewer, twin->path) == viewer->player.line) {
        twin_close(viewer);
    } else {
        pair_up(viewer);
    }
}

void twin_update(Viewer *viewer) {
    twin_follow_revision(viewer);
    Twin *twin = twin_shown(viewer);
    if (twin == NULL) {
        return;
    }
    Diagnostics messages = {0};
    player_update(&twin->player, viewer->seconds, &messages);
    keep_in_step(twin, &viewer->player, &messages);
    lookout_update(viewer, &messages);
    trials_update(viewer, &messages);
    if (twin->samples_version != twin->player.samples_version) {
        twin->samples_version = twin->player.samples_version;
        charts_note_change(viewer);
    }
    if (messages.count > 0) {
        viewer_report(viewer, &messages);
    }
    if (player_is_busy(&twin->player)) {
        ui_request_frame(viewer->ui);
    } else if (twin->player.is_following) {
        ui_request_frame_at(viewer->ui, viewer->time + 2 * LONGEST_LAG);
    }
}

bool twin_lags(const Viewer *viewer) {
    const Twin *twin = twin_shown(viewer);
    return twin != NULL && !twin->player.arrived &&
           fabs((double)(twin->aimed - twin->player.frame->world->tick)) >
               1 + LONGEST_LAG * viewer->player.speed;
}

JobSource twin_source(const Viewer *viewer) {
    const Twin *twin = twin_shown(viewer);
    if (twin == NULL) {
        return (JobSource){0};
    }
    return player_source(&twin->player);
}

bool twin_has_files(const Viewer *viewer) {
    const Twin *twin = twin_shown(viewer);
    return !viewer->player.is_temporary &&
           (twin == NULL || (!twin->is_of_temporary && twin->recording != NULL));
}

bool twin_try(Viewer *viewer, size_t line, int64_t tick, Id id, const Genome *genome,
              Diagnostics *diagnostics) {
    solo_end(viewer);
    Player *player = &viewer->player;
    // Before its fork, a branch is its parent.
    while (player->lines.items[line].parent != NOT_FOUND && tick < player->lines.items[line].tick) {
        line = player->lines.items[line].parent;
    }
    twin_close(viewer);
    if (!player_switch(player, line, diagnostics)) {
        return false;
    }
    if (tick > player->last_tick) {
        diagnose_error(diagnostics, "the run has not reached tick %s", number_grouped(tick).text);
        return false;
    }
    Intervention replace = intervention_new(INTERVENTION_REPLACE, tick);
    replace.id = id;
    replace.genome = genome_copy(genome);
    if (!player_try(player, replace, diagnostics) ||
        !twin_open(viewer, player->lines.items[line].path, diagnostics)) {
        return false;
    }
    selection_set(&viewer->selection, player->frame, id);
    viewer->selection.followed |= viewer->stage.is_spatial || viewer->stage.steered;
    viewer_show_tab(viewer, TAB_CREATURE);
    viewer_show_tab(viewer, TAB_CHARTS);
    player_play(player, DIRECTION_FORWARD);
    return true;
}
