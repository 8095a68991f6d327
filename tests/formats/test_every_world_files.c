// What must hold for the files of each world in the registry.
#include "core/worlds/registry.h"
#include "formats/creature_file.h"
#include "formats/disk/folder.h"
#include "formats/experiment_file.h"
#include "formats/file_check.h"
#include "formats/recording/recording.h"
#include "formats/xml/creature_xml.h"
#include "tests/support/busy_runs.h"
#include "tests/support/recordings.h"
#include "tests/support/scratch.h"
#include "tests/support/shortcuts.h"
#include "tests/support/trial.h"

TEST(a_run_recorded_in_two_sittings_seeks_to_what_stepping_gives) {
    for (BusyRun busy = {0}; busy_run_next(&busy);) {
        Scratch scratch = scratch_new();
        const char *path = scratch_path(&scratch, "run.biotope");
        Trial trial = trial_new(busy.world, 1, busy.settings);
        trial_start(&trial, 1);
        record_ticks(path, trial.experiment, busy.ticks / 3);
        resume_ticks(path, busy.ticks - busy.ticks / 3);

        Diagnostics diagnostics = {0};
        Recording *recording = recording_open(path, &diagnostics);
        REQUIRE(recording != NULL);
        assert_string_equal(hash_text(recording_summary(recording)->hash).text, busy.hash);
        for (int64_t quarter = 0; quarter < 4; quarter++) {
            const int64_t tick = quarter * busy.ticks / 4;
            trial_run_to(&trial, tick);
            Run *sought = recording_run_at(recording, tick, &diagnostics);
            assert_no_diagnostics(&diagnostics);
            assert_int_equal(run_hash(sought), run_hash(trial.run));
            run_free(sought);
        }
        recording_close(recording);
        trial_free(&trial);
        scratch_free(&scratch);
    }
}

// Returns the genome as read back.
static Genome *through_xml(const Creature *creature) {
    Text xml = {0};
    Text again = {0};
    creature_to_xml(creature, &xml);
    Diagnostics diagnostics = {0};
    CreatureFile *file = creature_file_parse("c.xml", xml.bytes, xml.length, &diagnostics);
    if (file == NULL) {
        assert_no_diagnostics(&diagnostics);
    }
    REQUIRE(file != NULL);
    creature_to_xml(&file->creatures.items[0], &again);
    assert_string_equal(again.bytes, xml.bytes);
    Genome *read = genome_copy(file->creatures.items[0].genome);
    assert_true(genome_equal(read, creature->genome));
    diagnostics_free(&diagnostics);
    creature_file_free(file);
    text_free(&again);
    text_free(&xml);
    return read;
}

TEST(creatures_put_back_from_their_xml_change_nothing) {
    enum { MOST_REPLACED = 40 };
    for (BusyRun busy = {0}; busy_run_next(&busy);) {
        const int64_t tick = busy.ticks / 2;
        Trial first = trial_new(busy.world, 1, busy.settings);
        Trial second = trial_new(busy.world, 1, busy.settings);
        trial_run_to(&first, tick);
        const World *world = first.run->world;
        size_t replaced = 0;
        for (size_t i = world->type->body_count(world); i-- > 0 && replaced < MOST_REPLACED;) {
            const Body body = world->type->body(world, i);
            if (body.alive) {
                Creature creature = creature_from_body(world, &body, 1);
                experiment_add(second.experiment,
                               (Intervention){INTERVENTION_REPLACE, tick, .id = body.id,
                                              .genome = through_xml(&creature)});
                creature_free(&creature);
                replaced++;
            }
        }
        assert_true(replaced > 0);
        trial_run_to(&second, busy.ticks);
        assert_string_equal(hash_text(run_hash(second.run)).text, busy.hash);
        trial_free(&first);
        trial_free(&second);
    }
}

// Returns whether it is a creature. An experiment must also start.
static bool check_sample(const char *path) {
    Diagnostics diagnostics = {0};
    Text summary = {0};
    file_check(path, &summary, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    const bool is_creature = strstr(text_string(&summary), " creature, ") != NULL;
    if (string_ends_with(text_string(&summary), "experiment")) {
        Trial trial = {.experiment = experiment_from_source(path, &diagnostics)};
        trial_run_to(&trial, 5);
        trial_free(&trial);
    }
    text_free(&summary);
    return is_creature;
}

TEST(each_world_has_a_page_and_sound_samples) {
    for (size_t i = 0; i < world_type_count(); i++) {
        char *page = string_printf("docs/worlds/%s.md", world_type_at(i)->name);
        char *folder = string_printf("samples/%s", world_type_at(i)->name);
        assert_true(file_exists(page));
        FolderEntries entries = {0};
        Diagnostics diagnostics = {0};
        folder_list(folder, &entries, &diagnostics);
        assert_no_diagnostics(&diagnostics);
        size_t creatures = 0;
        for (size_t entry = 0; entry < entries.count; entry++) {
            char *path = string_printf("%s/%s", folder, entries.items[entry].name);
            creatures += check_sample(path);
            free(path);
        }
        assert_in_range(creatures, 1, entries.count - 1);
        folder_entries_free(&entries);
        free(folder);
        free(page);
    }
}

TEST(a_creature_of_another_world_is_refused) {
    for (size_t i = 0; i < world_type_count(); i++) {
        Experiment *experiment = experiment_new(world_type_at(i));
        Intervention add = intervention_new(INTERVENTION_ADD, 0);
        add.genome = world_type_at((i + 1) % world_type_count())->genome.sample();
        experiment_add(experiment, add);
        Diagnostics diagnostics = {0};
        assert_false(experiment_finish(experiment, &diagnostics));
        assert_diagnosed(&diagnostics, "this creature lives in the world");
        experiment_free(experiment);
    }
}

static uint64_t hash_after_action(const WorldType *world, const char *element) {
    char *xml = string_printf("<experiment world='%s'><at tick='20'>%s</at></experiment>",
                              world->name, element);
    Diagnostics diagnostics = {0};
    Experiment *typed = experiment_file_parse("e.xml", xml, strlen(xml), &diagnostics);
    REQUIRE(typed != NULL && experiment_finish(typed, &diagnostics));
    if (world->body_kinds[0] != NULL) { // for the actions that need such a body
        experiment_add(typed, intervention_new(INTERVENTION_ADD, 0));
    }
    Text stored = {0};
    experiment_to_xml(typed, &stored);
    Trial trial = {.experiment =
                       experiment_from_xml("stored", stored.bytes, stored.length, &diagnostics)};
    assert_no_diagnostics(&diagnostics);
    trial_run_to(&trial, 23);
    const uint64_t hash = run_hash(trial.run);
    trial_free(&trial);
    text_free(&stored);
    experiment_free(typed);
    free(xml);
    return hash;
}

TEST(each_action_changes_the_run_and_so_does_its_place) {
    for (size_t i = 0; i < world_type_count(); i++) {
        const WorldType *world = world_type_at(i);
        for (const Action *action = world->actions; action != NULL && action->name != NULL;
             action++) {
            char *plain = string_printf("<do action='%s'/>", action->name);
            char *placed = string_printf("<do action='%s' x='7' y='9'/>", action->name);
            const uint64_t hash = hash_after_action(world, plain);
            assert_int_not_equal(hash, hash_after_action(world, ""));
            assert_true(!action->is_placed || hash_after_action(world, placed) != hash);
            free(placed);
            free(plain);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_recorded_in_two_sittings_seeks_to_what_stepping_gives),
        cmocka_unit_test(creatures_put_back_from_their_xml_change_nothing),
        cmocka_unit_test(each_world_has_a_page_and_sound_samples),
        cmocka_unit_test(a_creature_of_another_world_is_refused),
        cmocka_unit_test(each_action_changes_the_run_and_so_does_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
