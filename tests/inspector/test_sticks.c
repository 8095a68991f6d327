// Stick creatures in the inspector: edits of their text, and the body that moves beside the brain.
#include "core/worlds/sticks/sticks.h"
#include "formats/recording/recording.h"
#include "inspector/document/assignments.h"
#include "tests/inspector/session.h"
#include "tests/support/recordings.h"

#define INSPECT(...) WORDS("biotope-inspect", __VA_ARGS__)

#define GENES(weight) "X llX[Sin, f0:0.10][|,-1: " weight " ,p:1] RRX[@ -2:.50, T:-1.0](X[G],X)"
#define AS_XML(genes)                                                                              \
    "<!-- kept -->\n<creature  world='sticks' name='Wriggler'>\n"                                  \
    "\t<genotype encoding='f1'>" genes "</genotype>\n</creature>\n"
#define AS_GEN(genes)                                                                              \
    "# kept\r\norg:\r\nname:Other\r\ngenotype:" GENES(                                             \
        "0.600") "\r\n\r\n"                                                                        \
                 "org:\r\nname:Wriggler\r\nvelocity:1e-03\r\ngenotype:" genes                      \
                 "\r\nuser1:x\r\n\r\n"

static void run_well(const Scratch *scratch, const char *const *words, const char *part) {
    expect_in(scratch, words, 0, part);
}

TEST(an_edited_weight_changes_that_number_and_no_other_character) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "a.xml", AS_XML(GENES("0.600")));
    scratch_write(&scratch, "a.gen", AS_GEN(GENES("0.600")));
    run_well(&scratch, INSPECT("a.xml", "--weight", "n0->n1=-2.25", "--save", "a.xml"), "");
    assert_string_equal(scratch_read(&scratch, "a.xml"), AS_XML(GENES("-2.25")));
    run_well(&scratch,
             INSPECT("a.gen", "--index", "1", "--weight", "n0->n1=-2.25", "--save", "a.gen"), "");
    assert_string_equal(scratch_read(&scratch, "a.gen"), AS_GEN(GENES("-2.25")));
    scratch_free(&scratch);
}

typedef struct Desk {
    Scratch scratch;
    Document *document;
    Diagnostics diagnostics;
} Desk;

static Desk open_creature(const char *xml) {
    Desk desk = {.scratch = scratch_new()};
    Subject subject;
    REQUIRE(subject_from_file(scratch_write(&desk.scratch, "a.xml", xml), NOT_FOUND, &subject,
                              &desk.diagnostics));
    desk.document = document_new(subject);
    document_place_puppet(desk.document, 0);
    return desk;
}

static void clear(Desk *desk) {
    assert_no_diagnostics(&desk->diagnostics);
    document_free(desk->document);
    scratch_free(&desk->scratch);
}

static size_t node(const Desk *desk, const char *name) {
    const size_t found = network_find_node(&desk->document->networks.items[0], name);
    REQUIRE(found != NOT_FOUND);
    return found;
}

static double value(const Desk *desk, const char *name) {
    return desk->document->trials[0].result.values[node(desk, name)];
}

static double travel(const Desk *desk) {
    return document_puppet_type(desk->document)->travel(desk->document->puppet);
}

TEST(the_body_feeds_the_inputs_but_for_those_set_by_hand_and_rewinding_repeats_it) {
    Desk desk = open_creature(AS_XML(GENES("0.600")));
    const double at_rest = value(&desk, "n5");
    document_advance(desk.document, 0, 200);
    const double tilt = value(&desk, "n5");
    const double far = travel(&desk);
    assert_true(tilt != at_rest && far > 0);
    document_rewind(desk.document, 0);
    assert_same_real(travel(&desk), 0);
    assert_same_real(value(&desk, "n5"), at_rest);
    document_advance(desk.document, 0, 200);
    assert_same_real(value(&desk, "n5"), tilt);
    assert_same_real(travel(&desk), far);

    document_set_input(desk.document, 0, node(&desk, "n5"), 0.75);
    assert_true(assign_weight(desk.document, 0, "n5->n2", "1", &desk.diagnostics));
    assert_diagnosed(&desk.diagnostics, "added the link");
    document_advance(desk.document, 0, 5);
    assert_same_real(value(&desk, "n5"), 0.75);
    document_reset_inputs(desk.document, 0);
    assert_same_real(value(&desk, "n5"), at_rest);
    clear(&desk);
}

TEST(edits_act_at_once_and_keep_pose_and_memory) {
    Desk desk = open_creature(AS_XML(GENES("0.600")));
    Document *document = desk.document;
    assert_true(document_set_property(document, 0, node(&desk, "n0"),
                                      PROPERTY_SETTING + SETTING_PHASE, 1, EDIT_ALONE,
                                      &desk.diagnostics));
    assert_near(value(&desk, "n0"), sin(1.1), 1e-12);
    document_advance(document, 0, 29);
    const double far = travel(&desk);
    assert_true(assign_weight(document, 0, "n0->n1", "-1", &desk.diagnostics));
    assert_near(value(&desk, "n1"), -sin(4), 1e-12);
    const size_t link =
        network_find_link(&document->networks.items[0], node(&desk, "n0"), node(&desk, "n2"), 1);
    assert_true(document_remove_link(document, 0, link, &desk.diagnostics));
    assert_near(value(&desk, "n0"), sin(4), 1e-12);
    assert_same_real(travel(&desk), far);
    assert_false(assign_weight(document, 0, "n2->n3", "2", &desk.diagnostics));
    assert_diagnosed(&desk.diagnostics, "fixed");
    assert_false(document_set_property(document, 0, node(&desk, "n3"), PROPERTY_SETTING, 0.5,
                                       EDIT_ALONE, &desk.diagnostics));
    assert_diagnosed(&desk.diagnostics, "the power of n3 is fixed");
    clear(&desk);
}

TEST(the_noise_of_birth_starts_a_loop_that_nothing_feeds) {
    Desk desk = open_creature(AS_XML("XX[|0:5]"));
    document_advance(desk.document, 0, 200);
    assert_true(fabs(value(&desk, "n1")) > 0.9);
    clear(&desk);
}

typedef struct Witness {
    Observer observer;
    Id creature;
    size_t count;
    double *after;
} Witness;

static void keep_outcome(Observer *observer, const Decision *decision) {
    Witness *witness = (Witness *)observer;
    if (witness->after == NULL) {
        witness->creature = decision->creature;
        witness->count = decision->node_count;
        witness->after = memory_copied(decision->after, witness->count, sizeof *witness->after);
    }
}

TEST(a_creature_of_a_recording_shows_what_it_did) {
    enum { TICK = 700 };
    Scratch scratch = scratch_new();
    const char *path = scratch_path(&scratch, "run.biotope");
    Experiment *experiment = small_experiment(&STICKS, 3);
    record_ticks(path, experiment, TICK + 10);
    Diagnostics diagnostics = {0};
    Recording *recording = recording_open(path, &diagnostics);
    Run *run = recording_run_at(recording, TICK, &diagnostics);
    Witness witness = {.observer = {.on_decision = keep_outcome}};
    run_step(run, &witness.observer, NULL);
    REQUIRE(witness.after != NULL);

    Subject subject;
    REQUIRE(subject_from_tick(path, TICK, witness.creature, &subject, &diagnostics));
    Document *document = document_new(subject);
    document_place_puppet(document, 0);
    assert_true(document_is_as_in_run(document));
    assert_true(document->trials[0].start.memory_count > 0);
    assert_memory_equal(document->trials[0].result.values, witness.after,
                        witness.count * sizeof *witness.after);
    assert_no_diagnostics(&diagnostics);
    document_free(document);
    free(witness.after);
    run_free(run);
    recording_close(recording);
    experiment_free(experiment);
    scratch_free(&scratch);
}

TEST(the_window_plays_edits_and_saves) {
    Session session = prepare();
    scratch_write(&session.scratch, "a.gen", AS_GEN(GENES("0.600")));
    ScreenWindow *window = start(&session, INSPECT("a.gen", "--index", "1"));
    screen_wait_value(window, "body/travel", "0.00");
    screen_click(window, "scope step");
    screen_wait_value(window, "scope/step", "2");
    screen_click(window, "scope run");
    screen_wait_change(window, "body/travel", "0.00");
    screen_click(window, "scope run");
    screen_wait_value(window, "scope/state", "paused");
    screen_click(window, "node n1");
    screen_drag(window, "body", (Vector){0.5, 0.5}, (Vector){0.6, 0.6});
    screen_assert_legible(window);
    screen_shoot(window, "sticks-inspector");
    screen_click(window, "place/Water");
    screen_wait_value(window, "scope/step", "1");
    screen_click(window, "link n0->n1");
    screen_fill(window, "weight", "-2.25");
    screen_keys(window, "ctrl+s");
    screen_wait_value(window, "edits", "none");
    assert_string_equal(scratch_read(&session.scratch, "a.gen"), AS_GEN(GENES("-2.25")));
    screen_click(window, "panel/Genome");
    screen_wait_value(window, "gene genotype.text", GENES("-2.25"));
    screen_fill(window, "gene genotype.text", "XXX");
    screen_wait_text(window, "This creature has no network.");
    screen_click(window, "place/Land");
    screen_keys(window, "ctrl+z");
    screen_click(window, "scope step");
    screen_wait_value(window, "link n0->n1", "-2.25");
    screen_assert_legible(window);
    screen_shoot(window, "sticks-inspector-water");
    finish(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edited_weight_changes_that_number_and_no_other_character),
        cmocka_unit_test(
            the_body_feeds_the_inputs_but_for_those_set_by_hand_and_rewinding_repeats_it),
        cmocka_unit_test(edits_act_at_once_and_keep_pose_and_memory),
        cmocka_unit_test(the_noise_of_birth_starts_a_loop_that_nothing_feeds),
        cmocka_unit_test(a_creature_of_a_recording_shows_what_it_did),
        cmocka_unit_test(the_window_plays_edits_and_saves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
