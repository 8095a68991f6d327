// The DOT text, as Graphviz's own program reads it.
#include "formats/figures/diagram/dot.h"

#include "core/base/numbers.h"
#include "tests/formats/figures/sample_networks.h"
#include "tests/support/figures.h"
#include "tests/support/scratch.h"

// Frees the diagram. The caller frees the result.
static char *drawn(Diagram *diagram, const char *format) {
    const FigureStyle style = figure_style_default();
    Scratch scratch = scratch_new();
    Text text = {0};
    dot_write(diagram, &style, &text);
    const char *path = scratch_write(&scratch, "network.dot", text.bytes);
    text_free(&text);
    diagram_free(diagram);
    // It is started by its real name, from which it cannot tell the engine.
    char *output = tool_output((const char *[]){"dot", "-Kdot", format, path, NULL});
    scratch_free(&scratch);
    return output;
}

// In dot's plain format, with y up. `start` is how the node's line begins.
static Vector place_of(const char *plain, const char *start) {
    const char *line = strstr(plain, start);
    REQUIRE(line != NULL);
    const char *numbers = strchr(line + strlen("node "), ' ');
    REQUIRE(numbers != NULL);
    Vector place = {0};
    number_scan(numbers + 2 + number_scan(numbers + 1, &place.x), &place.y);
    return place;
}

TEST(dot_keeps_the_inputs_in_order_with_their_twins_in_every_panel) {
    Networks networks = {0};
    const Network *network = sample_dense(&networks);
    Diagram diagram = {0};
    diagram_add_panel(&diagram, network)->heading = string_copy("first");
    diagram_add_panel(&diagram, network)->heading = string_copy("second");
    char *plain = drawn(&diagram, "-Tplain");
    double above = HUGE_VAL;
    for (int panel = 1; panel <= 2; panel++) {
        const int downward[] = {1, 6, 2, 7, 3, 8, 4, 9, 5, 10};
        for (size_t i = 0; i < COUNT_OF(downward); i++) {
            char *start = string_printf("node p%d_n%d_", panel, downward[i]);
            assert_true(place_of(plain, start).y < above);
            above = place_of(plain, start).y;
            free(start);
        }
    }
    assert_true(place_of(plain, "node p1_n11_").x > place_of(plain, "node p1_n1_").x);
    assert_true(place_of(plain, "node table1").x > place_of(plain, "node p1_n11_").x);
    free(plain);
    networks_free(&networks);
}

TEST(names_stay_text_in_labels_and_tables) {
    const char *const name = "a\"b\\N <i>&lt; 100%_$é\\";
    Networks networks = {0};
    Network *network = networks_add(&networks, "brain", "");
    network_add_node(network, NODE_INPUT, name, NULL);
    network_add_node(network, NODE_OUTPUT, "node", NULL);
    sample_link(network, 0, 1, -2.5);
    for (DiagramForm form = DIAGRAM_GRAPH; form <= DIAGRAM_MATRIX; form++) {
        Diagram diagram = {.form = form};
        diagram_add_panel(&diagram, network);
        char *json = drawn(&diagram, "-Tjson");
        assert_contains(json, "\"text\": \"a\\\"b\\\\N <i>&lt; 100%_$é\\\\\"");
        assert_contains(json, "\"text\": \"−2.5\"");
        free(json);
    }
    networks_free(&networks);
}

TEST(every_panel_shows_its_weights) {
    Networks networks = {0};
    Network *network = sample_tangle(&networks, 3, 0, 0);
    sample_link(network, 0, 2, 41);
    Diagram diagram = {0};
    diagram_add_panel(&diagram, network)->heading = string_copy("first");
    network->links.items[0].weight = 42;
    diagram_add_panel(&diagram, network)->heading = string_copy("second");
    char *svg = drawn(&diagram, "-Tsvg");
    assert_contains(svg, ">41</text>");
    assert_contains(svg, ">42</text>");
    free(svg);
    networks_free(&networks);
}

TEST(a_large_network_comes_with_its_positions) {
    Networks networks = {0};
    Diagram diagram = {0};
    diagram_add_panel(&diagram, sample_tangle(&networks, 99, 500, 1));
    char *plain = drawn(&diagram, "-Tplain");
    assert_true(place_of(plain, "node n1_").y > place_of(plain, "node n2_").y);
    assert_true(place_of(plain, "node n1_").x < place_of(plain, "node n99_").x);
    free(plain);
    networks_free(&networks);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dot_keeps_the_inputs_in_order_with_their_twins_in_every_panel),
        cmocka_unit_test(names_stay_text_in_labels_and_tables),
        cmocka_unit_test(every_panel_shows_its_weights),
        cmocka_unit_test(a_large_network_comes_with_its_positions),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
