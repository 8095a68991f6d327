// Applying --weight and --input to a document.
#pragma once

#include "formats/terminal/options.h"
#include "inspector/document/document.h"

// With `network` NOT_FOUND, an input is set in every network that has it, and a weight in the one
// that has both its ends. "NET:" before a name picks the network for that option.
bool settings_apply(const Arguments *arguments, Document *document, size_t network,
                    Diagnostics *diagnostics);
