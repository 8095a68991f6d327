#include "tests/support/check.h"
#include "ui/command.h"

TEST(quoted_words_come_back_as_they_were) {
    static const char *const ORIGINALS[] = {"plain",     "\u201Cq\u201D", "a\u00A0b",  "",
                                            "two words", "it's",          "\"q\"",     "a\\b",
                                            "end \\",    "l1\nl2\r",      "~é->tail#2"};
    Text line = {0};
    for (size_t i = 0; i < COUNT_OF(ORIGINALS); i++) {
        words_append_quoted(&line, ORIGINALS[i]);
    }
    assert_null(strchr(line.bytes, '\n'));
    Words words = {0};
    REQUIRE(words_split(line.bytes, &words, NULL) && words.count == COUNT_OF(ORIGINALS));
    for (size_t i = 0; i < words.count; i++) {
        assert_string_equal(words.items[i], ORIGINALS[i]);
    }
    words_free(&words);
    text_free(&line);
}

TEST(an_unclosed_quote_adds_no_words) {
    Words words = {0};
    Diagnostics diagnostics = {0};
    REQUIRE(words_split(" \topen 'a\\n b'/c ", &words, &diagnostics) && words.count == 2);
    assert_string_equal(words.items[1], "a\\n b/c");
    assert_false(words_split("one \"two\\", &words, &diagnostics));
    assert_diagnosed(&diagnostics, "a quote is not closed");
    assert_int_equal(words.count, 2);
    words_free(&words);
}

static bool echo(CommandCall *call) {
    text_append(&call->reply, call->arguments[call->count - 1]);
    return true;
}

static void expect(const char *line, const char *reply, const char *error) {
    static const WindowCommand COMMANDS[] = {{"weight", "FROM [TO]", "Say a name", 1, 2, echo}};
    Diagnostics diagnostics = {0};
    CommandCall call = {.diagnostics = &diagnostics};
    assert_int_equal(command_run((CommandTable){COMMANDS, 1}, line, &call), error == NULL);
    assert_string_equal(text_string(&call.reply), reply);
    assert_diagnosed(&diagnostics, error);
    text_free(&call.reply);
}

TEST(commands_run_or_say_what_is_wrong) {
    expect("weight a 'b c'", "b c", NULL);
    expect("WEIGHT\u00A0a\u00A0\u201Cb c\u201D", "b c", NULL);
    expect("weight Bob\u2019s", "Bob\u2019s", NULL);
    expect("  ", "", NULL);
    expect("help", "weight FROM [TO]  Say a name\n", NULL);
    expect("help wieght", "", "did you mean \"weight\"?");
    expect("wieght a", "", "did you mean \"weight\"?");
    expect("xyzzy", "", "\"help\" lists the commands");
    expect("weight", "", "usage: weight FROM [TO]");
    expect("weight a b c", "", "too many arguments");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quoted_words_come_back_as_they_were),
        cmocka_unit_test(an_unclosed_quote_adds_no_words),
        cmocka_unit_test(commands_run_or_say_what_is_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
