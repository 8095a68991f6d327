// The recording's tables and views, and the rows that describe its experiment.
#pragma once

#include "core/run/experiment.h"
#include "formats/recording/database.h"

void schema_create(Database *database, const Experiment *experiment);
// Replaces the stored experiment, its parameters and its interventions.
void schema_store_experiment(Database *database, const Experiment *experiment);
