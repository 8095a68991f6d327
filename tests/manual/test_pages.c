// What can be checked of the manual without running its commands.
#include "tests/support/check.h"
#include "tests/support/manual/manual_page.h"

#include "formats/disk/files.h"

#include <ctype.h>
#include <stdio.h>

typedef LIST(ManualPage) Pages;

typedef struct Manual {
    Pages pages, helps;
    Text faults;
} Manual;

static Manual read_manual(void) {
    Manual manual = {0};
    Words paths = manual_paths();
    for (size_t i = 0; i < paths.count; i++) {
        LIST_PUSH(&manual.pages, manual_page_read(paths.items[i]));
    }
    words_free(&paths);
    return manual;
}

static void free_pages(Pages *pages) {
    for (size_t i = 0; i < pages->count; i++) {
        manual_page_free(&pages->items[i]);
    }
    LIST_FREE(pages);
}

// `checked` guards against a search that finds nothing to check.
static void conclude(Manual *manual, size_t checked, const char *what) {
    printf("%schecked %zu %s\n", text_string(&manual->faults), checked, what);
    const bool holds = manual->faults.length == 0;
    text_free(&manual->faults);
    free_pages(&manual->pages);
    free_pages(&manual->helps);
    assert_true(holds);
    assert_true(checked > 0);
}

static void append_file(Text *text, const char *path) {
    Text file = {0};
    Diagnostics diagnostics = {0};
    REQUIRE(file_read(path, &file, &diagnostics));
    text_printf(text, "\n%s", text_string(&file));
    text_free(&file);
}

// As GitHub and GitLab make it.
static bool is_anchor_of(const char *anchor, const char *heading) {
    Text made = {0};
    for (const char *at = heading + strspn(heading, "# "); *at != '\0'; at++) {
        if (isalnum((unsigned char)*at) || *at == '-' || *at == '_') {
            text_append_char(&made, (char)tolower((unsigned char)*at));
        } else if (*at == ' ') {
            text_append_char(&made, '-');
        }
    }
    const bool is_same = string_equal(text_string(&made), anchor);
    text_free(&made);
    return is_same;
}

static bool has_anchor(const Manual *manual, const char *path, const char *anchor) {
    bool is_found = false;
    for (size_t i = 0; i < manual->pages.count; i++) {
        if (file_is_same(manual->pages.items[i].name, path)) {
            Words lines = manual_lines(text_string(&manual->pages.items[i].prose));
            for (size_t j = 0; j < lines.count; j++) {
                is_found |= lines.items[j][0] == '#' && is_anchor_of(anchor, lines.items[j]);
            }
            words_free(&lines);
        }
    }
    return is_found;
}

static void check_link(Manual *manual, const ManualPage *page, size_t line, const char *link,
                       Words *targets) {
    char *name = string_copy_bytes(link, strcspn(link, "#"));
    char *path = name[0] == '\0' ? string_copy(page->name) : path_beside(page->name, name);
    const char *anchor = strchr(link, '#');
    if (!file_exists(path) || (anchor != NULL && !has_anchor(manual, path, anchor + 1))) {
        text_printf(&manual->faults, "%s:%zu: %s leads nowhere\n", page->name, line, link);
    }
    if (name[0] != '\0') {
        LIST_PUSH(targets, string_copy(path));
    }
    free(path);
    free(name);
}

static void check_links(Manual *manual, const ManualPage *page, Words *targets) {
    size_t line = 1;
    bool is_code = false;
    for (const char *at = text_string(&page->prose); *at != '\0'; at++) {
        line += *at == '\n';
        is_code ^= *at == '`';
        if (!is_code && (string_starts_with(at, "](") || string_starts_with(at, "src=\""))) {
            const char *start = at + strcspn(at, "(\"") + 1;
            char *link = string_copy_bytes(start, strcspn(start, ") \""));
            if (strstr(link, "://") == NULL) {
                check_link(manual, page, line, link, targets);
            }
            free(link);
        }
    }
}

TEST(links_lead_somewhere_and_one_leads_to_each_file) {
    Manual manual = read_manual();
    Words targets = {0};
    for (size_t i = 0; i < manual.pages.count; i++) {
        check_links(&manual, &manual.pages.items[i], &targets);
    }
    Words files = {0};
    manual_list_files("docs", "", &files);
    for (size_t i = 0; i < files.count; i++) {
        bool is_linked = false;
        for (size_t j = 0; j < targets.count && !is_linked; j++) {
            is_linked = string_equal(path_name(files.items[i]), path_name(targets.items[j])) &&
                        file_is_same(files.items[i], targets.items[j]);
        }
        if (!is_linked) {
            text_printf(&manual.faults, "no page links to %s\n", files.items[i]);
        }
    }
    const size_t count = targets.count;
    words_free(&files);
    words_free(&targets);
    conclude(&manual, count, "links");
}

static const char NAME_LETTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789-";

static bool has_word(const char *text, const char *word, size_t length) {
    char *wanted = string_copy_bytes(word, length);
    const char *at = strstr(text, wanted);
    while (at != NULL && strspn(at + length, NAME_LETTERS) > 0) {
        at = strstr(at + 1, wanted);
    }
    free(wanted);
    return at != NULL;
}

// The help of the command that `code` starts with, or NULL.
static const ManualPage *help_for(const Manual *manual, const char *code) {
    const ManualPage *found = NULL;
    for (size_t i = 0; i < manual->helps.count; i++) {
        const ManualPage *help = &manual->helps.items[i];
        const size_t length = strlen(help->name) - strlen(" --help");
        if (strncmp(code, help->name, length) == 0 && strchr(" ", code[length]) != NULL) {
            found = help;
        }
    }
    return found;
}

// An option by itself may be any command's.
static bool is_offered(const Manual *manual, const ManualPage *help, const char *option) {
    for (size_t i = 0; i < manual->helps.count; i++) {
        const ManualPage *other = &manual->helps.items[i];
        if ((help == NULL || help == other) &&
            has_word(text_string(&other->prose), option, strspn(option, NAME_LETTERS))) {
            return true;
        }
    }
    return false;
}

static size_t check_options(Manual *manual, const ManualPage *page, size_t line, const char *code) {
    const ManualPage *help = help_for(manual, code);
    if (help == NULL && !string_starts_with(code, "--")) {
        return 0;
    }
    const char *word = code + strcspn(code, " ");
    if (help != NULL && string_equal(help->name, "biotope --help") && *word == ' ' &&
        islower((unsigned char)word[1]) && !string_starts_with(word, " help")) {
        text_printf(&manual->faults, "%s:%zu: %s: no such command\n", page->name, line, code);
    }
    size_t count = 0;
    const char *end = strstr(code, " | ") != NULL ? strstr(code, " | ") : code + strlen(code);
    for (const char *at = strstr(code, "--"); at != NULL && at < end; at = strstr(at + 2, "--")) {
        if (islower((unsigned char)at[2]) && !is_offered(manual, help, at)) {
            text_printf(&manual->faults, "%s:%zu: %s: no option %.*s\n", page->name, line, code,
                        (int)strspn(at, NAME_LETTERS), at);
        }
        count++;
    }
    return count;
}

typedef size_t CodeCheck(Manual *manual, const ManualPage *page, size_t line, const char *code);

// Each line of code on every page. Returns the sum of what `check` does.
static size_t check_all_code(Manual *manual, CodeCheck *check) {
    size_t count = 0;
    for (size_t i = 0; i < manual->pages.count; i++) {
        const ManualPage *page = &manual->pages.items[i];
        for (size_t j = 0; j < page->steps.count; j++) {
            const ManualStep *step = &page->steps.items[j];
            Words lines = manual_lines(step->kind != STEP_OUTPUT ? step->text : "");
            for (size_t k = 0; k < lines.count; k++) {
                count += check(manual, page, step->line + k, lines.items[k]);
            }
            words_free(&lines);
        }
    }
    return count;
}

TEST(the_commands_and_options_that_pages_name_exist) {
    Manual manual = read_manual();
    Words commands = manual_commands();
    for (size_t i = 0; i < commands.count; i++) {
        LIST_PUSH(&manual.helps, manual_page_of_help(commands.items[i]));
    }
    words_free(&commands);
    conclude(&manual, check_all_code(&manual, check_options), "options");
}

static size_t check_path(Manual *manual, const ManualPage *page, size_t line, const char *code) {
    static const char *const FOLDERS[] = {"core/",    "formats/",   "ui/",      "simulator/",
                                          "viewer/",  "inspector/", "tests/",   "docs/",
                                          "samples/", "schemas/",   "scripts/", "packaging/"};
    const bool is_pattern = strpbrk(code, " *{<ABCDEFGHIJKLMNOPQRSTUVWXYZ") != NULL;
    for (size_t i = 0; i < COUNT_OF(FOLDERS) && !is_pattern; i++) {
        if (string_starts_with(code, FOLDERS[i])) {
            char *header = string_printf("%s.h", code); // a module is named without its ending
            if (!file_exists(code) && !file_exists(header)) {
                text_printf(&manual->faults, "%s:%zu: there is no %s\n", page->name, line, code);
            }
            free(header);
            return 1;
        }
    }
    return 0;
}

TEST(the_source_files_that_pages_name_exist) {
    Manual manual = read_manual();
    conclude(&manual, check_all_code(&manual, check_path), "paths");
}

static size_t check_target(Manual *manual, const ManualPage *page, size_t line, const char *code) {
    const char *target = string_starts_with(code, "make ")        ? code + strlen("make ")
                         : string_starts_with(code, "sudo make ") ? code + strlen("sudo make ")
                                                                  : "";
    const int length = (int)strspn(target, NAME_LETTERS);
    if (!islower((unsigned char)target[0]) || strchr(" ", target[length]) == NULL) {
        return 0;
    }
    Words makefiles = {0};
    LIST_PUSH(&makefiles, string_copy("Makefile"));
    manual_list_files("make", ".mk", &makefiles);
    Text rules = {0};
    for (size_t i = 0; i < makefiles.count; i++) {
        append_file(&rules, makefiles.items[i]);
    }
    char *rule = string_printf("\n%.*s:", length, target);
    if (strstr(text_string(&rules), rule) == NULL) {
        text_printf(&manual->faults, "%s:%zu: %s: no such target\n", page->name, line, code);
    }
    free(rule);
    text_free(&rules);
    words_free(&makefiles);
    return 1;
}

TEST(the_make_targets_that_pages_name_exist) {
    Manual manual = read_manual();
    conclude(&manual, check_all_code(&manual, check_target), "targets");
}

static size_t check_unrun(Manual *manual, const ManualPage *page, size_t first, const char *text,
                          int least_indent) {
    Words lines = manual_lines(text);
    for (size_t i = 0; i < lines.count; i++) {
        const char *start = lines.items[i] + strspn(lines.items[i], " $");
        if (start - lines.items[i] >= least_indent && manual_is_whole_command(start)) {
            text_printf(&manual->faults, "%s:%zu: put this command in an sh block: %s\n",
                        page->name, first + i, start);
        }
    }
    const size_t count = lines.count;
    words_free(&lines);
    return count;
}

TEST(no_command_stands_where_it_would_not_be_run) {
    enum { CODE_INDENT = 4 };
    Manual manual = read_manual();
    size_t count = 0;
    for (size_t i = 0; i < manual.pages.count; i++) {
        const ManualPage *page = &manual.pages.items[i];
        count += check_unrun(&manual, page, 1, text_string(&page->prose), CODE_INDENT);
        for (size_t j = 0; j < page->steps.count; j++) {
            const ManualStep *step = &page->steps.items[j];
            if (step->kind == STEP_LISTING) {
                count += check_unrun(&manual, page, step->line, step->text, 0);
            }
        }
    }
    conclude(&manual, count, "lines");
}

TEST(the_pages_that_code_and_samples_cite_exist) {
    static const char *const FOLDERS[] = {"core",      "formats", "ui",      "simulator", "viewer",
                                          "inspector", "samples", "schemas", "scripts",   "make"};
    Manual manual = read_manual();
    Words files = {0};
    for (size_t i = 0; i < COUNT_OF(FOLDERS); i++) {
        manual_list_files(FOLDERS[i], "", &files);
    }
    size_t count = 0;
    for (size_t i = 0; i < files.count; i++) {
        Text text = {0};
        append_file(&text, files.items[i]);
        for (const char *at = strstr(text.bytes, "docs/"); at != NULL;
             at = strstr(at + 1, "docs/")) {
            const size_t length = strspn(at, "abcdefghijklmnopqrstuvwxyz0123456789-/");
            char *path = string_printf("%.*s.md", (int)length, at);
            if (string_starts_with(at, path) && !file_exists(path)) {
                text_printf(&manual.faults, "%s cites %s, which is gone\n", files.items[i], path);
            }
            count += string_starts_with(at, path);
            free(path);
        }
        text_free(&text);
    }
    words_free(&files);
    conclude(&manual, count, "citations");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(links_lead_somewhere_and_one_leads_to_each_file),
        cmocka_unit_test(the_commands_and_options_that_pages_name_exist),
        cmocka_unit_test(the_source_files_that_pages_name_exist),
        cmocka_unit_test(the_make_targets_that_pages_name_exist),
        cmocka_unit_test(no_command_stands_where_it_would_not_be_run),
        cmocka_unit_test(the_pages_that_code_and_samples_cite_exist),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
