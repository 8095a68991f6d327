// Runs our programs as people do. A program that outlasts its deadline is killed, and the test
// fails.
#pragma once

#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <sys/types.h>

typedef struct Launch {
    const char *folder;             // to run in; NULL for the current one
    const char *const *words;       // a name in $BIOTOPE_BIN or a full path, arguments, NULL
    const char *const *environment; // "NAME=VALUE" sets and "NAME" unsets; ends with NULL; or NULL
    const char *output_file;        // takes standard output, which is then not captured; or NULL
    bool on_terminal;               // standard error is a pseudo-terminal of 80 columns
} Launch;

typedef struct Program {
    pid_t pid;
    int pipes[2];
    Text out, err; // what it has written so far
    int status;    // once it has ended: its exit status, or 128 plus the signal that ended it
} Program;

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
// Program done = RUN_IN(folder, "biotope", "info", "pond.biotope");
#define RUN_IN(in, ...) program_run((Launch){.folder = (in), .words = WORDS(__VA_ARGS__)})
// Shows what the program wrote if its status is another.
#define assert_status(program, expected) check_status((program), (expected), __FILE__, __LINE__)

// Starts it and waits for its end.
Program program_run(Launch launch);
// Starts it in the background.
Program program_start(Launch launch);
// Waits until standard output or standard error holds this text.
void program_await_text(Program *program, const char *text);
void program_signal(const Program *program, int signal_number);
void program_wait(Program *program);
// Kills it if it still runs.
void program_free(Program *program);

void check_status(const Program *program, int expected, const char *file, int line);

// Requires the status, and `part` in the result after a success or else in the messages. Frees it.
void program_expect(Program done, int status, const char *part);
// These run a program in the scratch folder.
void expect_in(const Scratch *scratch, const char *const *words, int status, const char *part);
void succeed_in(const Scratch *scratch, const char *const *words);
