#include "formats/figures/diagram/graph/steps.h"

#include "tests/formats/figures/sample_networks.h"
#include "tests/support/figures.h"

typedef struct Fixture {
    Networks networks;
    Diagram diagram;
    DiagramPanel *panel;
    FigureStyle style;
    Page *page;
    Graph *graph;
} Fixture;

static void use(Fixture *f, const Network *network, const char *preset) {
    Diagnostics diagnostics = {0};
    REQUIRE(figure_style_preset(preset, &f->style, &diagnostics));
    f->page = page_new(&f->style, &diagnostics);
    REQUIRE(f->page != NULL);
    assert_no_diagnostics(&diagnostics);
    f->panel = diagram_add_panel(&f->diagram, network);
}

static GraphFacts lay_out(Fixture *f, int deadline_ms) {
    graph_free(f->graph);
    f->graph = graph_lay_out(f->page, f->panel,
                             (GraphRequest){.width = f->style.width,
                                            .most_height = f->style.most_height,
                                            .with_labels = true,
                                            .deadline_ms = deadline_ms});
    return graph_facts(f->graph);
}

static void paint(Fixture *f) {
    page_set_size(f->page, graph_facts(f->graph).size);
    graph_paint(f->graph, f->page, (Vector){0, 0});
    assert_texts_apart(f->page);
}

static void finish(Fixture *f) {
    graph_free(f->graph);
    page_free(f->page);
    diagram_free(&f->diagram);
    networks_free(&f->networks);
}

static bool says(const Fixture *f, const char *text) {
    size_t count = 0;
    const PageText *texts = page_texts(f->page, &count);
    bool found = false;
    for (size_t i = 0; i < count; i++) {
        found |= string_equal(texts[i].text, text);
    }
    return found;
}

static bool holds(Box box, Vector at) {
    return at.x > box.left && at.x < box.right && at.y > box.top && at.y < box.bottom;
}

// Walks along every link, and so does not rely on the grid that placed the labels.
static void assert_only_its_own_link_meets_each_label(const Graph *graph, bool avoids_nodes) {
    const NetworkLayout *layout = &graph->layout;
    for (size_t link = 0; link < layout->link_count; link++) {
        const Link *ends = &graph->network->links.items[link];
        const size_t steps = layout->links[link].point_count * 25;
        bool meets_own = false;
        for (size_t step = 0; step <= steps; step++) {
            const Vector at = layout_link_point(layout, link, (double)step / (double)steps);
            for (size_t other = 0; other < layout->link_count; other++) {
                if (layout->links[other].labelled && holds(graph_label_box(graph, other), at)) {
                    assert_int_equal(other, link);
                    meets_own = true;
                }
            }
            const size_t node = avoids_nodes ? layout_node_at(layout, at) : NOT_FOUND;
            assert_true(node == NOT_FOUND || node == ends->from || node == ends->to);
        }
        assert_int_equal(meets_own, layout->links[link].labelled);
    }
}

TEST(a_dense_network_has_every_weight_with_its_source_and_twins_together) {
    Fixture f = {0};
    use(&f, sample_dense(&f.networks), "nature-1col");
    const GraphFacts facts = lay_out(&f, 0);
    assert_true(facts.fits && facts.names_sources && facts.is_dense);
    assert_int_equal(facts.unlabelled, 0);
    const PlacedNode *nodes = f.graph->layout.nodes;
    for (size_t i = 0; i < 4; i++) {
        const double to_twin = nodes[i + 5].centre.y - nodes[i].centre.y;
        assert_true(to_twin > 0 && to_twin < nodes[i + 1].centre.y - nodes[i + 5].centre.y);
    }
    assert_only_its_own_link_meets_each_label(f.graph, true);
    paint(&f);
    assert_true(says(&f, "−9"));
    finish(&f);
}

TEST(recurrent_networks_fit_each_preset_with_labels_that_can_be_matched) {
    for (uint32_t seed = 0; seed < 42; seed++) {
        Fixture f = {0};
        use(&f, sample_tangle(&f.networks, 3 + seed / 2, seed, seed), figure_preset_name(seed % 6));
        const GraphFacts facts = lay_out(&f, 60000);
        assert_true(facts.fits);
        assert_null(facts.note);
        assert_true(facts.size.x < f.style.width + 0.02 &&
                    facts.size.y < f.style.most_height + 0.02);
        size_t unlabelled = 0;
        for (size_t i = 0; i < seed; i++) {
            unlabelled += !f.graph->layout.links[i].labelled;
        }
        assert_int_equal(facts.unlabelled, unlabelled);
        assert_true(seed > 24 || unlabelled == 0);
        assert_only_its_own_link_meets_each_label(f.graph, true);
        paint(&f);
        finish(&f);
    }
}

TEST(a_layout_that_overruns_falls_back_and_says_so) {
    Fixture f = {0};
    use(&f, sample_tangle(&f.networks, 18, 25, 1), "nature-2col");
    assert_null(lay_out(&f, 60000).note);
    const GraphFacts facts = lay_out(&f, -1);
    REQUIRE(facts.note != NULL);
    assert_contains(facts.note, "Graphviz");
    assert_true(facts.fits);
    assert_only_its_own_link_meets_each_label(f.graph, true);
    finish(&f);
}

TEST(a_large_network_fits_and_says_what_it_lacks) {
    Fixture f = {0};
    use(&f, sample_tangle(&f.networks, 300, 3000, 1), "nature-2col");
    const GraphFacts facts = lay_out(&f, 60000);
    assert_true(facts.fits && facts.draws_faint);
    assert_int_equal(facts.unlabelled, 3000);
    REQUIRE(facts.note != NULL);
    assert_contains(facts.note, "too many to be named");
    finish(&f);
}

TEST(what_does_not_fit_gives_a_size_that_would_do) {
    Fixture f = {0};
    use(&f, sample_dense(&f.networks), "plos");
    f.style.width = f.style.most_height = 40;
    const GraphFacts facts = lay_out(&f, 0);
    assert_false(facts.fits);
    f.style.width = facts.size.x + 2;
    f.style.most_height = facts.size.y + 2;
    assert_true(lay_out(&f, 0).fits);
    finish(&f);
}

TEST(positions_by_hand_keep_their_arrangement) {
    Fixture f = {0};
    use(&f, sample_tangle(&f.networks, 6, 6, 3), "nature-1col");
    const Vector places[] = {{0, 300}, {40, 0}, {600, 100}, {400, 420}, {1200, 380}, {1100, 20}};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        f.panel->nodes[i] = (NodeMark){.is_placed = true, .place = places[i]};
    }
    assert_true(lay_out(&f, 0).fits);
    const PlacedNode *nodes = f.graph->layout.nodes;
    for (size_t i = 1; i < COUNT_OF(places); i++) {
        assert_near((nodes[i].centre.x - nodes[0].centre.x) /
                        (nodes[4].centre.x - nodes[0].centre.x),
                    places[i].x / 1200, 1e-9);
        assert_near((nodes[i].centre.y - nodes[1].centre.y) /
                        (nodes[3].centre.y - nodes[1].centre.y),
                    places[i].y / 420, 1e-9);
    }
    assert_only_its_own_link_meets_each_label(f.graph, true);
    paint(&f);

    f.panel->nodes[1].place = places[0];
    const GraphFacts facts = lay_out(&f, 0);
    REQUIRE(facts.note != NULL);
    assert_contains(facts.note, "two nodes in one place");
    finish(&f);
}

TEST(changes_and_values_are_written_out) {
    Fixture f = {0};
    Network *network = sample_tangle(&f.networks, 3, 0, 0);
    sample_link(network, 0, 1, -3);
    sample_link(network, 1, 2, 0.5);
    sample_link(network, 0, 2, 7);
    use(&f, network, "alife-1col");
    f.panel->links[0] = (LinkMark){.change = CHANGE_VALUE, .old_weight = 2};
    f.panel->links[1].change = CHANGE_ADDED;
    f.panel->links[2].change = CHANGE_REMOVED;
    f.panel->nodes[0] = (NodeMark){.has_value = true, .value = 0.25};
    lay_out(&f, 0);
    paint(&f);
    assert_true(says(&f, "2 → −3") && says(&f, "new 0.5") && says(&f, "was 7"));
    assert_true(says(&f, "cell0 = 0.25"));
    finish(&f);
}

TEST(a_network_may_be_empty_or_have_a_twin_without_its_switch) {
    for (size_t count = 0; count < 2; count++) {
        Fixture f = {0};
        Network *network = networks_add(&f.networks, "brain", "");
        if (count > 0) {
            network_add_node(network, NODE_TWIN, "~dead", NULL);
        }
        use(&f, network, "slide");
        assert_true(lay_out(&f, 0).fits);
        paint(&f);
        assert_int_equal(says(&f, "~dead"), count);
        finish(&f);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dense_network_has_every_weight_with_its_source_and_twins_together),
        cmocka_unit_test(recurrent_networks_fit_each_preset_with_labels_that_can_be_matched),
        cmocka_unit_test(a_layout_that_overruns_falls_back_and_says_so),
        cmocka_unit_test(a_large_network_fits_and_says_what_it_lacks),
        cmocka_unit_test(what_does_not_fit_gives_a_size_that_would_do),
        cmocka_unit_test(positions_by_hand_keep_their_arrangement),
        cmocka_unit_test(changes_and_values_are_written_out),
        cmocka_unit_test(a_network_may_be_empty_or_have_a_twin_without_its_switch),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
