// The parts of a diagram in rows and columns, with the body beside or above them.
#pragma once

#include "formats/figures/diagram/diagram.h"
#include "formats/figures/diagram/plate.h"

typedef struct ArrangementRequest {
    PlateRequest whole; // its room is for all the parts
    size_t columns;
    bool body_above;
    bool rations_height; // each row gets only its share, where otherwise it takes what it likes
} ArrangementRequest;

// All zeros is one that does not fit.
typedef struct Arrangement {
    ArrangementRequest request;
    bool fits;
    Vector size;
    LIST(Plate) plates;
    LIST(Vector) corners;
    Vector body_size;
    DiagramOutcome outcome;
} Arrangement;

size_t arrangement_plate_count(const Diagram *diagram);
// 0 in a figure without letters. The body, if it is shown, is a.
char arrangement_letter(const Diagram *diagram, size_t plate);
// It borrows the diagram, and must be freed even if it does not fit.
Arrangement arrangement_new(Page *page, const Diagram *diagram, ArrangementRequest request);
void arrangement_paint(const Arrangement *arrangement, Page *page, const Diagram *diagram,
                       Vector corner);
void arrangement_free(Arrangement *arrangement);
