// Where two networks behave differently. With only true/false inputs every situation is tried, and
// the result is exact. With ranged inputs they are probed, always in the same way.
#pragma once

#include "core/network/cover.h"
#include "core/network/match.h"
#include "core/network/table.h"

// An input of either network or of both.
typedef struct SharedInput {
    const Node *node;
    size_t before, after; // nodes, or NOT_FOUND
    double low, high;     // the usual span of both
} SharedInput;

typedef struct Condition {
    const char *input;
    bool is_true;
} Condition;

// Appends what follows "when" for conditions that all hold, such as "touching a bigger stranger".
// It may append nothing if there are no conditions.
typedef void SituationWording(const Network *network, const Condition *conditions, size_t count,
                              Text *out);

typedef enum ShiftKind {
    SHIFT_ACTION,     // it does something else
    SHIFT_PREFERENCE, // of two subjects that both interest it, it picks the other
    SHIFT_VALUE,      // an output has another value
} ShiftKind;

// One way in which behaviour differs.
typedef struct Shift {
    ShiftKind kind;
    char *sentence;       // "when touching a stranger: fight -> move (16 of 32 situations)"
    char *before, *after; // the actions; NULL for the other kinds
    const char *output;   // for SHIFT_VALUE
    size_t count, total;  // situations, pairs of them, or probes
    // For an exact SHIFT_ACTION, its situations and no others. The last input is bit 0 of a row;
    // where switches exclude each other, a term's value is the input that is true.
    Terms terms;
    double largest;  // difference, for SHIFT_VALUE
    double *example; // a value for each shared input, with which it shows
    int64_t step;    // from rest, at which the example shows it
} Shift;

typedef struct Contrast {
    LIST(SharedInput) inputs;
    bool is_exact;
    size_t tried; // situations or probes
    int64_t steps;
    LIST(Shift) shifts;
} Contrast;

// For a match that has both networks, from which the result borrows. `wording` may be NULL.
Contrast contrast_find(const NetworkMatch *match, SituationWording *wording);
void contrast_free(Contrast *contrast);

// Whether a term of a shift says anything of an input, and if so whether that is true.
bool contrast_term_names(const Contrast *contrast, const Network *network, Term term, size_t input,
                         bool *is_true);
