#include "viewer/window/app.h"

#include "formats/files.h"

enum { LEAST_WIDTH = 880, LEAST_HEIGHT = 480 };

static UiChoice ask_to_close(Viewer *viewer) {
    UiChoice choice = UI_CHOICE_MADE;
    for (const Feature *const *feature = FEATURES; *feature != NULL; feature++) {
        if (choice == UI_CHOICE_MADE && (*feature)->may_close != NULL) {
            choice = (*feature)->may_close(viewer);
        }
    }
    return choice;
}

static void run_frames(App *app) {
    while (ui_next_frame(app->ui)) {
        app->quitting |= ui_close_requested(app->ui);
        viewer_update(app->viewer);
        layout_show(app->viewer);
        if (app->question.line != NULL) {
            file_question_show(app);
        } else if (app->quitting) {
            const UiChoice choice = ask_to_close(app->viewer);
            if (choice == UI_CHOICE_MADE) {
                return;
            }
            app->quitting = choice == UI_CHOICE_PENDING;
        }
        if (player_is_busy(&app->viewer->player)) {
            ui_request_frame(app->ui);
        }
    }
}

bool app_run(Recording *recording, int64_t tick, UiOptions options, Sight sight,
             Diagnostics *diagnostics) {
    char *title = string_printf("%s - Biotope", path_name(recording_summary(recording)->path));
    App app = {.layout.drawer = TAB_CHARTS};
    app.ui =
        ui_open(&(UiSetup){VIEWER_PROGRAM, title, LEAST_WIDTH, LEAST_HEIGHT, options}, diagnostics);
    free(title);
    if (app.ui == NULL) {
        return false;
    }
    app.console = ui_console_new();
    app.viewer = viewer_open(&app, recording, tick, sight, diagnostics);
    const bool opened = app.viewer != NULL;
    if (opened) {
        if (app.viewer->experiment->world->gene_pool_size != NULL) {
            viewer_show_tab(app.viewer, TAB_GENE_POOL);
        }
        viewer_report(app.viewer, diagnostics);
        run_frames(&app);
        viewer_close(app.viewer);
    }
    file_question_drop(&app.question);
    ui_console_free(app.console);
    ui_close(app.ui);
    return opened;
}
