// Ctrl-C, SIGTERM and a closed terminal ask a long task to stop at its next tick.
#pragma once

#include <stdbool.h>

void interrupt_catch(void);
bool interrupt_is_asked(void);
