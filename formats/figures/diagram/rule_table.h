// Tables for what decides without weights.
#pragma once

#include "formats/figures/diagram/model.h"
#include "formats/figures/diagram/word_table.h"

// For a network that is a table. Situations with one outcome share a row, and a switch that never
// matters has no column.
WordTable rule_table(const DiagramPanel *panel);
WordTable gene_table(const Diagram *diagram);
