// Splits the text of an f0 genotype into lines, and a line into its fields.
#pragma once

#include "core/worlds/sticks/gene_span.h"

// Moves `at` past the next line that is neither empty nor a comment. The line is trimmed.
bool f0_next_line(const char *text, size_t *at, GeneSpan *line);

typedef struct F0Value {
    bool given, quoted;
    GeneSpan text; // without the quotes, and with the escapes as written
} F0Value;

typedef struct F0Entry {
    bool is_named;
    GeneSpan name;
    F0Value value;
} F0Entry;

// Takes "name=value" or a bare value off the list. False at its end, or at a quote that is never
// closed, where the list then begins.
bool f0_next_entry(const char *text, GeneSpan *list, F0Entry *entry);
// Reads "name=value" and bare values from `list` into `values`, which follow the order of `names`.
// Returns the offset of a quote that is never closed, or NOT_FOUND.
size_t f0_read_fields(const char *text, GeneSpan list, const char *const *names, size_t count,
                      F0Value *values);

// The fields of a line such as "c:0, 1".
static inline GeneSpan f0_line_fields(GeneSpan line) {
    return gene_span(line.start + 2, gene_span_end(line));
}

// Of a neuron, as in d="|:p=0.5, r=0.3".
typedef struct F0Details {
    GeneSpan class_name;
    bool has_colon;
    GeneSpan settings;
} F0Details;

F0Details f0_details(const char *text, GeneSpan value);
// The field "d" of a neuron's line.
F0Value f0_details_field(const char *text, GeneSpan line);
// `values` has room for MOST_NEURON_PROPERTIES.
void f0_read_settings(const char *text, GeneSpan settings, NeuronClass class_id, F0Value *values);
