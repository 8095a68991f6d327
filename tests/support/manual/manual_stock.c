#include "tests/support/manual/manual_stock.h"

#include "formats/disk/files.h"
#include "tests/support/manual/manual_page.h"

#include <ctype.h>

ManualStock manual_stock_open(void) {
    ManualStock stock = {.shell = manual_shell_open(NULL)};
    Text recipes = {0};
    Diagnostics diagnostics = {0};
    REQUIRE(file_read("tests/manual/stock.mk", &recipes, &diagnostics));
    scratch_write(&stock.shell.scratch, "work/Makefile", text_string(&recipes));
    Words lines = manual_lines(text_string(&recipes));
    for (size_t i = 0; i < lines.count; i++) {
        char *colon = strchr(lines.items[i], ':');
        if (isalpha((unsigned char)lines.items[i][0]) && colon != NULL) {
            *colon = '\0';
            REQUIRE(words_split(lines.items[i], &stock.names, &diagnostics));
        }
    }
    words_free(&lines);
    text_free(&recipes);
    return stock;
}

void manual_stock_close(ManualStock *stock) {
    words_free(&stock->names);
    manual_shell_close(&stock->shell);
}

static bool is_in_name(char character) {
    return isalnum((unsigned char)character) || (character != '\0' && strchr("-_.", character));
}

static bool is_written(const char *text, const char *name) {
    static const char *const WRITERS[] = {" -o ", " --output ", " --save ", " --export ", "> "};
    for (size_t i = 0; i < COUNT_OF(WRITERS); i++) {
        const size_t length = strlen(WRITERS[i]);
        if ((size_t)(name - text) >= length && string_starts_with(name - length, WRITERS[i])) {
            return true;
        }
    }
    return false;
}

// The first mention decides.
static bool reads(const char *text, const char *name) {
    for (const char *at = strstr(text, name); at != NULL; at = strstr(at + 1, name)) {
        const bool starts = at == text || (!is_in_name(at[-1]) && at[-1] != '/');
        if (starts && !is_in_name(at[strlen(name)])) {
            return !is_written(text, at);
        }
    }
    return false;
}

void manual_stock_supply(ManualStock *stock, const char *text, ManualShell *shell) {
    for (size_t i = 0; i < stock->names.count; i++) {
        const char *name = stock->names.items[i];
        if (!reads(text, name) || file_exists(manual_shell_path(shell, name))) {
            continue;
        }
        char *command =
            string_printf("make %s && cp -R %s '%s'", name, name, manual_shell_path(shell, name));
        Text printed = {0};
        if (manual_shell_run(&stock->shell, command, &printed) != 0) {
            check_fail(__FILE__, __LINE__, "the stock lacks %s:\n%s", name, text_string(&printed));
        }
        text_free(&printed);
        free(command);
    }
}
