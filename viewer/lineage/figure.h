// A run's lineage as a figure. The window and the command line both come here, so they give the
// same bytes.
#pragma once

#include "formats/figures/lineage/lineage_page.h"
#include "formats/recording/ancestry.h"

typedef struct LineageRequest {
    FigureStyle style;
    PlotKind kind;
    int64_t first, last;
    Id genotype; // a stored one to mark, or 0
} LineageRequest;

// NULL with an error. Appends what is shown to the caption.
Page *lineage_figure(const Recording *recording, const LineagePlot *plot,
                     const LineageRequest *request, Text *caption, Diagnostics *diagnostics);
// Appends the whole command that writes this figure of the recording `run` to `path`.
void lineage_figure_command(const LineageRequest *request, const char *run, const char *path,
                            Text *out);

bool plot_kind_parse(const char *name, PlotKind *kind, Diagnostics *diagnostics);
// The genotype's taxon, or NOT_FOUND with an error.
size_t require_stored_genotype(const Lineage *lineage, Id genotype, Diagnostics *diagnostics);
// The taxon of the youngest step that the lineage has, or NOT_FOUND.
size_t last_stored_step(const Lineage *lineage, const Descent *descent);
