#include "viewer/export/export_options.h"

#include "formats/terminal/interrupt.h"
#include "formats/terminal/report.h"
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

// The option that makes the export a figure for a paper, or NULL.
static const char *figure_option(const Arguments *arguments) {
    return arguments_has(arguments, "strip") ? "strip" : figure_option_given(arguments);
}

static bool asks_for_figure(const Arguments *arguments) {
    return figure_option(arguments) != NULL ||
           string_ends_with(arguments_text(arguments, "export"), ".eps");
}

static bool figure_options_agree(const Arguments *arguments, Diagnostics *diagnostics) {
    static const char *const RANGE[] = {"from", "to", "every"};
    if (!page_has_format(arguments_text(arguments, "export"))) {
        return !refuse(arguments, figure_option(arguments),
                       "makes a figure, whose name must end with .pdf, .svg, .eps or .png",
                       diagnostics);
    }
    for (size_t i = 0; !arguments_has(arguments, "chart") && i < COUNT_OF(RANGE); i++) {
        if (refuse(arguments, RANGE[i],
                   "does not apply to a figure of the scene; use --strip FROM:TO:STEP",
                   diagnostics)) {
            return false;
        }
    }
    const char *strip = arguments_text(arguments, "strip");
    StripTicks ticks;
    FigureStyle style;
    return !refuse(arguments, "size", "does not apply to a figure; use --width, --height and --dpi",
                   diagnostics) &&
           !(string_equal_loosely(
                 arguments_has(arguments, "theme") ? arguments_text(arguments, "theme") : "",
                 "dark") &&
             refuse(arguments, "theme", "dark does not apply to a figure, which is on white paper",
                    diagnostics)) &&
           !(strip != NULL &&
             refuse(arguments, "tick", "is for one scene; put it in --strip", diagnostics)) &&
           (strip == NULL || strip_ticks_parse(strip, &ticks, diagnostics)) &&
           figure_style_read(arguments, &style, diagnostics);
}

bool export_options_agree(const Arguments *arguments, Diagnostics *diagnostics) {
    static const char *const NEED_EXPORT[] = {"from", "to",    "every",  "fps",
                                              "view", "still", "columns"};
    static const char *const NOT_FOR_CHARTS[] = {"every", "view", "still", "strip"};
    const char *path = arguments_text(arguments, "export");
    if (path == NULL) {
        for (size_t i = 0; i < COUNT_OF(NEED_EXPORT); i++) {
            if (refuse(arguments, NEED_EXPORT[i], "needs --export FILE", diagnostics)) {
                return false;
            }
        }
        return figure_option(arguments) == NULL ||
               !refuse(arguments, figure_option(arguments), "needs --export FILE", diagnostics);
    }
    const bool is_chart = arguments_has(arguments, "chart");
    if (!is_chart && string_ends_with(path, ".csv")) {
        diagnose_error(diagnostics, "a .csv file holds a chart, so it needs --chart SERIES");
        return false;
    }
    for (size_t i = 0; is_chart && i < COUNT_OF(NOT_FOR_CHARTS); i++) {
        if (refuse(arguments, NOT_FOR_CHARTS[i], "does not apply to a chart", diagnostics)) {
            return false;
        }
    }
    return !(!arguments_has(arguments, "strip") &&
             refuse(arguments, "columns", "needs --strip", diagnostics)) &&
           !(!arguments_has(arguments, "id") &&
             refuse(arguments, "still", "needs --id", diagnostics)) &&
           (!asks_for_figure(arguments) || figure_options_agree(arguments, diagnostics)) &&
           !(!video_is_named(path) &&
             refuse(arguments, "fps", "applies only to .mp4 and .gif", diagnostics)) &&
           !((is_chart || asks_for_range(arguments)) &&
             refuse(arguments, "tick", "is for one picture of the scene; use --from and --to",
                    diagnostics));
}

// `count` is the job's number of frames.
static bool run_to_the_end(BackgroundJob *job, int64_t count, const char *path,
                           Diagnostics *diagnostics) {
    const bool shows_progress = count > 1 && isatty(STDERR_FILENO);
    int64_t shown = -1;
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
        diagnose_file(diagnostics, path, "the export was interrupted");
    }
    return done;
}

typedef LIST(const char *) ChartNames;

static ChartNames chart_names(const Arguments *arguments) {
    ChartNames names = {0};
    const char *name = NULL;
    for (size_t at = 0; (name = arguments_next(arguments, "chart", &at)) != NULL;) {
        LIST_PUSH(&names, name);
    }
    return names;
}

// The command is not the one typed, which without --caption might give a plain picture.
static void print_caption(const FigureTask *task, const char *run) {
    Text command = {0};
    Text caption = {0};
    figure_request_command(&task->request, run, task->path, &command);
    caption_text(text_string(&task->caption), task->request.style.font, text_string(&command),
                 &caption);
    report_result(&caption);
    text_free(&command);
}

static int64_t last_shared_tick(JobSource source, JobSource beside) {
    return beside.path != NULL && beside.last_tick < source.last_tick ? beside.last_tick
                                                                      : source.last_tick;
}

static bool export_figure(const Arguments *arguments, JobSource source, const ExportPlan *plan,
                          Diagnostics *diagnostics) {
    ChartNames names = chart_names(arguments);
    FigureTask task = {
        .request = {.beside = plan->beside,
                    .charts = names.items,
                    .chart_count = names.count,
                    .has_range = arguments_has(arguments, "from") || arguments_has(arguments, "to"),
                    .first = plan->first,
                    .last = plan->last,
                    .ticks = {{arguments_integer(arguments, "tick",
                                                 last_shared_tick(source, plan->beside))},
                              1},
                    .columns = (size_t)arguments_integer(arguments, "columns", 0),
                    .shot = plan->shot},
        .path = plan->path,
        .mode = plan->mode};
    const char *strip = arguments_text(arguments, "strip");
    bool done = figure_style_read(arguments, &task.request.style, diagnostics) &&
                (strip == NULL || strip_ticks_parse(strip, &task.request.ticks, diagnostics));
    if (done) {
        const int64_t count = (int64_t)task.request.ticks.count;
        interrupt_catch();
        done = run_to_the_end(figure_start(&task, source), count, plan->path, diagnostics);
    }
    if (done && arguments_has(arguments, "caption")) {
        print_caption(&task, source.path);
    }
    figure_task_free(&task);
    LIST_FREE(&names);
    return done;
}

// What the numbers mean depends on the world.
static bool aim(Shot *shot, const char *view, Recording *recording, Diagnostics *diagnostics) {
    Run *run = recording_run_at(recording, 0, diagnostics);
    if (run == NULL) {
        return false;
    }
    shot->is_spatial = world_is_spatial(run->world);
    run_free(run);
    return shot_aim_at(shot, view, diagnostics);
}

static bool export_charts(const Arguments *arguments, Recording *recording, Recording *beside,
                          const ExportPlan *plan, Diagnostics *diagnostics) {
    ChartFile file = {
        .path = plan->path, .mode = plan->mode, .size = plan->shot.size, .dark = plan->shot.dark};
    if (!export_chart_range(plan->first, plan->last, recording_summary(recording)->last_tick, &file,
                            diagnostics)) {
        return false;
    }
    ChartNames names = chart_names(arguments);
    const bool written =
        chart_export(recording, beside, names.items, names.count, &file, diagnostics);
    LIST_FREE(&names);
    return written;
}

bool export_as_asked(const Arguments *arguments, Recording *recording, Recording *beside,
                     UiOptions look, Sight sight, Diagnostics *diagnostics) {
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
                                .follows = sight.id != 0 && !arguments_has(arguments, "still"),
                                .size = {look.width, look.height}}};
    const JobSource source = {.path = summary->path, .last_tick = summary->last_tick};
    if (beside != NULL) {
        plan.beside =
            (JobSource){recording_summary(beside)->path, recording_summary(beside)->last_tick};
    }
    const int64_t last = last_shared_tick(source, plan.beside);
    if (!arguments_has(arguments, "to") && !arguments_has(arguments, "chart")) {
        plan.last = last;
    }
    const char *view = arguments_text(arguments, "view");
    if (view != NULL && !aim(&plan.shot, view, recording, diagnostics)) {
        return false;
    }
    if (asks_for_figure(arguments)) {
        return export_figure(arguments, source, &plan, diagnostics);
    }
    if (arguments_has(arguments, "chart")) {
        return export_charts(arguments, recording, beside, &plan, diagnostics);
    }
    if (!plan.is_range) {
        plan.first = plan.last = arguments_integer(arguments, "tick", last);
    }
    if (!export_check(&plan, summary->last_tick, diagnostics)) {
        return false;
    }
    const int64_t count = export_frame_count(&plan);
    interrupt_catch();
    return run_to_the_end(export_start(&plan, source), count, plan.path, diagnostics);
}
