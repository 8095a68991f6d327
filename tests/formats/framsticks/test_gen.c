#include "core/worlds/registry.h"
#include "core/worlds/sticks/genes.h"
#include "core/worlds/sticks/measures.h"
#include "formats/creature_file.h"
#include "formats/creature_writing.h"
#include "formats/experiment_file.h"
#include "formats/file_check.h"
#include "formats/framsticks/container.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"
#include "tests/support/shortcuts.h"

static const char MIXED[] = "org:\nname:Cell\ngenotype:/*4*/<X>X\n\n"
                            "org:\nname:Good\ngenotype:XX\n\n"
                            "org:\ngenotype:~\n//0\np:\np:1\nj:0,7\n~\n\n"
                            "org:\nname:Bare\n\n"
                            "org:\nname:Last\ngenotype:/*9*/UL";

static CreatureFile *parse(const char *text, Diagnostics *diagnostics) {
    return creature_file_parse("zoo.gen", text, strlen(text), diagnostics);
}

static const char *note(const Genome *genome, const char *key) {
    for (size_t i = 0; i < genome->records.count; i++) {
        const Record *record = &genome->records.items[i];
        if (record->kind == STICKS_NOTE && string_equal(record->genes[NOTE_KEY].text, key)) {
            return value_text(&record->genes[NOTE_TEXT]);
        }
    }
    return "(no such note)";
}

static void expect_told(const Diagnostics *diagnostics, const char *part) {
    Text text = {0};
    diagnostics_format(diagnostics, NULL, &text);
    assert_contains(text_string(&text), part);
    text_free(&text);
}

static void expect_same_values(const Value *a, const Value *b, size_t count) {
    for (size_t i = 0; i < count; i++) {
        assert_true(a[i].given == b[i].given && (!a[i].given || value_equal(&a[i], &b[i])));
    }
}

// Through XML and back into a new .gen.
static void expect_round_trip(const CreatureFile *original) {
    Scratch scratch = scratch_new();
    Diagnostics diagnostics = {0};
    const char *xml_path = scratch_path(&scratch, "pool.xml");
    const char *gen_path = scratch_path(&scratch, "pool.gen");
    assert_true(population_write(&original->creatures, xml_path, WRITE_NEW, &diagnostics));
    CreatureFile *xml = creature_file_open(xml_path, &diagnostics);
    REQUIRE(xml != NULL);
    assert_true(population_write(&xml->creatures, gen_path, WRITE_NEW, &diagnostics));
    CreatureFile *back = creature_file_open(gen_path, &diagnostics);
    REQUIRE(back != NULL && back->creatures.count == original->creatures.count);
    for (size_t i = 0; i < back->creatures.count; i++) {
        const Creature *a = &original->creatures.items[i];
        const Creature *b = &back->creatures.items[i];
        assert_string_equal(sticks_text(a->genome), sticks_text(b->genome));
        assert_true(genome_equal(a->genome, b->genome));
        expect_same_values(a->origin, b->origin, ORIGIN_FIELD_COUNT);
        expect_same_values(a->state, b->state, STATE_FIELD_COUNT);
        expect_same_values(a->body_values, b->body_values, MEASURE_COUNT);
    }
    creature_file_free(xml);
    creature_file_free(back);
    diagnostics_free(&diagnostics);
    scratch_free(&scratch);
}

TEST(a_record_keeps_its_text_notes_and_measures) {
    Diagnostics diagnostics = {0};
    CreatureFile *file =
        parse("# a comment\r\nstats:\r\nst_num_sp:4\r\n\r\n"
              "org:\r\nname:First\r\n # skipped\r\nname: <Eel> \\~\r\n"
              "genotype:~\r\n X(X,\r\n\r\nX)\r\n~ dropped\r\n"
              "info:~\r\n# kept\r\n\r\norg:\r\nC:\\\r~\r\ndata:\r\n"
              "popsiz:3\r\nnum:8\r\ngnum:2\r\nvelocity:0.0125\r\nvertpos:-0.5\r\nfitness:(1.5, 2)",
              &diagnostics);
    assert_no_diagnostics(&diagnostics);
    assert_int_equal(file->format, FORMAT_CREATURE);
    const Creature *eel = &file->creatures.items[0];
    assert_string_equal(eel->genome->name, "<Eel> ~");
    assert_string_equal(sticks_text(eel->genome), " X(X,\n\nX)\n");
    assert_string_equal(note(eel->genome, "info"), "# kept\n\norg:\nC:\\");
    assert_string_equal(note(eel->genome, "data"), "");
    assert_string_equal(note(eel->genome, "fitness"), "(1.5, 2)");
    assert_same_real(eel->state[STATE_INSTANCES].number, 3);
    assert_same_real(eel->origin[ORIGIN_GENOTYPE].number, 8);
    assert_same_real(eel->origin[ORIGIN_GENERATION].number, 2);
    assert_same_real(eel->body_values[MEASURE_VELOCITY].number, 0.0125);
    assert_same_real(eel->body_values[MEASURE_HEIGHT].number, -0.5);
    expect_round_trip(file);
    creature_file_free(file);
}

TEST(records_that_cannot_load_are_placed_and_still_counted) {
    Diagnostics diagnostics = {0};
    CreatureFile *file = parse(MIXED, &diagnostics);
    REQUIRE(file != NULL && file->creatures.count == 2);
    assert_int_equal(diagnostics.count, 3);
    assert_false(diagnostics_failed(&diagnostics, 0));
    assert_contains(diagnostics.items[0].message, "f4");
    expect_told(&diagnostics, "zoo.gen:3:12: warning: record 0 (\"Cell\") is not loaded");
    expect_told(&diagnostics, "zoo.gen:14:5: warning: record 2 is not loaded");
    assert_diagnosed(&diagnostics, "zoo.gen:17:1: warning: record 3 (\"Bare\") is not loaded");
    assert_int_equal(creature_file_pick(file, 4, &diagnostics), 1);
    assert_int_equal(creature_file_index(file, 0), 1);
    assert_int_equal(creature_file_pick(file, 2, &diagnostics), NOT_FOUND);
    assert_diagnosed(&diagnostics, "record 2 could not be loaded");
    expect_round_trip(file);
    creature_file_free(file);
}

TEST(an_index_hears_only_of_its_own_record) {
    Scratch scratch = scratch_new();
    const char *path = scratch_write(&scratch, "zoo.gen", MIXED);
    Diagnostics diagnostics = {0};
    Genome *last = creature_file_read_genome(path, 4, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    assert_string_equal(last->name, "Last");
    genome_free(last);
    assert_null(creature_file_read_genome(path, 2, &diagnostics));
    assert_int_equal(diagnostics.count, 1);
    assert_diagnosed(&diagnostics, ":14:5: error: record 2");

    Experiment *experiment = experiment_from_source("sticks", &diagnostics);
    assert_true(experiment_apply_add(experiment, path, 1, 0, &diagnostics));
    assert_int_equal(experiment->interventions.count, 1);
    assert_string_equal(experiment->interventions.items[0].genome->name, "Good");
    experiment_free(experiment);

    Text summary = {0};
    assert_false(file_check(path, &summary, &diagnostics));
    assert_diagnosed(&diagnostics, "error: only 2 of the file's 5 records can be loaded");
    scratch_free(&scratch);
}

TEST(an_unknown_neuron_class_warns_and_loads) {
    Diagnostics diagnostics = {0};
    CreatureFile *file = parse("org:\ngenotype:X[N]X[Fuzzy]\n", &diagnostics);
    assert_non_null(file);
    expect_told(&diagnostics, "zoo.gen:2:");
    assert_diagnosed(&diagnostics, "Fuzzy");
    creature_file_free(file);
}

TEST(files_without_a_creature_say_why) {
    static const char *const CASES[][2] = {
        {"", "zoo.gen: error: the file holds no genotype"},
        {"X(X,X)\n", "zoo.gen:1:1: warning: this line belongs to no object"},
        {"org:\ngenotype:/*F*/1,2\n", "zoo.gen:2:12: error: record 0"},
        {"sim_params:\ncapacity:5\n", "this is an experiment"},
        {"#include \"nowhere.gen\"\n", "zoo.gen:1:1: error: cannot include"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics diagnostics = {0};
        assert_null(parse(CASES[i][0], &diagnostics));
        assert_diagnosed(&diagnostics, CASES[i][1]);
    }
}

static void expect_spliced(const char *before, const char *name, const char *genes,
                           const char *after) {
    Diagnostics diagnostics = {0};
    CreatureFile *file = parse(before, &diagnostics);
    REQUIRE(file != NULL);
    Genome *edited = genome_copy(file->creatures.items[0].genome);
    free(edited->name);
    edited->name = string_copy(name);
    value_set_text(&edited->records.items[sticks_genotype_record(edited)].genes[GENOTYPE_TEXT],
                   genes);
    Text bytes = {0};
    assert_true(creature_file_splice(file, 0, edited, &bytes, &diagnostics));
    assert_string_equal(bytes.bytes, after);
    text_free(&bytes);
    genome_free(edited);
    creature_file_free(file);
    diagnostics_free(&diagnostics);
}

TEST(saving_changes_only_the_edited_characters) {
    expect_spliced("org:\ngenotype:/*4*/X\n\n#\xE9\norg:\r\ngenotype:~\r\n/*0*/p:i=\\~\r\nn:\n"
                   "c:0,0,1.50\r\n\nc:0,0,2\r\n~\r\nvelocity:1.0",
                   "", "p:i=~\nn:\nc:0,0,-3\n\nc:0,0,2.25\n",
                   "org:\ngenotype:/*4*/X\n\n#\xE9\norg:\r\ngenotype:~\r\n/*0*/p:i=\\~\r\nn:\n"
                   "c:0,0,-3\r\n\nc:0,0,2.25\r\n~\r\nvelocity:1.0");
    expect_spliced("org:\r\ngenotype:X", "A~", "X\nX",
                   "org:\r\nname:A\\~\r\ngenotype:~\r\nX\r\nX~\r\n");
    expect_spliced("org:\nname:A\ngenotype:X\nname:B\n", "", "XX", "org:\ngenotype:XX\n");
}

TEST(a_save_goes_to_the_record_that_was_opened) {
    Scratch scratch = scratch_new();
    const char *path = scratch_write(&scratch, "zoo.gen", MIXED);
    Diagnostics diagnostics = {0};
    CreatureFile *file = creature_file_open_for(path, 4, &diagnostics);
    REQUIRE(file != NULL);
    Genome *edited = genome_copy(file->creatures.items[1].genome);
    value_set_text(&edited->records.items[1].genes[GENOTYPE_TEXT], "ULF");
    assert_true(creature_file_save(file, 1, edited, path, WRITE_NEW, &diagnostics));
    char *expected = string_printf("%sF", MIXED);
    assert_string_equal(scratch_read(&scratch, "zoo.gen"), expected);
    assert_true(creature_file_save(file, 1, edited, scratch_path(&scratch, "last.xml"), WRITE_NEW,
                                   &diagnostics));
    assert_contains(scratch_read(&scratch, "last.xml"), "ULF</genotype>");
    free(expected);
    genome_free(edited);
    creature_file_free(file);
    scratch_free(&scratch);
}

TEST(what_a_gen_cannot_hold_is_refused) {
    Scratch scratch = scratch_new();
    const char *path = scratch_path(&scratch, "out.gen");
    Diagnostics diagnostics = {0};
    Creature adam = creature_from_genome(world_type_find("cambrium")->genome.sample());
    assert_false(creature_write(&adam, path, WRITE_NEW, &diagnostics));
    assert_diagnosed(&diagnostics, "out.gen: error: a .gen file holds sticks creatures");
    Creature noted = creature_from_genome(world_type_find("sticks")->genome.sample());
    value_set_text(&genome_append(noted.genome, STICKS_NOTE)->genes[NOTE_KEY], "a:b");
    assert_false(creature_write(&noted, path, WRITE_NEW, &diagnostics));
    assert_diagnosed(&diagnostics, "the key \"a:b\"");
    assert_int_equal(scratch_count(&scratch), 0);
    creature_free(&adam);
    creature_free(&noted);
    scratch_free(&scratch);
}

TEST(includes_skip_cycles_and_have_a_depth_limit) {
    Scratch scratch = scratch_new();
    Diagnostics diagnostics = {0};
    const char *outer = scratch_write(&scratch, "a.gen", "#include \"b.inc\"\norg:\ngenotype:X\n");
    scratch_write(&scratch, "b.inc", "org:\ngenotype:XX\n\n#include \"./a.gen\"\n");
    CreatureFile *file = creature_file_open(outer, &diagnostics);
    assert_diagnosed(&diagnostics, "b.inc:4:1: warning: this file is already being read");
    REQUIRE(file != NULL && file->creatures.count == 2);
    const Genome *included = file->creatures.items[0].genome;
    assert_string_equal(sticks_text(included), "XX");
    assert_false(creature_file_save(file, 0, included, outer, WRITE_NEW, &diagnostics));
    assert_diagnosed(&diagnostics, "this record is included from");
    creature_file_free(file);

    for (int level = 0; level <= DEEPEST_INCLUDE + 1; level++) {
        char *name = string_printf("%d.gen", level);
        char *text = string_printf("#include \"%d.gen\"\n", level + 1);
        scratch_write(&scratch, name, level <= DEEPEST_INCLUDE ? text : "org:\ngenotype:X\n");
        free(name);
        free(text);
    }
    file = creature_file_open(scratch_path(&scratch, "1.gen"), &diagnostics);
    assert_no_diagnostics(&diagnostics);
    creature_file_free(file);
    assert_null(creature_file_open(scratch_path(&scratch, "0.gen"), &diagnostics));
    assert_diagnosed(&diagnostics, "#include may be nested at most 16 deep");
    scratch_free(&scratch);
}

static void expect_saved_unchanged(const CreatureFile *file) {
    Diagnostics diagnostics = {0};
    Text original = {0};
    Text saved = {0};
    assert_true(file_read(file->path, &original, &diagnostics));
    assert_true(
        creature_file_splice(file, 0, file->creatures.items[0].genome, &saved, &diagnostics));
    assert_string_equal(saved.bytes, original.bytes);
    text_free(&original);
    text_free(&saved);
}

TEST(every_record_of_the_corpus_loads_or_says_why_not) {
    static const struct {
        const char *name;
        size_t records, loaded;
    } FILES[] = {
        {"framsticks/demo-chase.gen", 4, 4},       {"framsticks/encoding_f4_best.gen", 30, 0},
        {"framsticks/f0-parsing-test.gen", 13, 1}, {"framsticks/neurons.gen", 1, 1},
        {"framsticks/swimming.gen", 23, 22},       {"framsticks/velocity10.gen", 10, 10},
        {"framsticks/walking.gen", 56, 56},
    };
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        char *path = corpus_path(FILES[i].name);
        Diagnostics diagnostics = {0};
        CreatureFile *file = creature_file_open(path, &diagnostics);
        size_t explained = 0;
        for (size_t told = 0; told < diagnostics.count; told++) {
            const Diagnostic *found = &diagnostics.items[told];
            explained += strstr(found->message, "is not loaded: ") != NULL && found->column > 0;
        }
        assert_int_equal(file != NULL ? file->creatures.count : 0, FILES[i].loaded);
        assert_int_equal(explained, FILES[i].records - FILES[i].loaded);
        if (file != NULL) {
            expect_round_trip(file);
            expect_saved_unchanged(file);
        }
        creature_file_free(file);
        diagnostics_free(&diagnostics);
        free(path);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_keeps_its_text_notes_and_measures),
        cmocka_unit_test(records_that_cannot_load_are_placed_and_still_counted),
        cmocka_unit_test(an_index_hears_only_of_its_own_record),
        cmocka_unit_test(an_unknown_neuron_class_warns_and_loads),
        cmocka_unit_test(files_without_a_creature_say_why),
        cmocka_unit_test(saving_changes_only_the_edited_characters),
        cmocka_unit_test(a_save_goes_to_the_record_that_was_opened),
        cmocka_unit_test(what_a_gen_cannot_hold_is_refused),
        cmocka_unit_test(includes_skip_cycles_and_have_a_depth_limit),
        cmocka_unit_test(every_record_of_the_corpus_loads_or_says_why_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
