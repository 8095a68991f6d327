#include "tests/support/busy_runs.h"
#include "tests/support/check.h"
#include "tests/support/trial.h"

#include "core/run/watching/decision_text.h"
#include "core/run/watching/journal.h"

static const JournalTopic EVERYTHING = {.kinds = ALL_ENTRY_KINDS};

static Journal journal_of(Trial *trial, JournalTopic topic, int64_t ticks) {
    Journal journal = {0};
    trial_start(trial, 1);
    journal_begin(&journal, trial->run, topic);
    while (trial->run->world->tick < ticks) {
        journal_step(&journal, trial->run, topic);
    }
    return journal;
}

static int64_t count_kind(const Journal *journal, EntryKind kind) {
    int64_t count = 0;
    for (size_t i = 0; i < journal->count; i++) {
        count += journal->items[i].kind == kind ? 1 : 0;
    }
    return count;
}

TEST(in_every_world_the_entries_add_up_to_the_counters_and_change_nothing) {
    for (BusyRun busy = {0}; busy_run_next(&busy);) {
        Trial trial = trial_new(busy.world, 1, busy.settings);
        Journal journal = journal_of(&trial, EVERYTHING, busy.ticks);
        const Counters counters = trial.run->world->counters;
        assert_int_equal(count_kind(&journal, ENTRY_BIRTH) + count_kind(&journal, ENTRY_MUTATION),
                         counters.births);
        assert_int_equal(count_kind(&journal, ENTRY_MUTATION), counters.mutations);
        assert_int_equal(count_kind(&journal, ENTRY_DEATH), counters.deaths);
        assert_int_equal(run_hash(trial.run), strtoull(busy.hash, NULL, 16));
        journal_free(&journal);
        trial_free(&trial);
    }
}

TEST(in_every_world_a_creature_has_decisions_in_order_and_only_its_own_events) {
    const char *world = "";
    int64_t decisions = 1;
    for (BusyRun busy = {0}; busy_run_next(&busy);) {
        if (!string_equal(world, busy.world)) {
            assert_true(decisions > 0);
            world = busy.world;
            decisions = 0;
        }
        Trial trial = trial_new(busy.world, 1, busy.settings);
        trial_run_to(&trial, busy.ticks / 2);
        const World *present = trial.run->world;
        const size_t best = world_best_body(present);
        const Id id = best != NOT_FOUND ? present->type->body(present, best).id : 1;
        Journal journal = {0};
        for (int i = 0; i < 50; i++) {
            journal_step(&journal, trial.run, (JournalTopic){ALL_ENTRY_KINDS, id, true});
        }
        for (size_t i = 0; i < journal.count; i++) {
            const Entry *entry = &journal.items[i];
            assert_true(entry->creature == id || entry->other == id);
            assert_true(i == 0 || entry_tick(entry - 1) <= entry_tick(entry));
        }
        decisions += count_kind(&journal, ENTRY_DECISION);
        journal_free(&journal);
        trial_free(&trial);
    }
    assert_true(decisions > 0);
}

TEST(an_intervention_and_its_death_are_told_and_can_be_filtered) {
    const uint32_t filters[] = {ALL_ENTRY_KINDS, 1 << ENTRY_DEATH};
    for (size_t i = 0; i < COUNT_OF(filters); i++) {
        Trial trial = trial_new("boids", 1, "founders=2");
        Intervention removal = intervention_new(INTERVENTION_REMOVE, 3);
        removal.id = 2;
        experiment_add(trial.experiment, removal);
        Journal journal = journal_of(&trial, (JournalTopic){.kinds = filters[i]}, 5);
        Text told = {0};
        for (size_t line = 0; line < journal.count; line++) {
            text_printf(&told, "%d: %s; ", (int)entry_tick(&journal.items[line]),
                        journal.items[line].text);
        }
        assert_string_equal(text_string(&told), i == 0 ? "0: 1 is a founder; 0: 2 is a founder; "
                                                         "3: 2 died (removed); 3: remove body 2; "
                                                       : "3: 2 died (removed); ");
        text_free(&told);
        journal_free(&journal);
        trial_free(&trial);
    }
}

TEST(a_brief_journal_counts_what_it_leaves_out_of_a_crowded_tick) {
    Trial trial = trial_new("boids", 1, "founders=1200");
    Journal journal = journal_of(&trial, (JournalTopic){ALL_ENTRY_KINDS, 0, true}, 0);
    REQUIRE(journal.count == 1001);
    assert_contains(journal.items[1000].text, "and 200 more");
    journal_free(&journal);
    trial_free(&trial);
}

TEST(a_decision_names_its_choice_subject_tie_senses_and_scores) {
    Networks networks = {0};
    Network *network = networks_add(&networks, "sta", "what to do");
    network_add_node(network, NODE_SWITCH, "dead", NULL);
    network_add_node(network, NODE_SWITCH, "bigger", NULL);
    network_add_node(network, NODE_INPUT, "smell", NULL);
    network_add_node(network, NODE_CHOICE, "move", NULL);
    network_add_node(network, NODE_CHOICE, "eat", NULL);
    const double values[] = {1, 0, 0.25, 12, 12};
    const Decision decision = {7, 42, 0, 5, values, .after = values, .chosen = 4, .tie = true};
    Text text = {0};
    decision_describe(&networks, &decision, SIZE_MAX, &text);
    assert_string_equal(text_string(&text), "Chose eat, about 42, by lot in a tie. Sensed dead, "
                                            "smell 0.25. Scores: move 12, eat 12.");
    text_clear(&text);
    decision_describe(&networks, &decision, 1, &text);
    assert_contains(text_string(&text), "Sensed dead and 1 more.");
    text_free(&text);
    networks_free(&networks);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_every_world_the_entries_add_up_to_the_counters_and_change_nothing),
        cmocka_unit_test(in_every_world_a_creature_has_decisions_in_order_and_only_its_own_events),
        cmocka_unit_test(an_intervention_and_its_death_are_told_and_can_be_filtered),
        cmocka_unit_test(a_brief_journal_counts_what_it_leaves_out_of_a_crowded_tick),
        cmocka_unit_test(a_decision_names_its_choice_subject_tie_senses_and_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
