#include "viewer/selection.h"

void selection_set(Selection *selection, const Frame *frame, Id id) {
    genotype_release(selection->body.genotype);
    *selection = (Selection){.id = id,
                             .body.kind = "creature",
                             .body.alive = id != 0,
                             .followed = id != 0 && selection->followed,
                             .traced = id != 0 && selection->traced};
    selection_update(selection, frame);
}

void selection_update(Selection *selection, const Frame *frame) {
    Body body;
    selection->present = selection->id != 0 && frame_find_body(frame, selection->id, &body);
    if (selection->present) {
        genotype_retain(body.genotype);
        genotype_release(selection->body.genotype);
        selection->body = body;
    }
}

bool selection_is_creature(const Selection *selection) {
    return selection->present && selection->body.alive && selection->body.genotype != NULL;
}
