#include "core/base/random.h"
#include "core/base/statistics.h"
#include "tests/support/check.h"

TEST(critical_values_are_those_of_the_tables) {
    static const struct {
        size_t freedom;
        double t;
    } ROWS[] = {{1, 12.7062}, {2, 4.3027},  {3, 3.1824},   {4, 2.7764},
                {9, 2.2622},  {30, 2.0423}, {120, 1.9799}, {99999, 1.9600}};
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        assert_near(student_critical(0.05, ROWS[i].freedom), ROWS[i].t, 1e-4);
    }
    assert_near(student_critical(0.01, 10), 3.1693, 1e-4);
}

// Cushny and Peebles' hours of sleep, which Student used.
TEST(a_paired_estimate_gives_the_classic_result) {
    const double first[] = {0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2, (double)NAN};
    const double second[] = {1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4, 7};
    const Estimate estimate = estimate_paired(first, second, COUNT_OF(first));
    assert_int_equal(estimate.count, 10);
    assert_near(estimate.mean, 1.58, 1e-12);
    assert_near(estimate.low, 0.7001142, 1e-6);
    assert_near(estimate.high, 2.4598858, 1e-6);
    assert_near(estimate.p, 0.002833, 1e-6);
}

TEST(too_few_values_claim_nothing_and_equal_ones_are_exact) {
    const double tenths[] = {0.1, 0.1, 0.1};
    assert_true(isnan(estimate_mean(tenths, 0).mean));
    assert_true(isnan(estimate_mean(tenths, 1).low) && isnan(estimate_mean(tenths, 1).high));
    assert_same_real(estimate_mean(tenths, 3).low, 0.1);
    assert_same_real(estimate_paired(tenths, tenths, 3).high, 0);
    assert_same_real(estimate_paired(tenths, tenths, 3).p, 1);
    assert_near(estimate_mean(tenths, 2).p, 0.5, 1e-12);
    assert_near(estimate_mean(tenths, 3).p, 0.25, 1e-12);
}

TEST(rounding_is_neither_an_effect_nor_a_spread) {
    const double before[] = {1, 1000, 70000}, after[] = {1 + 0.1, 1000 + 0.1, 70000 + 0.1};
    REQUIRE(after[0] - before[0] != after[1] - before[1]);
    const Estimate tenth = estimate_paired(before, after, 3);
    assert_same_real(tenth.deviation, 0);
    assert_near(tenth.p, 0.25, 1e-12);

    const double sums[] = {0.1 + 0.2, 0.1 + 0.2, 0.3}, thirds[] = {0.3, 0.3, 0.3};
    REQUIRE(sums[0] != thirds[0]);
    assert_same_real(estimate_mean(sums, 3).deviation, 0);
    assert_same_real(estimate_paired(thirds, sums, 3).mean, 0);
    assert_same_real(estimate_paired(thirds, sums, 3).p, 1);
    assert_true(isinf(real_difference(HUGE_VAL, 1)));
}

TEST(small_real_differences_are_no_rounding) {
    const double tiny[] = {1e-30, 2e-30, 3e-30};
    assert_near(1e30 * estimate_mean(tiny, 3).deviation, 1, 1e-9);
    assert_near(real_difference(1 + 1e-9, 1), 1e-9, 1e-15);
    // One huge pair hides neither the others' spread, nor that it is a tie.
    const double before[] = {1e15, 0, 0}, after[] = {1e15, 1, 1};
    assert_near(estimate_paired(before, after, 3).deviation, sqrt(1.0 / 3), 1e-12);
}

TEST(intervals_miss_the_true_mean_one_time_in_twenty) {
    enum { TRIALS = 4000 };
    Random random = random_stream(1, 0, 0, 0);
    size_t misses = 0;
    for (size_t trial = 0; trial < TRIALS; trial++) {
        double values[5];
        for (size_t i = 0; i < COUNT_OF(values); i++) {
            values[i] = random_normal(&random);
        }
        const Estimate estimate = estimate_mean(values, COUNT_OF(values));
        misses += estimate.low > 0 || estimate.high < 0 ? 1 : 0;
    }
    assert_near((double)misses / TRIALS, 0.05, 0.012);
}

TEST(signs_and_many_questions) {
    assert_near(sign_test(8, 2), 112.0 / 1024, 1e-12);
    assert_near(sign_test(0, 5), 2.0 / 32, 1e-12);
    assert_same_real(sign_test(0, 0), 1);
    assert_same_real(sign_test(4000, 4000), 1);
    double p[] = {0.04, (double)NAN, 0.01, 0.03};
    holm_adjust(p, COUNT_OF(p));
    assert_near(p[2], 0.03, 1e-12);
    assert_near(p[3], 0.06, 1e-12);
    assert_near(p[0], 0.06, 1e-12);
    assert_true(isnan(p[1]));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(critical_values_are_those_of_the_tables),
        cmocka_unit_test(a_paired_estimate_gives_the_classic_result),
        cmocka_unit_test(too_few_values_claim_nothing_and_equal_ones_are_exact),
        cmocka_unit_test(rounding_is_neither_an_effect_nor_a_spread),
        cmocka_unit_test(small_real_differences_are_no_rounding),
        cmocka_unit_test(intervals_miss_the_true_mean_one_time_in_twenty),
        cmocka_unit_test(signs_and_many_questions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
