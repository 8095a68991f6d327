#include "formats/disk/files.h"
#include "viewer/window/app.h"

void file_question_drop(FileQuestion *question) {
    if (question->chooser != NULL) {
        ui_chooser_free(question->chooser);
    }
    free(question->line);
    free(question->path);
    *question = (FileQuestion){0};
}

void app_choose_file(App *app, const UiChooserSetup *setup, const char *line) {
    const FileQuestion question = {.chooser = ui_chooser_new(setup), .line = string_copy(line)};
    file_question_drop(&app->question);
    app->question = question;
}

void viewer_choose_file(Viewer *viewer, const UiChooserSetup *setup, const char *line) {
    app_choose_file(viewer->app, setup, line);
}

bool viewer_may_write(CommandCall *call, const char *path) {
    App *app = ((ViewerCall *)call)->app;
    if (app->question.agreed || !file_exists(path)) {
        return true;
    }
    const FileQuestion question = {.line = string_copy(app->line), .path = string_copy(path)};
    file_question_drop(&app->question);
    app->question = question;
    return false;
}

// The command may put a question of its own, so the one being answered is set aside meanwhile.
static void run_with_choice(App *app) {
    FileQuestion asked = app->question;
    app->question = (FileQuestion){.agreed = ui_chooser_replaces(asked.chooser)};
    Text line = {0};
    text_append(&line, asked.line);
    words_append_quoted(&line, ui_chooser_path(asked.chooser));
    Diagnostics diagnostics = {0};
    ViewerCall call = {.call.diagnostics = &diagnostics};
    if (app_command(app, text_string(&line), &call)) {
        file_question_drop(&asked);
        if (call.call.reply.length > 0) {
            viewer_tell(app->viewer, "%s", text_string(&call.call.reply));
        }
        app_explain(app, &diagnostics);
    } else {
        ui_chooser_refuse(asked.chooser, &diagnostics);
        file_question_drop(&app->question);
        app->question = asked;
    }
    app->question.agreed = false;
    diagnostics_free(&diagnostics);
    text_free(&call.call.reply);
    text_free(&line);
}

static void ask_to_replace(App *app) {
    static const char *const ANSWERS[] = {"Replace", "Cancel"};
    char *message = string_printf("%s exists already.", app->question.path);
    const size_t answer = ui_ask(app->ui, "Replace the file?", message, ANSWERS, COUNT_OF(ANSWERS));
    free(message);
    if (answer == NOT_FOUND) {
        return;
    }
    FileQuestion asked = app->question;
    app->question = (FileQuestion){.agreed = true};
    if (answer == 0) {
        app_do(app, asked.line);
    }
    app->question.agreed = false;
    file_question_drop(&asked);
}

void file_question_show(App *app) {
    if (app->question.chooser == NULL) {
        ask_to_replace(app);
        return;
    }
    const UiChoice choice = ui_chooser(app->ui, app->question.chooser);
    if (choice == UI_CHOICE_MADE) {
        run_with_choice(app);
    } else if (choice == UI_CHOICE_CANCELLED) {
        file_question_drop(&app->question);
    }
}
