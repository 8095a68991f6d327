// What networks decide for the inputs as set, in plain words.
#pragma once

#include "core/network/stages.h"
#include "inspector/document/document.h"

// An entry for each network; the caller frees the array.
StageView *verdict_stages(const Document *document);

// Each appends. "eat wins by 3", or "block scores 5, not above its threshold of 7"; nothing where
// outputs do not compete.
void verdict_of_contest(const Document *document, size_t network, Text *out);
// "ends the move", "not reached".
void verdict_of_stage(const Document *document, const StageView *stages, size_t network, Text *out);
// "sta ends the move: eat".
void verdict_of_move(const Document *document, const StageView *stages, Text *out);
// "In the run it chose eat"; nothing for a creature from a file, or a network without choices.
void verdict_of_run(const Document *document, size_t network, Text *out);
