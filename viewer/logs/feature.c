#include "core/base/numbers.h"
#include "formats/disk/files.h"
#include "viewer/logs/logs.h"

#include <inttypes.h>

enum { SHORT_BACKLOG = 2000 }; // ticks
static const double PROGRESS_SECONDS = 0.1;

static void open_logs(Viewer *viewer) {
    Logs *logs = viewer->logs = NEW(Logs);
    LIST_PUSH(&logs->panes, log_pane_new(0));
    logs->showing = viewer->showing;
    logs->revision = viewer->player.revision;
}

static void finish_saving(Viewer *viewer) {
    Logs *logs = viewer->logs;
    Diagnostics diagnostics = {0};
    if (job_finish(logs->saving, &diagnostics)) {
        viewer_tell(viewer, "Saved %s to %s", number_counted(logs->saved.rows, "line").text,
                    logs->saved.path);
    } else if (diagnostics.count == 0) {
        viewer_tell(viewer, "%s was not saved", logs->saved.path);
    }
    viewer_report(viewer, &diagnostics);
    free(logs->saved.path);
    logs->saved.path = NULL;
    logs->saving = NULL;
}

static void close_logs(Viewer *viewer) {
    Logs *logs = viewer->logs;
    sampling_close(viewer, true);
    if (logs->saving != NULL) {
        finish_saving(viewer);
    }
    log_panes_free(&logs->panes, 0);
    log_panes_free(&logs->run_panes, 0);
    free(logs);
    viewer->logs = NULL;
}

// The question goes by itself when the work is done. A short backlog is made up on closing.
static UiChoice may_close(Viewer *viewer) {
    static const char *const ANSWERS[] = {"Close now", "Cancel"};
    Logs *logs = viewer->logs;
    const bool lags = logs->series != NULL && series_log_backlog(logs->series) > SHORT_BACKLOG;
    if (logs->saving == NULL && !lags) {
        return UI_CHOICE_MADE;
    }
    char *message = string_printf("%s is still being written. The run closes when that is done.",
                                  path_name(lags ? logs->series->path : logs->saved.path));
    const size_t answer =
        ui_ask(viewer->ui, "Finishing a log", message, ANSWERS, COUNT_OF(ANSWERS));
    free(message);
    if (answer != 0) {
        return answer == NOT_FOUND ? UI_CHOICE_PENDING : UI_CHOICE_CANCELLED;
    }
    if (lags) {
        sampling_close(viewer, false);
    }
    if (logs->saving != NULL) {
        job_cancel(logs->saving);
        finish_saving(viewer);
    }
    return UI_CHOICE_MADE;
}

// In a solo, ids mean other creatures, so it has panes of its own.
static void swap_panes(Viewer *viewer) {
    Logs *logs = viewer->logs;
    if (logs->run_panes.count > 0) {
        log_panes_free(&logs->panes, 0);
        logs->panes = logs->run_panes;
        logs->run_panes = (LogPanes){0};
    }
    if (solo_is_on(&viewer->solo)) {
        logs->run_panes = logs->panes;
        logs->panes = (LogPanes){0};
        LIST_PUSH(&logs->panes, log_pane_new(0));
    }
}

static void keep_up(Viewer *viewer) {
    Logs *logs = viewer->logs;
    if (logs->showing != viewer->showing) {
        swap_panes(viewer);
    } else if (logs->revision == viewer->player.revision) {
        return;
    }
    logs->showing = viewer->showing;
    logs->revision = viewer->player.revision;
    for (size_t i = 0; i < logs->panes.count; i++) {
        LogPane *pane = logs->panes.items[i];
        excerpt_restart(&pane->excerpt, pane->excerpt.topic);
        pane->browsing = false;
    }
}

static void update_logs(Viewer *viewer) {
    Logs *logs = viewer->logs;
    keep_up(viewer);
    sampling_update(viewer);
    if (logs->saving != NULL && job_is_done(logs->saving)) {
        finish_saving(viewer);
    } else if (logs->saving != NULL) {
        ui_request_frame_at(viewer->ui, viewer->time + PROGRESS_SECONDS);
    }
}

static void take_shift_click(Viewer *viewer, Rect stage) {
    (void)stage;
    ui_describe_gesture(viewer->ui, "Shift+click", "Open a creature's log");
    if (viewer->stage.shift_clicked != 0) {
        char *line = string_printf("watch %" PRId64, viewer->stage.shift_clicked);
        viewer_do(viewer, line);
        free(line);
    }
}

static void fill_menu(Viewer *viewer, MenuName menu, MenuItems *items) {
    const Logs *logs = viewer->logs;
    const Id id = viewer->selection.id;
    if (menu == MENU_VIEW) {
        const bool is_open = id != 0 && log_panes_find(&logs->panes, id) != NOT_FOUND;
        LIST_PUSH(items, (MenuItem){"Open the creature's log", "watch", .key = "J"});
        LIST_PUSH(items, (MenuItem){"Close the creature's log", "unwatch", "Shift+J",
                                    .disabled = !is_open});
    } else if (menu == MENU_EXPORT) {
        LIST_PUSH(items, (MenuItem){.label = "Events as CSV…", .line = "save-events"});
    } else if (logs->series != NULL) {
        LIST_PUSH(items, (MenuItem){.label = "End the log of the series", .line = "log off"});
    }
}

const Feature LOGS_FEATURE = {.open = open_logs,
                              .close = close_logs,
                              .update = update_logs,
                              .tabs = {[TAB_LOG] = log_panel},
                              .overlay = take_shift_click,
                              .menu = fill_menu,
                              .may_close = may_close,
                              .commands = &LOG_COMMANDS,
                              .complete = log_commands_complete};
