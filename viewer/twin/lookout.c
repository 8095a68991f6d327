#include "viewer/twin/lookout.h"

#include "core/base/numbers.h"
#include "formats/recording/parting.h"
#include "viewer/export/export.h"

#include <inttypes.h>

static const double POLL_SECONDS = 0.05;
static const double REST_SECONDS = 1; // between looks at runs that grow

struct Lookout {
    PartingFinding known;
    BackgroundJob *job;
    double started, next_start;
    // The job's while it runs:
    char *left_path;
    int64_t left_last;
    PartingFinding found;
};

Lookout *lookout_new(void) {
    Lookout *lookout = NEW(Lookout);
    lookout->known = (PartingFinding){.compared = -1, .tick = -1, .acted = -1};
    return lookout;
}

void lookout_free(Lookout *lookout) {
    if (lookout != NULL) {
        job_free(lookout->job);
        free(lookout->left_path);
        free(lookout);
    }
}

PartingFinding lookout_finding(const Lookout *lookout) {
    return lookout->known;
}

static void look(BackgroundJob *job, Recording *right, void *context, Diagnostics *diagnostics) {
    Lookout *lookout = context;
    Recording *left = NULL;
    Parting parting = {0};
    if (export_open_beside((JobSource){lookout->left_path, lookout->left_last}, &left,
                           diagnostics) &&
        recordings_part(left, right, job_seek_options(job), &parting, diagnostics)) {
        lookout->found =
            (PartingFinding){.compared = parting.last_shared_tick,
                             .tick = parting.tick,
                             .acted = parting.acting_tick,
                             .actor = parting.actors.count > 0 ? parting.actors.items[0].id : 0,
                             .is_final = parting.acting_tick >= 0};
    }
    parting_free(&parting);
    recording_close(left);
}

void lookout_update(Viewer *viewer, Diagnostics *diagnostics) {
    const Twin *twin = viewer->twin;
    Lookout *lookout = twin->lookout;
    if (lookout->job != NULL && job_is_done(lookout->job)) {
        const bool is_found = job_finish(lookout->job, diagnostics);
        lookout->job = NULL;
        lookout->known = is_found ? lookout->found : lookout->known;
        lookout->known.is_final |= !is_found;
        // A look that ended at the parting saw no act yet, so the next is not put off.
        const double rest = lookout->known.compared == lookout->known.tick
                                ? 0
                                : 3 * (viewer->time - lookout->started);
        lookout->next_start = viewer->time + maths_max(REST_SECONDS, rest);
    }
    const JobSource left = twin_source(viewer);
    const JobSource right = player_source(&viewer->player);
    const bool is_due = !lookout->known.is_final && left.last_tick > lookout->known.compared &&
                        right.last_tick > lookout->known.compared;
    if (lookout->job == NULL && is_due && viewer->time >= lookout->next_start) {
        free(lookout->left_path);
        lookout->left_path = string_copy(left.path);
        lookout->left_last = left.last_tick;
        lookout->started = viewer->time;
        lookout->job = job_start(right, look, lookout);
    }
    if (lookout->job != NULL || is_due) {
        ui_request_frame_at(viewer->ui, viewer->time + POLL_SECONDS);
    }
}

void parting_describe(PartingFinding finding, Text *out) {
    if (finding.compared < 0) {
        text_append(out, finding.is_final ? "The runs cannot be compared." : "Comparing…");
    } else if (finding.tick < 0) {
        text_printf(out, "The same up to tick %s.", number_grouped(finding.compared).text);
    } else {
        text_printf(out, "They part at tick %s.", number_grouped(finding.tick).text);
    }
    if (finding.actor != 0 && finding.tick > 0) {
        text_printf(out, " Creature %" PRId64 " acts differently at %s.", finding.actor,
                    number_grouped(finding.acted).text);
    } else if (finding.acted < 0 && finding.tick >= 0 && finding.compared > finding.tick) {
        text_printf(out, " No creature of both acts differently up to %s.",
                    number_grouped(finding.compared).text);
    }
}
