#include "tests/fuzz/targets/command_windows.h"
#include "viewer/window/app.h"

bool run_in_viewer(Ui *ui, const char *recording, const Words *lines, bool draws) {
    Diagnostics diagnostics = {0};
    App app = {.ui = ui, .console = ui_console_new(), .layout.drawer = TAB_CHARTS};
    PROPERTY_OF(opening_read(recording, &app.shown, &diagnostics), NULL, &diagnostics);
    app.viewer = viewer_open(&app, &app.shown, &diagnostics);
    PROPERTY_OF(app.viewer != NULL, NULL, &diagnostics);
    bool all_done = true;
    for (size_t i = 0; i < lines->count; i++) {
        ViewerCall call = {.call.diagnostics = &diagnostics};
        const bool is_done = app_command(&app, lines->items[i], &call);
        check_verdict(is_done, &diagnostics);
        text_free(&call.call.reply);
        all_done = all_done && is_done;
        viewer_update(app.viewer);
    }
    if (draws) {
        begin_frame(app.ui);
        viewer_update(app.viewer);
        layout_show(app.viewer);
    }
    viewer_close(app.viewer, &diagnostics);
    file_question_drop(&app.question);
    form_free(app.form);
    restart_free(&app.restart);
    opening_free(&app.next);
    opening_free(&app.shown);
    diagnostics_free(&app.problem);
    diagnostics_free(&diagnostics);
    ui_console_free(app.console);
    return all_done;
}

CommandTable list_viewer_commands(CommandList *list) {
    for (const Feature *const *feature = FEATURES; *feature != NULL; feature++) {
        if ((*feature)->commands != NULL) {
            command_list_add(list, *(*feature)->commands);
        }
    }
    return command_list_add(list, RUN_COMMANDS);
}
