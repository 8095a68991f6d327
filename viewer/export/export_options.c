#include "viewer/export/export_options.h"

#include "formats/interrupt.h"
#include "viewer/charts/chart_export.h"

#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

enum { POLL_MS = 10 };

static bool asks_for_range(const Arguments *arguments) {
    return video_is_named(arguments_text(arguments, "export")) ||
           arguments_has(arguments, "from") || arguments_has(arguments, "to") ||
           arguments_has(arguments, "every");
}

static bool refuse(const Arguments *arguments, const char *name, const char *why,
                   Diagnostics *diagnostics) {
    if (arguments_has(arguments, name)) {
        diagnose_error(diagnostics, "--%s %s", name, why);
    }
    return arguments_has(arguments, name);
}

bool export_options_agree(const Arguments *arguments, Diagnostics *diagnostics) {
    static const char *const NEED_EXPORT[] = {"from", "to", "every", "fps"};
    const char *path = arguments_text(arguments, "export");
    if (path == NULL) {
        for (size_t i = 0; i < COUNT_OF(NEED_EXPORT); i++) {
            if (refuse(arguments, NEED_EXPORT[i], "needs --export FILE", diagnostics)) {
                return false;
            }
        }
        return true;
    }
    const bool is_chart = arguments_has(arguments, "chart");
    if (!is_chart && string_ends_with(path, ".csv")) {
        diagnose_error(diagnostics, "a .csv file holds a chart, so it needs --chart SERIES");
        return false;
    }
    return !(is_chart && refuse(arguments, "every", "does not apply to a chart", diagnostics)) &&
           !(!video_is_named(path) &&
             refuse(arguments, "fps", "applies only to .mp4 and .gif", diagnostics)) &&
           !((is_chart || asks_for_range(arguments)) &&
             refuse(arguments, "tick", "is for one picture of the scene; use --from and --to",
                    diagnostics));
}

static bool run_to_the_end(ExportPlan *plan, JobSource source, Diagnostics *diagnostics) {
    const bool shows_progress = plan->is_range && isatty(STDERR_FILENO);
    const int64_t count = export_frame_count(plan);
    int64_t shown = -1;
    interrupt_catch();
    BackgroundJob *job = export_start(plan, source);
    while (!job_is_done(job)) {
        if (interrupt_is_asked()) {
            job_cancel(job);
        }
        const int64_t done = llround(job_progress(job) * (double)count);
        if (shows_progress && done != shown) {
            fprintf(stderr, "\rframe %" PRId64 " of %" PRId64, done, count);
            shown = done;
        }
        poll(NULL, 0, POLL_MS);
    }
    if (shown >= 0) {
        fputs("\r\033[K", stderr);
    }
    const size_t known = diagnostics->count;
    const bool done = job_finish(job, diagnostics);
    if (!done && !diagnostics_failed(diagnostics, known)) {
        diagnose_file(diagnostics, plan->path, "the export was interrupted");
    }
    return done;
}

static bool export_charts(const Arguments *arguments, Recording *recording, const ExportPlan *plan,
                          Diagnostics *diagnostics) {
    ChartFile file = {
        .path = plan->path, .mode = plan->mode, .size = plan->shot.size, .dark = plan->shot.dark};
    if (!export_chart_range(plan->first, plan->last, recording_summary(recording)->last_tick, &file,
                            diagnostics)) {
        return false;
    }
    LIST(const char *) names = {0};
    const char *name = NULL;
    for (size_t at = 0; (name = arguments_next(arguments, "chart", &at)) != NULL;) {
        LIST_PUSH(&names, name);
    }
    const bool written = chart_export(recording, names.items, names.count, &file, diagnostics);
    LIST_FREE(&names);
    return written;
}

bool export_as_asked(const Arguments *arguments, Recording *recording, UiOptions look, Sight sight,
                     Diagnostics *diagnostics) {
    const RecordingSummary *summary = recording_summary(recording);
    ExportPlan plan = {.path = arguments_text(arguments, "export"),
                       .mode = arguments_has(arguments, "force") ? WRITE_REPLACE : WRITE_NEW,
                       .is_range = asks_for_range(arguments),
                       .first = arguments_integer(arguments, "from", 0),
                       .last = arguments_integer(arguments, "to", summary->last_tick),
                       .every = arguments_integer(arguments, "every", 1),
                       .rate = (int32_t)arguments_integer(arguments, "fps", VIDEO_USUAL_RATE),
                       .shot = {.sight = sight,
                                .dark = look.dark,
                                .follows = sight.id != 0,
                                .size = {look.width, look.height}}};
    if (arguments_has(arguments, "chart")) {
        return export_charts(arguments, recording, &plan, diagnostics);
    }
    if (!plan.is_range) {
        plan.first = plan.last = arguments_integer(arguments, "tick", summary->last_tick);
    }
    const JobSource source = {.path = summary->path, .last_tick = summary->last_tick};
    return export_check(&plan, summary->last_tick, diagnostics) &&
           run_to_the_end(&plan, source, diagnostics);
}
