#include "formats/figures/diagram/arrangement.h"

#include "formats/figures/diagram/body.h"

#include <math.h>

// In text sizes.
static const double COLUMN_GAP = 1.5, ROW_GAP = 1.2, MOST_EXTRA_GAP = 4, BODY_HEADING_WIDTH = 5;

size_t arrangement_plate_count(const Diagram *diagram) {
    return diagram->panels.count + (diagram->genes.count > 0);
}

char arrangement_letter(const Diagram *diagram, size_t plate) {
    const size_t parts = arrangement_plate_count(diagram) + body_is_shown(diagram);
    return (char)(parts > 1 && parts <= 26 ? 'a' + plate + body_is_shown(diagram) : 0);
}

static double show_body_heading(Page *page, const Diagram *diagram, const Vector *corner) {
    return plate_heading(page, arrangement_plate_count(diagram) > 0 ? 'a' : 0, "body",
                         BODY_HEADING_WIDTH * page_style(page)->text_size, corner);
}

static Vector body_room(const Page *page, ArrangementRequest request) {
    const Vector room = request.whole.room;
    return request.body_above
               ? (Vector){room.x, maths_min(15 * page_style(page)->text_size, 0.22 * room.y)}
               : (Vector){0.34 * room.x, 0.8 * room.y};
}

static void add_outcome(DiagramOutcome *outcome, const Plate *plate, const Network *network) {
    outcome->has_graph |= plate->graph != NULL;
    outcome->has_letters |= plate->request.letter != 0;
    outcome->has_labels |= plate->has_labels;
    outcome->has_matrix |= plate->matrix != NULL;
    outcome->has_shading |= plate->has_shading;
    outcome->has_table |= network != NULL && network_is_table(network);
}

// What is under the headings of one row begins at one height.
static void level_headings(Arrangement *arrangement) {
    const size_t columns = arrangement->request.columns;
    Plate *plates = arrangement->plates.items;
    for (size_t i = 0; i < arrangement->plates.count; i++) {
        for (size_t k = i - i % columns;
             k < arrangement->plates.count && k / columns == i / columns; k++) {
            const double lack = maths_max(plates[k].heading_height - plates[i].heading_height, 0);
            if (plates[i].size.y + lack <= plates[i].request.room.y) {
                plates[i].heading_height += lack;
                plates[i].size.y += lack;
            }
        }
    }
}

// Columns line up, and share some of the width that is left over.
static Vector place_plates(Arrangement *arrangement, double text_size, double width) {
    const size_t columns = arrangement->request.columns;
    double *widths = NEW_ARRAY(double, columns);
    for (size_t i = 0; i < arrangement->plates.count; i++) {
        widths[i % columns] = maths_max(widths[i % columns], arrangement->plates.items[i].size.x);
    }
    for (size_t i = 0; i < columns; i++) {
        width -= widths[i];
    }
    const double gap = maths_clamp(width / maths_max((double)columns - 1, 1),
                                   COLUMN_GAP * text_size, MOST_EXTRA_GAP * text_size);
    Vector size = {0};
    Vector next = {0};
    for (size_t i = 0; i < arrangement->plates.count; i++) {
        const Plate *plate = &arrangement->plates.items[i];
        if (i > 0 && i % columns == 0) {
            next = (Vector){0, size.y + ROW_GAP * text_size};
        }
        LIST_PUSH(&arrangement->corners, next);
        size.x = maths_max(size.x, next.x + plate->size.x);
        size.y = maths_max(size.y, next.y + plate->size.y);
        next.x += widths[i % columns] + gap;
    }
    free(widths);
    return size;
}

Arrangement arrangement_new(Page *page, const Diagram *diagram, ArrangementRequest request) {
    const double text_size = page_style(page)->text_size;
    const size_t count = arrangement_plate_count(diagram);
    Arrangement arrangement = {.request = request, .fits = true};
    Vector start = {0};
    Vector body = {0};
    if (body_is_shown(diagram)) {
        body = body_size(page, diagram, body_room(page, request));
        arrangement.body_size = body;
        body.x = maths_max(body.x, BODY_HEADING_WIDTH * text_size);
        body.y += show_body_heading(page, diagram, NULL);
        start = request.body_above ? (Vector){0, body.y + ROW_GAP * text_size}
                                   : (Vector){body.x + 2 * COLUMN_GAP * text_size, 0};
    }
    const Vector room = {request.whole.room.x - start.x, request.whole.room.y - start.y};
    const double columns = (double)request.columns;
    const double rows = request.rations_height ? ceil((double)count / columns) : 1;
    PlateRequest each = request.whole;
    each.room = (Vector){(room.x - (columns - 1) * COLUMN_GAP * text_size) / columns,
                         (room.y - (rows - 1) * ROW_GAP * text_size) / rows};
    for (size_t i = 0; i < count && arrangement.fits; i++) {
        each.letter = arrangement_letter(diagram, i);
        const Plate plate = plate_lay_out(page, diagram, i, each);
        LIST_PUSH(&arrangement.plates, plate);
        arrangement.fits = plate.fits;
        add_outcome(&arrangement.outcome, &plate,
                    i < diagram->panels.count ? &diagram->panels.items[i].network : NULL);
    }
    level_headings(&arrangement);
    const Vector size = place_plates(&arrangement, text_size, room.x);
    for (size_t i = 0; i < arrangement.corners.count; i++) {
        arrangement.corners.items[i].x += start.x;
        arrangement.corners.items[i].y += start.y;
    }
    arrangement.size =
        (Vector){maths_max(body.x, start.x + size.x), maths_max(body.y, start.y + size.y)};
    return arrangement;
}

static void paint_body(const Arrangement *arrangement, Page *page, const Diagram *diagram,
                       Vector corner) {
    const Vector size = arrangement->body_size;
    const double heading = show_body_heading(page, diagram, &corner);
    corner.y += heading;
    if (arrangement->request.body_above) {
        corner.x += (arrangement->size.x - size.x) / 2;
    } else {
        corner.y += (arrangement->size.y - heading - size.y) / 2;
    }
    body_paint(page, diagram, body_room(page, arrangement->request), corner);
}

void arrangement_paint(const Arrangement *arrangement, Page *page, const Diagram *diagram,
                       Vector corner) {
    if (body_is_shown(diagram)) {
        paint_body(arrangement, page, diagram, corner);
    }
    for (size_t i = 0; i < arrangement->plates.count; i++) {
        const Vector at = arrangement->corners.items[i];
        plate_paint(&arrangement->plates.items[i], page,
                    (Vector){corner.x + at.x, corner.y + at.y});
    }
}

void arrangement_free(Arrangement *arrangement) {
    for (size_t i = 0; i < arrangement->plates.count; i++) {
        plate_free(&arrangement->plates.items[i]);
    }
    LIST_FREE(&arrangement->plates);
    LIST_FREE(&arrangement->corners);
    *arrangement = (Arrangement){0};
}
