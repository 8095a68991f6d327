#include "tests/core/worlds/tuned_against_plain.h"

#include <stdio.h>

static const char *const PROCEDURES[] = {"dp1", "dp2", "dp3", "dp4"};

TEST(tuned_paths_agree_with_all_pairs_and_uncompiled_networks) {
    const char *const fields[] = {
        "founders=20 max-age=60",
        "founders=200 width=1500 height=600 max-age=50",
        "founders=100 sated=20000 vision=1",
        "founders=3 width=160 height=40 sated=5000",
        "founders=60 width=6000 height=5000 vision=2000",
        "founders=60 width=6000 height=5000 vision=2001 retry=false",
        "founders=60 width=1000000 height=1000000 vision=400000",
        "founders=70 width=200000 height=40 vision=1500",
    };
    for (size_t i = 0; i < COUNT_OF(fields) * COUNT_OF(PROCEDURES); i++) {
        char settings[200];
        snprintf(settings, sizeof settings, "procedure=%s founder-genes=random %s",
                 PROCEDURES[i % COUNT_OF(PROCEDURES)], fields[i / COUNT_OF(PROCEDURES)]);
        assert_paths_agree("blocks", i + 1, settings, 120, 0);
    }
}

// The children's ids then have the same low halves as the founders'.
TEST(ids_beyond_32_bits_make_no_false_relatives) {
    assert_paths_agree("blocks", 1, "founders=60", 300, (INT64_C(1) << 32) - 60);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tuned_paths_agree_with_all_pairs_and_uncompiled_networks),
        cmocka_unit_test(ids_beyond_32_bits_make_no_false_relatives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
