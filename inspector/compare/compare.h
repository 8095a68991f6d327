// Comparing the open creature with another. Changes read from the other to the open one.
#pragma once

#include "core/worlds/comparison.h"
#include "inspector/window/inspector.h"

// The other creature, and where a command line would find it.
typedef struct Compared {
    const Genome *genome; // NULL while nothing is compared
    const char *path;     // NULL if no file holds it
    size_t index;         // in that file, or NOT_FOUND
} Compared;

Compare *compare_new(void);
void compare_free(Compare *compare);

// Reads a creature that the document's can be compared with, or gives NULL and an error. The caller
// frees it and `*label`.
Genome *compare_read(const Document *document, const char *path, size_t index, char **label,
                     Diagnostics *diagnostics);
// Copies all of it. It lasts until a creature of another world is opened.
void inspector_compare_with(Inspector *inspector, Compared other, const char *label);
void inspector_compare_with_saved(Inspector *inspector); // and turns to the list
void inspector_stop_comparing(Inspector *inspector);
// Marks what a reload changed, unless the user has chosen something to compare with.
void compare_note_reload(Inspector *inspector, const Genome *before);
void compare_forget_reload(Inspector *inspector);

// Up to date with the present genome, and valid until that changes; NULL while nothing is compared.
Comparison *compare_present(const Inspector *inspector);
Compared compare_other(const Inspector *inspector);
const char *compare_label(const Inspector *inspector);
// Changes with what is marked on the network.
uint64_t compare_version(const Inspector *inspector);
// Shows the shift's network, with the inputs and steps of its example.
void compare_try(Inspector *inspector, size_t network, size_t shift);

void compare_choose_file(Inspector *inspector);
void compare_follow_keys(Inspector *inspector);
void compare_chooser_show(Inspector *inspector);
// The differences alone, while something is compared. Cuts their room off the top of `*area`.
void compare_list_show(Inspector *inspector, Rect *area);
void compare_panel_show(Inspector *inspector, Rect rect);

extern const CommandTable COMPARE_COMMANDS;
