// A network's table as a few sentences that say exactly the same.
#pragma once

#include "core/network/cover.h"
#include "core/network/table.h"

typedef struct Rule {
    char *action;         // as tabulation_describe_action() has it
    LIST(size_t) outputs; // the nodes that it names
    Terms terms;          // it applies where any of them holds; the last rule has none
    bool is_fallback;     // it counts only where no earlier rule applies, and says "otherwise"
    size_t row_count;     // of the rows that it decides
} Rule;

// One for each action that occurs. The first that applies decides.
typedef LIST(Rule) Rules;

// network_require_table(), and an error if the outputs are amounts.
bool network_require_rules(const Network *network, Diagnostics *diagnostics);
Rules rules_find(Tabulation *table);
void rules_free(Rules *rules);

// The index of the rule that decides a row.
size_t rules_deciding(const Rules *rules, size_t row);
// Appends "eat if dead and hungry, or if related", "otherwise none" or "always wander".
void rule_describe(const Tabulation *table, const Rule *rule, Text *out);
// Appends a line for each rule, after `indent`.
void rules_describe(const Tabulation *table, const Rules *rules, const char *indent, Text *out);
