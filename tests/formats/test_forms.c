// An ordinary file gives the same result as a clean one.
#include "core/base/field_text.h"
#include "core/base/maths.h"
#include "core/worlds/sticks/genes.h"
#include "formats/creature_file.h"
#include "formats/experiment_file.h"
#include "formats/xml/creature_xml.h"
#include "tests/support/check.h"
#include "tests/support/forms.h"
#include "tests/support/scratch.h"
#include "tests/support/shortcuts.h"

#include <sys/stat.h>

#define CREATURE                                                                                   \
    "<creature world=\"cambrium\" name=\"Zo\u00E9\" color=\"orange\" radius=\"40.5\">\n"           \
    "  <!-- caf\u00E9 -->\n"                                                                       \
    "  <eye id=\"Eye\" at=\"-30deg\"/>\n"                                                          \
    "  <mouth id=\"Mouth\" at=\"0\"></mouth>\n"                                                    \
    "  <tail id=\"Tail\" at=\"180deg\" angle=\"-0.25\" formula=\"Eye.green*-8.5\"/>\n"             \
    "</creature>\n"

static const char CAM[] = "<cambrium radius=\"40.5\" color=\"255\">\n<parts>\n"
                          "<part type=\"mouth\" id=\"Mouth\" phi=\"-0.25\"/>\n"
                          "</parts>\n</cambrium>\n";
static const char GEN[] = "org:\nname:Zo\u00E9\ngenotype:~\nX\nX~\nfitness:-1.5\n";
static const char SIM[] = "# caf\u00E9\nsim_params:\nexpdef:standard\nwrldwat:-1.5\n";

// What was read, as we would write it; a file of creatures must also save to the same bytes.
static char *meaning(const char *path, const char *bytes, size_t length) {
    Diagnostics diagnostics = {0};
    Text out = {0};
    if (strstr(path, "experiment") != NULL) {
        Experiment *experiment = experiment_file_parse(path, bytes, length, &diagnostics);
        if (experiment == NULL) {
            assert_no_diagnostics(&diagnostics);
        }
        experiment_to_xml(experiment, &out);
        experiment_free(experiment);
    } else {
        CreatureFile *file = creature_file_parse(path, bytes, length, &diagnostics);
        if (file == NULL) {
            assert_no_diagnostics(&diagnostics);
        }
        REQUIRE(file != NULL);
        for (size_t i = 0; i < file->creatures.count; i++) {
            creature_to_xml(&file->creatures.items[i], &out);
        }
        Text saved = {0};
        assert_true(
            creature_file_splice(file, 0, file->creatures.items[0].genome, &saved, &diagnostics));
        assert_int_equal(saved.length, length);
        assert_memory_equal(saved.bytes, bytes, length);
        text_free(&saved);
        creature_file_free(file);
    }
    diagnostics_free(&diagnostics);
    return text_release(&out);
}

static void assert_same_meaning(const char *path, const char *clean, const char *bytes,
                                size_t length) {
    char *expected = meaning(path, clean, strlen(clean));
    char *actual = meaning(path, bytes, length);
    assert_string_equal(actual, expected);
    free(actual);
    free(expected);
}

TEST(every_form_of_every_format_reads_as_the_clean_file) {
    static const char *const FILES[][3] = {
        {"a.xml", CREATURE, "name=\"Zo\u00E9\" color=\"orange\" radius=\"40.5\""},
        {"a.xml", "<population world=\"cambrium\">\n" CREATURE CREATURE "</population>", "-30deg"},
        {"experiment.xml",
         "<experiment world=\"cambrium\" seed=\"7\" ticks=\"50\">\n<at tick=\"5\">\n"
         "<add x=\"100.5\" y=\"200\" heading=\"-30deg\">" CREATURE "</add></at></experiment>",
         "x=\"100.5\""},
        {"a.cam", CAM, "at=\"-0.25\""},
        {"a.gen", GEN, "fitness=\"-1.5\""},
        {"experiment.sim", SIM, "value=\"-1.5\""}};
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        const char *clean = FILES[i][1];
        char *read = meaning(FILES[i][0], clean, strlen(clean));
        assert_contains(read, FILES[i][2]);
        free(read);
        for (size_t form = 1; form < (clean[0] == '<' ? FORM_COUNT : FORM_FIRST_OF_XML); form++) {
            Text bytes = {0};
            form_apply(form, clean, &bytes);
            assert_same_meaning(FILES[i][0], clean, bytes.bytes, bytes.length);
            text_free(&bytes);
        }
    }
}

TEST(typed_text_reads_as_the_clean_file) {
    static const char *const CASES[][3] = {
        {"a.gen", GEN,
         "ORG :\u00A0\nName: Zo\u00E9 \n\u00A0GENOTYPE :~\nX\nX~\nFitness: \u22121,5\n"},
        {"a.gen", "org:\ngenotype:X[N,0:-2] X\n", "org:\ngenotype:X[N,0:\u22122]\u00A0X\n"},
        {"a.xml", "<creature world='critters' x-genes='+-+-' y-genes='--++'/>",
         "<creature world='critters' x-genes=' +\u2212\n +\u2013 ' y-genes='-- ++'/>"},
        {"a.xml", "<creature world='cambrium'><brain id='B' formula='B*-0.5'/></creature>",
         "<creature world='cambrium'><brain id=' B' formula='B*-0.5'/></creature>"},
        {"experiment.sim", SIM, "Sim_Params:\nEXPDEF: Standard\u00A0\nWrldWat : \u20131,5 \n"},
        {"a.xml", CREATURE,
         "\uFEFF<creature world=' Cambrium\u00A0' name='Zo\xE9' color=' #FFA500' radius='40,5'>"
         "<eye id=' Eye ' at='\u221230 \u00B0'/><mouth id='Mouth\u00A0' at='0'/>"
         "<tail id='Tail' at='180 Degrees' angle='-0,25' formula='Eye.green*-8.5'/></creature>"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_same_meaning(CASES[i][0], CASES[i][1], CASES[i][2], strlen(CASES[i][2]));
    }
}

TEST(a_mistake_keeps_its_line_and_column_in_every_form) {
    static const char TEXT[] = "<creature world=\"cambrium\">\n<mouth id=\"M\"/>\n"
                               "<!-- \u00E9 --><tail id=\"T\" formula=\"2 + Eey*3\"/>\n</creature>";
    for (size_t form = 0; form < FORM_COUNT; form++) {
        Text bytes = {0};
        Diagnostics diagnostics = {0};
        form_apply(form, TEXT, &bytes);
        assert_null(creature_file_parse("a.xml", bytes.bytes, bytes.length, &diagnostics));
        assert_diagnosed(&diagnostics, form == FORM_BLANK_LINES_FIRST
                                           ? "a.xml:6:37: error: no part is named \"Eey\""
                                           : "a.xml:3:37: error: no part is named \"Eey\"");
        text_free(&bytes);
    }
}

TEST(a_mistake_keeps_its_column_after_pasted_characters) {
    static const char *const CASES[][3] = {
        {"a.xml", "<creature world='critters'\nx-genes=' +\u2212 x+' y-genes='--++'/>",
         "a.xml:2:14:"},
        {"a.xml",
         "<creature world='sticks'><genotype>\nX[N,0:\u22122]\u00A0?X</genotype></creature>",
         "a.xml:2:11:"},
        {"a.gen", "org:\ngenotype:X[N,0:\u22122]\u00A0?X\n", "a.gen:2:20:"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics diagnostics = {0};
        creature_file_free(
            creature_file_parse(CASES[i][0], CASES[i][1], strlen(CASES[i][1]), &diagnostics));
        assert_diagnosed(&diagnostics, CASES[i][2]);
    }
}

TEST(an_edit_keeps_the_pasted_characters_around_it) {
    static const char *const CASES[][4] = {
        {"a.gen", "org:\rNAME: A \rgenotype:X[N,0:\u22122]\u00A0X[N,0:\u22123]\r",
         "X[N,0:-5] X[N,0:-3]", "org:\rNAME: A \rgenotype:X[N,0:\u22125]\u00A0X[N,0:\u22123]\r"},
        {"a.xml", "<creature world='sticks'><genotype>X[N,0:\u22122]\u00A0X</GENOTYPE></creature>",
         "X[N,0:-5] X",
         "<creature world='sticks'><genotype>X[N,0:\u22125]\u00A0X</GENOTYPE></creature>"},
        {"a.xml", "<creature world='critters' x-genes=\u201C+\u2212 +\u2212\u201D y-genes='--++'/>",
         "+---", "<creature world='critters' x-genes=\u201C+\u2212 -\u2212\u201D y-genes='--++'/>"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics diagnostics = {0};
        CreatureFile *file =
            creature_file_parse(CASES[i][0], CASES[i][1], strlen(CASES[i][1]), &diagnostics);
        REQUIRE(file != NULL);
        Genome *edited = genome_copy(file->creatures.items[0].genome);
        Record *last = &edited->records.items[edited->records.count - 1];
        value_set_text(&last->genes[edited->records.count > 1 ? GENOTYPE_TEXT : 0], CASES[i][2]);
        Text saved = {0};
        assert_true(creature_file_splice(file, 0, edited, &saved, &diagnostics));
        assert_string_equal(saved.bytes, CASES[i][3]);
        text_free(&saved);
        genome_free(edited);
        creature_file_free(file);
        diagnostics_free(&diagnostics);
    }
}

TEST(typed_values_have_their_one_meaning) {
    const struct {
        FieldType type;
        const char *text;
        double number;
    } CASES[] = {{FIELD_BOOL, " YES\n", 1},
                 {FIELD_BOOL, "no", 0},
                 {FIELD_BOOL, "On", 1},
                 {FIELD_BOOL, "\u201Coff\u201D", 0},
                 {FIELD_BOOL, "1", 1},
                 {FIELD_BOOL, "0", 0},
                 {FIELD_REAL, "0,125", 0.125},
                 {FIELD_REAL, "1234,567", 1234.567},
                 {FIELD_REAL, "1.000", 1},
                 {FIELD_REAL, "\u2009\u20141,5e\u22121\u200B", -0.15},
                 {FIELD_INTEGER, "1e6", 1e6},
                 {FIELD_ANGLE, "\u221222,5\u00A0\u00B0", maths_radians(-22.5)},
                 {FIELD_ANGLE, "2 Radians", 2},
                 {FIELD_COLOR, "Teal", 0x008080},
                 {FIELD_COLOR, "#F80", 0xFF8800},
                 {FIELD_COLOR, "a0522D", 0xA0522D}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics diagnostics = {0};
        double number = (double)NAN;
        field_parse_number(&(Field){.name = "x", .type = CASES[i].type}, CASES[i].text, &number,
                           &diagnostics);
        assert_no_diagnostics(&diagnostics);
        assert_same_real(number, CASES[i].number);
    }
}

TEST(what_has_two_meanings_is_called_ambiguous) {
    Diagnostics diagnostics = {0};
    double number = 0;
    const Field whole = {.name = "x", .type = FIELD_INTEGER};
    assert_false(field_parse_number(&(Field){.name = "x"}, "1,000", &number, &diagnostics));
    assert_diagnosed(&diagnostics, "the comma is ambiguous: write 1000 or 1\n");
    assert_false(field_parse_number(&whole, "5.000", &number, &diagnostics));
    assert_diagnosed(&diagnostics, "the point is ambiguous: write 5000 or 5");
    assert_false(field_parse_number(&whole, "5,000", &number, &diagnostics));
    assert_diagnosed(&diagnostics, "the comma is ambiguous: write 5000 or 5\n");
    static const char GROUPED[] = "org:\ngenotype:X\nfitness:1,000\n";
    creature_file_free(creature_file_parse("a.gen", GROUPED, strlen(GROUPED), &diagnostics));
    assert_int_equal(diagnostics.items[0].line, 3);
    assert_diagnosed(&diagnostics, "the comma is ambiguous: write 1000 or 1\n");
}

TEST(a_point_that_may_group_thousands_is_doubted) {
    const Field energy = {.name = "energy", .low = 1, .high = 1e6};
    Diagnostics diagnostics = {0};
    Value value = {0};
    assert_true(field_parse(&energy, "2.000", &value, &diagnostics));
    assert_same_real(value.number, 2);
    assert_diagnosed(&diagnostics, "did you mean \"2000\"? If not, write \"2\"");
    assert_true(field_parse(&energy, "2.0", &value, &diagnostics));
    assert_true(field_parse(&(Field){.name = "x", .high = 10}, "2.000", &value, &diagnostics));
    assert_no_diagnostics(&diagnostics);
}

TEST(groups_and_percentages_are_spelt_out) {
    const Field energy = {.name = "energy", .low = 1, .high = 1e6};
    const Field chance = {.name = "chance", .high = 1};
    Diagnostics diagnostics = {0};
    double number = 0;
    assert_false(field_parse_number(&energy, "2 000", &number, &diagnostics));
    assert_diagnosed(&diagnostics, "write 2000\n");
    assert_false(field_parse_number(&energy, "1,250", &number, &diagnostics));
    assert_diagnosed(&diagnostics, "write 1250 or 1.250\n");
    assert_false(field_parse_number(&chance, "0,7 %", &number, &diagnostics));
    assert_diagnosed(&diagnostics, "write 0.007\n");
    assert_false(field_parse_number(&energy, "200%", &number, &diagnostics));
    assert_false(field_parse_number(&energy, "2 5", &number, &diagnostics));
    assert_null(diagnostics.items[0].hint);
    assert_null(diagnostics.items[1].hint);
    diagnostics_free(&diagnostics);
}

TEST(paths_may_have_blanks_accents_quotes_and_backslashes) {
    Scratch scratch = scratch_new();
    assert_int_equal(mkdir(scratch_path(&scratch, "mes b\u00EAtes"), 0700), 0);
    scratch_write(&scratch, "mes b\u00EAtes/a b.xml", CREATURE);
    scratch_write(&scratch, "mes b\u00EAtes/a b.gen", GEN);
    static const char *const CASES[][2] = {
        {"experiment.xml",
         "<experiment world='cambrium'>"
         "<add creature='\u00A0\u201C.\\mes b\u00EAtes\\a b.xml\u201D'/></experiment>"},
        {"experiment.sim", "sim_params:\n\n#Include \u201Cmes b\u00EAtes\\a b.gen\u201D\n"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char *read = meaning(scratch_path(&scratch, CASES[i][0]), CASES[i][1], strlen(CASES[i][1]));
        assert_contains(read, "name=\"Zo\u00E9\"");
        free(read);
    }
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_of_every_format_reads_as_the_clean_file),
        cmocka_unit_test(typed_text_reads_as_the_clean_file),
        cmocka_unit_test(a_mistake_keeps_its_line_and_column_in_every_form),
        cmocka_unit_test(a_mistake_keeps_its_column_after_pasted_characters),
        cmocka_unit_test(an_edit_keeps_the_pasted_characters_around_it),
        cmocka_unit_test(typed_values_have_their_one_meaning),
        cmocka_unit_test(what_has_two_meanings_is_called_ambiguous),
        cmocka_unit_test(a_point_that_may_group_thousands_is_doubted),
        cmocka_unit_test(groups_and_percentages_are_spelt_out),
        cmocka_unit_test(paths_may_have_blanks_accents_quotes_and_backslashes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
