// The recording's tables and views, and the rows that describe its experiment.
#pragma once

#include "core/run/experiment.h"
#include "formats/recording/database.h"

void schema_create(Database *database, const Experiment *experiment);
// Replaces the stored experiment, its parameters and its interventions.
void schema_store_experiment(Database *database, const Experiment *experiment);
// Replaces only the experiment's text, in both copies.
void schema_store_xml(Database *database, const char *xml);
// The index of the first whose row is not what the experiment gives; their count if there are
// other rows besides; or NOT_FOUND.
size_t schema_odd_parameter(Database *database, const Experiment *experiment, bool may_lack_some);
size_t schema_odd_intervention(Database *database, const Experiment *experiment);
