#include "formats/figures/diagram/diagram.h"

#include "formats/figures/diagram/rule_table.h"
#include "formats/figures/layout/link_style.h"
#include "tests/formats/figures/sample_networks.h"
#include "tests/support/figures.h"

#include <math.h>

typedef struct Figure {
    Page *page;
    DiagramOutcome outcome;
    Text words; // each text and a blank
    size_t warnings;
} Figure;

static Figure figure_of(const Diagram *diagram, const char *preset) {
    Diagnostics diagnostics = {0};
    FigureStyle style = figure_style_default();
    REQUIRE(preset == NULL || figure_style_preset(preset, &style, &diagnostics));
    Figure figure = {0};
    figure.page = diagram_page(diagram, &style, &figure.outcome, &diagnostics);
    REQUIRE(figure.page != NULL);
    assert_texts_apart(figure.page);
    assert_true(preset == NULL || fabs(page_size(figure.page).x - style.width) < 1e-6);
    assert_true(preset == NULL || page_size(figure.page).y <= style.most_height);
    size_t count = 0;
    const PageText *texts = page_texts(figure.page, &count);
    for (size_t i = 0; i < count; i++) {
        text_printf(&figure.words, "%s ", texts[i].text);
    }
    for (size_t i = 0; i < diagnostics.count; i++) {
        figure.warnings += diagnostics.items[i].severity == SEVERITY_WARNING;
    }
    diagnostics_free(&diagnostics);
    return figure;
}

static void figure_free(Figure *figure) {
    page_free(figure->page);
    text_free(&figure->words);
}

static DiagramPanel *add_dense(Diagram *diagram) {
    Networks networks = {0};
    DiagramPanel *panel = diagram_add_panel(diagram, sample_dense(&networks));
    networks_free(&networks);
    return panel;
}

static DiagramPanel *add_tangle(Diagram *diagram, uint32_t nodes, size_t links) {
    Networks networks = {0};
    DiagramPanel *panel = diagram_add_panel(diagram, sample_tangle(&networks, nodes, links, 1));
    networks_free(&networks);
    return panel;
}

static bool is_row_name(const PageText *text, const char *name, Vector cell) {
    return text->look.align == TEXT_RIGHT && string_equal(text->text, name) &&
           fabs(text->at.y - cell.y) < 0.01;
}

// Reads a matrix as a person would: left to the row's name, and up to the nearest head.
static const char *cell_text(const Page *page, const char *from, const char *to) {
    size_t count = 0;
    const PageText *texts = page_texts(page, &count);
    for (size_t head = 0; head < count; head++) {
        size_t row = head;
        for (size_t i = head + 1; string_equal(texts[head].text, to) && i < count &&
                                  !string_equal(texts[i].text, "from \\ to");
             i++) {
            row = texts[i].look.align == TEXT_RIGHT ? i : row;
            if (fabs(texts[i].at.x - texts[head].at.x) < 0.01 &&
                is_row_name(&texts[row], from, texts[i].at)) {
                return texts[i].text;
            }
        }
    }
    return "";
}

static void assert_matrix_has_each_weight(const Page *page, const Network *network) {
    for (size_t i = 0; i < network->links.count; i++) {
        const Link *link = &network->links.items[i];
        const char *cell = cell_text(page, network->nodes.items[link->from].title,
                                     network->nodes.items[link->to].title);
        if (strchr(cell, ',') != NULL) {
            assert_contains(cell, link_printed_label(link->weight).text);
        } else {
            assert_string_equal(cell, link_printed_label(link->weight).text);
        }
    }
}

TEST(a_dense_network_gets_a_matrix_and_a_small_one_labels) {
    Diagram diagram = {0};
    const DiagramPanel *panel = add_dense(&diagram);
    Figure figure = figure_of(&diagram, "nature-2col");
    assert_true(figure.outcome.has_graph && figure.outcome.has_matrix);
    assert_false(figure.outcome.has_labels || figure.outcome.has_shading);
    assert_matrix_has_each_weight(figure.page, &panel->network);
    figure_free(&figure);
    diagram.panels.items[0].network.links.count = 3;
    figure = figure_of(&diagram, "nature-2col");
    assert_true(figure.outcome.has_labels && !figure.outcome.has_matrix);
    figure_free(&figure);
    diagram_free(&diagram);
}

TEST(a_wide_matrix_goes_on_in_bands_and_loses_no_weight) {
    Diagram diagram = {.form = DIAGRAM_MATRIX};
    const DiagramPanel *panel = add_tangle(&diagram, 30, 45);
    Figure figure = figure_of(&diagram, "nature-1col");
    const char *first = strstr(figure.words.bytes, "from \\ to");
    REQUIRE(first != NULL);
    assert_contains(first + 1, "from \\ to");
    assert_matrix_has_each_weight(figure.page, &panel->network);
    figure_free(&figure);
    diagram_free(&diagram);
}

TEST(a_matrix_alone_shows_changes_values_and_thresholds) {
    Diagram diagram = {.form = DIAGRAM_MATRIX};
    DiagramPanel *panel = add_dense(&diagram);
    panel->links[0] = (LinkMark){EMPHASIS_MARKED, CHANGE_VALUE, 4};
    panel->links[1].change = CHANGE_ADDED;
    panel->links[2].change = CHANGE_REMOVED;
    panel->nodes[12] = (NodeMark){.has_value = true, .value = 17};
    panel->network.nodes.items[11].properties[PROPERTY_THRESHOLD] =
        (NodeProperty){.name = "threshold", .value = 7};
    Figure figure = figure_of(&diagram, "plos");
    assert_string_equal(cell_text(figure.page, "different", "move"), "4→−2");
    assert_string_equal(cell_text(figure.page, "bigger", "move"), "0→5");
    assert_string_equal(cell_text(figure.page, "related", "move"), "−9→0");
    assert_string_equal(cell_text(figure.page, "threshold", "fight"), "7");
    assert_contains(figure.words.bytes, "eat = 17");
    assert_true(strstr(figure.words.bytes, "~different") < strstr(figure.words.bytes, "bigger"));
    figure_free(&figure);
    diagram_free(&diagram);
}

TEST(several_networks_share_a_figure_which_says_what_it_leaves_out) {
    Diagram diagram = {.form = DIAGRAM_GRAPH};
    add_dense(&diagram)->heading = string_copy("first");
    add_tangle(&diagram, 99, 500)->heading = string_copy("second");
    LIST_PUSH(&diagram.notes, string_copy("A note."));
    Figure figure = figure_of(&diagram, NULL);
    assert_contains(figure.words.bytes, "a first ");
    assert_contains(figure.words.bytes, "b second ");
    assert_contains(figure.words.bytes, "A note. ");
    assert_contains(figure.words.bytes, "no room to write 500 of the 540 weights");
    assert_int_equal(figure.warnings, 1);
    figure_free(&figure);
    diagram_free(&diagram);
}

TEST(a_huge_matrix_is_shaded_and_says_so) {
    Diagram diagram = {.form = DIAGRAM_MATRIX};
    add_tangle(&diagram, 300, 3000);
    Figure figure = figure_of(&diagram, "nature-1col");
    assert_true(figure.outcome.has_shading);
    assert_contains(figure.words.bytes, "weights by shade. Only some rows and columns are named.");
    assert_int_equal(figure.warnings, 1);
    figure_free(&figure);
    diagram_free(&diagram);
}

TEST(a_fixed_veto_does_not_set_the_scale) {
    Diagram diagram = {0};
    Network *network = &add_dense(&diagram)->network;
    for (size_t i = 1; i < network->links.count; i++) {
        network->links.items[i].gene.editable = true;
    }
    network->links.items[0].weight = -1000;
    Figure figure = figure_of(&diagram, "nature-2col");
    assert_contains(figure.words.bytes, "≥ 10 ");
    assert_string_equal(cell_text(figure.page, "different", "move"), "−1000");
    figure_free(&figure);
    diagram_free(&diagram);
}

TEST(a_table_of_rules_joins_situations_with_one_outcome) {
    Networks networks = {0};
    Network *network = networks_add(&networks, "rule", "what to do");
    const char *const names[] = {"hungry", "idle", "near", "eat", "rest"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Node *node = network_add_node(network, i < 3 ? NODE_SWITCH : NODE_CHOICE, names[i], NULL);
        node->activation = i < 3 ? ACTIVATION_LINEAR : ACTIVATION_TABLE;
        node->truth_table = i == 3 ? 0xA0 : 0x5F; // eat while hungry and near
    }
    Diagram diagram = {0};
    DiagramPanel *panel = diagram_add_panel(&diagram, network);
    Figure figure = figure_of(&diagram, "nature-1col");
    assert_true(figure.outcome.has_table && !figure.outcome.has_graph);
    assert_string_equal(figure.words.bytes,
                        "hungry near choice yes yes eat yes no rest no either rest ");
    panel->nodes[0] = (NodeMark){.has_value = true, .value = 0};
    panel->nodes[4].emphasis = EMPHASIS_MARKED;
    WordTable table = rule_table(panel);
    assert_true(!table.marked.items[1] && !table.marked.items[2] && table.marked.items[3]);
    word_table_free(&table);
    figure_free(&figure);
    diagram_free(&diagram);
    networks_free(&networks);
}

TEST(genes_and_a_body_are_parts_of_the_figure) {
    Diagram diagram = {.body = NEW(Scene)};
    scene_disc(diagram.body, 1, (Vector){5, 5}, 40, color_from_hex(0x336699));
    LIST_PUSH(&diagram.genes,
              (DiagramGene){string_copy("speed"), string_copy("3"), string_copy("2")});
    for (size_t i = 0; figure_preset_name(i) != NULL; i++) {
        Figure figure = figure_of(&diagram, figure_preset_name(i));
        assert_string_equal(figure.words.bytes, "a body b genes gene before after speed 2 3 ");
        figure_free(&figure);
    }
    diagram_free(&diagram);
}

TEST(a_body_names_the_parts_that_its_network_has) {
    Networks networks = {0};
    Network *network = networks_add(&networks, "brain", "how to swim");
    network_add_node(network, NODE_INPUT, "Eye", "red")->record = 1;
    network_add_node(network, NODE_INPUT, "Eye", "green")->record = 1;
    network_add_node(network, NODE_OUTPUT, "Tail", NULL)->record = 2;
    sample_link(network, 0, 2, 3);
    Diagram diagram = {.body = NEW(Scene)};
    diagram_add_panel(&diagram, network);
    scene_disc(diagram.body, 1, (Vector){30, 0}, 9, color_from_hex(0x336699));
    scene_disc(diagram.body, 2, (Vector){-30, 0}, 9, color_from_hex(0x336699));
    scene_key(diagram.body, color_from_hex(0x336699), "organ");
    for (size_t i = 0; figure_preset_name(i) != NULL; i++) {
        Figure figure = figure_of(&diagram, figure_preset_name(i));
        assert_contains(figure.words.bytes, "a body Tail Eye organ b brain ");
        figure_free(&figure);
    }
    diagram_free(&diagram);
    networks_free(&networks);
}

TEST(five_dense_stages_keep_all_their_weights_in_each_preset) {
    Diagram diagram = {0};
    for (size_t i = 0; i < 5; i++) {
        add_dense(&diagram)->heading = string_copy("what to do with the touching block");
    }
    for (size_t i = 0; figure_preset_name(i) != NULL; i++) {
        Figure figure = figure_of(&diagram, figure_preset_name(i));
        assert_true(figure.outcome.has_matrix && !figure.outcome.has_shading);
        assert_int_equal(figure.warnings, 0);
        assert_matrix_has_each_weight(figure.page, &diagram.panels.items[0].network);
        figure_free(&figure);
    }
    diagram_free(&diagram);
}

TEST(a_large_network_with_no_preset_is_not_metres_long) {
    Diagram diagram = {0};
    add_tangle(&diagram, 300, 3000);
    Figure figure = figure_of(&diagram, NULL);
    assert_true(figure.outcome.has_graph);
    assert_true(page_size(figure.page).y < 1500 * POINTS_PER_MM);
    figure_free(&figure);
    diagram_free(&diagram);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dense_network_gets_a_matrix_and_a_small_one_labels),
        cmocka_unit_test(a_wide_matrix_goes_on_in_bands_and_loses_no_weight),
        cmocka_unit_test(a_matrix_alone_shows_changes_values_and_thresholds),
        cmocka_unit_test(several_networks_share_a_figure_which_says_what_it_leaves_out),
        cmocka_unit_test(a_huge_matrix_is_shaded_and_says_so),
        cmocka_unit_test(a_fixed_veto_does_not_set_the_scale),
        cmocka_unit_test(a_table_of_rules_joins_situations_with_one_outcome),
        cmocka_unit_test(genes_and_a_body_are_parts_of_the_figure),
        cmocka_unit_test(a_body_names_the_parts_that_its_network_has),
        cmocka_unit_test(five_dense_stages_keep_all_their_weights_in_each_preset),
        cmocka_unit_test(a_large_network_with_no_preset_is_not_metres_long),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
