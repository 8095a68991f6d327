// Follows docs/tutorials/design-a-creature.md. An `sh` block is run, a `diff` block is an edit, and
// a `text` block is part of what the command before it printed.
#include "tests/support/scratch.h"
#include "tests/support/screen.h"

#include "formats/files.h"

typedef struct Reader {
    Scratch scratch;
    Screen *screen;
    ScreenWindow *inspector;
    Text printed;    // by the last command
    bool has_failed; // the last command did, and the page has not yet shown its error
    size_t races, inspector_edits;
} Reader;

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

static void judge_races(Reader *reader) {
    static const char TITLE[] = "The living, by founder:";
    for (const char *at = strstr(text_string(&reader->printed), TITLE); at != NULL;
         at = strstr(at + 1, TITLE)) {
        assert_true(living_of(at, "  glutton\n") > living_of(at, "  Adam\n"));
        reader->races++;
    }
}

static void run_command(Reader *reader, const char *line) {
    assert_false(reader->has_failed);
    if (string_equal(line, "biotope-inspect glutton.xml &")) {
        reader->inspector = screen_start(reader->screen, reader->scratch.folder,
                                         (const char *[]){"biotope-inspect", "glutton.xml", NULL});
        return;
    }
    const char *programs = getenv("BIOTOPE_BIN");
    char *folder = realpath(programs != NULL ? programs : "build/bin", NULL);
    char *script = string_printf("set -e; cd '%s'; PATH='%s':$PATH; { %s; } > printed 2>&1",
                                 reader->scratch.folder, folder, line);
    reader->has_failed = system(script) != 0; // NOLINT(cert-env33-c)
    text_clear(&reader->printed);
    text_append(&reader->printed, scratch_read(&reader->scratch, "printed"));
    assert_null(strstr(text_string(&reader->printed), "warning"));
    judge_races(reader);
    free(script);
    free(folder);
}

static void run_commands(Reader *reader, char *block) {
    char *rest = NULL;
    for (char *line = strtok_r(block, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        run_command(reader, line);
    }
}

static void expect_printed(Reader *reader, const char *block) {
    assert_contains(text_string(&reader->printed), block);
    assert_int_equal(reader->has_failed, strstr(block, "error:") != NULL);
    reader->has_failed = false;
}

// The page's first edit with the inspector open breaks the file, and its second mends it.
static void watch_inspector(Reader *reader) {
    screen_wait_text(reader->inspector, reader->inspector_edits++ == 0 ? "Muoth" : "RightLip");
}

static void apply_edit(Reader *reader, char *block) {
    char *rest = NULL;
    const char *name = strtok_r(block, "\n", &rest) + strlen("--- ");
    Text file = {0};
    text_append(&file, scratch_read(&reader->scratch, name));
    size_t at = 0; // the line end before the next line
    for (char *line = strtok_r(NULL, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        char *whole = string_printf("\n%s\n", line + 1);
        const size_t length = strlen(whole) - 1;
        if (line[0] == '+') {
            text_splice(&file, at, 1, whole);
        } else {
            assert_contains(file.bytes + at, whole);
            at = (size_t)(strstr(file.bytes + at, whole) - file.bytes);
        }
        if (line[0] == '-') {
            text_splice(&file, at, length, "");
        } else {
            at += length;
        }
        free(whole);
    }
    scratch_write(&reader->scratch, name, file.bytes);
    text_free(&file);
    if (string_equal(name, "glutton.xml")) {
        watch_inspector(reader);
    }
}

TEST(the_tutorial_leads_to_a_creature_that_outbreeds_adam) {
    Reader reader = {.screen = screen_open()};
    reader.scratch = scratch_new();
    Text page = {0};
    Diagnostics diagnostics = {0};
    REQUIRE(file_read("docs/tutorials/design-a-creature.md", &page, &diagnostics));
    for (const char *fence = strstr(page.bytes, "\n```"); fence != NULL;) {
        const char *start = strchr(fence + 1, '\n') + 1;
        const char *end = strstr(start, "```\n");
        REQUIRE(end != NULL);
        char *block = string_copy_bytes(start, (size_t)(end - start));
        if (string_starts_with(fence, "\n```sh\n")) {
            run_commands(&reader, block);
        } else if (string_starts_with(fence, "\n```diff\n")) {
            apply_edit(&reader, block);
        } else {
            expect_printed(&reader, block);
        }
        free(block);
        fence = strstr(end, "\n```");
    }
    assert_false(reader.has_failed);
    assert_int_equal(reader.races, 4);
    assert_int_equal(reader.inspector_edits, 2);
    screen_close(reader.screen);
    text_free(&page);
    text_free(&reader.printed);
    scratch_free(&reader.scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tutorial_leads_to_a_creature_that_outbreeds_adam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
