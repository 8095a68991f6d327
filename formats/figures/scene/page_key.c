#include "formats/figures/scene/page_key.h"

#include "core/base/text.h"
#include "formats/figures/scene/scene_greys.h"
#include "formats/figures/scene/scene_painter.h"

#include <math.h>

// In the size of the text.
static const double LINE = 1.35;
static const double GAP = 0.4;
static const double ENTRY_GAP = 1.1;
static const double SWATCH_WIDTHS[] = {
    [SWATCH_NONE] = 0, [SWATCH_BOX] = 1.3, [SWATCH_LINE] = 2.8, [SWATCH_SCALE] = 6};
static const double SWATCH_HEIGHT = 0.85;

static const double HATCH_SPACING = 6; // in line widths

double page_key_line_width(const FigureStyle *style) {
    return maths_max(style->text_size / 8, style->line_width);
}

void use_dash_pattern(cairo_t *cairo, size_t pattern, double line_width) {
    // For round ends, which add a line's width to each dash.
    static const struct {
        int count;
        double lengths[4];
    } PATTERNS[DASH_PATTERNS] = {
        {0, {0}}, {2, {4, 2.5}}, {2, {0.2, 2.2}}, {4, {5, 2.4, 0.2, 2.4}}, {2, {9, 3}}};
    double lengths[4];
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        lengths[i] = line_width * PATTERNS[pattern % DASH_PATTERNS].lengths[i];
    }
    cairo_set_dash(cairo, lengths, PATTERNS[pattern % DASH_PATTERNS].count, 0);
}

void paint_hatching(cairo_t *cairo, size_t pattern, Color fill, double line_width) {
    if (pattern % HATCHINGS == 0) {
        cairo_new_path(cairo);
        return;
    }
    Box box;
    cairo_path_extents(cairo, &box.left, &box.top, &box.right, &box.bottom);
    cairo_save(cairo);
    cairo_clip(cairo);
    const double height = box.bottom - box.top;
    const double spacing = HATCH_SPACING * line_width;
    const bool rises = pattern % HATCHINGS == 1;
    const size_t count = (size_t)((box.right - box.left + height) / spacing) + 1;
    for (size_t i = 0; i < count; i++) {
        cairo_move_to(cairo, box.left - height + (double)i * spacing, rises ? box.bottom : box.top);
        cairo_rel_line_to(cairo, height, rises ? -height : height);
    }
    scene_set_color(cairo, color_from_hex(fill.green < 128 ? 0xFFFFFF : 0x303030));
    cairo_set_dash(cairo, NULL, 0, 0);
    cairo_set_line_width(cairo, line_width);
    cairo_stroke(cairo);
    cairo_restore(cairo);
}

void page_key_add_scene(PageKey *key, const Scene *scene, const FigureStyle *style) {
    const SceneGreys greys = scene_greys(scene, style);
    for (size_t i = 0; i < scene->key.count; i++) {
        const KeyEntry *first = &scene->key.items[i];
        PageKeyEntry entry = {.kind = first->color.alpha > 0 ? SWATCH_BOX : SWATCH_NONE,
                              .label = string_copy(first->label)};
        Color opaque = scene_greys_apply(&greys, first->color);
        opaque.alpha = UINT8_MAX;
        entry.color = color_mix(figure_palette(style).paper, opaque, first->color.alpha / 255.0);
        while (i + entry.stop_count < scene->key.count && first[entry.stop_count].is_on_scale &&
               entry.stop_count < MOST_SCALE_STOPS) {
            entry.stops[entry.stop_count] = figure_color(style, first[entry.stop_count].color);
            entry.stop_count++;
        }
        if (entry.stop_count > 1) {
            entry.kind = SWATCH_SCALE;
            entry.high_label = string_copy(first[entry.stop_count - 1].label);
            i += entry.stop_count - 1;
        }
        LIST_PUSH(key, entry);
    }
}

void page_key_free(PageKey *key) {
    for (size_t i = 0; i < key->count; i++) {
        free(key->items[i].label);
        free(key->items[i].high_label);
    }
    LIST_FREE(key);
}

static void trace_box(cairo_t *cairo, Box box) {
    cairo_rectangle(cairo, box.left, box.top, box.right - box.left, box.bottom - box.top);
}

// In flat steps, each over the rest of the one before, so that no seam shows.
static void paint_scale(cairo_t *cairo, const PageKeyEntry *entry, Box box) {
    enum { STEPS = 48 };
    for (int step = 0; step < STEPS; step++) {
        const double place = (double)(entry->stop_count - 1) * step / (STEPS - 1);
        const size_t below = (size_t)maths_min(place, (double)(entry->stop_count - 2));
        scene_set_color(
            cairo, color_mix(entry->stops[below], entry->stops[below + 1], place - (double)below));
        trace_box(cairo, (Box){box.left + (box.right - box.left) * step / STEPS, box.top, box.right,
                               box.bottom});
        cairo_fill(cairo);
    }
}

static void paint_swatch(Page *page, const PageKeyEntry *entry, Vector at) {
    const FigureStyle *style = page_style(page);
    const double half = SWATCH_HEIGHT * style->text_size / 2;
    const Box box = {at.x, at.y - half, at.x + SWATCH_WIDTHS[entry->kind] * style->text_size,
                     at.y + half};
    cairo_t *cairo = page_cairo(page);
    cairo_save(cairo);
    cairo_new_path(cairo);
    scene_set_color(cairo, entry->color);
    if (entry->kind == SWATCH_LINE) {
        const double width = page_key_line_width(style);
        use_dash_pattern(cairo, entry->pattern, width);
        cairo_set_line_width(cairo, width);
        cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
        cairo_move_to(cairo, box.left + width / 2, at.y);
        cairo_line_to(cairo, box.right, at.y);
    } else if (entry->kind != SWATCH_NONE) {
        if (entry->kind == SWATCH_SCALE) {
            paint_scale(cairo, entry, box);
        } else {
            trace_box(cairo, box);
            cairo_fill_preserve(cairo);
            paint_hatching(cairo, entry->pattern, entry->color, style->line_width);
        }
        trace_box(cairo, box);
        scene_set_color(cairo, figure_palette(style).muted);
        cairo_set_line_width(cairo, style->line_width);
    }
    cairo_stroke(cairo);
    cairo_restore(cairo);
}

static TextLook look_of(const Page *page, const PageKeyEntry *entry) {
    return (TextLook){.color = figure_palette(page_style(page)).ink, .bold = entry->bold};
}

static double indent_of(const Page *page, const PageKeyEntry *entry) {
    return entry->kind == SWATCH_NONE
               ? 0
               : (SWATCH_WIDTHS[entry->kind] + GAP) * page_style(page)->text_size;
}

static double entry_width(Page *page, const PageKeyEntry *entry) {
    const TextLook look = look_of(page, entry);
    const double width = indent_of(page, entry) + page_text_width(page, entry->label, look);
    return entry->kind == SWATCH_SCALE ? width + GAP * page_style(page)->text_size +
                                             page_text_width(page, entry->high_label, look)
                                       : width;
}

static void paint_entry(Page *page, const PageKeyEntry *entry, Vector at) {
    const TextLook look = look_of(page, entry);
    const char *after = entry->label;
    if (entry->kind == SWATCH_SCALE) {
        page_text(page, at, entry->label, look);
        at.x += page_text_width(page, entry->label, look) + GAP * page_style(page)->text_size;
        after = entry->high_label;
    }
    paint_swatch(page, entry, at);
    page_text(page, (Vector){at.x + indent_of(page, entry), at.y}, after, look);
}

static double flow(Page *page, const PageKey *key, Vector corner, double width, bool paints) {
    const double em = page_style(page)->text_size;
    const double line = LINE * em;
    double x = 0;
    double top = 0;
    for (size_t i = 0; i < key->count; i++) {
        const PageKeyEntry *entry = &key->items[i];
        const double own = entry_width(page, entry);
        // A heading stays with what it heads.
        const bool heads = entry->kind == SWATCH_NONE && i + 1 < key->count;
        const double gap = (heads && !entry->bold ? 1.5 * GAP : ENTRY_GAP) * em;
        if (x > 0 && x + own + (heads ? gap + entry_width(page, entry + 1) : 0) > width) {
            x = 0;
            top += line;
        }
        const Vector at = {corner.x + x, corner.y + top + line / 2};
        if (own <= width || entry->kind == SWATCH_SCALE) {
            if (paints) {
                paint_entry(page, entry, at);
            }
            x += own + gap;
            continue;
        }
        const double indent = indent_of(page, entry);
        const TextLook look = look_of(page, entry);
        if (paints) {
            paint_swatch(page, entry, at);
            page_paragraph(page, (Vector){at.x + indent, corner.y + top}, width - indent,
                           entry->label, look);
        }
        top += page_paragraph_height(page, width - indent, entry->label, look);
    }
    return x > 0 ? top + line : top;
}

double page_key_height(Page *page, const PageKey *key, double width) {
    return flow(page, key, (Vector){0, 0}, width, false);
}

double page_key_paint(Page *page, const PageKey *key, Vector corner, double width) {
    return flow(page, key, corner, width, true);
}
