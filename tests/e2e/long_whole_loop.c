// The whole loop in every world, each with an edit that changes what the creature does.
#include "tests/e2e/whole_loop.h"

TEST(the_loop_holds_in_blocks) {
    whole_loop((LoopPlan){"blocks", "chose \"away\" about", NULL, NULL});
}

TEST(the_loop_holds_in_cambrium) {
    whole_loop((LoopPlan){"cambrium", "Smallest change of a weight", NULL, NULL});
}

TEST(the_loop_holds_in_critters) {
    whole_loop((LoopPlan){"critters", "Smallest change of a weight", NULL, NULL});
}

TEST(the_loop_holds_in_boids) {
    whole_loop((LoopPlan){"boids", "Smallest change of a weight", "gene cohesion", "0"});
}

TEST(the_loop_holds_in_floys) {
    whole_loop((LoopPlan){"floys", "Smallest change of a weight", NULL, NULL});
}

TEST(the_loop_holds_in_traffic) {
    whole_loop((LoopPlan){"traffic", "Smallest change of a weight", NULL, NULL});
}

TEST(the_loop_holds_in_sticks) {
    whole_loop((LoopPlan){"sticks", "Smallest change of a weight", NULL, NULL});
}

TEST(a_creature_of_a_run_is_tried_alone) {
    WholeLoop loop = {.plan = {.world = "cambrium", .reason = "At tick"}, .session = prepare()};
    loop_record_and_scrub(&loop);
    loop_click_creature(&loop);
    loop_see_why(&loop);
    assert_int_equal(screen_quit(loop.viewer), 0);
    screen_command(loop.inspector, "try alone");
    ScreenWindow *viewer = screen_attach(loop.session.screen, "biotope-view");
    screen_wait_value(viewer, "value:name", "Adam");
    screen_shoot(viewer, "loop-alone");
    assert_false(screen_has(viewer, "twin-scene"));
    finish(&loop.session);
}

TEST(a_file_is_compared_and_its_replicates_are_stopped) {
    WholeLoop loop = {.plan.world = "floys", .session = prepare()};
    free(
        loop_output(&loop, WORDS("biotope", "run", "floys", "--ticks", "4000", "-o", "a.biotope")));
    free(loop_output(&loop, WORDS("biotope", "fork", "a.biotope", "--tick", "10", "--remove", "1",
                                  "-o", "b.biotope")));
    ScreenWindow *viewer = start(&loop.session, WORDS("biotope-view", "b.biotope"));
    screen_command(viewer, "compare none.biotope");
    assert_contains(screen_value(viewer, "command/last"), "none.biotope");
    assert_false(screen_has(viewer, "twin-scene"));
    screen_command(viewer, "compare a.biotope");
    screen_wait_text(viewer, "They part at tick 10.");
    screen_keys(viewer, "colon");
    screen_type(viewer, "replicates 10000");
    screen_keys(viewer, "Return");
    screen_wait_text(viewer, "under 10,000 random futures");
    screen_wait_change(viewer, "replicates-done", "0");
    screen_shoot(viewer, "loop-replicating");
    screen_click(viewer, "replicates-stop");
    screen_wait_value(viewer, "effect:alive", "-1");
    assert_in_range(loop_number(screen_value(viewer, "replicates-futures")), 1, 9999);
    screen_shoot(viewer, "loop-stopped");
    finish(&loop.session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_loop_holds_in_blocks),
        cmocka_unit_test(the_loop_holds_in_cambrium),
        cmocka_unit_test(the_loop_holds_in_critters),
        cmocka_unit_test(the_loop_holds_in_boids),
        cmocka_unit_test(the_loop_holds_in_floys),
        cmocka_unit_test(the_loop_holds_in_traffic),
        cmocka_unit_test(the_loop_holds_in_sticks),
        cmocka_unit_test(a_creature_of_a_run_is_tried_alone),
        cmocka_unit_test(a_file_is_compared_and_its_replicates_are_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
