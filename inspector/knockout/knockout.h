// A result of `biotope knockout` on the open creature: marks, pruning, and the list in the window.
#pragma once

#include "core/run/trials/knockout.h"
#include "inspector/export/request.h"
#include "inspector/window/painter.h"

struct KnockoutView {
    Knockouts result;
    char *path;
    Genome *before_pruning; // NULL unless it has been pruned
    uint64_t pruned_hash;
};

// The result must be of the creature as it stands. The document keeps it.
bool knockout_open(Document *document, const char *path, Diagnostics *diagnostics);
void knockout_view_free(KnockoutView *view);
// One step of undo. Links whose weight cannot be 0 stay, and are only left out of figures.
bool knockout_prune(Document *document, Diagnostics *diagnostics);
bool knockout_is_pruned(const Document *document);
// Marks a diagram of plain panels, and adds the effects as notes.
void knockout_mark_diagram(const Document *document, Diagram *diagram);

void knockout_panel_show(Inspector *inspector, Rect rect);
// Under the links: a band along each that matters, and around each such node.
void paint_knockouts(const Painter *painter);
extern const CommandTable KNOCKOUT_COMMANDS;
