// The panel of every gene, and the portrait of the body. Both work from the field tables alone.
#pragma once

#include "inspector/window/inspector.h"

GenomePanel *genome_panel_new(void);
void genome_panel_free(GenomePanel *panel);
// Call it when another document is opened.
void genome_panel_reset(GenomePanel *panel);

// Scrolls by itself, and leaves the portrait to the window. It opens the selected part's group.
void genome_panel_show(Inspector *inspector, Rect rect);
// A click selects a part's first node, or else its record, and a drag moves the part.
void portrait_show(Inspector *inspector, Rect rect);

// gene, genes, add-part, remove-part, move-part, part, fold and unfold.
CommandTable genome_commands(void);
// Appends what may follow these words, if they begin one of those commands.
void genome_offer_words(const Inspector *inspector, char *const *before, size_t count,
                        Words *candidates);
