// What this process may use of the machine, within the limits of a container or a batch job.
#pragma once

#include <stdint.h>

uint32_t machine_processors(void); // at least 1
// The bytes that can still be taken without the system ending the process; infinite if unknown.
double machine_spare_memory(void);

// The parts of those that Linux gives as files, under a folder that is "" except in tests.
// Each is infinite where the files set no limit.
double machine_processor_quota(const char *root);
double machine_spare_memory_under(const char *root);
