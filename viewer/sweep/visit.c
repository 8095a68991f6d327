// From a sweep's screen into one of its runs, by way of a temporary recording.
#include "ui/dialog.h"
#include "viewer/playback/temporary.h"
#include "viewer/sweep/screen_parts.h"
#include "viewer/window/app.h"

enum { DIALOG_WIDTH = 420, BAR_HEIGHT = 6 };
static const double PROGRESS_SECONDS = 0.05;

void sweep_visit_end(RunVisit *visit) {
    if (visit->rerun != NULL) {
        rerun_cancel(visit->rerun);
    }
    if (visit->path != NULL) {
        temporary_remove(visit->path);
    }
    free(visit->path);
    free(visit->doubt);
    *visit = (RunVisit){.run = NOT_FOUND};
}

static void begin(SweepScreen *screen, Diagnostics *diagnostics) {
    RunVisit *visit = &screen->visit;
    char *stem = string_printf("run-%zu", visit->run + 1);
    visit->path = temporary_path(stem, diagnostics);
    free(stem);
    if (visit->path != NULL) {
        visit->rerun = rerun_start(screen->study, visit->run, visit->path, false, diagnostics);
    }
    if (visit->rerun == NULL) {
        sweep_visit_end(visit);
    }
}

// `verdict` follows the run's description in a note.
static void enter(App *app, SweepScreen *screen, const char *verdict, Diagnostics *diagnostics) {
    RunVisit *visit = &screen->visit;
    Opening opening;
    if (opening_read(visit->path, &opening, diagnostics)) {
        Text run = {0};
        sweep_describe_run(screen->study->sweep, visit->run, &run);
        diagnose_note(diagnostics, "%s %s", text_string(&run), verdict);
        opening.of_sweep = string_printf("%s: %s", screen->name, text_string(&run));
        text_free(&run);
        free(visit->path);
        visit->path = NULL;
        app_leave(app, GOING_TO_RUN, opening);
    }
    sweep_visit_end(visit);
}

static void finish(App *app, SweepScreen *screen, Diagnostics *diagnostics) {
    RunVisit *visit = &screen->visit;
    const RerunOutcome outcome = rerun_finish(visit->rerun, diagnostics);
    visit->rerun = NULL;
    if (outcome == RERUN_FAILED) {
        sweep_visit_end(visit);
    } else if (outcome == RERUN_DIFFERS) {
        Text doubt = {0};
        diagnostic_append_brief(&diagnostics->items[diagnostics->count - 1], ".\n", &doubt);
        visit->doubt = text_release(&doubt);
        diagnostics_free(diagnostics);
        ui_request_frame(app->ui);
    } else {
        enter(app, screen,
              outcome == RERUN_AGREES ? "has the same hash as in the sweep"
                                      : "has no hash in the sweep to check it by",
              diagnostics);
    }
}

static void ask_about_doubt(App *app, SweepScreen *screen, Diagnostics *diagnostics) {
    static const char *const ANSWERS[] = {"Open it anyway", "Cancel"};
    const size_t answer = ui_ask(app->ui, "This is not the run that was measured",
                                 screen->visit.doubt, ANSWERS, COUNT_OF(ANSWERS));
    if (answer == 0) {
        enter(app, screen, "differs from the one that the sweep measured", diagnostics);
    } else if (answer != NOT_FOUND) {
        sweep_visit_end(&screen->visit);
    }
}

static void show_progress(Ui *ui, RunVisit *visit) {
    char *title = string_printf("Computing run %zu again", visit->run + 1);
    Rect area = ui_dialog_begin(ui, title, DIALOG_WIDTH, 2 * UI_CONTROL_HEIGHT);
    Rect bar = rect_cut_top(&area, BAR_HEIGHT);
    ui_fill(ui, bar, BAR_HEIGHT / 2.0, ui_theme(ui)->border);
    bar.width *= rerun_progress(visit->rerun);
    ui_fill(ui, bar, BAR_HEIGHT / 2.0, ui_theme(ui)->accent);
    Rect row = rect_cut_bottom(&area, UI_CONTROL_HEIGHT);
    const bool cancels =
        ui_button_right(ui, &row, (UiControl){.name = "cancel-run", .label = "Cancel"});
    if (ui_dialog_end(ui) || cancels) {
        sweep_visit_end(visit);
    }
    free(title);
    ui_request_frame_at(ui, ui_time(ui) + PROGRESS_SECONDS);
}

void sweep_visit_show(App *app, SweepScreen *screen) {
    RunVisit *visit = &screen->visit;
    Diagnostics messages = {0};
    if (visit->path == NULL) {
        begin(screen, &messages);
        ui_request_frame(app->ui);
    } else if (visit->doubt != NULL) {
        ask_about_doubt(app, screen, &messages);
    } else if (rerun_is_done(visit->rerun)) {
        finish(app, screen, &messages);
    } else {
        show_progress(app->ui, visit);
    }
    app_explain(app, &messages);
    diagnostics_free(&messages);
}
