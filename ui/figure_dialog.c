#include "ui/figure_dialog.h"

#include "core/base/hash.h"
#include "formats/figures/page/options.h"
#include "ui/form.h"
#include "ui/ui.h"

#include <ctype.h>

enum { MOST_WIDTH = 1400, MOST_HEIGHT = 980, SPARE_WIDTH = 72, SPARE_HEIGHT = 96 };
enum { FORM_WIDTH = 290, FORMAT_WIDTH = 104, MOST_COMMAND_LINES = 3 };

FigureProof *figure_dialog_new_proof(FigureDialog *dialog) {
    FigureProof *proof = &dialog->proof;
    if (proof->page != NULL) {
        page_free(proof->page);
    }
    diagnostics_free(&proof->messages);
    text_free(&proof->command);
    text_free(&proof->caption);
    *proof = (FigureProof){0};
    dialog->proof_number++;
    return proof;
}

void figure_proof_take_page(FigureProof *proof, Page *page) {
    if (page != NULL && !page_check_letters(page, &proof->messages)) {
        page_free(page);
        page = NULL;
    }
    proof->page = page;
}

static void close_chooser(FigureDialog *dialog) {
    if (dialog->chooser != NULL) {
        ui_chooser_free(dialog->chooser);
    }
    dialog->chooser = NULL;
}

void figure_dialog_reset(FigureDialog *dialog) {
    figure_dialog_new_proof(dialog);
    close_chooser(dialog);
    diagnostics_free(&dialog->refusal);
    dialog->is_chosen = dialog->asks_to_replace = dialog->replaces = false;
    dialog->preview.offset = (Vector){0, 0};
}

void figure_dialog_free(FigureDialog *dialog) {
    figure_dialog_reset(dialog);
    style_form_free(&dialog->style);
    free(dialog->path);
    free(dialog->proposed_stem);
    free(dialog->companion);
}

// Takes the path.
static void set_path(FigureDialog *dialog, char *path) {
    free(dialog->path);
    dialog->path = path;
    dialog->replaces = false;
}

static size_t format_of(const FigureDialog *dialog, const char *path) {
    for (size_t i = 0; path != NULL && dialog->extensions[i] != NULL; i++) {
        if (string_ends_with(path, dialog->extensions[i])) {
            return i;
        }
    }
    return NOT_FOUND;
}

static const char *extension_of(const FigureDialog *dialog) {
    const size_t format = format_of(dialog, dialog->path);
    return dialog->extensions[format != NOT_FOUND ? format : 0];
}

void figure_dialog_propose(FigureDialog *dialog, const char *stem) {
    if (!string_equal(dialog->proposed_stem, stem)) {
        free(dialog->proposed_stem);
        dialog->proposed_stem = string_copy(stem);
        set_path(dialog, path_unused(stem, extension_of(dialog)));
    }
}

static bool has_pixels(const FigureDialog *dialog) {
    return string_ends_with(dialog->path, ".png");
}

bool figure_dialog_style(const FigureDialog *dialog, FigureStyle *style, Diagnostics *diagnostics) {
    return style_form_read(&dialog->style, has_pixels(dialog), style, diagnostics);
}

uint64_t figure_dialog_version(const FigureDialog *dialog) {
    const StyleForm *style = &dialog->style;
    uint64_t version = hash_string(hash_integer(style->preset, style->greyscale), dialog->path);
    for (size_t i = 0; i < STYLE_FIELD_COUNT; i++) {
        version = hash_string(version, style->texts[i] != NULL ? style->texts[i] : "");
    }
    return version;
}

WriteMode figure_dialog_mode(const FigureDialog *dialog) {
    return dialog->replaces ? WRITE_REPLACE : WRITE_NEW;
}

static void choose_format(Ui *ui, FigureDialog *dialog, Rect rect) {
    Words names = {0};
    for (size_t i = 0; dialog->extensions[i] != NULL; i++) {
        char *name = string_copy(dialog->extensions[i] + 1);
        for (char *letter = name; *letter != '\0'; letter++) {
            *letter = (char)toupper((unsigned char)*letter);
        }
        LIST_PUSH(&names, name);
    }
    size_t format = format_of(dialog, dialog->path);
    if (ui_dropdown(ui, rect, (UiControl){.name = "figure-format", .tip = "The file's format"},
                    (UiChoices){(const char *const *)names.items, names.count}, &format)) {
        const size_t kept = strlen(dialog->path) - strlen(extension_of(dialog));
        set_path(dialog,
                 string_printf("%.*s%s", (int)kept, dialog->path, dialog->extensions[format]));
    }
    words_free(&names);
}

// A name without an ending keeps the format. Returns false for an ending that is no format.
static bool take_path(FigureDialog *dialog, const char *path, Diagnostics *diagnostics) {
    if (path_name(path)[0] == '\0') {
        diagnose_error(diagnostics, "the file needs a name");
        return false;
    }
    const bool has_format = format_of(dialog, path) != NOT_FOUND;
    if (!has_format && path_extension(path)[0] != '\0') {
        Text known = {0};
        for (size_t i = 0; dialog->extensions[i] != NULL; i++) {
            text_printf(&known, " %s", dialog->extensions[i]);
        }
        diagnose_error(diagnostics, "%s is no format here; use one of%s", path_extension(path),
                       text_string(&known));
        text_free(&known);
        return false;
    }
    set_path(dialog, string_printf("%s%s", path, has_format ? "" : extension_of(dialog)));
    return true;
}

static void edit_file(Ui *ui, FigureDialog *dialog, Rect row) {
    const UiControl browse = {.name = "figure-browse",
                              .label = "Export to...",
                              .tip = "Choose a folder and a name, and export"};
    const Rect button = rect_cut_right(&row, ui_button_width(ui, browse));
    rect_cut_right(&row, UI_GAP);
    const Rect format = rect_cut_right(&row, FORMAT_WIDTH);
    rect_cut_right(&row, UI_GAP);
    const UiTyped typed = ui_text_field(
        ui, row, (UiControl){.name = "figure-file", .tip = "The file to write"}, dialog->path);
    Diagnostics diagnostics = {0};
    if (typed.committed && !take_path(dialog, typed.text, &diagnostics)) {
        ui_field_reject_for(ui, &diagnostics);
    }
    choose_format(ui, dialog, format);
    if (ui_button(ui, button, browse)) {
        dialog->chooser = ui_chooser_new(
            &(UiChooserSetup){"Export the figure", "Export", true, dialog->path, dialog->extensions,
                              "The name's ending chooses the format."});
    }
}

Rect figure_dialog_begin(Ui *ui, FigureDialog *dialog, const char *title) {
    const Rect bounds = ui_bounds(ui);
    dialog->beside = ui_dialog_begin(ui, title, maths_min(bounds.width - SPARE_WIDTH, MOST_WIDTH),
                                     maths_min(bounds.height - SPARE_HEIGHT, MOST_HEIGHT));
    const Rect column = rect_cut_left(&dialog->beside, FORM_WIDTH);
    rect_cut_left(&dialog->beside, 2 * UI_PADDING);
    Rect form = ui_scroll_begin(ui, column, "figure-form");
    ui_form_heading(ui, &form, "Size and look");
    style_form_show(ui, &dialog->style, has_pixels(dialog), &form);
    rect_cut_top(&form, UI_GAP);
    ui_form_heading(ui, &form, "What it shows");
    return form;
}

static void list_messages(const Diagnostics *messages, bool of_errors, Text *out) {
    for (size_t i = 0; i < messages->count; i++) {
        if ((messages->items[i].severity == SEVERITY_ERROR) == of_errors) {
            text_append(out, out->length > 0 ? "\n" : "");
            diagnostic_append_brief(&messages->items[i], of_errors ? "\n" : "; ", out);
        }
    }
}

static void show_proof(Ui *ui, FigureDialog *dialog, Rect area) {
    const FigureProof *proof = &dialog->proof;
    const Theme *theme = ui_theme(ui);
    if (proof->remark != NULL) {
        ui_form_note(ui, &area, "figure-remark", proof->remark, theme->muted);
    }
    if (proof->command.length > 0) {
        ui_command_box(ui, &area, text_string(&proof->command), MOST_COMMAND_LINES);
    }
    Text words = {0};
    list_messages(&proof->messages, false, &words);
    if (words.length > 0) {
        ui_form_note(ui, &area, "figure-warnings", text_string(&words), theme->warning);
    }
    text_clear(&words);
    list_messages(&proof->messages, true, &words);
    const bool failed = words.length > 0;
    figure_preview_show(ui, area, &dialog->preview, proof->page, dialog->proof_number,
                        failed ? text_string(&words) : "Making the figure...",
                        failed ? theme->error : theme->muted);
    text_free(&words);
}

static void offer_copies(Ui *ui, const FigureProof *proof, Rect *row) {
    const bool has_command = proof->command.length > 0;
    ui_copy_command(ui, rect_cut_left(row, ui_button_width(ui, UI_COPY_COMMAND)),
                    text_string(&proof->command));
    rect_cut_left(row, UI_GAP);
    if (ui_button_left(ui, row,
                       (UiControl){.name = "figure-copy-caption",
                                   .label = "Copy caption",
                                   .tip = "A draft of the figure's caption (--caption)",
                                   .disabled = proof->page == NULL})) {
        Text caption = {0};
        if (has_command && proof->page != NULL) {
            caption_text(text_string(&proof->caption), page_font(proof->page),
                         text_string(&proof->command), &caption);
        }
        ui_set_clipboard(ui, text_string(has_command ? &caption : &proof->caption));
        ui_toast(ui, "Copied the caption");
        text_free(&caption);
    }
}

static FigureAnswer export_or_ask(FigureDialog *dialog) {
    dialog->is_chosen = false;
    dialog->asks_to_replace =
        (!dialog->replaces && file_exists(dialog->path)) || dialog->companion != NULL;
    return dialog->asks_to_replace ? FIGURE_PENDING : FIGURE_EXPORT;
}

FigureAnswer figure_dialog_end(Ui *ui, FigureDialog *dialog, Rect form) {
    ui_scroll_end(ui, form);
    const FigureProof *proof = &dialog->proof;
    Rect area = dialog->beside;
    Rect foot = rect_cut_bottom(&area, UI_CONTROL_HEIGHT);
    rect_cut_bottom(&area, UI_GAP);
    const Rect file = rect_cut_bottom(&area, UI_CONTROL_HEIGHT);
    rect_cut_bottom(&area, UI_GAP);
    show_proof(ui, dialog, area);
    edit_file(ui, dialog, file);
    offer_copies(ui, proof, &foot);

    const UiControl accept = {.name = "figure-accept",
                              .label = "Export",
                              .key = "Enter",
                              .primary = true,
                              .disabled =
                                  !proof->needs_no_page && diagnostics_failed(&proof->messages, 0)};
    const UiControl cancel = {.name = "figure-close", .label = "Cancel"};
    Rect buttons =
        rect_cut_right(&foot, ui_button_width(ui, accept) + UI_GAP + ui_button_width(ui, cancel));
    const bool accepted = ui_button_left(ui, &buttons, accept);
    const bool cancelled = ui_button_left(ui, &buttons, cancel);
    if (ui_dialog_end(ui) || cancelled) {
        return FIGURE_CANCEL;
    }
    if (dialog->is_chosen) {
        ui_request_frame(ui);
        return export_or_ask(dialog);
    }
    if (accepted) {
        dialog->is_chosen = true;
        dialog->replaces = false;
    }
    return FIGURE_PENDING;
}

bool figure_dialog_is_asking(const FigureDialog *dialog) {
    return dialog->chooser != NULL || dialog->asks_to_replace ||
           diagnostics_failed(&dialog->refusal, 0);
}

static FigureAnswer ask_for_file(Ui *ui, FigureDialog *dialog) {
    const UiChoice choice = ui_chooser(ui, dialog->chooser);
    if (choice == UI_CHOICE_PENDING) {
        return FIGURE_PENDING;
    }
    Diagnostics diagnostics = {0};
    if (choice == UI_CHOICE_MADE &&
        !take_path(dialog, ui_chooser_path(dialog->chooser), &diagnostics)) {
        ui_chooser_refuse(dialog->chooser, &diagnostics);
        diagnostics_free(&diagnostics);
        return FIGURE_PENDING;
    }
    dialog->is_chosen = choice == UI_CHOICE_MADE;
    dialog->replaces = dialog->is_chosen && ui_chooser_replaces(dialog->chooser);
    close_chooser(dialog);
    ui_request_frame(ui);
    return FIGURE_PENDING;
}

static FigureAnswer ask_to_replace(Ui *ui, FigureDialog *dialog) {
    static const char *const ANSWERS[] = {"Replace", "Cancel"};
    const bool has_figure = file_exists(dialog->path);
    char *question =
        has_figure && dialog->companion != NULL
            ? string_printf("%s and %s exist already.", dialog->path, dialog->companion)
            : string_printf("%s exists already.",
                            dialog->companion != NULL ? dialog->companion : dialog->path);
    const size_t answer = ui_ask(ui, "Replace?", question, ANSWERS, COUNT_OF(ANSWERS));
    free(question);
    dialog->asks_to_replace = answer == NOT_FOUND;
    dialog->replaces = answer == 0 && has_figure;
    return answer == 0 ? FIGURE_EXPORT : FIGURE_PENDING;
}

FigureAnswer figure_dialog_ask(Ui *ui, FigureDialog *dialog) {
    if (dialog->chooser != NULL) {
        return ask_for_file(ui, dialog);
    }
    if (dialog->asks_to_replace) {
        return ask_to_replace(ui, dialog);
    }
    if (ui_tell_diagnostics(ui, "The figure was not exported", &dialog->refusal)) {
        diagnostics_free(&dialog->refusal);
    }
    return FIGURE_PENDING;
}
