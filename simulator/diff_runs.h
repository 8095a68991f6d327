// `biotope diff` for two recordings.
#pragma once

#include "formats/options.h"

ExitStatus diff_runs(const Arguments *arguments, Diagnostics *diagnostics);
