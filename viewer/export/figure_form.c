#include "viewer/export/figure_form.h"

#include "core/base/hash.h"
#include "ui/figure_dialog.h"
#include "ui/form.h"
#include "viewer/charts/charts.h"
#include "viewer/export/exports.h"
#include "viewer/export/figure.h"
#include "viewer/twin/twin.h"

#include <inttypes.h>

enum { USUAL_STRIP_FRAMES = 4 };
static const double POLL_SECONDS = 0.03;

struct FigureForm {
    FigureDialog dialog;
    bool is_open;
    size_t kind, framing;
    char *ticks; // as after --strip; NULL for ticks spread over the loop or the run
    double columns;

    uint64_t version;   // of the choices that the proof is for
    BackgroundJob *job; // that makes its page, or NULL
    FigureTask task;
    Words charts; // these are what the task borrows
    char *font, *beside;
    bool is_wanted; // the file is to be written once there is a page
};

FigureForm *figure_form_new(void) {
    static const char *const EXTENSIONS[] = {".pdf", ".svg", ".eps", ".png", NULL};
    FigureForm *form = NEW(FigureForm);
    form->dialog.extensions = EXTENSIONS;
    return form;
}

static void drop_task(FigureForm *form) {
    job_free(form->job);
    figure_task_free(&form->task);
    words_free(&form->charts);
    free(form->font);
    free(form->beside);
    form->beside = NULL;
    form->job = NULL;
    form->task = (FigureTask){0};
    form->font = NULL;
    form->is_wanted = false;
}

void figure_form_close(FigureForm *form) {
    drop_task(form);
    figure_dialog_reset(&form->dialog);
    form->is_open = false;
    form->version = 0;
}

void figure_form_free(FigureForm *form) {
    drop_task(form);
    figure_dialog_free(&form->dialog);
    free(form->ticks);
    free(form);
}

static void propose_name(const Viewer *viewer, FigureForm *form) {
    const Player *player = &viewer->player;
    char *run = player->is_temporary ? string_copy(player->frame->world->type->name)
                                     : path_stem(player_source(player).path);
    char *stem = form->kind == FIGURE_SCENE
                     ? string_printf("%s-%" PRId64, run, player->frame->world->tick)
                     : string_printf("%s-%s", run, form->kind == FIGURE_STRIP ? "strip" : "chart");
    figure_dialog_propose(&form->dialog, stem);
    free(stem);
    free(run);
}

void figure_form_open(Viewer *viewer, FigureKind kind) {
    FigureForm *form = viewer->exports->figure;
    player_pause(&viewer->player);
    figure_form_close(form);
    viewer->exports->form.is_open = false;
    form->is_open = true;
    form->kind = kind != FIGURE_KIND_COUNT ? kind : form->kind;
    if (form->framing == FRAMING_CREATURE && !viewer->selection.present) {
        form->framing = FRAMING_CAMERA;
    }
    propose_name(viewer, form);
}

// The caller frees it.
static char *usual_ticks(const Player *player) {
    const int64_t first = player->loop.is_on ? player->loop.first : 0;
    const int64_t last = player->loop.is_on ? player->loop.last : player->last_tick;
    Text text = {0};
    int64_t before = -1;
    for (int64_t i = 0; i < USUAL_STRIP_FRAMES; i++) {
        const int64_t tick = first + (last - first) * i / (USUAL_STRIP_FRAMES - 1);
        if (tick != before) {
            text_printf(&text, "%s%" PRId64, i > 0 ? "," : "", tick);
        }
        before = tick;
    }
    return text_release(&text);
}

static bool request_charts(const Viewer *viewer, FigureForm *form, Diagnostics *diagnostics) {
    FigureRequest *request = &form->task.request;
    ChartAxis zoom = {0};
    request->has_range = charts_describe(viewer, &form->charts, &zoom);
    request->first = (int64_t)ceil(zoom.low);
    request->last = (int64_t)floor(zoom.high);
    request->charts = (const char *const *)form->charts.items;
    request->chart_count = form->charts.count;
    if (form->charts.count == 0) {
        diagnostic_hint(diagnose_error(diagnostics, "there is no chart yet"),
                        "add one in the run's Charts tab");
    }
    return form->charts.count > 0;
}

static bool make_request(const Viewer *viewer, FigureForm *form, Diagnostics *diagnostics) {
    FigureRequest *request = &form->task.request;
    if (!figure_dialog_style(&form->dialog, &request->style, diagnostics)) {
        return false;
    }
    // The field may be edited while the job runs.
    request->style.font = form->font = string_copy(request->style.font);
    request->beside = twin_source(viewer);
    request->beside.path = form->beside = string_copy(request->beside.path);
    if (form->kind == FIGURE_CHARTS) {
        return request_charts(viewer, form, diagnostics);
    }
    request->shot = exports_shot(viewer, (Framing)form->framing, (Vector){0, 0});
    if (form->kind == FIGURE_SCENE) {
        request->ticks = (StripTicks){{viewer->player.frame->world->tick}, 1};
        return true;
    }
    request->columns = (size_t)form->columns;
    char *usual = usual_ticks(&viewer->player);
    const bool parsed =
        strip_ticks_parse(form->ticks != NULL ? form->ticks : usual, &request->ticks, diagnostics);
    free(usual);
    return parsed;
}

static void write_command(const Viewer *viewer, FigureForm *form) {
    FigureProof *proof = &form->dialog.proof;
    if (solo_is_on(&viewer->solo)) {
        proof->remark = "No command makes this figure, as a genotype played alone has no file.";
    } else if (!twin_has_files(viewer)) {
        proof->remark = "No command makes this figure, as the run has no file of its own. Save "
                        "the run and open that file to get one.";
    } else {
        figure_request_command(&form->task.request, player_source(&viewer->player).path,
                               form->dialog.path, &proof->command);
    }
}

static uint64_t version_of(const Viewer *viewer, const FigureForm *form) {
    const Player *player = &viewer->player;
    const double numbers[] = {
        (double)form->kind,      (double)form->framing,    form->columns,
        (double)viewer->showing, (double)player->revision, (double)player->frame->world->tick};
    uint64_t version =
        hash_string(figure_dialog_version(&form->dialog), form->ticks != NULL ? form->ticks : "");
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        version = hash_real(version, numbers[i]);
    }
    return version;
}

static void keep_proof_current(Viewer *viewer, FigureForm *form) {
    FigureProof *proof = &form->dialog.proof;
    const uint64_t version = version_of(viewer, form);
    if (version != form->version) {
        form->version = version;
        drop_task(form);
        figure_dialog_new_proof(&form->dialog);
        if (make_request(viewer, form, &proof->messages)) {
            write_command(viewer, form);
            form->job = figure_start(&form->task, player_source(&viewer->player));
        }
    }
    if (form->job != NULL && job_is_done(form->job)) {
        job_finish(form->job, &proof->messages);
        form->job = NULL;
        figure_proof_take_page(proof, form->task.page);
        form->task.page = NULL;
        text_append(&proof->caption, text_string(&form->task.caption));
    } else if (form->job != NULL) {
        ui_request_frame_at(viewer->ui, viewer->time + POLL_SECONDS);
    }
}

static void edit_strip(Viewer *viewer, FigureForm *form, Rect *area) {
    Ui *ui = viewer->ui;
    char *usual = usual_ticks(&viewer->player);
    ui_form_text(ui, ui_form_row(ui, area, "Ticks"),
                 (UiControl){.name = "figure-ticks",
                             .label = usual,
                             .tip = "T1,T2,... or FROM:TO:STEP (--strip)"},
                 &form->ticks);
    free(usual);
    ui_number_field(
        ui, ui_form_row(ui, area, "Columns"),
        (UiControl){.name = "figure-columns", .tip = "0 to have them chosen (--columns)"},
        (UiRange){0, MOST_STRIP_FRAMES, 1}, &form->columns);
}

static void edit_content(Viewer *viewer, FigureForm *form, Rect *area) {
    static const char *const KINDS[FIGURE_KIND_COUNT] = {"Scene", "Strip", "Charts"};
    Ui *ui = viewer->ui;
    if (ui_tabs(ui, ui_form_row(ui, area, "Kind"),
                (UiControl){.name = "figure-kind", .tip = "What the figure shows"},
                (UiChoices){KINDS, FIGURE_KIND_COUNT}, &form->kind)) {
        propose_name(viewer, form);
    }
    if (form->kind != FIGURE_CHARTS) {
        ui_dropdown(ui, ui_form_row(ui, area, "View"),
                    (UiControl){.name = "figure-view", .tip = "Where the camera is"},
                    (UiChoices){FRAMING_LABELS,
                                viewer->selection.present ? FRAMING_COUNT : FRAMING_CREATURE},
                    &form->framing);
    }
    if (form->kind == FIGURE_STRIP) {
        edit_strip(viewer, form, area);
    }
    ui_paragraph(ui, area,
                 form->kind == FIGURE_CHARTS ? "The drawer's charts, over the ticks that they show."
                                             : "With the colours and trails of the window.",
                 (UiStyle){.size = UI_TEXT_SMALL, .color = ui_theme(ui)->muted});
}

static void write_page(Viewer *viewer, FigureForm *form) {
    FigureDialog *dialog = &form->dialog;
    form->is_wanted = false;
    diagnostics_free(&dialog->refusal);
    if (dialog->proof.page != NULL && page_write(dialog->proof.page, dialog->path,
                                                 figure_dialog_mode(dialog), &dialog->refusal)) {
        viewer_tell(viewer, "Exported %s", path_name(dialog->path));
        viewer_report(viewer, &dialog->refusal);
        figure_form_close(form);
    }
}

void figure_form_show(Viewer *viewer) {
    FigureForm *form = viewer->exports->figure;
    FigureDialog *dialog = &form->dialog;
    if (!form->is_open) {
        return;
    }
    FigureAnswer answer = FIGURE_PENDING;
    keep_proof_current(viewer, form);
    if (figure_dialog_is_asking(dialog)) {
        answer = figure_dialog_ask(viewer->ui, dialog);
    } else {
        Rect area = figure_dialog_begin(viewer->ui, dialog, "Export a figure");
        edit_content(viewer, form, &area);
        answer = figure_dialog_end(viewer->ui, dialog, area);
    }
    form->is_wanted = form->is_wanted || answer == FIGURE_EXPORT;
    if (answer == FIGURE_CANCEL) {
        figure_form_close(form);
    } else if (form->is_wanted && form->job == NULL && form->version == version_of(viewer, form)) {
        write_page(viewer, form);
    }
}
