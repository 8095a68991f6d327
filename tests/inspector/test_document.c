#include "formats/experiment_file.h"
#include "formats/recording/recorder.h"
#include "inspector/document/assignments.h"
#include "inspector/printing/evaluation_text.h"

#include "tests/formats/figures/sample_networks.h"
#include "tests/inspector/scout.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

typedef struct Desk {
    Scratch scratch;
    Document *document;
    Diagnostics diagnostics;
} Desk;

static Desk open_scout(void) {
    Desk desk = {.scratch = scratch_new()};
    Subject subject;
    REQUIRE(subject_from_file(scratch_write(&desk.scratch, "scout.xml", SCOUT), NOT_FOUND, &subject,
                              &desk.diagnostics));
    diagnostics_free(&desk.diagnostics);
    desk.document = document_new(subject);
    return desk;
}

static void clear(Desk *desk) {
    assert_no_diagnostics(&desk->diagnostics);
    document_free(desk->document);
    scratch_free(&desk->scratch);
}

static size_t node(Desk *desk, const char *name) {
    return network_require_node(&desk->document->networks.items[0], name, &desk->diagnostics);
}

static size_t link_named(Desk *desk, const char *name) {
    return network_require_link(&desk->document->networks.items[0], name, &desk->diagnostics);
}

static double value(Desk *desk, const char *name) {
    return desk->document->trials[0].result.values[node(desk, name)];
}

static void weigh(Desk *desk, const char *name, double weight, EditKind kind) {
    assert_true(document_set_weight(desk->document, 0, link_named(desk, name), weight, kind,
                                    &desk->diagnostics));
}

static bool save(Desk *desk, const char *name) {
    return document_save(desk->document, scratch_path(&desk->scratch, name), WRITE_NEW,
                         &desk->diagnostics);
}

TEST(outputs_follow_inputs_weights_and_properties) {
    Desk desk = open_scout();
    assert_same_real(value(&desk, "Tail"), 5);
    document_set_input(desk.document, 0, node(&desk, "Eye.green"), 2);
    assert_same_real(value(&desk, "Tail"), 21);
    assert_false(document_has_unsaved_edits(desk.document));
    weigh(&desk, "Eye.green->Tail", 3, EDIT_ALONE);
    assert_same_real(value(&desk, "Tail"), 11);
    assert_true(document_set_property(desk.document, 0, node(&desk, "Brain"), PROPERTY_BIAS, 0.5,
                                      EDIT_ALONE, &desk.diagnostics));
    assert_same_real(value(&desk, "Tail"), 8.5);
    assert_true(document_node_is_edited(desk.document, 0, node(&desk, "Brain")));
    assert_false(document_node_is_edited(desk.document, 0, node(&desk, "Memory")));
    document_reset_inputs(desk.document, 0);
    assert_same_real(value(&desk, "Tail"), 2.5);
    clear(&desk);
}

TEST(steps_always_count_from_the_start) {
    Desk desk = open_scout();
    document_set_input(desk.document, 0, node(&desk, "Mouth"), 0.5);
    document_set_steps(desk.document, 3);
    assert_same_real(value(&desk, "Memory"), -1.75);
    document_set_steps(desk.document, 1);
    assert_same_real(value(&desk, "Memory"), -1);
    clear(&desk);
}

TEST(undo_has_no_limit_and_a_new_edit_ends_redo) {
    Desk desk = open_scout();
    for (int i = 1; i <= 500; i++) {
        weigh(&desk, "Brain->Tail", i / 8.0, EDIT_ALONE);
    }
    for (int i = 500; i >= 1; i--) {
        assert_same_real(value(&desk, "Tail"), i / 8.0);
        document_undo(desk.document);
    }
    assert_false(document_can_undo(desk.document));
    assert_false(document_has_unsaved_edits(desk.document));
    document_redo(desk.document);
    assert_same_real(value(&desk, "Tail"), 0.125);
    weigh(&desk, "Brain->Tail", 7, EDIT_ALONE);
    assert_false(document_can_redo(desk.document));
    clear(&desk);
}

TEST(a_gesture_is_one_step_of_undo) {
    Desk desk = open_scout();
    for (int i = 10; i < 20; i++) {
        weigh(&desk, "Brain->Tail", i, EDIT_IN_GESTURE);
    }
    document_end_gesture(desk.document);
    weigh(&desk, "Brain->Tail", 30, EDIT_IN_GESTURE);
    document_undo(desk.document);
    assert_same_real(value(&desk, "Tail"), 19);
    document_undo(desk.document);
    assert_same_real(value(&desk, "Tail"), 5);
    clear(&desk);
}

TEST(a_refused_or_idle_edit_leaves_no_trace) {
    Desk desk = open_scout();
    assert_false(assign_weight(desk.document, 0, "Brain->Tail", "1e300", &desk.diagnostics));
    assert_diagnosed(&desk.diagnostics, "from -");
    assert_false(assign_weight(desk.document, 0, "Tail->Brain", "1", &desk.diagnostics));
    assert_diagnosed(&desk.diagnostics, "no link can come from");
    weigh(&desk, "Brain->Tail", 5, EDIT_ALONE);
    assert_false(document_can_undo(desk.document));
    clear(&desk);
}

TEST(an_added_link_keeps_the_inputs_and_the_marks_of_other_links) {
    Desk desk = open_scout();
    document_set_input(desk.document, 0, node(&desk, "Eye.red"), 3);
    weigh(&desk, "Brain->Tail", 2, EDIT_ALONE);
    const uint64_t wiring = desk.document->wiring;
    assert_true(assign_weight(desk.document, 0, "Eye.red -> Brain", "1", &desk.diagnostics));
    assert_diagnosed(&desk.diagnostics, "added the link");
    assert_int_not_equal(desk.document->wiring, wiring);
    assert_same_real(value(&desk, "Tail"), 8);
    assert_null(document_opened_link(desk.document, 0, link_named(&desk, "Eye.red->Brain")));
    assert_true(document_link_is_edited(desk.document, 0, link_named(&desk, "Brain->Tail")));
    assert_false(document_link_is_edited(desk.document, 0, link_named(&desk, "Eye.green->Tail")));
    document_undo(desk.document);
    assert_same_real(value(&desk, "Tail"), 2);
    assert_same_real(value(&desk, "Eye.red"), 3);
    clear(&desk);
}

TEST(saving_changes_only_the_number_and_an_undo_can_be_saved_too) {
    Desk desk = open_scout();
    weigh(&desk, "Eye.green->Tail", 2.5, EDIT_ALONE);
    assert_true(save(&desk, "scout.xml"));
    assert_string_equal(scratch_read(&desk.scratch, "scout.xml"), SCOUT_WITH("1", "2.5"));
    assert_false(document_has_unsaved_edits(desk.document));
    document_undo(desk.document);
    assert_true(document_has_unsaved_edits(desk.document));
    assert_true(save(&desk, "scout.xml"));
    assert_string_equal(scratch_read(&desk.scratch, "scout.xml"), SCOUT);
    clear(&desk);
}

TEST(a_copy_is_saved_again_unless_someone_else_changed_it) {
    Desk desk = open_scout();
    assert_true(save(&desk, "copy.xml"));
    weigh(&desk, "Eye.green->Tail", 1, EDIT_ALONE);
    assert_true(save(&desk, "copy.xml"));
    assert_string_equal(scratch_read(&desk.scratch, "copy.xml"), SCOUT_WITH("1", "1"));

    scratch_write(&desk.scratch, "copy.xml", "theirs");
    weigh(&desk, "Eye.green->Tail", 2, EDIT_ALONE);
    assert_false(save(&desk, "copy.xml"));
    assert_diagnosed(&desk.diagnostics, "--force");
    assert_string_equal(scratch_read(&desk.scratch, "copy.xml"), "theirs");
    assert_true(document_has_unsaved_edits(desk.document));
    clear(&desk);
}

typedef struct Witness {
    Observer observer;
    Id creature;
    double *after;
    size_t node_count;
} Witness;

static void witness_decision(Observer *observer, const Decision *decision) {
    Witness *witness = (Witness *)observer;
    if (decision->creature == witness->creature) {
        witness->node_count = decision->node_count;
        witness->after = memory_copied(decision->after, decision->node_count, sizeof(double));
    }
}

TEST(a_creature_from_a_run_decides_as_it_did_there) {
    enum { TICK = 40, RECORDED_TICKS = 60 };
    Desk desk = {.scratch = scratch_new()};
    const char *source = scratch_write(
        &desk.scratch, "pond.xml",
        "<experiment world='cambrium'><set name='founders' value='0'/><add><creature "
        "world='cambrium' name='Dice'><eye id='Eye' at='0'/>"
        "<tail id='Tail' at='180deg' formula='Eye.green*2 + Memory'/>"
        "<brain id='Memory' random='1' formula='Memory*0.9'/></creature></add></experiment>");
    Experiment *experiment = experiment_from_source(source, &desk.diagnostics);
    REQUIRE(experiment != NULL && experiment_finish(experiment, &desk.diagnostics));
    diagnostics_free(&desk.diagnostics);
    const char *path = scratch_path(&desk.scratch, "pond.biotope");
    Recorder *recorder = recorder_create(path, experiment, 1, false, &desk.diagnostics);
    Run *run = run_start(experiment, (RunOptions){.threads = 1}, &desk.diagnostics);
    REQUIRE(recorder != NULL && run != NULL);
    Witness witness = {.observer = {.on_decision = witness_decision},
                       .creature = run->world->last_id};
    for (int tick = 0; tick < RECORDED_TICKS; tick++) {
        run_step(run, tick == TICK ? &witness.observer : NULL, NULL);
        assert_true(recorder_step(recorder, &desk.diagnostics));
    }
    assert_true(recorder_close(recorder, &desk.diagnostics));
    run_free(run);
    experiment_free(experiment);

    Subject subject;
    REQUIRE(subject_from_tick(path, TICK, witness.creature, &subject, &desk.diagnostics));
    desk.document = document_new(subject);
    assert_null(desk.document->save_path);
    assert_int_equal(desk.document->trials[0].result.node_count, witness.node_count);
    assert_memory_equal(desk.document->trials[0].result.values, witness.after,
                        witness.node_count * sizeof(double));
    assert_true(value(&desk, "Memory") > 1); // more than one step could give
    free(witness.after);
    clear(&desk);
}

static void assert_contest(const Network *network, const NetworkState *values,
                           const char *expected) {
    Text text = {0};
    contest_describe(network, values, &text);
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

TEST(a_contest_is_put_in_words) {
    Networks networks = {0};
    const Network *network = sample_dense(&networks);
    NetworkState scores = network_state_new(network);
    scores.values[network_find_node(network, "eat")] = 3;
    assert_contest(network, &scores, "eat wins by 3");
    scores.values[network_find_node(network, "fight")] = 3;
    assert_contest(network, &scores, "tie: fight, eat");
    network_state_free(&scores);
    networks_free(&networks);
}

TEST(time_keeps_memory_and_a_bounded_trace) {
    Desk desk = open_scout();
    const NetworkTrial *trial = &desk.document->trials[0];
    document_set_input(desk.document, 0, node(&desk, "Mouth"), 0.5);
    document_advance(desk.document, 0, 1);
    assert_same_real(value(&desk, "Memory"), -1.5);
    document_set_input(desk.document, 0, node(&desk, "Mouth"), 0);
    assert_same_real(network_trial_trace_value(trial, 0, node(&desk, "Memory")), -1);
    assert_same_real(network_trial_trace_value(trial, 1, node(&desk, "Memory")), -0.5);
    document_advance(desk.document, 0, TRIAL_MOST_PAST_STEPS);
    assert_int_equal(network_trial_trace_length(trial), TRIAL_MOST_PAST_STEPS + 1);
    assert_same_real(network_trial_trace_value(trial, 0, node(&desk, "Memory")), -0.5);
    document_set_input(desk.document, 0, node(&desk, "Mouth"), 0.25);
    document_rewind(desk.document, 0);
    assert_int_equal(network_trial_trace_length(trial), 1);
    assert_same_real(value(&desk, "Memory"), -0.5);
    clear(&desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(outputs_follow_inputs_weights_and_properties),
        cmocka_unit_test(steps_always_count_from_the_start),
        cmocka_unit_test(undo_has_no_limit_and_a_new_edit_ends_redo),
        cmocka_unit_test(a_gesture_is_one_step_of_undo),
        cmocka_unit_test(a_refused_or_idle_edit_leaves_no_trace),
        cmocka_unit_test(an_added_link_keeps_the_inputs_and_the_marks_of_other_links),
        cmocka_unit_test(saving_changes_only_the_number_and_an_undo_can_be_saved_too),
        cmocka_unit_test(a_copy_is_saved_again_unless_someone_else_changed_it),
        cmocka_unit_test(a_creature_from_a_run_decides_as_it_did_there),
        cmocka_unit_test(time_keeps_memory_and_a_bounded_trace),
        cmocka_unit_test(a_contest_is_put_in_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
