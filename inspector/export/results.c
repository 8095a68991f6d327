#include "inspector/export/results.h"

#include "core/base/field_text.h"
#include "core/base/version.h"
#include "formats/figures/diagram/names.h"
#include "formats/figures/page/options.h"
#include "inspector/compare/compare.h"
#include "inspector/document/settings.h"
#include "inspector/knockout/knockout.h"
#include "inspector/printing/evaluation_text.h"
#include "inspector/printing/table_text.h"
#include "inspector/usage.h"
#include "inspector/why/why.h"

static bool read_form(const char *text, DiagramForm *form, Diagnostics *diagnostics) {
    for (*form = DIAGRAM_AUTO; text != NULL && figure_form_name(*form) != NULL; (*form)++) {
        if (string_equal_loosely(text, figure_form_name(*form))) {
            return true;
        }
    }
    if (text != NULL) {
        diagnose_error(diagnostics, "--show takes auto, graph, matrix or both, not \"%s\"", text);
    }
    return text == NULL;
}

static bool read_threshold(const char *text, double *threshold, Diagnostics *diagnostics) {
    static const Field FIELD = {.name = "--threshold", .type = FIELD_REAL};
    if (text != NULL && !field_parse_number(&FIELD, text, threshold, diagnostics)) {
        return false;
    }
    if (*threshold < 0) {
        diagnostic_hint(diagnose_error(diagnostics, "--threshold cannot be below 0"),
                        "it is a size, and counts for weights of either sign");
    }
    return *threshold >= 0;
}

static bool read_table_format(const Arguments *arguments, TableFormat *format,
                              Diagnostics *diagnostics) {
    const char *name = arguments_text(arguments, "format");
    const char *path = arguments_text(arguments, "export");
    if (name != NULL && !table_format_named(name, format, diagnostics)) {
        return false;
    }
    const TableFormat named = *format;
    if (usage_exports_table(arguments) && table_format_of_path(path, format, diagnostics) &&
        name != NULL && named != *format) {
        diagnose_error(diagnostics, "--format %s does not go with a %s file", name,
                       path_extension(path));
        return false;
    }
    return true;
}

static size_t index_given(const Arguments *arguments, const char *option) {
    return arguments_has(arguments, option) ? (size_t)arguments_integer(arguments, option, 0)
                                            : NOT_FOUND;
}

bool results_read(const Arguments *arguments, Results *results, Diagnostics *diagnostics) {
    *results = (Results){
        .arguments = arguments,
        .figure = {.filter = {.reaching = arguments_text(arguments, "reaching"),
                              .strongest = (size_t)arguments_integer(arguments, "strongest", 0)},
                   .activity =
                       arguments_has(arguments, "activity") || arguments_has(arguments, "why"),
                   .body = arguments_has(arguments, "body"),
                   .title = arguments_text(arguments, "title"),
                   .other_path = arguments_text(arguments, "compare"),
                   .other_index = index_given(arguments, "compare-index"),
                   .names_path = arguments_text(arguments, "names"),
                   .positions_path = arguments_text(arguments, "positions"),
                   .is_one_of_many = arguments_has(arguments, "all")},
        .table_format = TABLE_CSV,
        .mode = arguments_has(arguments, "force") ? WRITE_REPLACE : WRITE_NEW};
    FigureRequest *figure = &results->figure;
    return figure_style_read(arguments, &figure->style, diagnostics) &&
           read_form(arguments_text(arguments, "show"), &figure->form, diagnostics) &&
           read_threshold(arguments_text(arguments, "threshold"), &figure->filter.threshold,
                          diagnostics) &&
           read_table_format(arguments, &results->table_format, diagnostics);
}

static bool choose_network(const Arguments *arguments, const Document *document, size_t *network,
                           Diagnostics *diagnostics) {
    const char *name = arguments_text(arguments, "net");
    if (name != NULL) {
        *network = networks_require(&document->networks, name, diagnostics);
        return *network != NOT_FOUND;
    }
    *network = document->networks.count == 1 ? 0 : NOT_FOUND;
    return !arguments_has(arguments, "eval") || document_require_network(document, diagnostics);
}

bool results_prepare(const Results *results, Document *document, size_t *network,
                     Diagnostics *diagnostics) {
    const char *knockouts = arguments_text(results->arguments, "knockout");
    if (!choose_network(results->arguments, document, network, diagnostics) ||
        (knockouts != NULL && !knockout_open(document, knockouts, diagnostics)) ||
        (arguments_has(results->arguments, "prune") && !knockout_prune(document, diagnostics)) ||
        !settings_apply(results->arguments, document, *network, diagnostics)) {
        return false;
    }
    document_set_steps(document, arguments_integer(results->arguments, "steps", 1));
    return true;
}

bool results_check_path(const Results *results, const char *path, Diagnostics *diagnostics) {
    return usage_exports_table(results->arguments)
               ? file_check_writable(path, results->mode, diagnostics)
               : diagram_check_path(path, results->mode, diagnostics);
}

// All that one creature's results need, gathered before anything is written.
typedef struct Work {
    FigureRequest figure;
    Genome *other;
    NodePositions positions;
    Diagram diagram;
    TableRequest table;
    Networks renamed;
    NodeLines names;
    Text command;
} Work;

static void work_free(Work *work) {
    genome_free(work->other);
    positions_free(&work->positions);
    diagram_free(&work->diagram);
    networks_free(&work->renamed);
    node_lines_free(&work->names);
    text_free(&work->command);
}

static bool gather_figure(const Document *document, Work *work, Diagnostics *diagnostics) {
    FigureRequest *figure = &work->figure;
    if (figure->other_path != NULL) {
        char *label = NULL;
        work->other =
            compare_read(document, figure->other_path, figure->other_index, &label, diagnostics);
        free(label);
        figure->other = work->other;
        if (work->other == NULL) {
            return false;
        }
    }
    if (figure->positions_path != NULL) {
        figure->positions = &work->positions;
        if (!positions_read(figure->positions_path, &work->positions, diagnostics)) {
            return false;
        }
    }
    return figure_diagram(document, figure, &work->diagram, diagnostics);
}

// Without --force, so that a table made again has the same bytes.
static void append_command(const Arguments *arguments, Text *out) {
    text_append(out, arguments->command->name);
    shell_word_append(out, arguments->operands.items[0]);
    for (size_t i = 0; i < arguments->options.count; i++) {
        const GivenOption *given = &arguments->options.items[i];
        if (string_equal(given->option->name, "force") ||
            string_equal(given->option->name, "caption")) {
            continue;
        }
        text_printf(out, " --%s", given->option->name);
        if (given->text != NULL) {
            shell_word_append(out, given->text);
        }
    }
}

static bool gather_table(const Results *results, const Document *document, Work *work,
                         Diagnostics *diagnostics) {
    const char *path = work->figure.names_path;
    append_command(results->arguments, &work->command);
    work->table = (TableRequest){.network = work->figure.network,
                                 .format = results->table_format,
                                 .renamed = path != NULL ? &work->renamed : NULL,
                                 .names = &work->names,
                                 .title = work->figure.title,
                                 .width = work->figure.style.width,
                                 .command = work->command.bytes};
    if (!table_check(document, work->table.network, false, diagnostics)) {
        return false;
    }
    if (path == NULL || !names_read(path, &work->names, diagnostics)) {
        return path == NULL;
    }
    work->renamed = genome_networks(document_genome(document));
    for (size_t i = 0; i < work->renamed.count; i++) {
        names_apply(&work->names, &work->renamed.items[i]);
    }
    return work->figure.is_one_of_many ||
           names_check(&work->names, path, &work->renamed, diagnostics);
}

// Only a layout shows whether a figure fits and its font is there. The other formats have none.
static bool can_lay_out(const Work *work, const char *path, Diagnostics *diagnostics) {
    if (string_ends_with(path, ".dot") || string_ends_with(path, ".gv") ||
        string_ends_with(path, ".graphml")) {
        return true;
    }
    const size_t first = diagnostics->count;
    Page *page = diagram_page(&work->diagram, &work->figure.style, NULL, diagnostics);
    if (page == NULL) {
        return false;
    }
    page_free(page);
    diagnostics_truncate(diagnostics, first); // the export gives its remarks again
    return true;
}

static bool write_export(const Results *results, const Document *document, const Work *work,
                         const char *path, Text *caption, Diagnostics *diagnostics) {
    if (usage_exports_table(results->arguments)) {
        table_describe(document, &work->table, caption);
        return table_export(document, &work->table, path, results->mode, diagnostics);
    }
    DiagramOutcome outcome = {0};
    const bool written = diagram_export(&work->diagram, &work->figure.style, path, results->mode,
                                        &outcome, diagnostics);
    figure_caption(document, &work->figure, &work->diagram, &outcome, caption);
    return written;
}

static bool print_text(const Results *results, const Document *document, const Work *work,
                       Diagnostics *diagnostics) {
    const Arguments *arguments = results->arguments;
    const bool as_json = arguments_has(arguments, "json");
    const size_t network = work->figure.network;
    if (arguments_has(arguments, "eval")) {
        evaluation_print(document, network, as_json);
    } else if (arguments_has(arguments, "why")) {
        why_print(document, network, as_json);
    } else if (arguments_has(arguments, "rules")) {
        rules_print(document, network, as_json);
    } else if (arguments_has(arguments, "table") && as_json) {
        table_print(document, network, true);
    } else if (arguments_has(arguments, "table") && !usage_exports_table(arguments)) {
        return table_export(document, &work->table, NULL, results->mode, diagnostics);
    }
    return true;
}

bool results_give(const Results *results, Document *document, size_t network, const char *path,
                  Diagnostics *diagnostics) {
    const Arguments *arguments = results->arguments;
    const char *save = arguments_text(arguments, "save");
    const bool has_figure = path != NULL && !usage_exports_table(arguments);
    Work work = {.figure = results->figure};
    work.figure.network = network;
    Text caption = {0};
    // The checks come first, so that a mistake in any result leaves all unwritten.
    const bool given =
        (!arguments_has(arguments, "table") ||
         gather_table(results, document, &work, diagnostics)) &&
        (!arguments_has(arguments, "rules") || table_check(document, network, true, diagnostics)) &&
        (path == NULL || results_check_path(results, path, diagnostics)) &&
        (!has_figure || gather_figure(document, &work, diagnostics)) &&
        (!has_figure || save == NULL || can_lay_out(&work, path, diagnostics)) &&
        (save == NULL || document_save(document, save, results->mode, diagnostics)) &&
        (path == NULL || write_export(results, document, &work, path, &caption, diagnostics)) &&
        print_text(results, document, &work, diagnostics);
    if (given && arguments_has(arguments, "caption")) {
        if (work.figure.is_one_of_many) {
            Text heading = {0};
            text_printf(&heading, "\n%s:\n", path);
            report_result(&heading);
        }
        if (has_figure) {
            caption_print(text_string(&caption), arguments);
        } else { // a table has no font to name
            text_printf(&caption, "%sMade with Biotope " BIOTOPE_VERSION ": %s\n",
                        string_ends_with(text_string(&caption), "\n") ? "" : "\n",
                        work.command.bytes);
            report_result(&caption);
        }
    }
    text_free(&caption);
    work_free(&work);
    return given;
}
