// The dialog that exports a sweep's charts as a figure.
#include "ui/dialog.h"
#include "core/base/hash.h"
#include "viewer/sweep/figure.h"
#include "viewer/sweep/screen_parts.h"

void sweep_dialog_open(SweepScreen *screen) {
    static const char *const EXTENSIONS[] = {".pdf", ".svg", ".eps", ".png", NULL};
    char *stem = string_printf("%s-%s", screen->name,
                               screen->study->measures.items[screen->query.measures[0]].name);
    screen->dialog.extensions = EXTENSIONS;
    figure_dialog_reset(&screen->dialog);
    figure_dialog_propose(&screen->dialog, stem);
    free(stem);
    screen->is_exporting = true;
    screen->proof_version = 0;
}

static void keep_proof_current(SweepScreen *screen) {
    FigureDialog *dialog = &screen->dialog;
    const uint64_t version = hash_integer(figure_dialog_version(dialog), screen->version);
    if (version == screen->proof_version) {
        return;
    }
    screen->proof_version = version;
    FigureProof *proof = figure_dialog_new_proof(dialog);
    FigureStyle style;
    if (screen->means.charts.count == 0) {
        diagnose_error(&proof->messages, "the runs cannot be read");
    } else if (figure_dialog_style(dialog, &style, &proof->messages)) {
        figure_proof_take_page(proof, sweep_figure(screen->study, &screen->query, &screen->means,
                                                   &style, &proof->caption, &proof->messages));
        sweep_figure_command(screen->study, &screen->query, &style, dialog->path, &proof->command);
    }
}

void sweep_dialog_show(Ui *ui, SweepScreen *screen) {
    FigureDialog *dialog = &screen->dialog;
    keep_proof_current(screen);
    FigureAnswer answer = FIGURE_PENDING;
    if (figure_dialog_is_asking(dialog)) {
        answer = figure_dialog_ask(ui, dialog);
    } else {
        Rect form = figure_dialog_begin(ui, dialog, "Export the sweep");
        ui_paragraph(ui, &form, text_string(&dialog->proof.caption),
                     (UiStyle){.size = UI_TEXT_SMALL, .color = ui_theme(ui)->muted});
        answer = figure_dialog_end(ui, dialog, form);
    }
    bool is_over = answer == FIGURE_CANCEL;
    if (answer == FIGURE_EXPORT) {
        keep_proof_current(screen);
        diagnostics_free(&dialog->refusal);
        is_over =
            dialog->proof.page != NULL && page_write(dialog->proof.page, dialog->path,
                                                     figure_dialog_mode(dialog), &dialog->refusal);
        if (is_over) {
            ui_toast(ui, "Exported %s", path_name(dialog->path));
        }
    }
    if (is_over) {
        figure_dialog_reset(dialog);
        screen->is_exporting = false;
    }
}
