// The test of the manual must notice a page that is wrong.
#include "tests/support/manual/manual_reader.h"

#define SH(lines) "```sh\n" lines "\n```\n"
#define TEXT(lines) "```text\n" lines "\n```\n"

static ManualTally follow(const char *markdown, ManualStock *stock, const char *fault) {
    ManualPage page = manual_page_parse("page.md", markdown);
    ManualTally tally = {0};
    char *faults = manual_follow(&page, NULL, stock, &tally);
    if (fault != NULL) {
        assert_contains(faults, fault);
    } else {
        assert_string_equal(faults, "");
    }
    free(faults);
    manual_page_free(&page);
    return tally;
}

TEST(a_true_page_has_no_faults) {
    static const char *const PARTS[] = {
        SH("mkdir deeper && cd deeper\n# a comment\nword=kept"),
        "<!-- file: lines -->\n```\none\ntwo\n```\n",
        "```diff\n--- lines\n one\n-two\n+three\n+four\n```\n",
        SH("for name in lines; do\n  cat $name\ndone\necho $word \\\n  \"${PWD##*/}\""),
        "Then `biotope new blocks\n-o mine.xml`, but not `biotope new WORLD`.\n",
        TEXT("one\nthree\n...\nkept deeper"),
        "<!-- given: test -s mine.xml -->\n",
        "<!-- not run: it fails -->\n" SH("false"),
        SH("biotope run nowhere 2>&1 | grep -o error:"),
        TEXT("error:"),
        "```xml\n<creature world=\"traffic\"/>\n```\n",
    };
    Text page = {0};
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        text_append(&page, PARTS[i]);
    }
    const ManualTally tally = follow(text_string(&page), NULL, NULL);
    assert_int_equal(tally.commands, 7);
    assert_int_equal(tally.outputs, 2);
    assert_int_equal(tally.xml, 1);
    assert_int_equal(tally.not_run, 1);
    text_free(&page);
}

TEST(each_kind_of_falsehood_is_a_fault) {
    static const char *const CASES[][2] = {
        {"Words.\n" SH("true\nbiotope rnu\ntrue"), "page.md:4: biotope rnu\nends with status 2"},
        {SH("biotop worlds"), "status 127"},
        {SH("false | cat"), "status 1"},
        {SH("false &"), "status 1"},
        {SH("for a in false true; do $a; done"), "status 1"},
        {SH("echo 'unclosed"), "ends with status"},
        {SH("echo warning: odd"), "a warning that the page does not show"},
        {SH("true --export lost.pdf"), "lost.pdf was not written"},
        {SH("make --version"), "mark it as not run"},
        {SH("echo 125") TEXT("25"), "page.md:5: the page shows"},
        {SH("seq 3") TEXT("1\n3"), "the page shows"},
        {SH("seq 3") TEXT("3\n...\n1"), "the page shows"},
        {SH("seq 3") SH("true") TEXT("1"), "the page shows"},
        {SH("seq 3 > a") "```diff\n--- a\n-4\n```\n", "page.md:6: a has no such line"},
        {"One.\nSee `biotope info lost.biotope`.\n", "page.md:2: biotope info"},
        {"```xml\n<creature world=\"traffic\" wings=\"2\"/>\n```\n", "wings"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        follow(CASES[i][0], NULL, CASES[i][1]);
    }
}

TEST(the_stock_gives_files_that_are_read_and_not_those_that_are_written) {
    ManualStock stock = manual_stock_open();
    follow(SH("biotope check adam.xml"), &stock, NULL);
    follow(SH("biotope new blocks -o adam.xml"), &stock, NULL);
    follow(SH("biotope check adam.xml"), NULL, "adam.xml");
    manual_stock_close(&stock);
}

TEST(a_window_is_closed_once_it_has_drawn_and_one_that_never_opens_is_a_fault) {
    Screen *screen = screen_open();
    ManualPage page = manual_page_parse(
        "page.md", SH("biotope-view lost.biotope\nbiotope-inspect samples/blocks/hunter.xml &"));
    ManualTally tally = {0};
    char *faults = manual_follow(&page, screen, NULL, &tally);
    assert_contains(faults, "page.md:2: biotope-view lost.biotope\nends with status 1");
    assert_null(strstr(faults, "page.md:3"));
    assert_int_equal(tally.windows, 1);
    free(faults);
    manual_page_free(&page);
    screen_close(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_true_page_has_no_faults),
        cmocka_unit_test(each_kind_of_falsehood_is_a_fault),
        cmocka_unit_test(the_stock_gives_files_that_are_read_and_not_those_that_are_written),
        cmocka_unit_test(a_window_is_closed_once_it_has_drawn_and_one_that_never_opens_is_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
