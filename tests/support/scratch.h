// A temporary folder for one test.
#pragma once

#include "core/base/memory.h"

#include <stdbool.h>

// The strings that the functions below return are the scratch's own, and last as long as it does.
typedef struct Scratch {
    char *folder; // absolute
    LIST(char *) strings;
} Scratch;

Scratch scratch_new(void);
// Removes the folder with all that is in it.
void scratch_free(Scratch *scratch);

const char *scratch_path(Scratch *scratch, const char *name);
// Both return the file's path.
const char *scratch_write(Scratch *scratch, const char *name, const char *text);
const char *scratch_write_bytes(Scratch *scratch, const char *name, const char *bytes,
                                size_t length);
// Fails the test if there is no such file.
const char *scratch_read(Scratch *scratch, const char *name);
bool scratch_same_bytes(Scratch *scratch, const char *a, const char *b); // likewise
// How many files and folders it holds, hidden ones included.
size_t scratch_count(const Scratch *scratch);
