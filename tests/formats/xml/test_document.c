#include "formats/xml/places.h"
#include "tests/support/check.h"

TEST(broken_xml_gets_one_error_at_its_cause) {
    static const char *const CASES[][2] = {
        {"", "t: error: the file is empty"},
        {"<?xml version='1.0'?>\n", "t: error: the file is empty"},
        {"name,x\n1,2", "t:1:1: error: this is not XML"},
        {"<a>\n<b x=\"1 y=\"2\"/>\n</a>", "t:2:6: error: this value lacks its closing quote"},
        {"<a>\n<b x=\"1\" y=\"2/>\n</a>", "t:2:12: error: this value lacks its closing quote"},
        {"<a x='1", "t:1:6: error: this value lacks its closing quote"},
        {"<a>\n<b x=1/></a>", "t:2:6: error: the value is not in quotes"},
        {"<a>\n <b x='1'>\n <c/>\n</a>", "t:2:3: error: <b> is never closed"},
        {"<a>\n <b/>\n", "t:1:2: error: <a> is never closed"},
        {"<a>\n <b x='1'\n <c/></a>", "t:2:10: error: the tag lacks its \">\""},
        {"<a>\n</b>", "t:2:1: error: </b> does not match <a> on line 1"},
        {"<a x='1' x='2'/>", "t:1:10: error: this tag gives \"x\" twice"},
        {"<a x='1'y='2'/>", "t:1:9: error: a blank or the end of the tag"},
        {"<a x='b & c'/>", "t:1:9: error: this \"&\" begins no known character"},
        {"<a x='&nbsp;'/>", "t:1:7: error: this \"&\" begins no known character"},
        {"<a>\n<!-- b\n</a>", "t:2:1: error: a comment lacks its \"-->\""},
        {"<a>\n<!-- b\n<c/><!-- d --></a>", "t:2:1: error: a comment lacks its \"-->\""},
        {"<a>\n<!-- b \u2192 c \u2192\n</a>", "t:2:12: error: this does not end the comment"},
        {"<a>\n<!-- b \u2013> \n<!-- c \u2192\n--></a>", "t:2:8: error: this does not end the"},
        {"<a><!- b --></a>", "t:1:4: error: this begins no comment"},
        {"<?xml version='1.0'>\n<a/>", "t:1:1: error: the declaration lacks its \"?>\""},
        {"<a x='b < c' y='1'/>", "t:1:9: error: this \"<\" begins no tag"},
        {"<a>b < c</a>", "t:1:6: error: this \"<\" begins no tag"},
        {"<a>b & c</a>", "t:1:6: error: this \"&\" begins no known character"},
        {"<a x='&#0;'/>", "t:1:7: error: this \"&\" begins no known character"},
        {"<a x='\x01'/>", "t:1:7: error: XML cannot hold the character U+0001"},
        {"<a x='Bob's' y='1'/>", "t:1:10: error: this quote ends the value early"},
        {"<a x=\"1' y=\"2\"/>", "t:1:6: error: this value lacks its closing quote"},
        {"<a x=\u201C1 y=\u201C2\u201D/>", "t:1:6: error: this value lacks its closing quote"},
        {"<a x=\"1\n y=\"2\"/>", "t:1:6: error: this value lacks its closing quote"},
        {"<a x=1\" y=\"2\"/>", "t:1:6: error: the value is not in quotes"},
        {"<a x y='1'/>", "t:1:4: error: the attribute has no value"},
        {"<a x= y='1'/>", "t:1:7: error: the attribute has no value"},
        {"<a x'1'/>", "t:1:5: error: an \"=\" must come here"},
        {"<a x='1', y='2'/>", "t:1:9: error: a name or the end of the tag must come here"},
        {"<a x='1' X='2'/>", "t:1:10: error: this tag gives \"x\" twice"},
        {"<a>\n<b/\n</a>", "t:2:4: error: the tag lacks its \">\""},
        {"<a>\n<b></b\n</a>", "t:2:7: error: the tag lacks its \">\""},
        {"<a>\n<b/></b>\n</a>", "t:2:5: error: </b> closes nothing"},
        {"<a\u00A0x=\u201C1\u201D\u00A0y=2/>", "t:1:12: error: the value is not in quotes"},
        {"<a>\r<b/>\r\n<c x=1/></a>", "t:3:6: error: the value is not in quotes"},
        {"<a/>\n<a/>", "t:2:1: error: there is more after the end"},
        {"\n<!DOCTYPE a [<!ENTITY e 'x'>]><a>&e;</a>", "t:2:1: error: a DOCTYPE is not allowed"},
        {"<?xml version='1.0' encoding='KOI8-R'?><a x='\xC1'/>", "the encoding \"KOI8-R\""},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics diagnostics = {0};
        assert_null(xml_parse("t", CASES[i][0], strlen(CASES[i][0]), &diagnostics));
        assert_int_equal(diagnostics.count, 1);
        assert_diagnosed(&diagnostics, CASES[i][1]);
    }
}

TEST(reading_goes_on_after_a_mistake) {
    static const char TEXT[] = "<a>\n"
                               "  <b x='1 y='2'>\n"
                               "  <c x='&' x='3'>\n"
                               "    <d/>\n"
                               "  <e z='4'/>\n"
                               "</a>\n";
    static const size_t PARENTS[] = {NOT_FOUND, 0, 0, 2, 0};
    static const size_t ENDS[] = {5, 2, 4, 4, 5};
    static const uint32_t PLACES[][2] = {{2, 8}, {3, 9}, {3, 12}, {3, 4}, {2, 4}};
    Diagnostics diagnostics = {0};
    XmlDocument *document = xml_parse_recovering("t", TEXT, strlen(TEXT), &diagnostics);
    REQUIRE(document != NULL && document->elements.count == 5 && diagnostics.count == 5);
    for (size_t i = 0; i < 5; i++) {
        assert_int_equal(xml_element(document, i)->parent, PARENTS[i]);
        assert_int_equal(xml_element(document, i)->end, ENDS[i]);
        assert_int_equal(diagnostics.items[i].line, PLACES[i][0]);
        assert_int_equal(diagnostics.items[i].column, PLACES[i][1]);
    }
    assert_true(xml_attribute(xml_element(document, 1), NULL, "x")->is_guessed);
    assert_false(xml_attribute(xml_element(document, 1), NULL, "y")->is_guessed);
    assert_string_equal(xml_attribute(xml_element(document, 1), NULL, "y")->value, "2");
    diagnostics_free(&diagnostics);
    xml_free(document);
}

TEST(pasted_and_careless_tags_give_their_values) {
    static const char *const CASES[][2] = {
        {"<a x=\u201C1\u201D y=\u201C2\u201D/>", "1"},
        {"<a x=\u201D1\u201D y='2'/>", "1"},
        {"<a x=\u201E1\u201C y='2'/>", "1"},
        {"<a x=\"1\u201D y=\"2\"/>", "1"},
        {"<a x=\u201C1\" y=\"2\"/>", "1"},
        {"<a x=\u2018Bob\u2019s\u2019 y='2'/>", "Bob\u2019s"},
        {"<a x=\"\u201Cb\u201D\" y='2'/>", "\u201Cb\u201D"},
        {"<a x=\u201Cb\r\nc\u201D y='2'/>", "b c"},
        {"<a\u00A0x\u00A0=\u00A0'b='\u202Fy='2'\u00A0/>", "b="},
        {"<Ab X='1' Y='2'><!-- use --set --></aB >", "1"},
        {"<a x='&lt;&#65;&#x42;&#10;' y='2' / >", "<AB\n"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics diagnostics = {0};
        XmlDocument *document = xml_parse("t", CASES[i][0], strlen(CASES[i][0]), &diagnostics);
        assert_no_diagnostics(&diagnostics);
        assert_string_equal(xml_attribute(xml_element(document, 0), NULL, "x")->value, CASES[i][1]);
        assert_string_equal(xml_attribute(xml_element(document, 0), NULL, "y")->value, "2");
        xml_free(document);
    }
}

TEST(what_is_no_text_is_named) {
    Diagnostics diagnostics = {0};
    assert_null(xml_parse("t", "SQLite format 3\0\x10", 17, &diagnostics));
    assert_diagnosed(&diagnostics, "this is a recording");
    assert_null(xml_parse("t", "<a/>\0<b/>", 9, &diagnostics));
    assert_diagnosed(&diagnostics, "not a text file");
}

TEST(deep_nesting_is_refused) {
    Text text = {0};
    Diagnostics diagnostics = {0};
    for (int i = 0; i < 1000; i++) {
        text_append(&text, "<a>");
    }
    assert_null(xml_parse("t", text.bytes, text.length, &diagnostics));
    assert_diagnosed(&diagnostics, "nested more than 32 deep");
    text_free(&text);
}

TEST(every_encoding_gives_the_same_value_and_its_bytes_back) {
    static const TextEncoding ENCODINGS[] = {
        {CHARSET_UTF8, .has_mark = false},         {CHARSET_UTF8, .has_mark = true},
        {CHARSET_UTF16_BIG, .has_mark = true},     {CHARSET_UTF16_LITTLE, .has_mark = true},
        {CHARSET_UTF16_LITTLE, .has_mark = false}, {CHARSET_WINDOWS_1252, .has_mark = false}};
    static const char *const OPENINGS[] = {"", "\n\n<?xml version='1.0' encoding='UTF-16'?>\n",
                                           "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>"};
    for (size_t i = 0; i < COUNT_OF(ENCODINGS) * COUNT_OF(OPENINGS); i++) {
        char *text = string_printf("%s<a x='\u00E9\u20AC\U0001F41F'/>\r\n",
                                   OPENINGS[i % COUNT_OF(OPENINGS)]);
        Text bytes = {0};
        Text back = {0};
        Diagnostics diagnostics = {0};
        encoding_encode(ENCODINGS[i / COUNT_OF(OPENINGS)], text, &bytes);
        XmlDocument *document = xml_parse("t", bytes.bytes, bytes.length, &diagnostics);
        assert_no_diagnostics(&diagnostics);
        assert_string_equal(xml_attribute(xml_element(document, 0), NULL, "x")->value,
                            "\u00E9\u20AC\U0001F41F");
        encoding_encode(document->encoding, document->text.bytes, &back);
        assert_int_equal(back.length, bytes.length);
        assert_memory_equal(back.bytes, bytes.bytes, bytes.length);
        xml_free(document);
        text_free(&back);
        text_free(&bytes);
        free(text);
    }
}

TEST(places_hold_far_down_a_file_and_within_a_value) {
    Text text = {0};
    text_append(&text, "<a xmlns:xsi='urn:x' xsi:type='t'>");
    for (int i = 0; i < 70000; i++) {
        text_append(&text, "<!-- <b/> -->\r\n");
    }
    text_append(&text, "<b y='>'\n x='\u00E9&amp;\r\n  b&#97;d end'/></a>");
    Diagnostics diagnostics = {0};
    XmlDocument *document = xml_parse("t", text.bytes, text.length, &diagnostics);
    REQUIRE(document != NULL);
    assert_int_equal(xml_element(document, 0)->attributes.count, 0);
    Diagnostic *error = diagnose_error(&diagnostics, "here");
    error->value = (ValuePlace){.offset = 6, .length = 3};
    xml_place_attribute(document, error, 1, NULL, "x");
    assert_diagnosed(&diagnostics, "t:70003:3: error: here\n    b&#97;d end'/></a>\n    ^~~~~~~\n");
    xml_free(document);
    text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(broken_xml_gets_one_error_at_its_cause),
        cmocka_unit_test(reading_goes_on_after_a_mistake),
        cmocka_unit_test(pasted_and_careless_tags_give_their_values),
        cmocka_unit_test(what_is_no_text_is_named),
        cmocka_unit_test(deep_nesting_is_refused),
        cmocka_unit_test(every_encoding_gives_the_same_value_and_its_bytes_back),
        cmocka_unit_test(places_hold_far_down_a_file_and_within_a_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
