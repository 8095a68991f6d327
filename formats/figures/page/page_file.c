// A page as the bytes of a PDF, EPS, SVG or PNG file.
#include "core/base/numbers.h"
#include "core/base/version.h"
#include "formats/figures/canvas.h"
#include "formats/figures/page/page_internal.h"

#include <cairo-pdf.h>
#include <math.h>
#include <zlib.h>

enum { MOST_PNG_SIDE = 32767, MOST_PNG_PIXELS = 250000000 };

bool page_has_format(const char *path) {
    return string_ends_with(path, ".pdf") || string_ends_with(path, ".svg") ||
           string_ends_with(path, ".eps") || string_ends_with(path, ".png");
}

static cairo_status_t make_pdf(const Page *page, Text *out) {
    cairo_t *cairo = canvas_begin(".pdf", page->size, CAIRO_FORMAT_RGB24, out);
    cairo_surface_t *surface = cairo_get_target(cairo);
    // Older pdflatex warns of a figure with a later version.
    cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_5);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Biotope " BIOTOPE_VERSION);
    page_paint(page, cairo);
    return canvas_finish(cairo, out);
}

// At the style's resolution, or as near to it as an image can be.
static void paint_shapes_as_image(const Page *page, Vector size, cairo_t *cairo) {
    const double scale =
        fmin(page->style.dpi / 72, fmin((MOST_PNG_SIDE - 1) / fmax(size.x, size.y),
                                        sqrt(MOST_PNG_PIXELS / (size.x * size.y))));
    const Vector pixels = {ceil(size.x * scale), ceil(size.y * scale)};
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)pixels.x, (int)pixels.y);
    cairo_t *painter = cairo_create(image);
    cairo_set_source_rgb(painter, 1, 1, 1);
    cairo_paint(painter);
    cairo_scale(painter, pixels.x / size.x, pixels.y / size.y);
    page_paint_shapes(page, painter);
    cairo_destroy(painter);
    cairo_save(cairo);
    cairo_scale(cairo, size.x / pixels.x, size.y / pixels.y);
    cairo_set_source_surface(cairo, image, 0, 0);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(image);
}

static cairo_status_t try_eps(const Page *page, bool flattened, Text *out) {
    // A bounding box is in whole points, so the paper is filled out to them.
    const Vector size = {ceil(page->size.x), ceil(page->size.y)};
    cairo_t *cairo = canvas_begin(".eps", size, CAIRO_FORMAT_RGB24, out);
    cairo_surface_set_fallback_resolution(cairo_get_target(cairo), 72, 72); // never kept
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_paint(cairo);
    if (flattened) {
        paint_shapes_as_image(page, size, cairo);
    } else {
        page_paint_shapes(page, cairo);
    }
    page_paint_texts(page, cairo);
    return canvas_finish(cairo, out);
}

// EPS has no transparency. cairo's own way out is an image that swallows the texts near by.
static cairo_status_t make_eps(const Page *page, Text *out) {
    const cairo_status_t status = try_eps(page, false, out);
    if (strstr(text_string(out), "\n% Fallback Image") == NULL) {
        return status;
    }
    text_clear(out);
    return try_eps(page, true, out);
}

static cairo_status_t make_svg(const Page *page, Text *out) {
    cairo_surface_t *recording = cairo_get_target(page->shapes);
    const unsigned references = cairo_surface_get_reference_count(recording);
    cairo_t *cairo = canvas_begin(".svg", page->size, CAIRO_FORMAT_RGB24, out);
    page_paint_shapes(page, cairo);
    const cairo_status_t status = canvas_finish(cairo, out);
    // cairo 1.16 never gives back the reference that it takes to write a recording as SVG.
    while (cairo_surface_get_reference_count(recording) > references) {
        cairo_surface_destroy(recording);
    }
    if (status == CAIRO_STATUS_SUCCESS) {
        page_complete_svg(page, out);
    }
    return status;
}

static void put_big_endian(uint8_t *bytes, uint32_t value) {
    for (int i = 0; i < 4; i++) {
        bytes[i] = (uint8_t)(value >> (24 - 8 * i));
    }
}

// cairo has no way to state a resolution, without which a word processor guesses the size.
static void append_with_resolution(const Text *png, double dpi, Text *out) {
    enum { SIGNATURE_AND_HEADER = 33 };
    uint8_t chunk[21] = {0, 0, 0, 9, 'p', 'H', 'Y', 's', [16] = 1};
    const uint32_t per_metre = (uint32_t)lround(dpi / 0.0254);
    put_big_endian(chunk + 8, per_metre);
    put_big_endian(chunk + 12, per_metre);
    put_big_endian(chunk + 17, (uint32_t)crc32(0, chunk + 4, 13));
    text_append_bytes(out, png->bytes, SIGNATURE_AND_HEADER);
    text_append_bytes(out, (const char *)chunk, sizeof chunk);
    text_append_bytes(out, png->bytes + SIGNATURE_AND_HEADER, png->length - SIGNATURE_AND_HEADER);
}

static Vector pixel_size(const Page *page) {
    const double scale = page->style.dpi / 72;
    return (Vector){fmax(1, round(page->size.x * scale)), fmax(1, round(page->size.y * scale))};
}

static cairo_status_t make_png(const Page *page, Text *out) {
    Text png = {0};
    cairo_t *cairo = canvas_begin(".png", pixel_size(page), CAIRO_FORMAT_RGB24, &png);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_paint(cairo);
    cairo_scale(cairo, page->style.dpi / 72, page->style.dpi / 72);
    page_paint(page, cairo);
    const cairo_status_t status = canvas_finish(cairo, &png);
    if (status == CAIRO_STATUS_SUCCESS) {
        append_with_resolution(&png, page->style.dpi, out);
    }
    text_free(&png);
    return status;
}

static bool check_size(const Page *page, const char *path, Diagnostics *diagnostics) {
    if (!(page->size.x > 0 && page->size.y > 0)) {
        diagnose_file(diagnostics, path, "the figure is empty");
        return false;
    }
    const double side = fmax(page->size.x, page->size.y);
    if (side > MOST_PAGE_SIDE) {
        const NumberText metres = number_rounded(side / POINTS_PER_MM / 1000, 3);
        diagnostic_hint(diagnose_file(diagnostics, path,
                                      "the figure would be %s m long, and a page ends at 5.08 m",
                                      metres.text),
                        "show less, or give a smaller --text-size");
        return false;
    }
    const Vector pixels = pixel_size(page);
    if (string_ends_with(path, ".png") &&
        (fmax(pixels.x, pixels.y) > MOST_PNG_SIDE || pixels.x * pixels.y > MOST_PNG_PIXELS)) {
        diagnostic_hint(diagnose_file(diagnostics, path, "%s by %s pixels are too many for a PNG",
                                      number_grouped((int64_t)pixels.x).text,
                                      number_grouped((int64_t)pixels.y).text),
                        "give a lower --dpi, or export a PDF or SVG");
        return false;
    }
    return true;
}

// Gives false if no font has one of the run's letters.
static bool check_run(const Page *page, const PageText *text, const PangoGlyphItem *run,
                      Text *borrowed, Diagnostics *diagnostics) {
    const char *letters = text->text + run->item->offset;
    bool inked = false;
    for (int i = 0; i < run->glyphs->num_glyphs; i++) {
        const PangoGlyph glyph = run->glyphs->glyphs[i].glyph;
        const gunichar letter = g_utf8_get_char(letters + run->glyphs->log_clusters[i]);
        if (glyph == PANGO_GLYPH_EMPTY) {
            continue;
        }
        if ((glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0) {
            diagnostic_hint(diagnose_error(diagnostics,
                                           "no installed font has the letter U+%04X of \"%s\"",
                                           glyph & ~PANGO_GLYPH_UNKNOWN_FLAG, text->text),
                            "install a font for its script, such as one of the Noto fonts");
            return false;
        }
        inked = inked || !g_unichar_isspace(letter);
    }
    if (!inked) {
        return true;
    }
    char *family = font_family_name(run->item->analysis.font);
    char *lacking = g_strstrip(string_copy_bytes(letters, (size_t)run->item->length));
    char *key = string_printf("\n%s\n", family);
    if (!string_equal(family, page_font(page)) && strstr(text_string(borrowed), key) == NULL) {
        text_append(borrowed, key);
        diagnostic_hint(diagnose_warning(diagnostics, "%s lacks \"%s\", which is set in %s",
                                         page_font(page), lacking, family),
                        "--font chooses another font for the whole figure");
    }
    free(key);
    free(lacking);
    free(family);
    return true;
}

bool page_check_letters(const Page *page, Diagnostics *diagnostics) {
    Text borrowed = {0}; // the families already warned of
    bool whole = true;
    for (size_t i = 0; whole && i < page->texts.count; i++) {
        const PageText *text = &page->texts.items[i];
        const PangoLayoutLine *line = pango_layout_get_line_readonly(page_shape(page, text), 0);
        for (const GSList *run = line->runs; whole && run != NULL; run = run->next) {
            whole = check_run(page, text, run->data, &borrowed, diagnostics);
        }
    }
    text_free(&borrowed);
    return whole;
}

static bool write_checked(const Page *page, const char *path, WriteMode mode,
                          Diagnostics *diagnostics) {
    Text out = {0};
    cairo_status_t status = cairo_status(page->shapes);
    if (status == CAIRO_STATUS_SUCCESS) {
        status = string_ends_with(path, ".pdf")   ? make_pdf(page, &out)
                 : string_ends_with(path, ".eps") ? make_eps(page, &out)
                 : string_ends_with(path, ".svg") ? make_svg(page, &out)
                                                  : make_png(page, &out);
    }
    if (status != CAIRO_STATUS_SUCCESS) {
        diagnose_file(diagnostics, path, "the figure cannot be drawn: %s",
                      cairo_status_to_string(status));
    }
    const bool written = status == CAIRO_STATUS_SUCCESS &&
                         file_write(path, out.bytes, out.length, mode, diagnostics);
    text_free(&out);
    return written;
}

bool page_write(const Page *page, const char *path, WriteMode mode, Diagnostics *diagnostics) {
    if (!page_has_format(path)) {
        diagnose_file(diagnostics, path, "a figure's name must end in .pdf, .svg, .eps or .png");
        return false;
    }
    const size_t first = diagnostics->count;
    const bool sound = check_size(page, path, diagnostics) && page_check_letters(page, diagnostics);
    diagnostics_name_file(diagnostics, first, path);
    return sound && write_checked(page, path, mode, diagnostics);
}
