#include "formats/figures/diagram/diagram.h"

#include "formats/figures/diagram/dot.h"
#include "formats/figures/diagram/graphml.h"

static bool is_dot(const char *path) {
    return string_ends_with(path, ".dot") || string_ends_with(path, ".gv");
}

bool diagram_check_path(const char *path, WriteMode mode, Diagnostics *diagnostics) {
    if (!page_has_format(path) && !is_dot(path) && !string_ends_with(path, ".graphml")) {
        diagnostic_hint(diagnose_file(diagnostics, path, "the name gives no format of a diagram"),
                        "end it with .pdf, .svg, .eps, .png, .dot or .graphml");
        return false;
    }
    return file_check_writable(path, mode, diagnostics);
}

static bool export_text(const Diagram *diagram, const FigureStyle *style, const char *path,
                        WriteMode mode, Diagnostics *diagnostics) {
    Text text = {0};
    if (is_dot(path)) {
        dot_write(diagram, style, &text);
    } else {
        graphml_append(diagram, &text);
    }
    const bool written = file_write(path, text.bytes, text.length, mode, diagnostics);
    text_free(&text);
    return written;
}

bool diagram_export(const Diagram *diagram, const FigureStyle *style, const char *path,
                    WriteMode mode, DiagramOutcome *outcome, Diagnostics *diagnostics) {
    if (!diagram_check_path(path, mode, diagnostics)) {
        return false;
    }
    if (!page_has_format(path)) {
        if (outcome != NULL) {
            // GraphML has no look, and a dense network's DOT has no labels.
            *outcome =
                (DiagramOutcome){.has_graph = is_dot(path) && diagram->form != DIAGRAM_MATRIX};
        }
        return export_text(diagram, style, path, mode, diagnostics);
    }
    const size_t first = diagnostics->count;
    Page *page = diagram_page(diagram, style, outcome, diagnostics);
    diagnostics_name_file(diagnostics, first, path);
    if (page == NULL) {
        return false;
    }
    const bool written = page_write(page, path, mode, diagnostics);
    page_free(page);
    return written;
}
