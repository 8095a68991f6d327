#include "formats/terminal/options.h"

#include "core/base/field_text.h"
#include "core/base/numbers.h"
#include "core/base/typed.h"
#include "core/base/version.h"

#include <assert.h>

enum { HELP_COLUMN = 28 };

typedef struct Parser {
    Arguments *arguments;
    char *const *words;
    size_t count, next;
    Diagnostics errors;
} Parser;

static void append_lines(Text *out, const char *first, const char *others, const char *lines) {
    for (const char *prefix = first; *lines != '\0'; prefix = others) {
        const size_t length = strcspn(lines, "\n");
        text_printf(out, "%s%.*s\n", prefix, (int)length, lines);
        lines += length + (lines[length] == '\n');
    }
}

static void append_option(Text *out, const Option *option) {
    const size_t start = out->length;
    if (option->letter != 0) {
        text_printf(out, "  -%c, --%s", option->letter, option->name);
    } else {
        text_printf(out, "      --%s", option->name);
    }
    if (option->type != OPTION_FLAG) {
        text_printf(out, " %s", option->value);
    }
    size_t width = out->length - start;
    if (width + 2 > HELP_COLUMN) {
        text_append_char(out, '\n');
        width = 0;
    }
    text_printf(out, "%*s%s%s\n", (int)(HELP_COLUMN - width), "", option->help,
                option->repeats ? " (repeatable)" : "");
}

void command_help(const Command *command, Text *out) {
    char *first = string_printf("Usage: %s ", command->name);
    char *others = string_printf("       %s ", command->name);
    append_lines(out, first, others, command->usage);
    free(first);
    free(others);
    text_printf(out, "\n%s\n\nOptions:\n", command->summary);
    for (size_t i = 0; i < command->option_count; i++) {
        append_option(out, &command->options[i]);
    }
    append_option(out, &(Option){.name = "help", .letter = 'h', .help = "show this help"});
    append_option(out, &(Option){.name = "version", .help = "show the version"});
    if (command->details != NULL) {
        text_append_char(out, '\n');
        append_lines(out, "", "", command->details);
    }
    if (command->examples != NULL) {
        text_append(out, "\nExamples:\n");
        append_lines(out, "  ", "  ", command->examples);
    }
}

static ExitStatus report_misuse(const Command *command, Diagnostics *errors) {
    if (errors->items[0].hint == NULL) {
        diagnostic_hint(&errors->items[0], "try \"%s --help\"", command->name);
    }
    report_diagnostics(command->name, errors);
    return STATUS_USAGE;
}

ExitStatus command_misused(const Command *command, const char *format, ...) {
    Text message = {0};
    va_list values;
    va_start(values, format);
    text_vprintf(&message, format, values);
    va_end(values);
    Diagnostics errors = {0};
    diagnose_error(&errors, "%s", text_string(&message));
    text_free(&message);
    return report_misuse(command, &errors);
}

static const Option *find_named(const Command *command, const char *name) {
    for (size_t i = 0; i < command->option_count; i++) {
        if (string_equal(command->options[i].name, name)) {
            return &command->options[i];
        }
    }
    return NULL;
}

static const GivenOption *next_given(const Arguments *arguments, const char *name, size_t *cursor) {
    const Option *option = find_named(arguments->command, name);
    assert(option != NULL);
    while (*cursor < arguments->options.count) {
        const GivenOption *given = &arguments->options.items[(*cursor)++];
        if (given->option == option) {
            return given;
        }
    }
    return NULL;
}

static const GivenOption *find_given(const Arguments *arguments, const char *name) {
    size_t cursor = 0;
    return next_given(arguments, name, &cursor);
}

static bool parse_integer(const char *text, int64_t *value) {
    const bool negative = text[0] == '-';
    uint64_t size = 0;
    if (number_parse_unsigned(text + negative, &size) && size <= INT64_MAX) {
        *value = negative ? -(int64_t)size : (int64_t)size;
        return true;
    }
    // The forms that a file takes, such as 1e6, reach only as far as a double is exact.
    Diagnostics unheard = {0};
    double number = 0;
    const bool is_legal =
        field_parse_number(&(Field){.name = "", .type = FIELD_INTEGER}, text, &number, &unheard);
    diagnostics_free(&unheard);
    *value = (int64_t)number;
    return is_legal;
}

static void read_value(GivenOption *given, Diagnostics *errors) {
    const Option *option = given->option;
    char *plain = typed_plain(given->text != NULL ? given->text : "");
    if (option->type == OPTION_SEED && !number_parse_unsigned(plain, &given->seed)) {
        field_hint_at_separator(
            plain,
            diagnose_error(errors, "--%s takes a whole number from 0 to 2^64 - 1, not \"%s\"",
                           option->name, given->text));
    }
    if (option->type == OPTION_INTEGER &&
        (!parse_integer(plain, &given->integer) || given->integer < option->low ||
         (option->high != 0 && given->integer > option->high))) {
        Diagnostic *error = diagnose_error(
            errors, "--%s takes a whole number from %s %s%s, not \"%s\"", option->name,
            number_grouped(option->low).text, option->high != 0 ? "to " : "up",
            option->high != 0 ? number_grouped(option->high).text : "", given->text);
        field_hint_at_separator(plain, error);
    }
    free(plain);
}

// `attached` is a value in the same word as the option, or NULL.
static void take_option(Parser *parser, const Option *option, const char *attached) {
    GivenOption given = {.option = option, .text = attached};
    if (option->type != OPTION_FLAG && attached == NULL && parser->next < parser->count &&
        !string_starts_with(parser->words[parser->next], "--")) {
        given.text = parser->words[parser->next++];
    }
    if (option->type == OPTION_FLAG && attached != NULL) {
        diagnose_error(&parser->errors, "--%s takes no value", option->name);
    } else if (option->type != OPTION_FLAG && (given.text == NULL || given.text[0] == '\0')) {
        diagnose_error(&parser->errors, "--%s needs a value: --%s %s", option->name, option->name,
                       option->value);
    } else if (option->type != OPTION_FLAG && !option->repeats &&
               arguments_has(parser->arguments, option->name)) {
        diagnose_error(&parser->errors, "--%s is given twice", option->name);
    } else {
        read_value(&given, &parser->errors);
        LIST_PUSH(&parser->arguments->options, given);
    }
}

static void refuse_option(Parser *parser, const char *dashes, const char *name) {
    const Command *command = parser->arguments->command;
    NearestName nearest = {.wanted = name};
    for (size_t i = 0; i < command->option_count; i++) {
        nearest_name_offer(&nearest, command->options[i].name);
    }
    nearest_name_offer(&nearest, "help");
    nearest_name_offer(&nearest, "version");
    Diagnostic *error = diagnose_error(&parser->errors, "there is no option %s%s", dashes, name);
    const bool means_output = string_equal(name, "o") || string_equal(name, "output");
    if (means_output && find_named(command, "output") == NULL &&
        find_named(command, "export") != NULL) {
        nearest.best = "export";
    }
    if (nearest.best != NULL) {
        diagnostic_hint(error, "did you mean \"--%s\"?", nearest.best);
    }
}

static void take_long_option(Parser *parser, const char *word) {
    const size_t length = strcspn(word, "=");
    char *name = string_copy_bytes(word, length);
    const Option *option = find_named(parser->arguments->command, name);
    if (option != NULL) {
        take_option(parser, option, word[length] == '=' ? word + length + 1 : NULL);
    } else {
        refuse_option(parser, "--", name);
    }
    free(name);
}

static void take_letters(Parser *parser, const char *word) {
    const Command *command = parser->arguments->command;
    // "-output" is a slip for "--output", and not "-o utput".
    const bool is_slip = word[1] != '\0' && find_named(command, word) != NULL;
    for (const char *at = word; *at != '\0'; at++) {
        size_t i = 0;
        while (i < command->option_count && command->options[i].letter != *at) {
            i++;
        }
        if (is_slip || i == command->option_count) {
            refuse_option(parser, "-", word);
            return;
        }
        const bool has_value = command->options[i].type != OPTION_FLAG;
        take_option(parser, &command->options[i], has_value && at[1] != '\0' ? at + 1 : NULL);
        if (has_value) {
            return;
        }
    }
}

static void check_whole(const Arguments *arguments, Diagnostics *errors) {
    const Command *command = arguments->command;
    if (arguments->operands.count < command->least_operands) {
        diagnose_error(errors, "%s is needed", command->operand);
    } else if (arguments->operands.count > command->most_operands) {
        diagnose_error(errors, "unexpected argument \"%s\"",
                       arguments->operands.items[command->most_operands]);
    }
    for (size_t i = 0; i < command->option_count && errors->count == 0; i++) {
        const Option *option = &command->options[i];
        if (option->required && !arguments_has(arguments, option->name)) {
            diagnose_error(errors, "--%s %s is needed", option->name, option->value);
        }
    }
}

// Help is given even where the rest of the line is wrong.
static bool answer_question(const Parser *parser, ExitStatus *status) {
    const Command *command = parser->arguments->command;
    Text answer = {0};
    for (size_t i = 1; i < parser->count && !string_equal(parser->words[i], "--"); i++) {
        if (string_equal(parser->words[i], "--help") || string_equal(parser->words[i], "-h")) {
            command_help(command, &answer);
        } else if (string_equal(parser->words[i], "--version")) {
            text_printf(&answer, "%.*s %s\n", (int)strcspn(command->name, " "), command->name,
                        BIOTOPE_VERSION);
        } else {
            continue;
        }
        report_result(&answer);
        *status = report_finish(command->name, STATUS_DONE);
        return true;
    }
    return false;
}

bool arguments_parse(const Command *command, int argc, char *const *argv, Arguments *arguments,
                     ExitStatus *status) {
    *arguments = (Arguments){.command = command};
    *status = STATUS_DONE;
    Parser parser = {.arguments = arguments, .words = argv, .count = (size_t)argc, .next = 1};
    if (answer_question(&parser, status)) {
        return false;
    }
    bool options_ended = false;
    while (parser.next < parser.count && parser.errors.count == 0) {
        const char *word = argv[parser.next++];
        if (options_ended || word[0] != '-' || word[1] == '\0') {
            LIST_PUSH(&arguments->operands, word);
        } else if (string_equal(word, "--")) {
            options_ended = true;
        } else if (word[1] == '-') {
            take_long_option(&parser, word + 2);
        } else {
            take_letters(&parser, word + 1);
        }
    }
    if (parser.errors.count == 0) {
        check_whole(arguments, &parser.errors);
    }
    if (parser.errors.count == 0) {
        return true;
    }
    *status = report_misuse(command, &parser.errors);
    arguments_free(arguments);
    return false;
}

void arguments_free(Arguments *arguments) {
    LIST_FREE(&arguments->options);
    LIST_FREE(&arguments->operands);
}

bool arguments_has(const Arguments *arguments, const char *name) {
    return find_given(arguments, name) != NULL;
}

const char *arguments_text(const Arguments *arguments, const char *name) {
    size_t cursor = 0;
    return arguments_next(arguments, name, &cursor);
}

int64_t arguments_integer(const Arguments *arguments, const char *name, int64_t fallback) {
    const GivenOption *given = find_given(arguments, name);
    return given != NULL ? given->integer : fallback;
}

uint64_t arguments_seed(const Arguments *arguments, const char *name, uint64_t fallback) {
    const GivenOption *given = find_given(arguments, name);
    return given != NULL ? given->seed : fallback;
}

const char *arguments_next(const Arguments *arguments, const char *name, size_t *cursor) {
    const GivenOption *given = next_given(arguments, name, cursor);
    return given != NULL ? given->text : NULL;
}
