#include "viewer/lineage/options.h"

#include "formats/terminal/report.h"
#include "viewer/export/export_options.h"
#include "viewer/lineage/figure.h"

#include <inttypes.h>
#include <stdio.h>

static bool export_agrees(const Arguments *arguments, Diagnostics *diagnostics) {
    static const char *const FOREIGN[] = {"chart",   "strip",     "columns", "every",  "fps",
                                          "view",    "still",     "tick",    "trails", "lone-trail",
                                          "palette", "colour-by", "senses",  "angle",  "size"};
    for (size_t i = 0; i < COUNT_OF(FOREIGN); i++) {
        if (arguments_has(arguments, FOREIGN[i])) {
            diagnose_error(diagnostics, "--%s does not apply to a figure of the lineage",
                           FOREIGN[i]);
            return false;
        }
    }
    if (arguments_has(arguments, "theme") &&
        string_equal_loosely(arguments_text(arguments, "theme"), "dark")) {
        diagnose_error(diagnostics,
                       "--theme dark does not apply to a figure, which is on white paper");
        return false;
    }
    if (arguments->operands.count > 1) {
        diagnose_error(diagnostics, "a figure of the lineage is of one run");
        return false;
    }
    if (!page_has_format(arguments_text(arguments, "export"))) {
        diagnostic_hint(diagnose_error(diagnostics, "--lineage makes a figure, whose name must end "
                                                    "with .pdf, .svg, .eps or .png"),
                        "\"biotope lineage\" writes CSV and Newick");
        return false;
    }
    FigureStyle style;
    return figure_style_read(arguments, &style, diagnostics);
}

bool lineage_options_agree(const Arguments *arguments, Diagnostics *diagnostics) {
    const char *name = arguments_text(arguments, "lineage");
    if (arguments_has(arguments, "genotype") && (name == NULL || arguments_has(arguments, "id"))) {
        diagnose_error(diagnostics, "%s",
                       name == NULL ? "--genotype needs --lineage"
                                    : "give --id or --genotype, not both");
        return false;
    }
    PlotKind kind = PLOT_TREE;
    if (name != NULL && !plot_kind_parse(name, &kind, diagnostics)) {
        return false;
    }
    return name != NULL && arguments_has(arguments, "export")
               ? export_agrees(arguments, diagnostics)
               : export_options_agree(arguments, diagnostics);
}

void lineage_options_ask(const Arguments *arguments, Words *lines) {
    if (arguments_has(arguments, "lineage")) {
        Text line = {0};
        text_append(&line, "lineage");
        words_append_quoted(&line, arguments_text(arguments, "lineage"));
        if (arguments_has(arguments, "genotype")) {
            text_printf(&line, " %" PRId64, arguments_integer(arguments, "genotype", 0));
        }
        LIST_PUSH(lines, text_release(&line));
    }
}

// A creature's own genotype may have come and gone between two censuses.
static bool mark_creature(Recording *recording, const Lineage *lineage, Id creature, Id *genotype,
                          Diagnostics *diagnostics) {
    Descent descent = {0};
    if (!recording_creature_descent(recording, creature, -1, (SeekOptions){0}, &descent,
                                    diagnostics)) {
        return false;
    }
    const size_t taxon = last_stored_step(lineage, &descent);
    descent_free(&descent);
    if (taxon == NOT_FOUND) {
        diagnose_error(diagnostics, "no census found creature %" PRId64 " or an ancestor of it",
                       creature);
        return false;
    }
    *genotype = lineage->taxa.items[taxon].ancestry.id;
    return true;
}

static void print_caption(const LineageRequest *request, const Text *shown, const char *run,
                          const char *path) {
    Text command = {0};
    Text caption = {0};
    lineage_figure_command(request, run, path, &command);
    caption_text(text_string(shown), request->style.font, text_string(&command), &caption);
    report_result(&caption);
    text_free(&command);
}

bool lineage_export(const Arguments *arguments, Recording *recording, Diagnostics *diagnostics) {
    const RecordingSummary *summary = recording_summary(recording);
    const char *path = arguments_text(arguments, "export");
    const WriteMode mode = arguments_has(arguments, "force") ? WRITE_REPLACE : WRITE_NEW;
    const Id creature = arguments_integer(arguments, "id", 0);
    LineageRequest request = {.first = arguments_integer(arguments, "from", 0),
                              .last = arguments_integer(arguments, "to", summary->last_tick),
                              .genotype = arguments_integer(arguments, "genotype", 0)};
    LineagePlot plot = {0};
    ChartFile range = {0};
    Text caption = {0};
    Page *page = NULL;
    if (plot_kind_parse(arguments_text(arguments, "lineage"), &request.kind, diagnostics) &&
        figure_style_read(arguments, &request.style, diagnostics) &&
        export_chart_range(request.first, request.last, summary->last_tick, &range, diagnostics) &&
        file_check_writable(path, mode, diagnostics) &&
        recording_lineage(recording, &plot.lineage, diagnostics) &&
        (creature == 0 ||
         mark_creature(recording, &plot.lineage, creature, &request.genotype, diagnostics))) {
        lineage_plot_prepare(&plot);
        page = lineage_figure(recording, &plot, &request, &caption, diagnostics);
    }
    const bool written = page != NULL && page_write(page, path, mode, diagnostics);
    if (written && arguments_has(arguments, "caption")) {
        print_caption(&request, &caption, summary->path, path);
    }
    if (page != NULL) {
        page_free(page);
    }
    text_free(&caption);
    lineage_plot_free(&plot);
    return written;
}
