#include "tests/support/manual/manual_page.h"

#include "core/worlds/registry.h"
#include "formats/disk/files.h"
#include "tests/support/program.h"

#include <glob.h>

Words manual_lines(const char *text) {
    Words lines = {0};
    while (*text != '\0') {
        const size_t length = strcspn(text, "\n");
        LIST_PUSH(&lines, string_copy_bytes(text, length));
        text += length + (text[length] == '\n');
    }
    return lines;
}

void manual_list_files(const char *folder, const char *ending, Words *paths) {
    char *pattern = path_join(folder, "*");
    glob_t found = {0};
    glob(pattern, GLOB_MARK, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        char *path = found.gl_pathv[i];
        if (string_ends_with(path, "/")) {
            path[strlen(path) - 1] = '\0';
            manual_list_files(path, ending, paths);
        } else if (string_ends_with(path, ending)) {
            LIST_PUSH(paths, string_copy(path));
        }
    }
    globfree(&found);
    free(pattern);
}

Words manual_paths(void) {
    Words paths = {0};
    glob_t found = {0};
    REQUIRE(glob("*.md", 0, NULL, &found) == 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        LIST_PUSH(&paths, string_copy(found.gl_pathv[i]));
    }
    globfree(&found);
    manual_list_files("docs", ".md", &paths);
    return paths;
}

// The indented lines under a title of a help text.
static Words lines_under(const char *help, const char *title) {
    const char *start = strstr(help, title);
    REQUIRE(start != NULL);
    Words lines = manual_lines(start + strlen(title));
    Words indented = {0};
    for (size_t i = 0; i < lines.count && string_starts_with(lines.items[i], "  "); i++) {
        LIST_PUSH(&indented, string_copy(lines.items[i] + 2));
    }
    words_free(&lines);
    return indented;
}

static Text help_of(const char *command) {
    char *program = string_copy(command);
    char *subcommand = strchr(program, ' ');
    if (subcommand != NULL) {
        *subcommand++ = '\0';
    }
    Program done = subcommand != NULL ? RUN_IN(NULL, program, subcommand, "--help")
                                      : RUN_IN(NULL, program, "--help");
    assert_status(&done, 0);
    Text help = {0};
    text_append(&help, text_string(&done.out));
    program_free(&done);
    free(program);
    return help;
}

Words manual_commands(void) {
    Text overview = help_of("biotope");
    Words rows = lines_under(text_string(&overview), "\nCommands:\n");
    Words commands = {0};
    LIST_PUSH(&commands, string_copy("biotope"));
    for (size_t i = 0; i < rows.count; i++) {
        const int length = (int)strcspn(rows.items[i], " ");
        LIST_PUSH(&commands, string_printf("biotope %.*s", length, rows.items[i]));
    }
    LIST_PUSH(&commands, string_copy("biotope-view"));
    LIST_PUSH(&commands, string_copy("biotope-inspect"));
    words_free(&rows);
    text_free(&overview);
    return commands;
}

ManualPage manual_page_of_help(const char *command) {
    ManualPage page = {.name = string_printf("%s --help", command), .prose = help_of(command)};
    Words examples = lines_under(text_string(&page.prose), "\nExamples:\n");
    for (size_t i = 0; i < examples.count; i++) {
        Text line = {0};
        text_append(&line, examples.items[i]);
        // The programs name no world of their own accord.
        const char *world = strstr(line.bytes, "WORLD");
        if (world != NULL) {
            text_splice(&line, (size_t)(world - line.bytes), strlen("WORLD"),
                        world_type_at(0)->name);
        }
        LIST_PUSH(&page.steps,
                  (ManualStep){.kind = STEP_COMMANDS, .line = i + 1, .text = text_release(&line)});
    }
    words_free(&examples);
    return page;
}

static bool is_placeholder(const char *word) {
    const size_t capitals = strspn(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    return word[0] == '[' || (capitals > 0 && strchr(" /=:,", word[capitals]) != NULL);
}

bool manual_is_whole_command(const char *line) {
    const bool is_window =
        string_starts_with(line, "biotope-view ") || string_starts_with(line, "biotope-inspect ");
    if ((!is_window && !string_starts_with(line, "biotope ")) || strstr(line, "...") != NULL) {
        return false;
    }
    const char *operand = strchr(line, ' ');
    operand = is_window || operand == NULL ? operand : strchr(operand + 1, ' ');
    if (operand == NULL || operand[1] == '-') {
        return false;
    }
    for (const char *blank = operand; blank != NULL; blank = strchr(blank + 1, ' ')) {
        if (is_placeholder(blank + 1)) {
            return false;
        }
    }
    return true;
}

typedef struct Parser {
    ManualPage page;
    size_t scanned;      // how much of the prose has been searched for code
    size_t scanned_line; // the line at that place
    char *reason, *file; // from comments, for the next block
    Text python, r;
} Parser;

static void add_step(Parser *parser, StepKind kind, size_t line, const char *text,
                     const char *name) {
    LIST_PUSH(&parser->page.steps,
              (ManualStep){kind, line, string_copy(text), string_copy(name), false, false});
}

static void scan_prose(Parser *parser) {
    const char *prose = text_string(&parser->page.prose);
    Text code = {0};
    size_t fence = 0; // how many backticks opened the code
    for (const char *at = prose + parser->scanned; *at != '\0'; at++) {
        const size_t ticks = strspn(at, "`");
        parser->scanned_line += *at == '\n';
        if (ticks > 0 && fence == 0) {
            fence = ticks;
            text_clear(&code);
        } else if (ticks > 0 && ticks == fence) {
            fence = 0;
            add_step(parser, manual_is_whole_command(code.bytes) ? STEP_ASIDE : STEP_MENTION,
                     parser->scanned_line, code.bytes, NULL);
        } else if (fence > 0) {
            text_append_bytes(&code, *at == '\n' ? " " : at, 1);
        }
        at += ticks > 0 ? ticks - 1 : 0;
    }
    parser->scanned = parser->page.prose.length;
    text_free(&code);
}

static void excuse_last_commands(ManualPage *page, const char *output) {
    for (size_t i = page->steps.count; i-- > 0;) {
        ManualStep *step = &page->steps.items[i];
        if (step->kind == STEP_COMMANDS) {
            step->may_fail |= strstr(output, "error:") != NULL;
            step->may_warn |= strstr(output, "warning:") != NULL;
            return;
        }
    }
}

static bool is_whole_xml(const char *text) {
    return (string_starts_with(text, "<creature") || string_starts_with(text, "<experiment") ||
            string_starts_with(text, "<population")) &&
           strstr(text, "...") == NULL && strstr(text, "…") == NULL;
}

static void add_block(Parser *parser, const char *language, size_t line, const char *text) {
    const bool is_python = string_equal(language, "python");
    if (parser->reason != NULL) {
        add_step(parser, STEP_NOT_RUN, line, text, parser->reason);
    } else if (parser->file != NULL) {
        add_step(parser, STEP_FILE, line, text, parser->file);
    } else if (string_equal(language, "sh")) {
        add_step(parser, STEP_COMMANDS, line, text, NULL);
    } else if (string_equal(language, "text")) {
        excuse_last_commands(&parser->page, text);
        add_step(parser, STEP_OUTPUT, line, text, NULL);
    } else if (string_equal(language, "diff") && string_starts_with(text, "--- ")) {
        add_step(parser, STEP_EDIT, line, text, NULL);
    } else if (is_python || string_equal(language, "r")) {
        Text *script = is_python ? &parser->python : &parser->r;
        text_append(script, text);
        add_step(parser, STEP_SCRIPT, line, script->bytes, is_python ? "python3" : "Rscript");
    } else {
        const bool is_xml = string_equal(language, "xml") && is_whole_xml(text);
        add_step(parser, is_xml ? STEP_XML : STEP_LISTING, line, text, NULL);
    }
    free(parser->reason);
    free(parser->file);
    parser->reason = parser->file = NULL;
}

// What follows `start` in a comment that fills the line, or NULL.
static char *comment_value(const char *line, const char *start) {
    static const char END[] = " -->";
    const size_t skipped = strlen(start);
    return string_starts_with(line, start) && string_ends_with(line + skipped, END)
               ? string_copy_bytes(line + skipped, strlen(line + skipped) - strlen(END))
               : NULL;
}

static bool take_comment(Parser *parser, const char *line, size_t number) {
    char *value = NULL;
    if ((value = comment_value(line, "<!-- not run: ")) != NULL) {
        free(parser->reason);
        parser->reason = value;
    } else if ((value = comment_value(line, "<!-- file: ")) != NULL) {
        free(parser->file);
        parser->file = value;
    } else if ((value = comment_value(line, "<!-- given: ")) != NULL) {
        scan_prose(parser);
        add_step(parser, STEP_ASIDE, number, value, NULL);
        free(value);
        return true;
    }
    return value != NULL;
}

// Returns the index of the closing fence.
static size_t take_block(Parser *parser, const Words *lines, size_t first) {
    const size_t indent = strspn(lines->items[first], " ");
    Text block = {0};
    size_t at = first + 1;
    for (; at < lines->count; at++) {
        const char *line = lines->items[at];
        const size_t blanks = strspn(line, " ");
        text_append_char(&parser->page.prose, '\n');
        if (string_equal(line + blanks, "```")) {
            break;
        }
        text_printf(&block, "%s\n", line + (blanks < indent ? blanks : indent));
    }
    if (at == lines->count) {
        check_fail(parser->page.name, (int)first + 1, "this block has no end");
    }
    scan_prose(parser);
    add_block(parser, lines->items[first] + indent + strlen("```"), first + 2, text_string(&block));
    text_free(&block);
    return at;
}

ManualPage manual_page_parse(const char *name, const char *markdown) {
    Parser parser = {.page.name = string_copy(name), .scanned_line = 1};
    Words lines = manual_lines(markdown);
    for (size_t i = 0; i < lines.count; i++) {
        const char *start = lines.items[i] + strspn(lines.items[i], " ");
        if (string_starts_with(start, "```") && strchr(start + strlen("```"), '`') == NULL) {
            i = take_block(&parser, &lines, i);
        } else if (!take_comment(&parser, start, i + 1)) {
            text_append(&parser.page.prose, lines.items[i]);
        }
        text_append_char(&parser.page.prose, '\n');
    }
    scan_prose(&parser);
    if (parser.reason != NULL || parser.file != NULL) {
        check_fail(name, (int)lines.count, "no block follows the last comment");
    }
    words_free(&lines);
    text_free(&parser.python);
    text_free(&parser.r);
    return parser.page;
}

ManualPage manual_page_read(const char *path) {
    Text markdown = {0};
    Diagnostics diagnostics = {0};
    file_read(path, &markdown, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    const ManualPage page = manual_page_parse(path, text_string(&markdown));
    text_free(&markdown);
    return page;
}

void manual_page_free(ManualPage *page) {
    for (size_t i = 0; i < page->steps.count; i++) {
        free(page->steps.items[i].text);
        free(page->steps.items[i].name);
    }
    LIST_FREE(&page->steps);
    text_free(&page->prose);
    free(page->name);
}
