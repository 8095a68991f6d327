// What the monkey types: words from the screen, awkward words, and commands by their usage.
#include "tests/e2e/monkey/monkey.h"

// A number is small or out of every range, since a million founders would only cost time.
static const char *const NUMBERS[] = {"0", "1",  "1",  "2",  "2",  "3",   "4",    "5",   "7",
                                      "9", "10", "20", "40", "61", "100", "0.25", "0.5", "-1"};
static const char *const AWKWARD[] = {
    "",
    "-0",
    "1e300",
    "-1e300",
    "1e-300",
    "nan",
    "inf",
    "9223372036854775807",
    "-9223372036854775808",
    "99999999999999999999",
    "4294967296000",
    "1,5",
    "90deg",
    "0x0",
    "1x1",
    "300x200",
    "0:40:20",
    "#ff8000",
    "%s%n",
    "'",
    "\"",
    "\\",
    "<&>",
    "a b",
    "=",
    ",",
    "->",
    "\u00e9\u4e16\U0001F98B",
    "e\u0301\u202e",
    "X(X,X[N])",
    "/*9*/UDLR",
    "Brain*2+",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"};
static const char *const NEW_FILES[] = {
    "new.biotope", "new.xml", "new.csv", "new.png", "new.svg", "new.pdf",    "new.eps", "new.dot",
    "new.gen",     "new.cam", "new.tex", "new.mp4", "new",     "no/new.xml", "."};

const char *monkey_file(Monkey *monkey) {
    return monkey_chance(monkey, 0.4)
               ? MONKEY_ONE_OF(monkey, NEW_FILES)
               : monkey->files.items[monkey_pick(monkey, monkey->files.count)];
}

static char *word_on_screen(Monkey *monkey) {
    if (monkey->marks.count > 0 && monkey_chance(monkey, 0.6)) {
        const char *name = monkey->marks.items[monkey_pick(monkey, monkey->marks.count)].name;
        return string_copy(strchr(name, '/') != NULL ? strrchr(name, '/') + 1 : name);
    }
    return string_copy(monkey->texts.count > 0
                           ? monkey->texts.items[monkey_pick(monkey, monkey->texts.count)].value
                           : "");
}

char *monkey_word(Monkey *monkey) {
    const size_t kind = monkey_pick(monkey, 10);
    return kind < 2 ? word_on_screen(monkey)
                    : string_copy(kind < 7   ? MONKEY_ONE_OF(monkey, NUMBERS)
                                  : kind < 9 ? MONKEY_ONE_OF(monkey, AWKWARD)
                                             : monkey_file(monkey));
}

// One of the pieces between these separators, or NULL.
static char *any_piece(Monkey *monkey, const char *text, const char *separators) {
    char *copy = string_copy(text);
    char *rest = NULL;
    const char *chosen = NULL;
    size_t count = 0;
    for (const char *piece = strtok_r(copy, separators, &rest); piece != NULL;
         piece = strtok_r(NULL, separators, &rest)) {
        chosen = monkey_pick(monkey, ++count) == 0 ? piece : chosen;
    }
    char *result = string_copy(chosen);
    free(copy);
    return result;
}

static char *completion(Monkey *monkey, const UiCompleter *completer, const Words *before) {
    Words offered = {0};
    if (completer != NULL) {
        completer->offer(completer, before->items, before->count, &offered);
    }
    char *word =
        offered.count > 0 ? string_copy(offered.items[monkey_pick(monkey, offered.count)]) : NULL;
    words_free(&offered);
    return word;
}

// `form` is a word of a usage, such as "[ID|on|off]" or "[from=T]".
static char *argument_for(Monkey *monkey, const char *form, const UiCompleter *completer,
                          const Words *before) {
    char *choice = any_piece(monkey, form, "[]|.");
    char *word = NULL;
    if (choice == NULL || monkey_chance(monkey, 0.1)) {
        word = monkey_word(monkey);
    } else if (string_equal(choice, "FILE") || string_equal(choice, "SOURCE")) {
        word = string_copy(monkey_file(monkey));
    } else if (strchr(choice, '=') != NULL) {
        char *value = monkey_word(monkey);
        word = string_printf("%.*s=%s", (int)strcspn(choice, "="), choice, value);
        free(value);
    } else if (strpbrk(choice, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == NULL) {
        word = string_copy(choice);
    } else if (monkey_chance(monkey, 0.75)) {
        word = completion(monkey, completer, before);
    }
    free(choice);
    return word != NULL ? word : monkey_word(monkey);
}

// Those that leave the run would cut most sittings short.
static const WindowCommand *any_command(Monkey *monkey) {
    for (;;) {
        const WindowCommand *command =
            &monkey->commands.items[monkey_pick(monkey, monkey->commands.count)];
        const bool leaves =
            string_equal(command->name, "quit") || string_equal(command->name, "home");
        if (!leaves || monkey_chance(monkey, 0.15)) {
            return command;
        }
    }
}

char *monkey_line(Monkey *monkey, const UiCompleter *completer) {
    if (monkey->commands.count == 0) {
        return string_copy("help");
    }
    const WindowCommand *command = any_command(monkey);
    Words words = {0};
    LIST_PUSH(&words, string_copy(command->name));
    char *usage = string_copy(command->usage != NULL ? command->usage : "");
    char *rest = NULL;
    for (const char *form = strtok_r(usage, " ", &rest); form != NULL;
         form = strtok_r(NULL, " ", &rest)) {
        if (words.count <= command->most && !monkey_chance(monkey, form[0] == '[' ? 0.3 : 0.02)) {
            char *argument = argument_for(monkey, form, completer, &words);
            LIST_PUSH(&words, argument);
        }
    }
    Text line = {0};
    for (size_t i = 0; i < words.count; i++) {
        words_append_quoted(&line, words.items[i]);
    }
    free(usage);
    words_free(&words);
    return text_release(&line);
}
