// What a figure shows for each choice, before it is laid out.
#include "formats/xml/creature_xml.h"
#include "tests/inspector/export/figure_bench.h"

enum { STB, STA };

static const DiagramPanel *draw_one(Bench *bench) {
    REQUIRE(bench_draw(bench));
    assert_int_equal(bench->diagram.panels.count, 1);
    return &bench->diagram.panels.items[0];
}

static void assert_refused(Bench *bench, const char *part) {
    assert_false(bench_draw(bench));
    assert_diagnosed(&bench->diagnostics, part);
}

TEST(the_plain_figure_has_every_network_under_its_heading) {
    Bench bench = bench_new(FIGHTER);
    REQUIRE(bench_draw(&bench));
    assert_string_equal(bench.diagram.title, "Fighter");
    assert_int_equal(bench.diagram.panels.count, 5);
    assert_contains(bench.diagram.panels.items[STA].heading, "sta: what to do");
    assert_int_equal(bench.diagram.panels.items[STA].network.links.count, 4);
    assert_int_equal(bench.diagram.notes.count, 0);
    assert_null(bench.diagram.body);
    bench.request.title = "";
    bench.request.body = true;
    REQUIRE(bench_draw(&bench));
    assert_null(bench.diagram.title);
    assert_true(bench.diagram.body->shapes.count > 0);
    bench_free(&bench);
}

TEST(a_creature_with_no_network_shows_its_genes) {
    Bench bench = bench_new("<creature world='sticks'><genotype>X(X,X)</genotype></creature>");
    REQUIRE(bench_draw(&bench));
    bool has_genotype = false;
    for (size_t i = 0; i < bench.diagram.genes.count; i++) {
        has_genotype |= string_equal(bench.diagram.genes.items[i].value, "X(X,X)");
    }
    assert_true(has_genotype);
    bench.request.filter.strongest = 3;
    assert_refused(&bench, "no links to choose among");
    bench.request.is_one_of_many = true;
    assert_true(bench_draw(&bench));
    bench_free(&bench);
}

TEST(a_long_genotype_is_cut_short_and_says_so) {
    Text xml = {0};
    text_append(&xml, "<creature world='sticks'><genotype>");
    for (size_t i = 0; i < 60; i++) {
        text_append(&xml, "LlRrX");
    }
    text_append(&xml, "</genotype></creature>");
    Bench bench = bench_new(xml.bytes);
    REQUIRE(bench_draw(&bench));
    size_t cuts = 0;
    for (size_t i = 0; i < bench.diagram.genes.count; i++) {
        const char *value = bench.diagram.genes.items[i].value;
        assert_true(strlen(value) < 300);
        cuts += strstr(value, "LlRrX\u2026 (the rest is left out)") != NULL;
    }
    assert_int_equal(cuts, 1);
    bench_free(&bench);
    text_free(&xml);
}

TEST(filters_keep_the_right_links_and_count_the_rest) {
    Bench bench = bench_new(SCOUT);
    bench.request.filter = (DiagramFilter){.strongest = 2};
    const DiagramPanel *panel = draw_one(&bench);
    assert_int_equal(panel->network.links.count, 2);
    assert_int_equal(panel->network.nodes.count, 3);
    assert_same_real(panel->network.links.items[link_of(panel, "Eye.green", "Tail")].weight, 8);
    assert_same_real(panel->network.links.items[link_of(panel, "Brain", "Tail")].weight, 5);
    assert_contains(bench.diagram.notes.items[0],
                    "Shows 2 of 4 links. Left out: 2 links beyond the 2 strongest; ");

    bench.request.filter = (DiagramFilter){.threshold = 2};
    panel = draw_one(&bench);
    assert_same_real(panel->network.links.items[link_of(panel, "Mouth", "Memory")].weight, -2);
    assert_contains(bench.diagram.notes.items[0], "3 of 4 links. Left out: 1 link weaker than 2;");

    bench.request.filter = (DiagramFilter){.reaching = "memory", .threshold = 1};
    assert_int_equal(draw_one(&bench)->network.links.count, 1);
    assert_contains(bench.diagram.notes.items[0],
                    "2 links not leading to Memory; 1 link weaker than 1;");

    bench.request.filter = (DiagramFilter){.reaching = "Tale"};
    assert_refused(&bench, "did you mean \"Tail\"");
    bench.request.filter = (DiagramFilter){.reaching = "Eye"};
    assert_refused(&bench, "no link leads to Eye");
    bench.request.filter = (DiagramFilter){.threshold = 9};
    assert_refused(&bench, "has the size 8");
    bench_free(&bench);
}

TEST(a_filter_tells_of_lost_networks_and_of_a_tie_that_it_cuts) {
    Bench bench = bench_new(FIGHTER);
    bench.request.filter = (DiagramFilter){.reaching = "fight", .strongest = 1};
    const DiagramPanel *panel = draw_one(&bench);
    assert_contains(bench.diagram.notes.items[0], "some as strong as the weakest shown");
    assert_contains(bench.diagram.notes.items[0], "the networks stb, ssb, ssa, soa.");
    assert_int_equal(panel->network.nodes.items[0].twin, NOT_FOUND);
    bench_free(&bench);
}

TEST(activity_marks_what_fed_the_winner) {
    Bench bench = bench_new(FIGHTER);
    bench_input(&bench, STA, "different", "true");
    bench.request.activity = true;
    REQUIRE(bench_draw(&bench));
    const DiagramPanel *sta = &bench.diagram.panels.items[STA];
    assert_same_real(sta->nodes[node_of(sta, "fight")].value, 6);
    assert_int_equal(sta->nodes[node_of(sta, "fight")].emphasis, EMPHASIS_MARKED);
    assert_int_equal(sta->nodes[node_of(sta, "move")].emphasis, EMPHASIS_PLAIN);
    assert_int_equal(sta->nodes[node_of(sta, "bigger")].emphasis, EMPHASIS_FAINT);
    assert_int_equal(sta->links[link_of(sta, "different", "fight")].emphasis, EMPHASIS_MARKED);
    assert_int_equal(sta->links[link_of(sta, "~hungry", "fight")].emphasis, EMPHASIS_MARKED);
    assert_int_equal(sta->links[link_of(sta, "bigger", "fight")].emphasis, EMPHASIS_FAINT);
    assert_int_equal(sta->links[link_of(sta, "~dead", "move")].emphasis, EMPHASIS_PLAIN);
    assert_contains(sta->heading, "(fight wins by 2)");
    const DiagramPanel *last = &bench.diagram.panels.items[4];
    assert_contains(last->heading, "(not reached)");
    assert_false(last->nodes[0].has_value);
    assert_string_equal(bench.diagram.notes.items[0],
                        "Activity for the inputs shown; sta ends the move: fight.");

    bench.request.filter.threshold = 2;
    REQUIRE(bench_draw(&bench));
    assert_contains(bench.diagram.notes.items[1], "1 would be marked");
    bench_free(&bench);
}

TEST(without_a_contest_activity_follows_the_largest_contribution) {
    Bench bench = bench_new(SCOUT);
    bench.request.activity = true;
    bench_input(&bench, 0, "Eye.green", "0.5");
    const DiagramPanel *panel = draw_one(&bench);
    assert_same_real(panel->nodes[node_of(panel, "Tail")].value, 9);
    assert_int_equal(panel->links[link_of(panel, "Brain", "Tail")].emphasis, EMPHASIS_MARKED);
    assert_int_equal(panel->links[link_of(panel, "Eye.green", "Tail")].emphasis, EMPHASIS_PLAIN);
    bench_input(&bench, 0, "Eye.green", "1");
    panel = draw_one(&bench);
    assert_int_equal(panel->links[link_of(panel, "Brain", "Tail")].emphasis, EMPHASIS_PLAIN);
    assert_int_equal(panel->links[link_of(panel, "Eye.green", "Tail")].emphasis, EMPHASIS_MARKED);
    assert_contains(bench.diagram.notes.items[0], "1 step from rest");
    bench_free(&bench);
}

static Genome *compare_with(Bench *bench, const char *xml) {
    Genome *other = genome_from_xml("other", xml, strlen(xml), &bench->diagnostics);
    REQUIRE(other != NULL);
    bench->request.other = other;
    return other;
}

TEST(a_difference_keeps_what_is_lost_and_tells_the_other_genes) {
    Bench bench = bench_new(SCOUT);
    Genome *other = compare_with(
        &bench,
        "<creature world='cambrium' name='Elder'><brain id='Brain' constant='1'/>"
        "<eye id='Eye' at='-10deg'/><mouth id='Mouth' at='0'/><brain id='Lost' constant='2'/>"
        "<tail id='Tail' at='180deg' formula='Eye.green*20 + Brain*5 + Lost*3'/></creature>");
    const DiagramPanel *panel = draw_one(&bench);
    const LinkMark changed = panel->links[link_of(panel, "Eye.green", "Tail")];
    assert_int_equal(changed.change, CHANGE_VALUE);
    assert_same_real(changed.old_weight, 20);
    assert_int_equal(panel->links[link_of(panel, "Brain", "Tail")].emphasis, EMPHASIS_FAINT);
    assert_int_equal(panel->links[link_of(panel, "Mouth", "Memory")].change, CHANGE_ADDED);
    assert_int_equal(panel->links[link_of(panel, "Lost", "Tail")].change, CHANGE_REMOVED);
    assert_same_real(panel->network.links.items[link_of(panel, "Lost", "Tail")].weight, 3);
    assert_int_equal(panel->nodes[node_of(panel, "Lost")].change, CHANGE_REMOVED);
    assert_int_equal(panel->nodes[node_of(panel, "Memory")].change, CHANGE_ADDED);
    assert_string_equal(bench.diagram.notes.items[0],
                        "Compared with Elder: 1 link changed, 2 added, 1 removed.");
    assert_contains(bench.diagram.notes.items[1], "eye Eye: at −10° → −30°");
    bench.request.filter.threshold = 15;
    bench.request.names_path = scratch_write(&bench.scratch, "names", "Eye = Auge\nLost = gone");
    assert_int_equal(draw_one(&bench)->network.links.count, 1);
    assert_string_equal(bench.diagram.notes.items[1], "Other changes: Auge: at −10° → −30°.");
    assert_contains(bench.diagram.notes.items[2], "3 would be marked");
    genome_free(other);
    bench_free(&bench);
}

TEST(a_link_that_is_now_left_out_counts_as_removed) {
    Bench bench = bench_new(FIGHTER_WITH(""));
    Genome *other = compare_with(&bench, FIGHTER);
    bench.request.network = STA;
    const DiagramPanel *panel = draw_one(&bench);
    assert_int_equal(panel->network.links.count, 4);
    assert_same_real(panel->network.links.items[link_of(panel, "bigger", "fight")].weight, -7);
    assert_contains(bench.diagram.notes.items[0], ": 4 links removed.");
    const Node *twin = &panel->network.nodes.items[node_of(panel, "~dead")];
    assert_int_equal(twin->twin, node_of(panel, "dead"));
    genome_free(other);
    bench_free(&bench);
}

#define STICKS(genotype) "<creature world='sticks'><genotype>" genotype "</genotype></creature>"

TEST(a_lost_neuron_keeps_apart_from_the_one_that_took_its_number) {
    Bench bench = bench_new(STICKS("X[Sin]X[|,-1:2]"));
    Genome *other = compare_with(&bench, STICKS("X[T][Sin]X[|,-1:2,-2:3]"));
    const DiagramPanel *panel = draw_one(&bench);
    assert_int_equal(panel->links[link_of(panel, "n0 (old)", "n1")].change, CHANGE_REMOVED);
    assert_int_equal(panel->links[link_of(panel, "n0", "n1")].change, CHANGE_NONE);
    genome_free(other);
    bench_free(&bench);
}

TEST(names_replace_nodes_parts_channels_twins_and_networks) {
    Bench bench = bench_new(SCOUT);
    bench.request.names_path = scratch_write(&bench.scratch, "names",
                                             "\xEF\xBB\xBF# for the paper\r\n\r\neye = Auge\r\n"
                                             ".green\tgrün\r\nEye.red = \"a = <b> & 眼 #1\"\r\n"
                                             "brain = Net\r\n");
    const DiagramPanel *panel = draw_one(&bench);
    assert_string_equal(title_of(panel, "Eye.green"), "Auge, grün");
    assert_string_equal(title_of(panel, "Eye.red"), "a = <b> & 眼 #1");
    assert_string_equal(title_of(panel, "Brain"), "Brain");
    assert_string_equal(panel->heading, "Net");
    bench_free(&bench);

    bench = bench_new(FIGHTER);
    bench.request.names_path = scratch_write(
        &bench.scratch, "names", "sta:dead = corpse\ndead = lifeless\nmove = flee\nsta = Contact");
    bench_input(&bench, STA, "different", "true");
    bench_input(&bench, STA, "bigger", "true");
    bench.request.activity = true;
    REQUIRE(bench_draw(&bench));
    assert_string_equal(title_of(&bench.diagram.panels.items[STA], "~dead"), "~corpse");
    assert_string_equal(title_of(&bench.diagram.panels.items[STB], "dead"), "lifeless");
    assert_string_equal(bench.diagram.panels.items[STA].heading, "Contact (flee wins by 4)");
    assert_contains(bench.diagram.notes.items[0], "Contact ends the move: flee");
    bench_free(&bench);
}

TEST(a_mistake_in_the_names_gives_its_line) {
    static const char *const CASES[][2] = {{"\nTale = fin", "names:2: error: no node is named"},
                                           {"Tale = fin", "did you mean \"Tail\""},
                                           {"brian:Tail = fin", "\"brain\""},
                                           {"Tail fin", "names:1: error: a name and \"=\""},
                                           {"Tail =", "nothing follows"},
                                           {"Tail = a\rTail = b", "already, in line 1"}};
    Bench bench = bench_new(SCOUT);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        bench.request.names_path = scratch_write(&bench.scratch, "names", CASES[i][0]);
        assert_refused(&bench, CASES[i][1]);
    }
    bench.request.names_path = scratch_write(&bench.scratch, "names", "");
    assert_true(bench_draw(&bench));
    assert_diagnosed(&bench.diagnostics, "warning: the file names no node");
    bench.request.names_path = scratch_write(&bench.scratch, "names", "Tale = fin");
    bench.request.is_one_of_many = true;
    assert_true(bench_draw(&bench));
    bench_free(&bench);
}

TEST(positions_are_read_as_people_type_them_and_as_they_were_written) {
    static const char *const SPELLINGS[] = {"Tail = 1.5 -20",         "brain:tail=1.5,-20",
                                            "Tail = (1.5, \u221220)", "Tail\t1,5\t-20",
                                            "Tail = 1,5; -20",        "Tail = 1.5 , -2e1\r\n"};
    Bench bench = bench_new(SCOUT);
    NodePositions positions;
    bench.request.positions = &positions;
    for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++) {
        const char *path = scratch_write(&bench.scratch, "places", SPELLINGS[i]);
        REQUIRE(positions_read(path, &positions, &bench.diagnostics));
        const DiagramPanel *panel = draw_one(&bench);
        assert_false(panel->nodes[node_of(panel, "Brain")].is_placed);
        assert_true(panel->nodes[node_of(panel, "Tail")].is_placed);
        assert_same_real(panel->nodes[node_of(panel, "Tail")].place.x, 1.5);
        assert_same_real(panel->nodes[node_of(panel, "Tail")].place.y, -20);
        positions_free(&positions);
    }
    static const char *const MISTAKES[] = {"Tail = 3", "Tail = 1 2 3", "Tail = 1,5,2", "Tail = a b",
                                           "Tail = 1e999 0"};
    for (size_t i = 0; i < COUNT_OF(MISTAKES); i++) {
        assert_false(positions_read(scratch_write(&bench.scratch, "places", MISTAKES[i]),
                                    &positions, &bench.diagnostics));
        assert_diagnosed(&bench.diagnostics, "places:1");
    }
    NodePositions dragged = {0};
    positions_add(&dragged, "brain", "Tale", (Vector){100.0 / 3, -1e-7});
    const char *path = bench.request.positions_path = scratch_path(&bench.scratch, "dragged");
    REQUIRE(positions_write(&dragged, path, WRITE_NEW, &bench.diagnostics));
    REQUIRE(positions_read(path, &positions, &bench.diagnostics));
    assert_memory_equal(&positions.items[0].place, &dragged.items[0].place, sizeof(Vector));
    assert_refused(&bench, "dragged:3: error: no node is named \"Tale\"");
    positions_free(&positions);
    positions_free(&dragged);
    bench_free(&bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_plain_figure_has_every_network_under_its_heading),
        cmocka_unit_test(a_creature_with_no_network_shows_its_genes),
        cmocka_unit_test(a_long_genotype_is_cut_short_and_says_so),
        cmocka_unit_test(filters_keep_the_right_links_and_count_the_rest),
        cmocka_unit_test(a_filter_tells_of_lost_networks_and_of_a_tie_that_it_cuts),
        cmocka_unit_test(activity_marks_what_fed_the_winner),
        cmocka_unit_test(without_a_contest_activity_follows_the_largest_contribution),
        cmocka_unit_test(a_difference_keeps_what_is_lost_and_tells_the_other_genes),
        cmocka_unit_test(a_link_that_is_now_left_out_counts_as_removed),
        cmocka_unit_test(a_lost_neuron_keeps_apart_from_the_one_that_took_its_number),
        cmocka_unit_test(names_replace_nodes_parts_channels_twins_and_networks),
        cmocka_unit_test(a_mistake_in_the_names_gives_its_line),
        cmocka_unit_test(positions_are_read_as_people_type_them_and_as_they_were_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
