// The limits of text files, from both sides. bench_sizes measures what a refusal costs.
#include "formats/creature_file.h"
#include "formats/experiment_file.h"
#include "formats/limits.h"
#include "formats/xml/survey.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <sys/stat.h>
#include <unistd.h>

static Text repeated(const char *before, const char *piece, size_t count, const char *after) {
    Text text = {0};
    text_append(&text, before);
    for (size_t i = 0; i < count; i++) {
        text_append(&text, piece);
    }
    text_append(&text, after);
    return text;
}

TEST(each_limit_is_exact) {
    static const struct {
        const char *before, *piece, *after;
        size_t most;
        const char *message;
    } CASES[] = {
        {"<a/>", "\n", "", MOST_LINES, "at most 4,000,000 lines"},
        {"<a>", "<b/>", "</a>", MOST_XML_ELEMENTS - 1, "file may have at most 2,000,000 elements"},
        {"", "<b ====================/>", "", MOST_XML_ATTRIBUTES / 20, "8,000,000 attributes"},
        {"<a>", "<creature/>", "</a>", MOST_CREATURES_IN_A_FILE, "at most 500,000 creatures"},
        {"<a><Creature>", "<b></b>", "</creature><b/></a>", MOST_ELEMENTS_OF_A_CREATURE - 1,
         "creature may have at most 10,000 elements"},
        {"<a>", "<add creature='one of many files'/>", "</a>", MOST_NAMED_FILES,
         "at most 10,000 named files"},
        {"<cambrium>", "x", "</cambrium>", LARGEST_CREATURE - 21,
         "creature may have at most 4,194,304 bytes"},
        {"<a b='", ">", "'/>", LARGEST_CREATURE - 9, "tag may have at most 4,194,304 bytes"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        for (size_t excess = 0; excess <= 1; excess++) {
            Text text =
                repeated(CASES[i].before, CASES[i].piece, CASES[i].most + excess, CASES[i].after);
            Diagnostics diagnostics = {0};
            const bool fits = survey_lines(&text, &diagnostics) && survey_xml(&text, &diagnostics);
            assert_diagnosed(&diagnostics, excess > 0 ? CASES[i].message : NULL);
            assert_int_equal(fits, excess == 0);
            text_free(&text);
        }
    }
}

static void expect_of_creature(Text text, const char *message) {
    Diagnostics diagnostics = {0};
    creature_file_free(creature_file_parse("c.xml", text.bytes, text.length, &diagnostics));
    assert_diagnosed(&diagnostics, message);
    text_free(&text);
}

TEST(a_large_file_is_surveyed_but_not_its_comments) {
    expect_of_creature(repeated("<population><!-->", "<a b='", 100000, "--></population>"), NULL);
    Text nest = repeated("", "<a>", DEEPEST_NESTING, "");
    expect_of_creature(repeated("<population>", "\n", 300000, nest.bytes),
                       "c.xml:300001: error: elements are nested more than 32 deep");
    text_free(&nest);
    expect_of_creature(repeated("<creature", " xmlns=''", 100000, "/>"), "at most 100 attributes");
}

// Each of these took the square of its length.
TEST(long_runs_in_a_broken_tag_are_passed_once) {
    expect_of_creature(repeated("<creature a=x", " ", 500000, "y/>"), "not in quotes");
    expect_of_creature(repeated("<creature $", " ", 500000, "$/>"), "a name or the end");
    expect_of_creature(repeated("<creature $", "n", 500000, "$/>"), "a name or the end");
}

// This took the cube of their number.
TEST(like_ids_in_a_cam_file_get_the_lowest_free_numbers) {
    Text text =
        repeated("<cambrium><parts><part type='brain' id='b3'/><part type='brain' id='B04'/>",
                 "<part type='brain' id='B'/>", 998, "</parts></cambrium>");
    Diagnostics diagnostics = {0};
    CreatureFile *file = creature_file_parse("c.cam", text.bytes, text.length, &diagnostics);
    assert_diagnosed(&diagnostics,
                     "renamed 997 parts with the id of an earlier one: B to B2, B to B4, B to B5");
    REQUIRE(file != NULL);
    creature_file_free(file);
    text_free(&text);
}

TEST(a_place_far_into_a_line_has_its_column_and_a_short_excerpt) {
    Text text = repeated("<creature world='cambrium' name='", "\u00E9", 5000, "' wings='2'/>");
    Diagnostics diagnostics = {0};
    assert_null(creature_file_parse("c.xml", text.bytes, text.length, &diagnostics));
    assert_int_equal(diagnostics.items[0].column, 5036);
    assert_in_range(strlen(diagnostics.items[0].excerpt), 1, 1000);
    assert_diagnosed(&diagnostics, "\u00E9' wings='2'/>\n"
                                   "                                          ^~~~~\n");
    text_free(&text);
}

static void expect_of_experiment(Scratch *scratch, const char *piece, size_t count,
                                 const char *message) {
    Text text = repeated("<experiment world='cambrium'>", piece, count, "</experiment>");
    Diagnostics diagnostics = {0};
    Experiment *experiment =
        experiment_file_open(scratch_write(scratch, "e.xml", text.bytes), &diagnostics);
    if (experiment != NULL) {
        experiment_finish(experiment, &diagnostics);
    }
    assert_in_range(diagnostics.count, 0, 110);
    assert_diagnosed(&diagnostics, message);
    experiment_free(experiment);
    text_free(&text);
}

TEST(an_experiment_is_limited_in_what_it_names_and_adds) {
    Scratch scratch = scratch_new();
    REQUIRE(mkfifo(scratch_path(&scratch, "pipe"), 0600) == 0);
    expect_of_experiment(&scratch, "<add creature='pipe'/>", 1, "it is a device or a pipe");
    scratch_write(&scratch, "c.xml", "<creature world='cambrium'/>");
    expect_of_experiment(&scratch, "<add creature='c.xml'/>", MOST_NAMED_FILES + 1,
                         "at most 10,000 files");
    REQUIRE(truncate(scratch_path(&scratch, "c.xml"), 60 << 20) == 0);
    expect_of_experiment(&scratch, "<add creature='c.xml'/>", 5, "of 256 MB in all");
    expect_of_experiment(&scratch, "<add kind='plant' count='1000000'/>", 20, NULL);
    expect_of_experiment(&scratch, "<add kind='plant' count='1000000'/>", 21,
                         "at most 20,000,000 bodies");
    expect_of_experiment(&scratch, "<at tick='1'><set name='founders' value='1'/></at>", 1000,
                         "cannot change during a run");
    expect_of_experiment(&scratch, "<add kind='plant' heading='90'/>", 1000,
                         "there may be more than");
    scratch_free(&scratch);
}

TEST(a_framsticks_file_stays_in_its_folder_and_has_no_huge_value) {
    Scratch scratch = scratch_new();
    const char *other = scratch_write(&scratch, "other.gen", "org:\ngenotype:X\n");
    REQUIRE(mkdir(scratch_path(&scratch, "in"), 0700) == 0);
    const char *const names[] = {other, "../other.gen", "..\\other.gen", "'../other.gen'",
                                 "./../other.gen"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char *text = string_printf("#include \"%s\"\n", names[i]);
        Diagnostics diagnostics = {0};
        assert_null(creature_file_open(scratch_write(&scratch, "in/a.gen", text), &diagnostics));
        assert_diagnosed(&diagnostics, "outside this file's folder");
        free(text);
    }
    expect_of_creature(
        repeated("org:\ngenotype:X\ninfo:~\n", "sixteen letters\n", LARGEST_CREATURE / 16, ".~"),
        "a value may have at most 4 MB");
    scratch_free(&scratch);
}

TEST(interventions_come_by_tick_and_then_in_file_order) {
    static const char XML[] = "<experiment world='cambrium'><at tick='9'><remove id='3'/></at>"
                              "<at tick='2'><remove id='1'/></at><at tick='9'><remove id='4'/></at>"
                              "<at tick='2'><remove id='2'/></at></experiment>";
    Diagnostics diagnostics = {0};
    Experiment *experiment = experiment_from_xml("e", XML, strlen(XML), &diagnostics);
    REQUIRE(experiment != NULL && experiment->interventions.count == 4);
    for (size_t i = 0; i < 4; i++) {
        assert_int_equal(experiment->interventions.items[i].id, i + 1);
    }
    experiment_free(experiment);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_limit_is_exact),
        cmocka_unit_test(a_large_file_is_surveyed_but_not_its_comments),
        cmocka_unit_test(long_runs_in_a_broken_tag_are_passed_once),
        cmocka_unit_test(like_ids_in_a_cam_file_get_the_lowest_free_numbers),
        cmocka_unit_test(a_place_far_into_a_line_has_its_column_and_a_short_excerpt),
        cmocka_unit_test(an_experiment_is_limited_in_what_it_names_and_adds),
        cmocka_unit_test(a_framsticks_file_stays_in_its_folder_and_has_no_huge_value),
        cmocka_unit_test(interventions_come_by_tick_and_then_in_file_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
