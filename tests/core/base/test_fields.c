#include "core/base/field_text.h"
#include "core/base/maths.h"
#include "core/base/numbers.h"
#include "core/base/random.h"
#include "tests/support/check.h"

static const char *const DIETS[] = {"plants", "meat", NULL};
static const Field SHARE = {"share", FIELD_REAL, .low = 0, .high = 1};
static const Field REAL = {"size", FIELD_REAL, .help = ""};
static const Field COUNT = {"count", FIELD_INTEGER, .low = 0, .high = 1e6};
static const Field ANGLE = {"at", FIELD_ANGLE, .help = ""};
static const Field TRUTH = {"green", FIELD_BOOL, .help = ""};
static const Field DIET = {"diet", FIELD_CHOICE, .choices = DIETS};
static const Field COLOR = {"color", FIELD_COLOR, .help = ""};

static double parsed(const Field *field, const char *text) {
    Diagnostics diagnostics = {0};
    double number = 0;
    field_parse_number(field, text, &number, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    return number;
}

static void refused(const Field *field, const char *text, const char *message) {
    Diagnostics diagnostics = {0};
    Value value = {.number = 42};
    assert_false(field_parse(field, text, &value, &diagnostics));
    assert_same_real(value.number, 42);
    assert_diagnosed(&diagnostics, message);
}

TEST(any_number_survives_being_written_and_read) {
    Random random = random_stream(1, 0, 0, 0);
    for (int i = 0; i < 20000; i++) {
        const uint64_t bits = random_bits(&random);
        Value value = {.number = maths_radians(random_integer(&random, -360, 360))};
        if (i % 2 == 0) {
            memcpy(&value.number, &bits, sizeof bits);
        }
        if (!isfinite(value.number)) {
            continue;
        }
        const Field *field = i % 3 == 0 ? &REAL : &ANGLE;
        Text text = {0};
        field_format(field, &value, &text);
        const Value read = {.number = parsed(field, text_string(&text))};
        assert_true(value_equal(&value, &read));
        text_free(&text);
    }
}

TEST(numbers_are_written_as_people_would) {
    assert_string_equal(number_exact(0.1).text, "0.1");
    assert_string_equal(number_exact(2000).text, "2000");
    assert_string_equal(number_rounded(3.14159, 3).text, "3.14");
    assert_string_equal(number_grouped(-1234567).text, "-1,234,567");
    assert_string_equal(number_counted(0, "tick").text, "0 ticks");
    assert_string_equal(number_counted(1, "tick").text, "1 tick");
    assert_string_equal(number_counted(1001, "tick").text, "1,001 ticks");
}

TEST(a_unit_agrees_with_the_amount_that_is_shown) {
    static const struct {
        const char *unit;
        double number;
        const char *shown;
    } CASES[] = {
        {"ticks", 1, "at 1 tick"},    {"ticks", 1 + 1e-12, "at 1 tick"},
        {"ticks", 11, "at 11 ticks"}, {"s", 1, "at 1 s"},
        {"m/s", 1, "at 1 m/s"},       {NULL, 1, "at 1"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Field field = {"amount", FIELD_REAL, .unit = CASES[i].unit};
        Text text = {0};
        text_append(&text, "at ");
        field_display_with_unit(&field, &(Value){.number = CASES[i].number}, &text);
        assert_string_equal(text.bytes, CASES[i].shown);
        text_free(&text);
    }
}

TEST(ordinary_spellings_are_read) {
    assert_same_real(parsed(&SHARE, " 0,25\n"), 0.25);
    assert_same_real(parsed(&REAL, "\u22121E-5"), -1e-5);
    assert_same_real(parsed(&COUNT, "1e3"), 1000);
    assert_same_real(parsed(&ANGLE, "180deg"), PI);
    assert_same_real(parsed(&ANGLE, "90 \u00B0"), PI / 2);
    assert_same_real(parsed(&TRUTH, "Yes"), 1);
    assert_same_real(parsed(&DIET, "MEAT"), 1);
    assert_same_real(parsed(&COLOR, "#f80"), 0xFF8800);
    assert_same_real(parsed(&COLOR, "Orange"), 0xFFA500);
}

TEST(mistakes_are_refused_with_what_is_legal) {
    refused(&SHARE, "1.5", "share must be a number from 0 to 1, not \"1.5\"");
    refused(&REAL, "ten", "must be a number");
    refused(&REAL, "", "must be a number");
    refused(&REAL, "nan", "must be a number");
    refused(&REAL, "1e999", "must be a number");
    refused(&REAL, "3 4", "must be a number");
    refused(&REAL, "1,000", "write 1000 or 1\n");
    refused(&COUNT, "2.5", "a whole number");
    refused(&DIET, "maet", "did you mean \"meat\"?");
    refused(&COLOR, "#12345", "a colour");
}

TEST(a_message_points_at_its_place) {
    Diagnostics diagnostics = {0};
    Diagnostic *error = diagnose_file(&diagnostics, "a.xml", "no \033part");
    error->line = 6;
    error->column = 5;
    error->width = 3;
    error->excerpt = string_copy("  \u00E9 abc");
    diagnostic_hint(error, "mend it");
    Text text = {0};
    diagnostics_format(&diagnostics, "biotope", &text);
    assert_string_equal(text_string(&text),
                        "a.xml:6:5: error: no ?part\n    \u00E9 abc\n      ^~~\nmend it\n");
    text_free(&text);
    diagnostics_free(&diagnostics);
}

TEST(commas_in_a_count_stand_only_where_we_show_them) {
    uint64_t number = 0;
    assert_true(number_parse_grouped(" 1,234,567 ", &number));
    assert_int_equal(number, 1234567);
    assert_true(number_parse_grouped("7000", &number));
    const char *const wrong[] = {"1,5", "12,34", "1 5", ",100", "1,000,", "1.000", ""};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_false(number_parse_grouped(wrong[i], &number));
    }
    assert_int_equal(number, 7000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_survives_being_written_and_read),
        cmocka_unit_test(numbers_are_written_as_people_would),
        cmocka_unit_test(a_unit_agrees_with_the_amount_that_is_shown),
        cmocka_unit_test(commas_in_a_count_stand_only_where_we_show_them),
        cmocka_unit_test(ordinary_spellings_are_read),
        cmocka_unit_test(mistakes_are_refused_with_what_is_legal),
        cmocka_unit_test(a_message_points_at_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
