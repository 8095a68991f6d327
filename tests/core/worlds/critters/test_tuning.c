#include "tests/core/worlds/tuned_against_plain.h"

TEST(eight_at_a_time_is_the_same_as_one_by_one) {
    const char *const settings[] = {
        "",
        "width=2 height=3 garden-size=1 genes=1 growth=1",
        "width=4000 height=2 founders=13 growth=900 genes=32 mutation=1",
        "width=31 height=17 max-critters=37 growth=50",
        "width=20 height=20 birth-energy=1 birth-cost=0 baby-energy=1",
        "width=20 height=20 birth-energy=5 birth-cost=40 growth=60",
        "width=20 height=20 baby-energy=90 max-energy=25 birth-energy=26 food-energy=0",
        "width=9 height=9 food-energy=1000000 max-energy=1000000 birth-cost=400000",
        "width=30 height=30 garden=false growth=0",
    };
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        assert_paths_agree("critters", i + 1, settings[i], 300, 0);
    }
}

TEST(ids_beyond_32_bits_toss_the_same_coins) {
    assert_paths_agree("critters", 1, "width=30 height=30", 200, (INT64_C(5) << 32) - 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eight_at_a_time_is_the_same_as_one_by_one),
        cmocka_unit_test(ids_beyond_32_bits_toss_the_same_coins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
