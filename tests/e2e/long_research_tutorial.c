// Follows docs/tutorials/small-study.md. An `sh` block is run, and a `text` block is part of what
// the command before it printed. The clicks that the page describes must lead to the same numbers.
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/screen.h"

#include "formats/files.h"

// Not by program_run, whose deadline a knockout may outlast on a slow machine.
static void run_commands(Scratch *scratch, char *block) {
    const char *programs = getenv("BIOTOPE_BIN");
    char *folder = realpath(programs != NULL ? programs : "build/bin", NULL);
    char *rest = NULL;
    for (char *line = strtok_r(block, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (line[strlen(line) - 1] == '&') {
            continue; // a window
        }
        char *script = string_printf("cd '%s' && PATH='%s':$PATH && %s > printed 2>&1",
                                     scratch->folder, folder, line);
        const int status = system(script); // NOLINT(cert-env33-c)
        free(script);
        const char *printed = scratch_read(scratch, "printed");
        if (status != 0 || strstr(printed, "warning") != NULL) {
            fail_msg("%s\n%s", line, printed);
        }
    }
    free(folder);
}

TEST(the_commands_print_what_the_page_quotes) {
    Scratch scratch = scratch_new();
    Text page = {0};
    Diagnostics diagnostics = {0};
    REQUIRE(file_read("docs/tutorials/small-study.md", &page, &diagnostics));
    size_t quotes = 0;
    for (const char *fence = strstr(page.bytes, "\n```"); fence != NULL;) {
        const char *start = strchr(fence + 1, '\n') + 1;
        const char *end = strstr(start, "```\n");
        REQUIRE(end != NULL);
        char *block = string_copy_bytes(start, (size_t)(end - start));
        if (string_starts_with(fence, "\n```sh\n")) {
            run_commands(&scratch, block);
        } else {
            assert_contains(scratch_read(&scratch, "printed"), block);
            quotes++;
        }
        free(block);
        fence = strstr(end, "\n```");
    }
    assert_int_equal(quotes, 11);
    static const char *const FIGURES[] = {"takeover.png", "why.png", "both.png", "links.png"};
    for (size_t i = 0; i < COUNT_OF(FIGURES); i++) {
        assert_contains(page.bytes, FIGURES[i]);
        assert_contains(scratch_read(&scratch, FIGURES[i]), "PNG");
    }
    assert_contains(scratch_read(&scratch, "edit.pdf"), "%PDF");
    text_free(&page);
    scratch_free(&scratch);
}

static void command(ScreenWindow *window, const char *line) {
    screen_keys(window, "colon");
    screen_type(window, line);
    screen_keys(window, "Return Escape");
}

TEST(the_windows_give_the_numbers_of_the_commands) {
    Screen *screen = screen_open();
    Scratch scratch = scratch_new();
    Program done = RUN_IN(scratch.folder, "biotope", "run", "blocks", "--ticks", "10000", "-o",
                          "field.biotope");
    assert_status(&done, 0);
    program_free(&done);
    ScreenWindow *viewer =
        screen_start(screen, scratch.folder,
                     WORDS("biotope-view", "field.biotope", "--tick", "2502", "--id", "438"));
    screen_wait_text(viewer, "Block 438");
    screen_keys(viewer, "y");
    ScreenWindow *inspector = screen_attach(screen, "biotope-inspect");
    screen_wait_text(inspector, "fight wins by 8");
    command(inspector, "w hungry none 0");
    screen_wait_text(inspector, "none wins by 1");
    screen_keys(inspector, "F5");
    screen_wait_text(viewer, "They part at tick 2,502.");
    command(viewer, "step 20");
    screen_click(viewer, "replicates");
    screen_value(viewer, "effect:alive");
    screen_fill(viewer, "replicates-count", "30");
    screen_fill(viewer, "replicates-ticks", "1000");
    screen_click(viewer, "replicates-again");
    screen_wait_value(viewer, "effect:living-descendants", "39.37");
    screen_wait_value(viewer, "effect:alive", "25.33");
    assert_false(screen_has(viewer, "effect:fitness"));
    screen_shoot(viewer, "study-replicates");
    screen_close(screen);
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_windows_give_the_numbers_of_the_commands),
        cmocka_unit_test(the_commands_print_what_the_page_quotes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
