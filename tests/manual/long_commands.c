// Runs every command that the manual and the --help texts show. With arguments, only the pages
// whose names hold one of them: `long_commands guide/sweeps 'fork --help'`.
#include "tests/support/manual/manual_reader.h"

#include <stdio.h>
#include <sys/resource.h>

typedef struct Reading {
    ManualPage page;
    ManualStock *stock;
    ManualTally *tally;
} Reading;

static double cpu_seconds_of_commands(void) {
    struct rusage usage;
    REQUIRE(getrusage(RUSAGE_CHILDREN, &usage) == 0);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static void follow_page(void **state) {
    const Reading *reading = *state;
    const double before = cpu_seconds_of_commands();
    Screen *screen = screen_open();
    char *faults = manual_follow(&reading->page, screen, reading->stock, reading->tally);
    screen_close(screen);
    printf("%s%s took %.1f s of CPU\n", faults, reading->page.name,
           cpu_seconds_of_commands() - before);
    fflush(stdout);
    const bool holds = faults[0] == '\0';
    free(faults);
    assert_true(holds);
}

static bool is_chosen(const char *name, int argc, char *const *argv) {
    for (int i = 1; i < argc; i++) {
        if (strstr(name, argv[i]) != NULL) {
            return true;
        }
    }
    return argc == 1;
}

// A newcomer has no file but those that these pages tell them to make.
static bool starts_from_nothing(const char *name) {
    return string_equal(name, "README.md") || string_starts_with(name, "docs/tutorials/");
}

int main(int argc, char **argv) {
    ManualStock stock = manual_stock_open();
    ManualTally tally = {0};
    Words paths = manual_paths();
    Words commands = manual_commands();
    LIST(Reading) readings = {0};
    for (size_t i = 0; i < paths.count + commands.count; i++) {
        ManualPage page = i < paths.count ? manual_page_read(paths.items[i])
                                          : manual_page_of_help(commands.items[i - paths.count]);
        if (is_chosen(page.name, argc, argv)) {
            LIST_PUSH(&readings,
                      (Reading){page, starts_from_nothing(page.name) ? NULL : &stock, &tally});
        } else {
            manual_page_free(&page);
        }
    }
    struct CMUnitTest *tests = NEW_ARRAY(struct CMUnitTest, readings.count);
    for (size_t i = 0; i < readings.count; i++) {
        tests[i] = (struct CMUnitTest){.name = readings.items[i].page.name,
                                       .test_func = follow_page,
                                       .initial_state = &readings.items[i]};
    }
    const int failures = _cmocka_run_group_tests("manual", tests, readings.count, NULL, NULL);
    printf("measured: %zu pages and help texts: %zu commands (%zu open a window), %zu outputs, "
           "%zu scripts, %zu XML examples; %zu blocks marked as not run, %zu steps lack a tool; "
           "%.0f s of CPU\n",
           readings.count, tally.commands, tally.windows, tally.outputs, tally.scripts, tally.xml,
           tally.not_run, tally.skipped, cpu_seconds_of_commands());
    const bool has_passed = failures == 0 && readings.count > 0;
    for (size_t i = 0; i < readings.count; i++) {
        manual_page_free(&readings.items[i].page);
    }
    free(tests);
    LIST_FREE(&readings);
    words_free(&commands);
    words_free(&paths);
    manual_stock_close(&stock);
    return has_passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
