// Work in a child process, for libraries that may crash, hang, leak or mind threads.
#pragma once

#include "core/base/text.h"

#include <stdio.h>

// Make this the first member of a struct that holds what the work needs.
typedef struct ChildJob ChildJob;
struct ChildJob {
    bool (*run)(const ChildJob *job, FILE *out); // in the child
    int deadline_ms;
};

typedef enum ChildResult { CHILD_DONE, CHILD_FAILED, CHILD_TOO_SLOW } ChildResult;

// Appends what the job wrote, which is whole only if it is done.
ChildResult child_job_run(const ChildJob *job, Text *output);
