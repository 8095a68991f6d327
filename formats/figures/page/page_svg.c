// cairo turns SVG text into outlines, so it draws only the shapes and the texts are added here.
#include "core/base/numbers.h"
#include "formats/figures/page/page_internal.h"

#include <math.h>
#ifdef WITH_FONT_SUBSETS
#include <hb-subset.h>
#endif

typedef struct UsedFont {
    char *family;
    bool bold, italic;
    hb_face_t *face;
    hb_set_t *letters, *glyphs;
} UsedFont;

typedef LIST(UsedFont) UsedFonts;

static NumberText length_text(double length) {
    return number_rounded(round(length * 1000) / 1000 + 0.0, 10);
}

static void append_escaped(Text *out, const char *text) {
    char *escaped = g_markup_escape_text(text, -1);
    text_append(out, escaped);
    g_free(escaped);
}

// As a CSS string that needs no escaping in XML.
static void append_family(Text *out, const char *family) {
    text_append_char(out, '\'');
    for (const char *at = family; *at != '\0'; at++) {
        if (strchr("'\"\\<>&", *at) != NULL) {
            text_printf(out, "\\%06x", (unsigned)*at);
        } else {
            text_append_char(out, *at);
        }
    }
    text_append_char(out, '\'');
}

static UsedFont *use_font(UsedFonts *fonts, PangoFont *font, TextLook look) {
    hb_face_t *face = hb_font_get_face(pango_font_get_hb_font(font));
    for (size_t i = 0; i < fonts->count; i++) {
        if (fonts->items[i].face == face) {
            return &fonts->items[i];
        }
    }
    // A face that is only made to look bold or slanted is left for the reader to treat likewise.
    const char *name = pango_font_face_get_face_name(pango_font_get_face(font));
    const bool real = !pango_font_face_is_synthesized(pango_font_get_face(font));
    LIST_PUSH(fonts, (UsedFont){.family = font_family_name(font),
                                .bold = look.bold && real && strstr(name, "Bold") != NULL,
                                .italic = look.italic && real &&
                                          (strstr(name, "Italic") != NULL ||
                                           strstr(name, "Oblique") != NULL),
                                .face = hb_face_reference(face),
                                .letters = hb_set_create(),
                                .glyphs = hb_set_create()});
    return &fonts->items[fonts->count - 1];
}

static UsedFonts used_fonts(const Page *page) {
    UsedFonts fonts = {0};
    for (size_t i = 0; i < page->texts.count; i++) {
        const PageText *text = &page->texts.items[i];
        const PangoLayoutLine *line = pango_layout_get_line_readonly(page_shape(page, text), 0);
        for (const GSList *link = line->runs; link != NULL; link = link->next) {
            const PangoGlyphItem *run = link->data;
            UsedFont *font = use_font(&fonts, run->item->analysis.font, text->look);
            const char *at = text->text + run->item->offset;
            for (int n = 0; n < run->item->num_chars; n++, at = g_utf8_find_next_char(at, NULL)) {
                hb_set_add(font->letters, g_utf8_get_char(at));
            }
            // Shaping may have composed a letter and its accent into a glyph of neither.
            for (int n = 0; n < run->glyphs->num_glyphs; n++) {
                if (run->glyphs->glyphs[n].glyph != PANGO_GLYPH_EMPTY) {
                    hb_set_add(font->glyphs, run->glyphs->glyphs[n].glyph);
                }
            }
        }
    }
    return fonts;
}

// With only the letters in use, where HarfBuzz can do that. The caller destroys it.
static hb_blob_t *font_file(const UsedFont *font) {
#ifdef WITH_FONT_SUBSETS
    hb_subset_input_t *input = hb_subset_input_create_or_fail();
    if (input != NULL) {
        hb_set_union(hb_subset_input_unicode_set(input), font->letters);
        hb_set_union(hb_subset_input_glyph_set(input), font->glyphs);
        hb_subset_input_set_flags(input, HB_SUBSET_FLAGS_NO_HINTING);
        hb_face_t *subset = hb_subset_or_fail(font->face, input);
        hb_subset_input_destroy(input);
        if (subset != NULL) {
            hb_blob_t *blob = hb_face_reference_blob(subset);
            hb_face_destroy(subset);
            return blob;
        }
    }
#endif
    return hb_face_reference_blob(font->face);
}

static void append_font_face(Text *out, const UsedFont *font) {
    hb_blob_t *blob = font_file(font);
    unsigned length = 0;
    const char *bytes = hb_blob_get_data(blob, &length);
    char *encoded = g_base64_encode((const guchar *)bytes, length);
    text_append(out, "@font-face { font-family: ");
    append_family(out, font->family);
    text_printf(out, "; font-weight: %s; font-style: %s; src: url(data:font/sfnt;base64,%s); }\n",
                font->bold ? "bold" : "normal", font->italic ? "italic" : "normal", encoded);
    g_free(encoded);
    hb_blob_destroy(blob);
}

static void append_text(Text *out, const PageText *text) {
    const TextLook look = text->look;
    const double drop = BASELINE_DROP * look.size;
    if (look.turned) {
        text_printf(out, "<text transform=\"translate(%s %s) rotate(-90)\"",
                    length_text(text->at.x + drop).text, length_text(text->at.y).text);
    } else {
        text_printf(out, "<text x=\"%s\" y=\"%s\"", length_text(text->at.x).text,
                    length_text(text->at.y + drop).text);
    }
    text_printf(out, " font-size=\"%s\" fill=\"#%02x%02x%02x\"%s%s%s xml:space=\"preserve\">",
                length_text(look.size).text, look.color.red, look.color.green, look.color.blue,
                look.align == TEXT_LEFT     ? ""
                : look.align == TEXT_CENTRE ? " text-anchor=\"middle\""
                                            : " text-anchor=\"end\"",
                look.bold ? " font-weight=\"bold\"" : "",
                look.italic ? " font-style=\"italic\"" : "");
    append_escaped(out, text->text);
    text_append(out, "</text>\n");
}

static void append_family_list(const Page *page, const UsedFonts *fonts, Text *out) {
    append_family(out, page_font(page));
    for (size_t i = 0; i < fonts->count; i++) {
        bool listed = string_equal(fonts->items[i].family, page_font(page));
        for (size_t before = 0; before < i; before++) {
            listed = listed || string_equal(fonts->items[i].family, fonts->items[before].family);
        }
        if (!listed) {
            text_append(out, ", ");
            append_family(out, fonts->items[i].family);
        }
    }
    // For editors, which ignore embedded fonts.
    text_append(out, page->style.font == NULL ? ", Arial, Helvetica, sans-serif" : "");
}

static void append_texts(const Page *page, Text *out) {
    UsedFonts fonts = used_fonts(page);
    text_append(out, "<style>\n");
    for (size_t i = 0; i < fonts.count; i++) {
        append_font_face(out, &fonts.items[i]);
    }
    text_append(out, "</style>\n<g text-rendering=\"geometricPrecision\" font-family=\"");
    append_family_list(page, &fonts, out);
    text_append(out, "\">\n");
    for (size_t i = 0; i < page->texts.count; i++) {
        append_text(out, &page->texts.items[i]);
    }
    text_append(out, "</g>\n");
    for (size_t i = 0; i < fonts.count; i++) {
        free(fonts.items[i].family);
        hb_face_destroy(fonts.items[i].face);
        hb_set_destroy(fonts.items[i].letters);
        hb_set_destroy(fonts.items[i].glyphs);
    }
    LIST_FREE(&fonts);
}

// cairo defines the recorded shapes last and then uses them once. A drawing program would show that
// as a single clone, in which nothing can be picked.
static void put_shapes_in_place(Text *svg) {
    const char *all = text_string(svg);
    const char *use = strstr(all, "<use ");
    for (const char *later = use; later != NULL; later = strstr(later + 1, "<use ")) {
        use = later;
    }
    static const char reference[] = "<use xlink:href=\"#";
    if (use == NULL || !string_starts_with(use, reference)) {
        return;
    }
    const char *id = use + strlen(reference);
    const size_t id_length = strcspn(id, "\"");
    char *opening = string_printf("<g id=\"%.*s\"", (int)id_length, id);
    const char *group = strstr(all, opening);
    free(opening);
    const char *end = group == NULL ? NULL : strstr(group, "</g>\n</defs>");
    if (end == NULL || end > use || !string_starts_with(id + id_length, "\"/>")) {
        return;
    }
    const char *shapes = group + strcspn(group, ">") + 1;
    const char *after = end + strlen("</g>\n");
    Text out = {0};
    text_append_bytes(&out, all, (size_t)(group - all));
    text_append_bytes(&out, after, (size_t)(use - after));
    text_append(&out, "<g id=\"shapes\">");
    text_append_bytes(&out, shapes, (size_t)(end - shapes));
    text_append(&out, "</g>");
    text_append(&out, id + id_length + strlen("\"/>"));
    text_free(svg);
    *svg = out;
}

void page_complete_svg(const Page *page, Text *svg) {
    put_shapes_in_place(svg);
    const char *root = strstr(text_string(svg), "<svg");
    const char *body = root == NULL ? NULL : strchr(root, '>');
    const char *end = body == NULL ? NULL : strstr(body, "</svg>");
    if (end == NULL) {
        return;
    }
    Text out = {0};
    // Versions of cairo differ in the unit that they state, if any.
    text_printf(&out,
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                "xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
                "width=\"%smm\" height=\"%smm\" viewBox=\"0 0 %s %s\" version=\"1.1\"",
                length_text(page->size.x / POINTS_PER_MM).text,
                length_text(page->size.y / POINTS_PER_MM).text, length_text(page->size.x).text,
                length_text(page->size.y).text);
    text_append_bytes(&out, body, (size_t)(end - body));
    append_texts(page, &out);
    text_append(&out, "</svg>\n");
    text_free(svg);
    *svg = out;
}
