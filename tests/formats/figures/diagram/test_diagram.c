#include "formats/figures/diagram/diagram.h"

#include "tests/formats/figures/sample_networks.h"
#include "tests/support/figures.h"
#include "tests/support/scratch.h"

#include <libxml/parser.h>

#define AWKWARD_NAME "a\\N \"q\" <b>&lt; \xc3\xa9\\"

static const char *export_as(Scratch *scratch, const char *name, const Diagram *diagram) {
    Diagnostics diagnostics = {0};
    const FigureStyle style = figure_style_default();
    const char *path = scratch_path(scratch, name);
    assert_true(diagram_export(diagram, &style, path, WRITE_NEW, NULL, &diagnostics));
    assert_no_diagnostics(&diagnostics);
    return path;
}

static Diagram small_diagram(void) {
    Networks networks = {0};
    Network *network = networks_add(&networks, "brain", "how to swim");
    network_add_node(network, NODE_INPUT, "Eye", "green");
    network_add_node(network, NODE_INNER, AWKWARD_NAME, NULL)->properties[PROPERTY_BIAS] =
        (NodeProperty){.name = "constant", .value = 0.75};
    network_add_node(network, NODE_OUTPUT, "Tail", NULL);
    sample_link(network, 0, 1, 8.123456);
    sample_link(network, 1, 1, 0.5);
    sample_link(network, 1, 2, -3.25);
    Diagram diagram = {.title = string_copy("Title\x01")};
    diagram_add_panel(&diagram, network)->heading = string_copy("how to swim");
    networks_free(&networks);
    return diagram;
}

static void assert_shows_small_network(const char *text) {
    const char *const parts[] = {"Title", "how to swim", "Eye.green", AWKWARD_NAME, "constant 0.75",
                                 "Tail",  "8.12",        "0.5",       "−3.25",      "negative"};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        assert_contains(text, parts[i]);
    }
}

static void assert_svg_shows_small_network(const char *path) {
    xmlDoc *svg = xmlReadFile(path, NULL, XML_PARSE_NONET);
    REQUIRE(svg != NULL);
    xmlChar *text = xmlNodeGetContent(xmlDocGetRootElement(svg));
    assert_shows_small_network((const char *)text);
    xmlFree(text);
    xmlFreeDoc(svg);
}

TEST(pdf_and_svg_keep_names_and_weights_as_text) {
    Scratch scratch = scratch_new();
    Diagram diagram = small_diagram();
    char *text = tool_output(
        (const char *[]){"pdftotext", "-raw", export_as(&scratch, "a.pdf", &diagram), "-", NULL});
    assert_shows_small_network(text);
    free(text);
    assert_svg_shows_small_network(export_as(&scratch, "a.SVG", &diagram));
    diagram_free(&diagram);
    scratch_free(&scratch);
}

TEST(stock_dot_draws_the_dot_file_without_a_warning) {
    Scratch scratch = scratch_new();
    Diagram diagram = small_diagram();
    export_as(&scratch, "a.dot", &diagram);
    const char *source = scratch_read(&scratch, "a.dot");
    assert_contains(source, "8.123456");
    assert_contains(source, "dashed");
    char *command = string_printf("cd '%s' && dot -Tsvg a.dot -o a.svg 2>&1", scratch.folder);
    char *printed = tool_output((const char *[]){"sh", "-c", command, NULL});
    assert_string_equal(printed, "");
    assert_svg_shows_small_network(scratch_path(&scratch, "a.svg"));
    assert_int_equal(occurrences(scratch_read(&scratch, "a.svg"), "class=\"edge\""), 3);
    free(printed);
    free(command);
    diagram_free(&diagram);
    scratch_free(&scratch);
}

TEST(a_png_has_enough_pixels_for_print) {
    Scratch scratch = scratch_new();
    Diagram diagram = small_diagram();
    cairo_surface_t *image =
        cairo_image_surface_create_from_png(export_as(&scratch, "a.png", &diagram));
    assert_in_range(cairo_image_surface_get_width(image), 1200, 5000);
    cairo_surface_destroy(image);
    diagram_free(&diagram);
    scratch_free(&scratch);
}

TEST(the_extension_names_the_format) {
    Scratch scratch = scratch_new();
    Diagram diagram = small_diagram();
    const char *const files[][2] = {
        {"a.eps", "EPSF"}, {"a.gv", "digraph"}, {"a.graphml", "<graphml"}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        export_as(&scratch, files[i][0], &diagram);
        assert_contains(scratch_read(&scratch, files[i][0]), files[i][1]);
    }
    diagram_free(&diagram);
    scratch_free(&scratch);
}

TEST(a_bad_path_is_refused_and_nothing_is_written) {
    Scratch scratch = scratch_new();
    Diagnostics diagnostics = {0};
    const FigureStyle style = figure_style_default();
    const Diagram empty = {0};
    assert_false(diagram_export(&empty, &style, scratch_path(&scratch, "a.jpg"), WRITE_NEW, NULL,
                                &diagnostics));
    assert_diagnosed(&diagnostics, ".pdf, .svg, .eps, .png, .dot or .graphml");
    const char *path = scratch_write(&scratch, "a.svg", "mine");
    assert_false(diagram_export(&empty, &style, path, WRITE_NEW, NULL, &diagnostics));
    assert_diagnosed(&diagnostics, "--force");
    assert_string_equal(scratch_read(&scratch, "a.svg"), "mine");
    assert_int_equal(scratch_count(&scratch), 1);
    assert_true(diagram_export(&empty, &style, path, WRITE_REPLACE, NULL, &diagnostics));
    assert_contains(scratch_read(&scratch, "a.svg"), "<svg");
    scratch_free(&scratch);
}

TEST(a_figure_that_cannot_fit_names_the_options_that_help_and_writes_nothing) {
    Scratch scratch = scratch_new();
    Diagnostics diagnostics = {0};
    Diagram diagram = small_diagram();
    FigureStyle style = figure_style_default();
    style.width = 20 * POINTS_PER_MM;
    style.most_height = 15 * POINTS_PER_MM;
    assert_false(diagram_export(&diagram, &style, scratch_path(&scratch, "a.pdf"), WRITE_NEW, NULL,
                                &diagnostics));
    REQUIRE(diagnostics.count == 1);
    assert_contains(diagnostics.items[0].message, "a width of 20 mm and a height of 15 mm");
    assert_contains(diagnostics.items[0].hint, "--width");
    assert_diagnosed(&diagnostics, "--strongest N");
    assert_int_equal(scratch_count(&scratch), 0);
    diagram_free(&diagram);
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pdf_and_svg_keep_names_and_weights_as_text),
        cmocka_unit_test(stock_dot_draws_the_dot_file_without_a_warning),
        cmocka_unit_test(a_png_has_enough_pixels_for_print),
        cmocka_unit_test(the_extension_names_the_format),
        cmocka_unit_test(a_bad_path_is_refused_and_nothing_is_written),
        cmocka_unit_test(a_figure_that_cannot_fit_names_the_options_that_help_and_writes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
