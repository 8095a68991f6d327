// What a network gives for the inputs as set, for --eval.
#pragma once

#include "inspector/document.h"

void evaluation_as_text(const Document *document, size_t network, Text *out);
void evaluation_as_json(const Document *document, size_t network, Text *out);

// Appends "eat wins by 3" or "tie: eat, fight"; nothing where outputs do not compete.
void contest_describe(const Network *network, const NetworkState *state, Text *out);
