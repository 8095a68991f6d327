#include "formats/figures/diagram/diagram.h"

#include "tests/formats/figures/sample_networks.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <cairo.h>
#include <libxml/parser.h>
#include <stdio.h>

#define AWKWARD_NAME "a\\N \"q\" <b>&lt; \xc3\xa9\\"

static const char *export_as(Scratch *scratch, const char *name, const Networks *networks) {
    Diagnostics diagnostics = {0};
    const char *path = scratch_path(scratch, name);
    const Diagram diagram = {"Ti\x01tle", networks->items, networks->count};
    assert_true(diagram_export(&diagram, path, WRITE_NEW, &diagnostics));
    assert_no_diagnostics(&diagnostics);
    return path;
}

// Runs a tool on files in the scratch folder, and gives all that it printed.
static const char *tool_output(Scratch *scratch, const char *command) {
    char *line = string_printf("cd '%s' && %s > printed 2>&1", scratch->folder, command);
    assert_int_equal(system(line), 0);
    free(line);
    return scratch_read(scratch, "printed");
}

static size_t occurrences(const char *text, const char *part) {
    size_t count = 0;
    for (; (text = strstr(text, part)) != NULL; text++) {
        count++;
    }
    return count;
}

static Networks small_networks(void) {
    Networks networks = {0};
    Network *network = networks_add(&networks, "brain", "how to swim");
    network_add_node(network, NODE_INPUT, "Eye", "green");
    network_add_node(network, NODE_INNER, AWKWARD_NAME, NULL)->properties[PROPERTY_BIAS] =
        (NodeProperty){.name = "constant", .value = 0.75};
    network_add_node(network, NODE_OUTPUT, "Tail", NULL);
    sample_link(network, 0, 1, 8.123456);
    sample_link(network, 1, 1, 0.5);
    sample_link(network, 1, 2, -3.25);
    return networks;
}

static void assert_shows_small_network(const char *text) {
    const char *const parts[] = {"Title", "how to swim", "Eye.green", AWKWARD_NAME, "constant 0.75",
                                 "Tail",  "8.12",        "0.5",       "-3.25",      "negative"};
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
    Networks networks = small_networks();
    export_as(&scratch, "a.pdf", &networks);
    assert_shows_small_network(tool_output(&scratch, "pdftotext a.pdf -"));
    assert_svg_shows_small_network(export_as(&scratch, "a.SVG", &networks));
    networks_free(&networks);
    scratch_free(&scratch);
}

TEST(stock_dot_draws_the_dot_file_without_a_warning) {
    Scratch scratch = scratch_new();
    Networks networks = small_networks();
    export_as(&scratch, "a.dot", &networks);
    const char *source = scratch_read(&scratch, "a.dot");
    assert_int_equal(occurrences(source, " -> "), 3);
    assert_contains(source, "8.123456");
    assert_string_equal(tool_output(&scratch, "dot -Tsvg a.dot -o a.svg"), "");
    assert_svg_shows_small_network(scratch_path(&scratch, "a.svg"));
    // The negative link and its sample in the legend.
    assert_int_equal(occurrences(source, "style=dashed"), 2);
    networks_free(&networks);
    scratch_free(&scratch);
}

TEST(a_png_has_enough_pixels_for_print) {
    Scratch scratch = scratch_new();
    Networks networks = small_networks();
    cairo_surface_t *image =
        cairo_image_surface_create_from_png(export_as(&scratch, "a.png", &networks));
    assert_in_range(cairo_image_surface_get_width(image), 1200, 5000);
    cairo_surface_destroy(image);
    networks_free(&networks);
    scratch_free(&scratch);
}

TEST(several_networks_share_a_figure_which_says_what_it_leaves_out) {
    Scratch scratch = scratch_new();
    Networks networks = {0};
    sample_dense(&networks);
    sample_tangle(&networks, 99, 500, 1);
    export_as(&scratch, "a.svg", &networks);
    const char *svg = scratch_read(&scratch, "a.svg");
    assert_int_equal(occurrences(svg, "class=\"edge\""), 540);
    assert_int_equal(occurrences(svg, "<title>weight"), 40);
    assert_contains(svg, "no room to write 500 of the 500 weights");
    networks_free(&networks);
    scratch_free(&scratch);
}

TEST(a_bad_path_is_refused_and_nothing_is_written) {
    Scratch scratch = scratch_new();
    Diagnostics diagnostics = {0};
    const Diagram empty = {.title = ""};
    assert_false(diagram_export(&empty, scratch_path(&scratch, "a.jpg"), WRITE_NEW, &diagnostics));
    assert_diagnosed(&diagnostics, ".pdf, .svg, .png or .dot");
    const char *path = scratch_write(&scratch, "a.svg", "mine");
    assert_false(diagram_export(&empty, path, WRITE_NEW, &diagnostics));
    assert_diagnosed(&diagnostics, "--force");
    assert_string_equal(scratch_read(&scratch, "a.svg"), "mine");
    assert_int_equal(scratch_count(&scratch), 1);
    assert_true(diagram_export(&empty, path, WRITE_REPLACE, &diagnostics));
    assert_contains(scratch_read(&scratch, "a.svg"), "<svg");
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pdf_and_svg_keep_names_and_weights_as_text),
        cmocka_unit_test(stock_dot_draws_the_dot_file_without_a_warning),
        cmocka_unit_test(a_png_has_enough_pixels_for_print),
        cmocka_unit_test(several_networks_share_a_figure_which_says_what_it_leaves_out),
        cmocka_unit_test(a_bad_path_is_refused_and_nothing_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
