// The limits of containers and batch jobs, read from copies of the files that Linux gives.
#include "core/base/machine.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <math.h>
#include <sys/stat.h>

static void put(Scratch *root, const char *name, const char *text) {
    for (const char *slash = strchr(name, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        char *folder = string_printf("%.*s", (int)(slash - name), name);
        mkdir(scratch_path(root, folder), 0700);
        free(folder);
    }
    scratch_write(root, name, text);
}

TEST(without_any_file_there_is_no_limit) {
    Scratch root = scratch_new();
    assert_true(isinf(machine_spare_memory_under(root.folder)));
    assert_true(isinf(machine_processor_quota(root.folder)));
    scratch_free(&root);
}

TEST(the_tightest_group_of_version_2_counts) {
    Scratch root = scratch_new();
    put(&root, "proc/meminfo", "MemTotal: 9000 kB\nMemAvailable:   3000 kB\nSwapFree: 1000 kB\n");
    put(&root, "proc/self/cgroup", "0::/job/step\n");
    put(&root, "sys/fs/cgroup/job/step/memory.max", "max\n");
    put(&root, "sys/fs/cgroup/job/step/cpu.max", "max 100000\n");
    assert_same_real(machine_spare_memory_under(root.folder), 4096000);
    assert_true(isinf(machine_processor_quota(root.folder)));

    put(&root, "sys/fs/cgroup/job/memory.max", "2000000\n");
    put(&root, "sys/fs/cgroup/job/memory.stat", "inactive_anon 7\nanon 500000\nfile 900000\n");
    put(&root, "sys/fs/cgroup/cpu.max", "150000 100000\n");
    assert_same_real(machine_spare_memory_under(root.folder), 1500000);
    assert_same_real(machine_processor_quota(root.folder), 1.5);
    scratch_free(&root);
}

TEST(a_container_of_version_1_sees_its_group_at_the_top) {
    Scratch root = scratch_new();
    put(&root, "proc/self/cgroup", "5:cpu,cpuacct:/docker/a1\n4:memory:/docker/a1\n");
    put(&root, "sys/fs/cgroup/memory/memory.limit_in_bytes", "8000000\n");
    put(&root, "sys/fs/cgroup/memory/memory.stat", "rss 5\ntotal_rss 1000000\n");
    put(&root, "sys/fs/cgroup/cpu/cpu.cfs_quota_us", "300000\n");
    put(&root, "sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
    assert_same_real(machine_spare_memory_under(root.folder), 7000000);
    assert_same_real(machine_processor_quota(root.folder), 3);
    scratch_free(&root);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_any_file_there_is_no_limit),
        cmocka_unit_test(the_tightest_group_of_version_2_counts),
        cmocka_unit_test(a_container_of_version_1_sees_its_group_at_the_top),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
