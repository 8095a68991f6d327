// From what is asked for to a diagram. The window and the command line both go through here, and so
// give the same bytes.
#pragma once

#include "formats/figures/diagram/diagram.h"
#include "formats/figures/diagram/filter.h"
#include "formats/figures/diagram/positions.h"
#include "formats/figures/page/style.h"
#include "inspector/document/document.h"

// It borrows all that it points to.
typedef struct FigureRequest {
    FigureStyle style;
    size_t network; // NOT_FOUND for all
    DiagramForm form;
    DiagramFilter filter;
    bool activity; // for the document's inputs; not together with `other`
    bool body;
    const char *title; // NULL for the creature's own, and "" for none

    const Genome *other;    // changes read from this to the document's creature; or NULL
    const char *other_path; // its file; NULL if it has none, and then no command makes the figure
    size_t other_index;     // its --index there, or NOT_FOUND

    const char *names_path;         // or NULL
    const NodePositions *positions; // or NULL
    const char *positions_path;     // where they are, or will be once the figure is written

    // One of a population. Names and positions that this creature has no use for are passed over,
    // and so are filters if it has no links.
    bool is_one_of_many;
} FigureRequest;

// The whole creature, plain, in the default style.
FigureRequest figure_request_default(void);
// The word for --show, or NULL past the last form.
const char *figure_form_name(DiagramForm form);
// The creature's own title. The caller frees it.
char *figure_title(const Document *document);
bool figure_can_show_body(const Document *document);

// After an error there is nothing to free.
bool figure_diagram(const Document *document, const FigureRequest *request, Diagram *diagram,
                    Diagnostics *diagnostics);
// Makes the diagram and writes it in the format that the extension names.
bool figure_export(const Document *document, const FigureRequest *request, const char *path,
                   WriteMode mode, Diagnostics *diagnostics);

// Appends the whole command that writes the same file to `path`, with the --weight and --input that
// edits and inputs need, and returns NULL. Where options cannot say it all, it appends nothing and
// returns a sentence on what to do first, such as saving the creature.
const char *figure_command(const Document *document, const FigureRequest *request, const char *path,
                           Text *out);
// Appends what the diagram of this request shows, how to read it and what it leaves out.
// `outcome` may be NULL.
void figure_caption(const Document *document, const FigureRequest *request, const Diagram *diagram,
                    const DiagramOutcome *outcome, Text *out);
