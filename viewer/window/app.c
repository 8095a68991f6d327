#include "viewer/window/app.h"

#include "formats/disk/files.h"
#include "formats/samples.h"
#include "viewer/start/recent.h"
#include "viewer/window/tryout.h"

enum { LEAST_WIDTH = 880, LEAST_HEIGHT = 480 };
static const double FOLLOWING_SECONDS = 0.25; // between looks at a recording that grows

void app_leave(App *app, Destination destination, Opening next) {
    opening_free(&app->next);
    app->next = next;
    app->destination = destination;
    ui_request_frame(app->ui);
}

static void close_run(App *app, Diagnostics *diagnostics) {
    if (app->viewer != NULL) {
        viewer_close(app->viewer, diagnostics);
    }
    if (app->shown.output != NULL) {
        recent_add(app->shown.output);
    }
    app->viewer = NULL;
    restart_free(&app->restart);
    opening_free(&app->shown);
}

static void show_start(App *app) {
    if (app->sweep != NULL) {
        recent_add(sweep_screen_folder(app->sweep));
    }
    start_free(app->start);
    app->start = app->sweep == NULL ? start_new(app->samples_folder) : NULL;
    char *title = app->sweep != NULL ? string_printf("%s - Biotope", sweep_screen_name(app->sweep))
                                     : string_copy("Biotope");
    ui_set_title(app->ui, title);
    free(title);
}

// The run that is shown stays if the next cannot be opened.
static bool show_next(App *app, Diagnostics *diagnostics) {
    Viewer *viewer = viewer_open(app, &app->next, diagnostics);
    if (viewer == NULL) {
        return false;
    }
    tryout_follow(viewer, &app->next, app->viewer);
    close_run(app, diagnostics);
    start_free(app->start);
    app->start = NULL;
    app->viewer = viewer;
    app->shown = app->next;
    app->next = (Opening){0};
    const char *source = app->shown.source;
    const char *of_sweep = app->shown.of_sweep;
    if (opening_is_of_file(&app->shown) && of_sweep == NULL &&
        !samples_hold(app->samples_folder, source)) {
        recent_add(source);
    }
    char *title =
        app->shown.tried != NULL
            ? string_printf("Trying %s - Biotope", app->shown.tried)
            : string_printf("%s - Biotope", of_sweep != NULL ? of_sweep : path_name(source));
    ui_set_title(app->ui, title);
    free(title);
    layout_fit_run(viewer);
    restart_watch_shown(app);
    tryout_begin(app, diagnostics);
    return true;
}

static UiChoice ask_to_close(Viewer *viewer) {
    UiChoice choice = UI_CHOICE_MADE;
    if (viewer == NULL) {
        return choice;
    }
    solo_end(viewer);
    const bool is_throwaway = tryout_is_untouched(viewer->app);
    for (const Feature *const *feature = FEATURES; *feature != NULL; feature++) {
        if (choice == UI_CHOICE_MADE && (*feature)->may_close != NULL &&
            !(is_throwaway && *feature == &LIVE_FEATURE)) {
            choice = (*feature)->may_close(viewer);
        }
    }
    return choice;
}

static void depart(App *app) {
    const UiChoice choice = ask_to_close(app->viewer);
    if (choice == UI_CHOICE_PENDING) {
        return;
    }
    Diagnostics messages = {0};
    const Destination destination = choice == UI_CHOICE_MADE ? app->destination : GOING_NOWHERE;
    if (destination == GOING_OUT) {
        ui_quit(app->ui);
    } else if (destination == GOING_TO_START) {
        close_run(app, &messages);
        show_start(app);
    } else if (destination == GOING_TO_RUN) {
        show_next(app, &messages);
    }
    if (destination != GOING_NOWHERE) {
        ui_focus(app->ui, NULL);
    }
    app_explain(app, &messages);
    app_leave(app, GOING_NOWHERE, (Opening){0});
}

static void show_form(App *app) {
    Opening opening = {0};
    const UiChoice choice = form_show(app->ui, app->form, &opening);
    if (choice != UI_CHOICE_PENDING) {
        form_free(app->form);
        app->form = NULL;
        app_leave(app, choice == UI_CHOICE_MADE ? GOING_TO_RUN : GOING_NOWHERE, opening);
    }
}

// Creatures join the run that is shown, and all else takes its place.
static void take_drop(App *app, const char *path) {
    Text line = {0};
    text_append(&line, app->viewer != NULL && file_holds_creatures(path) ? "tool" : "open");
    words_append_quoted(&line, path);
    app_open_or_explain(app, text_string(&line));
    text_free(&line);
}

static void drop_dialogs(App *app) {
    file_question_drop(&app->question);
    form_free(app->form);
    app->form = NULL;
    diagnostics_free(&app->problem);
}

static void show_dialog(App *app) {
    if (app->problem.count > 0) {
        if (ui_tell_diagnostics(app->ui, "That did not work", &app->problem)) {
            diagnostics_free(&app->problem);
        }
    } else if (app->question.line != NULL) {
        file_question_show(app);
    } else if (app->form != NULL) {
        show_form(app);
    } else if (app->destination != GOING_NOWHERE) {
        depart(app);
    }
}

static void run_frame(App *app) {
    Ui *ui = app->ui;
    if (ui_close_requested(ui)) {
        drop_dialogs(app);
        app_leave(app, GOING_OUT, (Opening){0});
    } else if (ui_dropped_file(ui) != NULL && app->destination == GOING_NOWHERE) {
        drop_dialogs(app);
        take_drop(app, ui_dropped_file(ui));
    }
    tryout_take_lines(app);
    if (app->viewer != NULL) {
        viewer_update(app->viewer);
        layout_show(app->viewer);
    } else if (app->sweep != NULL) {
        sweep_screen_show(app, app->sweep);
    } else if (app->start != NULL) {
        start_show(app, app->start);
    } else if (app->destination == GOING_NOWHERE &&
               (app->problem.count > 0 || !peer_is_open(app->inspector))) {
        show_start(app); // the creature that we waited for has not come, or cannot run
        ui_request_frame(ui);
    }
    show_dialog(app);
    if (app->viewer != NULL && player_is_busy(&app->viewer->player)) {
        ui_request_frame(ui);
    } else if (app->viewer != NULL && app->viewer->player.is_following) {
        ui_request_frame_at(ui, ui_time(ui) + FOLLOWING_SECONDS);
    }
}

static bool begin(App *app, const Words *lines, Diagnostics *diagnostics) {
    if (app->next.source == NULL) {
        if (app->inspector == NULL) {
            show_start(app);
        }
        return true;
    }
    if (!show_next(app, diagnostics)) {
        return false;
    }
    app_explain(app, diagnostics);
    for (size_t i = 0; i < lines->count; i++) {
        app_open_or_explain(app, lines->items[i]);
    }
    return true;
}

void app_run(const AppSetup *setup, Opening opening, Diagnostics *diagnostics) {
    App app = {.layout.drawer = TAB_CHARTS,
               .samples_folder = setup->samples_folder,
               .sweep = setup->sweep,
               .next = opening};
    app.ui = ui_open(&(UiSetup){VIEWER_PROGRAM, "Biotope", LEAST_WIDTH, LEAST_HEIGHT, setup->look},
                     diagnostics);
    app.console = ui_console_new();
    app.inspector = app.ui != NULL && setup->linked ? peer_of_parent(app.ui) : NULL;
    if (app.ui != NULL && begin(&app, &setup->lines, diagnostics)) {
        while (ui_next_frame(app.ui)) {
            run_frame(&app);
        }
    }
    close_run(&app, diagnostics);
    peer_close(app.inspector);
    start_free(app.start);
    sweep_screen_free(app.sweep);
    drop_dialogs(&app);
    opening_free(&app.next);
    ui_console_free(app.console);
    if (app.ui != NULL) {
        ui_close(app.ui);
    }
}
