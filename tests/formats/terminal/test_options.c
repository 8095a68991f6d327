// Only what parses is tested here; tests/simulator/test_usage.c reads the messages of the rest.
#include "formats/terminal/options.h"
#include "tests/support/check.h"

static const Option OPTIONS[] = {
    {.name = "output", .letter = 'o', .type = OPTION_TEXT, .value = "FILE", .help = "where to"},
    {.name = "force", .letter = 'f', .help = "replace"},
    {.name = "shift", .type = OPTION_INTEGER, .value = "N", .low = -5, .high = 5, .help = "move"},
    {.name = "seed", .type = OPTION_SEED, .value = "S", .help = "the seed"},
    {.name = "set", .type = OPTION_TEXT, .value = "A=B", .repeats = true, .help = "set one"},
};

static const Command COMMAND = {
    .name = "tool",
    .usage = "FILE\n--other",
    .summary = "Does things",
    .examples = "tool a\ntool b",
    COMMAND_OPTIONS(OPTIONS),
    .most_operands = 3,
};

// The arguments point into `line`.
static Arguments parse(char *line) {
    char *words[20];
    int count = 0;
    for (char *word = strtok(line, " "); word != NULL; word = strtok(NULL, " ")) {
        words[count++] = word;
    }
    Arguments arguments;
    ExitStatus status = STATUS_FAILED;
    REQUIRE(arguments_parse(&COMMAND, count, words, &arguments, &status));
    return arguments;
}

TEST(values_follow_or_are_attached) {
    char lines[][40] = {"tool -f -o x", "tool -fox", "tool --output x --force",
                        "tool --output=x -f"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        Arguments arguments = parse(lines[i]);
        assert_string_equal(arguments_text(&arguments, "output"), "x");
        assert_true(arguments_has(&arguments, "force"));
        assert_false(arguments_has(&arguments, "seed"));
        assert_int_equal(arguments_integer(&arguments, "shift", 4), 4);
        arguments_free(&arguments);
    }
}

TEST(numbers_may_be_typed_as_in_a_file) {
    char lines[][60] = {"tool --shift \u22123 --seed +7", "tool --shift -3,0 --seed 7\u00A0",
                        "tool --shift \u201C-0.3e1\u201D --seed \u201C7\u201D"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        Arguments arguments = parse(lines[i]);
        assert_int_equal(arguments_integer(&arguments, "shift", 0), -3);
        assert_int_equal(arguments_seed(&arguments, "seed", 0), 7);
        arguments_free(&arguments);
    }
}

TEST(numbers_repeats_and_operands_keep_their_values_and_order) {
    char line[] = "tool a --set=x=1 --shift -5 - --seed 18446744073709551615 --set y=2 -- --help";
    Arguments arguments = parse(line);
    assert_true(arguments_integer(&arguments, "shift", 0) == -5);
    assert_true(arguments_seed(&arguments, "seed", 1) == UINT64_MAX);
    size_t at = 0;
    assert_string_equal(arguments_next(&arguments, "set", &at), "x=1");
    assert_string_equal(arguments_next(&arguments, "set", &at), "y=2");
    assert_null(arguments_next(&arguments, "set", &at));
    REQUIRE(arguments.operands.count == 3);
    assert_string_equal(arguments.operands.items[1], "-");
    assert_string_equal(arguments.operands.items[2], "--help");
    arguments_free(&arguments);
}

TEST(the_help_comes_from_the_table) {
    Text help = {0};
    command_help(&COMMAND, &help);
    assert_contains(help.bytes, "Usage: tool FILE\n       tool --other\n\nDoes things\n");
    assert_contains(help.bytes, "  -o, --output FILE         where to\n");
    assert_contains(help.bytes, "      --set A=B             set one (repeatable)\n");
    assert_contains(help.bytes, "Examples:\n  tool a\n  tool b\n");
    text_free(&help);
}

TEST(shell_words_are_quoted_only_where_they_must_be) {
    Text text = {0};
    report_shell_word(&text, "runs/a-1.biotope");
    report_shell_word(&text, "it's $HOME\033");
    assert_string_equal(text.bytes, "runs/a-1.biotope'it'\\''s $HOME?'");
    text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_follow_or_are_attached),
        cmocka_unit_test(numbers_may_be_typed_as_in_a_file),
        cmocka_unit_test(numbers_repeats_and_operands_keep_their_values_and_order),
        cmocka_unit_test(the_help_comes_from_the_table),
        cmocka_unit_test(shell_words_are_quoted_only_where_they_must_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
