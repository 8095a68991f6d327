#include "tests/support/busy_runs.h"

#include "core/worlds/registry.h"
#include "tests/support/check.h"

#include <stdio.h>

static bool read_next_line(BusyRun *busy) {
    char *path = string_printf("tests/core/worlds/%s/busy_runs.txt", busy->world);
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        check_fail(__FILE__, __LINE__, "%s is missing", path);
    }
    free(path);
    char line[sizeof busy->settings];
    bool found = true;
    for (size_t i = 0; found && i <= busy->lines_read; i++) {
        found = fgets(line, sizeof line, file) != NULL;
    }
    fclose(file);
    if (found) {
        char *rest = NULL;
        char kind[10];
        busy->lines_read++;
        busy->ticks = strtoll(line, &rest, 10);
        busy->settings[0] = '\0';
        REQUIRE(sscanf(rest, "%16s %9s %499[^\n]", busy->hash, kind, busy->settings) >= 2);
        busy->evolves = string_equal(kind, "evolves");
    }
    return found;
}

bool busy_run_next(BusyRun *busy) {
    for (; busy->world_index < world_type_count(); busy->world_index++) {
        busy->world = world_type_at(busy->world_index)->name;
        if (read_next_line(busy)) {
            return true;
        }
        REQUIRE(busy->lines_read > 0);
        busy->lines_read = 0;
    }
    return false;
}
