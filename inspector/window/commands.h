// The window's own commands, in tables by what they act on.
#pragma once

#include "inspector/window/inspector.h"

extern const CommandTable WINDOW_COMMANDS;   // these need no document
extern const CommandTable DOCUMENT_COMMANDS; // undo and files
extern const CommandTable NETWORK_COMMANDS;  // trying and editing the network that is shown
extern const CommandTable SIGHT_COMMANDS;    // finding one's way

// Each fails with an error that gives the legal values or the nearest name.
bool argument_number(const CommandCall *call, size_t argument, const char *name, Range legal,
                     double *number);
// The index among `choices`, or NOT_FOUND.
size_t argument_choice(const CommandCall *call, size_t argument, const char *name,
                       UiChoices choices);
// From the "--force" that may follow a file's name.
bool argument_write_mode(const CommandCall *call, WriteMode *mode);
size_t argument_node(CommandCall *call, size_t argument);
// The first two arguments. The second may end in "#2".
size_t argument_link(CommandCall *call);

#define ANY_NUMBER ((Range){-1e300, 1e300, 0})
