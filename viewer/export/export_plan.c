#include "viewer/export/export.h"

#include <inttypes.h>
#include <stdio.h>

enum { LEAST_DIGITS = 4 };

static bool is_numbered(const ExportPlan *plan) {
    return plan->is_range && !video_is_named(plan->path);
}

int64_t export_frame_count(const ExportPlan *plan) {
    return (plan->last - plan->first) / plan->every + 1;
}

char *export_frame_path(const ExportPlan *plan, int64_t index) {
    if (!is_numbered(plan)) {
        return string_copy(plan->path);
    }
    const int digits = snprintf(NULL, 0, "%" PRId64, export_frame_count(plan) - 1);
    const char *extension = path_extension(plan->path);
    return string_printf("%.*s-%0*" PRId64 "%s", (int)(extension - plan->path), plan->path,
                         digits > LEAST_DIGITS ? digits : LEAST_DIGITS, index, extension);
}

char *export_first_existing(const ExportPlan *plan) {
    const int64_t count = is_numbered(plan) ? export_frame_count(plan) : 1;
    for (int64_t i = 0; i < count; i++) {
        char *path = export_frame_path(plan, i);
        if (file_exists(path)) {
            return path;
        }
        free(path);
    }
    return NULL;
}

static bool export_check_name(const char *path, Diagnostics *diagnostics) {
    static const char *const EXTENSIONS[] = {".png", ".svg", ".pdf", ".mp4", ".gif"};
    for (size_t i = 0; i < COUNT_OF(EXTENSIONS); i++) {
        if (string_equal_loosely(path_extension(path), EXTENSIONS[i])) {
            return true;
        }
    }
    diagnostic_hint(diagnose_file(diagnostics, path, "the name gives no format for a scene"),
                    "end it with .png, .svg or .pdf, or for a video .mp4 or .gif");
    return false;
}

bool export_check_ticks(const ExportPlan *plan, int64_t last_tick, Diagnostics *diagnostics) {
    const int64_t latest = plan->first > plan->last ? plan->first : plan->last;
    if (latest > last_tick) {
        diagnose_error(diagnostics, "tick %" PRId64 " is past the end of the run, at %" PRId64,
                       latest, last_tick);
    } else if (plan->first > plan->last) {
        diagnose_error(diagnostics,
                       "the range ends at tick %" PRId64 ", before its start at %" PRId64,
                       plan->last, plan->first);
    } else if (plan->every < 1) {
        diagnose_error(diagnostics, "frames must be at least one tick apart");
    } else if (export_frame_count(plan) > MOST_EXPORTED_FRAMES) {
        diagnostic_hint(diagnose_error(diagnostics, "that range has more than a million frames"),
                        "shorten it, or take a frame every so many ticks");
    } else {
        return true;
    }
    return false;
}

bool export_chart_range(int64_t first, int64_t last, int64_t last_tick, ChartFile *file,
                        Diagnostics *diagnostics) {
    const ExportPlan range = {.first = first, .last = last, .every = INT64_MAX};
    if (!export_check_ticks(&range, last_tick, diagnostics)) {
        return false;
    }
    if (first == last && last_tick > 0) {
        diagnose_error(diagnostics, "a chart needs a range of more than one tick");
        return false;
    }
    file->ticks = (ChartAxis){(double)first, (double)last};
    return true;
}

bool export_check(const ExportPlan *plan, int64_t last_tick, Diagnostics *diagnostics) {
    if (!export_check_name(plan->path, diagnostics) ||
        !export_check_ticks(plan, last_tick, diagnostics)) {
        return false;
    }
    if (video_is_named(plan->path)) {
        const Vector size = plan->shot.size;
        return video_check(&(VideoSetup){plan->path, plan->mode, (int32_t)size.x, (int32_t)size.y,
                                         plan->rate, NULL},
                           diagnostics);
    }
    char *path = export_first_existing(plan);
    path = path != NULL ? path : export_frame_path(plan, 0);
    const bool writable = file_check_writable(path, plan->mode, diagnostics);
    free(path);
    return writable;
}
