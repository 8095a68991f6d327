// The dialog that exports the Lineage tab's plot as a figure.
#include "core/base/hash.h"
#include "ui/form.h"
#include "viewer/lineage/figure.h"
#include "viewer/lineage/panel.h"

static void propose_name(Viewer *viewer) {
    const Player *player = &viewer->player;
    char *run = player->is_temporary ? string_copy(player->frame->world->type->name)
                                     : path_stem(player_source(player).path);
    char *stem = string_printf("%s-%s", run, PLOT_KIND_NAMES[viewer->lineage->kind]);
    figure_dialog_propose(&viewer->lineage->dialog, stem);
    free(stem);
    free(run);
}

void lineage_dialog_open(Viewer *viewer) {
    static const char *const EXTENSIONS[] = {".pdf", ".svg", ".eps", ".png", NULL};
    LineagePanel *panel = viewer->lineage;
    player_pause(&viewer->player);
    viewer_show_tab(viewer, TAB_LINEAGE);
    panel->dialog.extensions = EXTENSIONS;
    figure_dialog_reset(&panel->dialog);
    panel->is_exporting = true;
    panel->figure_is_marked = panel->list.sought.genotype != 0 && !panel->list.sought.is_default;
    panel->proof_version = 0;
    propose_name(viewer);
}

static void keep_proof_current(Viewer *viewer) {
    LineagePanel *panel = viewer->lineage;
    const LineagePlot *plot = &panel->loader.shown;
    const size_t marked = last_stored_step(&plot->lineage, &panel->list.descent);
    const ChartAxis ticks = lineage_panel_ticks(viewer);
    LineageRequest request = {.kind = panel->kind,
                              .first = llround(ticks.low),
                              .last =
                                  panel->is_zoomed ? llround(ticks.high) : viewer->player.last_tick,
                              .genotype = panel->figure_is_marked && marked != NOT_FOUND
                                              ? plot->lineage.taxa.items[marked].ancestry.id
                                              : 0};
    const uint64_t parts[] = {panel->loader.version, request.kind, (uint64_t)request.genotype,
                              (uint64_t)request.last, panel->loader.failed};
    uint64_t version = figure_dialog_version(&panel->dialog);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        version = hash_integer(version, parts[i]);
    }
    if (version == panel->proof_version) {
        return;
    }
    panel->proof_version = version;
    FigureProof *proof = figure_dialog_new_proof(&panel->dialog);
    if (panel->loader.failed) {
        diagnose_error(&proof->messages, "the lineage cannot be read");
    } else if (panel->loader.is_ready &&
               figure_dialog_style(&panel->dialog, &request.style, &proof->messages)) {
        figure_proof_take_page(proof, lineage_figure(viewer->player.recording, plot, &request,
                                                     &proof->caption, &proof->messages));
        if (viewer->player.is_temporary) {
            proof->remark = "No command makes this figure, as the run has no file of its own. "
                            "Save the run and open that file to get one.";
        } else {
            lineage_figure_command(&request, player_source(&viewer->player).path,
                                   panel->dialog.path, &proof->command);
        }
    }
}

static void edit_content(Viewer *viewer, Rect *area) {
    static const char *const KINDS[PLOT_KIND_COUNT] = {"Tree", "Muller plot"};
    Ui *ui = viewer->ui;
    LineagePanel *panel = viewer->lineage;
    size_t kind = panel->kind;
    if (ui_tabs(ui, ui_form_row(ui, area, "Kind"),
                (UiControl){.name = "figure-kind", .tip = "What the figure shows (--lineage)"},
                (UiChoices){KINDS, PLOT_KIND_COUNT}, &kind)) {
        panel->kind = (PlotKind)kind;
        propose_name(viewer);
    }
    ui_form_checkbox(ui, area,
                     (UiControl){.name = "figure-marked",
                                 .label = "Mark the listed line of descent",
                                 .tip = "The line beside the plot (--genotype)"},
                     &panel->figure_is_marked);
}

void lineage_dialog_show(Viewer *viewer) {
    LineagePanel *panel = viewer->lineage;
    FigureDialog *dialog = &panel->dialog;
    if (!panel->is_exporting) {
        return;
    }
    FigureAnswer answer = FIGURE_PENDING;
    keep_proof_current(viewer);
    if (figure_dialog_is_asking(dialog)) {
        answer = figure_dialog_ask(viewer->ui, dialog);
    } else {
        Rect area = figure_dialog_begin(viewer->ui, dialog, "Export the lineage");
        edit_content(viewer, &area);
        answer = figure_dialog_end(viewer->ui, dialog, area);
    }
    panel->wants_file = answer != FIGURE_CANCEL && (panel->wants_file || answer == FIGURE_EXPORT);
    bool is_over = answer == FIGURE_CANCEL;
    // A live run that has just been paused still has its last ticks to hand in.
    if (panel->wants_file && !plot_loader_is_behind(&panel->loader, &viewer->player)) {
        panel->wants_file = false;
        keep_proof_current(viewer);
        diagnostics_free(&dialog->refusal);
        is_over =
            dialog->proof.page != NULL && page_write(dialog->proof.page, dialog->path,
                                                     figure_dialog_mode(dialog), &dialog->refusal);
        if (is_over) {
            viewer_tell(viewer, "Exported %s", path_name(dialog->path));
            viewer_report(viewer, &dialog->refusal);
        }
    }
    if (is_over) {
        figure_dialog_reset(dialog);
        panel->is_exporting = false;
    }
}
