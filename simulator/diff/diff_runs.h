// `biotope diff` for two recordings.
#pragma once

#include "formats/terminal/options.h"

ExitStatus diff_runs(const Arguments *arguments, Diagnostics *diagnostics);
