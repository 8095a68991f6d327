#include "viewer/playback/usage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

size_t usage_memory_bytes(void) {
    char line[128];
    const char *resident = NULL;
    FILE *file = fopen("/proc/self/statm", "r");
    if (file != NULL) {
        resident = fgets(line, sizeof line, file) != NULL ? strchr(line, ' ') : NULL;
        fclose(file);
    }
    if (resident != NULL) {
        return strtoul(resident, NULL, 10) * (size_t)sysconf(_SC_PAGESIZE);
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (size_t)usage.ru_maxrss * 1024;
}
