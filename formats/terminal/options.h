// GNU-style command lines for all three programs, parsed and explained from one table.
#pragma once

#include "core/base/memory.h"
#include "formats/terminal/report.h"

typedef enum OptionType {
    OPTION_FLAG,
    OPTION_TEXT,
    OPTION_INTEGER, // from `low` to `high`
    OPTION_SEED,    // any unsigned 64-bit number
} OptionType;

typedef struct Option {
    const char *name;  // "ticks" for --ticks
    const char *value; // its value's name in the help: "N"
    const char *help;
    int64_t low, high; // a `high` of 0 is no upper limit
    OptionType type;
    char letter; // 'o' for -o, or 0
    bool repeats;
    bool required;
} Option;

// Every command also has --help (-h) and --version.
typedef struct Command {
    const char *name;     // as typed: "biotope run"
    const char *usage;    // what follows the name; '\n' parts alternatives
    const char *summary;  // one line
    const char *details;  // lines printed after the options, or NULL
    const char *examples; // whole command lines parted by '\n', or NULL
    const Option *options;
    size_t option_count;
    const char *operand; // what a missing one is called: "a recording"
    size_t least_operands, most_operands;
} Command;

#define COMMAND_OPTIONS(array) .options = (array), .option_count = COUNT_OF(array)

typedef struct GivenOption {
    const Option *option;
    const char *text; // borrowed from argv; NULL for a flag
    int64_t integer;
    uint64_t seed;
} GivenOption;

typedef struct Arguments {
    const Command *command;
    LIST(GivenOption) options; // in the order typed
    LIST(const char *) operands;
} Arguments;

// Skips argv[0]. Returns false if the program should end with `*status`, as it has printed the
// help, the version or a usage error; there is then nothing to free.
bool arguments_parse(const Command *command, int argc, char *const *argv, Arguments *arguments,
                     ExitStatus *status);
void arguments_free(Arguments *arguments);

// `name` must be in the command's table.
bool arguments_has(const Arguments *arguments, const char *name);
const char *arguments_text(const Arguments *arguments, const char *name); // or NULL
int64_t arguments_integer(const Arguments *arguments, const char *name, int64_t fallback);
uint64_t arguments_seed(const Arguments *arguments, const char *name, uint64_t fallback);
// For options that repeat: `for (size_t at = 0; (text = arguments_next(a, "set", &at));)`.
const char *arguments_next(const Arguments *arguments, const char *name, size_t *cursor);

// Prints an error and how to get help, and returns STATUS_USAGE.
PRINTF_LIKE(2, 3) ExitStatus command_misused(const Command *command, const char *format, ...);
void command_help(const Command *command, Text *out);
