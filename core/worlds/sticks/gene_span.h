// Reading pieces of a genotype's text in place.
#pragma once

#include "core/worlds/sticks/model.h"

#define GENE_BLANKS " \t\r\n"

static inline GeneSpan gene_span(size_t start, size_t end) {
    return (GeneSpan){start, end - start};
}

static inline size_t gene_span_end(GeneSpan span) {
    return span.start + span.length;
}

// A span of blanks alone shrinks to its end.
GeneSpan gene_span_trimmed(const char *text, GeneSpan span);
bool gene_span_is(const char *text, GeneSpan span, const char *word);
// False unless the whole span, blanks apart, is a number. Too large a number is infinite.
bool gene_span_number(const char *text, GeneSpan span, double *number);
// The whole UTF-8 character that begins at `at`.
GeneSpan gene_span_character(const char *text, size_t at);

// For a message: cut short, and without control characters.
typedef struct GeneQuote {
    char text[CLASS_NAME_SIZE];
} GeneQuote;

GeneQuote gene_span_quote(const char *text, GeneSpan span);
