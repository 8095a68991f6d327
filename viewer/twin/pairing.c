#include "viewer/twin/pairing.h"

#include "core/run/watching/divergence.h"
#include "formats/disk/files.h"
#include "viewer/live/marks.h"

#include <stdio.h>

// In widths of a line.
static const double MARK_GAP = 5, LEAST_MARK = 8, CORNER = 4, HALO = 2.5;

bool pairing_check(const Recording *left, const Recording *right, Diagnostics *diagnostics) {
    const WorldType *own = recording_experiment(left)->world;
    const WorldType *other = recording_experiment(right)->world;
    if (own != other) {
        diagnostic_hint(diagnose_file(diagnostics, recording_summary(left)->path,
                                      "this is a run of %s, and %s is one of %s", own->name,
                                      path_name(recording_summary(right)->path), other->name),
                        "only runs of one world can be compared");
    }
    return own == other;
}

// Files are renamed, so the experiments tell: up to the fork, the right has all that the left has.
static bool is_branch_of(const Recording *left, const Recording *right) {
    const Origin *origin = recording_origin(right);
    const Origin *earlier = recording_origin(left);
    if (origin->file == NULL || (earlier->file != NULL && earlier->tick > origin->tick)) {
        return false;
    }
    SetupDifferences differences =
        setup_differences(recording_experiment(left), recording_experiment(right));
    bool agrees = true;
    for (size_t i = 0; i < differences.count; i++) {
        const SetupDifference *each = &differences.items[i];
        agrees &= each->tick > origin->tick || (each->tick == origin->tick && each->a == NULL);
    }
    setup_differences_free(&differences);
    return agrees;
}

static void name_side(char name[SIDE_NAME_SIZE], const Recording *recording) {
    char *stem = path_stem(recording_summary(recording)->path);
    size_t length = strnlen(stem, SIDE_NAME_SIZE - 1);
    while (length > 0 && ((unsigned char)stem[length] & 0xC0U) == 0x80U) { // within a character
        length--;
    }
    snprintf(name, SIDE_NAME_SIZE, "%.*s", (int)length, stem);
    free(stem);
}

Pairing pairing_of(const Recording *left, const Recording *right) {
    if (!is_branch_of(left, right)) {
        Pairing pairing = {0};
        name_side(pairing.names[SIDE_LEFT], left);
        name_side(pairing.names[SIDE_RIGHT], right);
        return string_equal(pairing.names[SIDE_LEFT], pairing.names[SIDE_RIGHT])
                   ? (Pairing){.names = {"first", "second"}}
                   : pairing;
    }
    const Experiment *branch = recording_experiment(right);
    const int64_t tick = recording_origin(right)->tick;
    const size_t first = experiment_first_intervention(recording_experiment(left), tick + 1);
    const size_t end = experiment_first_intervention(branch, tick + 1);
    return (Pairing){{"original", "branch"},       true, tick, branch, first,
                     end > first ? end - first : 0};
}

static bool is_object_of(const Intervention *change, const Body *body) {
    if (change->kind == INTERVENTION_REPLACE || change->kind == INTERVENTION_REMOVE) {
        return change->id == body->id;
    }
    return change->kind == INTERVENTION_ADD && change->genome != NULL && body->parent == 0 &&
           body->born == change->tick && body->genotype != NULL &&
           genome_equal(body->genotype->genome, change->genome);
}

// Whether the branch has edited, added or removed this creature.
static bool pairing_marks(const Pairing *pairing, const Body *body) {
    for (size_t i = 0; body->alive && i < pairing->change_count; i++) {
        if (is_object_of(&pairing->branch->interventions.items[pairing->first_change + i], body)) {
            return true;
        }
    }
    return false;
}

void pairing_describe_changes(const Pairing *pairing, Text *out) {
    for (size_t i = 0; i < pairing->change_count; i++) {
        char *label =
            mark_label_of(&pairing->branch->interventions.items[pairing->first_change + i],
                          pairing->branch->world);
        text_printf(out, "%s%s", i > 0 ? "; " : "", label);
        free(label);
    }
}

static void trace_corners(cairo_t *cairo, Vector centre, double reach, double length) {
    static const Vector WAYS[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        const Vector corner = {centre.x + WAYS[i].x * reach, centre.y + WAYS[i].y * reach};
        cairo_move_to(cairo, corner.x - WAYS[i].x * length, corner.y);
        cairo_line_to(cairo, corner.x, corner.y);
        cairo_line_to(cairo, corner.x, corner.y - WAYS[i].y * length);
    }
}

size_t pairing_paint_marks(const Pairing *pairing, cairo_t *cairo, const World *world,
                           const Scene *scene, SceneTransform transform, Box area, MarkLook look) {
    size_t count = 0;
    cairo_save(cairo);
    cairo_new_path(cairo);
    cairo_rectangle(cairo, area.left, area.top, area.right - area.left, area.bottom - area.top);
    cairo_clip(cairo);
    for (size_t i = 0; pairing->change_count > 0 && i < world->type->body_count(world); i++) {
        const Body body = world->type->body(world, i);
        Box box;
        if (!pairing_marks(pairing, &body) || !scene_bounds_of(scene, body.id, &box)) {
            continue;
        }
        const Vector centre = scene_transform_apply(
            transform, (Vector){(box.left + box.right) / 2, (box.top + box.bottom) / 2});
        const double size = maths_max(box.right - box.left, box.bottom - box.top) * transform.scale;
        trace_corners(cairo, centre,
                      maths_max(size / 2 + MARK_GAP * look.unit, LEAST_MARK * look.unit),
                      CORNER * look.unit);
        count += centre.x >= area.left && centre.x <= area.right && centre.y >= area.top &&
                 centre.y <= area.bottom;
    }
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_SQUARE);
    scene_set_color(cairo, look.halo);
    cairo_set_line_width(cairo, HALO * look.unit);
    cairo_stroke_preserve(cairo);
    scene_set_color(cairo, look.ink);
    cairo_set_line_width(cairo, look.unit);
    cairo_stroke(cairo);
    cairo_restore(cairo);
    return count;
}
