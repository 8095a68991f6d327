// A dialog that chooses a file to open, or the name of one to write.
// Tests find its field as "file-name", its rows as "file/NAME", its buttons as "answer/LABEL",
// and the marks "chooser/folder" and "chooser/problem".
#pragma once

#include "ui/window.h"

typedef struct UiChooser UiChooser;

// The chooser copies all of it.
typedef struct UiChooserSetup {
    const char *title;
    const char *verb; // on the button: "Open", "Save", "Export"
    bool saves;       // the file need not exist, and if it does the chooser asks first
    const char *path; // a folder to start in, or a proposed file; NULL is the working folder
    // Such as ".xml", ending with NULL; NULL shows all. A name saved without one gets the first.
    const char *const *extensions;
    const char *note; // a line of help, or NULL
} UiChooserSetup;

typedef enum UiChoice { UI_CHOICE_PENDING, UI_CHOICE_MADE, UI_CHOICE_CANCELLED } UiChoice;

UiChooser *ui_chooser_new(const UiChooserSetup *setup);
void ui_chooser_free(UiChooser *chooser);
// Folders that pass the test are chosen as files are. Tab still goes into them.
void ui_chooser_accept_folders(UiChooser *chooser, bool (*accepts)(const char *path));

// Draw it last in each frame. After UI_CHOICE_MADE either free it, or refuse the path and go on.
UiChoice ui_chooser(Ui *ui, UiChooser *chooser);
const char *ui_chooser_path(const UiChooser *chooser); // the choice
bool ui_chooser_replaces(const UiChooser *chooser);    // the user agreed to replace that file
// Shows the first error in the dialog.
void ui_chooser_refuse(UiChooser *chooser, const Diagnostics *diagnostics);
