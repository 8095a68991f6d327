// What people are told of a recording that cannot be opened. For the files of this folder.
#pragma once

#include "formats/recording/recording.h"

#define WORDS_OF_A_STRANGER "this is not a Biotope recording"
#define HINT_OF_REPAIR "\"biotope repair RUN -o NEW\" recomputes a whole copy"

// After an opening has failed, with errors from `first` on: looks at what is left of the file, so
// that they advise a repair exactly where there is something to repair from.
void refusal_review(const char *path, size_t first, Diagnostics *diagnostics);
