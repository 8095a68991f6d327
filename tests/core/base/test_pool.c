#include "core/base/pool.h"
#include "tests/support/check.h"

typedef struct CountingJob {
    Job job;
    int *visits;
} CountingJob;

static void count_visits(const Job *job, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        ((const CountingJob *)job)->visits[i]++;
    }
}

TEST(every_item_is_done_once_on_any_number_of_threads) {
    const uint32_t thread_counts[] = {0, 1, 2, 3, 16};
    for (size_t i = 0; i < COUNT_OF(thread_counts); i++) {
        Pool *pool = pool_new(thread_counts[i]);
        for (size_t count = 0; count < 300; count += 7) {
            int visits[301] = {0};
            const CountingJob counting = {{count_visits}, visits};
            pool_run(pool, &counting.job, count, 1e9);
            for (size_t item = 0; item <= count; item++) {
                assert_int_equal(visits[item], item < count);
            }
        }
        pool_free(pool);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_item_is_done_once_on_any_number_of_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
