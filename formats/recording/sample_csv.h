// Samples as CSV: the counts, and then a world's series.
#pragma once

#include "formats/recording/sample.h"

// Each appends one row.
void sample_csv_heading(const FieldTable *series, Text *out);
void sample_csv_row(const Sample *sample, const FieldTable *series, Text *out);
