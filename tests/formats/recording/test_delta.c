#include "core/base/random.h"
#include "formats/recording/delta.h"
#include "tests/support/check.h"

static void edit_at_random(Text *text, Random *random) {
    static const char *const PIECES[] = {"{", "}", "{}", "{0,12}", "7", "<eye at=\"0.52\"/>\n", ""};
    const size_t offset = random_below(random, (uint32_t)text->length + 1);
    const size_t removed = offset + 3 <= text->length ? random_below(random, 4) : 0;
    text_splice(text, offset, removed, PIECES[random_below(random, COUNT_OF(PIECES))]);
}

TEST(any_edit_comes_back) {
    Random random = random_stream(1, 0, 0, 0);
    Text base = {0};
    for (int round = 0; round < 300; round++) {
        Text text = {0};
        text_append(&text, text_string(&base));
        for (uint32_t edits = random_below(&random, 6); edits > 0; edits--) {
            edit_at_random(&text, &random);
        }
        Text delta = {0};
        Text rebuilt = {0};
        delta_make(&base, &text, &delta);
        assert_true(delta_apply(&base, text_string(&delta), text.length, &rebuilt));
        assert_string_equal(text_string(&rebuilt), text_string(&text));
        text_free(&delta);
        text_free(&rebuilt);
        text_free(&base);
        base = text;
    }
    text_free(&base);
}

TEST(a_delta_holds_only_the_change_and_bad_ones_are_refused) {
    Text base = {0};
    Text text = {0};
    Text out = {0};
    text_append(&base, "<creature radius=\"40\" color=\"#505000\"/>");
    text_append(&text, "<creature radius=\"51\" color=\"#505000\"/>");
    delta_make(&base, &text, &out);
    assert_string_equal(out.bytes, "{0,18}51{20,19}");

    static const char *const BAD[] = {"{",
                                      "{1",
                                      "{1,",
                                      "{1,2",
                                      "{,2}",
                                      "{40,0}",
                                      "{20,20}",
                                      "{-1,2}",
                                      "{99999999999999999999999,1}",
                                      "{0,39}{0,39}{0,39}"};
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        assert_false(delta_apply(&base, BAD[i], 100, &out));
    }
    text_free(&base);
    text_free(&text);
    text_free(&out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_edit_comes_back),
        cmocka_unit_test(a_delta_holds_only_the_change_and_bad_ones_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
