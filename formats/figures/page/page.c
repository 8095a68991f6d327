#include "formats/figures/canvas.h"
#include "formats/figures/page/page_internal.h"

#include <math.h>

Page *page_new(const FigureStyle *style, Diagnostics *diagnostics) {
    Typeface *typeface = typeface_new(style->font, diagnostics);
    if (typeface == NULL) {
        return NULL;
    }
    const cairo_rectangle_t bounds = {0, 0, MOST_PAGE_SIDE, MOST_PAGE_SIDE};
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &bounds);
    Page *page = NEW(Page);
    *page = (Page){.style = *style,
                   .size = {style->width, style->most_height},
                   .typeface = typeface,
                   .shapes = cairo_create(surface)};
    // The page may outlast the caller's string.
    page->style.font = style->font == NULL ? NULL : typeface_family(typeface);
    cairo_surface_destroy(surface);
    return page;
}

void page_free(Page *page) {
    if (page == NULL) {
        return;
    }
    for (size_t i = 0; i < page->texts.count; i++) {
        free(page->texts.items[i].text);
    }
    LIST_FREE(&page->texts);
    cairo_destroy(page->shapes);
    typeface_free(page->typeface);
    free(page);
}

const FigureStyle *page_style(const Page *page) {
    return &page->style;
}

const char *page_font(const Page *page) {
    return typeface_family(page->typeface);
}

void page_set_size(Page *page, Vector size) {
    page->size = size;
}

Vector page_size(const Page *page) {
    return page->size;
}

cairo_t *page_cairo(Page *page) {
    return page->shapes;
}

const PageText *page_texts(const Page *page, size_t *count) {
    *count = page->texts.count;
    return page->texts.items;
}

static TextLook settled(const Page *page, TextLook look) {
    look.size = look.size > 0 ? look.size : page->style.text_size;
    look.color = look.color.alpha == 0 ? figure_palette(&page->style).ink
                                       : figure_color(&page->style, look.color);
    return look;
}

static double share_before_anchor(TextAlign align) {
    return align == TEXT_LEFT ? 0 : align == TEXT_CENTRE ? 0.5 : 1;
}

PangoLayout *page_shape(const Page *page, const PageText *text) {
    return typeface_shape(page->typeface, text->text, text->look.bold, text->look.italic, 0);
}

// Around the letters, from the anchor, as if the text were not turned.
static Box measure(const Page *page, const PageText *text) {
    PangoRectangle ink;
    PangoRectangle advance;
    pango_layout_line_get_extents(pango_layout_get_line_readonly(page_shape(page, text), 0), &ink,
                                  &advance);
    const double size = text->look.size;
    const double width = typeface_ems(advance.width) * size;
    const double left = -width * share_before_anchor(text->look.align);
    const double top = (BASELINE_DROP + typeface_ems(ink.y)) * size;
    return (Box){left, top, left + width, top + typeface_ems(ink.height) * size};
}

void page_text(Page *page, Vector at, const char *text, TextLook look) {
    if (*text == '\0') {
        return;
    }
    cairo_user_to_device(page->shapes, &at.x, &at.y);
    PageText entry = {.text = typeface_printable(text), .at = at, .look = settled(page, look)};
    const Box box = measure(page, &entry);
    entry.box = look.turned
                    ? (Box){at.x + box.top, at.y - box.right, at.x + box.bottom, at.y - box.left}
                    : (Box){at.x + box.left, at.y + box.top, at.x + box.right, at.y + box.bottom};
    LIST_PUSH(&page->texts, entry);
}

double page_text_width(Page *page, const char *text, TextLook look) {
    const PageText entry = {.text = typeface_printable(text), .look = settled(page, look)};
    const Box box = measure(page, &entry);
    free(entry.text);
    return box.right - box.left;
}

typedef LIST(char *) Lines;

static Lines break_lines(Page *page, double width, const char *text, TextLook look) {
    Lines lines = {0};
    while (*text != '\0') {
        const size_t length = strcspn(text, "\n");
        char *part = string_copy_bytes(text, length);
        char *printable = typeface_printable(part);
        PangoLayout *layout = typeface_shape(page->typeface, printable, look.bold, look.italic,
                                             fmax(width / look.size, 1));
        for (const GSList *at = pango_layout_get_lines_readonly(layout); at != NULL;
             at = at->next) {
            const PangoLayoutLine *line = at->data;
            LIST_PUSH(&lines, g_strchomp(string_copy_bytes(printable + line->start_index,
                                                           (size_t)line->length)));
        }
        free(printable);
        free(part);
        text += text[length] == '\n' ? length + 1 : length;
    }
    return lines;
}

// Only measures if `corner` is NULL.
static double set_paragraph(Page *page, const Vector *corner, double width, const char *text,
                            TextLook look) {
    look = settled(page, look);
    look.turned = false;
    Lines lines = break_lines(page, width, text, look);
    const double pitch = PAGE_LINE_PITCH * look.size;
    for (size_t i = 0; i < lines.count; i++) {
        if (corner != NULL) {
            const Vector at = {corner->x + width * share_before_anchor(look.align),
                               corner->y + ((double)i + 0.5) * pitch};
            page_text(page, at, lines.items[i], look);
        }
        free(lines.items[i]);
    }
    const double height = (double)lines.count * pitch;
    LIST_FREE(&lines);
    return height;
}

double page_paragraph(Page *page, Vector corner, double width, const char *text, TextLook look) {
    return set_paragraph(page, &corner, width, text, look);
}

double page_paragraph_height(Page *page, double width, const char *text, TextLook look) {
    return set_paragraph(page, NULL, width, text, look);
}

void page_paint_shapes(const Page *page, cairo_t *cairo) {
    cairo_save(cairo);
    cairo_new_path(cairo);
    cairo_rectangle(cairo, 0, 0, page->size.x, page->size.y);
    canvas_use_color(cairo, figure_palette(&page->style).paper);
    cairo_fill_preserve(cairo);
    cairo_clip(cairo);
    cairo_set_source_surface(cairo, cairo_get_target(page->shapes), 0, 0);
    cairo_paint(cairo);
    cairo_restore(cairo);
}

static void paint_text(const Page *page, const PageText *text, cairo_t *cairo) {
    PangoLayoutLine *line = pango_layout_get_line_readonly(page_shape(page, text), 0);
    PangoRectangle advance;
    pango_layout_line_get_extents(line, NULL, &advance);
    cairo_save(cairo);
    cairo_translate(cairo, text->at.x, text->at.y);
    if (text->look.turned) {
        cairo_transform(cairo, &(cairo_matrix_t){.yx = -1, .xy = 1});
    }
    cairo_scale(cairo, text->look.size / SHAPING_SIZE, text->look.size / SHAPING_SIZE);
    cairo_translate(cairo,
                    -pango_units_to_double(advance.width) * share_before_anchor(text->look.align),
                    BASELINE_DROP * SHAPING_SIZE);
    cairo_new_path(cairo);
    canvas_use_color(cairo, text->look.color);
    pango_cairo_show_layout_line(cairo, line);
    cairo_restore(cairo);
}

void page_paint_texts(const Page *page, cairo_t *cairo) {
    for (size_t i = 0; i < page->texts.count; i++) {
        paint_text(page, &page->texts.items[i], cairo);
    }
    cairo_new_path(cairo);
}

void page_paint(const Page *page, cairo_t *cairo) {
    page_paint_shapes(page, cairo);
    page_paint_texts(page, cairo);
}
