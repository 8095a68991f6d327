// Printing a result for one of a creature's networks, or with NOT_FOUND for all of them.
#pragma once

#include "formats/results/json.h"
#include "inspector/document/document.h"

typedef struct NetworkSpan {
    size_t first, end;
    bool several;
} NetworkSpan;

NetworkSpan network_span(const Document *document, size_t network);

// Several networks each get a heading.
void networks_print_text(const Document *document, size_t network,
                         void (*append)(const Document *document, size_t network, Text *out));
// An object with "network" and what `write` adds; several are listed under "networks".
void networks_print_json(const Document *document, size_t network,
                         void (*write)(Json *json, const Document *document, size_t network));
