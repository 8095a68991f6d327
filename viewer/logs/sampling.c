// The command `log`: ties a SeriesLog to the player and the charts.
#include "core/base/field_text.h"
#include "core/base/numbers.h"
#include "formats/disk/files.h"
#include "viewer/charts/charts.h"
#include "viewer/logs/logs.h"

static const double BATCH_SECONDS = 0.1;

static const Field EVERY = {.name = "EVERY", .type = FIELD_INTEGER, .low = 1, .high = 1e9};
static const Field COUNT = {.name = "COUNT", .type = FIELD_INTEGER, .low = 1, .high = 1e9};

void sampling_describe(const Logs *logs, Text *out) {
    const SeriesLog *log = logs->series;
    text_printf(out, "%s in %s, one every ", number_counted(log->taken, "sample").text,
                path_name(log->path));
    text_printf(out, log->plan.every == 1 ? "tick" : "%s ticks",
                number_grouped(log->plan.every).text);
    if (series_log_is_complete(log)) {
        text_append(out, "; complete");
    } else if (log->plan.stops) {
        text_printf(out, "; stops at tick %s",
                    number_grouped(series_plan_last_tick(log->plan)).text);
    } else {
        text_printf(out, "; the charts show the last %s",
                    number_grouped(log->plan.count < MOST_LOGGED_IN_MEMORY ? log->plan.count
                                                                           : MOST_LOGGED_IN_MEMORY)
                        .text);
    }
}

static void forget(Viewer *viewer, const JobSource *source, Diagnostics *diagnostics) {
    Logs *logs = viewer->logs;
    series_log_close(logs->series, source, diagnostics);
    free(logs->series_source);
    logs->series = NULL;
    logs->series_source = NULL;
    logs->series_stops = logs->series_ending = false;
    player_stop_at(solo_is_on(&viewer->solo) ? &viewer->solo.player : &viewer->player, -1);
}

void sampling_close(Viewer *viewer, bool catches_up) {
    const JobSource source = player_source(solo_run_player(viewer));
    Diagnostics diagnostics = {0};
    forget(viewer, catches_up ? &source : NULL, &diagnostics);
    viewer_report(viewer, &diagnostics);
}

static void end(Viewer *viewer, const char *why) {
    const SeriesLog *log = viewer->logs->series;
    viewer_tell(viewer, "The log has ended%s, with %s in %s", why,
                number_counted(log->taken, "sample").text, log->path);
    forget(viewer, NULL, NULL);
    charts_show_log(viewer, NULL);
}

static void take_samples(Viewer *viewer, Diagnostics *diagnostics) {
    Logs *logs = viewer->logs;
    SeriesLog *log = logs->series;
    const Player *player = &viewer->player;
    const int64_t tick = logs->series_ending ? log->reached : player->frame->world->tick;
    if (player->direction != DIRECTION_PAUSED && viewer->time < logs->series_time) {
        return;
    }
    logs->series_time = viewer->time + BATCH_SECONDS;
    if (series_log_update(log, player_source(player), tick, diagnostics)) {
        charts_show_log(viewer, &log->window);
        if (series_log_is_complete(log)) {
            viewer_tell(viewer, "The log is complete, with %s in %s",
                        number_counted(log->taken, "sample").text, log->path);
        }
    }
    if (log->job != NULL) {
        ui_request_frame_at(viewer->ui, viewer->time + BATCH_SECONDS / 2);
    }
}

void sampling_update(Viewer *viewer) {
    Logs *logs = viewer->logs;
    SeriesLog *log = logs->series;
    Player *player = &viewer->player;
    if (log == NULL || solo_is_on(&viewer->solo)) {
        return;
    }
    Diagnostics diagnostics = {0};
    if (player->revision != logs->series_revision) {
        logs->series_revision = player->revision;
        if (!string_equal(player_source(player).path, logs->series_source)) {
            end(viewer, " where the run took another course");
            return;
        }
        if (!series_log_is_complete(log) || player->last_tick == series_plan_last_tick(log->plan)) {
            series_log_retake_last(log, &diagnostics);
        }
    }
    if (logs->series_stops && player->frame->world->tick >= series_plan_last_tick(log->plan)) {
        logs->series_stops = false;
        player_pause(player);
        player_stop_at(player, -1);
    }
    take_samples(viewer, &diagnostics);
    if (log->file == NULL || (logs->series_ending && log->job == NULL)) {
        end(viewer, log->file == NULL ? " early" : "");
    }
    viewer_report(viewer, &diagnostics);
}

static bool parse_plan(CommandCall *call, SeriesPlan *plan, const char **path) {
    double every = 0, count = 0;
    if (!field_parse_number(&EVERY, call->arguments[0], &every, call->diagnostics)) {
        diagnostic_hint(&call->diagnostics->items[call->diagnostics->count - 1],
                        "`log 10 500` takes 500 samples, one every 10 ticks");
        return false;
    }
    if (call->count < 2) {
        diagnostic_hint(diagnose_error(call->diagnostics, "log needs a COUNT after EVERY"),
                        "`log %s 500` keeps 500 samples", call->arguments[0]);
        return false;
    }
    if (!field_parse_number(&COUNT, call->arguments[1], &count, call->diagnostics)) {
        return false;
    }
    *plan = (SeriesPlan){.every = (int64_t)every, .count = (int64_t)count};
    for (size_t i = 2; i < call->count; i++) {
        if (!plan->stops && string_equal_loosely(call->arguments[i], "stop")) {
            plan->stops = true;
        } else if (*path == NULL) {
            *path = call->arguments[i];
        } else {
            diagnostic_hint(diagnose_error(call->diagnostics,
                                           "log takes one file, not both \"%s\" and \"%s\"", *path,
                                           call->arguments[i]),
                            "write log EVERY COUNT [stop] [FILE]");
            return false;
        }
    }
    return true;
}

static bool begin(CommandCall *call, SeriesPlan plan, const char *path) {
    Viewer *viewer = viewer_of(call);
    Logs *logs = viewer->logs;
    Player *player = &viewer->player;
    plan.first_tick = player_position(player);
    const int64_t last = series_plan_last_tick(plan);
    SeriesLog *log =
        series_log_open(plan, &viewer->experiment->world->series, path, call->diagnostics);
    if (log == NULL) {
        return false;
    }
    forget(viewer, NULL, NULL);
    logs->series = log;
    logs->series_source = string_copy(player_source(player).path);
    logs->series_revision = player->revision;
    logs->series_stops = plan.stops;
    player_stop_at(player, plan.stops ? last : -1);
    viewer_show_tab(viewer, TAB_CHARTS);
    text_printf(&call->reply, "Logging to %s from tick %s", path,
                number_grouped(plan.first_tick).text);
    text_printf(&call->reply, plan.stops ? " to %s, as the run plays" : " on, as the run plays",
                number_grouped(last).text);
    if (plan.stops && last > player->last_tick && !player->is_live && !player->is_following) {
        text_printf(&call->reply, "; but the recording ends at tick %s",
                    number_grouped(player->last_tick).text);
    }
    return true;
}

static bool require_room(CommandCall *call) {
    const Viewer *viewer = viewer_of(call);
    const SeriesLog *log = viewer->logs->series;
    if (solo_is_on(&viewer->solo)) {
        diagnose_error(call->diagnostics, "a genotype that plays alone has no series to log");
        return false;
    }
    if (log != NULL && !series_log_is_complete(log)) {
        diagnostic_hint(
            diagnose_error(call->diagnostics, "a log is being written to %s", log->path),
            "end it with `log off`");
        return false;
    }
    return true;
}

bool sampling_command(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    Logs *logs = viewer->logs;
    const bool ends = call->count == 1 && (string_equal_loosely(call->arguments[0], "off") ||
                                           string_equal_loosely(call->arguments[0], "stop"));
    if (call->count == 0 || ends) {
        if (logs->series == NULL) {
            text_append(&call->reply, "No series are being logged; try `log 10 500`");
        } else if (ends) {
            logs->series_ending = true;
            ui_request_frame(viewer->ui);
        } else {
            sampling_describe(logs, &call->reply);
        }
        return true;
    }
    SeriesPlan plan = {0};
    const char *named = NULL;
    if (!parse_plan(call, &plan, &named) || !require_room(call)) {
        return false;
    }
    char *stem = string_printf("%s-log", viewer->experiment->world->name);
    char *path = named != NULL ? string_copy(named) : path_unused(stem, ".csv");
    bool result = false;
    if (log_may_write(call, path, &result)) {
        result = begin(call, plan, path);
    }
    free(path);
    free(stem);
    return result;
}
