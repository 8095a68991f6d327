// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for sched_getaffinity
#define _GNU_SOURCE
#include "core/base/machine.h"

#include "core/base/maths.h"
#include "core/base/memory.h"
#include "core/base/text.h"

#include <math.h>
#include <sched.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

enum { LONGEST_LINE = 4096, KIBIBYTE = 1024 };

// Reads what follows `key` on the first line that holds it, or at whose start it stands.
static bool read_after(const char *folder, const char *name, const char *key, bool at_start,
                       char rest[LONGEST_LINE]) {
    char *path = string_printf("%s/%s", folder, name);
    FILE *file = fopen(path, "r");
    free(path);
    if (file == NULL) {
        return false;
    }
    const char *found = NULL;
    while (found == NULL && fgets(rest, LONGEST_LINE, file) != NULL) {
        found = strstr(rest, key);
        found = at_start && found != rest ? NULL : found;
    }
    fclose(file);
    if (found != NULL) {
        found += strlen(key);
        memmove(rest, found, strlen(found) + 1);
        rest[strcspn(rest, "\n")] = '\0';
    }
    return found != NULL;
}

// Control groups write "max" or -1 for no limit, and both give `otherwise`.
static double count_or(const char *text, double otherwise) {
    char *end = NULL;
    const long long count = strtoll(text, &end, 10);
    return end != text && count >= 0 ? (double)count : otherwise;
}

static double read_count(const char *folder, const char *name, const char *key, double otherwise) {
    char rest[LONGEST_LINE];
    return read_after(folder, name, key, true, rest) ? count_or(rest, otherwise) : otherwise;
}

typedef struct Hierarchy {
    const char *mount;
    const char *key; // what stands before the process's group in /proc/self/cgroup
    double (*limit)(const char *folder);
} Hierarchy;

// A limit may be set on the process's own group or on any above it.
static double least_limit(const char *root, const Hierarchy *hierarchies, size_t count) {
    double least = HUGE_VAL;
    for (size_t i = 0; i < count; i++) {
        char group[LONGEST_LINE];
        bool goes_on = read_after(root, "proc/self/cgroup", hierarchies[i].key, false, group);
        while (goes_on) {
            char *folder = string_printf("%s%s%s", root, hierarchies[i].mount, group);
            least = maths_min(least, hierarchies[i].limit(folder));
            free(folder);
            char *slash = strrchr(group, '/');
            goes_on = slash != NULL;
            if (goes_on) {
                *slash = '\0';
            }
        }
    }
    return least;
}

static double quota_of_version_2(const char *folder) {
    char line[LONGEST_LINE];
    const char *blank = read_after(folder, "cpu.max", "", true, line) ? strchr(line, ' ') : NULL;
    return blank != NULL ? count_or(line, HUGE_VAL) / count_or(blank, 1) : HUGE_VAL;
}

static double quota_of_version_1(const char *folder) {
    return read_count(folder, "cpu.cfs_quota_us", "", HUGE_VAL) /
           read_count(folder, "cpu.cfs_period_us", "", 1);
}

double machine_processor_quota(const char *root) {
    static const Hierarchy HIERARCHIES[] = {
        {"/sys/fs/cgroup", "0::", quota_of_version_2},
        {"/sys/fs/cgroup/cpu", ":cpu:", quota_of_version_1},
        {"/sys/fs/cgroup/cpu", ":cpu,cpuacct:", quota_of_version_1},
    };
    return least_limit(root, HIERARCHIES, COUNT_OF(HIERARCHIES));
}

uint32_t machine_processors(void) {
    double count = (double)sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        count = CPU_COUNT(&allowed);
    }
#endif
    return (uint32_t)maths_max(maths_min(count, ceil(machine_processor_quota(""))), 1);
}

// Cached files count towards a group's limit too, but give way.
static double spare_of_version_2(const char *folder) {
    return read_count(folder, "memory.max", "", HUGE_VAL) -
           read_count(folder, "memory.stat", "anon ", 0);
}

static double spare_of_version_1(const char *folder) {
    return read_count(folder, "memory.limit_in_bytes", "", HUGE_VAL) -
           read_count(folder, "memory.stat", "total_rss ", 0);
}

double machine_spare_memory_under(const char *root) {
    static const Hierarchy HIERARCHIES[] = {
        {"/sys/fs/cgroup", "0::", spare_of_version_2},
        {"/sys/fs/cgroup/memory", ":memory:", spare_of_version_1},
    };
    const double available =
        KIBIBYTE * (read_count(root, "proc/meminfo", "MemAvailable:", HUGE_VAL) +
                    read_count(root, "proc/meminfo", "SwapFree:", 0));
    return maths_max(maths_min(available, least_limit(root, HIERARCHIES, COUNT_OF(HIERARCHIES))),
                     0);
}

static double spare_within(struct rlimit limit, const char *used) {
    return limit.rlim_cur == RLIM_INFINITY
               ? HUGE_VAL
               : (double)limit.rlim_cur - KIBIBYTE * read_count("", "proc/self/status", used, 0);
}

double machine_spare_memory(void) {
    double spare = machine_spare_memory_under("");
    const long pages = sysconf(_SC_PHYS_PAGES);
    if (isinf(spare) && pages > 0) {
        spare = (double)pages * (double)sysconf(_SC_PAGESIZE);
    }
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0) {
        spare = maths_min(spare, spare_within(limit, "VmSize:"));
    }
    if (getrlimit(RLIMIT_DATA, &limit) == 0) {
        spare = maths_min(spare, spare_within(limit, "VmData:"));
    }
    return maths_max(spare, 0);
}
