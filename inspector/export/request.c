#include "inspector/export/request.h"

#include "core/worlds/world.h"
#include "formats/figures/diagram/names.h"
#include "inspector/export/marks.h"
#include "inspector/knockout/knockout.h"

FigureRequest figure_request_default(void) {
    return (FigureRequest){
        .style = figure_style_default(), .network = NOT_FOUND, .other_index = NOT_FOUND};
}

const char *figure_form_name(DiagramForm form) {
    static const char *const NAMES[] = {[DIAGRAM_AUTO] = "auto",
                                        [DIAGRAM_GRAPH] = "graph",
                                        [DIAGRAM_MATRIX] = "matrix",
                                        [DIAGRAM_BOTH] = "both"};
    return (size_t)form < COUNT_OF(NAMES) ? NAMES[form] : NULL;
}

// A figure must not pass off an edited creature as the one that lived in a run.
char *figure_title(const Document *document) {
    const Subject *subject = &document->subject;
    const bool differs_from_run =
        subject->file == NULL && !genome_equal(document_genome(document), subject->creature.genome);
    return string_printf("%s%s", subject->title, differs_from_run ? ", edited" : "");
}

bool figure_can_show_body(const Document *document) {
    return document_genome(document)->world->genome.portrait != NULL;
}

static Scene *draw_body(const Genome *genome) {
    const Viewport viewport = {.visible = {-1e9, -1e9, 1e9, 1e9}, .pixels_per_unit = 100};
    Scene *scene = NEW(Scene);
    genome->world->genome.portrait(genome, &viewport, scene);
    scene->background = (Color){0};
    return scene;
}

static bool check_wishes(const Document *document, const FigureRequest *request,
                         Diagnostics *diagnostics) {
    if (request->body && !figure_can_show_body(document)) {
        diagnose_error(diagnostics, "--body: the world \"%s\" has no picture of a creature",
                       document_genome(document)->world->name);
        return false;
    }
    return !request->activity || document_require_network(document, diagnostics);
}

// A line may also be about another of the creature's networks, or about the creature compared.
static bool check_files(const Document *document, const FigureRequest *request,
                        const Diagram *diagram, const NodeLines *names, Diagnostics *diagnostics) {
    Networks borrowed = {0};
    for (size_t i = 0; i < document->networks.count; i++) {
        LIST_PUSH(&borrowed, document->networks.items[i]);
    }
    for (size_t i = 0; request->other != NULL && i < diagram->panels.count; i++) {
        LIST_PUSH(&borrowed, diagram->panels.items[i].network);
    }
    bool fits = names_check(names, request->names_path, &borrowed, diagnostics);
    if (request->positions != NULL) {
        fits &=
            positions_check(request->positions, request->positions_path, &borrowed, diagnostics);
    }
    LIST_FREE(&borrowed);
    return fits;
}

static bool has_links(const Diagram *diagram) {
    bool found = false;
    for (size_t i = 0; i < diagram->panels.count; i++) {
        found |= diagram->panels.items[i].network.links.count > 0;
    }
    return found;
}

bool figure_diagram(const Document *document, const FigureRequest *request, Diagram *diagram,
                    Diagnostics *diagnostics) {
    *diagram = (Diagram){.form = request->form};
    NodeLines names = {0};
    DiagramFilter filter = request->filter;
    if (!check_wishes(document, request, diagnostics) ||
        (request->names_path != NULL && !names_read(request->names_path, &names, diagnostics))) {
        return false;
    }
    if (request->other != NULL) {
        figure_add_difference(diagram, document, request, &names);
    } else if (request->activity) {
        figure_add_activity(diagram, document, request, &names);
    } else {
        figure_add_plain(diagram, document, request, &names);
        if (document->knockout != NULL) {
            knockout_mark_diagram(document, diagram);
            filter.drops_faint = knockout_is_pruned(document);
        }
    }
    const bool fits =
        request->is_one_of_many || check_files(document, request, diagram, &names, diagnostics);
    node_lines_free(&names);
    const bool is_filtered = !request->is_one_of_many || has_links(diagram);
    if (!fits || (is_filtered && !diagram_filter(diagram, filter, diagnostics))) {
        diagram_free(diagram);
        return false;
    }
    if (request->positions != NULL) {
        diagram_place(diagram, request->positions);
    }
    if (request->title == NULL) {
        diagram->title = figure_title(document);
    } else if (request->title[0] != '\0') {
        diagram->title = string_copy(request->title);
    }
    diagram->body = request->body ? draw_body(document_genome(document)) : NULL;
    return true;
}

bool figure_export(const Document *document, const FigureRequest *request, const char *path,
                   WriteMode mode, Diagnostics *diagnostics) {
    Diagram diagram;
    if (!diagram_check_path(path, mode, diagnostics) ||
        !figure_diagram(document, request, &diagram, diagnostics)) {
        return false;
    }
    const bool written = diagram_export(&diagram, &request->style, path, mode, NULL, diagnostics);
    diagram_free(&diagram);
    return written;
}
