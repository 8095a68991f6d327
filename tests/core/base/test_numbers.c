// The shortcuts in printing and reading numbers, against the C library.
#include "core/base/hash.h"
#include "core/base/numbers.h"
#include "tests/support/check.h"

#include <math.h>
#include <stdio.h>

static void compare_with_library(double value) {
    for (int digits = 1; digits <= 17; digits++) {
        char printed[40];
        snprintf(printed, sizeof printed, "%.*e", digits - 1, value);
        const NumberText ours = number_rounded(value, digits);
        assert_true(strtold(ours.text, NULL) == strtold(printed, NULL));
        double read = 0;
        assert_int_equal(number_scan(printed, &read), strlen(printed));
        assert_same_real(read, strtod(printed, NULL));
    }
    assert_same_real(strtod(number_exact(value).text, NULL), value);
    int fewest = 15;
    while (strtod(number_rounded(value, fewest).text, NULL) != value) {
        fewest++;
    }
    assert_string_equal(number_exact(value).text, number_rounded(value, fewest).text);
}

TEST(numbers_of_all_sizes_have_the_librarys_digits) {
    for (uint64_t i = 1; i <= 6000; i++) {
        const uint64_t bits = hash_scramble(i);
        // Few bits make ties, and whole numbers.
        const double value = (double)((bits >> (11 + i % 50)) + 1);
        compare_with_library(ldexp(i % 2 == 0 ? value : -value, (int)(bits % 90) - 80));
    }
}

TEST(so_have_those_beside_a_power_of_ten) {
    for (int power = -7; power <= 18; power++) {
        const double value = pow(10, power);
        compare_with_library(nextafter(value, 0));
        compare_with_library(value);
        compare_with_library(nextafter(value, HUGE_VAL));
    }
    assert_string_equal(number_exact(-120).text, "-120");
    assert_string_equal(number_exact(0.1).text, "0.1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_of_all_sizes_have_the_librarys_digits),
        cmocka_unit_test(so_have_those_beside_a_power_of_ten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
