// Tables and rules, for --table and --rules. `network` is NOT_FOUND for all of a creature's.
#pragma once

#include "inspector/document/document.h"

// Gives the reason if a network has no table, or no rules.
bool table_check(const Document *document, size_t network, bool for_rules,
                 Diagnostics *diagnostics);
// After that check. They write straight to standard output, as a table may have a million rows.
void table_print(const Document *document, size_t network, bool as_json);
void rules_print(const Document *document, size_t network, bool as_json);
