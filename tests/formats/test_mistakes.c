// Every mistake and doubt of a file: each once, in the file's order, at its line and column.
#include "core/base/field_text.h"
#include "core/worlds/registry.h"
#include "core/worlds/review.h"
#include "formats/experiment_file.h"
#include "formats/file_check.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"
#include "tests/support/shortcuts.h"

#include <inttypes.h>

// `expected` has a line for each message: "LINE:COLUMN SEVERITY: " and a part of "message | hint".
static void expect(const char *name, const char *text, const char *expected) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "mouthless.xml", "<creature world='cambrium'/>");
    scratch_write(&scratch, "broken.xml", "<creature world='cambrium'\n radius='ten'/>");
    Diagnostics found = {0};
    Text summary = {0};
    file_check(scratch_write(&scratch, name, text), &summary, &found);
    Text all = {0};
    diagnostics_format(&found, NULL, &all);
    size_t i = 0;
    for (const char *at = expected; *at != '\0'; i++) {
        char *line = string_copy_bytes(at, strcspn(at, "\n"));
        at += strlen(line) + (at[strlen(line)] == '\n');
        const Diagnostic *one =
            i < found.count ? &found.items[i] : &(Diagnostic){.message = (char[1]){0}};
        char *head = string_printf("%" PRIu32 ":%" PRIu32 " %s: ", one->line, one->column,
                                   severity_name(one->severity));
        char *rest = string_printf("%s | %s", one->message, one->hint != NULL ? one->hint : "");
        if (!string_starts_with(line, head) || strstr(rest, line + strlen(head)) == NULL) {
            check_fail(__FILE__, __LINE__, "expected %s, but got\n%s", line, text_string(&all));
        }
        free(rest);
        free(head);
        free(line);
    }
    if (i != found.count) {
        check_fail(__FILE__, __LINE__, "expected %zu messages, but got\n%s", i, text_string(&all));
    }
    text_free(&all);
    text_free(&summary);
    diagnostics_free(&found);
    scratch_free(&scratch);
}

#define CREATURE(world, inside) "<creature world='" world "'>\n" inside "</creature>"
#define ANIMAL(inside) CREATURE("cambrium", inside "<mouth id='Mouth'/>")
#define STICKS(genes) CREATURE("sticks", "<genotype>" genes "</genotype>")
#define EXPERIMENT(world, inside) "<experiment world='" world "'>\n" inside "</experiment>"

TEST(a_pass_finds_mistakes_of_every_kind) {
    expect("a.xml",
           ANIMAL("<eye id='Eye' at='left'/>\n"
                  "<eye id='Eye' r='11'/>\n"
                  "<tial id='T' formla='Eey.red + Eye.gren + Mouth.red'/>\n"
                  "<leg id='Leg'/>\n"
                  "<brain formula='Leg + Nose'/>\n"),
           "2:19 error: at must be an angle\n"
           "3:10 error: two parts have the id \"Eye\" | call this one \"Eye2\"\n"
           "3:18 error: r must be a number from 0 to 10, not \"11\"\n"
           "4:2 error: did you mean \"tail\"?\n"
           "4:14 error: did you mean \"formula\"?\n"
           "4:22 error: no part is named \"Eey\" | did you mean \"Eye\"?\n"
           "4:36 error: has no channel \"gren\" | did you mean \"green\"?\n"
           "4:49 error: the mouth \"Mouth\" has no channel \"red\"\n"
           "5:2 error: <leg> cannot stand inside <creature>\n"
           "6:2 error: <brain> needs id\n"
           "6:23 error: no part is named \"Nose\"");
}

TEST(a_syntax_error_or_a_misspelt_world_hides_nothing) {
    expect("a.xml", ANIMAL("<tail id='T' formula='Nose'/>\n<eye id='E'>\n<eye id='F' r='x'/>"),
           "2:23 error: no part is named \"Nose\"\n3:2 error: <eye>\n4:16 error: r must be");
    expect("a.xml", "<creature world='boid' cohesoin='1'/>",
           "1:18 error: did you mean \"boids\"?\n1:24 error: did you mean \"cohesion\"?");
    expect("a.xml", "<creature wrld='floys' top-speed='12'/>",
           "1:11 error: did you mean \"world\"?\n1:35 error: from 1 to 11");
}

TEST(a_value_that_cannot_be_read_causes_no_other_error) {
    expect("a.xml",
           CREATURE("blocks", "<network name='sta'>\n"
                              "<link from='different' to='eat' weight='1'/>\n"
                              "<link from='hungy' to='eat' weight='ten'/>\n"
                              "<link from='dead' to='sleep' weight='1'/>\n"
                              "<link from='different' to='eat' weight='2'/>\n"
                              "</network>\n"
                              "<network name='last'><link from='hungry' to='divide' weight='1'/>"
                              "</network>"),
           "4:13 error: did you mean \"hungry\"?\n"
           "4:37 error: weight must be a whole number\n"
           "5:23 error: to must be one of\n"
           "6:2 error: sta has the link different->eat twice | keep one\n"
           "8:16 error: name must be one of");
    expect("a.xml",
           "<creature world='blocks' procedure='3'><network name='stb' threshold='1'/></creature>",
           "1:37 error: procedure must be one of");
}

TEST(each_creature_of_a_population_has_its_messages) {
    expect("a.xml",
           "<population>\n<creature world='traffic' aggression='2' keep-bais='1'/>\n"
           "<creature world='critters' x-genes='+x' y-genes=''/>\n</population>",
           "2:39 error: from 0 to 1\n2:42 error: did you mean \"keep-bias\"?\n"
           "3:38 error: may hold only + and -\n3:50 error: y-genes must have 1 to");
}

TEST(a_part_of_unknown_type_hides_nothing_in_a_cam_file) {
    expect("a.cam",
           "<cambrium><parts>\n<part type='ear' id='E'/>\n"
           "<part type='engine' id='T' formula='E.1+N.0'/></parts></cambrium>",
           "2:13 error: type must be one of\n3:41 error: no part is named \"N\"");
}

TEST(a_genotype_has_all_its_mistakes_told) {
    expect("a.xml", STICKS("XzX(X,X!)"),
           "2:12 error: \"z\" means nothing\n2:18 error: \"!\" means nothing");
    expect("a.gen",
           "org:\ngenotype:~\n//0\np:x=ten, y=six\np:1\nj:0,7\nj:0,1\nn:j=1,d=|\nc:0,3\n~\n",
           "4:5 error: x must be a number\n4:12 error: y must be a number\n"
           "6:5 error: there is no part 7\n9:5 error: there is no neuron 3");
}

TEST(what_a_genotype_ignores_or_clamps_is_told) {
    expect(
        "a.xml", STICKS("//0\np:frr=1\np:1,fr=9\nj:0,1\nn:j=0,d=\"|:pp=1\"\nc:0,0"),
        "3:3 warning: \"frr\" is ignored, as a line p: has no such field | did you mean \"fr\"?\n"
        "4:8 warning: fr is out of range, and is taken as 4 | it goes from 0 to 4\n"
        "6:12 warning: \"pp=1\" is ignored, as class | has no such property | it has p");
    expect("a.xml", STICKS("X[Sin,t:-3][|,-1:1]"),
           "2:19 warning: t is out of range, and is taken as 0");
}

TEST(an_experiment_has_its_mistakes_told_with_those_of_its_files) {
    expect("e.xml",
           EXPERIMENT("cambrium", "<at tick='5'><set name='plants' value='1'/></at>\n"
                                  "<set name='plnts' value='1'/>\n"
                                  "<add creature='broken.xml'/>\n"
                                  "<add creature='broken.xml'/>\n"
                                  "<add creature='brokn.xml'/>\n"),
           "2:15 error: plants cannot change during a run\n"
           "3:12 error: did you mean \"plants\"?\n"
           "2:10 error: radius must be\n"
           "6:16 error: no such file");
    expect("e.xml", EXPERIMENT("cambrium", "<add creature='mouthles.xml'/>"),
           "2:16 error: did you mean \"mouthless.xml\"?");
    expect("e.xml", EXPERIMENT("traffic", "<set name='founders' value='9999'/>\n<ad/>"),
           "2:29 error: 9999 cars do not fit\n"
           "3:2 error: did you mean \"add\"?\n3:2 error: needs exactly one of");
    expect("e.sim", "sim_params:\nwrldsiz:big\nMaxCreatd:3\nf1_smModifiers:Z\n",
           "2:9 error: wrldsiz must be a number\n3:11 warning: did you mean \"MaxCreated\"?\n"
           "4:16 error: modifiers must be letters");
}

TEST(parameters_that_conflict_have_a_line_wherever_an_experiment_is_finished) {
    static const char TEXT[] = EXPERIMENT("traffic", "<set name='founders' value='9999'/>");
    Diagnostics found = {0};
    Experiment *experiment = experiment_file_parse("e.xml", TEXT, strlen(TEXT), &found);
    REQUIRE(experiment != NULL);
    assert_false(experiment_finish(experiment, &found));
    assert_diagnosed(&found, "e.xml:2:29: error: 9999 cars do not fit");
    assert_true(experiment_apply_set(experiment, "founders=9998", &found));
    assert_false(experiment_finish(experiment, &found));
    assert_null(found.items[0].file);
    assert_diagnosed(&found, "9998 cars");
    experiment_free(experiment);
}

TEST(a_setting_of_framsticks_that_we_lack_is_called_so) {
    static const char *const SETTINGS[] = {"wrldtyp=1", "simtype=1", "f1_mut_exmod=Ee",
                                           "World.wrldtyp=1"};
    Diagnostics found = {0};
    Experiment *experiment = experiment_from_source("sticks", &found);
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++) {
        assert_false(experiment_apply_set(experiment, SETTINGS[i], &found));
        assert_contains(found.items[0].message, "the Framsticks setting");
        assert_diagnosed(&found, "is not supported");
    }
    experiment_free(experiment);
    expect("e.xml", EXPERIMENT("sticks", "<set name='wrldtyp' value='1'/>"),
           "2:12 error: \"wrldtyp\" is not supported | the ground is always flat");
    expect("e.xml", EXPERIMENT("boids", "<set name='wrldtyp' value='1'/>"),
           "2:12 error: no parameter is named");
}

TEST(idle_parts_of_an_animal_are_warned_of) {
    expect("a.xml",
           "<creature world='cambrium' radius='50'>\n"
           "<eye id='Seen'/><eye id='Blind'/>\n"
           "<brain id='First' constant='1'/><brain id='Last' formula='First + Last'/>\n"
           "<brain id='A' formula='B'/><brain id='B' formula='A'/>\n"
           "<tail id='Limp'/><tail id='Back' formula='Seen.red*-1'/>\n"
           "<tail id='Twice' formula='Seen.red + Seen.0*2'/></creature>",
           "1:2 warning: no mouth\n"
           "1:36 warning: it splits as soon as it is added, as its energy of 2500 is above 2000\n"
           "2:18 warning: nothing reads the eye \"Blind\"\n"
           "3:34 warning: nothing reads the brain cell \"Last\"\n"
           "4:2 warning: the brain cell \"A\" leads to no output\n"
           "5:2 warning: the tail \"Limp\" never moves | give it an input\n"
           "5:19 warning: the tail \"Back\" never moves | its inputs never add up\n"
           "6:38 warning: this formula reads Seen.0 twice");
    expect("a.xml", "<creature world='cambrium' vegetable='yes'/>", "");
    expect("a.cam", "<cambrium><parts>\n<part type='eye' id='E'/></parts></cambrium>",
           "1:2 warning: no mouth\n2:2 warning: nothing reads the eye");
}

#define SOA(links) CREATURE("blocks", "<network name='soa'>\n" links "</network>")
#define WANDERS                                                                                    \
    "<link from='hungry' to='wander' weight='5'/><link from='~hungry' to='wander' weight='5'/>"

TEST(an_output_that_is_favoured_and_cannot_win_is_warned_of) {
    expect("a.xml", SOA("<link from='company' to='divide' weight='4'/>" WANDERS),
           "3:42 warning: \"divide\" can never win in soa");
    expect("a.xml", SOA("<link from='company' to='divide' weight='5'/>" WANDERS), "");
    expect("a.xml", SOA("<link from='company' to='divide' weight='-4'/>" WANDERS), "");
    expect("a.xml", SOA(WANDERS), "");
    expect("a.xml",
           CREATURE("blocks",
                    "<network name='sta'>\n<link from='dead' to='eat' weight='4'/></network>"),
           "3:36 warning: sta is never asked, as stb picks nothing");
    expect("a.xml",
           "<creature world='blocks' procedure='dp3'><network name='stb' threshold='9'>\n"
           "<link from='dead' to='block' weight='4'/></network></creature>",
           "2:38 warning: can never win in stb | its score never gets above 9");
    expect("a.xml", "<creature world='traffic' keep-bias='10' gain-to-move='0' shoulder-bias='1'/>",
           "1:74 warning: \"shoulder\" can never win");
    expect("a.xml", "<creature world='floys' aggression-1='0' aggression-2='0'/>", "");
}

TEST(genes_and_neurons_without_effect_are_warned_of) {
    expect("a.xml", "<creature world='boids' cohesion='3' cohesion-range='0' top-force='0'/>",
           "1:35 warning: cohesion has no effect while cohesion-range is 0\n"
           "1:68 warning: it cannot steer");
    expect("a.xml", "<creature world='boids' steering='simple' personal-space='50'/>",
           "1:59 warning: farther than it can see");
    expect("a.xml", "<creature world='floys' prey-near='3' closeness='0'/>",
           "1:36 warning: prey-near has no effect while closeness is 0");
    expect("a.xml", STICKS("X[T][N]X[|]"),
           "2:12 warning: nothing reads\n2:15 warning: nothing reads\n2:19 warning: never moves");
    expect("a.gen", "org:\ngenotype:/*1*/X[T]\n\norg:\ngnum:7\ngenotype:X[T]\n",
           "2:16 warning: nothing reads");
}

TEST(an_experiment_has_the_warnings_of_its_creatures) {
    expect("e.xml",
           "<experiment world='cambrium' ticks='9'>\n"
           "<add creature='mouthless.xml'/><add creature='mouthless.xml'/>\n"
           "<at tick='10'><add heading='90'>\n<creature/></add></at></experiment>",
           "1:2 warning: no mouth\n3:16 warning: the run ends at tick 9\n"
           "3:29 warning: heading is read as 90 radians\n4:2 warning: no mouth");
}

TEST(an_angle_that_looks_like_degrees_is_warned_of) {
    expect("a.xml", ANIMAL("<mouth id='M' at='30'/>"),
           "2:19 warning: at is read as 30 radians, or 1719 degrees | did you mean \"30deg\"?");
    static const Field ANGLE = {.name = "at", .type = FIELD_ANGLE};
    static const struct {
        const char *text;
        size_t warnings;
    } CASES[] = {{"30", 1},    {"-22,5", 1}, {"5", 1},    {"30deg", 0}, {"30\u00B0", 0},
                 {"30rad", 0}, {"3", 0},     {"6.28", 0}, {"4.71", 0},  {"7.12345", 0}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics found = {0};
        Value value = {0};
        assert_true(field_parse(&ANGLE, CASES[i].text, &value, &found));
        assert_int_equal(found.count, CASES[i].warnings);
        diagnostics_free(&found);
        Text written = {0};
        field_format(&ANGLE, &value, &written);
        assert_true(field_parse(&ANGLE, written.bytes, &value, &found));
        assert_no_diagnostics(&found);
        text_free(&written);
    }
}

#define BRED ANIMAL("<origin generation='3'/><eye id='Blind'/>")

TEST(a_bred_creature_is_reviewed_alone_but_not_in_its_population) {
    expect("a.xml", BRED, "2:26 warning: nothing reads the eye \"Blind\"");
    expect("a.xml", "<population world='cambrium'>" BRED "</population>", "");
}

TEST(no_standard_founder_is_doubted) {
    for (size_t i = 0; i < world_type_count(); i++) {
        Genome *genome = world_type_at(i)->genome.sample();
        Diagnostics found = {0};
        genome_review(genome, &found);
        assert_no_diagnostics(&found);
        genome_free(genome);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pass_finds_mistakes_of_every_kind),
        cmocka_unit_test(a_syntax_error_or_a_misspelt_world_hides_nothing),
        cmocka_unit_test(a_value_that_cannot_be_read_causes_no_other_error),
        cmocka_unit_test(each_creature_of_a_population_has_its_messages),
        cmocka_unit_test(a_part_of_unknown_type_hides_nothing_in_a_cam_file),
        cmocka_unit_test(a_genotype_has_all_its_mistakes_told),
        cmocka_unit_test(what_a_genotype_ignores_or_clamps_is_told),
        cmocka_unit_test(an_experiment_has_its_mistakes_told_with_those_of_its_files),
        cmocka_unit_test(parameters_that_conflict_have_a_line_wherever_an_experiment_is_finished),
        cmocka_unit_test(a_setting_of_framsticks_that_we_lack_is_called_so),
        cmocka_unit_test(a_bred_creature_is_reviewed_alone_but_not_in_its_population),
        cmocka_unit_test(idle_parts_of_an_animal_are_warned_of),
        cmocka_unit_test(an_output_that_is_favoured_and_cannot_win_is_warned_of),
        cmocka_unit_test(genes_and_neurons_without_effect_are_warned_of),
        cmocka_unit_test(an_experiment_has_the_warnings_of_its_creatures),
        cmocka_unit_test(an_angle_that_looks_like_degrees_is_warned_of),
        cmocka_unit_test(no_standard_founder_is_doubted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
