#include "formats/figures/diagram/body.h"

#include "formats/figures/scene/page_key.h"
#include "formats/figures/scene/scene_page.h"

// In text sizes.
static const double PITCH = 1.3, LEADER = 1.2, LEAST_PICTURE = 6, MOST_PICTURE = 24;

typedef struct Callout {
    char *name;
    Vector anchor; // in the scene
} Callout;

// The names on one side of the picture, from the top down.
typedef struct Side {
    LIST(Callout) callouts;
    double width;
} Side;

typedef struct Body {
    Side sides[2]; // left and right
    double text_size;
    Vector size;
    Box picture;
    PageKey key; // under the picture
} Body;

bool body_is_shown(const Diagram *diagram) {
    return diagram->body != NULL && diagram->body->shapes.count > 0;
}

// What the titles of a part's channels begin with, as they may have been renamed. NULL if the
// record holds more than one part.
static char *part_title(const Node *nodes, size_t count) {
    const char *title = nodes[0].title;
    size_t length = strlen(title);
    for (size_t i = 1; i < count; i++) {
        if (!string_equal(nodes[i].part, nodes[0].part)) {
            return NULL;
        }
        while (strncmp(title, nodes[i].title, length) != 0) {
            length--;
        }
    }
    if (nodes[0].channel == NULL) {
        return string_copy(title);
    }
    while (length > 0 && title[length - 1] != '.' && title[length - 1] != ',') {
        length--;
    }
    return length > 1 ? string_copy_bytes(title, length - 1) : string_copy(nodes[0].part);
}

static void add_callout(Body *body, Page *page, Box whole, Box part, char *name) {
    const Vector anchor = {(part.left + part.right) / 2, (part.top + part.bottom) / 2};
    Side *side = &body->sides[anchor.x > (whole.left + whole.right) / 2];
    size_t place = 0;
    while (place < side->callouts.count && side->callouts.items[place].anchor.y <= anchor.y) {
        place++;
    }
    LIST_INSERT(&side->callouts, place, (Callout){name, anchor});
    side->width =
        maths_max(side->width, page_text_width(page, name, (TextLook){.size = body->text_size}) +
                                   LEADER * body->text_size);
}

static void add_callouts(Body *body, Page *page, const Scene *scene, const DiagramPanel *panel) {
    const Node *nodes = panel->network.nodes.items;
    for (size_t first = 0, end = 0; first < panel->network.nodes.count; first = end) {
        const size_t record = nodes[first].record;
        while (end < panel->network.nodes.count && nodes[end].record == record) {
            end++;
        }
        // Record 0 is the creature as a whole, and a removed node's is of another genome.
        Box part;
        if (record == NOT_FOUND || record == 0 || panel->nodes[first].change == CHANGE_REMOVED ||
            !scene_bounds_of(scene, (int64_t)record, &part)) {
            continue;
        }
        char *name = part_title(&nodes[first], end - first);
        if (name != NULL) {
            add_callout(body, page, scene_bounds(scene), part, name);
        }
    }
}

static void drop_callouts(Body *body) {
    for (size_t i = 0; i < COUNT_OF(body->sides); i++) {
        for (size_t k = 0; k < body->sides[i].callouts.count; k++) {
            free(body->sides[i].callouts.items[k].name);
        }
        LIST_FREE(&body->sides[i].callouts);
        body->sides[i].width = 0;
    }
}

static double names_height(const Body *body) {
    return PITCH * body->text_size *
           maths_max((double)body->sides[0].callouts.count, (double)body->sides[1].callouts.count);
}

static Body lay_out(Page *page, const Diagram *diagram, Vector room) {
    const FigureStyle *style = page_style(page);
    Body body = {.text_size = maths_max(style->least_text_size, 0.85 * style->text_size)};
    page_key_add_scene(&body.key, diagram->body, style);
    room.y = maths_max(room.y - page_key_height(page, &body.key, room.x), room.y / 2);
    if (diagram->panels.count == 1) {
        add_callouts(&body, page, diagram->body, &diagram->panels.items[0]);
    }
    if (room.x - body.sides[0].width - body.sides[1].width < LEAST_PICTURE * style->text_size ||
        names_height(&body) > room.y) {
        drop_callouts(&body);
    }
    const double names = body.sides[0].width + body.sides[1].width;
    const Box bounds = scene_bounds(diagram->body);
    const double shape =
        maths_clamp((bounds.bottom - bounds.top) / (bounds.right - bounds.left), 0.2, 5);
    const double most = MOST_PICTURE * style->text_size;
    const double width =
        maths_min(maths_min(room.x - names, most), maths_min(room.y, most) / shape);
    body.size = (Vector){width + names, maths_max(width * shape, names_height(&body))};
    body.picture = (Box){body.sides[0].width, 0, body.sides[0].width + width, body.size.y};
    if (body.key.count > 0) {
        body.size.y += page_key_height(page, &body.key, body.size.x);
    }
    return body;
}

Vector body_size(Page *page, const Diagram *diagram, Vector room) {
    Body body = lay_out(page, diagram, room);
    drop_callouts(&body);
    page_key_free(&body.key);
    return body.size;
}

static Color opaque(Color color, Color paper) {
    return color.alpha > 0 ? color_mix(paper, color_with_alpha(color, 1), color.alpha / 255.0)
                           : color;
}

// One translucent shape would turn all the lines of an EPS file into pixels.
static void paint_opaque(Page *page, const Scene *scene, SceneTransform transform, Box area) {
    const Color paper = figure_palette(page_style(page)).paper;
    Scene copy = *scene;
    copy.background = (Color){0};
    memset(&copy.shapes, 0, sizeof copy.shapes);
    for (size_t i = 0; i < scene->shapes.count; i++) {
        Shape shape = scene->shapes.items[i];
        shape.fill = opaque(shape.fill, paper);
        shape.stroke = opaque(shape.stroke, paper);
        if (shape.kind != SHAPE_GLOW && shape.kind != SHAPE_SHADOW) {
            LIST_PUSH(&copy.shapes, shape);
        }
    }
    scene_page_paint(page, &copy, transform, area);
    LIST_FREE(&copy.shapes);
}

// On a paper-coloured ground, so that it shows on a dark body.
static void paint_leader(Page *page, Vector from, Vector bend, Vector to) {
    const FigureStyle *style = page_style(page);
    const FigurePalette palette = figure_palette(style);
    cairo_t *cairo = page_cairo(page);
    cairo_save(cairo);
    cairo_move_to(cairo, from.x, from.y);
    cairo_line_to(cairo, bend.x, bend.y);
    cairo_line_to(cairo, to.x, to.y);
    scene_set_color(cairo, palette.paper);
    cairo_set_line_width(cairo, 2.2 * style->line_width);
    cairo_stroke_preserve(cairo);
    scene_set_color(cairo, palette.ink);
    cairo_set_line_width(cairo, style->line_width);
    cairo_stroke(cairo);
    cairo_restore(cairo);
}

static void paint_side(Page *page, const Body *body, bool is_right, SceneTransform transform) {
    const Side *side = &body->sides[is_right];
    const double pitch = PITCH * body->text_size;
    const double edge = is_right ? body->picture.right : body->picture.left;
    const double reach = (is_right ? LEADER : -LEADER) * body->text_size;
    double highest = pitch / 2;
    for (size_t i = 0; i < side->callouts.count; i++) {
        const Callout *callout = &side->callouts.items[i];
        const Vector anchor = scene_transform_apply(transform, callout->anchor);
        const double lowest =
            body->picture.bottom - ((double)(side->callouts.count - i) - 0.5) * pitch;
        const double y = maths_clamp(anchor.y, highest, lowest);
        paint_leader(page, (Vector){edge + 0.8 * reach, y}, (Vector){edge + 0.3 * reach, y},
                     anchor);
        page_text(page, (Vector){edge + reach, y}, callout->name,
                  (TextLook){.size = body->text_size, .align = is_right ? TEXT_LEFT : TEXT_RIGHT});
        highest = y + pitch;
    }
}

void body_paint(Page *page, const Diagram *diagram, Vector room, Vector corner) {
    Body body = lay_out(page, diagram, room);
    const Box box = body.picture;
    const double rim = 2 * page_style(page)->line_width; // for strokes
    const SceneTransform transform = scene_transform_fitting(
        scene_bounds(diagram->body),
        (Box){box.left + rim, box.top + rim, box.right - rim, box.bottom - rim});
    cairo_save(page_cairo(page));
    cairo_translate(page_cairo(page), corner.x, corner.y);
    paint_opaque(page, diagram->body, transform, box);
    paint_side(page, &body, false, transform);
    paint_side(page, &body, true, transform);
    page_key_paint(page, &body.key, (Vector){0, box.bottom}, body.size.x);
    cairo_restore(page_cairo(page));
    drop_callouts(&body);
    page_key_free(&body.key);
}
