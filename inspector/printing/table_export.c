#include "inspector/printing/table_export.h"

#include "core/base/numbers.h"
#include "core/base/version.h"
#include "formats/results/latex.h"
#include "formats/results/markdown.h"
#include "formats/terminal/report.h"
#include "inspector/printing/network_text.h"
#include "inspector/printing/table_csv.h"
#include "inspector/printing/table_rows.h"
#include "inspector/printing/table_text.h"

static const struct {
    const char *name, *extension;
} FORMATS[] = {
    [TABLE_CSV] = {"csv", ".csv"},
    [TABLE_MARKDOWN] = {"markdown", ".md"},
    [TABLE_LATEX] = {"latex", ".tex"},
};

bool table_format_named(const char *name, TableFormat *format, Diagnostics *diagnostics) {
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        if (string_equal_loosely(name, FORMATS[i].name) ||
            string_equal_loosely(name, FORMATS[i].extension + 1)) {
            *format = (TableFormat)i;
            return true;
        }
    }
    diagnostic_hint(diagnose_error(diagnostics, "a table has no format \"%s\"", name),
                    "choose csv, markdown or latex");
    return false;
}

bool table_format_of_path(const char *path, TableFormat *format, Diagnostics *diagnostics) {
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        if (string_ends_with(path, FORMATS[i].extension)) {
            *format = (TableFormat)i;
            return true;
        }
    }
    if (diagnostics != NULL) {
        diagnose_file(diagnostics, path, "the name of a table must end in .csv, .md or .tex");
    }
    return false;
}

static void append_origin(const Document *document, const TableRequest *request, Text *out) {
    Text words = {0};
    table_describe(document, request, &words);
    latex_comment(text_string(&words), out);
    text_clear(&words);
    text_printf(&words, "Made with Biotope %s%s%s", BIOTOPE_VERSION,
                request->command != NULL ? ": " : ".",
                request->command != NULL ? request->command : "");
    latex_comment(text_string(&words), out);
    text_free(&words);
}

static void append_for_readers(const Document *document, const TableRequest *request, Text *out,
                               Diagnostics *diagnostics) {
    const NetworkSpan span = network_span(document, request->network);
    LIST(PlainTable) tables = {0};
    for (size_t i = span.first; i < span.end; i++) {
        LIST_PUSH(&tables, table_for_readers(document, request, i));
    }
    if (request->format == TABLE_LATEX) {
        append_origin(document, request, out);
        latex_tables(tables.items, tables.count, request->width, out, diagnostics);
    }
    for (size_t i = 0; i < tables.count; i++) {
        if (request->format == TABLE_MARKDOWN) {
            text_append(out, i > 0 ? "\n" : "");
            markdown_table(&tables.items[i], out);
        }
        plain_table_free(&tables.items[i]);
    }
    LIST_FREE(&tables);
}

bool table_export(const Document *document, const TableRequest *request, const char *path,
                  WriteMode mode, Diagnostics *diagnostics) {
    if (!table_check(document, request->network, false, diagnostics)) {
        return false;
    }
    Text text = {0};
    if (request->format == TABLE_CSV) {
        table_csv(document, request, path != NULL ? &text : NULL);
    } else {
        append_for_readers(document, request, &text, diagnostics);
    }
    if (path == NULL) {
        report_result(&text);
        return true;
    }
    const bool written = file_write(path, text_string(&text), text.length, mode, diagnostics);
    text_free(&text);
    return written;
}

static void describe_thresholds(const Document *document, const TableRequest *request,
                                NetworkSpan span, Text *out) {
    const size_t start = out->length;
    for (size_t i = span.first; i < span.end; i++) {
        const Network *network = &document->networks.items[i];
        for (size_t n = 0; n < network->nodes.count; n++) {
            const NodeProperty *threshold = &network->nodes.items[n].properties[PROPERTY_THRESHOLD];
            if (threshold->name != NULL) {
                text_printf(out, "%s%s%s%s needs a score above %s",
                            out->length > start ? "; " : " To be chosen, ",
                            table_label(document, request, i, n), span.several ? " in " : "",
                            span.several ? network->name : "", number_exact(threshold->value).text);
            }
        }
    }
    if (out->length > start) {
        text_printf(out,
                    ". Where it falls short, the action is %s and the margin is the shortfall.",
                    request->format == TABLE_CSV ? "blank" : "a dash");
    }
}

void table_describe(const Document *document, const TableRequest *request, Text *out) {
    const NetworkSpan span = network_span(document, request->network);
    const Network *first = &document->networks.items[span.first];
    const bool has_title = request->title != NULL && request->title[0] != '\0';
    text_append(out, "Behaviour of ");
    text_append_printable(out, has_title ? request->title : document->subject.title);
    if (span.several) {
        text_printf(out, ", in each of its %zu networks.", span.end - span.first);
    } else {
        text_printf(out, ", network %s (%s).", first->name, first->purpose);
    }
    text_append(out, first->switches_exclude
                         ? " One input is true at a time, and each has a row."
                         : " Each row is one combination of the inputs (1 true, 0 false).");
    bool has_scores = false;
    for (size_t i = span.first; i < span.end; i++) {
        has_scores |= table_has_scores(&document->networks.items[i]);
    }
    const bool is_csv = request->format == TABLE_CSV;
    if (has_scores) {
        text_printf(out,
                    " The highest score%s decides the action, and the margin is its lead. "
                    "Chance decides between actions joined by \"%s\".",
                    is_csv ? "" : " (bold)", is_csv ? "|" : "/");
        describe_thresholds(document, request, span, out);
    }
}
