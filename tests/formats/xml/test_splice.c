// With a made-up genome, for the shapes that it needs: records within records, and text genes.
#include "formats/xml/creature_xml.h"
#include "formats/xml/splice.h"
#include "tests/support/check.h"

enum { NET = 1, LINK, CODE };
enum { WEIGHT, LABEL };

static const Field LINK_GENES[] = {{"weight", FIELD_REAL, .initial = 1},
                                   {.name = "label", .type = FIELD_TEXT}};
static const Field CODE_GENES[] = {{.name = "text", .type = FIELD_TEXT}};
static const Alias LINK_ALIASES[] = {{"w", "weight"}, {0}};
static const RecordKind KINDS[] = {
    {.name = "creature"},
    [NET] = {.name = "net"},
    [LINK] = {"link", .genes = {LINK_GENES, COUNT_OF(LINK_GENES), LINK_ALIASES}, .parent = NET},
    [CODE] = {"code", .genes = FIELD_TABLE(CODE_GENES), .content = "text"}};

static void check_nothing(const Genome *genome, Diagnostics *diagnostics) {
    (void)genome, (void)diagnostics;
}

static const WorldType WORLD = {.name = "made-up",
                                .genome = {KINDS, COUNT_OF(KINDS), .check = check_nothing}};

typedef struct Opened {
    XmlDocument *document;
    Genome *genome, *edited;
} Opened;

static Opened open_text(const char *text) {
    Diagnostics diagnostics = {0};
    Opened opened = {.document = xml_parse("t.xml", text, strlen(text), &diagnostics)};
    assert_no_diagnostics(&diagnostics);
    XmlReader reader = xml_reader(opened.document, &diagnostics);
    opened.genome = genome_xml_read(&reader, 0, &WORLD);
    assert_no_diagnostics(&diagnostics);
    opened.edited = genome_copy(opened.genome);
    return opened;
}

static void close_text(Opened *opened) {
    xml_free(opened->document);
    genome_free(opened->genome);
    genome_free(opened->edited);
}

// Also checks that the result reads as the edited genome. `expected` may be NULL.
static void expect_saved(Opened *opened, const char *expected) {
    Tags before = {0};
    Tags after = {0};
    Text saved = {0};
    genome_xml_tags(opened->genome, 0, &before);
    genome_xml_tags(opened->edited, 0, &after);
    xml_splice(opened->document, &before, &after, &saved);
    if (expected != NULL) {
        assert_string_equal(saved.bytes, expected);
    }
    Opened again = open_text(saved.bytes);
    assert_true(genome_equal(again.genome, opened->edited));
    close_text(&again);
    close_text(opened);
    tags_free(&before);
    tags_free(&after);
    text_free(&saved);
}

static Value *gene(const Opened *opened, size_t record, size_t field) {
    return &opened->edited->records.items[record].genes[field];
}

TEST(a_value_changes_in_place_under_any_spelling) {
    Opened opened = open_text("<creature><net><LINK W = '+1.50' label='a&#98;\r\n 1 &amp;\t2'/>"
                              "<link w=\"2,5\"/></net></creature>");
    value_set_text(gene(&opened, 2, LABEL), "xb  7 & '<");
    value_set_number(gene(&opened, 3, WEIGHT), -3);
    expect_saved(&opened,
                 "<creature><net><LINK W = '+1.50' label='x&#98;\r\n 7 &amp;\t&apos;&lt;'/>"
                 "<link w=\"-3\"/></net></creature>");
}

// Behind a byte order mark, a byte that is not UTF-8 stays in the text, and is read as two.
TEST(a_value_changes_behind_a_stray_byte) {
    Opened opened = open_text("\xEF\xBB\xBF<creature><code>\xB3[1.5][2]X</code></creature>");
    value_set_text(gene(&opened, 1, 0), "\u00B3[7.25][3]X");
    expect_saved(&opened, "\xEF\xBB\xBF<creature><code>\xB3[7.25][3]X</code></creature>");
}

TEST(attributes_come_and_go_in_style) {
    Opened opened = open_text("<creature><net><link label = 'a' /><link w='2' label='b'/></net>"
                              "</creature>");
    value_set_number(gene(&opened, 2, WEIGHT), 4);
    *gene(&opened, 3, WEIGHT) = value_default(&LINK_GENES[WEIGHT]);
    expect_saved(&opened, "<creature><net><link label = 'a' w = '4' /><link label='b'/></net>"
                          "</creature>");
}

TEST(records_come_and_go_with_their_lines) {
    Opened opened = open_text("<creature>\r\n\t<net>\r\n"
                              "\t\t<link w='1' /> <!-- stays -->\r\n"
                              "\t\t<link w='2' /> <!-- goes -->\r\n"
                              "\t\t<!-- last -->\r\n\t</net>\r\n\t<net/>\r\n</creature>");
    genome_remove(opened.edited, 3);
    value_set_number(&genome_insert(opened.edited, 3, LINK)->genes[WEIGHT], 3);
    value_set_number(&genome_insert(opened.edited, 2, LINK)->genes[WEIGHT], 0);
    genome_append(opened.edited, LINK);
    expect_saved(&opened, "<creature>\r\n\t<net>\r\n"
                          "\t\t<link w='0' />\r\n"
                          "\t\t<link w='1' /> <!-- stays -->\r\n"
                          "\t\t<link w='3' />\r\n"
                          "\t\t<!-- last -->\r\n\t</net>\r\n"
                          "\t<net>\r\n\t\t<link />\r\n\t</net>\r\n</creature>");
}

TEST(text_between_tags_keeps_its_comments_and_sections) {
    Opened opened = open_text("<creature><code>X[1]<!-- c --><![CDATA[<2>]]>\r\n</code><code/>"
                              "</creature>");
    assert_string_equal(gene(&opened, 1, 0)->text, "X[1]<2>\n");
    value_set_text(gene(&opened, 1, 0), "X[1]<2.5>\n");
    value_set_text(gene(&opened, 2, 0), "a<b");
    expect_saved(&opened, "<creature><code>X[1]<!-- c --><![CDATA[<2.5>]]>\r\n</code>"
                          "<code>a&lt;b</code></creature>");
}

static void set_random_text(Random *random, Value *value) {
    static const char *const PIECES[] = {"a", " ",  "\n", "\r", "\t",     "&",      "<",
                                         ">", "]]", "'",  "\"", "\u00E9", "\u00E8", "\U0001F41F"};
    Text text = {0};
    text_append(&text, value_text(value));
    size_t at = random_below(random, (uint32_t)text.length + 1);
    at = byte_continues_character(text.bytes[at]) ? 0 : at;
    const size_t cut = random_below(random, 3) == 0 ? text.length - at : 0;
    text_splice(&text, at, cut, PIECES[random_below(random, COUNT_OF(PIECES))]);
    value_set_text(value, text.bytes);
    text_free(&text);
}

static void edit_at_random(Random *random, Genome *genome) {
    const size_t index = random_below(random, (uint32_t)genome->records.count);
    const Record record = genome->records.items[index];
    const uint64_t choice = random_below(random, 5);
    if (choice == 0 && index > 0) {
        genome_remove(genome, index);
    } else if (choice <= 1 && (record.kind == NET || record.kind == LINK)) {
        genome_insert(genome, index + 1, LINK)->source = record.source; // as if copied
    } else if (record.kind == LINK || record.kind == CODE) {
        set_random_text(random, &record.genes[record.kind == LINK ? LABEL : 0]);
    } else {
        genome_insert(genome, index > 0 ? index : genome->records.count, choice % 2 ? NET : CODE);
    }
}

TEST(any_edits_read_back_as_made) {
    static const char *const FILES[] = {
        "<creature/>",
        "<creature>\n</creature>\n",
        "<?xml version='1.0' encoding='latin1'?><creature><net><link/></net><net></net></creature>",
        "<creature>\r\n <net><link label='a\r\nb'/> <link/>\r\n </net><!-- \r\n -->\r\n"
        " <code>a<![CDATA[b]]]]><!-- c -->&amp;\r\n<![CDATA[&]]></code>\r\n <net /></creature>",
        "<creature><!-- caf\xE9 -->\r<net>\r<link "
        "label=\"\xE9&#233;\"/>\r<link\r/>\r</net></creature>",
    };
    for (int64_t trial = 0; trial < 5000; trial++) {
        Random random = random_stream(1, trial, 0, 0);
        Opened opened = open_text(FILES[(size_t)trial % COUNT_OF(FILES)]);
        for (uint64_t edits = 1 + random_below(&random, 8); edits > 0; edits--) {
            edit_at_random(&random, opened.edited);
        }
        expect_saved(&opened, NULL);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_changes_in_place_under_any_spelling),
        cmocka_unit_test(a_value_changes_behind_a_stray_byte),
        cmocka_unit_test(attributes_come_and_go_in_style),
        cmocka_unit_test(records_come_and_go_with_their_lines),
        cmocka_unit_test(text_between_tags_keeps_its_comments_and_sections),
        cmocka_unit_test(any_edits_read_back_as_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
