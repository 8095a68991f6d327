#include "formats/csv.h"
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_are_exact_and_quoted_where_they_must_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
