// What this process takes of the machine.
#pragma once

#include <stddef.h>

// Resident memory now; where the system does not tell, the most so far.
size_t usage_memory_bytes(void);
