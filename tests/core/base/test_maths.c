#include "core/base/maths.h"
#include "core/base/random.h"
#include "tests/support/check.h"

TEST(functions_agree_with_the_system_library) {
    Random random = random_stream(1, 0, 0, 0);
    for (int i = 0; i < 100000; i++) {
        const double angle = random_between(&random, -1, 1) * (i % 2 == 0 ? 7 : 1e5);
        assert_near(maths_sin(angle), sin(angle), 1e-15);
        assert_near(maths_cos(angle), cos(angle), 1e-15);
        const double x = random_between(&random, -700, 700);
        const double y = random_between(&random, -700, 700);
        assert_near(maths_exp(x) / exp(x), 1, 1e-15);
        assert_near(maths_log(exp(x)), log(exp(x)), 1e-15 * (1 + fabs(x)));
        assert_near(maths_atan2(y, x), atan2(y, x), 2e-15);
        assert_near(maths_wrap_angle(x), atan2(sin(x), cos(x)), 1e-12);
    }
}

TEST(edges_are_exact) {
    assert_same_real(maths_sin(0), 0);
    assert_same_real(maths_cos(0), 1);
    assert_same_real(maths_exp(0), 1);
    assert_same_real(maths_exp(-1e9), 0);
    assert_true(isinf(maths_exp(1e9)));
    assert_same_real(maths_atan2(0, 0), 0);
    assert_same_real(maths_atan2(0, -1), PI);
    assert_same_real(maths_atan2(-2, 0), -PI / 2);
    assert_same_real(maths_clamp((double)NAN, -1, 1), -1);
    assert_true(fabs(maths_sin(1e300)) <= 1);
}

TEST(each_part_of_a_key_changes_the_stream) {
    Random streams[] = {random_stream(1, 2, 3, 4), random_stream(2, 2, 3, 4),
                        random_stream(1, 3, 3, 4), random_stream(1, 2, 4, 4),
                        random_stream(1, 2, 3, 5), random_stream(1, 3, 2, 4)};
    uint64_t first[COUNT_OF(streams)];
    for (size_t i = 0; i < COUNT_OF(streams); i++) {
        first[i] = random_bits(&streams[i]);
        for (size_t earlier = 0; earlier < i; earlier++) {
            assert_int_not_equal(first[i], first[earlier]);
        }
    }
}

// Worlds mostly take one draw from each of many neighbouring keys.
TEST(first_draws_of_neighbouring_keys_are_uniform_and_unrelated) {
    enum { SIDE = 10, DRAWS = 100000 };
    int counts[SIDE][SIDE] = {{0}};
    for (int64_t i = 0; i < DRAWS; i++) {
        Random one = random_stream(1, i / 300, 2 * (i % 300), 0);
        Random next = random_stream(1, i / 300, 2 * (i % 300) + 1, 0);
        counts[random_below(&one, SIDE)][random_below(&next, SIDE)]++;
    }
    double chi_squared = 0;
    const double expected = (double)DRAWS / (SIDE * SIDE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int count = counts[i / SIDE][i % SIDE];
        chi_squared += pow(count - expected, 2) / expected;
    }
    assert_near(chi_squared, 99, 3 * sqrt(2 * 99));
}

TEST(normal_draws_have_mean_0_and_variance_1) {
    enum { DRAWS = 100000 };
    Random random = random_stream(2, 0, 0, 0);
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < DRAWS; i++) {
        const double draw = random_normal(&random);
        sum += draw;
        squares += draw * draw;
    }
    assert_near(sum / DRAWS, 0, 0.01);
    assert_near(squares / DRAWS, 1, 0.015);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(functions_agree_with_the_system_library),
        cmocka_unit_test(edges_are_exact),
        cmocka_unit_test(each_part_of_a_key_changes_the_stream),
        cmocka_unit_test(first_draws_of_neighbouring_keys_are_uniform_and_unrelated),
        cmocka_unit_test(normal_draws_have_mean_0_and_variance_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
