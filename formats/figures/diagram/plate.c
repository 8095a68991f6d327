#include "formats/figures/diagram/plate.h"

#include "formats/figures/diagram/rule_table.h"

#include <math.h>

// In text sizes.
static const double GAP = 1.5, LETTER_WIDTH = 1.4, LEAST_GRAPH_WIDTH = 15, LEAST_GRAPH_HEIGHT = 6;
static const double USUAL_HEADING_WIDTH = 26;
enum { FEW_LINKS = 16, MOST_LABELLED_LINKS = 120, MOST_NUMBERED_LINKS = 400 };

double plate_heading(Page *page, char letter, const char *heading, double width,
                     const Vector *corner) {
    const FigureStyle *style = page_style(page);
    const TextLook look = {.color = figure_palette(style).ink};
    const double indent = letter != 0 ? LETTER_WIDTH * style->text_size : 0;
    if (letter == 0 && heading == NULL) {
        return 0;
    }
    const double line = page_paragraph_height(page, width, "x", look);
    if (corner != NULL && letter != 0) {
        page_text(page, (Vector){corner->x, corner->y + line / 2}, (char[]){letter, '\0'},
                  (TextLook){.size = style->largest_text_size, .color = look.color, .bold = true});
    }
    if (corner != NULL && heading != NULL) {
        page_paragraph(page, (Vector){corner->x + indent, corner->y}, width - indent, heading,
                       look);
    }
    return 0.5 * style->text_size +
           (heading != NULL ? page_paragraph_height(page, width - indent, heading, look) : line);
}

// Beyond this a reader finds a weight sooner in a matrix, even if every label has a place.
static bool suits_labels(const Network *network) {
    const size_t links = network->links.count;
    return links <= FEW_LINKS ||
           (links <= MOST_LABELLED_LINKS && 2 * links <= 3 * network->nodes.count);
}

static bool add_graph(Plate *plate, Page *page, const DiagramPanel *panel, Vector room,
                      bool with_labels) {
    const double text_size = page_style(page)->text_size;
    const bool may_grow = plate->request.may_grow;
    if (room.y < (panel->network.links.count > FEW_LINKS ? LEAST_GRAPH_HEIGHT : 1) * text_size) {
        return false;
    }
    Graph *graph = graph_lay_out(page, panel,
                                 (GraphRequest){.width = may_grow ? 0 : room.x,
                                                .most_height = isfinite(room.y) ? room.y : 0,
                                                .with_labels = with_labels,
                                                .full_weight = plate->request.full_weight});
    const GraphFacts facts = graph_facts(graph);
    const bool needs_all = with_labels && plate->request.form != PLATE_LABELS;
    if (!facts.fits || (needs_all && (facts.unlabelled > 0 || facts.is_dense))) {
        graph_free(graph);
        return false;
    }
    plate->graph = graph;
    plate->has_labels = with_labels && facts.unlabelled < panel->network.links.count;
    plate->size = facts.size;
    return true;
}

static bool add_matrix(Plate *plate, Page *page, const DiagramPanel *panel, Vector room, bool alone,
                       bool shaded) {
    // With no limit to the height, thousands of numbers would fit, and nobody would read them.
    if (!plate->request.is_asked_for && !shaded &&
        panel->network.links.count > MOST_NUMBERED_LINKS) {
        return false;
    }
    weight_matrix_free(plate->matrix);
    plate->matrix = weight_matrix_lay_out(
        page, panel, (MatrixRequest){room, plate->request.full_weight, alone && !shaded, shaded});
    plate->has_shading = shaded;
    plate->size = weight_matrix_facts(plate->matrix).size;
    return weight_matrix_facts(plate->matrix).fits;
}

static bool add_side_by_side(Plate *plate, Page *page, const DiagramPanel *panel, Vector room,
                             bool shaded) {
    const double text_size = page_style(page)->text_size;
    const double gap = GAP * text_size;
    const double share = maths_min(0.55 * room.x, room.x - gap - LEAST_GRAPH_WIDTH * text_size);
    if (!add_matrix(plate, page, panel, (Vector){share, room.y}, false, shaded)) {
        return false;
    }
    const Vector matrix = plate->size;
    if (!add_graph(plate, page, panel, (Vector){room.x - gap - matrix.x, room.y}, false)) {
        return false;
    }
    const Vector graph = plate->size;
    plate->size = (Vector){graph.x + gap + matrix.x, maths_max(graph.y, matrix.y)};
    plate->graph_corner.y = (plate->size.y - graph.y) / 2;
    plate->matrix_corner = (Vector){graph.x + gap, (plate->size.y - matrix.y) / 2};
    return true;
}

static bool add_stacked(Plate *plate, Page *page, const DiagramPanel *panel, Vector room,
                        bool shaded) {
    const double gap = GAP * page_style(page)->text_size / 2;
    if (!add_matrix(plate, page, panel, (Vector){room.x, 0.6 * room.y}, false, shaded)) {
        return false;
    }
    const Vector matrix = plate->size;
    if (!add_graph(plate, page, panel, (Vector){room.x, room.y - gap - matrix.y}, false)) {
        return false;
    }
    const Vector graph = plate->size;
    plate->size = (Vector){maths_max(graph.x, matrix.x), graph.y + gap + matrix.y};
    plate->graph_corner.x = (plate->size.x - graph.x) / 2;
    plate->matrix_corner = (Vector){(plate->size.x - matrix.x) / 2, graph.y + gap};
    return true;
}

static bool add_both(Plate *plate, Page *page, const DiagramPanel *panel, Vector room,
                     bool shaded) {
    // Beside a graph, a wide matrix in a narrow figure would be cut into many bands.
    const bool is_wide = room.x > 60 * page_style(page)->text_size;
    size_t targets = 0;
    for (size_t i = 0; i < panel->network.nodes.count; i++) {
        targets += node_is_computed(&panel->network.nodes.items[i]);
    }
    if (is_wide || targets <= 6) {
        return add_side_by_side(plate, page, panel, room, shaded) ||
               add_stacked(plate, page, panel, room, shaded);
    }
    return add_stacked(plate, page, panel, room, shaded) ||
           (plate->request.is_asked_for && add_side_by_side(plate, page, panel, room, shaded));
}

static bool add_network(Plate *plate, Page *page, const DiagramPanel *panel, Vector room) {
    switch (plate->request.form) {
    case PLATE_LABELS_OR_BOTH:
        return (suits_labels(&panel->network) && add_graph(plate, page, panel, room, true)) ||
               add_both(plate, page, panel, room, false);
    case PLATE_LABELS:
        return add_graph(plate, page, panel, room, true);
    case PLATE_BOTH:
        return add_both(plate, page, panel, room, false);
    case PLATE_NUMBERS:
        return add_matrix(plate, page, panel, room, true, false);
    case PLATE_GRAPH_AND_SHADES:
        return add_both(plate, page, panel, room, true);
    case PLATE_SHADES:
        return add_matrix(plate, page, panel, room, true, true);
    case PLATE_BARE_GRAPH:
        return add_graph(plate, page, panel, room, false);
    }
    return false;
}

static bool add_table(Plate *plate, Page *page, WordTable table, Vector room) {
    plate->table = table;
    plate->size = word_table_size(&table, page, room.x);
    plate->size.y += 2 * page_style(page)->line_width; // the last rule
    return plate->size.x <= room.x && plate->size.y <= room.y;
}

static bool add_unlinked(Plate *plate, Page *page, const DiagramPanel *panel, Vector room) {
    const PlateForm form = plate->request.form;
    if (panel->network.nodes.count > 0 && form != PLATE_NUMBERS && form != PLATE_SHADES) {
        return add_graph(plate, page, panel, room, false);
    }
    WordTable table = {.columns = 1};
    word_table_add(&table, "no links", false);
    return add_table(plate, page, table, room);
}

Plate plate_lay_out(Page *page, const Diagram *diagram, size_t index, PlateRequest request) {
    const DiagramPanel *panel =
        index < diagram->panels.count ? &diagram->panels.items[index] : NULL;
    Plate plate = {.request = request, .heading = request.letter != 0 ? "genes" : NULL};
    if (panel != NULL) {
        plate.heading =
            panel->heading == NULL && request.letter != 0 ? panel->network.name : panel->heading;
    }
    Vector room = request.room;
    room.y -= plate_heading(page, request.letter, plate.heading, room.x, NULL);
    if (panel == NULL) {
        plate.fits = add_table(&plate, page, gene_table(diagram), room);
    } else if (network_is_table(&panel->network)) {
        plate.fits = add_table(&plate, page, rule_table(panel), room);
    } else if (panel->network.links.count == 0) {
        plate.fits = add_unlinked(&plate, page, panel, room);
    } else {
        plate.fits = add_network(&plate, page, panel, room);
    }
    if (plate.heading != NULL) {
        const double text_size = page_style(page)->text_size;
        const double whole =
            page_text_width(page, plate.heading, (TextLook){0}) + LETTER_WIDTH * text_size + 1;
        const double most = request.may_grow ? USUAL_HEADING_WIDTH * text_size : room.x;
        plate.size.x = maths_max(plate.size.x, maths_min(whole, most));
    }
    plate.heading_height = plate_heading(page, request.letter, plate.heading, plate.size.x, NULL);
    plate.size.y += plate.heading_height;
    return plate;
}

void plate_paint(const Plate *plate, Page *page, Vector corner) {
    plate_heading(page, plate->request.letter, plate->heading, plate->size.x, &corner);
    corner.y += plate->heading_height;
    if (plate->graph != NULL) {
        graph_paint(plate->graph, page,
                    (Vector){corner.x + plate->graph_corner.x, corner.y + plate->graph_corner.y});
    }
    if (plate->matrix != NULL) {
        weight_matrix_paint(
            plate->matrix, page,
            (Vector){corner.x + plate->matrix_corner.x, corner.y + plate->matrix_corner.y});
    }
    if (plate->table.columns > 0) {
        word_table_paint(&plate->table, page, plate->request.room.x, corner);
    }
}

void plate_free(Plate *plate) {
    if (plate->graph != NULL) {
        graph_free(plate->graph);
    }
    weight_matrix_free(plate->matrix);
    word_table_free(&plate->table);
}
