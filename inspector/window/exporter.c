#include "inspector/window/exporter.h"

#include "core/base/hash.h"
#include "formats/figures/diagram/diagram.h"
#include "inspector/compare/compare.h"
#include "inspector/export/request.h"
#include "inspector/start/start.h"
#include "inspector/window/arrangement.h"
#include "ui/figure_dialog.h"
#include "ui/form.h"

enum { MOST_STRONGEST = 1000000 };

typedef enum Marks { MARKS_NONE, MARKS_ACTIVITY, MARKS_DIFFERENCE } Marks;

struct Exporter {
    FigureDialog dialog;
    size_t network; // counted from 1; 0 for all
    size_t form;    // a DiagramForm
    size_t marks;
    double strongest, threshold;
    char *reaching, *title, *names_path;
    bool has_title, has_body, has_positions;

    NodePositions positions;
    char *positions_path;
    uint64_t seen, proved; // versions of the choices
};

Exporter *exporter_new(void) {
    static const char *const EXTENSIONS[] = {".pdf", ".svg",     ".eps", ".png",
                                             ".dot", ".graphml", ".gv",  NULL};
    Exporter *exporter = NEW(Exporter);
    *exporter =
        (Exporter){.dialog.extensions = EXTENSIONS, .has_title = true, .has_positions = true};
    return exporter;
}

void exporter_free(Exporter *exporter) {
    figure_dialog_free(&exporter->dialog);
    positions_free(&exporter->positions);
    free(exporter->positions_path);
    free(exporter->reaching);
    free(exporter->title);
    free(exporter->names_path);
    free(exporter);
}

static size_t chosen_network(const Exporter *exporter) {
    return exporter->network > 0 ? exporter->network - 1 : NOT_FOUND;
}

static void collect_positions(const Inspector *inspector) {
    Exporter *exporter = inspector->exporter;
    positions_free(&exporter->positions);
    arrangement_collect(inspector, chosen_network(exporter), &exporter->positions);
}

// A sample's figure goes to the working folder. The caller frees it.
static char *usual_stem(const Inspector *inspector) {
    const Subject *subject = &inspector->document->subject;
    const bool is_sample = start_is_sample(inspector->start, subject->path);
    return string_printf("%.*s%s", is_sample ? 0 : (int)(path_name(subject->path) - subject->path),
                         subject->path, subject->stem);
}

// The choices outlast the creature that they were made for.
static void drop_stale_choices(const Inspector *inspector) {
    Exporter *exporter = inspector->exporter;
    if (exporter->network > inspector->document->networks.count) {
        exporter->network = 0;
    }
    if (exporter->marks == MARKS_DIFFERENCE && compare_other(inspector).genome == NULL) {
        exporter->marks = MARKS_NONE;
    }
}

void exporter_prepare(Inspector *inspector) {
    Exporter *exporter = inspector->exporter;
    char *stem = usual_stem(inspector);
    if (!string_equal(stem, exporter->dialog.proposed_stem)) { // these suit only one creature
        free(exporter->reaching);
        free(exporter->title);
        free(exporter->names_path);
        exporter->reaching = exporter->title = exporter->names_path = NULL;
        exporter->strongest = exporter->threshold = 0;
        exporter->marks = MARKS_NONE;
    }
    figure_dialog_reset(&exporter->dialog);
    figure_dialog_propose(&exporter->dialog, stem);
    free(stem);
    exporter->network = inspector->tab == TAB_STAGES || inspector_network(inspector) == NULL
                            ? 0
                            : inspector->network + 1;
    drop_stale_choices(inspector);
    exporter->seen = exporter->proved = 0;
    collect_positions(inspector);
}

static bool uses_positions(const Exporter *exporter) {
    return exporter->has_positions && exporter->positions.count > 0 &&
           exporter->form != DIAGRAM_MATRIX;
}

// It borrows from the inspector.
static bool make_request(const Inspector *inspector, const char *path, FigureRequest *request,
                         Diagnostics *diagnostics) {
    const Exporter *exporter = inspector->exporter;
    *request = figure_request_default();
    request->network = chosen_network(exporter);
    request->form = (DiagramForm)exporter->form;
    request->filter = (DiagramFilter){exporter->reaching, exporter->threshold,
                                      (size_t)exporter->strongest, false};
    request->activity = exporter->marks == MARKS_ACTIVITY;
    request->body = exporter->has_body && figure_can_show_body(inspector->document);
    request->title = exporter->has_title ? exporter->title : "";
    request->names_path = exporter->names_path;
    if (exporter->marks == MARKS_DIFFERENCE) {
        const Compared other = compare_other(inspector);
        request->other = other.genome;
        request->other_path = other.path;
        request->other_index = other.index;
    }
    if (uses_positions(exporter)) {
        request->positions = &exporter->positions;
        request->positions_path = exporter->positions_path;
    }
    return style_form_read(&exporter->dialog.style, string_ends_with(path, ".png"), &request->style,
                           diagnostics);
}

// "brain.pdf" keeps them in "brain.positions".
static void name_positions(Exporter *exporter, const char *figure) {
    free(exporter->positions_path);
    exporter->positions_path = string_printf(
        "%.*s.positions", (int)(strlen(figure) - strlen(path_extension(figure))), figure);
    Text bytes = {0};
    positions_to_text(&exporter->positions, &bytes);
    free(exporter->dialog.companion);
    exporter->dialog.companion =
        uses_positions(exporter) && file_differs(exporter->positions_path, &bytes)
            ? string_copy(exporter->positions_path)
            : NULL;
    text_free(&bytes);
}

static void make_proof(const Inspector *inspector) {
    Exporter *exporter = inspector->exporter;
    const Document *document = inspector->document;
    const char *path = exporter->dialog.path;
    FigureProof *proof = figure_dialog_new_proof(&exporter->dialog);
    FigureRequest request;
    Diagram diagram = {0};
    if (!make_request(inspector, path, &request, &proof->messages) ||
        !figure_diagram(document, &request, &diagram, &proof->messages)) {
        return;
    }
    DiagramOutcome outcome = {0};
    figure_proof_take_page(proof,
                           diagram_page(&diagram, &request.style, &outcome, &proof->messages));
    proof->needs_no_page = !page_has_format(path);
    if (proof->page != NULL) {
        figure_caption(document, &request, &diagram, &outcome, &proof->caption);
    }
    proof->remark = figure_command(document, &request, path, &proof->command);
    if (proof->remark == NULL && proof->needs_no_page) {
        proof->remark = "Other programs lay this format out; the preview shows what it holds.";
    } else if (proof->remark == NULL && request.positions != NULL) {
        proof->remark = "Export also writes the file of positions that this command reads.";
    }
    diagram_free(&diagram);
}

static uint64_t version_of(const Inspector *inspector) {
    const Exporter *exporter = inspector->exporter;
    const uint64_t numbers[] = {exporter->network,         exporter->form,
                                exporter->marks,           exporter->has_title,
                                exporter->has_body,        exporter->has_positions,
                                inspector->view_number,    inspector->document->revision,
                                compare_version(inspector)};
    const char *const texts[] = {exporter->reaching, exporter->title, exporter->names_path};
    uint64_t version = figure_dialog_version(&exporter->dialog);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        version = hash_integer(version, numbers[i]);
    }
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        version = hash_string(version, texts[i] != NULL ? texts[i] : "");
    }
    return hash_real(hash_real(version, exporter->strongest), exporter->threshold);
}

// A large layout takes seconds, so the dialog first shows one frame that says it is at work.
static void keep_proof_current(Inspector *inspector) {
    enum { MANY_LINKS = 100 };
    Exporter *exporter = inspector->exporter;
    const Networks *networks = &inspector->document->networks;
    drop_stale_choices(inspector);
    const uint64_t version = version_of(inspector);
    if (version != exporter->seen) {
        exporter->seen = version;
        collect_positions(inspector);
        name_positions(exporter, exporter->dialog.path);
        if (networks->count > 0 && networks->items[0].links.count > MANY_LINKS) {
            figure_dialog_new_proof(&exporter->dialog);
            exporter->proved = 0;
            ui_request_frame(inspector->ui);
            return;
        }
    }
    if (version != exporter->proved) {
        exporter->proved = version;
        make_proof(inspector);
    }
}

static void choose_network(Inspector *inspector, Rect *form) {
    const Networks *networks = &inspector->document->networks;
    LIST(const char *) names = {0};
    LIST_PUSH(&names, "all");
    for (size_t i = 0; i < networks->count; i++) {
        LIST_PUSH(&names, networks->items[i].name);
    }
    ui_dropdown(inspector->ui, ui_form_row(inspector->ui, form, "Network"),
                (UiControl){.name = "figure-network", .tip = "--net"},
                (UiChoices){names.items, names.count}, &inspector->exporter->network);
    LIST_FREE(&names);
}

static void edit_links(Ui *ui, Exporter *exporter, Rect *form) {
    static const char *const FORMS[] = {[DIAGRAM_AUTO] = "auto",
                                        [DIAGRAM_GRAPH] = "graph",
                                        [DIAGRAM_MATRIX] = "matrix",
                                        [DIAGRAM_BOTH] = "both"};
    ui_dropdown(
        ui, ui_form_row(ui, form, "Show"),
        (UiControl){.name = "figure-show",
                    .tip = "auto adds a matrix where labels would not be readable (--show)"},
        (UiChoices){FORMS, COUNT_OF(FORMS)}, &exporter->form);
    ui_number_field(ui, ui_form_row(ui, form, "Strongest"),
                    (UiControl){.name = "figure-strongest",
                                .tip = "Only so many links; 0 for all (--strongest)"},
                    (UiRange){0, MOST_STRONGEST, 1}, &exporter->strongest);
    ui_number_field(ui, ui_form_row(ui, form, "Threshold"),
                    (UiControl){.name = "figure-threshold",
                                .tip = "Only weights of at least this size (--threshold)"},
                    (UiRange){0, 1e9, 0}, &exporter->threshold);
    ui_form_text(ui, ui_form_row(ui, form, "Reaching"),
                 (UiControl){.name = "figure-reaching",
                             .label = "any output",
                             .tip = "Only what leads to the output of this name (--reaching)"},
                 &exporter->reaching);
}

static void edit_content(Inspector *inspector, Rect *form) {
    static const char *const MARKS[] = {"nothing", "activity", "difference"};
    Ui *ui = inspector->ui;
    Exporter *exporter = inspector->exporter;
    if (inspector->document->networks.count > 1) {
        choose_network(inspector, form);
    }
    if (inspector->document->networks.count > 0) {
        edit_links(ui, exporter, form);
    }
    const bool compares = compare_other(inspector).genome != NULL;
    ui_dropdown(ui, ui_form_row(ui, form, "Mark"),
                (UiControl){.name = "figure-marks",
                            .tip = "Activity for the window's inputs, or the difference from the "
                                   "creature that it compares with (Ctrl+D)"},
                (UiChoices){MARKS, compares ? COUNT_OF(MARKS) : MARKS_DIFFERENCE},
                &exporter->marks);
    ui_form_text(ui, ui_form_row(ui, form, "Names"),
                 (UiControl){.name = "figure-names",
                             .label = "no file",
                             .tip = "A file of names to show in place of the nodes' own (--names)"},
                 &exporter->names_path);
    Rect row = ui_form_row(ui, form, "Title");
    ui_checkbox(ui, rect_cut_left(&row, UI_CONTROL_HEIGHT),
                (UiControl){.name = "figure-has-title", .tip = "Whether it has a title"},
                &exporter->has_title);
    ui_form_text(ui, row,
                 (UiControl){.name = "figure-title",
                             .label = "the creature's name",
                             .tip = "--title",
                             .disabled = !exporter->has_title},
                 &exporter->title);
    if (figure_can_show_body(inspector->document)) {
        ui_form_checkbox(
            ui, form,
            (UiControl){.name = "figure-body", .label = "Body beside the brain", .tip = "--body"},
            &exporter->has_body);
    }
    if (exporter->positions.count > 0) {
        ui_form_checkbox(ui, form,
                         (UiControl){.name = "figure-positions",
                                     .label = "Nodes as dragged",
                                     .tip = "--positions"},
                         &exporter->has_positions);
    }
}

static bool write_figure(Inspector *inspector, const char *path, WriteMode mode,
                         Diagnostics *diagnostics) {
    FigureRequest request;
    const size_t known = diagnostics->count;
    if (!make_request(inspector, path, &request, diagnostics) ||
        !figure_export(inspector->document, &request, path, mode, diagnostics)) {
        return false;
    }
    const bool remarks = diagnostics->count > known;
    ui_toast(inspector->ui, "Exported %s%s%s", path_name(path), remarks ? "; " : "",
             remarks ? diagnostics->items[known].message : "");
    return true;
}

bool exporter_write(Inspector *inspector, const char *path, WriteMode mode,
                    Diagnostics *diagnostics) {
    if (inspector->dialog.kind != DIALOG_EXPORT) {
        exporter_prepare(inspector);
    }
    return write_figure(inspector, path, mode, diagnostics);
}

static bool write_as_chosen(Inspector *inspector) {
    Exporter *exporter = inspector->exporter;
    FigureDialog *dialog = &exporter->dialog;
    const bool keeps_positions =
        uses_positions(exporter) &&
        (dialog->companion != NULL || !file_exists(exporter->positions_path));
    const WriteMode mode = dialog->companion != NULL ? WRITE_REPLACE : WRITE_NEW;
    diagnostics_free(&dialog->refusal);
    return (!keeps_positions ||
            file_check_writable(exporter->positions_path, mode, &dialog->refusal)) &&
           write_figure(inspector, dialog->path, figure_dialog_mode(dialog), &dialog->refusal) &&
           (!keeps_positions || positions_write(&exporter->positions, exporter->positions_path,
                                                mode, &dialog->refusal));
}

bool exporter_show(Inspector *inspector) {
    if (inspector->document == NULL) {
        return false;
    }
    Ui *ui = inspector->ui;
    FigureDialog *dialog = &inspector->exporter->dialog;
    FigureAnswer answer = FIGURE_PENDING;
    if (figure_dialog_is_asking(dialog)) {
        answer = figure_dialog_ask(ui, dialog);
    } else {
        keep_proof_current(inspector);
        Rect form = figure_dialog_begin(ui, dialog, "Export a figure");
        edit_content(inspector, &form);
        answer = figure_dialog_end(ui, dialog, form);
    }
    return answer == FIGURE_PENDING || (answer == FIGURE_EXPORT && !write_as_chosen(inspector));
}
