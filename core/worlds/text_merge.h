// Two edits of one text gene, such as a formula or a genotype, made into one.
#pragma once

#include <stdbool.h>

// Returns NULL unless the edits are plainly apart; else the caller frees the result. In a text that
// `has_references` by position, at most one side may change more than values.
char *text_merge(const char *base, const char *mine, const char *theirs, bool has_references);
