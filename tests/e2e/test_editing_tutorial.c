// Follows docs/tutorials/design-a-creature.md, and checks what the page says beyond its output:
// that the open inspector follows each edit, and that the new creature wins every race.
#include "tests/support/manual/manual_reader.h"

// In the lines such as "  8  genotype 1  Adam" that follow `summary`.
static long living_of(const char *summary, const char *founder) {
    const char *line = strstr(summary, founder);
    const char *end = strstr(summary, "\n\n");
    if (line == NULL || (end != NULL && line > end)) {
        return 0;
    }
    while (line[-1] != '\n') {
        line--;
    }
    return strtol(line, NULL, 10);
}

// Returns how many there were.
static size_t judge_races(const char *printed) {
    static const char TITLE[] = "The living, by founder:";
    size_t races = 0;
    for (const char *at = strstr(printed, TITLE); at != NULL; at = strstr(at + 1, TITLE)) {
        assert_true(living_of(at, "  glutton\n") > living_of(at, "  Adam\n"));
        races++;
    }
    return races;
}

TEST(the_tutorial_leads_to_a_creature_that_outbreeds_adam) {
    Screen *screen = screen_open();
    ManualPage page = manual_page_read("docs/tutorials/design-a-creature.md");
    ManualTally tally = {0};
    ManualReader reader = manual_reader_open(&page, screen, NULL, &tally);
    ScreenWindow *inspector = NULL;
    size_t races = 0, edits = 0;
    for (size_t i = 0; i < page.steps.count; i++) {
        const ManualStep *step = &page.steps.items[i];
        manual_reader_take(&reader, step);
        assert_string_equal(text_string(&reader.faults), "");
        if (step->kind == STEP_COMMANDS && strstr(step->text, "biotope-inspect glutton.xml &")) {
            // The reader has closed its own.
            inspector = screen_start(screen, manual_shell_path(&reader.shell, "."),
                                     (const char *const[]){"biotope-inspect", "glutton.xml", NULL});
        } else if (step->kind == STEP_COMMANDS) {
            races += judge_races(text_string(&reader.printed));
        } else if (step->kind == STEP_EDIT && string_starts_with(step->text, "--- glutton.xml")) {
            // The first edit breaks the file, and the second mends it.
            REQUIRE(inspector != NULL);
            screen_wait_text(inspector, edits++ == 0 ? "Muoth" : "RightLip");
        }
    }
    assert_int_equal(races, 4);
    assert_int_equal(edits, 2);
    screen_close(screen);
    free(manual_reader_close(&reader));
    manual_page_free(&page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tutorial_leads_to_a_creature_that_outbreeds_adam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
