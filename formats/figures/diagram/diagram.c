#include "formats/figures/diagram/diagram.h"

#include "formats/figures/diagram/child_job.h"
#include "formats/figures/diagram/diagram_graph.h"

#undef POINTS_PER_MM // Graphviz has its own
#include <gvc.h>

enum { DEADLINE_SECONDS = 60 };

typedef struct DiagramFormat {
    const char *extension;
    const char *renderer; // Graphviz's name for it
    DiagramUse use;
} DiagramFormat;

static const DiagramFormat FORMATS[] = {
    {".pdf", "pdf", DIAGRAM_AS_DRAWING}, {".svg", "svg", DIAGRAM_AS_DRAWING},
    {".png", "png", DIAGRAM_AS_PIXELS},  {".dot", NULL, DIAGRAM_AS_SOURCE},
    {".gv", NULL, DIAGRAM_AS_SOURCE},
};

typedef struct RenderJob {
    ChildJob job;
    const Diagram *diagram;
    const DiagramFormat *format;
} RenderJob;

static bool render(const ChildJob *job, FILE *out) {
    const RenderJob *render_job = (const RenderJob *)job;
    const DiagramFormat *format = render_job->format;
    agseterr(AGERR);
    Agraph_t *graph = diagram_graph(render_job->diagram, format->use);
    if (format->use == DIAGRAM_AS_SOURCE) {
        return agwrite(graph, out) == 0;
    }
    GVC_t *context = gvContext();
    return gvLayout(context, graph, DIAGRAM_ENGINE) == 0 &&
           gvRender(context, graph, format->renderer, out) == 0;
}

static const DiagramFormat *require_format(const char *path, Diagnostics *diagnostics) {
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        if (string_ends_with(path, FORMATS[i].extension)) {
            return &FORMATS[i];
        }
    }
    diagnostic_hint(diagnose_file(diagnostics, path, "the name gives no format of a diagram"),
                    "end it with .pdf, .svg, .png or .dot");
    return NULL;
}

bool diagram_check_path(const char *path, WriteMode mode, Diagnostics *diagnostics) {
    return require_format(path, diagnostics) != NULL &&
           file_check_writable(path, mode, diagnostics);
}

bool diagram_export(const Diagram *diagram, const FigureStyle *style, const char *path,
                    WriteMode mode, DiagramOutcome *outcome, Diagnostics *diagnostics) {
    (void)style;
    (void)outcome;
    if (!diagram_check_path(path, mode, diagnostics)) {
        return false;
    }
    const RenderJob job = {.job = {render, DEADLINE_SECONDS * 1000},
                           .diagram = diagram,
                           .format = require_format(path, diagnostics)};
    Text bytes = {0};
    const ChildResult result = child_job_run(&job.job, &bytes);
    bool written = false;
    if (result == CHILD_TOO_SLOW) {
        diagnostic_hint(diagnose_file(diagnostics, path, "Graphviz did not finish in %d seconds",
                                      DEADLINE_SECONDS),
                        "a .dot file needs no drawing");
    } else if (result == CHILD_FAILED || bytes.length == 0) {
        diagnostic_hint(diagnose_file(diagnostics, path, "Graphviz could not draw the diagram"),
                        "its plugins come with the package \"graphviz\"; a .dot file needs none");
    } else {
        written = file_write(path, bytes.bytes, bytes.length, mode, diagnostics);
    }
    text_free(&bytes);
    return written;
}
