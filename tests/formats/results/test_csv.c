#include "formats/results/csv.h"
#include "tests/support/check.h"

TEST(cells_are_exact_and_quoted_where_they_must_be) {
    static const char *const CHOICES[] = {"red", "blue", NULL};
    Text text = {0};
    Csv csv = {.out = &text};
    csv_real(&csv, (double)NAN);
    csv_real(&csv, 0.1 + 0.2);
    csv_integer(&csv, -7);
    csv_end_row(&csv);
    csv_string(&csv, "a,\"b\"");
    csv_string(&csv, "plain");
    csv_field_number(&csv, &(Field){.type = FIELD_CHOICE, .choices = CHOICES}, 1);
    csv_end_row(&csv);
    assert_string_equal(text.bytes, ",0.30000000000000004,-7\n\"a,\"\"b\"\"\",plain,blue\n");
    text_free(&text);
}

TEST(text_never_becomes_a_formula_and_numbers_stay_numbers) {
    static const char *const CASES[][2] = {
        {"=1+1", "'=1+1"},
        {"+x", "'+x"},
        {"-x", "'-x"},
        {"@SUM(A1)", "'@SUM(A1)"},
        {" =1", "' =1"},
        {"\t=1", "\"'\t=1\""},
        {"=F(1,\"a\")", "\"'=F(1,\"\"a\"\")\""},
        {"a;=1", "\"a;=1\""},
        {"a=-1", "a=-1"},
        {"", ""},
        {" ", " "},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Text text = {0};
        Csv csv = {.out = &text};
        csv_string(&csv, CASES[i][0]);
        csv_real(&csv, -1.5);
        char *expected = string_printf("%s,-1.5", CASES[i][1]);
        assert_string_equal(text.bytes, expected);
        free(expected);
        text_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_are_exact_and_quoted_where_they_must_be),
        cmocka_unit_test(text_never_becomes_a_formula_and_numbers_stay_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
