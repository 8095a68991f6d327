// What a save writes, character for character.
#include "tests/formats/editing.h"

#define ANIMAL(parts) "<creature world='cambrium'>" parts "</creature>"
#define BLOCK(networks) "<creature world='blocks' procedure='dp4'>" networks "</creature>"

TEST(a_changed_value_keeps_its_unit_mark_and_case) {
    static const struct {
        const char *gene, *old, *typed, *saved;
    } CASES[] = {
        {"at", "30deg", "45deg", "45deg"},
        {"at", "30 \u00B0", "-12.5deg", "-12.5 \u00B0"},
        {"at", "\u221230,5 DEGREES", "-7.25deg", "\u22127,25 DEGREES"},
        {"at", "0.5 rad", "90deg", "1.5707963267948966 rad"},
        {"at", "0", "30deg", "30deg"},
        {"radius", " 40,5 ", "41.25", " 41,25 "},
        {"radius", "40,5", "41.125", "41,1250"},
        {"radius", "+40", "41", "+41"},
        {"vegetable", "No", "true", "Yes"},
        {"vegetable", "OFF", "true", "ON"},
        {"vegetable", "0", "true", "1"},
        {"color", "#A0522D", "orange", "#FFA500"},
        {"color", "Red", "blue", "Blue"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const bool of_eye = string_equal(CASES[i].gene, "at");
        char *texts[2];
        for (size_t j = 0; j < COUNT_OF(texts); j++) {
            texts[j] = string_printf("<creature world='cambrium'%s %s='%s'%s</creature>",
                                     of_eye ? "><eye id='E'" : "", CASES[i].gene,
                                     j == 0 ? CASES[i].old : CASES[i].saved, of_eye ? "/>" : ">");
        }
        Editing editing = editing_open("a.xml", texts[0]);
        editing_set(&editing, of_eye, CASES[i].gene, CASES[i].typed);
        editing_expect(&editing, texts[1]);
        free(texts[0]);
        free(texts[1]);
    }
}

TEST(a_new_link_looks_like_its_neighbours) {
#define LINKS(more)                                                                                \
    BLOCK("\r\n\t<NETWORK Name = 'sta'>\r\n"                                                       \
          "\t\t<LINK To = 'eat'    From = 'dead'   Weight = '25' /> <!-- food -->\r\n"             \
          "\t\t<LINK To = 'fight'  From = 'bigger' Weight = '-7' /> <!-- a\r\n b -->\r\n" more     \
          "\t</NETWORK>\r\n")
    Editing editing = editing_open("a.xml", LINKS(""));
    editing_weigh(&editing, "hungry", "move", 15);
    editing_expect(&editing, LINKS("\t\t<LINK To = 'move'   From = 'hungry' Weight = '15' />\r\n"));
}

TEST(a_first_link_is_indented_as_the_file_is) {
    Editing editing = editing_open("a.xml", BLOCK("\n    <network name='sta'></network>\n"));
    editing_weigh(&editing, "hungry", "move", 1);
    editing_expect(&editing, BLOCK("\n    <network name='sta'>\n"
                                   "        <link from='hungry' to='move' weight='1'></link>\n"
                                   "    </network>\n"));
}

TEST(a_new_attribute_stands_where_its_namesake_does) {
#define EYES(at) ANIMAL("<eye id='A' AT='9\u00B0' r='1'/><eye id='B'" at " r='1'/>")
    Editing editing = editing_open("a.xml", EYES(""));
    editing_set(&editing, 2, "at", "20deg");
    editing_expect(&editing, EYES(" AT='20\u00B0'"));
}

#define TAIL(formula) ANIMAL("<eye id='E'/><brain id='B'/><tail id='T' formula='" formula "'/>")

TEST(a_term_is_written_like_the_others) {
    static const char *const CASES[][2] = {
        {TAIL("B*1+E.red*2"), TAIL("B*1+E.red*2+E.blue*-1.5")},
        {TAIL("0,5 * B - 2 * E.0"), TAIL("0,5 * B - 2 * E.0 - 1,5 * E.2")},
        {TAIL("B*1\r\n   + E.red*2"), TAIL("B*1\r\n   + E.red*2\r\n   + E.blue*-1.5")},
        {TAIL("E.BLUE \u00D7 0,5"), TAIL("E.BLUE \u00D7 -1,5")},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Editing editing = editing_open("a.xml", CASES[i][0]);
        editing_weigh(&editing, "E.blue", "T", -1.5);
        editing_expect(&editing, CASES[i][1]);
    }
}

TEST(a_formula_typed_into_a_cam_file_keeps_its_form) {
#define CAM(weight)                                                                                \
    "<cambrium><parts><part type='eye' id='E'/>"                                                   \
    "<part type='engine' id='T' formula='2 * E.green - E.0*1,125 + E.2 * " weight                  \
    "'/></parts></cambrium>"
    Editing editing = editing_open("a.cam", CAM("3"));
    editing_weigh(&editing, "E.blue", "T", 4.5);
    editing_expect(&editing, CAM("4,5"));
}

TEST(a_part_takes_its_own_comments_and_no_others) {
    static const char *const CASES[][2] = {
        {ANIMAL("\n <!-- above -->\n <eye id='E'/> <!-- own -->\n <!-- below -->\n"),
         ANIMAL("\n <!-- above -->\n <!-- below -->\n")},
        {ANIMAL("\n <!-- own --> <eye id='E'/>\n"), ANIMAL("\n")},
        {ANIMAL("\r <eye id='E'/> <!-- own,\r   going on -->\r"), ANIMAL("\r")},
        {ANIMAL("\n<eye id='E'/> <!-- own -->"), ANIMAL("\n")},
        {ANIMAL("\n <eye id='E'/> <eye id='F'/> <!-- both -->\n"),
         ANIMAL("\n <eye id='F'/> <!-- both -->\n")},
        {ANIMAL("\n <eye id='E'>\n  <!-- inner -->\n </eye>\n"), ANIMAL("\n <!-- inner -->\n")},
        {ANIMAL("\n <!-- a\n b --> <eye id='E'/>\n"), ANIMAL("\n <!-- a\n b -->\n")},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Editing editing = editing_open("a.xml", CASES[i][0]);
        genome_remove(editing.genome, 1);
        editing_expect(&editing, CASES[i][1]);
    }
}

TEST(a_character_that_the_encoding_lacks_is_a_reference_or_is_refused) {
#define NOTE(text)                                                                                 \
    "<!-- caf\xE9 --><creature world='sticks'><genotype>X</genotype><note key='k'>" text           \
    "</note></creature>"
    Editing editing = editing_open("a.xml", NOTE("<![CDATA[ab]]>"));
    editing_set(&editing, 2, "text", "a\u0416\u00E9b");
    editing_expect(&editing, NOTE("<![CDATA[a]]>&#1046;\xE9<![CDATA[b]]>"));

    editing = editing_open("a.gen", "org:\ngenotype:X\ninfo:caf\xE9\n");
    editing_set(&editing, 2, "text", "\u0416");
    Diagnostics diagnostics = {0};
    Text saved = {0};
    assert_false(creature_file_splice(editing.file, 0, editing.genome, &saved, &diagnostics));
    assert_diagnosed(&diagnostics, "Windows-1252");
    editing_set(&editing, 2, "text", "th\u00E9");
    editing_expect(&editing, "org:\ngenotype:X\ninfo:th\xE9\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_changed_value_keeps_its_unit_mark_and_case),
        cmocka_unit_test(a_new_link_looks_like_its_neighbours),
        cmocka_unit_test(a_first_link_is_indented_as_the_file_is),
        cmocka_unit_test(a_new_attribute_stands_where_its_namesake_does),
        cmocka_unit_test(a_term_is_written_like_the_others),
        cmocka_unit_test(a_formula_typed_into_a_cam_file_keeps_its_form),
        cmocka_unit_test(a_part_takes_its_own_comments_and_no_others),
        cmocka_unit_test(a_character_that_the_encoding_lacks_is_a_reference_or_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
