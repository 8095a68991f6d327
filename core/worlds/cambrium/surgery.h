// Adding, moving, renaming and removing an animal's parts, with its formulas kept in step.
#pragma once

#include "core/worlds/cambrium/genes.h"

// What a new part of this kind is called, before a number makes that unique.
const char *surgery_stem(size_t kind);
size_t surgery_add_part(Genome *genome, size_t kind);
void surgery_remove_part(Genome *genome, size_t removed);
void surgery_move_part(Genome *genome, size_t record, Vector point);
void surgery_follow_gene(Genome *genome, size_t record, size_t field, const Value *value);
