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
        {"<a x=\u201C1\u201D/>", "t:1:6: error: the value is not in quotes"},
        {"<a>\n <b x='1'>\n <c/>\n</a>", "t:2:3: error: <b> is never closed"},
        {"<a>\n <b/>\n", "t:1:2: error: <a> is never closed"},
        {"<a>\n <b x='1'\n <c/></a>", "t:2:10: error: the tag lacks its \">\""},
        {"<a>\n</A>", "t:2:1: error: </A> does not match <a> on line 1"},
        {"<a x='1' x='2'/>", "t:1:10: error: this tag gives \"x\" twice"},
        {"<a x='1'y='2'/>", "t:1:9: error: a blank or the end of the tag"},
        {"<a x='b & c'/>", "t:1:9: error: this \"&\" begins no known character"},
        {"<a x='&nbsp;'/>", "t:1:7: error: this \"&\" begins no known character"},
        {"<a>\n<!-- b\n</a>", "t:2:1: error: a comment lacks its \"-->\""},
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
        {CHARSET_UTF8, false},        {CHARSET_UTF8, true},          {CHARSET_UTF16_BIG, true},
        {CHARSET_UTF16_LITTLE, true}, {CHARSET_UTF16_LITTLE, false}, {CHARSET_WINDOWS_1252, false}};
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
        cmocka_unit_test(what_is_no_text_is_named),
        cmocka_unit_test(deep_nesting_is_refused),
        cmocka_unit_test(every_encoding_gives_the_same_value_and_its_bytes_back),
        cmocka_unit_test(places_hold_far_down_a_file_and_within_a_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
