#include "formats/recording/sample_csv.h"

#include "formats/results/csv.h"

void sample_csv_heading(const FieldTable *series, Text *out) {
    Csv csv = {.out = out, .follows_cell = true};
    text_append(out, "tick,alive,births,deaths,mutations");
    csv_field_names(&csv, series);
    csv_end_row(&csv);
}

void sample_csv_row(const Sample *sample, const FieldTable *series, Text *out) {
    Csv csv = {.out = out};
    csv_integer(&csv, sample->tick);
    csv_integer(&csv, sample->alive);
    csv_integer(&csv, sample->births);
    csv_integer(&csv, sample->deaths);
    csv_integer(&csv, sample->mutations);
    for (size_t i = 0; i < series->count; i++) {
        csv_real(&csv, sample->series[i]);
    }
    csv_end_row(&csv);
}
