// The pages of the manual and of --help, as the steps that a reader takes.
// docs/internals/testing-the-manual.md says how a page marks them.
#pragma once

#include "ui/command.h"

typedef enum StepKind {
    STEP_COMMANDS, // an `sh` block
    STEP_ASIDE,    // a command in running text, or a hidden one
    STEP_OUTPUT,   // a `text` block: part of what the last commands or script printed
    STEP_FILE,     // a block to save as `name`
    STEP_EDIT,     // a `diff` block
    STEP_SCRIPT,   // a `python` or `r` block, after the page's earlier ones; `name` runs it
    STEP_XML,      // a whole creature or experiment
    STEP_NOT_RUN,  // `name` is the reason
    STEP_LISTING,  // any other block
    STEP_MENTION,  // any other code in running text
} StepKind;

typedef struct ManualStep {
    StepKind kind;
    size_t line; // of the text's start
    char *text, *name;
    bool may_fail, may_warn; // the page goes on to show an error or a warning
} ManualStep;

typedef struct ManualPage {
    char *name;
    Text prose; // the page with its blocks and comments blanked, so lines keep their numbers
    LIST(ManualStep) steps;
} ManualPage;

// Appends the paths of the files under `folder` whose names end so, in order.
void manual_list_files(const char *folder, const char *ending, Words *paths);
// The paths of all pages, from the top of the source tree.
Words manual_paths(void);
// "biotope", "biotope run" and so on, and the two windows.
Words manual_commands(void);

ManualPage manual_page_parse(const char *name, const char *markdown);
ManualPage manual_page_read(const char *path);
// The help is the prose, and its examples are the steps.
ManualPage manual_page_of_help(const char *command);
void manual_page_free(ManualPage *page);

// Whether this starts with one of our programs and has no placeholder, such as FILE or "...".
bool manual_is_whole_command(const char *line);
// Without their line ends.
Words manual_lines(const char *text);
