// The sentences about one account. Each appends, and may append nothing.
#pragma once

#include "inspector/why/why.h"

typedef struct Telling {
    const Document *document;
    const Network *network;
    const Account *account;
    bool is_recorded; // it happened, as opposed to being tried
} Telling;

// "chose eat for creature 7", "set Tail to 5".
void tell_deed(const Telling *telling, Text *out);
void tell_senses(const Telling *telling, Text *out);
void tell_contest(const Telling *telling, Text *out);
void tell_fate(const Telling *telling, Text *out);
void tell_influences(const Telling *telling, Text *out);
// What made each inner node that is among those influences.
void tell_inner_causes(const Telling *telling, Text *out);
void tell_shares(const Telling *telling, const OutputShares *shares, Text *out);
void tell_input_change(const Telling *telling, Text *out);
void tell_weight_change(const Telling *telling, Text *out);

// "creature 7"; for inputs that were set by hand, the network's own words for its subject.
void tell_subject(const Telling *telling, Id subject, Text *out);
