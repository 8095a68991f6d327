// The windows' command language: a line of words, of which the first names a command.
// Blanks part words. Single quotes keep all between them; double quotes know \" \\ \n and \r.
#pragma once

#include "core/base/diagnostics.h"

typedef LIST(char *) Words;

// Appends the line's words. An unclosed quote is an error, and adds none.
bool words_split(const char *line, Words *words, Diagnostics *diagnostics);
void words_free(Words *words);
// Appends a word, after a blank unless it is the first, so that words_split() gives it back.
void words_append_quoted(Text *line, const char *word);

// Make this the first member of a struct that holds what the program's commands act on.
typedef struct CommandCall {
    char *const *arguments; // without the command's name
    size_t count;
    Text reply; // what the command has to say; the caller frees
    Diagnostics *diagnostics;
} CommandCall;

typedef struct WindowCommand {
    const char *name;
    const char *usage; // its arguments, such as "FROM TO VALUE"; or NULL
    const char *help;
    size_t least, most; // arguments
    bool (*run)(CommandCall *call);
} WindowCommand;

typedef struct CommandTable {
    const WindowCommand *commands;
    size_t count;
} CommandTable;

// Set `call->diagnostics` first. An empty line does nothing, and every table has `help [COMMAND]`.
bool command_run(CommandTable table, const char *line, CommandCall *call);

// The commands of several tables. All zeros is none; free it with LIST_FREE().
typedef LIST(WindowCommand) CommandList;

// Appends a table's commands, and returns all so far as one table, valid until the next change.
CommandTable command_list_add(CommandList *list, CommandTable table);
// Appends the names that can follow the words before: commands at the start, and after `help`.
void command_offer_names(CommandTable table, char *const *before, size_t count, Words *candidates);
