// The panels Why, Life and Descent. long_questions.c takes them through every world.
#include "formats/xml/creature_xml.h"
#include "inspector/descent/still_layout.h"
#include "tests/inspector/questions.h"

static void add_step(Descent *descent, const char *xml) {
    Diagnostics diagnostics = {0};
    Genome *genome = genome_from_xml("test", xml, strlen(xml), &diagnostics);
    REQUIRE(genome != NULL);
    LIST_PUSH(&descent->steps,
              genotype_new(genome, (Ancestry){.id = (Id)descent->steps.count + 1}));
    diagnostics_free(&diagnostics);
}

static Vector place_of(StillLayout *still, const Descent *descent, size_t step, const char *node) {
    const LayoutMetrics metrics = LAYOUT_WINDOW_METRICS;
    Networks networks = genome_networks(descent->steps.items[step]->genome);
    NetworkLayout layout = still_layout_at(still, descent, step, 0, metrics);
    const Network *network = &networks.items[0];
    assert_int_equal(layout.link_count, network->links.count);
    for (size_t i = 0; i < layout.link_count; i++) {
        const Box target = layout_node_box(&layout, network->links.items[i].to);
        assert_true(layout.links[i].tip.y >= target.top && layout.links[i].tip.y <= target.bottom);
    }
    for (size_t i = 0; i < layout.node_count; i++) {
        assert_int_equal(layout_node_at(&layout, layout.nodes[i].centre), i);
    }
    const size_t index = network_find_node(network, node);
    REQUIRE(index != NOT_FOUND);
    const Vector centre = layout.nodes[index].centre;
    network_layout_free(&layout);
    networks_free(&networks);
    return centre;
}

static void assert_same_place(Vector a, Vector b) {
    assert_same_real(a.x, b.x);
    assert_same_real(a.y, b.y);
}

TEST(parts_come_and_go_and_nothing_else_moves) {
    Descent descent = {0};
    add_step(&descent, SCOUT);
    add_step(&descent, "<creature world='cambrium'><brain id='Brain'/><mouth id='Mouth' at='0'/>"
                       "<tail id='Tail' at='180deg' formula='Mouth*2'/></creature>");
    add_step(&descent, SCOUT_WITH("2", "3"));
    StillLayout still = {0};
    const Vector tail = place_of(&still, &descent, 1, "Tail");
    assert_same_place(place_of(&still, &descent, 0, "Tail"), tail);
    assert_same_place(place_of(&still, &descent, 2, "Tail"), tail);
    assert_same_place(place_of(&still, &descent, 0, "Mouth"),
                      place_of(&still, &descent, 1, "Mouth"));
    assert_same_place(place_of(&still, &descent, 0, "Memory"),
                      place_of(&still, &descent, 2, "Memory"));
    still_layout_free(&still);
    descent_free(&descent);
}

TEST(a_neuron_keeps_its_place_when_its_number_shifts) {
    Descent descent = {0};
    add_step(&descent, "<creature world='sticks'><genotype>X[T]X[|,-1:2]</genotype></creature>");
    add_step(&descent,
             "<creature world='sticks'><genotype>X[Sin][T]X[|,-1:2]</genotype></creature>");
    StillLayout still = {0};
    const Vector muscle = place_of(&still, &descent, 0, "n1");
    assert_same_place(place_of(&still, &descent, 1, "n2"), muscle);
    still_layout_free(&still);
    descent_free(&descent);
}

static Case blocks_case(void) {
    return case_open("blocks", "procedure=dp4 max-age=300 mutation=0.5", 999);
}

TEST(the_viewer_asks_why_and_the_smallest_changes_can_be_made) {
    Case one = blocks_case();
    ScreenWindow *viewer =
        start(&one.session, WORDS("biotope-view", "run.biotope", "--tick", "999"));
    char *line = string_printf("select %s", number_exact((double)one.id).text);
    screen_wait_value(viewer, "shown-tick", "999");
    screen_keys(viewer, "colon");
    screen_type(viewer, line);
    screen_keys(viewer, "Return Escape");
    free(line);
    screen_click(viewer, "why");
    screen_assert_legible(viewer);
    screen_shoot(viewer, "viewer-why");
    one.session.window = screen_attach(one.session.screen, "biotope-inspect");
    case_check_why(&one);
    // An ancestor stays while the timeline moves, and the creature then catches up.
    screen_fill(one.session.window, "command", "descent founder");
    screen_keys(viewer, "Right");
    screen_wait_value(viewer, "shown-tick", "1000");
    case_wait_step(&one, 0);
    screen_click(one.session.window, "descent/last");
    screen_wait_text(one.session.window, "at tick 1000");
    screen_quit(one.session.window);
    case_close(&one);
}

TEST(a_link_leads_to_the_step_at_which_its_weight_arose) {
    Case one = blocks_case();
    const size_t last = one.descent.steps.count - 1;
    REQUIRE(last >= 1);
    Comparison comparison = descent_compare(&one.descent, 1);
    const GeneChange *change = &comparison.genes.list.items[0];
    REQUIRE(change->link != NOT_FOUND);
    const Network *network = &comparison.after.items[change->network];
    WeightHistory history = descent_trace_link(&one.descent, last, change->network, change->link);
    Text link = {0};
    text_append(&link, "link ");
    network_link_name(network, change->link, &link);
    Text answer = {0};
    descent_describe_origin(&one.descent, &history, &answer);

    ScreenWindow *window = start(&one.session, WORDS("biotope-inspect", "run.biotope", "--id",
                                                     number_exact((double)one.id).text, "--descent",
                                                     "--net", network->name));
    case_wait_step(&one, last);
    screen_click(window, "panel/Selection");
    screen_click(window, link.bytes);
    screen_click(window, "when");
    assert_contains(screen_value(window, "origin/text"), answer.bytes);
    screen_click(window, "weight-change/1");
    case_wait_step(&one, 1);
    screen_wait_value(window, link.bytes, number_exact(history.items[1].after).text);
    screen_shoot(window, "origin");
    const Rect place = screen_rect(window, link.bytes);
    screen_keys(window, "bracketleft");
    screen_wait_value(window, link.bytes, number_exact(history.items[0].after).text);
    assert_contains(screen_value(window, "origin/text"), "the founder's");
    assert_same_real(screen_rect(window, link.bytes).y, place.y);

    screen_fill(window, "command", "descent 999");
    screen_wait_text(window, "a step");
    case_wait_step(&one, 0);
    text_free(&link);
    text_free(&answer);
    LIST_FREE(&history);
    comparison_free(&comparison);
    case_close(&one);
}

TEST(a_step_asks_before_it_drops_edits) {
    Case one = blocks_case();
    ScreenWindow *window = case_inspect(&one);
    screen_fill(window, "command", "net sta");
    screen_fill(window, "command", "w dead eat 1");
    screen_fill(window, "command", "w hungry eat 2");
    screen_fill(window, "command", "descent back");
    screen_wait_text(window, "unsaved");
    screen_keys(window, "Escape");
    case_wait_step(&one, one.descent.steps.count - 1);
    screen_wait_value(window, "link dead->eat", "1");
    case_close(&one);
}

TEST(a_creature_from_a_file_has_reasons_but_no_past) {
    Session session = prepare();
    ScreenWindow *window =
        start(&session, WORDS("biotope-inspect", "scout.xml", "--input", "Eye.green=2"));
    screen_keys(window, "y");
    screen_wait_text(window, "Change this weight");
    screen_click(window, "question/Life");
    screen_wait_text(window, "Only a creature at a tick");
    screen_fill(window, "command", "origin Brain Tail");
    screen_wait_text(window, "only a creature from a recording has a line of descent");
    Program program = RUN_IN(session.scratch.folder, "biotope-inspect", "scout.xml", "--descent");
    assert_status(&program, 2);
    assert_contains(text_string(&program.err), "--id or --genotype");
    program_free(&program);
    finish(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(parts_come_and_go_and_nothing_else_moves),
        cmocka_unit_test(a_neuron_keeps_its_place_when_its_number_shifts),
        cmocka_unit_test(the_viewer_asks_why_and_the_smallest_changes_can_be_made),
        cmocka_unit_test(a_link_leads_to_the_step_at_which_its_weight_arose),
        cmocka_unit_test(a_step_asks_before_it_drops_edits),
        cmocka_unit_test(a_creature_from_a_file_has_reasons_but_no_past),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
