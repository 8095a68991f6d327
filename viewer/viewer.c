#include "viewer/viewer.h"

#include "formats/terminal/report.h"
#include "viewer/spatial.h"
#include "viewer/twin/twin.h"
#include "viewer/window/app.h"

#include <stdio.h>

// A divergence is told once, and then stands in the title bar. So does damage, but it is all told.
static void report(Viewer *viewer, Diagnostics *messages) {
    bool is_news = false;
    for (size_t i = 0; i < messages->count; i++) {
        const Diagnostic *message = &messages->items[i];
        const bool diverges = strstr(message->message, WORDS_OF_DIVERGENCE) != NULL;
        is_news |= !diverges || !viewer->diverged || message->severity == SEVERITY_ERROR;
        viewer->diverged |= diverges;
        viewer->met_damage |= strstr(message->message, WORDS_OF_DAMAGE) != NULL;
    }
    if (is_news) {
        Text text = {0};
        diagnostics_format(messages, VIEWER_PROGRAM, &text);
        report_message(&text);
        viewer_report(viewer, messages);
    }
    diagnostics_free(messages);
}

void viewer_update(Viewer *viewer) {
    const double now = ui_time(viewer->ui);
    viewer->seconds = now - viewer->time;
    viewer->time = now;
    Diagnostics messages = {0};
    player_update(&viewer->player, twin_lags(viewer) ? 0 : viewer->seconds, &messages);
    report(viewer, &messages);
    selection_update(&viewer->selection, viewer->player.frame);
    inspector_link_poll(&viewer->inspector);
    for (const Feature *const *feature = FEATURES; *feature != NULL; feature++) {
        if ((*feature)->update != NULL) {
            (*feature)->update(viewer);
        }
    }
}

static void free_viewer(Viewer *viewer, Diagnostics *diagnostics) {
    selection_set(&viewer->selection, viewer->player.frame, 0);
    player_finish(&viewer->player, diagnostics);
    LIST_FREE(&viewer->samples);
    free(viewer);
}

static bool open_player(Player *player, const Opening *opening, Diagnostics *diagnostics) {
    if (opening->recording != NULL) {
        return player_open(player, opening->recording, opening->tick, diagnostics);
    }
    if (!player_open_live(player, opening->experiment, opening->output, opening->replaces,
                          diagnostics)) {
        return false;
    }
    if (opening->tick > 0) {
        player_step(player, opening->tick);
    } else if (opening->plays) {
        player_play(player, DIRECTION_FORWARD);
    }
    return true;
}

Viewer *viewer_open(App *app, const Opening *opening, Diagnostics *diagnostics) {
    const Sight sight = opening->sight;
    Viewer *viewer = NEW(Viewer);
    *viewer = (Viewer){.app = app,
                       .ui = app->ui,
                       .time = ui_time(app->ui),
                       .sight = sight,
                       .stage.space.camera = spatial_camera(sight),
                       .selection.followed = true,
                       .showing = app->viewer != NULL ? app->viewer->showing + 1 : 0};
    if (!open_player(&viewer->player, opening, diagnostics)) {
        free(viewer);
        return NULL;
    }
    viewer->summary = recording_summary(viewer->player.recording);
    viewer->experiment = recording_experiment(viewer->player.recording);
    player_set_trails(&viewer->player, sight.trail_ticks);
    viewer->stage.is_spatial = world_is_spatial(viewer->player.frame->world);
    if (sight.trail_ticks == 0) {
        viewer->sight.trail_ticks =
            viewer->stage.is_spatial ? SPATIAL_TRAIL_TICKS : USUAL_TRAIL_TICKS;
    }
    selection_set(&viewer->selection, viewer->player.frame, sight.id);
    if (!frame_require_body(viewer->player.frame, sight.id, diagnostics)) {
        free_viewer(viewer, diagnostics);
        return NULL;
    }
    for (const Feature *const *feature = FEATURES; *feature != NULL; feature++) {
        if ((*feature)->open != NULL) {
            (*feature)->open(viewer);
        }
    }
    for (size_t i = 0; i < diagnostics->count; i++) {
        viewer->met_damage |= strstr(diagnostics->items[i].message, WORDS_OF_DAMAGE) != NULL;
    }
    if (opening->beside != NULL && !twin_open(viewer, opening->beside, diagnostics)) {
        viewer_close(viewer, diagnostics);
        return NULL;
    }
    return viewer;
}

void viewer_close(Viewer *viewer, Diagnostics *diagnostics) {
    solo_end(viewer);
    for (const Feature *const *feature = FEATURES; *feature != NULL; feature++) {
        if ((*feature)->close != NULL) {
            (*feature)->close(viewer);
        }
    }
    solo_close(viewer);
    ui_table_free(&viewer->gene_pool.table);
    stage_free(&viewer->stage);
    inspector_link_close(&viewer->inspector);
    free_viewer(viewer, diagnostics);
}
