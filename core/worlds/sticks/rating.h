// The way from a finished life into the gene pool.
#pragma once

#include "core/worlds/sticks/terrarium.h"

// At a natural death. A life that was not measured counts for nothing.
void rating_note_life(Terrarium *terrarium, const Dweller *creature);
// For a creature that could not be measured: its genotype's other lives are forgotten too.
void rating_give_up(Terrarium *terrarium, const Dweller *creature);
// The first that needs a life beyond those under way, or NULL.
const Candidate *rating_waiting_candidate(const Terrarium *terrarium);
bool rating_has_stagnated(const Terrarium *terrarium);
// Forgets the record, the candidates and the lives under way. The pool is left as it is.
void rating_start_over(Terrarium *terrarium);
