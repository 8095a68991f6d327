// The subcommands of `biotope`. Each has a file, and a line in main.c.
#pragma once

#include "formats/terminal/run_options.h"

#define PROGRAM "biotope"

typedef struct Subcommand {
    Command command; // named "biotope WORD"
    // main() prints what is left in `diagnostics`. An error there makes the status STATUS_FAILED.
    ExitStatus (*run)(const Arguments *arguments, Diagnostics *diagnostics);
} Subcommand;

extern const Subcommand WORLDS_COMMAND, RUN_COMMAND, RESUME_COMMAND, INFO_COMMAND, VERIFY_COMMAND,
    STATE_COMMAND, STATS_COMMAND, EXTRACT_COMMAND, CHECK_COMMAND, DESCRIBE_COMMAND, CONVERT_COMMAND,
    DIFF_COMMAND;
extern const Subcommand LINEAGE_COMMAND;
extern const Subcommand FORK_COMMAND, REPAIR_COMMAND;
extern const Subcommand NEW_COMMAND, SCHEMA_COMMAND;
extern const Subcommand KNOCKOUT_COMMAND, COMPETE_COMMAND, SWEEP_COMMAND;

// Operands and options that several have.
#define ONE_OPERAND(what) .operand = (what), .least_operands = 1, .most_operands = 1
#define JSON_OPTION                                                                                \
    { .name = "json", .help = "give the result as one JSON object" }
#define FORCE_OPTION                                                                               \
    { .name = "force", .letter = 'f', .help = "replace an output file that exists" }
#define THREADS_OPTION                                                                             \
    {                                                                                              \
        .name = "threads", .type = OPTION_INTEGER, .value = "N", .high = POOL_MOST_THREADS,        \
        .help = "use N threads (default: all); results stay the same"                              \
    }
#define TICK_OPTION                                                                                \
    { .name = "tick", .type = OPTION_INTEGER, .value = "T", .help = "the tick (default: the last)" }
#define OUTPUT_OPTION                                                                              \
    {                                                                                              \
        .name = "output", .letter = 'o', .type = OPTION_TEXT, .value = "FILE", .required = true,   \
        .help = "the file to write: .xml, .cam or .gen"                                            \
    }
