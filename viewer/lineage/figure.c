#include "viewer/lineage/figure.h"

#include "formats/figures/page/options.h"
#include "viewer/export/figure.h"

#include <inttypes.h>

bool plot_kind_parse(const char *name, PlotKind *kind, Diagnostics *diagnostics) {
    for (PlotKind i = 0; i < PLOT_KIND_COUNT; i++) {
        if (string_equal_loosely(name, PLOT_KIND_NAMES[i])) {
            *kind = i;
            return true;
        }
    }
    diagnose_error(diagnostics, "a lineage is shown as tree or muller, not \"%s\"", name);
    return false;
}

size_t require_stored_genotype(const Lineage *lineage, Id genotype, Diagnostics *diagnostics) {
    const size_t taxon = lineage_find(lineage, genotype);
    if (taxon == NOT_FOUND) {
        diagnostic_hint(diagnose_error(diagnostics, "the run has no genotype %" PRId64, genotype),
                        "a recording keeps those that a census found, and their ancestors");
    }
    return taxon;
}

size_t last_stored_step(const Lineage *lineage, const Descent *descent) {
    size_t taxon = NOT_FOUND;
    for (size_t i = descent->steps.count; taxon == NOT_FOUND && i-- > 0;) {
        taxon = lineage_find(lineage, descent->steps.items[i]->ancestry.id);
    }
    return taxon;
}

Page *lineage_figure(const Recording *recording, const LineagePlot *plot,
                     const LineageRequest *request, Text *caption, Diagnostics *diagnostics) {
    LineageFigure figure = {
        request->kind, {(double)request->first, (double)request->last}, NOT_FOUND};
    if (request->genotype != 0) {
        figure.marked = require_stored_genotype(&plot->lineage, request->genotype, diagnostics);
        if (figure.marked == NOT_FOUND) {
            return NULL;
        }
    }
    figure_describe_run(recording, caption);
    text_printf(caption, " from tick %s to %s.", number_grouped(request->first).text,
                number_grouped(request->last).text);
    Page *page = page_new(&request->style, diagnostics);
    if (page != NULL && !lineage_page_paint(page, plot, figure, caption, diagnostics)) {
        page_free(page);
        return NULL;
    }
    return page;
}

void lineage_figure_command(const LineageRequest *request, const char *run, const char *path,
                            Text *out) {
    text_append(out, "biotope-view");
    shell_word_append(out, run);
    text_printf(out, " --lineage %s --from %" PRId64 " --to %" PRId64,
                PLOT_KIND_NAMES[request->kind], request->first, request->last);
    if (request->genotype != 0) {
        text_printf(out, " --genotype %" PRId64, request->genotype);
    }
    figure_style_options(&request->style, out);
    text_append(out, " --export");
    shell_word_append(out, path);
}
