// The scenes of a figure. They share one zoom and one key, so that one scale bar holds for all.
#include "viewer/export/figure_parts.h"

#include "formats/figures/scene/page_panels.h"
#include "formats/figures/scene/scene_page.h"
#include "formats/figures/scene/strip_page.h"
#include "viewer/creatures/coloring.h"
#include "viewer/export/export.h"
#include "viewer/twin/pairing.h"

static const double WIDEST_SHAPE = 6; // a thinner view gets more of its surroundings
static const double SPATIAL_CLOSE_UP = 4.0 / 3;
enum { MOST_LISTED_TICKS = 6 };
enum { LEAST_GREY_STEP = 16 }; // of 255, between two swatches that can be told apart

typedef struct Sitting {
    FigureTask *task;
    Shot shot;
    Frame *frames[MOST_STRIP_FRAMES];
    int64_t ticks[MOST_STRIP_FRAMES];
    const char *runs[MOST_STRIP_FRAMES];
    size_t count;
    size_t sides; // 1, or 2 where the panels of two runs take turns
    Pairing pairing;
    bool has_marks;
    Scene keyed; // has only a key: that of all the scenes together
} Sitting;

static bool find_frames(Sitting *sitting, BackgroundJob *job, Recording *recording, size_t side,
                        Diagnostics *diagnostics) {
    const StripTicks *ticks = &sitting->task->request.ticks;
    const ExportPlan range = {
        .first = ticks->items[0], .last = ticks->items[ticks->count - 1], .every = INT64_MAX};
    bool well =
        side + 1 < sitting->sides
            ? recording_require_tick(recording, range.last, diagnostics)
            : export_check_ticks(&range, recording_summary(recording)->last_tick, diagnostics);
    Seeker seeker = seeker_make(recording, 0);
    seeker_set_trails(&seeker, sitting->shot.sight.trail_ticks);
    for (size_t i = 0; well && i < ticks->count; i++) {
        const size_t panel = i * sitting->sides + side;
        sitting->frames[panel] = export_find_frame(job, &seeker, ticks->items[i], diagnostics);
        sitting->ticks[panel] = ticks->items[i];
        sitting->runs[panel] = sitting->pairing.names[side];
        well = sitting->frames[panel] != NULL;
        job_set_progress(job, (double)(side * ticks->count + i + 1) / (double)sitting->count);
    }
    seeker_free(&seeker);
    return well;
}

static bool is_in_frame(const Sitting *sitting, size_t index) {
    Body body;
    return frame_find_body(sitting->frames[index], sitting->shot.sight.id, &body);
}

static double span_of(const Shot *shot) {
    return shot->is_spatial ? shot->orbit.reach : shot->box.right - shot->box.left;
}

// One that follows takes the zoom of the frame where its creature is largest.
static void aim(Sitting *sitting) {
    Shot *shot = &sitting->shot;
    const Shot unaimed = *shot;
    for (size_t i = 0; !unaimed.is_aimed && i < sitting->count; i++) {
        if (!shot->follows) {
            shot_take_in(shot, sitting->frames[i]);
        } else if (is_in_frame(sitting, i)) {
            Shot own = unaimed;
            shot_take_in(&own, sitting->frames[i]);
            *shot = !shot->is_aimed || span_of(&own) > span_of(shot) ? own : *shot;
        }
    }
    shot->margin = 0; // the panel has a frame
    Facet facet;
    if (shot->sight.color_by[0] != '\0' &&
        facet_find(sitting->frames[0]->world->type, shot->sight.color_by, &facet) &&
        !facet.is_category) {
        shot->sight.color_range = (ChartAxis){HUGE_VAL, -HUGE_VAL};
        for (size_t i = 0; i < sitting->count; i++) {
            coloring_take_in(&facet, sitting->frames[i]->world, &shot->sight.color_range);
        }
    }
}

// Gives the transform within the panel.
static SceneTransform draw(Shot *shot, const Frame *frame, Vector size, Scene *scene) {
    shot->size = (Vector){size.x * SCENE_DOTS_PER_POINT, size.y * SCENE_DOTS_PER_POINT};
    shot_follow(shot, frame, 1);
    const SceneTransform dots = shot_draw_bare(shot, frame, scene);
    return (SceneTransform){
        dots.scale / SCENE_DOTS_PER_POINT,
        {dots.offset.x / SCENE_DOTS_PER_POINT, dots.offset.y / SCENE_DOTS_PER_POINT}};
}

static bool is_same_color(Color a, Color b) {
    return a.red == b.red && a.green == b.green && a.blue == b.blue && a.alpha == b.alpha;
}

// Adds the entries that the key lacks. False if a colour thereby has two meanings.
static bool merge_key(Scene *all, const Scene *scene) {
    const size_t known = all->key.count;
    bool is_clear = true;
    for (size_t entry_index = 0; entry_index < scene->key.count; entry_index++) {
        const KeyEntry *entry = &scene->key.items[entry_index];
        bool is_new = true;
        bool is_taken = false;
        for (size_t i = 0; i < known; i++) {
            const bool same = is_same_color(all->key.items[i].color, entry->color);
            is_new = is_new && !(same && string_equal(all->key.items[i].label, entry->label));
            is_taken = is_taken || (same && entry->color.alpha > 0);
        }
        if (is_new) {
            LIST_PUSH(&all->key, *entry);
            is_clear = is_clear && !is_taken;
        }
    }
    return is_clear;
}

// A window tells what a body is when it is clicked, but on paper only the key can.
static void name_other_bodies(Scene *all, const Scene *scene, const World *world) {
    for (size_t i = 0; i < scene->shapes.count; i++) {
        const Shape *shape = &scene->shapes.items[i];
        const bool is_body = shape->id != 0 && !shape->is_trim && shape->fill.alpha > 0;
        const size_t index = is_body ? world_find_body(world, shape->id) : NOT_FOUND;
        if (index == NOT_FOUND) {
            continue;
        }
        const Body body = world->type->body(world, index);
        bool is_named = body.alive;
        for (size_t k = 0; !is_named && k < all->key.count; k++) {
            is_named = string_equal(all->key.items[k].label, body.kind);
        }
        if (!is_named) {
            // Before any heading, which would seem to cover it.
            scene_key(all, shape->fill, body.kind);
            const KeyEntry entry = all->key.items[--all->key.count];
            LIST_INSERT(&all->key, 0, entry);
        }
    }
}

static void warn_of_greys(const PageKey *key, Diagnostics *diagnostics) {
    for (size_t i = 0; i < key->count; i++) {
        const PageKeyEntry *a = &key->items[i];
        for (const PageKeyEntry *b = key->items; a->kind == SWATCH_BOX && b < a; b++) {
            if (b->kind == SWATCH_BOX && abs(a->color.green - b->color.green) < LEAST_GREY_STEP) {
                diagnostic_hint(diagnose_warning(diagnostics,
                                                 "\"%s\" and \"%s\" have nearly the same grey",
                                                 b->label, a->label),
                                "try another --palette, or --colour-by an amount");
                return;
            }
        }
    }
}

// The key takes room from the panels, so it is found before they have their size.
static PageKey find_key(Sitting *sitting, double shape, Diagnostics *diagnostics) {
    const FigureStyle *style = &sitting->task->request.style;
    const Vector size = {panels_width(style), panels_width(style) / shape};
    Shot shot = sitting->shot;
    Scene scene = {0};
    bool is_clear = true;
    bool has_own_key = false;
    bool has_living = false;
    for (size_t i = 0; i < sitting->count; i++) {
        draw(&shot, sitting->frames[i], size, &scene);
        is_clear = merge_key(&sitting->keyed, &scene) && is_clear;
        const World *world = sitting->frames[i]->world;
        name_other_bodies(&sitting->keyed, &scene, world);
        has_own_key |= scene.key.count > 0;
        has_living |= world->type->alive_count(world) > 0;
    }
    if (!is_clear) {
        diagnostic_hint(diagnose_warning(diagnostics, "a colour of the key means one thing in "
                                                      "one scene, and another in the next"),
                        "export the ticks one by one, or --colour-by something else");
    }
    PageKey key = {0};
    page_key_add_scene(&key, &sitting->keyed, style);
    // Creatures that inherit their colours have no one swatch.
    if (key.count > 0 && has_living && !has_own_key) {
        LIST_PUSH(&key, (PageKeyEntry){.kind = SWATCH_NONE,
                                       .label = string_copy("other bodies: creatures")});
    }
    if (style->greyscale) {
        warn_of_greys(&key, diagnostics);
    }
    scene_free(&scene);
    return key;
}

// That of the parameter which gives the world's extent; NULL where lengths have no unit.
static const char *length_unit(const WorldType *world) {
    for (size_t i = 0; i < world->parameters.count; i++) {
        const Field *field = &world->parameters.fields[i];
        if (string_equal(field->name, "width") || string_equal(field->name, "length")) {
            return field->unit;
        }
    }
    return NULL;
}

static NumberText alive_in(const Frame *frame) {
    return number_grouped((int64_t)frame->world->type->alive_count(frame->world));
}

// Of a long strip, only the first and the last scene.
static void describe_ticks(const Sitting *sitting, Text *out) {
    const int64_t *ticks = sitting->ticks;
    const size_t last = sitting->count - 1;
    if (sitting->sides > 1) {
        const bool is_one = sitting->count == SIDE_COUNT;
        text_printf(out, is_one ? " at tick %s" : " from tick %s", number_grouped(ticks[0]).text);
        if (!is_one) {
            text_printf(out, " to %s", number_grouped(ticks[last]).text);
        }
        text_printf(out, ", %s %s (%s) and %s (%s) alive.%s", is_one ? "with" : "ending with",
                    alive_in(sitting->frames[last - 1]).text, sitting->runs[last - 1],
                    alive_in(sitting->frames[last]).text, sitting->runs[last],
                    sitting->has_marks ? " Corners mark the creature that the change concerns."
                                       : "");
        return;
    }
    if (last == 0) {
        text_printf(out, " at tick %s, with %s alive.", number_grouped(ticks[0]).text,
                    alive_in(sitting->frames[0]).text);
        return;
    }
    const bool is_long = sitting->count > MOST_LISTED_TICKS;
    if (is_long) {
        text_printf(out, " at %zu ticks, from", sitting->count);
    } else {
        text_append(out, " at ticks");
    }
    for (size_t i = 0; i <= last; i += is_long ? last : 1) {
        text_printf(out, "%s %s (%s, %s alive)",
                    i == 0     ? ""
                    : is_long  ? " to"
                    : i < last ? ","
                               : " and",
                    number_grouped(ticks[i]).text, panel_letter(i).text,
                    alive_in(sitting->frames[i]).text);
    }
    text_append_char(out, '.');
}

static void describe(const Sitting *sitting, const char *bar, Text *out) {
    const Shot *shot = &sitting->shot;
    const Sight *sight = &shot->sight;
    describe_ticks(sitting, out);
    const NumberText id = number_exact((double)sight->id);
    Body body = {0};
    if (shot->follows && frame_find_body(sitting->frames[sitting->sides - 1], sight->id, &body)) {
        text_printf(out, " The view is centred on %s %s", body.alive ? "creature" : body.kind,
                    id.text);
        size_t present = 0;
        while (present < sitting->count && is_in_frame(sitting, present)) {
            present++;
        }
        if (present < sitting->count && sitting->sides == 1) {
            text_printf(out, ", which is gone from (%s) on", panel_letter(present).text);
        }
        text_append_char(out, '.');
    }
    if (sight->shows_senses && sitting->frames[0]->world->type->draw_senses != NULL) {
        text_printf(out, " Marks show what creature %s senses.", id.text);
    }
    if (sight->color_by[0] != '\0') {
        text_printf(out, " Creatures are %s by %s.",
                    sitting->task->request.style.greyscale ? "shaded" : "coloured",
                    sight->color_by);
    }
    if (sight->trail_ticks > 0) {
        text_printf(out, " %s the last %s.",
                    sight->has_lone_trail ? "The trail shows" : "Trails show",
                    number_counted(sight->trail_ticks, "tick").text);
    }
    text_printf(out, " Scale bar, %s%s.", bar,
                shot->is_spatial ? " at the centre of the view, which is in perspective" : "");
}

static bool paint(Sitting *sitting, Diagnostics *diagnostics) {
    FigureTask *task = sitting->task;
    Shot *shot = &sitting->shot;
    const bool is_close_up = shot->is_spatial && shot->follows;
    Strip strip = {
        .ticks = sitting->ticks,
        .runs = sitting->sides > 1 ? sitting->runs : NULL,
        .count = sitting->count,
        .columns =
            task->request.columns == 0 && sitting->sides > 1 ? SIDE_COUNT : task->request.columns,
        .shape = is_close_up ? SPATIAL_CLOSE_UP
                             : maths_clamp(shot_shape(shot), 1 / WIDEST_SHAPE, WIDEST_SHAPE)};
    strip.key = find_key(sitting, strip.shape, diagnostics);
    const bool fits = strip_lay_out(task->page, &strip, diagnostics);
    Scene scene = {0};
    double scale = 1;
    for (size_t i = 0; fits && i < sitting->count; i++) {
        const Box panel = strip_panel(task->page, &strip, i);
        SceneTransform transform = draw(shot, sitting->frames[i], strip.panel, &scene);
        transform.offset =
            (Vector){transform.offset.x + panel.left, transform.offset.y + panel.top};
        Scene shown = scene;
        shown.key = sitting->keyed.key; // so that a colour has one grey in all
        scene_page_paint(task->page, &shown, transform, panel);
        const FigureStyle *style = page_style(task->page);
        const MarkLook look = {maths_max(style->line_width, style->text_size / 9),
                               figure_palette(style).ink, color_from_hex(0xFFFFFF)};
        sitting->has_marks |=
            pairing_paint_marks(&sitting->pairing, page_cairo(task->page),
                                sitting->frames[i]->world, &scene, transform, panel, look) > 0;
        scale = transform.scale / (shot->is_spatial ? shot->orbit.reach : 1);
    }
    if (fits) {
        Text bar = {0};
        strip_paint_labels(task->page, &strip, scale, length_unit(sitting->frames[0]->world->type),
                           &bar);
        describe(sitting, text_string(&bar), &task->caption);
        text_free(&bar);
    }
    scene_free(&scene);
    page_key_free(&strip.key);
    return fits;
}

bool figure_paint_scenes(FigureTask *task, BackgroundJob *job, Recording *recording,
                         Recording *beside, Diagnostics *diagnostics) {
    if (task->request.ticks.count == 0) {
        diagnose_error(diagnostics, "a figure needs a tick or a chart");
        return false;
    }
    const size_t sides = beside != NULL ? SIDE_COUNT : 1;
    if (task->request.ticks.count * sides > MOST_STRIP_FRAMES) {
        diagnose_error(diagnostics, "a strip of two runs has at most %d ticks",
                       MOST_STRIP_FRAMES / SIDE_COUNT);
        return false;
    }
    Sitting sitting = {.task = task,
                       .shot = figure_shot(&task->request),
                       .count = task->request.ticks.count * sides,
                       .sides = sides};
    if (beside != NULL) {
        sitting.pairing = pairing_of(beside, recording);
    }
    const Shot *shot = &sitting.shot;
    bool well = (beside == NULL || find_frames(&sitting, job, beside, SIDE_LEFT, diagnostics)) &&
                find_frames(&sitting, job, recording, sides - 1, diagnostics) &&
                sight_check(&shot->sight, sitting.frames[0]->world, diagnostics) &&
                frame_require_body(sitting.frames[sides - 1], shot->sight.id, diagnostics);
    if (well) {
        aim(&sitting);
        well = paint(&sitting, diagnostics);
    }
    for (size_t i = 0; i < sitting.count; i++) {
        frame_free(sitting.frames[i]);
    }
    scene_free(&sitting.keyed);
    return well;
}
