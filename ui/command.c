#include "ui/command.h"

#include "core/base/typed.h"

enum { WIDEST_USAGE = 32 }; // in `help`; a wider one has a line to itself

// After a backslash in double quotes, and what each stands for.
static const char ESCAPES[] = "\"\\nr";
static const char ESCAPED[] = "\"\\\n\r";

// Returns what follows the closing quote, or NULL if there is none.
static const char *read_quoted(const char *at, Text *word) {
    const char quote = *at++;
    for (; *at != quote; at++) {
        if (*at == '\0') {
            return NULL;
        }
        const bool escapes = quote == '"' && at[0] == '\\' && at[1] != '\0';
        const char *escape = escapes ? strchr(ESCAPES, at[1]) : NULL;
        if (escape != NULL) {
            text_append_char(word, ESCAPED[escape - ESCAPES]);
            at++;
        } else {
            text_append_char(word, *at);
        }
    }
    return at + 1;
}

// Curly quotes count only as a pair around a whole word, as an apostrophe is no quote.
static const char *read_curly(const char *at, Text *word) {
    char opening = 0;
    const char *start = at + typed_quote(at, &opening);
    for (const char *end = start; start > at + 1 && *end != '\0'; end++) {
        char closing = 0;
        const char *after = end + typed_quote(end, &closing);
        if (after > end && closing == opening && (*after == '\0' || typed_blank(after) > 0)) {
            text_append_bytes(word, start, (size_t)(end - start));
            return after;
        }
    }
    return at;
}

static const char *read_word(const char *at, Text *word) {
    at = read_curly(at, word);
    while (at != NULL && *at != '\0' && typed_blank(at) == 0) {
        if (*at == '"' || *at == '\'') {
            at = read_quoted(at, word);
        } else {
            text_append_char(word, *at++);
        }
    }
    return at;
}

static void words_truncate(Words *words, size_t count) {
    while (words->count > count) {
        free(words->items[--words->count]);
    }
}

bool words_split(const char *line, Words *words, Diagnostics *diagnostics) {
    const size_t count_before = words->count;
    for (const char *at = line + typed_blanks(line); *at != '\0'; at += typed_blanks(at)) {
        Text word = {0};
        at = read_word(at, &word);
        LIST_PUSH(words, string_copy(text_string(&word)));
        text_free(&word);
        if (at == NULL) {
            words_truncate(words, count_before);
            diagnose_error(diagnostics, "a quote is not closed");
            return false;
        }
    }
    return true;
}

void words_free(Words *words) {
    words_truncate(words, 0);
    LIST_FREE(words);
}

void words_append_quoted(Text *line, const char *word) {
    if (line->length > 0 && line->bytes[line->length - 1] != '\n') {
        text_append_char(line, ' ');
    }
    char quote = 0;
    bool is_bare = *word != '\0' && typed_quote(word, &quote) == 0 && strpbrk(word, "\"'") == NULL;
    for (const char *at = word; is_bare && *at != '\0'; at++) {
        is_bare = typed_blank(at) == 0;
    }
    if (is_bare) {
        text_append(line, word);
        return;
    }
    text_append_char(line, '"');
    for (; *word != '\0'; word++) {
        const char *escaped = strchr(ESCAPED, *word);
        if (escaped != NULL) {
            text_printf(line, "\\%c", ESCAPES[escaped - ESCAPED]);
        } else {
            text_append_char(line, *word);
        }
    }
    text_append_char(line, '"');
}

static const WindowCommand *require_command(CommandTable table, const char *name,
                                            Diagnostics *diagnostics) {
    NearestName nearest = {.wanted = name};
    for (size_t i = 0; i < table.count; i++) {
        if (string_equal_loosely(table.commands[i].name, name)) {
            return &table.commands[i];
        }
        nearest_name_offer(&nearest, table.commands[i].name);
    }
    nearest_name_offer(&nearest, "help");
    Diagnostic *error = diagnose_error(diagnostics, "no command is named \"%s\"", name);
    if (nearest.best != NULL) {
        diagnostic_suggest(error, &nearest);
    } else {
        diagnostic_hint(error, "\"help\" lists the commands");
    }
    return NULL;
}

static void append_usage(const WindowCommand *command, Text *out) {
    text_append(out, command->name);
    if (command->usage != NULL) {
        text_printf(out, " %s", command->usage);
    }
}

static bool give_help(CommandTable table, CommandCall *call) {
    if (call->count > 0) {
        table = (CommandTable){require_command(table, call->arguments[0], call->diagnostics), 1};
    }
    if (table.commands == NULL) {
        return false;
    }
    size_t widest = 0;
    for (size_t i = 0; i < table.count; i++) {
        const WindowCommand *command = &table.commands[i];
        const size_t width =
            strlen(command->name) + (command->usage != NULL ? 1 + strlen(command->usage) : 0);
        widest = width > widest && width <= WIDEST_USAGE ? width : widest;
    }
    for (size_t i = 0; i < table.count; i++) {
        const size_t start = call->reply.length;
        append_usage(&table.commands[i], &call->reply);
        const size_t width = call->reply.length - start;
        const int padding = (int)(width > widest ? widest : widest - width);
        text_append(&call->reply, width > widest ? "\n" : "");
        text_printf(&call->reply, "%*s  %s\n", padding, "", table.commands[i].help);
    }
    return true;
}

static bool dispatch(CommandTable table, const char *name, CommandCall *call) {
    if (string_equal_loosely(name, "help")) {
        return give_help(table, call);
    }
    const WindowCommand *command = require_command(table, name, call->diagnostics);
    if (command == NULL) {
        return false;
    }
    if (call->count >= command->least && call->count <= command->most) {
        return command->run(call);
    }
    Text usage = {0};
    append_usage(command, &usage);
    diagnostic_hint(diagnose_error(call->diagnostics, "too %s arguments for \"%s\"",
                                   call->count < command->least ? "few" : "many", command->name),
                    "usage: %s", text_string(&usage));
    text_free(&usage);
    return false;
}

bool command_run(CommandTable table, const char *line, CommandCall *call) {
    Words words = {0};
    bool done = words_split(line, &words, call->diagnostics);
    if (done && words.count > 0) {
        call->arguments = words.items + 1;
        call->count = words.count - 1;
        done = dispatch(table, words.items[0], call);
        call->arguments = NULL;
        call->count = 0;
    }
    words_free(&words);
    return done;
}

CommandTable command_list_add(CommandList *list, CommandTable table) {
    for (size_t i = 0; i < table.count; i++) {
        LIST_PUSH(list, table.commands[i]);
    }
    return (CommandTable){list->items, list->count};
}

void command_offer_names(CommandTable table, char *const *before, size_t count, Words *candidates) {
    if (count == 0) {
        LIST_PUSH(candidates, string_copy("help"));
    } else if (count > 1 || !string_equal_loosely(before[0], "help")) {
        return;
    }
    for (size_t i = 0; i < table.count; i++) {
        LIST_PUSH(candidates, string_copy(table.commands[i].name));
    }
}
