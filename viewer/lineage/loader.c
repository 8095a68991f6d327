// Reads the run's lineage in the background.
#include "formats/recording/ancestry.h"
#include "viewer/lineage/panel.h"

static const double POLL_SECONDS = 0.03, LEAST_REST_SECONDS = 0.5;

static void load(BackgroundJob *job, Recording *recording, void *context,
                 Diagnostics *diagnostics) {
    PlotLoader *loader = context;
    loader->reached = recording_summary(recording)->last_tick;
    if (recording_lineage(recording, &loader->spare.lineage, diagnostics) &&
        !job_is_cancelled(job)) {
        lineage_plot_prepare(&loader->spare);
    }
}

void plot_loader_free(PlotLoader *loader) {
    job_free(loader->job);
    lineage_plot_free(&loader->shown);
    lineage_plot_free(&loader->spare);
    free(loader->path);
    *loader = (PlotLoader){.version = loader->version + 1};
}

bool plot_loader_is_behind(const PlotLoader *loader, const Player *player) {
    return loader->job != NULL ||
           (!loader->failed && (!loader->is_ready || loader->reached < player->last_tick ||
                                loader->revision != player->revision));
}

static void start(PlotLoader *loader, const Viewer *viewer) {
    if (loader->revision != viewer->player.revision) {
        loader->revision = viewer->player.revision;
        loader->stale_plots = 2;
    }
    if (loader->stale_plots > 0) {
        loader->stale_plots--;
        lineage_plot_free(&loader->spare);
    }
    loader->started = viewer->time;
    loader->job = job_start((JobSource){.path = loader->path}, load, loader);
}

static void finish(PlotLoader *loader, Viewer *viewer) {
    Diagnostics messages = {0};
    loader->failed = !job_finish(loader->job, &messages);
    loader->job = NULL;
    if (loader->failed) {
        viewer_report(viewer, &messages);
        return;
    }
    diagnostics_free(&messages);
    const LineagePlot fresh = loader->spare;
    loader->spare = loader->shown;
    loader->shown = fresh;
    loader->is_ready = true;
    loader->version++;
    // Keeping up with a live run takes at most a quarter of a processor.
    loader->next_start =
        viewer->time + maths_max(LEAST_REST_SECONDS, 3 * (viewer->time - loader->started));
}

void plot_loader_update(PlotLoader *loader, Viewer *viewer) {
    const Player *player = &viewer->player;
    const char *path = player_source(player).path;
    if (!string_equal(path, loader->path)) {
        plot_loader_free(loader);
        loader->path = string_copy(path);
    }
    if (loader->job != NULL && job_is_done(loader->job)) {
        finish(loader, viewer);
    }
    if (!plot_loader_is_behind(loader, player)) {
        return;
    }
    // An intervention is in the file only once the worker has done it.
    if (loader->job == NULL && viewer->time >= loader->next_start && !player->has_requests) {
        if (!loader->is_ready || loader->revision != player->revision ||
            loader->reached < recording_summary(player->recording)->last_tick) {
            start(loader, viewer);
        } else if (player->is_live && !player_is_busy(player)) {
            player_commit(&viewer->player);
            loader->next_start = viewer->time + LEAST_REST_SECONDS;
        }
    }
    ui_request_frame_at(viewer->ui, maths_max(viewer->time + POLL_SECONDS, loader->next_start));
}
