// Ctrl-C, SIGTERM and a closed terminal ask a long task to stop at its next tick.
#pragma once

#include <stdbool.h>

void interrupt_catch(void);
bool interrupt_is_asked(void);
// Ends the process by the signal that was caught, if one was, so that whoever started it can tell
// a stopped task from a finished one, and a shell's loop stops too.
void interrupt_pass_on(void);
