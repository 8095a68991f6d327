// Time for deadlines and progress, on a clock that never goes back. No run depends on it.
#pragma once

#include <stdint.h>

double clock_seconds(void);
int64_t clock_milliseconds(void);
