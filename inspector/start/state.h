// What the samples, the population's list and their commands share.
#pragma once

#include "formats/samples.h"
#include "inspector/start/start.h"

typedef enum ColumnKind {
    COLUMN_INDEX,
    COLUMN_PORTRAIT,
    COLUMN_NAME,
    COLUMN_ORIGIN,
    COLUMN_STATE,
    COLUMN_BODY,
} ColumnKind;

typedef struct PopulationColumn {
    ColumnKind kind;
    size_t index;       // among the values of its kind
    const Field *field; // or NULL
} PopulationColumn;

typedef struct Population {
    CreatureFile *file; // or NULL
    LIST(PopulationColumn) columns;
    LIST(UiColumn) headings; // one for each column
    double measured_scale;   // at which their widths were found
    UiTable table;
    bool focused;
} Population;

struct Start {
    char *samples_folder; // or NULL
    SampleCreatures samples;
    bool samples_read;
    Population population;
};

const SampleCreatures *start_samples(Start *start);
void population_free(Population *population);
void population_show(Inspector *inspector, Rect rect);
