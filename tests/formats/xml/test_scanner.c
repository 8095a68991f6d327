// The scanner against libxml2's parser, on damaged copies of a file.
#include "core/base/random.h"
#include "formats/xml/places.h"
#include "tests/support/check.h"

#include <libxml/parser.h>

enum { TRIALS = 10000 };

static const char SAMPLE[] =
    "<a x=\"1\" y='b &amp; &#99;\r\n d='>\n  <!-- e -->\n  <f z=\"\u201Cg\u201D h='i'\"/>\n"
    "  <j>k&lt;\r\n<![CDATA[<l>]]></j>\n  <m><n w=\"\"></n></m>\n</a>\n";

static void damage(Random *random, Text *text) {
    static const char *const PIECES[] = {"",   "",  "\"", "'",      "<",      ">",      "/",
                                         "=",  "&", " ",  "\n",     "x",      "<q>",    "</m>",
                                         "\t", ";", "\r", "\u201C", "\u201D", "\u00A0", " v=\""};
    size_t start = random_below(random, (uint32_t)text->length);
    size_t end = start + random_below(random, 3);
    end = end < text->length ? end : text->length;
    while (byte_continues_character(text->bytes[start])) {
        start--;
    }
    while (byte_continues_character(text->bytes[end])) {
        end++;
    }
    text_splice(text, start, end - start, PIECES[random_below(random, COUNT_OF(PIECES))]);
}

static void assert_same_string(const char *ours, xmlChar *theirs) {
    assert_string_equal(ours, (const char *)theirs);
    xmlFree(theirs);
}

static void assert_same_element(const XmlDocument *document, size_t index, xmlNode *node) {
    const XmlElement *element = xml_element(document, index);
    assert_string_equal(element->name, (const char *)node->name);
    size_t count = 0;
    for (const xmlAttr *attribute = node->properties; attribute != NULL;
         attribute = attribute->next) {
        REQUIRE(count < element->attributes.count);
        assert_same_string(element->attributes.items[count++].value,
                           xmlGetProp(node, attribute->name));
    }
    assert_int_equal(count, element->attributes.count);
    xmlNode *inner = xmlFirstElementChild(node);
    if (inner == NULL) {
        assert_same_string(text_string(&element->content), xmlNodeGetContent(node));
    }
    FOR_EACH_XML_CHILD(child, document, index) {
        REQUIRE(inner != NULL);
        assert_same_element(document, child, inner);
        inner = xmlNextElementSibling(inner);
    }
    assert_null(inner);
}

static void assert_sound_tree(const XmlDocument *document) {
    assert_int_equal(xml_element(document, 0)->end, document->elements.count);
    for (size_t i = 0; i < document->elements.count; i++) {
        assert_true(xml_element(document, i)->span.end <= document->text.length);
        FOR_EACH_XML_CHILD(child, document, i) {
            assert_int_equal(xml_element(document, child)->parent, i);
            assert_true(xml_element(document, child)->end <= xml_element(document, i)->end);
        }
    }
}

TEST(legal_xml_reads_as_libxml2_reads_it_and_the_rest_leaves_a_sound_tree) {
    Random random = random_stream(7, 0, 0, 0);
    size_t legal = 0;
    for (size_t trial = 0; trial < TRIALS; trial++) {
        Text text = {0};
        text_append(&text, SAMPLE);
        for (size_t i = 0; i <= trial % 3; i++) {
            damage(&random, &text);
        }
        Diagnostics diagnostics = {0};
        XmlDocument *ours = xml_parse_recovering("t", text.bytes, text.length, &diagnostics);
        xmlDoc *theirs = xmlReadMemory(text.bytes, (int)text.length, "t", "UTF-8",
                                       XML_PARSE_NOERROR | XML_PARSE_NOWARNING | XML_PARSE_NONET);
        if (ours != NULL) {
            assert_sound_tree(ours);
        }
        if (theirs != NULL) {
            legal++;
            assert_no_diagnostics(&diagnostics);
            REQUIRE(ours != NULL);
            assert_same_element(ours, 0, xmlDocGetRootElement(theirs));
        }
        diagnostics_free(&diagnostics);
        xmlFreeDoc(theirs);
        xml_free(ours);
        text_free(&text);
    }
    assert_in_range(legal, TRIALS / 10, TRIALS / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(legal_xml_reads_as_libxml2_reads_it_and_the_rest_leaves_a_sound_tree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
