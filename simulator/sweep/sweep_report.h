// What `biotope sweep` says of a folder.
#pragma once

#include "formats/sweep/shard.h"
#include "formats/sweep/sweep_folder.h"

// Each combination's means and intervals, for people and as JSON.
void sweep_report_text(const SweepFolder *folder, Text *out);
void sweep_report_json(const SweepFolder *folder, Text *out);
// Adds an error that names the share's runs in this state, missing or failed. Returns their count.
size_t sweep_report_runs(const SweepFolder *folder, Shard shard, SweepRunState state,
                         Diagnostics *diagnostics);
