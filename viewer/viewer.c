#include "viewer/viewer.h"

#include "formats/files.h"
#include "viewer/panels/panels.h"
#include "viewer/spatial.h"

#include <stdio.h>

enum { SIDE_WIDTH = 272, LEAST_WIDTH = 880, LEAST_HEIGHT = 480 };

// Errors always show. A divergence is told once, and then stands in the title bar.
static void report(Viewer *viewer, Diagnostics *messages) {
    const bool failed = diagnostics_failed(messages, 0);
    if (failed || (messages->count > 0 && !viewer->diverged)) {
        Text text = {0};
        diagnostics_format(messages, VIEWER_PROGRAM, &text);
        (void)fputs(text_string(&text), stderr);
        text_free(&text);
        viewer->diverged = viewer->diverged || !failed;
        ui_toast_diagnostics(viewer->ui, messages);
    }
    diagnostics_free(messages);
}

static void update(Viewer *viewer) {
    const double now = ui_time(viewer->ui);
    viewer->seconds = now - viewer->time;
    viewer->time = now;
    Diagnostics messages = {0};
    player_update(&viewer->player, viewer->seconds, &messages);
    report(viewer, &messages);
    selection_update(&viewer->selection, viewer->player.frame);
    inspector_link_poll(&viewer->inspector);
}

static void show_side(Viewer *viewer, Rect rect) {
    Ui *ui = viewer->ui;
    Rect content = ui_scroll_begin(ui, ui_panel(ui, rect, UI_EDGE_LEFT), "side");
    creature_panel(viewer, &content);
    if (!solo_is_on(&viewer->solo)) {
        rect_cut_top(&content, UI_PADDING);
        run_panel(viewer, &content);
    }
    ui_scroll_end(ui, content);
}

static void show(Viewer *viewer) {
    Rect area = ui_bounds(viewer->ui);
    const Rect top = rect_cut_top(&area, UI_BAR_HEIGHT);
    const Rect side = rect_cut_right(&area, SIDE_WIDTH);
    const Rect bottom = rect_cut_bottom(&area, TRANSPORT_HEIGHT);
    const Rect pool = rect_cut_bottom(&area, gene_pool_panel_height(viewer, area.height));
    if (solo_is_on(&viewer->solo)) {
        solo_panel(viewer, rect_cut_top(&area, UI_BAR_HEIGHT));
    }
    const Rect key = rect_cut_bottom(&area, key_panel_height(viewer, area.width));
    ui_place_toasts(viewer->ui, area);
    transport_panel(viewer, bottom);
    (viewer->stage.is_spatial ? space_panel : stage_panel)(viewer, area);
    key_panel(viewer, key);
    gene_pool_panel(viewer, pool);
    show_side(viewer, side);
    title_panel(viewer, top);
    solo_dialog(viewer);
}

static bool run_window(Viewer *viewer, UiOptions options, Diagnostics *diagnostics) {
    char *title = string_printf("%s - Biotope", path_name(viewer->summary->path));
    viewer->ui =
        ui_open(&(UiSetup){VIEWER_PROGRAM, title, LEAST_WIDTH, LEAST_HEIGHT, options}, diagnostics);
    free(title);
    if (viewer->ui == NULL) {
        return false;
    }
    report(viewer, diagnostics);
    while (ui_next_frame(viewer->ui) && !ui_close_requested(viewer->ui)) {
        update(viewer);
        show(viewer);
        if (player_is_busy(&viewer->player)) {
            ui_request_frame(viewer->ui);
        }
    }
    solo_close(viewer);
    if (viewer->chooser != NULL) {
        ui_chooser_free(viewer->chooser);
    }
    ui_table_free(&viewer->gene_pool.table);
    stage_free(&viewer->stage);
    inspector_link_close(&viewer->inspector);
    ui_close(viewer->ui);
    return true;
}

bool viewer_run(Recording *recording, int64_t tick, UiOptions options, Sight sight,
                Diagnostics *diagnostics) {
    Viewer viewer = {.summary = recording_summary(recording),
                     .experiment = recording_experiment(recording),
                     .sight = sight,
                     .stage.space.camera = spatial_camera(sight),
                     .selection.followed = true};
    bool done = recording_samples(recording, &viewer.samples, diagnostics) &&
                player_open(&viewer.player, recording, tick, diagnostics);
    if (done) {
        player_set_trails(&viewer.player, sight.trail_ticks);
        viewer.stage.is_spatial = world_is_spatial(viewer.player.frame->world);
        if (sight.trail_ticks == 0) {
            viewer.sight.trail_ticks =
                viewer.stage.is_spatial ? SPATIAL_TRAIL_TICKS : USUAL_TRAIL_TICKS;
        }
        selection_set(&viewer.selection, viewer.player.frame, sight.id);
        done = frame_require_body(viewer.player.frame, sight.id, diagnostics) &&
               run_window(&viewer, options, diagnostics);
        selection_set(&viewer.selection, viewer.player.frame, 0);
        player_close(&viewer.player);
    }
    LIST_FREE(&viewer.samples);
    return done;
}
