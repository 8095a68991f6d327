// Why the open creature decides as it does: for --why, and for the window.
#pragma once

#include "core/run/watching/explanation.h"
#include "inspector/document/document.h"

typedef enum WhyLineKind {
    WHY_SUMMARY, // what it did
    WHY_HEADING, // of a network, where there are several
    WHY_DETAIL,
    WHY_INPUT_CHANGE,  // the account's `by_input`, which may not exist
    WHY_WEIGHT_CHANGE, // and its `by_weight`
} WhyLineKind;

typedef struct WhyLine {
    WhyLineKind kind;
    size_t network; // or NOT_FOUND
    size_t account; // or NOT_FOUND
    char *text;     // whole sentences, with no line breaks
} WhyLine;

typedef LIST(WhyLine) WhyLines;

// Of the recorded step while document_is_as_in_run(); else of the last step on the inputs as set.
// It is stale once the document's revision rises. Free it with explanation_free().
Explanation why_explain(const Document *document);
// `network` is NOT_FOUND for all.
WhyLines why_lines(const Document *document, const Explanation *explanation, size_t network);
void why_to_json(const Document *document, const Explanation *explanation, size_t network,
                 Text *out);
void why_print(const Document *document, size_t network, bool as_json);

// Takes the text and leaves it empty. An empty one adds no line.
void why_lines_add(WhyLines *lines, WhyLineKind kind, size_t network, size_t account, Text *text);
// Wrapped for a terminal, with details indented under their headings.
void why_lines_append(const WhyLines *lines, Text *out);
void why_lines_free(WhyLines *lines);
