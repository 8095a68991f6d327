#include "formats/figures/page/page.h"
#include "tests/support/figures.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#define HARD_NAME "\"a\" \\ <b> & 5% _ $x (é) Ωж #surface77"

static const char *const FILES[] = {"a.pdf", "a.svg", "a.eps", "a.png"};

static FigureStyle preset(const char *name) {
    FigureStyle style;
    Diagnostics diagnostics = {0};
    REQUIRE(figure_style_preset(name, &style, &diagnostics));
    return style;
}

static Page *blank_page(const FigureStyle *style) {
    Diagnostics diagnostics = {0};
    Page *page = page_new(style, &diagnostics);
    diagnostics_free(&diagnostics);
    REQUIRE(page != NULL);
    page_set_size(page, (Vector){style->width, 120.4});
    return page;
}

static Page *specimen(const FigureStyle *style) {
    Page *page = blank_page(style);
    cairo_t *cairo = page_cairo(page);
    cairo_set_source_rgb(cairo, 1, 0, 0);
    cairo_arc(cairo, 36, 108, 8, 0, 7);
    cairo_fill(cairo);
    page_text(page, (Vector){5, 10}, "Heading",
              (TextLook){.size = style->largest_text_size, .bold = true});
    page_text(page, (Vector){style->width / 2, 30}, HARD_NAME, (TextLook){.align = TEXT_CENTRE});
    page_text(page, (Vector){10, 110}, "upwards",
              (TextLook){.size = style->least_text_size, .turned = true});
    page_paragraph(page, (Vector){60, 45}, 120,
                   "A note that is too long to stand in one line of this width.",
                   (TextLook){.italic = true});
    return page;
}

static const char *written(const Page *page, Scratch *scratch, const char *name) {
    Diagnostics diagnostics = {0};
    const char *path = scratch_path(scratch, name);
    page_write(page, path, WRITE_REPLACE, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    return path;
}

static Text bytes_of(const char *path) {
    Text bytes = {0};
    Diagnostics diagnostics = {0};
    REQUIRE(file_read(path, &bytes, &diagnostics));
    return bytes;
}

static bool holds(const Text *bytes, const char *part, size_t length) {
    for (size_t at = 0; at + length <= bytes->length; at++) {
        if (memcmp(bytes->bytes + at, part, length) == 0) {
            return true;
        }
    }
    return false;
}

static void assert_fault(char *fault, const char *part) {
    REQUIRE(fault != NULL);
    assert_contains(fault, part);
    free(fault);
}

TEST(a_pdf_has_the_size_and_the_text_of_each_preset) {
    Scratch scratch = scratch_new();
    for (size_t i = 0; figure_preset_name(i) != NULL; i++) {
        const FigureStyle style = preset(figure_preset_name(i));
        Page *page = specimen(&style);
        assert_texts_apart(page);
        const char *path = written(page, &scratch, "a.pdf");
        assert_pdf_in_style(path, &style);
        PdfFacts facts = pdf_facts(path);
        assert_near(facts.size.x, style.width, 0.01);
        assert_near(facts.smallest_text, style.least_text_size, 0.001);
        assert_near(facts.largest_text, style.largest_text_size, 0.001);
        assert_contains(text_string(&facts.text), HARD_NAME);
        pdf_facts_free(&facts);
        page_free(page);
    }
    scratch_free(&scratch);
}

TEST(the_checks_of_a_figure_find_each_fault) {
    Scratch scratch = scratch_new();
    const FigureStyle style = preset("nature-1col");
    Page *page = specimen(&style);
    const char *path = written(page, &scratch, "a.pdf");
    FigureStyle other = style;
    other.width += 1.1 * POINTS_PER_MM;
    assert_fault(pdf_style_fault(path, &other), "the width");
    other = style;
    other.most_height = 120;
    assert_fault(pdf_style_fault(path, &other), "the height");
    other = style;
    other.least_text_size = 5.1;
    assert_fault(pdf_style_fault(path, &other), "the smallest text is 5 pt");
    page_text(page, (Vector){8, 14}, "clash", (TextLook){0});
    assert_fault(page_text_fault(page), "\"clash\" lies on \"Heading\"");
    assert_fault(pdf_style_fault(written(page, &scratch, "a.pdf"), &style), "lies on");
    page_set_size(page, (Vector){20, 120});
    assert_fault(page_text_fault(page), "leaves the page");
    page_free(page);
    scratch_free(&scratch);
}

TEST(the_same_page_gives_the_same_bytes_and_no_date) {
    Scratch scratch = scratch_new();
    const FigureStyle style = preset("nature-1col");
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        Text files[2];
        for (size_t round = 0; round < 2; round++) {
            Page *page = specimen(&style);
            files[round] = bytes_of(written(page, &scratch, FILES[i]));
            page_free(page);
        }
        assert_int_equal(files[0].length, files[1].length);
        assert_memory_equal(files[0].bytes, files[1].bytes, files[0].length);
        assert_false(holds(&files[0], "CreationDate", strlen("CreationDate")));
        text_free(&files[0]);
        text_free(&files[1]);
    }
    scratch_free(&scratch);
}

TEST(svg_and_eps_keep_text_and_embed_fonts) {
    Scratch scratch = scratch_new();
    const FigureStyle style = preset("nature-1col");
    Page *page = specimen(&style);
    const char *path = written(page, &scratch, "a.svg");
    char *name =
        tool_output(WORDS("xmllint", "--huge", "--xpath", "string(//*[name()='text'][2])", path));
    assert_contains(name, HARD_NAME);
    free(name);
    const char *svg = scratch_read(&scratch, "a.svg");
    assert_contains(svg, "width=\"89mm\"");
    assert_contains(svg, "font-weight: bold; font-style: normal; src: url(data:");
    assert_contains(svg, "font-weight: normal; font-style: italic; src: url(data:");
    assert_null(strstr(svg, "<image"));
    assert_null(strstr(svg, "<use"));
    written(page, &scratch, "a.eps");
    const char *eps = scratch_read(&scratch, "a.eps");
    assert_contains(eps, "EPSF-3.0");
    assert_contains(eps, "%%BoundingBox: 0 0 253 121");
    assert_contains(eps, "%%BeginResource: font");
    assert_contains(eps, "(Heading)");
    assert_null(strstr(eps, "Fallback Image"));
    page_free(page);
    scratch_free(&scratch);
}

TEST(text_over_translucent_shapes_stays_text_in_eps) {
    Scratch scratch = scratch_new();
    const FigureStyle style = preset("nature-1col");
    Page *page = specimen(&style);
    cairo_set_source_rgba(page_cairo(page), 0, 0, 1, 0.5);
    cairo_rectangle(page_cairo(page), 1, 1, 200, 115);
    cairo_fill(page_cairo(page));
    written(page, &scratch, "a.eps");
    const char *eps = scratch_read(&scratch, "a.eps");
    assert_contains(eps, "(Heading)");
    assert_contains(eps, "/Width 2109"); // 253 pt at 600 dpi
    assert_contains(eps, "%%BoundingBox: 0 0 253 121");
    page_free(page);
    scratch_free(&scratch);
}

TEST(a_png_states_its_resolution_and_shows_the_shapes) {
    Scratch scratch = scratch_new();
    const FigureStyle style = preset("nature-1col");
    Page *page = specimen(&style);
    const char *path = written(page, &scratch, "a.png");
    Text bytes = bytes_of(path);
    assert_true(
        holds(&bytes, "pHYs\0\0\x5c\x46\0\0\x5c\x46\1\x14\x94\x43\x41", 17)); // 23,622 a metre
    cairo_surface_t *image = cairo_image_surface_create_from_png(path);
    assert_int_equal(cairo_image_surface_get_width(image), 2102);
    uint32_t pixel = 0;
    memcpy(&pixel,
           cairo_image_surface_get_data(image) +
               (ptrdiff_t)900 * cairo_image_surface_get_stride(image) + 300 * sizeof pixel,
           sizeof pixel);
    assert_int_equal(pixel & 0xffffff, 0xff0000);
    cairo_surface_destroy(image);
    text_free(&bytes);
    page_free(page);
    scratch_free(&scratch);
}

TEST(texts_are_measured_moved_and_broken_into_lines) {
    const FigureStyle style = preset("plos");
    Page *page = blank_page(&style);
    // Helvetica's digits are 0.556 em wide.
    assert_near(page_text_width(page, "2345", (TextLook){.size = 10}), 22.24, 0.02);
    cairo_translate(page_cairo(page), 100, 50);
    page_text(page, (Vector){0}, "2345", (TextLook){.size = 10, .align = TEXT_RIGHT});
    page_text(page, (Vector){0}, "a\tb\033\xff", (TextLook){0});
    const char *note = "one two three four five\nan_unbroken_name_longer_than_a_line";
    const double height = page_paragraph(page, (Vector){0, 10}, 60, note, (TextLook){0});
    assert_same_real(height, page_paragraph_height(page, 60, note, (TextLook){0}));
    size_t count = 0;
    const PageText *texts = page_texts(page, &count);
    assert_near(texts[0].box.left, 100 - 22.24, 0.02);
    assert_near((texts[0].box.top + texts[0].box.bottom) / 2, 50, 0.2);
    assert_string_equal(texts[1].text, "a b??");
    assert_string_equal(texts[2].text, "one two three");
    assert_same_real(height, (double)(count - 2) * 10);
    for (size_t i = 2; i < count; i++) {
        assert_true(texts[i].box.right <= 160.01);
    }
    page_free(page);
}

TEST(missing_fonts_and_letters_are_reported) {
    Scratch scratch = scratch_new();
    Diagnostics diagnostics = {0};
    FigureStyle style = preset("plos");
    style.font = "No Such Font";
    assert_null(page_new(&style, &diagnostics));
    assert_diagnosed(&diagnostics, "the font \"No Such Font\" is not installed");
    style.font = "Liberation Snas";
    assert_null(page_new(&style, &diagnostics));
    assert_diagnosed(&diagnostics, "did you mean \"Liberation Sans\"");
    style.font = "DejaVu Sans Condensed Bold";
    assert_null(page_new(&style, &diagnostics));
    assert_diagnosed(&diagnostics, "without a style, such as 'DejaVu Sans");
    style.font = "liberation serif";
    Page *page = blank_page(&style);
    assert_string_equal(page_font(page), "Liberation Serif");
    page_text(page, (Vector){10, 10}, "عين", (TextLook){0});
    assert_true(page_write(page, scratch_path(&scratch, "a.pdf"), WRITE_NEW, &diagnostics));
    assert_diagnosed(&diagnostics, "Liberation Serif lacks \"عين\", which is set in");
    page_text(page, (Vector){10, 30}, "x\U000D1234", (TextLook){0});
    assert_false(page_write(page, scratch_path(&scratch, "b.pdf"), WRITE_NEW, &diagnostics));
    assert_diagnosed(&diagnostics, "no installed font has the letter U+D1234");
    assert_int_equal(scratch_count(&scratch), 1);
    page_free(page);
    scratch_free(&scratch);
}

TEST(what_cannot_be_written_is_refused) {
    Scratch scratch = scratch_new();
    Diagnostics diagnostics = {0};
    const FigureStyle style = preset("plos");
    Page *page = specimen(&style);
    assert_false(
        page_write(page, scratch_write(&scratch, "a.pdf", "old"), WRITE_NEW, &diagnostics));
    assert_diagnosed(&diagnostics, "--force");
    assert_false(page_write(page, scratch_path(&scratch, "a.tiff"), WRITE_NEW, &diagnostics));
    assert_diagnosed(&diagnostics, ".pdf, .svg, .eps or .png");
    page_set_size(page, (Vector){5000, 5000});
    assert_false(page_write(page, scratch_path(&scratch, "a.png"), WRITE_NEW, &diagnostics));
    assert_diagnosed(&diagnostics, "--dpi");
    page_set_size(page, (Vector){100, 6000 * POINTS_PER_MM});
    assert_false(page_write(page, scratch_path(&scratch, "b.pdf"), WRITE_NEW, &diagnostics));
    assert_diagnosed(&diagnostics, "6 m long");
    assert_int_equal(scratch_count(&scratch), 1);
    page_free(page);
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pdf_has_the_size_and_the_text_of_each_preset),
        cmocka_unit_test(the_checks_of_a_figure_find_each_fault),
        cmocka_unit_test(the_same_page_gives_the_same_bytes_and_no_date),
        cmocka_unit_test(svg_and_eps_keep_text_and_embed_fonts),
        cmocka_unit_test(text_over_translucent_shapes_stays_text_in_eps),
        cmocka_unit_test(a_png_states_its_resolution_and_shows_the_shapes),
        cmocka_unit_test(texts_are_measured_moved_and_broken_into_lines),
        cmocka_unit_test(missing_fonts_and_letters_are_reported),
        cmocka_unit_test(what_cannot_be_written_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
