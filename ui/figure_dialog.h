// What both windows' dialogs for a figure share: the file, the style, the preview, the command that
// gives the same file, and the questions before writing. The program adds what the figure shows:
//
//     if (figure_dialog_is_asking(dialog)) { accepted = figure_dialog_ask(ui, dialog); }
//     else { Rect form = figure_dialog_begin(...); its own rows; answer = figure_dialog_end(...); }
#pragma once

#include "ui/chooser.h"
#include "ui/figure_preview.h"
#include "ui/figure_style_form.h"
#include "ui/widgets.h"

// What the program has made of the present choices.
typedef struct FigureProof {
    Page *page;           // NULL while it is being made, and after an error
    Diagnostics messages; // an error shows in place of the page, and the others under it
    Text command;         // empty if there is none
    const char *remark;   // on the command, or on why there is none; or NULL
    Text caption;         // what is shown
    bool needs_no_page;   // the file can be written even so
} FigureProof;

// Kept from one export to the next. Set `extensions`, and leave the rest zeros.
typedef struct FigureDialog {
    const char *const *extensions; // such as ".pdf", ending with NULL
    StyleForm style;
    char *path;
    char *proposed_stem;
    char *companion; // another file that the export would replace, or NULL
    FigureProof proof;
    uint64_t proof_number;
    FigurePreview preview;
    UiChooser *chooser;
    bool is_chosen; // the export goes on in the next frame, when `companion` suits the path
    bool asks_to_replace;
    bool replaces;       // the user has agreed, for `path`
    Diagnostics refusal; // why the last export failed
    Rect beside;         // the room to the right of the form, in this frame
} FigureDialog;

typedef enum FigureAnswer { FIGURE_PENDING, FIGURE_EXPORT, FIGURE_CANCEL } FigureAnswer;

void figure_dialog_free(FigureDialog *dialog);
// Names the file STEM.EXT or the like, which no file has, unless the stem is that of the last call.
void figure_dialog_propose(FigureDialog *dialog, const char *stem);
// Drops the proof and any open question.
void figure_dialog_reset(FigureDialog *dialog);
// Returns the proof, empty, to be filled.
FigureProof *figure_dialog_new_proof(FigureDialog *dialog);
// Accepts NULL. Letters that the font lacks go into the messages.
void figure_proof_take_page(FigureProof *proof, Page *page);
// The style borrows from the dialog until its next frame.
bool figure_dialog_style(const FigureDialog *dialog, FigureStyle *style, Diagnostics *diagnostics);
// Changes with the file's name and the style.
uint64_t figure_dialog_version(const FigureDialog *dialog);

// Returns the form, to cut rows from; hand what is left of it to figure_dialog_end().
Rect figure_dialog_begin(Ui *ui, FigureDialog *dialog, const char *title);
FigureAnswer figure_dialog_end(Ui *ui, FigureDialog *dialog, Rect form);

// While it asks for a file, or whether to replace one, or tells of a failure, draw only that.
bool figure_dialog_is_asking(const FigureDialog *dialog);
FigureAnswer figure_dialog_ask(Ui *ui, FigureDialog *dialog);
// For `path`, after FIGURE_EXPORT. A failure goes into `refusal`.
WriteMode figure_dialog_mode(const FigureDialog *dialog);
