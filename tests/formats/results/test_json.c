#include "formats/results/json.h"
#include "tests/support/check.h"

TEST(values_nest_and_what_is_no_number_is_null) {
    Text text = {0};
    Json json = {.out = &text};
    json_begin_object(&json, NULL);
    json_unsigned(&json, "seed", UINT64_MAX);
    json_begin_list(&json, "list");
    json_real(&json, NULL, 0.1);
    json_real(&json, NULL, (double)NAN);
    json_real(&json, NULL, -(double)INFINITY);
    json_end_list(&json);
    json_begin_object(&json, "empty");
    json_end_object(&json);
    json_value(&json, "on", &(Field){.type = FIELD_BOOL}, &(Value){.number = 1});
    json_value(&json, "color", &(Field){.type = FIELD_COLOR}, &(Value){.number = 0x505000});
    json_end_object(&json);
    assert_string_equal(text.bytes,
                        "{\n  \"seed\": 18446744073709551615,\n"
                        "  \"list\": [\n    0.1,\n    null,\n    null\n  ],\n"
                        "  \"empty\": {},\n  \"on\": true,\n  \"color\": \"#505000\"\n}\n");
    text_free(&text);
}

TEST(any_bytes_make_a_legal_string) {
    Text text = {0};
    json_string(&(Json){.out = &text}, NULL, "\"\\\n\033\xC2\x9B é \xFF \xED\xA0\x80 \xE2\x82");
    assert_string_equal(text.bytes, "\"\\\"\\\\\\u000a\\u001b\\u009b é \\ufffd "
                                    "\\ufffd\\ufffd\\ufffd \\ufffd\\ufffd\"");
    text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_nest_and_what_is_no_number_is_null),
        cmocka_unit_test(any_bytes_make_a_legal_string),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
