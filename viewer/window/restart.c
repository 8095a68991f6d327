#include "viewer/window/restart.h"

#include "formats/experiment_file.h"
#include "ui/banner.h"
#include "viewer/window/app.h"

static const char RESTART_KEY[] = "F5";

static void put_away(Restart *restart) {
    free(restart->headline);
    restart->headline = NULL;
    diagnostics_free(&restart->messages);
}

void restart_free(Restart *restart) {
    put_away(restart);
    watcher_free(restart->watcher);
    restart->watcher = NULL;
}

static void watch_files(App *app) {
    Words files = opening_files(&app->shown);
    if (files.count > 0 && app->restart.watcher == NULL) {
        app->restart.watcher = watcher_new(app->ui);
    }
    if (files.count > 0) {
        watcher_set(app->restart.watcher, files.items, files.count);
    }
    words_free(&files);
}

void restart_watch_shown(App *app) {
    restart_free(&app->restart);
    watch_files(app);
}

static bool experiments_match(const Experiment *a, const Experiment *b) {
    Text first = {0};
    Text second = {0};
    experiment_to_xml(a, &first);
    experiment_to_xml(b, &second);
    const bool same = string_equal(text_string(&first), text_string(&second));
    text_free(&first);
    text_free(&second);
    return same;
}

// A save that changes only comments, or takes a change back, leaves nothing to offer.
static void consider_files(App *app) {
    Restart *restart = &app->restart;
    const char *name = path_name(app->shown.source);
    Words files = opening_files(&app->shown);
    Opening next;
    put_away(restart);
    if (!opening_read_again(&app->shown, &next, &restart->messages)) {
        restart->headline = string_copy("The files have mistakes. This run goes on as it was.");
    } else if (!experiments_match(next.experiment, app->shown.experiment)) {
        restart->headline = string_printf(files.count > 1 || !opening_is_of_file(&next)
                                              ? "%s, or a creature in it, has changed."
                                              : "%s has changed.",
                                          name);
    }
    opening_free(&next);
    words_free(&files);
    watch_files(app);
}

void restart_show(App *app, Rect *area) {
    Restart *restart = &app->restart;
    if (restart->watcher != NULL && watcher_take_change(restart->watcher)) {
        consider_files(app);
    }
    if (restart->headline == NULL) {
        return;
    }
    const bool is_broken = diagnostics_failed(&restart->messages, 0);
    const UiBannerAnswer answer = ui_banner(app->ui, area,
                                            (UiBanner){.name = "changed",
                                                       .headline = restart->headline,
                                                       .messages = &restart->messages,
                                                       .action = is_broken ? NULL : "Restart",
                                                       .key = RESTART_KEY,
                                                       .can_close = true});
    if (answer == UI_BANNER_ACTION) {
        app_do(app, "restart");
    } else if (answer == UI_BANNER_CLOSED) {
        put_away(restart);
    }
}

static bool restart_run(CommandCall *call) {
    App *app = viewer_of(call)->app;
    Opening next;
    if (app->restart.watcher == NULL) {
        diagnostic_hint(diagnose_error(call->diagnostics,
                                       "this run was not started from an experiment or creatures"),
                        "\"reset\" starts a live run over");
        return false;
    }
    if (!opening_read_again(&app->shown, &next, call->diagnostics)) {
        return false;
    }
    next.sight.palette = app->viewer->sight.palette;
    app_leave(app, GOING_TO_RUN, next);
    return true;
}

static void fill_menu(Viewer *viewer, MenuName menu, MenuItems *items) {
    if (menu == MENU_RUN && viewer->app->restart.watcher != NULL) {
        LIST_PUSH(items, (MenuItem){"Restart from the files", "restart", .key = RESTART_KEY});
    }
}

static const WindowCommand COMMANDS[] = {
    {"restart", NULL, "read the experiment and its creatures again, and start anew", 0, 0,
     restart_run},
};

const Feature RESTART_FEATURE = {.commands = &(const CommandTable){COMMANDS, COUNT_OF(COMMANDS)},
                                 .menu = fill_menu};
