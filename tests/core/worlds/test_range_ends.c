// Each parameter of each world starts and steps at both ends of its range. long_range_ends.c runs
// them for longer, and adds the costly ones.
#include "core/worlds/registry.h"
#include "tests/support/busy_runs.h"
#include "tests/support/check.h"
#include "tests/support/range_ends.h"

static void try_ends(const BusyRun *busy) {
    RangeEnds ends = range_ends_of(world_type_find(busy->world));
    assert_true(ends.count > 0);
    for (const RangeEnd *end = ends.items; end < ends.items + ends.count; end++) {
        char *settings = string_printf("%s %s %s", busy->settings, end->companions, end->setting);
        const EndRun plan = {busy->world, settings, .ticks = 30, .work = 300000};
        Diagnostics refusal = {0};
        if (!end->is_costly && !end_run_is_sound(&plan, &refusal)) {
            check_fail(__FILE__, __LINE__, "%s %s is refused: %s", busy->world, settings,
                       refusal.items[0].message);
        }
        diagnostics_free(&refusal);
        free(settings);
    }
    LIST_FREE(&ends);
}

TEST(every_world_runs_at_each_end_of_each_range) {
    const char *tried = "";
    for (BusyRun busy = {0}; busy_run_next(&busy); tried = busy.world) {
        if (!string_equal(busy.world, tried)) {
            try_ends(&busy);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_world_runs_at_each_end_of_each_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
