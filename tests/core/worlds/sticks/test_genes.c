// A genotype within our XML.
#include "core/worlds/sticks/genes.h"
#include "core/worlds/sticks/sticks.h"
#include "formats/creature_file.h"
#include "formats/xml/creature_xml.h"
#include "tests/support/check.h"

#define HEAD "<creature world=\"sticks\">\n"

static CreatureFile *parse(const char *inside, Diagnostics *diagnostics) {
    char *xml = string_printf(HEAD "%s\n</creature>\n", inside);
    CreatureFile *file = creature_file_parse("a.xml", xml, strlen(xml), diagnostics);
    free(xml);
    return file;
}

static uint64_t hash_of(const char *inside) {
    Diagnostics diagnostics = {0};
    CreatureFile *file = parse(inside, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    const uint64_t hash = genome_hash(file->creatures.items[0].genome);
    creature_file_free(file);
    return hash;
}

TEST(the_hash_follows_encoding_and_text_alone) {
    const uint64_t plain = hash_of("<genotype>DX</genotype>");
    assert_true(plain == hash_of("<note>old</note><genotype encoding='f1'>D&#88;</genotype>"));
    assert_true(plain == hash_of("<genotype>/*1*/DX</genotype>"));
    assert_true(plain != hash_of("<genotype>DXX</genotype>"));
    assert_true(hash_of("<genotype>/*9*/UD</genotype>") ==
                hash_of("<genotype encoding='9'>UD</genotype>"));
    assert_true(hash_of("<genotype>\n  //0\np:</genotype>") ==
                hash_of("<genotype encoding='f0'>p:</genotype>"));

    Genome *as_f9 = sticks_genome_new(&STICKS, "", ENCODING_F9, "DX");
    assert_true(plain != genome_hash(as_f9));
    genome_free(as_f9);
}

TEST(a_prefix_hides_the_default_encoding) {
    for (int has_prefix = 0; has_prefix <= 1; has_prefix++) {
        CreatureFile *file =
            parse(has_prefix ? "<genotype>/*9*/U</genotype>" : "<genotype>X</genotype>",
                  &(Diagnostics){0});
        const Genome *genome = file->creatures.items[0].genome;
        assert_int_equal(sticks_gene_applies(genome, 1, GENOTYPE_ENCODING), !has_prefix);
        assert_true(sticks_gene_applies(genome, 1, GENOTYPE_TEXT));
        creature_file_free(file);
    }
}

TEST(a_message_has_the_line_and_column_in_the_file) {
    static const struct {
        const char *inside, *message;
    } CASES[] = {
        {"<genotype>X(X,?)</genotype>", "a.xml:2:15: error: \"?\" means nothing"},
        {"<genotype>?X</genotype>", "a.xml:2:11: error:"},
        {"<genotype>X\r\n &#88;<!-- X? -->X\r\n  X&amp;</genotype>", "a.xml:4:4: error: \"&\""},
        {"<genotype><![CDATA[X\nX<]]></genotype>", "a.xml:3:2: error: \"<\""},
        {"<genotype>/*1*/X[Foo]</genotype>", "a.xml:2:18: warning: neurons of class \"Foo\""},
        {"<genotype>\n  //0\n  p:i=\u00E9\u00E9, x=z\n</genotype>", "a.xml:4:13: error: x must be"},
        {"<genotype>/*4*/X</genotype>", "a.xml:2:13: error: the encoding f4"},
        {"<genotype encoding='f1'>/*9*/U</genotype>", "a.xml:2:25: error: this prefix means f9"},
        {"<genotype encoding='f4'>X</genotype>", "a.xml:2:21: error:"},
        {"<genotype/>", "error: the genotype has no stick"},
        {"<genotype>X</genotype>\n<genotype>X</genotype>", "a.xml:3:2: error: a creature has only"},
        {"<note>X</note>", "a.xml:1:2: error: a creature of sticks needs a <genotype>"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics diagnostics = {0};
        creature_file_free(parse(CASES[i].inside, &diagnostics));
        assert_diagnosed(&diagnostics, CASES[i].message);
    }
}

static void expect_read_back(Encoding encoding, const char *text, const char *expected) {
    Genome *genome = sticks_genome_new(&STICKS, "a", encoding, text);
    value_set_text(&genome_append(genome, STICKS_NOTE)->genes[NOTE_TEXT], text);
    Text xml = {0};
    genome_to_xml(genome, &xml);
    Diagnostics diagnostics = {0};
    Genome *back = genome_from_xml("a.xml", xml.bytes, xml.length, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    assert_int_equal(sticks_encoding(back), encoding);
    assert_string_equal(sticks_text(back), expected);
    assert_string_equal(value_text(&back->records.items[2].genes[NOTE_TEXT]), expected);
    genome_free(back);
    genome_free(genome);
    text_free(&xml);
}

TEST(the_text_comes_back_from_xml_exactly) {
    static const char F1[] = " \n\tX (X,\r\n  X\r) \n\n";
    static const char F0[] = "\n# <a> & ]]> &amp; <!-- \u6C49\np:i=\"'\"  \n";
    expect_read_back(ENCODING_F1, F1, F1);
    expect_read_back(ENCODING_F0, F0, F0);
    expect_read_back(ENCODING_F0, "p:\n# caf\xE9", "p:\n# caf\u00E9");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hash_follows_encoding_and_text_alone),
        cmocka_unit_test(a_prefix_hides_the_default_encoding),
        cmocka_unit_test(a_message_has_the_line_and_column_in_the_file),
        cmocka_unit_test(the_text_comes_back_from_xml_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
