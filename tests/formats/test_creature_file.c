#include "core/worlds/cambrium/formula.h"
#include "formats/creature_file.h"
#include "formats/creature_writing.h"
#include "formats/xml/creature_xml.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"
#include "tests/support/shortcuts.h"

#include <locale.h>
#include <stdio.h>

static const char SCOUT[] =
    "<!-- mine -->\r\n"
    "<creature world='cambrium' NAME='Scout' color='orange' radius='40.0'>\r\n"
    "  <brain id='Brain' constant='1' />\r\n"
    "  <Eye id='LeftEye'   at='-30\u00B0' /> <!-- looks left -->\r\n"
    "  <mouth id='Mouth' />\r\n"
    "  <tail id='Tail' at='180deg' formula='LeftEye.green*8.0\r\n"
    "                                       + Brain*5' />\r\n"
    "</creature>\r\n";
enum { SCOUT_EYE = 2, SCOUT_TAIL = 4 };

static CreatureFile *parse(const char *text) {
    Diagnostics diagnostics = {0};
    CreatureFile *file = creature_file_parse("t.xml", text, strlen(text), &diagnostics);
    assert_no_diagnostics(&diagnostics);
    return file;
}

static Genome *first_genome(const CreatureFile *file) {
    return file->creatures.items[0].genome;
}

TEST(values_are_read_by_their_types) {
    CreatureFile *file = parse(SCOUT);
    const Genome *genome = first_genome(file);
    assert_string_equal(genome->name, "Scout");
    assert_int_equal(genome->records.count, 5);
    assert_same_real(genome->records.items[0].genes[GENE_COLOR].number, 0xFFA500);
    assert_same_real(genome->records.items[0].genes[GENE_SPLIT_ENERGY].number, 2000);
    assert_near(genome->records.items[SCOUT_EYE].genes[GENE_AT].number, -0.5235987755982988, 1e-15);
    creature_file_free(file);
}

#define CREATURE(inside) "<creature world='cambrium'>\n" inside "\n</creature>"

TEST(each_mistake_gets_one_error_at_its_place) {
    static const char *const CASES[][3] = {
        {CREATURE("<eye id='LeftEye'/><tail id='T' formula='2 + LfetEye.green*8'/>"),
         "t.xml:2:46: error: no part is named \"LfetEye\"", " ^~~~~~~\ndid you mean \"LeftEye\"?"},
        {CREATURE("<eey id='E'/><tail id='T' formula='E.red'/>"),
         ":2:2: error: <eey> cannot stand inside <creature>", "did you mean \"eye\"?"},
        {CREATURE("<wing id='W'/><tail id='T' formula='W'/>"), ":2:2: error: <wing>",
         "use <brain>"},
        {CREATURE("<tail id='T' angel='1'/>"), ":2:14: error: <tail> has no attribute \"angel\"",
         "did you mean \"angle\"?"},
        {CREATURE("<eye id='E' at='ten'/>"), ":2:17: error: at must be an angle", "^~~\n"},
        {CREATURE("<eye id='E' at='1' AT='2'/>"), ":2:20: error", "gives \"at\" twice"},
        {CREATURE("<eye at='1'/>"), ":2:2: error", "<eye> needs id"},
        {CREATURE("<eye id='E'/><eye id='E'/>"), ":2:23: error", "two parts have the id"},
        {CREATURE("eye id='E'/>"), ":2:1: error", "text cannot stand inside <creature>"},
        {CREATURE("<eye id='E'><eye id='F'/></eye>"), ":2:14: error", "cannot stand inside <eye>"},
        {CREATURE("<state enrgy='1'/>"), ":2:8: error", "did you mean \"energy\"?"},
        {"<creature world='cambrium' radius='0'/>", ":1:36: error", "from 1 to 10000"},
        {"<creature world='cambrium' radius='1,000'/>", ":1:36: error", "ambiguous"},
        {"<creature version='2' world='new' x='1'/>", ":1:20: error", "of version 2"},
        {"<creature world='cambrum'/>", ":1:18: error", "did you mean \"cambrium\"?"},
        {"<creature wrold='cambrium'/>", ":1:11: error", "did you mean \"world\"?"},
        {"<creature/>", ":1:2: error", "needs the attribute \"world\""},
        {"<html/>", ":1:2: error", "the file holds <html>"},
        {"<experiment/>", "t.xml: error", "this is an experiment"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics diagnostics = {0};
        Text shown = {0};
        assert_null(creature_file_parse("t.xml", CASES[i][0], strlen(CASES[i][0]), &diagnostics));
        diagnostics_format(&diagnostics, NULL, &shown);
        assert_contains(shown.bytes, CASES[i][1]);
        assert_int_equal(diagnostics.count, 1);
        assert_diagnosed(&diagnostics, CASES[i][2]);
        text_free(&shown);
    }
}

TEST(one_pass_reports_in_file_order_up_to_a_limit) {
    Text text = {0};
    Diagnostics diagnostics = {0};
    text_append(&text, CREATURE("<tail id='T' formula='X'/>\n<eye id='E' at='?'/>"));
    assert_null(creature_file_parse("t", text.bytes, text.length, &diagnostics));
    REQUIRE(diagnostics.count == 2);
    assert_true(diagnostics.items[0].line == 2 && diagnostics.items[1].line == 3);
    diagnostics_free(&diagnostics);
    for (int i = 0; i < 500; i++) {
        text_splice(&text, strcspn(text.bytes, "\n"), 0, "<wing/>");
    }
    assert_null(creature_file_parse("t", text.bytes, text.length, &diagnostics));
    assert_int_equal(diagnostics.count, 51);
    assert_diagnosed(&diagnostics, "there may be more");
    text_free(&text);
}

static double any_number(Random *random, double limit) {
    const double size = ldexp(random_unit(random) * limit,
                              -random_integer(random, 0, 1) * random_integer(random, 0, 1090));
    return size * random_sign(random);
}

static void check_round_trips(void) {
    for (int64_t trial = 0; trial < 500; trial++) {
        Random random = random_stream(2, trial, 0, 0);
        Genome *genome = cambrium_adam();
        for (size_t i = 1; i < genome->records.count; i++) {
            value_set_number(&genome->records.items[i].genes[GENE_AT], any_number(&random, 7));
        }
        genome->records.items[1].genes[GENE_BRAIN_RANDOM].number = any_number(&random, 1e6);
        formula_set_factor(genome, genome->records.count - 1, 0, any_number(&random, 1e6));
        Text xml = {0};
        Diagnostics diagnostics = {0};
        genome_to_xml(genome, &xml);
        Genome *read = genome_from_xml("t", xml.bytes, xml.length, &diagnostics);
        assert_no_diagnostics(&diagnostics);
        assert_true(genome_equal(read, genome));
        assert_null(strchr(xml.bytes, ','));
        genome_free(read);
        genome_free(genome);
        text_free(&xml);
    }
}

TEST(numbers_read_back_bit_for_bit) {
    check_round_trips();
}

TEST(numbers_ignore_a_locale_with_a_decimal_comma) {
    Scratch scratch = scratch_new();
    const char *source = scratch_write(&scratch, "source",
                                       "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\n"
                                       "grouping 3\nEND LC_NUMERIC\n");
    if (setlocale(LC_NUMERIC, "de_DE.UTF-8") == NULL) {
        // It complains of the categories that are left out, so its status tells nothing.
        char *command =
            string_printf("localedef -c -i '%s' '%s/comma' 2>/dev/null", source, scratch.folder);
        assert_int_not_equal(system(command), -1);
        free(command);
        setenv("LOCPATH", scratch.folder, 1);
        setlocale(LC_NUMERIC, "comma");
    }
    scratch_free(&scratch);
    if (!string_equal(localeconv()->decimal_point, ",")) {
        skip_because("no locale with a decimal comma is installed, and localedef made none");
    }
    check_round_trips();
    setlocale(LC_NUMERIC, "C");
}

TEST(any_name_gives_a_file_that_can_be_read) {
    Genome *genome = cambrium_adam();
    free(genome->name);
    genome->name = string_copy("<\"a\"&b>\n\x01 caf\xE9");
    Text xml = {0};
    Diagnostics diagnostics = {0};
    genome_to_xml(genome, &xml);
    Genome *read = genome_from_xml("t", xml.bytes, xml.length, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    assert_string_equal(read->name, "<\"a\"&b>\n\uFFFD caf\u00E9");
    genome_free(read);
    genome_free(genome);
    text_free(&xml);
}

// Takes the genome. The saved text must be SCOUT with `old` replaced by `new`.
static void expect_change(const CreatureFile *file, Genome *edited, const char *old,
                          const char *new) {
    Text expected = {0};
    Text saved = {0};
    Diagnostics diagnostics = {0};
    text_append(&expected, SCOUT);
    text_splice(&expected, (size_t)(strstr(SCOUT, old) - SCOUT), strlen(old), new);
    assert_true(creature_file_splice(file, 0, edited, &saved, &diagnostics));
    assert_string_equal(saved.bytes, expected.bytes);
    text_free(&expected);
    text_free(&saved);
    genome_free(edited);
}

TEST(one_edit_changes_one_value) {
    CreatureFile *file = parse(SCOUT);
    expect_change(file, genome_copy(first_genome(file)), "", "");
    for (int64_t trial = 0; trial < 200; trial++) {
        Random random = random_stream(3, trial, 0, 0);
        const int factor = random_integer(&random, 10, 99999);
        char digits[16];
        snprintf(digits, sizeof digits, "*%d", factor);
        Genome *edited = genome_copy(first_genome(file));
        formula_set_factor(edited, SCOUT_TAIL, (size_t)trial % 2, factor);
        expect_change(file, edited, trial % 2 == 0 ? "*8.0" : "*5", digits);
    }
    Genome *edited = genome_copy(first_genome(file));
    value_set_number(&edited->records.items[SCOUT_EYE].genes[GENE_DISTANCE], 0.5);
    expect_change(file, edited, "\u00B0' />", "\u00B0' r='0.5' />");
    creature_file_free(file);
}

TEST(saving_guards_every_edit) {
    Scratch scratch = scratch_new();
    Diagnostics diagnostics = {0};
    const char *path = scratch_write(&scratch, "scout.xml", SCOUT);
    CreatureFile *file = creature_file_open(path, &diagnostics);
    Genome *edited = genome_copy(first_genome(file));
    formula_set_factor(edited, SCOUT_TAIL, 1, 6);
    assert_true(creature_file_save(file, 0, edited, path, WRITE_NEW, &diagnostics));
    assert_contains(scratch_read(&scratch, "scout.xml"), "Brain*6");
    assert_true(creature_file_save(file, 0, first_genome(file), path, WRITE_NEW, &diagnostics));
    assert_string_equal(scratch_read(&scratch, "scout.xml"), SCOUT);

    const char *other = scratch_write(&scratch, "other.xml", "theirs");
    assert_false(creature_file_save(file, 0, edited, other, WRITE_NEW, &diagnostics));
    assert_diagnosed(&diagnostics, "--force");
    scratch_write(&scratch, "scout.xml", "theirs");
    assert_false(creature_file_save(file, 0, edited, path, WRITE_NEW, &diagnostics));
    assert_diagnosed(&diagnostics, "has changed since it was opened");
    assert_false(creature_file_save(file, 0, edited, scratch_path(&scratch, "a.pdf"), WRITE_NEW,
                                    &diagnostics));
    assert_diagnosed(&diagnostics, "end the name with .xml, .cam or .gen");
    assert_true(creature_file_save(file, 0, edited, scratch_path(&scratch, "a.CAM"), WRITE_NEW,
                                   &diagnostics));
    assert_contains(scratch_read(&scratch, "a.CAM"), "Brain.0*6\"/></parts></cambrium>");

    genome_remove(edited, SCOUT_EYE);
    assert_false(creature_file_save(file, 0, edited, path, WRITE_REPLACE, &diagnostics));
    assert_diagnosed(&diagnostics, "no part is named \"LeftEye\"");
    assert_string_equal(scratch_read(&scratch, "scout.xml"), "theirs");
    genome_free(edited);
    creature_file_free(file);
    scratch_free(&scratch);
}

TEST(a_population_keeps_origins_and_states_and_is_picked_from) {
    Scratch scratch = scratch_new();
    Diagnostics diagnostics = {0};
    Creatures creatures = {0};
    LIST_PUSH(&creatures, creature_from_genome(cambrium_adam()));
    LIST_PUSH(&creatures, creature_from_genome(cambrium_adam()));
    value_set_text(&creatures.items[1].origin[ORIGIN_SEED], "18446744073709551615");
    value_set_number(&creatures.items[1].state[STATE_ENERGY], 0.1 + 0.2);
    const char *path = scratch_path(&scratch, "all.xml");
    assert_true(population_write(&creatures, path, WRITE_NEW, &diagnostics));
    assert_false(
        population_write(&creatures, scratch_path(&scratch, "all.cam"), WRITE_NEW, &diagnostics));
    assert_diagnosed(&diagnostics, "holds one creature, and not 2");

    CreatureFile *file = creature_file_open(path, &diagnostics);
    REQUIRE(file != NULL && file->creatures.count == 2);
    const Creature *second = &file->creatures.items[1];
    assert_false(file->creatures.items[0].state[STATE_ENERGY].given);
    assert_same_real(second->state[STATE_ENERGY].number, 0.1 + 0.2);
    assert_string_equal(second->origin[ORIGIN_SEED].text, "18446744073709551615");
    assert_int_equal(creature_file_pick(file, 1, &diagnostics), 1);
    assert_int_equal(creature_file_pick(file, NOT_FOUND, &diagnostics), NOT_FOUND);
    assert_diagnosed(&diagnostics, "--index, from 0 to 1");
    assert_int_equal(creature_file_pick(file, 2, &diagnostics), NOT_FOUND);
    assert_diagnosed(&diagnostics, "no creature at index 2");

    formula_set_factor(creatures.items[1].genome, 8, 0, 9);
    Genome *edited = genome_copy(second->genome);
    formula_set_factor(edited, 8, 0, 9);
    assert_true(creature_file_save(file, 1, edited, path, WRITE_NEW, &diagnostics));
    assert_true(population_write(&creatures, scratch_path(&scratch, "b"), WRITE_NEW, &diagnostics));
    assert_string_equal(scratch_read(&scratch, "all.xml"), scratch_read(&scratch, "b"));
    genome_free(edited);
    creature_file_free(file);
    creatures_free(&creatures);
    scratch_free(&scratch);
}

TEST(the_sample_adam_is_the_built_in_one) {
    Diagnostics diagnostics = {0};
    Genome *read = creature_file_read_genome("samples/cambrium/adam.xml", NOT_FOUND, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    Genome *adam = cambrium_adam();
    assert_true(genome_equal(read, adam));
    genome_free(adam);
    genome_free(read);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_read_by_their_types),
        cmocka_unit_test(each_mistake_gets_one_error_at_its_place),
        cmocka_unit_test(one_pass_reports_in_file_order_up_to_a_limit),
        cmocka_unit_test(numbers_read_back_bit_for_bit),
        cmocka_unit_test(numbers_ignore_a_locale_with_a_decimal_comma),
        cmocka_unit_test(any_name_gives_a_file_that_can_be_read),
        cmocka_unit_test(one_edit_changes_one_value),
        cmocka_unit_test(saving_guards_every_edit),
        cmocka_unit_test(a_population_keeps_origins_and_states_and_is_picked_from),
        cmocka_unit_test(the_sample_adam_is_the_built_in_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
