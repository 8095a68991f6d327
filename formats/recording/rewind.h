// The recorder's part in making a branch. For branch.c alone.
#pragma once

#include "formats/recording/branch.h"

// Makes a copy of the source end at the branch's tick, as a finished recording with its origin.
bool recorder_rewind(const char *copy, const BranchPoint *point, Diagnostics *diagnostics);
// As recorder_resume(), for a file that was checked a moment ago.
Recorder *recorder_reopen(const char *path, uint32_t threads, Diagnostics *diagnostics);
