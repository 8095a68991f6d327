// Finds the fullest form in which a diagram fits its page, and puts title, legend and notes to it.
#include "core/base/numbers.h"
#include "formats/figures/diagram/arrangement.h"
#include "formats/figures/diagram/legend.h"

#include <math.h>

// In text sizes.
static const double MARGIN = 0.3, GAP = 0.7, LEAST_COLUMN = 8, LEAST_FREE_WIDTH = 34;
static const double COMFORTABLE_COLUMN = 22, LEAST_BLOCK = 48;
static const double FREE_ROOM = 110; // for a matrix or a table, in a figure with no set width
static const double TALLEST = 14000; // points; readers of PDF stop at 200 inches

// From the form that shows the most to the one that needs the least room.
static const struct {
    size_t count;
    PlateForm each[5];
} FORMS[] = {
    [DIAGRAM_AUTO] = {5,
                      {PLATE_LABELS_OR_BOTH, PLATE_NUMBERS, PLATE_GRAPH_AND_SHADES,
                       PLATE_BARE_GRAPH, PLATE_SHADES}},
    [DIAGRAM_GRAPH] = {2, {PLATE_LABELS, PLATE_BARE_GRAPH}},
    [DIAGRAM_MATRIX] = {2, {PLATE_NUMBERS, PLATE_SHADES}},
    [DIAGRAM_BOTH] = {2, {PLATE_BOTH, PLATE_GRAPH_AND_SHADES}},
};

typedef struct Composer {
    Page *page;
    const Diagram *diagram;
    const FigureStyle *style;
    Vector room; // within the margin
} Composer;

static double show_words(const Composer *composer, const char *words, TextLook look, double width,
                         const Vector *corner) {
    if (words == NULL || words[0] == '\0') {
        return 0;
    }
    return corner != NULL ? page_paragraph(composer->page, *corner, width, words, look)
                          : page_paragraph_height(composer->page, width, words, look);
}

// Like show_foot(), it gives its height, and paints only if there is a corner.
static double show_title(const Composer *composer, double width, const Vector *corner) {
    const TextLook look = {.size = composer->style->largest_text_size,
                           .color = figure_palette(composer->style).ink,
                           .bold = true};
    const double height = show_words(composer, composer->diagram->title, look, width, corner);
    return height > 0 ? height + GAP * composer->style->text_size : 0;
}

static void add_sentence(Text *text, const char *sentence) {
    if (sentence != NULL && strstr(text_string(text), sentence) == NULL) {
        text_printf(text, "%s%s", text->length > 0 ? " " : "", sentence);
    }
}

// What the figure lacks for want of room or time.
static void describe_shortfalls(const Diagram *diagram, const Arrangement *arrangement, Text *out) {
    size_t links = 0;
    size_t unwritten = 0;
    for (size_t i = 0; i < arrangement->plates.count && i < diagram->panels.count; i++) {
        const Plate *plate = &arrangement->plates.items[i];
        const size_t count = diagram->panels.items[i].network.links.count;
        links += count;
        if (plate->graph != NULL) {
            add_sentence(out, graph_facts(plate->graph).note);
        }
        if (plate->graph != NULL && plate->matrix == NULL) {
            unwritten += plate->has_labels ? graph_facts(plate->graph).unlabelled : count;
        }
    }
    if (unwritten > 0) {
        char *sentence =
            string_printf("There is no room to write %zu of the %zu weights.", unwritten, links);
        add_sentence(out, sentence);
        free(sentence);
    }
    if (arrangement->outcome.has_shading) {
        add_sentence(out, "There is no room for numbers, so the matrix shows weights by shade.");
    }
}

static double show_foot(const Composer *composer, const Arrangement *arrangement, double width,
                        const Vector *corner) {
    const Diagram *diagram = composer->diagram;
    Text notes = {0};
    for (size_t i = 0; i < diagram->notes.count; i++) {
        add_sentence(&notes, diagram->notes.items[i]);
    }
    describe_shortfalls(diagram, arrangement, &notes);
    for (size_t i = 0; i < arrangement->plates.count; i++) {
        const Plate *plate = &arrangement->plates.items[i];
        const MatrixFacts facts =
            plate->matrix != NULL ? weight_matrix_facts(plate->matrix) : (MatrixFacts){0};
        if (facts.skips_names) {
            add_sentence(&notes, "Only some rows and columns are named.");
        }
        if (facts.leaves_out_nodes && plate->graph == NULL) {
            add_sentence(&notes, "Nodes without links are left out.");
        }
    }
    const double gap = GAP * composer->style->text_size;
    Vector at = corner != NULL ? (Vector){corner->x, corner->y + gap} : (Vector){0};
    const Vector *place = corner != NULL ? &at : NULL;
    double height = legend_show(composer->page, diagram, arrangement->outcome, width, place);
    at.y += height;
    const TextLook look = {
        .size = maths_max(composer->style->least_text_size, 0.85 * composer->style->text_size),
        .color = figure_palette(composer->style).muted};
    height += show_words(composer, notes.bytes, look, width, place);
    text_free(&notes);
    return height > 0 ? height + gap : 0;
}

// Of title, parts and legend together. In a wider figure they stand in the middle.
static double width_of(const Composer *composer, const Arrangement *arrangement) {
    const double text_size = composer->style->text_size;
    if (composer->style->width <= 0) {
        return maths_max(arrangement->size.x, LEAST_FREE_WIDTH * text_size);
    }
    const double width = maths_max(arrangement->size.x, LEAST_BLOCK * text_size);
    return arrangement->fits && width < 0.85 * composer->room.x ? width : composer->room.x;
}

static double frame_height(const Composer *composer, const Arrangement *arrangement) {
    const double width = width_of(composer, arrangement);
    return show_title(composer, width, NULL) + show_foot(composer, arrangement, width, NULL);
}

// The legend and the notes depend on how the parts turn out, so a first try may leave them too
// little.
static Arrangement arrange(const Composer *composer, ArrangementRequest request) {
    const PlateForm form = request.whole.form;
    const bool has_shading = form == PLATE_SHADES || form == PLATE_GRAPH_AND_SHADES;
    Arrangement arrangement = {
        .outcome = {.has_graph = form != PLATE_NUMBERS && form != PLATE_SHADES,
                    .has_matrix = has_shading || form == PLATE_NUMBERS,
                    .has_shading = has_shading}};
    double frame = frame_height(composer, &arrangement);
    for (int attempt = 0; attempt < 3; attempt++) {
        request.whole.room = (Vector){composer->room.x, composer->room.y - frame};
        arrangement = arrangement_new(composer->page, composer->diagram, request);
        const double needed = frame_height(composer, &arrangement);
        if (arrangement.fits &&
            arrangement.size.y + needed <= maths_min(composer->room.y + 0.01, TALLEST)) {
            return arrangement;
        }
        const bool can_ration =
            !request.rations_height && arrangement.plates.count > request.columns;
        const bool may_help = arrangement.fits && (can_ration || needed > frame);
        arrangement_free(&arrangement);
        if (!may_help) {
            break;
        }
        request.rations_height = true;
        frame = maths_max(frame, needed);
    }
    return arrangement;
}

// How much a part has suffered from its room.
static double strain_of(const Composer *composer, const Plate *plate) {
    const double columns = plate->request.room.x / composer->style->text_size;
    double strain = maths_max(COMFORTABLE_COLUMN / columns - 1, 0);
    if (plate->matrix != NULL) {
        strain += weight_matrix_facts(plate->matrix).is_squeezed ? 1 : 0;
        strain += plate->graph != NULL ? 0.5 : 0; // labels are more direct
    }
    if (plate->graph != NULL) {
        const GraphFacts facts = graph_facts(plate->graph);
        strain += facts.is_tight ? 2 : 0;
        strain += facts.note != NULL ? 5 : 0;
        strain += plate->matrix == NULL && (facts.unlabelled > 0 || !plate->has_labels) ? 5 : 0;
    }
    return strain;
}

// The lowest is best, but not at the price of cramped parts.
static double cost_of(const Composer *composer, const Arrangement *arrangement) {
    double strain = 0;
    for (size_t i = 0; i < arrangement->plates.count; i++) {
        strain += strain_of(composer, &arrangement->plates.items[i]);
    }
    const size_t columns = arrangement->request.columns;
    const size_t gaps = (columns - arrangement->plates.count % columns) % columns;
    return arrangement->size.y * (1 + 0.1 * (double)columns + 0.5 * strain + 0.25 * (double)gaps);
}

static void keep_better(const Composer *composer, Arrangement *best, Arrangement next,
                        double handicap) {
    if (next.fits &&
        (!best->fits || handicap * cost_of(composer, &next) < cost_of(composer, best))) {
        arrangement_free(best);
        *best = next;
    } else {
        arrangement_free(&next);
    }
}

static Arrangement best_in_form(const Composer *composer, ArrangementRequest request) {
    const size_t count = arrangement_plate_count(composer->diagram);
    const double least_column = LEAST_COLUMN * composer->style->text_size;
    const size_t most = request.whole.may_grow && !isfinite(composer->room.y)
                            ? (size_t)ceil(sqrt((double)count / 2))
                            : count;
    Arrangement best = {0};
    request.columns = 1;
    do {
        keep_better(composer, &best, arrange(composer, request), 1);
        request.columns++;
    } while (request.columns <= most && (double)request.columns * least_column <= composer->room.x);
    return best;
}

static Arrangement best_arrangement(const Composer *composer) {
    const Diagram *diagram = composer->diagram;
    ArrangementRequest request = {.whole = {.may_grow = composer->style->width <= 0,
                                            .is_asked_for = diagram->form != DIAGRAM_AUTO,
                                            .full_weight = legend_full_weight(diagram)}};
    const bool is_narrow = composer->room.x < 45 * composer->style->text_size;
    Arrangement best = {0};
    for (size_t i = 0; i < FORMS[diagram->form].count && !best.fits; i++) {
        request.whole.form = FORMS[diagram->form].each[i];
        request.body_above = is_narrow;
        best = best_in_form(composer, request);
        if (diagram->body != NULL) {
            // The usual place of the body gives way only to a much better one.
            request.body_above = !is_narrow;
            keep_better(composer, &best, best_in_form(composer, request), 1.5);
        }
    }
    return best;
}

static void report_no_fit(const Composer *composer, Diagnostics *diagnostics) {
    const FigureStyle *style = composer->style;
    const Diagram *diagram = composer->diagram;
    Text room = {0};
    if (style->width > 0) {
        text_printf(&room, "a width of %s mm",
                    number_rounded(style->width / POINTS_PER_MM, 3).text);
    }
    if (style->most_height > 0) {
        text_printf(&room, "%sa height of %s mm", room.length > 0 ? " and " : "",
                    number_rounded(style->most_height / POINTS_PER_MM, 3).text);
    }
    diagnostic_hint(
        diagnose_error(diagnostics, "the figure does not fit %s with text of %s pt",
                       room.length > 0 ? room.bytes : "a page",
                       number_rounded(style->text_size, 3).text),
        "give it more room with --width, --height or another --preset, or a smaller --text-size; "
        "or show less with %s%s--strongest N, --threshold W or --reaching OUTPUT%s",
        diagram->form == DIAGRAM_GRAPH || diagram->form == DIAGRAM_BOTH ? "--show matrix, " : "",
        diagram->panels.count > 1 ? "--net NAME, " : "",
        diagram->body != NULL ? ", or without --body" : "");
    text_free(&room);
}

static void report_shortfalls(const Diagram *diagram, const Arrangement *arrangement,
                              Diagnostics *diagnostics) {
    Text lacks = {0};
    describe_shortfalls(diagram, arrangement, &lacks);
    if (lacks.length > 0) {
        diagnostic_hint(diagnose_warning(diagnostics, "the figure notes: %s", lacks.bytes),
                        "%sa larger --width, or fewer links with --strongest N, --threshold W or "
                        "--reaching OUTPUT, may help",
                        arrangement->outcome.has_matrix ? "" : "--show matrix, ");
    }
    const DiagramOutcome outcome = arrangement->outcome;
    if (diagram->form == DIAGRAM_AUTO && outcome.has_matrix && !outcome.has_graph) {
        diagnostic_hint(
            diagnose_note(diagnostics, "there is room for the weight matrix, but not for a graph"),
            "for a graph, try a larger --width, %s--strongest N or --show graph",
            diagram->panels.count > 1 ? "--net NAME, " : "");
    }
    text_free(&lacks);
}

static void paint(const Composer *composer, const Arrangement *arrangement, double margin) {
    const double width = width_of(composer, arrangement);
    const double whole = composer->style->width > 0 ? composer->style->width : width + 2 * margin;
    Vector at = {(whole - width) / 2, margin};
    at.y += show_title(composer, width, &at);
    // Letters and headings line up with the title.
    const bool has_heading =
        arrangement->plates.count > 0 && arrangement->plates.items[0].heading_height > 0;
    arrangement_paint(arrangement, composer->page, composer->diagram,
                      (Vector){at.x + (has_heading ? 0 : (width - arrangement->size.x) / 2), at.y});
    at.y += arrangement->size.y;
    at.y += show_foot(composer, arrangement, width, &at);
    page_set_size(composer->page, (Vector){whole, at.y + margin});
}

Page *diagram_page(const Diagram *diagram, const FigureStyle *style, DiagramOutcome *outcome,
                   Diagnostics *diagnostics) {
    Page *page = page_new(style, diagnostics);
    if (page == NULL) {
        return NULL;
    }
    const double margin = MARGIN * style->text_size;
    const Composer composer = {
        .page = page,
        .diagram = diagram,
        .style = style,
        .room = {style->width > 0 ? style->width - 2 * margin : FREE_ROOM * style->text_size,
                 style->most_height > 0 ? style->most_height - 2 * margin - 0.01 : HUGE_VAL}};
    Arrangement arrangement = best_arrangement(&composer);
    if (!arrangement.fits) {
        report_no_fit(&composer, diagnostics);
        page_free(page);
        return NULL;
    }
    paint(&composer, &arrangement, margin);
    report_shortfalls(diagram, &arrangement, diagnostics);
    if (outcome != NULL) {
        *outcome = arrangement.outcome;
    }
    arrangement_free(&arrangement);
    return page;
}
