// What a network gives for the inputs as set, for --eval.
#pragma once

#include "inspector/printing/network_text.h"

// `network` is NOT_FOUND for all.
void evaluation_print(const Document *document, size_t network, bool as_json);

// Appends "eat wins by 3", "tie: eat, fight" or "no winner: 2 below the threshold";
// nothing where outputs do not compete.
void contest_describe(const Network *network, const NetworkState *state, Text *out);
// Writes "winners" and "margin", where outputs compete.
void contest_to_json(Json *json, const Network *network, const NetworkState *state);
