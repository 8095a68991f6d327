// Editing a genome that has passed its check, so that it still does. A refused edit gives its
// reason, such as the legal range, and changes nothing.
#pragma once

#include "core/worlds/genome.h"

// Edits through a network that was built from this genome, and that is stale afterwards.
bool genome_set_weight(Genome *genome, const Network *network, size_t link, double weight,
                       Diagnostics *diagnostics);
bool genome_add_link(Genome *genome, const Network *network, size_t from, size_t to, double weight,
                     Diagnostics *diagnostics);
bool genome_set_property(Genome *genome, const Network *network, size_t node, NodePropertyKind kind,
                         double value, Diagnostics *diagnostics);
bool genome_remove_link(Genome *genome, const Network *network, size_t link,
                        Diagnostics *diagnostics);

// Sets any gene from typed text. Other genes may follow: formulas do when a part is renamed.
bool genome_set_gene(Genome *genome, size_t record, size_t field, const char *text,
                     Diagnostics *diagnostics);
// Returns the new part's record, or NOT_FOUND. Later records move down by one.
size_t genome_add_part(Genome *genome, size_t kind, Diagnostics *diagnostics);
// With the links that read it.
bool genome_remove_part(Genome *genome, size_t record, Diagnostics *diagnostics);
// Moves a part as near as it can go to a point of the portrait.
bool genome_move_part(Genome *genome, size_t record, Vector point, Diagnostics *diagnostics);
