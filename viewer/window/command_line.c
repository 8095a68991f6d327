// Runs commands, whether typed or from a menu, and shows what they have to say.
#include "viewer/twin/twin.h"
#include "viewer/window/app.h"

#include <stdarg.h>

static CommandTable gather_commands(const Viewer *viewer, CommandList *list) {
    command_list_add(list, RUN_COMMANDS);
    for (const Feature *const *feature = FEATURES; viewer != NULL && *feature != NULL; feature++) {
        if ((*feature)->commands != NULL) {
            command_list_add(list, *(*feature)->commands);
        }
    }
    return (CommandTable){list->items, list->count};
}

bool app_command(App *app, const char *line, ViewerCall *call) {
    CommandList list = {0};
    const char *outer = app->line;
    call->app = app;
    call->viewer = app->viewer;
    app->line = line;
    const bool done = command_run(gather_commands(app->viewer, &list), line, &call->call);
    app->line = outer;
    if (app->viewer != NULL) {
        // A command may bring another frame, halfway through the drawing of the window.
        selection_update(&app->viewer->selection, app->viewer->player.frame);
        twin_follow_revision(app->viewer);
    }
    LIST_FREE(&list);
    ui_request_frame(app->ui);
    return done;
}

static bool run_line(App *app, const char *line, bool toasts) {
    Diagnostics diagnostics = {0};
    ViewerCall call = {.call.diagnostics = &diagnostics};
    const bool done = app_command(app, line, &call);
    const char *reply = text_string(&call.call.reply);
    ui_console_reply(app->console, reply);
    ui_console_report(app->console, &diagnostics);
    if (toasts && diagnostics.count > 0) {
        ui_toast_diagnostics(app->ui, &diagnostics);
    } else if (toasts && *reply != '\0') {
        ui_toast(app->ui, "%.*s", (int)strcspn(reply, "\n"), reply);
    }
    text_free(&call.call.reply);
    diagnostics_free(&diagnostics);
    return done;
}

bool app_do(App *app, const char *line) {
    return run_line(app, line, true);
}

void app_explain(App *app, Diagnostics *messages) {
    ui_console_report(app->console, messages);
    if (diagnostics_failed(messages, 0)) {
        diagnostics_free(&app->problem);
        app->problem = *messages;
        *messages = (Diagnostics){0};
        ui_request_frame(app->ui);
    } else if (messages->count > 0) {
        ui_toast_diagnostics(app->ui, messages);
    }
}

void app_open_or_explain(App *app, const char *line) {
    Diagnostics diagnostics = {0};
    ViewerCall call = {.call.diagnostics = &diagnostics};
    app_command(app, line, &call);
    if (call.call.reply.length > 0) {
        ui_toast(app->ui, "%s", text_string(&call.call.reply));
    }
    app_explain(app, &diagnostics);
    text_free(&call.call.reply);
}

bool viewer_do(Viewer *viewer, const char *line) {
    return app_do(viewer->app, line);
}

void viewer_report(Viewer *viewer, Diagnostics *messages) {
    if (messages->count > 0) {
        ui_console_report(viewer->app->console, messages);
        ui_toast_diagnostics(viewer->ui, messages);
    }
}

void viewer_tell(Viewer *viewer, const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    ui_console_reply(viewer->app->console, text_string(&text));
    ui_toast(viewer->ui, "%s", text_string(&text));
    text_free(&text);
}

typedef struct Completer {
    UiCompleter base;
    Viewer *viewer;
} Completer;

static void offer(const UiCompleter *base, char *const *before, size_t count, Words *candidates) {
    Viewer *viewer = ((const Completer *)base)->viewer;
    CommandList list = {0};
    command_offer_names(gather_commands(viewer, &list), before, count, candidates);
    LIST_FREE(&list);
    for (const Feature *const *feature = FEATURES; count > 0 && *feature != NULL; feature++) {
        if ((*feature)->complete != NULL) {
            (*feature)->complete(viewer, before, count, candidates);
        }
    }
}

void console_panel(Viewer *viewer, Rect rect) {
    const Completer completer = {{offer}, viewer};
    const char *line = ui_console(
        viewer->ui, rect_inset(rect, UI_PADDING, UI_GAP),
        (UiControl){.name = "command", .label = "Type a command, or help. Tab completes."},
        viewer->app->console, &completer.base);
    if (line != NULL) {
        run_line(viewer->app, line, false);
    }
}
