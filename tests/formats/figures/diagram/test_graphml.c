// Read back with libxml2. tests/e2e/long_paper.c does so with NetworkX and igraph.
#include "formats/figures/diagram/graphml.h"
#include "tests/formats/figures/sample_networks.h"
#include "tests/support/check.h"

#include <libxml/parser.h>
#include <libxml/xpath.h>
#include <libxml/xpathInternals.h>

static void assert_xpath(const Diagram *diagram, const char *path, const char *expected) {
    Text text = {0};
    graphml_append(diagram, &text);
    xmlDoc *document = xmlReadMemory(text.bytes, (int)text.length, NULL, NULL, XML_PARSE_NONET);
    REQUIRE(document != NULL);
    xmlXPathContext *context = xmlXPathNewContext(document);
    xmlXPathRegisterNs(context, (const xmlChar *)"g",
                       (const xmlChar *)"http://graphml.graphdrawing.org/xmlns");
    xmlXPathObject *result = xmlXPathEvalExpression((const xmlChar *)path, context);
    xmlChar *value = xmlXPathCastToString(result);
    assert_string_equal((const char *)value, expected);
    xmlFree(value);
    xmlXPathFreeObject(result);
    xmlXPathFreeContext(context);
    xmlFreeDoc(document);
    text_free(&text);
}

TEST(names_and_exact_weights_come_back) {
    static const char NAME[] = "a\"'<&]]>\\é目";
    Networks networks = {0};
    Network *network = networks_add(&networks, "brain", "a test");
    network_add_node(network, NODE_INPUT, NAME, NULL);
    network_add_node(network, NODE_OUTPUT, "out", NULL)->properties[PROPERTY_BIAS].value = 2.5;
    sample_link(network, 0, 1, 0.1 + 0.2);
    sample_link(network, 0, 1, -3);
    Diagram diagram = {.title = string_copy("bell\a")};
    diagram_add_panel(&diagram, network);
    assert_xpath(&diagram, "//g:node[1]/g:data[@key='label']", NAME);
    assert_xpath(&diagram, "//g:edge[2]/@source", NAME);
    assert_xpath(&diagram, "//g:edge[1]/g:data[@key='weight']", "0.30000000000000004");
    assert_xpath(&diagram, "//g:edge[2]/g:data[@key='weight']", "-3");
    assert_xpath(&diagram, "//g:node[@id='out']/g:data[@key='node_bias']", "2.5");
    assert_xpath(&diagram, "//g:data[@key='graph_name']", "bell\uFFFD");
    diagram_free(&diagram);
    networks_free(&networks);
}

TEST(panels_share_one_graph_in_which_every_id_and_key_is_sound) {
    Networks networks = {0};
    const Network *network = sample_dense(&networks);
    Diagram diagram = {0};
    diagram_add_panel(&diagram, network);
    DiagramPanel *second = diagram_add_panel(&diagram, network);
    second->links[0] = (LinkMark){.change = CHANGE_VALUE, .old_weight = 4};
    second->nodes[0] = (NodeMark){.has_value = true, .value = 1, .emphasis = EMPHASIS_MARKED};
    assert_xpath(&diagram, "concat(count(//g:graph), ' ', count(//g:node), ' ', count(//g:edge))",
                 "1 28 80");
    assert_xpath(&diagram, "count(//*[@id = following-sibling::*/@id])", "0");
    assert_xpath(&diagram, "count(//g:data[not(@key = //g:key/@id)])", "0");
    assert_xpath(&diagram, "//g:edge[g:data[@key='edge_old_weight'] = 4]/@target", "sta:move#2");
    assert_xpath(&diagram, "//g:node[g:data[@key='node_value'] = 1]/@id", "sta:different#2");
    diagram_free(&diagram);
    networks_free(&networks);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_and_exact_weights_come_back),
        cmocka_unit_test(panels_share_one_graph_in_which_every_id_and_key_is_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
