#include "formats/figures/diagram/arrangement.h"

#include "formats/figures/scene/scene_page.h"

#include <math.h>

// In text sizes.
static const double COLUMN_GAP = 1.5, ROW_GAP = 1.2, MOST_EXTRA_GAP = 4, MOST_BODY_SIDE = 20;

size_t arrangement_plate_count(const Diagram *diagram) {
    return diagram->panels.count + (diagram->genes.count > 0);
}

static bool has_body(const Diagram *diagram) {
    return diagram->body != NULL && diagram->body->shapes.count > 0;
}

static char letter_of(const Diagram *diagram, size_t plate) {
    const size_t parts = arrangement_plate_count(diagram) + has_body(diagram);
    return (char)(parts > 1 && parts <= 26 ? 'a' + plate + has_body(diagram) : 0);
}

static Vector body_size(Page *page, const Scene *body, ArrangementRequest request) {
    const double text_size = page_style(page)->text_size;
    const Vector room = request.whole.room;
    const double side = MOST_BODY_SIDE * text_size;
    const Vector most =
        request.body_above
            ? (Vector){0.7 * room.x, maths_min(0.6 * side, 0.2 * room.y)}
            : (Vector){maths_min(side, 0.25 * room.x), maths_min(side, 0.8 * room.y)};
    const Box bounds = scene_bounds(body);
    const double shape =
        maths_clamp((bounds.bottom - bounds.top) / (bounds.right - bounds.left), 0.2, 5);
    const double width = maths_max(maths_min(most.x, most.y / shape), 5 * text_size);
    return (Vector){width, maths_min(most.y, width * shape) +
                               plate_heading(page, 'a', "body", width, NULL)};
}

static void add_outcome(DiagramOutcome *outcome, const Plate *plate, const Network *network) {
    outcome->has_graph |= plate->graph != NULL;
    outcome->has_labels |= plate->has_labels;
    outcome->has_matrix |= plate->matrix != NULL;
    outcome->has_shading |= plate->has_shading;
    outcome->has_table |= network != NULL && network_is_table(network);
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
    if (has_body(diagram)) {
        body = body_size(page, diagram->body, request);
        start = request.body_above ? (Vector){0, body.y + ROW_GAP * text_size}
                                   : (Vector){body.x + COLUMN_GAP * text_size, 0};
    }
    const Vector room = {request.whole.room.x - start.x, request.whole.room.y - start.y};
    const double columns = (double)request.columns;
    const double rows = request.rations_height ? ceil((double)count / columns) : 1;
    PlateRequest each = request.whole;
    each.room = (Vector){(room.x - (columns - 1) * COLUMN_GAP * text_size) / columns,
                         (room.y - (rows - 1) * ROW_GAP * text_size) / rows};
    for (size_t i = 0; i < count && arrangement.fits; i++) {
        each.letter = letter_of(diagram, i);
        const Plate plate = plate_lay_out(page, diagram, i, each);
        LIST_PUSH(&arrangement.plates, plate);
        arrangement.fits = plate.fits;
        add_outcome(&arrangement.outcome, &plate,
                    i < diagram->panels.count ? &diagram->panels.items[i].network : NULL);
    }
    const Vector size = place_plates(&arrangement, text_size, room.x);
    for (size_t i = 0; i < arrangement.corners.count; i++) {
        arrangement.corners.items[i].x += start.x;
        arrangement.corners.items[i].y += start.y;
    }
    arrangement.size =
        (Vector){maths_max(body.x, start.x + size.x), maths_max(body.y, start.y + size.y)};
    arrangement.body = request.body_above
                           ? (Box){0, 0, arrangement.size.x, body.y}
                           : (Box){0, 0, body.x, maths_min(arrangement.size.y, 2 * body.y)};
    return arrangement;
}

static void paint_body(Page *page, const Diagram *diagram, Box box) {
    const char letter = arrangement_plate_count(diagram) > 0 ? 'a' : 0;
    box.top +=
        plate_heading(page, letter, "body", box.right - box.left, &(Vector){box.left, box.top});
    Scene body = *diagram->body;
    body.background = (Color){0};
    const double rim = page_style(page)->line_width * 2; // for strokes, which bounds leave out
    const Box inner = {box.left + rim, box.top + rim, box.right - rim, box.bottom - rim};
    scene_page_paint(page, &body, scene_transform_fitting(scene_bounds(&body), inner), box);
}

void arrangement_paint(const Arrangement *arrangement, Page *page, const Diagram *diagram,
                       Vector corner) {
    if (has_body(diagram)) {
        const Box box = arrangement->body;
        paint_body(page, diagram,
                   (Box){corner.x + box.left, corner.y + box.top, corner.x + box.right,
                         corner.y + box.bottom});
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
